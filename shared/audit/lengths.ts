// Faults in how the output's length follows the input's. A trigger has these same stages.
import { spaced } from "../math/numbers";
import { FULL_LENGTH } from "../measure/outcome";
import { fixed } from "../measure/wording";
import { StickChain } from "../stages/chain";
import type { CurvePoints } from "../stages/curve-points";
import type { StickSettings } from "../stages/stages";
import type { Finding } from "./finding";

const CURVES = ["magnitudeCurve", "sensitivityCurve"] as const;
const SAMPLES = 1001;
const INPUTS = spaced(0, 1, SAMPLES);
/** A rise of this much within a hundredth of the travel, about one step of an 8-bit pad, feels like a switch. */
const STEP_RISE = 0.15;
const STEP_SAMPLES = 10;
/** A curve that rises that fast from its very start is an anti-dead zone, as in the stick article. */
const START_SAMPLES = 30;

/** An output below this moves nothing that a player can see. */
const UNNOTICED = 0.01;

type LengthSettings = Pick<StickSettings, "radialDeadZone" | (typeof CURVES)[number]>;

function curvesOf(settings: LengthSettings): [stage: string, points: CurvePoints][] {
  return CURVES.flatMap((stage) => (settings[stage] ? [[stage, settings[stage]]] : []));
}

function falls(settings: LengthSettings): Finding[] {
  return curvesOf(settings).flatMap(([stage, points]) => {
    const at = points.findIndex(([, output], i) => i > 0 && output < points[i - 1][1]);
    if (at < 0) return [];
    const [[fromIn, fromOut], [toIn, toOut]] = points.slice(at - 1);
    const message = `The curve falls from ${fromOut} to ${toOut} between inputs ${fromIn} and ${toIn}: pushing farther gives less.`;
    return { severity: "fault", kind: "falling-curve", stage, message };
  });
}

function stacked(settings: LengthSettings, responses: readonly number[]): Finding[] {
  const flat = curvesOf(settings).filter(([, [first, second]]) => first[1] === 0 && (first[0] > 0 || second[1] === 0));
  const zones = flat.length + (settings.radialDeadZone?.inner ? 1 : 0);
  const live = responses.findIndex((output) => output > 0);
  if (zones < 2 || live < 0) return [];
  const message = `Dead zones are stacked: the curve stays at 0 after an earlier dead zone, so nothing moves until ${fixed(live / (SAMPLES - 1), 2)}.`;
  return [{ severity: "fault", kind: "stacked-dead-zones", stage: flat[flat.length - 1][0], message }];
}

function shortfall(settings: LengthSettings, responses: readonly number[]): Finding[] {
  const longest = Math.max(...responses);
  if (longest >= FULL_LENGTH) return [];
  const [stage] = curvesOf(settings).find(([, points]) => points.every(([, output]) => output < 1)) ?? [];
  const message = `Full length cannot be reached: the output never passes ${fixed(longest)}.`;
  return [{ severity: "fault", kind: "unreachable-length", stage, message }];
}

function jumps(settings: LengthSettings, responses: readonly number[]): Finding[] {
  const live = responses.findIndex((output) => output > 0);
  if (live < 0) return [];
  const riseFrom = (i: number): number => responses[Math.min(i + STEP_SAMPLES, SAMPLES - 1)] - responses[i];
  const { inner = 0, outer = 0 } = settings.radialDeadZone ?? {};
  const curves = curvesOf(settings);
  const isSteepCurve = (points: CurvePoints): boolean =>
    points.some(([x, y], i) => i > 0 && y - points[i - 1][1] > 5 * (x - points[i - 1][0]));
  const [raised] = curves.find(([, points]) => points[0][1] > 0) ?? [];
  const [steep] = curves.find(([, points]) => isSteepCurve(points)) ?? [];

  if (STEP_SAMPLES / (SAMPLES - 1) / (1 - inner - outer) > STEP_RISE) {
    const message = `The dead zones leave only ${fixed(1 - inner - outer)} of travel, so the output jumps from nothing to full.`;
    return [{ severity: "fault", kind: "jump", stage: "radialDeadZone", message }];
  }
  const findings: Finding[] = [];
  if (raised ?? riseFrom(live - 1) > STEP_RISE) {
    const to = raised ? responses[live] : responses[Math.min(live + STEP_SAMPLES, SAMPLES - 1)];
    const unguarded = inner === 0 && live === 1 ? " With no inner dead zone, so does the slightest noise." : "";
    const message = `An anti-dead zone: the first movement jumps to ${fixed(to, 2)}, and shorter lengths are skipped.${unguarded}`;
    findings.push({ severity: "note", kind: "jump", stage: raised ?? steep, message });
  }
  const at = responses.findIndex((_, i) => i >= live + START_SAMPLES && riseFrom(i) > STEP_RISE);
  if (at >= 0) {
    const message = `The output jumps near input ${fixed((at + STEP_SAMPLES) / (SAMPLES - 1), 2)}: it rises by more than ${STEP_RISE} within a hundredth of the travel.`;
    findings.push({ severity: "fault", kind: "jump", stage: steep, message });
  }
  return findings;
}

/** The output for a push from 0 to 1. `exponent` is the player's, which comes between the two curves. */
function responsesOf({ radialDeadZone, magnitudeCurve, sensitivityCurve }: LengthSettings, exponent: number): number[] {
  const profile = new StickChain({ radialDeadZone, magnitudeCurve });
  const context = new StickChain({ sensitivityCurve });
  return INPUTS.map((input) => {
    const pushed = profile.step(input, 0, 0).x;
    return context.step(exponent === 1 ? pushed : pushed ** exponent, 0, 0).x;
  });
}

/** How far the control goes before its output can be noticed. */
export function deadTravelOf(settings: LengthSettings, exponent = 1): number {
  return INPUTS[responsesOf(settings, exponent).findIndex((output) => output >= UNNOTICED)] ?? 1;
}

/** Takes only the stages that run. */
export function auditLengths(settings: LengthSettings, exponent = 1): Finding[] {
  const responses = responsesOf(settings, exponent);
  return [falls, stacked, shortfall, jumps].flatMap((check) => check(settings, responses));
}
