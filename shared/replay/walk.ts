// Runs a stretch of a track through a chain. Views keep no running state: they walk again from the raw samples,
// starting as far back as the stages can remember. So live input, playing and seeking all give the same output.
import { MOUSE, strideOf, TIME } from "../input/kinds";
import { countOf, countUntil, type Track } from "../input/samples";
import { frameOf } from "../pipeline/frames";
import type { Chain } from "../stages/chain";

export interface Stretch {
  fromMs: number;
  toMs: number;
  /** A mouse is stepped once per frame. */
  fps: number;
  /** Beyond this many steps, only every nth is taken: a quick preview in which stateful stages are approximate. */
  maxSteps?: number;
}

/** `taps` is as `Chain.stepTapped` writes it. `at` is the place in `track.rows` of the step's latest sample. */
export type Visit = (timeMs: number, taps: Float64Array, at: number) => void;

/** Starts with the sample that is in force at `fromMs`. */
export function walkPad(track: Track, chain: Chain, columns: readonly number[], stretch: Stretch, visit: Visit): void {
  const { rows } = track;
  const stride = strideOf(track.device);
  const [xColumn, yColumn] = columns;
  const first = Math.max(countUntil(track, stretch.fromMs) - 1, 0);
  const end = countUntil(track, stretch.toMs);
  const skip = Math.max(Math.ceil((end - first) / (stretch.maxSteps ?? Infinity)), 1);
  const start = Math.max(countUntil(track, rows[first * stride + TIME] - chain.memoryMs(0)) - 2, 0);
  const taps = new Float64Array(chain.tapSize);
  chain.reset();
  for (let i = start, previousMs = rows[i * stride + TIME]; i < end; i += i < first ? 1 : skip) {
    const at = i * stride;
    chain.stepTapped(rows[at + xColumn], yColumn ? rows[at + yColumn] : 0, rows[at + TIME] - previousMs, taps);
    previousMs = rows[at + TIME];
    if (i >= first) visit(previousMs, taps, at);
  }
}

/** Frames count from the track's first sample, as in `replay --fps`. */
export function walkMouse(track: Track, chain: Chain, stretch: Stretch, visit: Visit): void {
  const { rows } = track;
  const stride = strideOf(track.device);
  const { fps } = stretch;
  const [count, originMs, frameMs] = [countOf(track), rows[TIME] ?? 0, 1000 / fps];
  const first = Math.max(frameOf(stretch.fromMs - originMs, fps), 0);
  const last = frameOf(stretch.toMs - originMs, fps);
  const skip = Math.max(Math.ceil((last - first) / (stretch.maxSteps ?? Infinity)), 1);
  const start = Math.max(first - Math.ceil(chain.memoryMs(frameMs) / frameMs) - 1, 0);
  const taps = new Float64Array(chain.tapSize);
  const frameAt = (i: number): number => frameOf(rows[i * stride + TIME] - originMs, fps);
  chain.reset();
  for (let frame = start, i = 0; frame <= last; frame += frame < first ? 1 : skip) {
    const timeMs = originMs + frame * frameMs;
    if (i < count && frameAt(i) < frame) i = countUntil(track, timeMs - 1e-3);
    let dx = 0;
    let dy = 0;
    for (; i < count && frameAt(i) <= frame; i++) {
      if (frameAt(i) < frame) continue;
      dx += rows[i * stride + MOUSE.dx];
      dy += rows[i * stride + MOUSE.dy];
    }
    chain.stepTapped(dx, dy, frameMs, taps);
    if (frame >= first) visit(timeMs, taps, Math.max(i - 1, 0) * stride);
  }
}
