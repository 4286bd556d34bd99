// Where a player can break the tuning from the options menu. Each option is tried at both ends of its range, alone.
// These are warnings: the cure is a narrower range in the game's menu.
import { SIDES, TRIGGERS } from "../input/controls";
import { fixed } from "../measure/wording";
import { activeSettings, type StickSettings } from "../stages/stages";
import { zoneWithTravel } from "../stages/stick/radial-dead-zone";
import { PLAYER_OPTIONS, type StickOptions } from "../tuning/player";
import type { Setup } from "../tuning/setup";
import type { Finding, TuningFinding } from "./finding";
import { asStick } from "./leaks";
import { auditLengths, deadTravelOf } from "./lengths";

/** A stick that gives next to nothing until this far out feels broken. Chosen by feel, as are the speeds. */
const MOST_DEAD_TRAVEL = 0.65;
/** More than 60° in a frame at 60 fps, and a whole minute for one turn. */
const FASTEST_DEG_PER_S = 3600;
const SLOWEST_DEG_PER_S = 6;

function withZones(settings: StickSettings, { innerDeadZone, outerDeadZone }: StickOptions): StickSettings {
  const { inner = 0, outer = 0 } = settings.radialDeadZone ?? {};
  return { ...settings, radialDeadZone: zoneWithTravel(innerDeadZone ?? inner, outerDeadZone ?? outer) };
}

function speedProblems({ look }: StickSettings, { scaleX, scaleY }: StickOptions): string[] {
  if (!look || (scaleX ?? scaleY) === undefined) return [];
  const axis = scaleX === undefined ? "pitchDegPerS" : "yawDegPerS";
  const degPerS = (scaleX ?? scaleY ?? 1) * (look[axis] + (look.boost?.[axis] ?? 0));
  const isUsable = degPerS === 0 || (degPerS >= SLOWEST_DEG_PER_S && degPerS <= FASTEST_DEG_PER_S);
  return isUsable ? [] : [`At the rim the camera turns ${fixed(degPerS, 0)}° a second.`];
}

/** What goes wrong with these options that was right without them. `tuned` is the audit without them. */
function lengthProblems(settings: StickSettings, options: StickOptions, tuned: readonly Finding[]): string[] {
  const chosen = withZones(settings, options);
  const isNew = ({ kind, severity }: Finding): boolean =>
    !tuned.some((old) => old.kind === kind && old.severity === severity);
  const faults = auditLengths(chosen, options.exponent).filter((found) => found.severity === "fault" && isNew(found));
  const problems = faults.map(({ message }) => message);

  const deadTravel = deadTravelOf(chosen, options.exponent);
  if (deadTravel > MOST_DEAD_TRAVEL && deadTravelOf(settings) <= MOST_DEAD_TRAVEL) {
    problems.push(`Next to nothing moves until ${fixed(deadTravel, 2)} of the travel.`);
  }
  const hasAntiDeadZone = tuned.some(({ kind, severity }) => kind === "jump" && severity === "note");
  if (options.innerDeadZone === 0 && settings.radialDeadZone?.inner && hasAntiDeadZone) {
    problems.push("The anti-dead zone then turns the slightest noise into movement.");
  }
  return problems;
}

function auditEnds(settings: StickSettings, group: string): Finding[] {
  const tuned = auditLengths(settings);
  return PLAYER_OPTIONS.flatMap((option) => {
    if (option.group !== group || option.kind !== "number") return [];
    return [option.min, option.max].flatMap((value): Finding[] => {
      const options = { [option.key]: value };
      const isScale = option.key.startsWith("scale");
      const problems = isScale ? speedProblems(settings, options) : lengthProblems(settings, options, tuned);
      if (problems.length === 0) return [];
      const message = `A player can set ${group}.${option.key} to ${value}. ${problems.join(" ")} Offer a narrower range.`;
      return [{ severity: "note", kind: "player-option", stage: isScale ? "look" : "sensitivityCurve", message }];
    });
  });
}

export function auditPlayerOptions(setup: Setup, control: TuningFinding["control"]): Finding[] {
  const side = SIDES.find((each) => each === control);
  const trigger = TRIGGERS.find((each) => each === control);
  if (side) return auditEnds(activeSettings(setup[side]), side);
  return trigger ? auditEnds(asStick(setup[trigger]), trigger) : [];
}
