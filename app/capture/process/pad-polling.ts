// When to look at the pads. While one is in use we look often and send everything on at once. Otherwise we look just
// often enough to miss no report, and hold them back, so that a studio that is left open costs next to no CPU.
import { IDLE_AFTER_MS } from "../../../shared/input/stillness";
import { clamp } from "../../../shared/math/numbers";
import { nowMs } from "../../clock";
import type { Wants } from "../messages";
import { whenReadable } from "./readable";
import type { SdlPads } from "./sdl-pads";

const POLL_MS = {
  /** A timestamp is when we looked, so we look as often as we can. */
  timedByPolling: 1,
  timedByDevice: 3,
  /** A stick may be moved at any moment, and this is how late that is seen. */
  idle: 16,
  /** A gyro tells of a pad being picked up, which takes longer than this. */
  onTable: 120,
  forNewPads: 500,
};
/** How many of a pad's reports may wait for us. The system keeps 30 on macOS, and 64 elsewhere. */
const MAX_WAITING_REPORTS = process.platform === "darwin" ? 16 : 40;
/** How often the reports that are held back are trimmed. */
const TRIM_EVERY_MS = 2000;

const NEVER_SET = new Int32Array(new SharedArrayBuffer(4));

/** Stops this thread. In Electron a timer wakes two threads twice, which costs several times as much. */
function sleepBlocking(ms: number): void {
  Atomics.wait(NEVER_SET, 0, 0, ms);
}

export class PadPolling {
  private usedAtMs = 0;
  private trimmedAtMs = 0;
  private isEagerWanted = false;
  /** Whether this thread has nothing to hear but the pads. */
  private mayBlock = true;

  constructor(
    private readonly pads: SdlPads,
    private readonly waiting: { send(): void; trim(): void },
  ) {
    this.poll();
  }

  /** With `eagerPads`, even a still pad's reports are sent on at once. */
  obey({ eagerPads, mouse, overlay }: Wants): void {
    this.isEagerWanted = eagerPads;
    this.mayBlock = !mouse && !overlay;
    // Reports that are still waiting belong before a recording that now starts, and inside one that now ends.
    this.read();
  }

  private read(): void {
    if (this.pads.drain()) this.usedAtMs = nowMs();
  }

  private readonly poll = (): void => {
    const { pads } = this;
    this.read();
    const isInUse = nowMs() - this.usedAtMs < IDLE_AFTER_MS;
    if (isInUse || this.isEagerWanted) this.waiting.send();
    else if (nowMs() - this.trimmedAtMs >= TRIM_EVERY_MS) {
      this.waiting.trim();
      this.trimmedAtMs = nowMs();
    }
    const { descriptors } = pads;
    if (isInUse || (this.isEagerWanted && !descriptors)) {
      setTimeout(this.poll, pads.isAnyTimedByPolling ? POLL_MS.timedByPolling : POLL_MS.timedByDevice);
    } else if (descriptors) {
      // Some pads send reports that change nothing, so the wait always begins with a pause.
      setTimeout(() => whenReadable(descriptors, POLL_MS.forNewPads, this.poll), POLL_MS.idle);
    } else if (pads.doAllHaveGyros) this.waitOnTable();
    else setTimeout(this.poll, POLL_MS.idle);
  };

  /** A fast pad would overflow the system's queue before our next look. So its reports are moved to SDL's meanwhile. */
  private waitOnTable(): void {
    const stepMs = clamp(MAX_WAITING_REPORTS * this.pads.shortestPeriodMs, POLL_MS.idle, POLL_MS.onTable);
    setTimeout(() => {
      const steps = this.mayBlock ? Math.floor(POLL_MS.onTable / stepMs) : 1;
      for (let step = 1; step < steps; step++) {
        this.pads.fetch();
        sleepBlocking(stepMs);
      }
      this.poll();
    }, stepMs);
  }
}
