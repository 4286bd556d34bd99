// "What value should I use?", answered twice: for the unit in hand, and for every pad of its model.
// Controls are fitted one after the other, so that only one's evidence is in memory at a time.
import { processingOf } from "../input/caveats";
import { CONTROL_TITLES, type PadControl, type Side, SIDES, type Trigger, TRIGGERS } from "../input/controls";
import { type Model, modelOf } from "../input/models";
import type { Track } from "../input/samples";
import { type Flaw, stickFlaws, triggerFlaws } from "../measure/flaws";
import { analyzeGyro } from "../measure/gyro";
import { stickCheckupOf } from "../measure/stick/checkup";
import { evidenceOf } from "../measure/stick/evidence";
import { axesOf, type TimedTrack } from "../measure/trace";
import { triggerCheckupOf, triggerEvidenceOf } from "../measure/trigger";
import { XINPUT_INNER } from "../stages/stick/radial-dead-zone";
import { counted, freeName } from "../text";
import { type Controller, MAX_NAME_LENGTH } from "../tuning/tuning";
import { type ControlFit, fitStick, fitTrigger, settingsOf, type StickFit } from "./controls";
import { type BiasAdvice, recommendBias, recommendSteadying, type SteadyingAdvice, withBias } from "./gyro";
import { applyRecommendations, FITTED_STAGES } from "./recommendation";
import { recommendCenter, recommendShape, recommendSquare } from "./stages";
import { padsOf } from "./units";
import type { Floor } from "./zones";

/** Fewer pads than this say too little about the worn ones in players' hands. Chosen by feel. */
export const UNITS_TO_TRUST = 5;

export const PAD_CONTROLS: readonly PadControl[] = [...SIDES, ...TRIGGERS];

export const FIT_TITLES = { unit: "For this unit", ship: "Safe to ship" } as const;
export const FIT_PURPOSES = {
  unit: "It relies on this pad's own centre and gate, which are not exported. Do not ship it.",
  ship: "It uses no centre or gate, and covers the worst unit measured.",
} as const;

/** One take behind a fit. */
export interface FitSource {
  name: string;
  /** From 1. Takes of one pad share it. Null for a pad that nobody touched, which says nothing of its model. */
  unit: number | null;
  flaws: Flaw[];
  /** What the fit left out of this take, in sentences. */
  setAside: string[];
}

/** A control that no take has is null. */
export interface Fit extends Record<Side, StickFit | null>, Record<Trigger, ControlFit | null> {
  kind: keyof typeof FIT_TITLES;
  model: Model;
  /** How many distinct pads it rests on. */
  units: number;
  /** In the order of the takes. */
  sources: FitSource[];
  /** To read before trusting it: a driver had already changed the sticks' values. */
  warnings: string[];
  /** Only a unit's fit has these: its gyro's bias, and its player's thresholds. */
  gyroBias: BiasAdvice | null;
  steadying: SteadyingAdvice | null;
}

/** A take while it is being fitted. */
interface Subject {
  track: TimedTrack;
  /** Shared by the takes of one pad. */
  pad: number;
  wasTouched: boolean;
  source: FitSource;
}

function modelOfTrack({ device }: Track): Model {
  return modelOf({ ...device, name: device.name.slice(0, MAX_NAME_LENGTH) });
}

function noteFindings({ source }: Subject, control: PadControl, flaws: Flaw[], setAside: readonly string[]): void {
  source.flaws.push(...flaws);
  source.setAside.push(...setAside.map((sentence) => `${CONTROL_TITLES[control]}: ${sentence}`));
}

/** `used` are the takes in which the control was both moved and left to rest. */
function floorFor(used: readonly Subject[], inner: number): Floor | undefined {
  const units = new Set(used.map(({ pad }) => pad)).size;
  const reason = `${counted(units, "unit")} cannot speak for a model: XInput's value holds until ${UNITS_TO_TRUST} are measured`;
  return units < UNITS_TO_TRUST ? { inner, reason } : undefined;
}

function fitSide(all: readonly Subject[], side: Side, kind: Fit["kind"]): StickFit | null {
  const subjects = all.filter(({ track }) => axesOf(track.device, side) > 0);
  if (subjects.length === 0) return null;
  const takes = subjects.map((subject) => {
    const evidence = evidenceOf(subject.track, side);
    const checkup = stickCheckupOf(evidence);
    noteFindings(subject, side, stickFlaws(checkup, side), checkup.setAside);
    subject.wasTouched ||= evidence.wasMoved;
    return { name: subject.source.name, evidence };
  });
  const sticks = takes.map(({ evidence }) => evidence);
  if (kind === "unit") {
    const center = recommendCenter(sticks[0]);
    return fitStick(takes, side, [...center, ...recommendShape(sticks[0], settingsOf(center))]);
  }
  const used = subjects.filter((_, i) => sticks[i].wasMoved && sticks[i].rests.length > 0);
  return fitStick(takes, side, recommendSquare(sticks, {}), floorFor(used, XINPUT_INNER[side]));
}

function fitPull(all: readonly Subject[], trigger: Trigger, kind: Fit["kind"]): ControlFit | null {
  const subjects = all.filter(({ track }) => axesOf(track.device, trigger) > 0);
  if (subjects.length === 0) return null;
  const takes = subjects.map((subject) => {
    const evidence = triggerEvidenceOf(subject.track, trigger);
    const checkup = triggerCheckupOf(evidence, 1);
    noteFindings(subject, trigger, triggerFlaws(checkup, trigger), checkup.setAside);
    subject.wasTouched ||= evidence.pulls.length > 0;
    return { name: subject.source.name, evidence };
  });
  const used = subjects.filter((_, i) => takes[i].evidence.pulls.length > 0 && takes[i].evidence.rests.length > 0);
  return fitTrigger(takes, kind === "ship" ? floorFor(used, XINPUT_INNER.trigger) : undefined);
}

function fitTakes(tracks: readonly TimedTrack[], kind: Fit["kind"]): Fit {
  const pads = padsOf(tracks);
  const names: string[] = [];
  for (const { name, device } of tracks) names.push(freeName(name ?? device.name, names));
  const subjects = tracks.map((track, i): Subject => {
    const source = { name: names[i], unit: null, flaws: [], setAside: [] };
    return { track, pad: pads[i], wasTouched: false, source };
  });
  const [left, right] = SIDES.map((side) => fitSide(subjects, side, kind));
  const [leftTrigger, rightTrigger] = TRIGGERS.map((trigger) => fitPull(subjects, trigger, kind));
  const units = [...new Set(subjects.filter(({ wasTouched }) => wasTouched).map(({ pad }) => pad))];
  return {
    kind,
    model: modelOfTrack(tracks[0]),
    units: units.length,
    sources: subjects.map(({ source, pad }) => ({ ...source, unit: units.indexOf(pad) + 1 || null })),
    warnings: [...new Set(tracks.flatMap(({ device }) => processingOf(device)?.warning ?? []))],
    left,
    right,
    leftTrigger,
    rightTrigger,
    gyroBias: null,
    steadying: null,
  };
}

/** For one physical pad. Its centre, gate and gyro bias would harm any other. */
export function fitUnit(track: TimedTrack): Fit {
  const { gyro, tremor } = analyzeGyro(track);
  return {
    ...fitTakes([track], "unit"),
    units: 1,
    gyroBias: gyro && recommendBias(gyro),
    steadying: tremor && recommendSteadying(tremor),
  };
}

/** Covers the worst of these pads, which are taken to be of one model. */
export function fitModel(tracks: readonly TimedTrack[]): Fit {
  return fitTakes(tracks, "ship");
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

/** The profile with every fitted stage replaced, so that none is left over from another fit. Its curves stay. */
export function applyFit(profile: Controller, fit: Fit): Controller {
  const keepsBias = fit.kind === "unit" && !fit.gyroBias;
  const applied = keepsBias ? { ...profile } : { ...withBias(profile, fit.gyroBias?.bias) };
  const isKept = (key: string): boolean => !FITTED_STAGES.some((stage) => stage === key);
  for (const control of PAD_CONTROLS) {
    const recommendations = fit[control]?.recommendations;
    if (!recommendations) continue;
    const kept = Object.fromEntries(Object.entries(profile[control] ?? {}).filter(([key]) => isKept(key)));
    const bypass = profile[control]?.bypass?.filter(isKept);
    applied[control] = applyRecommendations({ ...kept, bypass }, recommendations);
  }
  return applied;
}
