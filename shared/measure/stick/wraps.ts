// Wrap-around: an axis overflows at one end of its travel, so that full down reads as full up. It shows as a jump
// across the whole range between two reports. The limits are chosen by trial on simulated pads.
import { length } from "../../math/numbers";
import type { Trace } from "../trace";
import type { Sampling } from "./sampling";

const LEAST_JUMP = 1.6;
/** On the way back the spring may already have pulled the stick far in. */
const LEAST_JUMP_BACK = 1.1;
/** Between slower reports than these, a thumb can cross the whole range. */
const LONGEST_INTERVAL_MS = 35;
/** A key that drives the axis jumps from one standstill to another. A stick moves this far in this time beside the jump. */
const LEAST_MOVEMENT = 0.02;
const MOVEMENT_MS = 40;
/** An axis that wraps does so on many of its visits to that end. A rare jump is a lost report. */
const FEWEST_WRAPS = 2;
/** One wrap is enough if the jump came within this time, while the axis was still moving outwards. */
const SURE_WITHIN_MS = 20;
/** A released stick may be home by the next report, with no jump back. It must then have read this far out until then. */
const PINNED_FROM = 0.9;
const LEAST_SHARE_OF_VISITS = 0.2;
/** A visit to an end starts beyond the first, and is over inside the second. */
const AT_END = 0.8;
const OFF_END = 0.5;

export interface Wrap {
  axis: "x" | "y";
  /** The end that reads as the other. */
  end: 1 | -1;
  count: number;
}

/** Whether the stick travels a little in the moments before sample `i` (`way` -1) or after it (1), without jumping. */
function movesBeside({ timeMs, x, y }: Trace, i: number, way: 1 | -1): boolean {
  for (let k = i + way; Math.abs(timeMs[k] - timeMs[i]) <= MOVEMENT_MS; k += way) {
    const moved = length(x[k] - x[i], y[k] - y[i]);
    if (moved >= LEAST_MOVEMENT) return moved < LEAST_JUMP;
  }
  return false;
}

/** Whether the axis was on its way out to `end` when it jumped, at sample `i`. No thumb reverses like that. */
function jumpedOnItsWayOut({ timeMs }: Trace, values: Float64Array, i: number, end: number): boolean {
  let from = i - 1;
  while (from > 0 && timeMs[i - 1] - timeMs[from - 1] <= MOVEMENT_MS) from--;
  const gained = (values[i - 1] - values[from]) * end;
  return timeMs[i] - timeMs[i - 1] <= SURE_WITHIN_MS && gained >= LEAST_MOVEMENT && gained < LEAST_JUMP_BACK;
}

/** The stretches, as [first, past the last], in which `end` of the axis reads as the other end. */
function wrappedStretches(trace: Trace, { axis, end }: Omit<Wrap, "count">): [number, number][] {
  const values = trace[axis];
  const stretches: [number, number][] = [];
  let visits = 0;
  let isVisiting = false;
  let isSure = false;
  for (let i = 1; i < values.length; i++) {
    if (Math.abs(values[i]) < OFF_END) isVisiting = false;
    if (!isVisiting && values[i - 1] * end >= OFF_END) {
      isVisiting = Math.abs(values[i]) >= AT_END;
      if (isVisiting) visits++;
    }
    if ((values[i - 1] - values[i]) * end < LEAST_JUMP) continue;
    const first = i;
    while (i < values.length && values[i] * end < -OFF_END) i++;
    // It must jump back too. Otherwise this was the way back from the other end's wrap, or a lost report.
    const jumpsBack = (values[i] - values[i - 1]) * end >= LEAST_JUMP_BACK;
    const wasPinned =
      trace.timeMs[i - 1] - trace.timeMs[first] >= MOVEMENT_MS &&
      values.subarray(first, i).every((value) => value * end <= -PINNED_FROM);
    const isSureWrap = (jumpsBack || wasPinned) && jumpedOnItsWayOut(trace, values, first, end);
    const isMoving = movesBeside(trace, first - 1, -1) || movesBeside(trace, i, 1);
    if (isSureWrap || (jumpsBack && isMoving)) stretches.push([first, i]);
    isSure ||= isSureWrap;
  }
  return stretches.length >= Math.max(isSure ? 1 : FEWEST_WRAPS, LEAST_SHARE_OF_VISITS * visits) ? stretches : [];
}

function hasJump(values: Float64Array): boolean {
  for (let i = 1; i < values.length; i++) if (Math.abs(values[i] - values[i - 1]) >= LEAST_JUMP) return true;
  return false;
}

/** The wraps, and the trace with each wrapped reading put back at the end where the stick really was. */
export function findWraps(trace: Trace, { intervalMs }: Sampling): { wraps: Wrap[]; mended: Trace } {
  const wraps: Wrap[] = [];
  const mended = { ...trace };
  if (intervalMs > LONGEST_INTERVAL_MS) return { wraps, mended };
  for (const axis of ["x", "y"] as const) {
    if (!hasJump(trace[axis])) continue;
    const [negative, positive] = ([-1, 1] as const).map((end) => ({
      end,
      stretches: wrappedStretches(trace, { axis, end }),
    }));
    // A reading that flickers at the overflow looks like a wrap of the other end too, but a rarer one.
    const { end, stretches } = positive.stretches.length > negative.stretches.length ? positive : negative;
    if (stretches.length === 0) continue;
    wraps.push({ axis, end, count: stretches.length });
    mended[axis] = trace[axis].slice();
    for (const [first, past] of stretches) mended[axis].fill(end, first, past);
  }
  return { wraps, mended };
}
