// Where a stick rests. Nothing in a session says that the thumb is off, so rest is what lies still near the middle.
// The limits are chosen by trial on real recordings and simulated pads.
import { length, mean, type Point, quantile, sum } from "../math/numbers";
import { apart, type Block, blocksOf } from "./blocks";
import { weightedMedian } from "./statistics";
import type { Span, Trace } from "./trace";

/** The worst real pad that we have seen rests at 0.23. */
const FARTHEST_REST = 0.4;
const OFF_THE_RIM = 0.8;
/** Stillness is judged over four blocks, whose means stay within this of each other, plus the noise. */
const [STILL_BLOCKS, STILL_WITHIN] = [4, 0.03];
/** Beyond this, jitter is taken to be a hand and not the sensor. */
const MAX_JITTER = 0.015;
/** A slow push is followed back for as long as it gains this much in this many blocks. */
const [RAMP_GAIN, RAMP_BLOCKS] = [0.005, 6];
/** A stick that was this far out within this many blocks has been let go. */
const [RELEASED_FROM, RELEASED_BLOCKS] = [0.5, 5];
/** What counts as rest: after a release the evidence is better, so it may be shorter and lie farther from the others. */
const ACCEPTED = { released: { blocks: 1, within: 0.25 }, other: { blocks: 3, within: 0.14 } };
/** One long rest is still one landing: it weighs no more than this towards the centre. */
const FULL_WEIGHT_MS = 1000;

export interface Rest extends Span {
  at: Point;
  durationMs: number;
  wasReleased: boolean;
}

/** How much block means and the samples within a block vary while nothing moves. */
interface Noise {
  jitter: number;
  spread: number;
}

const isCentral = ({ x, y }: Block): boolean => length(x, y) < FARTHEST_REST;

function noiseOf(blocks: readonly Block[]): Noise {
  // Second differences, so that a steady push does not count.
  const bends = blocks.flatMap((block, k) => {
    if (k < 2 || !isCentral(block)) return [];
    const [a, b] = [blocks[k - 2], blocks[k - 1]];
    return apart(b, { x: (a.x + block.x) / 2, y: (a.y + block.y) / 2 });
  });
  const spreads = blocks.filter(isCentral).map(({ spread }) => spread);
  return { jitter: Math.min(quantile(bends, 0.4) || 0, MAX_JITTER), spread: quantile(spreads, 0.4) };
}

/** Runs of blocks, in which every few blocks in a row lie close together. */
function stillRuns(blocks: readonly Block[], { jitter }: Noise): Span[] {
  const runs: Span[] = [];
  const within = STILL_WITHIN + 3 * jitter;
  for (let last = STILL_BLOCKS - 1; last < blocks.length; last++) {
    const first = last - STILL_BLOCKS + 1;
    const window = blocks.slice(first, last + 1);
    if (!window.every((a) => isCentral(a) && window.every((b) => apart(a, b) <= within))) continue;
    const open = runs.at(-1);
    if (open && open.last >= first) open.last = last;
    else runs.push({ first, last });
  }
  return runs;
}

/** The first block, going inwards from the end of a run, that is clear of the movement next to that end. */
function clearOfMovement(blocks: readonly Block[], end: number, otherEnd: number, way: 1 | -1, noise: Noise): number {
  const outside = blocks[end - way] ?? blocks[end];
  const isInside = (k: number): boolean => (otherEnd - k) * way >= 0;
  let clear = end;
  for (let k = end; isInside(k) && Math.abs(k - clear) <= RAMP_BLOCKS; k += way) {
    if (apart(blocks[k], outside) > apart(blocks[clear], outside) + RAMP_GAIN + 2 * noise.jitter) clear = k;
  }
  // A ringing stick averages out within a block, and shows only in the spread.
  while (isInside(clear) && blocks[clear].spread > 2 * noise.spread + RAMP_GAIN) clear += way;
  return outside === blocks[clear] ? clear : clear + way;
}

function candidates(trace: Trace): Rest[] {
  const blocks = blocksOf(trace);
  const noise = noiseOf(blocks);
  return stillRuns(blocks, noise).flatMap(({ first, last }) => {
    const from = clearOfMovement(blocks, first, last, 1, noise);
    const kept = blocks.slice(from, Math.max(clearOfMovement(blocks, last, first, -1, noise) + 1, from));
    const before = blocks.slice(Math.max(from - RELEASED_BLOCKS, 0), from);
    const wasReleased = before.some(({ x, y }) => length(x, y) > RELEASED_FROM);
    if (kept.length < ACCEPTED[wasReleased ? "released" : "other"].blocks) return [];
    const end = kept[kept.length - 1];
    const at: Point = [mean(kept.map(({ x }) => x)), mean(kept.map(({ y }) => y))];
    return { first: kept[0].first, last: end.last, at, durationMs: end.endMs - kept[0].startMs, wasReleased };
  });
}

/** Every rest, in time order. A still stick far from the other rests is a thumb holding it there, and is left out. */
export function findRests(trace: Trace): Rest[] {
  const found = candidates(trace);
  // Of two places where it lay equally long, the one nearer the middle is the more likely rest.
  const weights = found.map(({ at, durationMs }) => durationMs / (0.05 + length(...at)));
  const [x, y] = [0, 1].map((axis) => {
    const values = found.map(({ at }) => at[axis]);
    return weightedMedian(values, weights);
  });
  return found.filter(
    ({ at, wasReleased }) => length(at[0] - x, at[1] - y) <= ACCEPTED[wasReleased ? "released" : "other"].within,
  );
}

/** The whole trace, if the stick never moves and is off the rim. Far from the middle, a thumb may be holding it. */
export function wholeIfStill(trace: Trace): Span[] {
  const blocks = blocksOf(trace);
  const isStill = blocks.every(
    (block) => apart(block, blocks[0]) <= ACCEPTED.other.within && length(block.x, block.y) < OFF_THE_RIM,
  );
  return isStill && blocks.length >= STILL_BLOCKS ? [{ first: 0, last: trace.timeMs.length - 1 }] : [];
}

export function restCenter(rests: readonly Rest[]): Point {
  const weights = rests.map(({ durationMs }) => Math.min(durationMs, FULL_WEIGHT_MS));
  const along = (axis: number): number => sum(rests.map(({ at }, i) => at[axis] * weights[i])) / sum(weights);
  return [along(0), along(1)];
}

/** The distance from the centre to the farthest rest. */
export function restScatter(rests: readonly Rest[]): number {
  const [x, y] = restCenter(rests);
  return rests.reduce((farthest, { at }) => Math.max(farthest, length(at[0] - x, at[1] - y)), 0);
}

/** The standard deviation of one axis about each rest's own position. */
export function restNoise({ x, y }: Trace, rests: readonly Rest[], axes: number): number {
  let [squares, count] = [0, 0];
  for (const { first, last, at } of rests) {
    for (let i = first; i <= last; i++, count += axes) squares += (x[i] - at[0]) ** 2 + (y[i] - at[1]) ** 2;
  }
  return Math.sqrt(squares / count);
}
