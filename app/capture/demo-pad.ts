import { DEMO_PAD, DEMO_WEAR, demoPadTrack, type PadWear } from "../../shared/demo/demo";
import { SENSORS_AT_REST } from "../../shared/demo/held-pad";
import { asReported } from "../../shared/demo/worn-pad";
import { firstColumnOf, type Side, SIDES } from "../../shared/input/controls";
import { PAD, strideOf, TIME } from "../../shared/input/kinds";
import { countOf, countUntil, type Track } from "../../shared/input/samples";
import type { Point } from "../../shared/math/numbers";
import { nowMs } from "../clock";
import type { Source } from "./hub";

const TICK_MS = 8;
const STRIDE = strideOf(DEMO_PAD);

/** Plays a synthetic worn pad in real time, once through, and lets its sticks be dragged. */
export class DemoPad {
  private track?: Track;
  private wear = DEMO_WEAR;
  private played = 0;
  private timer?: NodeJS.Timeout;
  private readonly state = new Float64Array(STRIDE);

  constructor(
    private readonly source: Source,
    private readonly onPlaying: (isPlaying: boolean) => void,
  ) {
    source.publish({ kind: "device", device: DEMO_PAD });
    this.state.set(SENSORS_AT_REST, PAD.gx);
    this.rest();
  }

  play(fromStart: boolean): void {
    clearInterval(this.timer);
    const track = (this.track ??= demoPadTrack(1, this.wear));
    if (fromStart || this.played === countOf(track)) this.played = 0;
    const startMs = nowMs() - track.rows[this.played * STRIDE + TIME];
    this.timer = setInterval(() => {
      const due = countUntil(track, nowMs() - startMs);
      if (due <= this.played) return;
      const rows = track.rows.slice(this.played * STRIDE, due * STRIDE);
      for (let at = TIME; at < rows.length; at += STRIDE) rows[at] += startMs;
      this.played = due;
      this.source.publish({ kind: "samples", deviceId: DEMO_PAD.id, rows });
      if (due === countOf(track)) this.pause();
    }, TICK_MS);
    this.onPlaying(true);
  }

  pause(): void {
    if (!this.timer) return;
    clearInterval(this.timer);
    this.timer = undefined;
    this.rest();
    this.onPlaying(false);
  }

  /** It pauses, so that the sticks are seen where they now rest. */
  setWear(wear: PadWear): void {
    if (wear === this.wear) return;
    this.wear = wear;
    this.track = undefined;
    this.pause();
    this.rest();
  }

  /** Without `at`, the stick is let go. */
  drag(side: Side, at?: Point): void {
    this.pause();
    this.state.set(asReported(this.wear[side], at), firstColumnOf(side));
    this.report();
  }

  private rest(): void {
    for (const side of SIDES) this.state.set(asReported(this.wear[side]), firstColumnOf(side));
    this.report();
  }

  private report(): void {
    this.source.publish({ kind: "samples", deviceId: DEMO_PAD.id, rows: this.state.with(TIME, nowMs()) });
  }
}
