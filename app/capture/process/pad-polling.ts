// When to look at the pads. While one is in use we look often and send everything on at once. Otherwise we look just
// often enough to lose nothing, so that a studio that is left open costs next to no CPU.
import { IDLE_AFTER_MS } from "../../../shared/input/stillness";
import { clamp } from "../../../shared/math/numbers";
import { nowMs } from "../../clock";
import { whenReadable } from "./readable";
import type { SdlPads } from "./sdl-pads";

const POLL_MS = {
  /** A timestamp is when we looked, so we look as often as we can. */
  timedByPolling: 1,
  timedByDevice: 3,
  /** A stick may be moved at any moment, and this is how late that is seen. */
  idle: 16,
  /** A gyro tells of a pad being picked up, which takes longer than this. */
  onTable: 100,
  forNewPads: 500,
};
/** How many of a pad's reports may wait for us. The system keeps 30 on macOS, and 64 elsewhere. */
const MAX_WAITING_REPORTS = process.platform === "darwin" ? 16 : 40;
/** The reports of a pad that lies still are sent on this often. */
const IDLE_BATCH_MS = 500;

export class PadPolling {
  private usedAtMs = 0;
  private sentAtMs = 0;
  private isEagerWanted = false;

  constructor(
    private readonly pads: SdlPads,
    private readonly sendOn: () => void,
  ) {
    this.poll();
  }

  /** While eager, even a still pad's reports are sent on at once. */
  setEager(isEager: boolean): void {
    this.isEagerWanted = isEager;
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
    if (isInUse || this.isEagerWanted || nowMs() - this.sentAtMs >= IDLE_BATCH_MS) {
      this.sendOn();
      this.sentAtMs = nowMs();
    }
    const { descriptors } = pads;
    if (isInUse || (this.isEagerWanted && !descriptors)) {
      setTimeout(this.poll, pads.isAnyTimedByPolling ? POLL_MS.timedByPolling : POLL_MS.timedByDevice);
    } else if (descriptors) {
      // Some pads send reports that change nothing, so the wait always begins with a pause.
      setTimeout(() => whenReadable(descriptors, POLL_MS.forNewPads, this.poll), POLL_MS.idle);
    } else setTimeout(this.poll, this.idlePollMs);
  };

  private get idlePollMs(): number {
    const { doAllHaveGyros, shortestPeriodMs } = this.pads;
    return doAllHaveGyros ? clamp(MAX_WAITING_REPORTS * shortestPeriodMs, POLL_MS.idle, POLL_MS.onTable) : POLL_MS.idle;
  }
}
