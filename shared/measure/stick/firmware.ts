// What the pad has done to its readings before any software sees them.
import { quantile } from "../../math/numbers";
import { radiusAt, type Span, type Trace } from "../trace";

/** With fewer distinct readings than this, the closest two may still be several steps apart. */
const FEWEST_LEVELS = 24;
/** This many levels, or those of this many samples spread over the trace, show the step and bound the work. */
const ENOUGH_LEVELS = 4096;
const ENOUGH_SAMPLES = 200_000;
const FEWEST_REPEATS = 3;
const FINEST_STEP = 2 / 2 ** 16;
/** A driver scales a coarser sensor to 16 bits, so one step comes out as gaps that differ by a count or two. */
const SAME_STEP_WITHIN = 2.1 * FINEST_STEP;
/** A narrower dead zone or snap cannot be told from the spacing of samples. Chosen by trial. */
const NARROWEST = 0.03;
/** The speed beside an axis is taken over this distance. */
const SPEED_OVER = 0.1;
/** One lap. */
const FEWEST_CROSSINGS = 3;

/** The smallest gap between two readings of one axis. It is the resolution if it recurs, or is finer than any pad's. */
export function smallestGap({ x, y }: Trace): { step: number | null; isResolution: boolean } {
  const gaps: number[] = [];
  const stride = Math.ceil(x.length / ENOUGH_SAMPLES);
  for (const axis of [x, y]) {
    const seen = new Set<number>();
    // The ends are clipped, and zero may be a driver's own, so these may lie between two steps.
    for (let i = 0; i < axis.length && seen.size < ENOUGH_LEVELS; i += stride) {
      if (Math.abs(axis[i]) < 1 && axis[i] !== 0) seen.add(axis[i]);
    }
    if (seen.size < FEWEST_LEVELS) continue;
    const levels = Float64Array.from(seen).sort();
    for (let i = 1; i < levels.length; i++) gaps.push(levels[i] - levels[i - 1]);
  }
  const step = Math.min(...gaps);
  const repeats = gaps.filter((gap) => gap <= step + SAME_STEP_WITHIN).length;
  return { step: gaps.length > 0 ? step : null, isResolution: step < FINEST_STEP || repeats >= FEWEST_REPEATS };
}

/** An unsigned axis has no zero: its middle reads half a step off. */
const zeroWithin = (step: number): number => 0.6 * step;

/**
 * The radius within which the pad reports zero, given a session with a slow push. A dead zone that the firmware
 * rescales leaves no gap in the readings, and so reads as 0.
 */
export function builtInDeadZone(trace: Trace, rests: readonly Span[], step: number): number {
  const isZero = (i: number): boolean => Math.max(Math.abs(trace.x[i]), Math.abs(trace.y[i])) <= zeroWithin(step);
  if (!rests.some(({ first, last }) => isZero(first) && isZero(last))) return 0;
  let nearest = Infinity;
  for (let i = 0; i < trace.timeMs.length; i++) if (!isZero(i)) nearest = Math.min(nearest, radiusAt(trace, i));
  return nearest >= NARROWEST + step ? nearest : 0;
}

/** For each time that `axis` changes sign within the roll: how far the stick went while the axis read zero, halved. */
function crossingWidths(timeMs: Float64Array, axis: Float64Array, { first, last }: Span, step: number): number[] {
  const widths: number[] = [];
  let before = -1;
  for (let i = first; i <= last; i++) {
    if (Math.abs(axis[i]) <= zeroWithin(step)) continue;
    if (before >= 0 && axis[i] * axis[before] < 0) {
      let on = i;
      while (on < last && axis[on] * axis[i] >= 0 && Math.abs(axis[on] - axis[i]) < SPEED_OVER) on++;
      const moved = Math.abs(axis[on] - axis[i]);
      const share = (timeMs[i] - timeMs[before + 1]) / (timeMs[on] - timeMs[i]);
      if (moved >= SPEED_OVER && Number.isFinite(share)) widths.push((moved * share) / 2);
    }
    before = i;
  }
  return widths;
}

/** How far from an axis the pad still reports that axis. Taken from the time spent on it, so rescaling cannot hide it. */
export function builtInAxisSnap(trace: Trace, rolls: readonly Span[], step: number): number | null {
  const widths = rolls.flatMap((roll) =>
    [trace.x, trace.y].flatMap((axis) => crossingWidths(trace.timeMs, axis, roll, step)),
  );
  if (widths.length < FEWEST_CROSSINGS) return null;
  const width = quantile(widths, 0.5);
  return width >= NARROWEST + step ? width : 0;
}
