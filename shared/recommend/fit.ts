// "What value should I use?", answered twice: for the unit in hand, and for every pad of its model.
import { type Side, SIDES } from "../input/controls";
import { type Model, modelOf } from "../input/models";
import type { Track } from "../input/samples";
import { outcomeOf } from "../measure/outcome";
import { type Evidence, evidenceOf } from "../measure/stick/evidence";
import { axesOf, type TimedTrack } from "../measure/trace";
import { type DeadZone, XINPUT_INNER } from "../stages/stick/radial-dead-zone";
import { counted } from "../text";
import { type Controller, MAX_NAME_LENGTH } from "../tuning/tuning";
import { type EngineNumbers, engineNumbers } from "./engines";
import { applyRecommendations, FITTED_STAGES, type ProfileSettings, type Recommendation } from "./recommendation";
import { recommendCenter, recommendShape, recommendSnapback, recommendSquare } from "./stages";
import { type Floor, type Measured, recommendInner, recommendOuter } from "./zones";

/** Fewer pads than this say too little about the worn ones in players' hands. Chosen by feel. */
const UNITS_TO_TRUST = 5;

export const FIT_TITLES = { unit: "For this unit", ship: "Safe to ship" } as const;
export const FIT_PURPOSES = {
  unit: "It relies on this pad's own centre and gate, which are not exported. Do not ship it.",
  ship: "It uses no centre or gate, and covers the worst unit measured.",
} as const;

export interface StickFit {
  recommendations: Recommendation[];
  /** The dead zone for software that has no centre or shape stage, and so judged on raw samples. */
  plain: DeadZone;
  engines: EngineNumbers[];
}

/** A stick that no session has is null. */
export interface Fit extends Record<Side, StickFit | null> {
  kind: keyof typeof FIT_TITLES;
  model: Model;
  /** How many distinct pads it rests on. */
  units: number;
}

const settingsOf = (recommendations: readonly Recommendation[]): ProfileSettings =>
  applyRecommendations(undefined, recommendations);

/** Adds the dead zones and snapback to the recommendations that come before them. */
function fitStick(sticks: readonly Evidence[], side: Side, first: Recommendation[], floor?: Floor): StickFit {
  const measure = (settings: ProfileSettings): Measured[] =>
    sticks.map((evidence) => ({ evidence, outcome: outcomeOf(evidence, settings) }));
  const zonesFor = (measured: Measured[]): Recommendation[] => [
    recommendInner(measured, XINPUT_INNER[side], floor),
    recommendOuter(measured),
  ];
  const measured = measure(settingsOf(first));
  const zones = zonesFor(measured);
  const snapback = recommendSnapback(measured, settingsOf([...first, ...zones]));
  const plain = { inner: 0, outer: 0, ...settingsOf(first.length > 0 ? zonesFor(measure({})) : zones).radialDeadZone };
  return { recommendations: [...first, ...zones, ...snapback], plain, engines: engineNumbers(plain) };
}

function modelOfTrack({ device }: Track): Model {
  return modelOf({ ...device, name: device.name.slice(0, MAX_NAME_LENGTH) });
}

/** For one physical pad. Its centre and gate would harm any other. */
export function fitUnit(track: TimedTrack): Fit {
  const [left, right] = SIDES.map((side) => {
    if (axesOf(track.device, side) === 0) return null;
    const evidence = evidenceOf(track, side);
    const center = recommendCenter(evidence);
    return fitStick([evidence], side, [...center, ...recommendShape(evidence, settingsOf(center))]);
  });
  return { kind: "unit", model: modelOfTrack(track), units: 1, left, right };
}

/** With no serial, a live pad is known only by its connection's number, which is the same again after a restart. */
function identityOf({ device }: Track): string | undefined {
  return device.serial || (device.source === "sdl" || device.source === "gamepad-api" ? `#${device.id}` : undefined);
}

/** Two takes with one identity are one pad, and so is one recording given twice. */
function countUnits(tracks: readonly Track[]): number {
  const isSame = (a: Track, b: Track): boolean =>
    (identityOf(a) !== undefined && identityOf(a) === identityOf(b)) ||
    (a.rows.length === b.rows.length && a.rows.every((value, i) => value === b.rows[i]));
  return tracks.filter((track, i) => !tracks.slice(0, i).some((earlier) => isSame(earlier, track))).length;
}

/** Covers the worst of these pads, which are taken to be of one model. */
export function fitModel(tracks: readonly TimedTrack[]): Fit {
  const [left, right] = SIDES.map((side) => {
    const having = tracks.filter(({ device }) => axesOf(device, side) > 0);
    if (having.length === 0) return null;
    const sticks = having.map((track) => evidenceOf(track, side));
    const rested = countUnits(having.filter((_, i) => sticks[i].rests.length > 0));
    const reason = `${counted(rested, "unit")} cannot speak for a model: XInput's value holds until ${UNITS_TO_TRUST} are measured`;
    const floor = rested < UNITS_TO_TRUST ? { inner: XINPUT_INNER[side], reason } : undefined;
    return fitStick(sticks, side, recommendSquare(sticks, {}), floor);
  });
  return { kind: "ship", model: modelOfTrack(tracks[0]), units: countUnits(tracks), left, right };
}

/**
 * One fit for each model, covering the worst of its units. Pads with no USB id share one, which comes first:
 * that is the profile that such a pad gets.
 */
export function fitShip(tracks: readonly TimedTrack[]): Fit[] {
  const byModel = new Map<string, TimedTrack[]>([["", []]]);
  for (const track of tracks.filter(({ device }) => device.kind === "pad")) {
    const [id = ""] = modelOfTrack(track).ids;
    byModel.set(id, [...(byModel.get(id) ?? []), track]);
  }
  return [...byModel.values()].filter(({ length }) => length > 0).map(fitModel);
}

/** The profile with every fitted stage replaced, so that none is left over from another fit. Curves and triggers stay. */
export function applyFit(controller: Controller, fit: Fit): Controller {
  const applied = { ...controller };
  const isKept = (key: string): boolean => !FITTED_STAGES.some((stage) => stage === key);
  for (const side of SIDES) {
    const recommendations = fit[side]?.recommendations;
    if (!recommendations) continue;
    const kept = Object.fromEntries(Object.entries(controller[side] ?? {}).filter(([key]) => isKept(key)));
    applied[side] = applyRecommendations(
      { ...kept, bypass: controller[side]?.bypass?.filter(isKept) },
      recommendations,
    );
  }
  return applied;
}
