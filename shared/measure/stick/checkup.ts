// One stick's figures, as plain data. What the session cannot show is null.
import { length, type Point } from "../../math/numbers";
import { counted } from "../../text";
import { largest, smallest } from "../statistics";
import { radiiIn } from "../trace";
import { directionOf, fixed } from "../wording";
import type { DeadSide } from "./dead-side";
import type { Evidence } from "./evidence";
import { builtInAxisSnap, builtInDeadZone, smallestGap } from "./firmware";
import type { Outline } from "./outline";
import { restNoise, restScatter } from "./rests";
import { circularityErrorPercent, coverageOf, type Rim } from "./rim";
import { countSlowPushes, isRinging } from "./strokes";
import type { Wrap } from "./wraps";

/** More than a plot can tell apart. */
const MAX_PLOTTED_POINTS = 200;

export interface StickCheckup {
  /** How many of its axes the session has. With 0, all else is null or empty. */
  axes: number;
  wasMoved: boolean;
  restCenter: Point | null;
  /** Where it came to rest each time. */
  restPoints: Point[];
  /** From the centre to the farthest rest point. It takes two of them. */
  restScatter: number | null;
  /** The farthest raw sample at rest: what a plain dead zone has to cover. */
  restReach: number | null;
  /** The standard deviation of one axis at rest. */
  noise: number | null;
  /** The releases that did not come all the way home, and the farthest of them. Null when there are none. */
  stuck: { count: number; farthest: number } | null;
  /** Jumps of a stick at rest, and where each began. Null when there are none. */
  spikes: { count: number; size: number; points: Point[] } | null;
  wraps: Wrap[];
  /** The largest raw radius in each of the 48 sectors. */
  sectorReach: Outline;
  sweepCoverage: number | null;
  circularityErrorPercent: number | null;
  rim: Rim | null;
  /** A side that gives too little for the rim to be followed through it. */
  deadSide: DeadSide | null;
  /** The largest and the longest bounce among the releases. */
  snapback: { size: number; durationMs: number; releases: number; isRinging: boolean } | null;
  /** The smallest step of an axis. */
  resolutionStep: number | null;
  /** What the firmware zeroes around the middle, and to each side of an axis. 0 when it does not. */
  builtInDeadZone: number | null;
  builtInAxisSnap: number | null;
  /** A sentence for each kind of evidence that the figures leave out. */
  setAside: string[];
}

function thinned<T>(items: readonly T[]): T[] {
  const step = Math.ceil(items.length / MAX_PLOTTED_POINTS);
  return items.filter((_, i) => i % step === 0);
}

function restsSetAside({ held, clicks, wasHeldByDriver }: Evidence): string[] {
  const farthest = fixed(largest(held.map(({ at }) => length(...at))), 2);
  return [
    wasHeldByDriver && "SDL holds a stick at exactly zero until it first moves, so that time is not counted as rest.",
    clicks > 0 && `The stick was clicked ${counted(clicks, "time")}, which takes a thumb, so that time is not rest.`,
    held.length > 0 &&
      `${counted(held.length, "pause")}, as far out as ${farthest}, looked like a thumb holding it and not like rest. ` +
        "If nobody was touching it, flick it and let go a few times.",
  ].filter((sentence) => sentence !== false);
}

function lapsSetAside({ slips, unconfirmed, droppedFirstLap, wasMoved }: Evidence): string[] {
  const deepest = smallest(slips.map(({ radius }) => radius));
  const deepestDeg = slips.find(({ radius }) => radius === deepest)?.deg ?? 0;
  return [
    droppedFirstLap && wasMoved && "The first lap is left out, because SDL was still learning the stick's range.",
    slips.length > 0 &&
      `Left out as the thumb slipping: ${counted(slips.length, "dip")}, down to ${fixed(deepest, 2)} ` +
        `${directionOf(deepestDeg)}, where other laps went farther.`,
    unconfirmed !== null &&
      `Part of a lap ran as low as ${fixed(unconfirmed, 2)}, and is left out because no second lap shows whether ` +
        "that was the pad or the thumb.",
  ].filter((sentence) => sentence !== false);
}

function stuckOf({ rests }: Evidence): StickCheckup["stuck"] {
  const radii = rests.filter(({ isStuck }) => isStuck).map(({ at }) => length(...at));
  return radii.length > 0 ? { count: radii.length, farthest: largest(radii) } : null;
}

function spikesOf({ trace, spikes }: Evidence): StickCheckup["spikes"] {
  if (spikes.length === 0) return null;
  const points = thinned(spikes).map(({ first }): Point => [trace.x[first], trace.y[first]]);
  return { count: spikes.length, size: largest(radiiIn(trace, spikes)), points };
}

function snapbackOf({ releases, sampling }: Evidence): StickCheckup["snapback"] {
  if (releases.length === 0) return null;
  return {
    size: largest(releases.map(({ bounce }) => bounce)),
    durationMs: largest(releases.map(({ bounceMs }) => bounceMs)),
    releases: releases.length,
    isRinging: isRinging(releases, sampling),
  };
}

export function stickCheckupOf(evidence: Evidence): StickCheckup {
  const { axes, trace, calm, travel, rests, center, reach, rolls } = evidence;
  const { step, isResolution } = smallestGap(trace);
  const wasPushedSlowly = center !== null && step !== null && countSlowPushes(calm, center, travel) > 0;
  return {
    axes,
    wasMoved: evidence.wasMoved,
    restCenter: center,
    restPoints: thinned(rests).map(({ at }) => at),
    restScatter: rests.length > 1 ? restScatter(rests) : null,
    restReach: center && largest(radiiIn(trace, rests)),
    noise: center && restNoise(calm, rests, axes),
    stuck: stuckOf(evidence),
    spikes: spikesOf(evidence),
    wraps: evidence.wraps,
    sectorReach: reach,
    sweepCoverage: axes > 0 ? coverageOf(reach) : null,
    circularityErrorPercent: circularityErrorPercent(reach),
    rim: evidence.rim,
    deadSide: evidence.deadSide,
    snapback: snapbackOf(evidence),
    resolutionStep: isResolution ? step : null,
    builtInDeadZone: wasPushedSlowly ? builtInDeadZone(calm, rests, step) : null,
    builtInAxisSnap: step === null ? null : builtInAxisSnap(calm, rolls, step),
    setAside: [...restsSetAside(evidence), ...lapsSetAside(evidence)],
  };
}
