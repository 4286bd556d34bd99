import type { ContextSwitch, Setup } from "../tuning/setup";

/** Which context a recording is in, and when. */
export class Schedule {
  /** Each context once, the starting one first: what a pipeline is made from. */
  readonly setups: Setup[];
  private readonly switches: readonly ContextSwitch[];

  constructor(setup: Setup) {
    this.switches = setup.switches ?? [];
    // A caller may have changed a copy of the starting setup, which a switch back to its context must then find.
    const later = this.switches.map((entry) => entry.setup).filter((other) => other.switches !== this.switches);
    this.setups = [setup, ...new Set(later)];
  }

  /** The place in `setups` of the context that the last switch to have happened led to. */
  contextWhen(hasHappened: (timeMs: number) => boolean): number {
    const { switches } = this;
    let [low, high] = [0, switches.length];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (hasHappened(switches[middle].timeMs)) low = middle + 1;
      else high = middle;
    }
    return low === 0 ? 0 : Math.max(this.setups.indexOf(switches[low - 1].setup), 0);
  }
}
