// One stick's samples as columns: what every measurement reads.
import { CONTROL_CHANNELS, firstColumnOf, type Side } from "../input/controls";
import type { Device } from "../input/device";
import { strideOf, TIME } from "../input/kinds";
import { countOf, type Track } from "../input/samples";
import { length } from "../math/numbers";
import { StickChain } from "../stages/chain";
import type { StickSettings } from "../stages/stages";

/** A held stick sends no reports, so the session's end says how long the last one lasted. */
export interface TimedTrack extends Track {
  endMs?: number;
}

/** Each sample holds until the next, and the last until `endMs`. */
export interface Trace {
  timeMs: Float64Array;
  x: Float64Array;
  y: Float64Array;
  endMs: number;
}

/** The samples from `first` to `last`, both included. */
export interface Span {
  first: number;
  last: number;
}

/** How many of the stick's two axes the device has. */
export function axesOf({ kind, channels }: Device, side: Side): number {
  return kind === "pad" ? CONTROL_CHANNELS[side].filter((channel) => channels.includes(channel)).length : 0;
}

/** Empty when the device has no such stick. */
export function traceOf(track: TimedTrack, side: Side): Trace {
  const count = axesOf(track.device, side) > 0 ? countOf(track) : 0;
  const stride = strideOf(track.device);
  const column = (offset: number): Float64Array => {
    const values = new Float64Array(count);
    for (let i = 0; i < count; i++) values[i] = track.rows[i * stride + offset];
    return values;
  };
  const timeMs = column(TIME);
  const endMs = Math.max(track.endMs ?? 0, timeMs.at(-1) ?? 0);
  return { timeMs, x: column(firstColumnOf(side)), y: column(firstColumnOf(side) + 1), endMs };
}

/** When sample `i` stops holding. */
export function untilMs({ timeMs, endMs }: Trace, i: number): number {
  return i + 1 < timeMs.length ? timeMs[i + 1] : endMs;
}

export function radiusAt({ x, y }: Trace, i: number): number {
  return length(x[i], y[i]);
}

/** The trace as it leaves these stages, before the final clamp, so that a rim beyond 1 keeps its outline. */
export function through(trace: Trace, settings: StickSettings): Trace {
  const chain = new StickChain(settings);
  const { timeMs } = trace;
  const [x, y] = [new Float64Array(timeMs.length), new Float64Array(timeMs.length)];
  for (let i = 0; i < timeMs.length; i++) {
    const output = chain.stepUnlimited(trace.x[i], trace.y[i], i > 0 ? timeMs[i] - timeMs[i - 1] : 0);
    x[i] = output.x;
    y[i] = output.y;
  }
  return { ...trace, x, y };
}

/** The length of every sample in the spans. */
export function radiiIn(trace: Trace, spans: readonly Span[]): Float64Array {
  const radii = new Float64Array(spans.reduce((count, { first, last }) => count + last - first + 1, 0));
  let filled = 0;
  for (const { first, last } of spans) for (let i = first; i <= last; i++) radii[filled++] = radiusAt(trace, i);
  return radii;
}
