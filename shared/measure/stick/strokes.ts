// Movements between the middle and the rim: releases, with their bounce, and slow pushes.
// The limits are chosen by trial on real recordings and simulated pads.
import { angleDeg } from "../../math/angles";
import { length, type Point } from "../../math/numbers";
import { radiusAt, type Span, type Trace, untilMs } from "../trace";

const RELEASED_FROM = 0.7;
/** A spring is back within this of the centre within this time. Anything slower is a thumb. */
const [HOME, RETURN_MS] = [0.2, 70];
/** By this long after a release the stick has settled. */
const SETTLED_MS = 180;
/** A smaller swing is lost in scatter and noise. */
const SMALLEST_BOUNCE = 0.04;
/** A swing that reaches farther or lasts longer is the player reversing. */
const [LARGEST_BOUNCE, LONGEST_BOUNCE_MS] = [0.9, 80];
/** A slow push takes at least this long between these distances from the centre. */
const [PUSH_FROM, PUSH_TO, PUSH_MS] = [0.2, 0.7, 350];

/** Its samples run from the first one past the centre, or else the settled one, until the stick has settled. */
export interface Release extends Span {
  deg: number;
  /** How far past its landing place the stick swung, and for how long. Both are 0 without a bounce. */
  bounce: number;
  bounceMs: number;
}

/** The release that starts after sample `out`, if it is one. */
function releaseAfter(trace: Trace, out: number, [centerX, centerY]: Point): Release | undefined {
  const { timeMs, x, y } = trace;
  const startMs = timeMs[out + 1];
  let last = out + 1;
  for (; untilMs(trace, last) < startMs + SETTLED_MS; last++) {
    if (last + 1 === timeMs.length) return undefined;
    // Back out on the same side. Giving up here also keeps a stick that hovers at the threshold from costing much.
    if (radiusAt(trace, last) >= RELEASED_FROM && x[last] * x[out] + y[last] * y[out] > 0) return undefined;
  }
  if (length(x[last] - centerX, y[last] - centerY) > HOME) return undefined;

  const [awayX, awayY] = [x[out] - x[last], y[out] - y[last]];
  const past = (i: number): number =>
    ((x[last] - x[i]) * awayX + (y[last] - y[i]) * awayY) / (length(awayX, awayY) || 1);
  let first = out + 1;
  while (past(first) < -HOME) first++;
  if (timeMs[first] - startMs > RETURN_MS) return undefined;
  while (first < last && past(first) < SMALLEST_BOUNCE) first++;
  let [bounce, end] = [0, first];
  for (; past(end) >= SMALLEST_BOUNCE; end++) bounce = Math.max(bounce, past(end));
  const bounceMs = timeMs[end] - timeMs[first];
  if (bounce > LARGEST_BOUNCE || bounceMs > LONGEST_BOUNCE_MS) return undefined;
  return { first, last, deg: angleDeg(awayX, awayY), bounce, bounceMs };
}

export function findReleases(trace: Trace, center: Point): Release[] {
  const releases: Release[] = [];
  for (let i = 0; i + 1 < trace.timeMs.length; i++) {
    if (radiusAt(trace, i) < RELEASED_FROM || radiusAt(trace, i + 1) >= RELEASED_FROM) continue;
    const release = releaseAfter(trace, i, center);
    if (!release) continue;
    releases.push(release);
    i = release.last;
  }
  return releases;
}

export function countSlowPushes({ timeMs, x, y }: Trace, [centerX, centerY]: Point): number {
  let [count, home] = [0, -1];
  for (let i = 0; i < timeMs.length; i++) {
    const distance = length(x[i] - centerX, y[i] - centerY);
    if (distance < PUSH_FROM) home = i;
    if (distance < PUSH_TO || home < 0) continue;
    if (timeMs[i] - timeMs[home + 1] >= PUSH_MS) count++;
    home = -1;
  }
  return count;
}
