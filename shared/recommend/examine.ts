// Everything that one track says by itself.
import { analyzeTrack, type Checkup } from "../measure/analyze";
import type { TimedTrack } from "../measure/trace";
import { type Fit, fitUnit } from "./fit";

export interface Examination {
  checkup: Checkup;
  /** Undefined for a mouse. */
  unit?: Fit;
}

export function examine(track: TimedTrack): Examination {
  const checkup = analyzeTrack(track);
  return track.device.kind === "pad" ? { checkup, unit: fitUnit(track) } : { checkup };
}
