// What a session shows of one stick. The check-up, the fit and the audit all judge the same samples.
import type { Side } from "../../input/controls";
import type { Point } from "../../math/numbers";
import { findRests, type Rest, restCenter } from "../rest";
import { type TimedTrack, type Trace, traceOf } from "../trace";
import type { Outline } from "./outline";
import { measureRim, type Rim, sectorReach } from "./rim";
import { findRolls, type Roll } from "./rolls";
import { findReleases, type Release } from "./strokes";

export interface Evidence {
  trace: Trace;
  rests: Rest[];
  center: Point | null;
  reach: Outline;
  rolls: Roll[];
  rim: Rim | null;
  releases: Release[];
}

export function evidenceOf(track: TimedTrack, side: Side): Evidence {
  const trace = traceOf(track, side);
  const rests = findRests(trace);
  const center = rests.length > 0 ? restCenter(rests) : null;
  const reach = sectorReach(trace);
  const rolls = findRolls(trace);
  const releases = findReleases(trace, center ?? [0, 0]);
  return { trace, rests, center, reach, rolls, rim: measureRim(trace, rolls, reach), releases };
}
