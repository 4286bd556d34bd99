import { call } from "./bridge";

const TRIES = 6;

/** The main process's clock, which every live timestamp is on, as seen from a page. */
export class MainClock {
  private offsetMs = 0;

  /** Takes a time from `performance.now()` or an event's `timeStamp`. */
  fromPage(pageMs: number): number {
    return pageMs + this.offsetMs;
  }

  nowMs(): number {
    return this.fromPage(performance.now());
  }

  /** The quickest of a few round trips gives the offset to within half its length. */
  async match(): Promise<void> {
    let quickestMs = Infinity;
    for (let i = 0; i < TRIES; i++) {
      const askedMs = performance.now();
      const mainMs = await call("clock");
      const tripMs = performance.now() - askedMs;
      if (tripMs >= quickestMs) continue;
      quickestMs = tripMs;
      this.offsetMs = mainMs - askedMs - tripMs / 2;
    }
  }
}
