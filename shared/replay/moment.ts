import { padColumnsOf, type PadControl } from "../input/controls";
import type { Track } from "../input/samples";
import type { Chain } from "../stages/chain";
import { chainOf, type Setup } from "../tuning/setup";
import { walkPad } from "./walk";

/** One stick or trigger at one moment: the signal before and after every stage, now and over the recent past. */
export class Moment {
  /** As `Chain.stepTapped` writes it, with the latest report held until the moment. */
  readonly taps: Float64Array;
  /** The same for each recent report, oldest first. */
  trail: Float64Array = new Float64Array(0);
  trailCount = 0;
  /** The `look` stage's turn over the next frame. */
  readonly turnDegPerS = { yaw: 0, pitch: 0 };
  /** The time of the latest report. */
  reportMs = -Infinity;
  private readonly chain: Chain;

  constructor(
    setup: Setup,
    private readonly control: PadControl,
  ) {
    this.chain = chainOf(setup, control);
    this.taps = new Float64Array(this.chain.tapSize);
  }

  /** For this long after the latest report, held input can still change the output. */
  get memoryMs(): number {
    return this.chain.memoryMs(0);
  }

  moveTo(track: Track, nowMs: number, trailMs: number, fps: number): void {
    const { chain, taps } = this;
    const fromMs = nowMs - trailMs;
    this.trailCount = 0;
    this.reportMs = -Infinity;
    taps.fill(0);
    walkPad(track, chain, padColumnsOf(this.control), { fromMs, toMs: nowMs, fps }, (timeMs, stepTaps) => {
      this.reportMs = timeMs;
      taps.set(stepTaps);
      if (timeMs >= fromMs) this.extendTrail(stepTaps);
    });
    if (this.reportMs === -Infinity) return;
    // A held stick sends no reports, but time still passes for the stages that have state.
    chain.stepTapped(taps[0], taps[1], nowMs - this.reportMs, taps);
    const { yawDeg, pitchDeg } = chain.step(taps[0], taps[1], 1000 / fps);
    this.turnDegPerS.yaw = yawDeg * fps;
    this.turnDegPerS.pitch = pitchDeg * fps;
  }

  private extendTrail(stepTaps: Float64Array): void {
    const at = this.trailCount++ * stepTaps.length;
    if (at >= this.trail.length) {
      const larger = new Float64Array(2 * at + 64 * stepTaps.length);
      larger.set(this.trail);
      this.trail = larger;
    }
    this.trail.set(stepTaps, at);
  }
}
