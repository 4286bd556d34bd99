// What a stick's settings make of a session: the three things that a player notices.
import { isActive, type StickSettings } from "../stages/stages";
import type { Evidence } from "./stick/evidence";
import { radiiIn, type Span, through } from "./trace";

/** Absorbs rounding: a length scaled to 1 may come out just below it. */
export const FULL_LENGTH = 0.9999;

/** Output lengths. */
export interface Outcome {
  atRest: Float64Array;
  onRim: Float64Array;
  /** The largest in each release's bounce. */
  inBounces: number[];
}

export type Judged = Omit<Evidence, "rests"> & { rests: readonly Span[] };

export function outcomeOf({ trace, rests, rolls, releases }: Judged, settings: StickSettings): Outcome {
  const output = through(trace, settings);
  // Snapback mutes a report only for its window, and a pad at rest may send no other.
  const held = isActive(settings, "snapback") ? through(trace, { ...settings, snapback: undefined }) : output;
  const peak = (span: Span): number => radiiIn(output, [span]).reduce((a, b) => Math.max(a, b));
  return {
    atRest: radiiIn(held, rests),
    onRim: radiiIn(output, rolls),
    inBounces: releases.filter(({ bounce }) => bounce > 0).map(peak),
  };
}
