// Flick stick turns the camera by a whole angle the moment that the profile's output crosses a threshold. So what is
// a small leak or shortfall elsewhere is a jump of the view here.
import { length } from "../math/numbers";
import { bounceLengths, FULL_LENGTH, heldLengths } from "../measure/outcome";
import { largest, smallest } from "../measure/statistics";
import type { Evidence } from "../measure/stick/evidence";
import { fixed } from "../measure/wording";
import { StickChain } from "../stages/chain";
import { activeSettings, type StickSettings } from "../stages/stages";
import type { Finding } from "./finding";
import type { Layers } from "./leaks";

/** Two steps of an 8-bit stick behind a usual dead zone. */
const LEAST_THRESHOLD_GAP = 0.025;

/** Takes only the stages that run. */
export function auditFlick({ flick, axialDeadZone, radialDeadZone, magnitudeCurve }: StickSettings): Finding[] {
  if (!flick) return [];
  const stage = "flick";
  const findings: Finding[] = [];
  const diagonal = new StickChain({ axialDeadZone, radialDeadZone, magnitudeCurve }).step(
    Math.SQRT1_2,
    Math.SQRT1_2,
    0,
  );
  const reach = length(diagonal.x, diagonal.y);
  if (reach < flick.press - 1e-9) {
    const message = `A flick cannot start in every direction: it takes ${flick.press}, and the profile gives a diagonal ${fixed(reach, 2)}.`;
    findings.push({ severity: "fault", kind: "unreachable-length", stage, message });
  }
  if (flick.press - flick.release < LEAST_THRESHOLD_GAP) {
    const message = "Press and release are so close that a stick which trembles between them flicks again and again.";
    findings.push({ severity: "note", kind: "jump", stage, message });
  }
  return findings;
}

/** A sentence for each way in which a recorded stick breaks flick stick, in any context that has it. */
export function flickFailures(
  evidence: Evidence,
  { profile, contexts }: Layers,
): { atRest?: string; onRim?: string; inBounce?: string } {
  const flicks = contexts.flatMap(({ settings }) => activeSettings(settings).flick ?? []);
  if (flicks.length === 0) return {};
  const presses = flicks.map(({ press }) => press);
  const startsFlick = (lengths: ArrayLike<number>): boolean => largest(lengths) >= smallest(presses);
  const missesFlick = smallest(heldLengths(evidence.calm, evidence.rolls, profile)) < FULL_LENGTH * largest(presses);
  return {
    ...(startsFlick(heldLengths(evidence.trace, evidence.rests, profile)) && {
      atRest: "With flick stick, the camera flicks by itself.",
    }),
    ...(missesFlick && { onRim: "With flick stick, no flick starts in that direction." }),
    ...(startsFlick(bounceLengths(evidence, profile)) && {
      inBounce: "With flick stick, the bounce flicks the camera the other way.",
    }),
  };
}
