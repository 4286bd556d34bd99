// A dead side: one end of an axis gives next to nothing, so a thumb that goes round draws a D through the middle and no
// roll is found there. The other axis still swings from end to end at the pace of the lap, which a short cut does not.
// The limits are chosen by trial on simulated pads.
import type { Span, Trace } from "../trace";

/** A side that reaches farther than this is part of the rim, and is measured with it. */
const DEAD_WITHIN = 0.3;
/** A crossing runs from beyond this at one end of an axis to beyond it at the other. */
const END_FROM = 0.7;
/** Near a diagonal of the live side, both axes read at least this. */
const ON_LIVE_SIDE = 0.3;
/** A crossing passes within this of the farthest that the stick ever reads on that side. */
const AT_LIMIT_WITHIN = 0.04;
const FEWEST_LAPS = 2;

export interface DeadSide {
  deg: number;
  /** The farthest that it reads there. */
  reach: number;
}

/** Each stretch from when an axis reaches one of its ends until it last leaves that end for the other. */
function staysOf(values: Float64Array): Span[] {
  const stays: Span[] = [];
  for (let i = 0; i < values.length; i++) {
    if (Math.abs(values[i]) < END_FROM) continue;
    const open = stays.at(-1);
    if (open && values[open.last] * values[i] > 0) open.last = i;
    else stays.push({ first: i, last: i });
  }
  return stays;
}

/**
 * How often the stick crosses from one end of `along` to the other as part of a lap, pressed against the limit.
 * `outwards` gives a sample's reading towards the side in question, and `reach` is the largest of those.
 */
function countLaps(timeMs: Float64Array, along: Float64Array, outwards: (i: number) => number, reach: number): number {
  const stays = staysOf(along);
  return stays.slice(1).filter(({ first: arrived }, k) => {
    const left = stays[k].last;
    const crossingMs = timeMs[arrived] - timeMs[left];
    // A lap takes as long over the quarter before a crossing and the quarter after, and they end on the live side.
    let [before, after] = [left, arrived];
    while (timeMs[before - 1] >= timeMs[left] - crossingMs) before--;
    while (timeMs[after + 1] <= timeMs[arrived] + crossingMs) after++;
    const keepsPace = (i: number): boolean => -outwards(i) >= ON_LIVE_SIDE && Math.abs(along[i]) >= ON_LIVE_SIDE;
    const isAtLimit = outwards(Math.round((left + arrived) / 2)) >= reach - AT_LIMIT_WITHIN;
    return isAtLimit && (keepsPace(before) || keepsPace(after));
  }).length;
}

export function findDeadSide({ timeMs, x, y }: Trace): DeadSide | null {
  const sides = [
    { deg: 0, axis: x, along: y, end: 1 },
    { deg: 90, axis: y, along: x, end: 1 },
    { deg: 180, axis: x, along: y, end: -1 },
    { deg: 270, axis: y, along: x, end: -1 },
  ];
  for (const { deg, axis, along, end } of sides) {
    if (axis.some((value) => value * end > DEAD_WITHIN)) continue;
    const reach = axis.reduce((farthest, value) => Math.max(farthest, value * end), 0);
    if (countLaps(timeMs, along, (i) => axis[i] * end, reach) >= FEWEST_LAPS) return { deg, reach };
  }
  return null;
}
