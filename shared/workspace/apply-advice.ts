// Putting advice into a profile, and telling whether it is there already.
import { isSame } from "../equal";
import { InputError } from "../errors";
import type { PadControl, Side } from "../input/controls";
import { applyFit, type Fit, PAD_CONTROLS } from "../recommend/fit";
import { applyRecommendations, type Recommendation } from "../recommend/recommendation";
import type { CurvePoints } from "../stages/curve-points";
import { withBypass } from "../stages/edit";
import { activeSettings } from "../stages/stages";
import { type Controller, controllerSchema } from "../tuning/tuning";
import { check } from "../validate";

/** Refuses one dead zone that would leave no travel beside the other one that the profile has. */
export function withRecommendation(
  controller: Controller,
  control: PadControl,
  recommendation: Recommendation,
): Controller {
  const applied = { ...controller, [control]: applyRecommendations(controller[control], [recommendation]) };
  const checked = check(controllerSchema, applied);
  if (checked.ok) return applied;
  throw new InputError(`${recommendation.title} does not fit this profile on its own (${checked.reason}). Apply all.`);
}

export function hasRecommendation(
  controller: Controller,
  control: PadControl,
  recommendation: Recommendation,
): boolean {
  return isSame(
    applyRecommendations(controller[control], [recommendation]),
    applyRecommendations(controller[control], []),
  );
}

/** True when applying the fit would change nothing. */
export function hasFit(controller: Controller, fit: Fit): boolean {
  const inUse = (holder: Controller): unknown[] => [
    ...PAD_CONTROLS.map((control) => activeSettings(holder[control] ?? {})),
    holder.gyro?.bias,
  ];
  return isSame(inUse(controller), inUse(applyFit(controller, fit)));
}

/** The profile with a matched curve in place and switched on. */
export function withCurve(controller: Controller, side: Side, magnitudeCurve: CurvePoints): Controller {
  return { ...controller, [side]: withBypass({ ...controller[side], magnitudeCurve }, "magnitudeCurve", false) };
}

export function hasCurve(controller: Controller, side: Side, magnitudeCurve: CurvePoints): boolean {
  return isSame(controller[side], withCurve(controller, side, magnitudeCurve)[side]);
}

/** The recommendation, after the centre and shape that it was measured through. Without those it could drift. */
export function withPrerequisites(all: readonly Recommendation[], chosen: Recommendation): Recommendation[] {
  const earlier = all.slice(0, all.indexOf(chosen));
  return [...earlier.filter(({ stage }) => stage === "center" || stage === "shape"), chosen];
}
