// Automatic calibration: which of the steady rates that a gyro reports is its bias?
//
// A pad that is held still and one that tracks a slow target both give a steady rate, and a turn about gravity shows
// in no other sensor. So a few candidates are kept, each an average of the readings that agree with it, and the most
// believable one is in force. A candidate is believable when
//   - it comes back: the bias is the same in every pause, while each tracking has a speed of its own;
//   - it was seen with little shaking, as on a table;
//   - it is near the stored bias, or else near zero.
// A reading that disagrees starts a rival and leaves the bias alone, so tracking steals no aim. A wrong start loses
// to the rival that keeps coming back. The constants are chosen by trial, on simulated hands and real sensors.
import type { Reading } from "./quiet-window";
import type { Vector } from "./sample";

const CANDIDATES = 4;
/** No pad's bias is farther than this from where it is expected. */
const MOST_BIAS_DEG_PER_S = 8;
const USUAL_BIAS_DEG_PER_S = 2;
/** The error of a window's mean, as a share of its spread. */
const ERROR_PER_SPREAD = 0.22;
/** How fast warming makes a candidate uncertain, in (°/s)² a second. */
const WARMING_VARIANCE_PER_S = 0.00009;
/** A reading agrees with a candidate within this many standard errors, plus the slack. */
const AGREEMENT = 3;
const AGREEMENT_SLACK_DEG_PER_S = 0.1;
/** Evidence fades over this time, so that a bias which has moved can be overtaken. */
const EVIDENCE_LIFE_S = 900;
/** What it is worth to have been seen with e times less shaking. */
const STILLNESS_WORTH = 3;
/** By how much a rival must be more believable to take over. */
const TAKEOVER_MARGIN = 2.2;
/** How much less each further second of one pause counts. */
const RUN_DISCOUNT = 4;
/** The least that a second counts. Nobody tracks at one speed for a minute, so a very long pause wins in the end. */
const LEAST_SUPPORT = 0.08;
/** A pause may end with no fast move, so every reading for another candidate shortens a run to this share. */
const RUN_KEPT = 0.95;
/** The share of its support that a candidate keeps after a reading that shows it wrong. */
const REFUTED_SUPPORT_KEPT = 0.65;
/** A stored bias counts like a pause in the hands that hold the pad now, but for less than a pad on a table. */
const STORED_VARIANCE = 0.01;
const STORED_SUPPORT = 1.5;
const STEADIEST_HANDS_DEG_PER_S = 0.1;

/**
 * A candidate. One with no support is an empty place. `SPREAD` is the least shaking that it was seen with, and `RUN`
 * counts its readings in the present pause.
 */
const [X, Y, Z, VARIANCE, SUPPORT, SPREAD, RUN, CANDIDATE_SIZE] = [0, 1, 2, 3, 4, 5, 6, 7];
/** After the candidates: the time since the last reading. */
const SINCE_MS = CANDIDATES * CANDIDATE_SIZE;
export const BIAS_STATE_SIZE = SINCE_MS + 1;

const ZERO: Vector = { x: 0, y: 0, z: 0 };

/** The first candidate is the one in force. */
export class BiasEstimate {
  private readonly candidates: Float64Array[];
  private readonly expected: Vector;

  constructor(
    private readonly state: Float64Array,
    private readonly stored?: Vector,
  ) {
    this.expected = stored ?? ZERO;
    this.candidates = Array.from({ length: CANDIDATES }, (_, i) =>
      state.subarray(i * CANDIDATE_SIZE, (i + 1) * CANDIDATE_SIZE),
    );
  }

  /** False until there has been a quiet window. */
  get isKnown(): boolean {
    return this.state[SUPPORT] > 0;
  }

  copyInto(bias: Vector): void {
    const { state, expected, isKnown } = this;
    bias.x = isKnown ? state[X] : expected.x;
    bias.y = isKnown ? state[Y] : expected.y;
    bias.z = isKnown ? state[Z] : expected.z;
  }

  pass(dtMs: number): void {
    this.state[SINCE_MS] += dtMs;
  }

  /** The pad moved, so the next reading belongs to another pause. */
  interrupt(): void {
    for (const candidate of this.candidates) candidate[RUN] = 0;
  }

  add(reading: Reading): void {
    const { candidates, expected, stored } = this;
    const { rate, spreadDegPerS } = reading;
    if (distance(rate, expected.x, expected.y, expected.z) > MOST_BIAS_DEG_PER_S) return;
    if (stored && !this.isKnown) {
      begin(candidates[0], stored, STORED_VARIANCE, STORED_SUPPORT, Math.max(spreadDegPerS, STEADIEST_HANDS_DEG_PER_S));
    }
    this.age();

    const variance = (ERROR_PER_SPREAD * spreadDegPerS) ** 2;
    let place = this.nearestAgreeing(rate, variance);
    if (place < 0) {
      place = this.isKnown ? this.weakestRival() : 0;
      begin(candidates[place], rate, variance, 0, spreadDegPerS);
    } else average(candidates[place], rate, variance, spreadDegPerS);

    for (const [other, candidate] of candidates.entries()) {
      if (other === place) continue;
      candidate[RUN] *= RUN_KEPT;
      if (isRefuted(candidate, reading, variance)) candidate[SUPPORT] *= REFUTED_SUPPORT_KEPT;
    }
    // Each further second of one pause counts for less, since a long tracking is no more the bias than a short one.
    const winner = candidates[place];
    winner[SUPPORT] += Math.max(1 / (1 + RUN_DISCOUNT * winner[RUN]), LEAST_SUPPORT);
    winner[RUN]++;
    if (this.belief(place) > this.belief(0) + TAKEOVER_MARGIN) this.putInForce(place);
  }

  private age(): void {
    const elapsedS = this.state[SINCE_MS] / 1000;
    const fading = 1 + elapsedS / EVIDENCE_LIFE_S;
    this.state[SINCE_MS] = 0;
    for (const candidate of this.candidates) {
      candidate[VARIANCE] += WARMING_VARIANCE_PER_S * elapsedS;
      candidate[SUPPORT] /= fading;
      candidate[SPREAD] *= fading;
    }
  }

  /** -1 if none agrees. */
  private nearestAgreeing(rate: Vector, variance: number): number {
    let nearest = -1;
    let least = Infinity;
    for (const [place, candidate] of this.candidates.entries()) {
      const apart = distance(rate, candidate[X], candidate[Y], candidate[Z]);
      const agrees = candidate[SUPPORT] > 0 && apart <= allowedGap(candidate, variance);
      if (!agrees || apart >= least) continue;
      nearest = place;
      least = apart;
    }
    return nearest;
  }

  private belief(place: number): number {
    const candidate = this.candidates[place];
    if (candidate[SUPPORT] === 0) return -Infinity;
    const fromStored = distance(this.expected, candidate[X], candidate[Y], candidate[Z]);
    const fromZero = distance(ZERO, candidate[X], candidate[Y], candidate[Z]);
    const unusualness = Math.min(fromStored, fromZero) / USUAL_BIAS_DEG_PER_S;
    return candidate[SUPPORT] - STILLNESS_WORTH * Math.log(candidate[SPREAD]) - unusualness ** 2 / 2;
  }

  private weakestRival(): number {
    let weakest = 1;
    for (let place = 2; place < CANDIDATES; place++) if (this.belief(place) < this.belief(weakest)) weakest = place;
    return weakest;
  }

  private putInForce(place: number): void {
    const [first, rival] = [this.candidates[0], this.candidates[place]];
    for (let i = 0; i < CANDIDATE_SIZE; i++) [first[i], rival[i]] = [rival[i], first[i]];
  }
}

function distance(from: Vector, x: number, y: number, z: number): number {
  return Math.sqrt((from.x - x) ** 2 + (from.y - y) ** 2 + (from.z - z) ** 2);
}

function allowedGap(candidate: Float64Array, variance: number): number {
  return AGREEMENT * Math.sqrt(candidate[VARIANCE] + variance) + AGREEMENT_SLACK_DEG_PER_S;
}

/** The pad did not tilt, so it can only have turned about gravity. A difference across gravity is the candidate's error. */
function isRefuted(candidate: Float64Array, { rate, up }: Reading, variance: number): boolean {
  const x = rate.x - candidate[X];
  const y = rate.y - candidate[Y];
  const z = rate.z - candidate[Z];
  const across = distance(ZERO, y * up.z - z * up.y, z * up.x - x * up.z, x * up.y - y * up.x);
  return across > allowedGap(candidate, variance);
}

function begin(candidate: Float64Array, { x, y, z }: Vector, variance: number, support: number, spread: number): void {
  candidate.set([x, y, z, variance, support, spread, 0]);
}

/** A Kalman update: the reading and the candidate each count by how certain they are. */
function average(candidate: Float64Array, rate: Vector, variance: number, spread: number): void {
  const share = candidate[VARIANCE] / (candidate[VARIANCE] + variance);
  candidate[X] += share * (rate.x - candidate[X]);
  candidate[Y] += share * (rate.y - candidate[Y]);
  candidate[Z] += share * (rate.z - candidate[Z]);
  candidate[VARIANCE] *= 1 - share;
  candidate[SPREAD] = Math.min(candidate[SPREAD], spread);
}
