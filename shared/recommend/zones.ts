// The inner and outer dead zone, for one stick of one or more sessions, behind the stages that come before them.
import { clamp, sum } from "../math/numbers";
import { FULL_LENGTH, type Outcome } from "../measure/outcome";
import { restScatter } from "../measure/rest";
import { largest, shareOf, smallest } from "../measure/statistics";
import type { Evidence } from "../measure/stick/evidence";
import { fixed, percent } from "../measure/wording";
import { ENGINE_DEAD_ZONES } from "../stages/stick/radial-dead-zone";
import { counted } from "../text";
import type { Recommendation } from "./recommendation";

// The margins are chosen on simulated pads, so that a second take stays inside them and little travel is lost.
const [LEAST_INNER_MARGIN, MOST_INNER_MARGIN] = [0.014, 0.033];
const OUTER_MARGIN = 0.02;
/** With fewer rests than this, their scatter says little about the next one. */
const FEW_RESTS = 5;
/** Leaves some travel between the zones, however broken the stick. */
const [MAX_INNER, MAX_OUTER] = [0.55, 0.4];

/** A stick's evidence, with its lengths as they reach the dead zone. */
export interface Measured {
  evidence: Evidence;
  outcome: Outcome;
}

/** The least inner zone that may be recommended, and why. */
export interface Floor {
  inner: number;
  reason: string;
}

const roundUp = (value: number): number => Math.ceil(value * 1000 - 1e-9) / 1000 + 0;

function innerMargin({ rests }: Evidence): number {
  if (rests.length < FEW_RESTS) return MOST_INNER_MARGIN;
  // The wider and the fewer the landings, the farther beyond them the next may fall.
  return Math.min(LEAST_INNER_MARGIN + restScatter(rests) / Math.sqrt(rests.length), MOST_INNER_MARGIN);
}

/** The worst session's share of samples that fail. */
function worstShare(lengths: readonly Float64Array[], fails: (length: number) => boolean): string {
  return percent(largest(lengths.map((values) => shareOf(values, fails))));
}

/** `usual` stands in when no session shows the stick at rest. */
export function recommendInner(sticks: readonly Measured[], usual: number, floor?: Floor): Recommendation {
  const base = (inner: number) =>
    ({ stage: "radialDeadZone", params: { inner }, title: "Inner dead zone", value: fixed(inner) }) as const;
  const rested = sticks.filter(({ evidence }) => evidence.rests.length > 0);
  if (rested.length === 0) {
    const reason = "Not measured, so this is XInput's value. Let go of the stick for two seconds.";
    return { ...base(usual), reason, margin: "unknown", effect: null };
  }
  const lengths = rested.map(({ outcome }) => outcome.atRest);
  const farthest = largest(lengths.map(largest));
  const needed = largest(rested.map(({ evidence }, i) => largest(lengths[i]) + innerMargin(evidence)));
  const inner = clamp(roundUp(needed), floor?.inner ?? 0, MAX_INNER);
  const seen = `At rest, up to ${fixed(farthest)} reaches this stage`;
  const rests = sum(rested.map(({ evidence }) => evidence.rests.length));
  const doubt = rests < FEW_RESTS ? "; flick and release it several times to see how far it scatters" : "";
  return {
    ...base(inner),
    reason:
      inner === floor?.inner ? `${seen}, but ${floor.reason}.` : `${seen} over ${counted(rests, "rest")}${doubt}.`,
    margin: `${fixed(inner - farthest)} beyond the farthest rest`,
    effect: {
      label: "Rest samples that move the game",
      before: worstShare(lengths, (length) => length > 0),
      after: worstShare(lengths, (length) => length > inner),
    },
  };
}

export function recommendOuter(sticks: readonly Measured[]): Recommendation {
  const base = (outer: number) =>
    ({ stage: "radialDeadZone", params: { outer }, title: "Outer dead zone", value: fixed(outer) }) as const;
  const lengths = sticks.map(({ outcome }) => outcome.onRim).filter(({ length }) => length > 0);
  const lowest = smallest(lengths.map(smallest));
  const needed = clamp(roundUp(1 - lowest + OUTER_MARGIN), 0, MAX_OUTER);
  const usual = ENGINE_DEAD_ZONES.Unity.outer;
  if (sticks.every(({ evidence }) => !evidence.rim)) {
    const origin = needed > usual ? "covers only the part that was rolled" : "is Unity's value";
    const reason = `Not measured, so this ${origin}. Roll the stick slowly along its whole rim.`;
    return { ...base(Math.max(needed, usual)), reason, margin: "unknown", effect: null };
  }
  const isFromWhole = sticks.some(({ evidence, outcome }) => evidence.rim && outcome.onRim.includes(lowest));
  const doubt = isFromWhole ? "" : " That was in an incomplete sweep: remove its session if the stick was off the rim.";
  return {
    ...base(needed),
    reason: `Rolled along the rim, as little as ${fixed(lowest)} reaches this stage.${doubt}`,
    margin: `${fixed(lowest - (1 - needed))} below the lowest dip`,
    effect: {
      label: "Rim samples short of full length",
      before: worstShare(lengths, (length) => length < FULL_LENGTH),
      after: worstShare(lengths, (length) => length < 1 - needed),
    },
  };
}
