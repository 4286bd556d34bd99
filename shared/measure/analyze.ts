// The check-up of one device, as plain data. What the session cannot show is null.
import type { Side } from "../input/controls";
import type { Device } from "../input/device";
import { countOf } from "../input/samples";
import type { Point } from "../math/numbers";
import { measureRate, type Rate } from "./rate";
import { restNoise, restScatter } from "./rest";
import { largest } from "./statistics";
import { evidenceOf } from "./stick/evidence";
import { builtInAxisSnap, builtInDeadZone, smallestGap } from "./stick/firmware";
import type { Outline } from "./stick/outline";
import { circularityErrorPercent, coverageOf, type Rim } from "./stick/rim";
import { countSlowPushes } from "./stick/strokes";
import { axesOf, radiiIn, type TimedTrack } from "./trace";

/** More than a plot can tell apart. */
const MAX_REST_POINTS = 200;

export interface StickCheckup {
  /** How many of its axes the session has. With 0, all else is null or empty. */
  axes: number;
  restCenter: Point | null;
  /** Where it came to rest each time. */
  restPoints: Point[];
  /** From the centre to the farthest rest point. It takes two of them. */
  restScatter: number | null;
  /** The farthest raw sample at rest: what a plain dead zone has to cover. */
  restReach: number | null;
  /** The standard deviation of one axis at rest. */
  noise: number | null;
  /** The largest raw radius in each of the 48 sectors. */
  sectorReach: Outline;
  sweepCoverage: number | null;
  circularityErrorPercent: number | null;
  rim: Rim | null;
  /** The largest and the longest bounce among the releases. */
  snapback: { size: number; durationMs: number; releases: number } | null;
  /** The smallest step of an axis. */
  resolutionStep: number | null;
  /** What the firmware zeroes around the middle, and to each side of an axis. 0 when it does not. */
  builtInDeadZone: number | null;
  builtInAxisSnap: number | null;
}

export interface Checkup extends Rate, Record<Side, StickCheckup> {
  /** Without the serial number, so that a check-up can be shared. */
  device: Omit<Device, "serial">;
  reports: number;
}

function analyzeStick(track: TimedTrack, side: Side): StickCheckup {
  const { trace, rests, center, reach, rolls, rim, releases } = evidenceOf(track, side);
  const axes = axesOf(track.device, side);
  const { step, isResolution } = smallestGap(trace);
  const wasPushedSlowly = center !== null && step !== null && countSlowPushes(trace, center) > 0;
  const snapback = {
    size: largest(releases.map(({ bounce }) => bounce)),
    durationMs: largest(releases.map(({ bounceMs }) => bounceMs)),
    releases: releases.length,
  };
  const thinning = Math.ceil(rests.length / MAX_REST_POINTS);
  return {
    axes,
    restCenter: center,
    restPoints: rests.filter((_, i) => i % thinning === 0).map(({ at }) => at),
    restScatter: rests.length > 1 ? restScatter(rests) : null,
    restReach: center && largest(radiiIn(trace, rests)),
    noise: center && restNoise(trace, rests, axes),
    sectorReach: reach,
    sweepCoverage: axes > 0 ? coverageOf(reach) : null,
    circularityErrorPercent: circularityErrorPercent(reach),
    rim,
    snapback: releases.length > 0 ? snapback : null,
    resolutionStep: isResolution ? step : null,
    builtInDeadZone: wasPushedSlowly ? builtInDeadZone(trace, rests, step) : null,
    builtInAxisSnap: step === null ? null : builtInAxisSnap(trace, rolls, step),
  };
}

export function analyzeTrack(track: TimedTrack): Checkup {
  const { serial, ...device } = track.device;
  return {
    device,
    reports: countOf(track),
    ...measureRate(track),
    left: analyzeStick(track, "left"),
    right: analyzeStick(track, "right"),
  };
}
