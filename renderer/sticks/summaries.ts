// A stage's settings in a few words, for under its picture.
import { isSide, type PadControl } from "../../shared/input/controls";
import { Curve } from "../../shared/math/curve";
import { round } from "../../shared/math/numbers";
import type { CurvePoints } from "../../shared/stages/curve-points";
import type { Stage } from "../../shared/stages/stage";
import { isActive, type StickSettings, type TriggerSettings } from "../../shared/stages/stages";
import type { DeadZone } from "../../shared/stages/stick/radial-dead-zone";
import { counted } from "../../shared/text";
import type { Setup } from "../../shared/tuning/setup";
import { paramsInForce } from "./pictures/pictures";

type ParamsByKey = Required<Omit<StickSettings & TriggerSettings, "bypass">>;

const percent = (share: number): string => `${round(100 * share, 0)}%`;
/** A word joiner keeps the line from breaking after the dash. */
const span = (from: number, to: number): string => `${round(100 * from, 0)}–\u2060${percent(to)}`;
const zone = ({ inner, outer }: DeadZone): string => `moves at ${span(inner, 1 - outer)}`;
const curve = (points: CurvePoints): string => `half way gives ${percent(new Curve(points).at(0.5))}`;

const SUMMARIES: { [K in keyof ParamsByKey]?: (params: ParamsByKey[K]) => string } = {
  center: ([x, y]) => `rests at ${round(x, 2)}, ${round(y, 2)}`,
  shape: (shape) =>
    shape.kind === "square" ? "square to circle" : `rim at ${span(Math.min(...shape.radii), Math.max(...shape.radii))}`,
  snapback: ({ windowMs }) => `mutes up to ${round(windowMs, 0)} ms`,
  axialDeadZone: zone,
  radialDeadZone: zone,
  deadZone: zone,
  magnitudeCurve: curve,
  sensitivityCurve: curve,
  flick: ({ press }) => `turns from ${percent(press)}`,
  angularDeadZones: ({ directionsDeg, halfWidthDeg }) =>
    `${counted(directionsDeg.length, "direction")}, ±${round(halfWidthDeg, 1)}°`,
  look: ({ yawDegPerS, boost }) =>
    `${round(yawDegPerS, 0)}°/s${boost ? ` + ${round(boost.yawDegPerS, 0)} at the rim` : ""}`,
  steps: ({ directions, repeatMs }) =>
    `${directions} ways, ${repeatMs > 0 ? `${round(1000 / repeatMs, 1)} a second` : "no repeat"}`,
};

/** Why the stage does nothing just now. Undefined when it runs. */
export function whyIdle(setup: Setup, control: PadControl, stage: Stage): string | undefined {
  const settings = setup[control];
  if (paramsInForce(setup, control, stage) === undefined) return stage.key in settings ? "bypassed" : "not in use";
  const hasBothTurns = isSide(control) && isActive(settings, "look") && isActive(settings, "flick");
  const notChosen = setup.player.flickStick ? "look" : "flick";
  return hasBothTurns && stage.key === notChosen ? "if the player chooses it" : undefined;
}

export function summaryOf(setup: Setup, control: PadControl, stage: Stage): string {
  const summarize = SUMMARIES[stage.key as keyof ParamsByKey] as ((params: unknown) => string) | undefined;
  return whyIdle(setup, control, stage) ?? summarize?.(paramsInForce(setup, control, stage)) ?? "";
}
