import { DEMO_WEAR, demoPadTrack } from "../../shared/demo/demo";
import { asReported, SYNTHETIC_PAD } from "../../shared/demo/worn-pad";
import { firstColumnOf, type Side, SIDES } from "../../shared/input/controls";
import { strideOf, TIME } from "../../shared/input/kinds";
import { countOf, countUntil, type Track } from "../../shared/input/samples";
import type { Point } from "../../shared/math/numbers";
import { nowMs } from "../clock";
import type { Source } from "./hub";

const TICK_MS = 8;

/** Plays a synthetic worn pad in real time, once through, and lets its sticks be dragged. */
export class DemoPad {
  private track?: Track;
  private played = 0;
  private timer?: NodeJS.Timeout;
  private readonly state = new Float64Array(strideOf(SYNTHETIC_PAD));

  constructor(
    private readonly source: Source,
    private readonly onPlaying: (isPlaying: boolean) => void,
  ) {
    source.publish({ kind: "device", device: SYNTHETIC_PAD });
    this.rest();
  }

  play(fromStart: boolean): void {
    clearInterval(this.timer);
    const track = (this.track ??= demoPadTrack());
    if (fromStart || this.played === countOf(track)) this.played = 0;
    const startMs = nowMs() - track.rows[this.played * strideOf(SYNTHETIC_PAD) + TIME];
    this.timer = setInterval(() => {
      const due = countUntil(track, nowMs() - startMs);
      if (due <= this.played) return;
      const rows = track.rows.slice(this.played * strideOf(SYNTHETIC_PAD), due * strideOf(SYNTHETIC_PAD));
      for (let at = TIME; at < rows.length; at += strideOf(SYNTHETIC_PAD)) rows[at] += startMs;
      this.played = due;
      this.source.publish({ kind: "samples", deviceId: SYNTHETIC_PAD.id, rows });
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

  /** Without `at`, the stick is let go. */
  drag(side: Side, at?: Point): void {
    this.pause();
    this.state.set(asReported(DEMO_WEAR[side], at), firstColumnOf(side));
    this.report();
  }

  private rest(): void {
    for (const side of SIDES) this.state.set(asReported(DEMO_WEAR[side]), firstColumnOf(side));
    this.report();
  }

  private report(): void {
    this.source.publish({ kind: "samples", deviceId: SYNTHETIC_PAD.id, rows: this.state.with(TIME, nowMs()) });
  }
}
