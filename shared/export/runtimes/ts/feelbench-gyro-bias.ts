// Finds a gyro's bias, the rate that it reports while it is still, during play. Used by feelbench-gyro.ts.
//
// A pad that is held still and one that tracks a slow target both give a steady rate. So a few candidates are kept,
// and the most believable one is in force: one that comes back in every pause, was seen with little shaking, and is
// near the stored bias or zero. A reading that disagrees starts a rival, and so tracking steals no aim.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
import { at } from "./feelbench.js";

/** One reading of a pad's sensors, on SDL's axes: X right, Y up, Z toward the player, by the right-hand rule. */
export interface GyroSample {
  /** The time since the sample before. */
  dtMs: number;
  /** Degrees a second. */
  gx: number;
  gy: number;
  gz: number;
  /** In g. A pad that lies flat reads (0, 1, 0), and one with no accelerometer all zeros. */
  ax: number;
  ay: number;
  az: number;
}

export class Vector {
  x = 0;
  y = 0;
  z = 0;

  set(x: number, y: number, z: number): void {
    this.x = x;
    this.y = y;
    this.z = z;
  }

  copy(other: Vector): void {
    this.x = other.x;
    this.y = other.y;
    this.z = other.z;
  }

  add(x: number, y: number, z: number, factor: number): void {
    this.x += x * factor;
    this.y += y * factor;
    this.z += z * factor;
  }

  dot(other: Vector): number {
    return this.x * other.x + this.y * other.y + this.z * other.z;
  }

  distanceTo(other: Vector): number {
    return lengthOf3(this.x - other.x, this.y - other.y, this.z - other.z);
  }
}

const lengthOf3 = (x: number, y: number, z: number): number => Math.sqrt(x * x + y * y + z * z);
const ZERO = new Vector();

// The constants were chosen by trial, on simulated hands and real sensors.
const WINDOW_MS = 1000; // long enough for a hand's sway to cancel, and short enough to fit into a pause
const MOVE_DEG_PER_S = 12; // a sample this far from the window's first is a move; tremor stays below it
const MOST_SPREAD_DEG_PER_S = 3; // a window that shakes more says too little
const LEAST_SPREAD_DEG_PER_S = 0.02; // below any real sensor's noise
const MOST_TILT_DEG_PER_S = 0.3; // up to this, plus the spread, a tilt may be the accelerometer's noise

/** Cuts the samples into windows in which the pad turned steadily, or not at all. */
export class QuietWindow {
  // The last window's reading: its mean rate, its standard deviation on one axis, and the accelerometer's mean.
  readonly rate = new Vector();
  spreadDegPerS = 0;
  readonly up = new Vector();

  private elapsedMs = 0;
  private readonly first = new Vector();
  /** Of each rate less the first one, times its duration. */
  private readonly sum = new Vector();
  private squares = 0;
  /** Gravity is summed over each half, to see a tilt. */
  private earlyMs = 0;
  private readonly early = new Vector();
  private readonly late = new Vector();

  /** `quiet` and `shaky` both end a window. */
  add({ dtMs, gx, gy, gz, ax, ay, az }: GyroSample): "filling" | "quiet" | "shaky" | "moved" {
    if (this.elapsedMs === 0) this.first.set(gx, gy, gz);
    const x = gx - this.first.x;
    const y = gy - this.first.y;
    const z = gz - this.first.z;
    const squared = x * x + y * y + z * z;
    if (squared > MOVE_DEG_PER_S ** 2) {
      this.clear();
      return "moved";
    }
    const isEarly = this.elapsedMs < WINDOW_MS / 2;
    if (isEarly) this.earlyMs += dtMs;
    (isEarly ? this.early : this.late).add(ax, ay, az, dtMs);
    this.sum.add(x, y, z, dtMs);
    this.squares += squared * dtMs;
    this.elapsedMs += dtMs;
    // Half a millisecond short, so that the rounding of a sum cannot decide where a window ends.
    if (this.elapsedMs < WINDOW_MS - 0.5) return "filling";
    const wasQuiet = this.read();
    this.clear();
    return wasQuiet ? "quiet" : "shaky";
  }

  clear(): void {
    this.elapsedMs = this.earlyMs = this.squares = 0;
    this.sum.copy(ZERO);
    this.early.copy(ZERO);
    this.late.copy(ZERO);
  }

  private read(): boolean {
    const { elapsedMs, first, sum, early, late } = this;
    const variance = (this.squares / elapsedMs - sum.dot(sum) / elapsedMs ** 2) / 3;
    const spread = Math.sqrt(Math.max(variance, LEAST_SPREAD_DEG_PER_S ** 2));
    this.rate.set(first.x + sum.x / elapsedMs, first.y + sum.y / elapsedMs, first.z + sum.z / elapsedMs);
    this.spreadDegPerS = spread;
    this.up.set((early.x + late.x) / elapsedMs, (early.y + late.y) / elapsedMs, (early.z + late.z) / elapsedMs);
    return spread <= MOST_SPREAD_DEG_PER_S && this.tiltDegPerS() <= MOST_TILT_DEG_PER_S + spread;
  }

  private tiltDegPerS(): number {
    const { elapsedMs, earlyMs, early, late } = this;
    const lateMs = elapsedMs - earlyMs;
    const x = late.x / lateMs - early.x / earlyMs;
    const y = late.y / lateMs - early.y / earlyMs;
    const z = late.z / lateMs - early.z / earlyMs;
    return (lengthOf3(x, y, z) * (180 / Math.PI)) / (elapsedMs / 2000);
  }
}

const CANDIDATES = 4;
const MOST_BIAS_DEG_PER_S = 8; // from where it is expected
const USUAL_BIAS_DEG_PER_S = 2;
const ERROR_PER_SPREAD = 0.22; // the error of a window's mean, as a share of its spread
const WARMING_VARIANCE_PER_S = 0.00009; // how fast warming makes a candidate uncertain
const AGREEMENT = 3; // a reading agrees with a candidate within this many standard errors, plus the slack
const AGREEMENT_SLACK_DEG_PER_S = 0.1;
const EVIDENCE_LIFE_S = 900; // evidence fades, so that a bias which has moved can be overtaken
const STILLNESS_WORTH = 3; // of having been seen with e times less shaking
const TAKEOVER_MARGIN = 2.2; // by which a rival must be more believable
const RUN_DISCOUNT = 4; // how much less each further second of one pause counts
const LEAST_SUPPORT = 0.08; // that a second adds, so a very long pause wins in the end
const RUN_KEPT = 0.95; // of a candidate's run, after a reading for another
const REFUTED_SUPPORT_KEPT = 0.65; // after a reading that shows a candidate wrong
// A stored bias counts like a pause in the hands that hold the pad now, but for less than a pad on a table.
const STORED_VARIANCE = 0.01;
const STORED_SUPPORT = 1.5;
const STEADIEST_HANDS_DEG_PER_S = 0.1;

/** One with no support is an empty place. */
class Candidate {
  readonly rate = new Vector();
  variance = 0;
  support = 0;
  /** The least shaking that it was seen with. */
  spread = 0;
  /** Its readings in the present pause. */
  run = 0;

  begin(rate: Vector, variance: number, support: number, spread: number): void {
    this.rate.copy(rate);
    this.variance = variance;
    this.support = support;
    this.spread = spread;
    this.run = 0;
  }

  /** A Kalman update: the reading and the candidate each count by how certain they are. */
  average(reading: QuietWindow, variance: number): void {
    const { rate } = this;
    const share = this.variance / (this.variance + variance);
    rate.add(reading.rate.x - rate.x, reading.rate.y - rate.y, reading.rate.z - rate.z, share);
    this.variance *= 1 - share;
    this.spread = Math.min(this.spread, reading.spreadDegPerS);
  }

  allowedGap(variance: number): number {
    return AGREEMENT * Math.sqrt(this.variance + variance) + AGREEMENT_SLACK_DEG_PER_S;
  }

  /** The pad did not tilt, so it can only have turned about gravity. Any other difference is the candidate's error. */
  isRefutedBy({ rate, up }: QuietWindow, variance: number): boolean {
    const x = rate.x - this.rate.x;
    const y = rate.y - this.rate.y;
    const z = rate.z - this.rate.z;
    return lengthOf3(y * up.z - z * up.y, z * up.x - x * up.z, x * up.y - y * up.x) > this.allowedGap(variance);
  }
}

export class BiasEstimate {
  /** The first is in force. */
  private readonly candidates = Array.from({ length: CANDIDATES }, () => new Candidate());
  private readonly window = new QuietWindow();
  private readonly stored = new Vector();
  private hasStored = false;
  private sinceReadingMs = 0;

  /** False until there has been a quiet window. */
  get isKnown(): boolean {
    return at(this.candidates, 0).support > 0;
  }

  get bias(): Vector {
    return this.isKnown ? at(this.candidates, 0).rate : this.stored;
  }

  startFrom(x: number, y: number, z: number): void {
    this.stored.set(x, y, z);
    this.hasStored = true;
    this.sinceReadingMs = 0;
    this.window.clear();
    for (const candidate of this.candidates) candidate.begin(ZERO, 0, 0, 0);
  }

  add(sample: GyroSample): void {
    this.sinceReadingMs += sample.dtMs;
    const outcome = this.window.add(sample);
    if (outcome === "quiet") this.addReading(this.window);
    else if (outcome === "moved") for (const candidate of this.candidates) candidate.run = 0;
  }

  private addReading(reading: QuietWindow): void {
    const { candidates, stored } = this;
    if (reading.rate.distanceTo(stored) > MOST_BIAS_DEG_PER_S) return;
    const inForce = at(candidates, 0);
    if (this.hasStored && !this.isKnown) {
      inForce.begin(
        stored,
        STORED_VARIANCE,
        STORED_SUPPORT,
        Math.max(reading.spreadDegPerS, STEADIEST_HANDS_DEG_PER_S),
      );
    }
    this.age();

    const variance = (ERROR_PER_SPREAD * reading.spreadDegPerS) ** 2;
    let winner = this.nearestAgreeing(reading.rate, variance);
    if (winner) {
      winner.average(reading, variance);
    } else {
      winner = this.isKnown ? this.weakestRival() : inForce;
      winner.begin(reading.rate, variance, 0, reading.spreadDegPerS);
    }
    for (const other of candidates) {
      if (other === winner) continue;
      other.run *= RUN_KEPT;
      if (other.isRefutedBy(reading, variance)) other.support *= REFUTED_SUPPORT_KEPT;
    }
    // Each further second of one pause counts for less, since a long tracking is no more the bias than a short one.
    winner.support += Math.max(1 / (1 + RUN_DISCOUNT * winner.run), LEAST_SUPPORT);
    winner.run++;
    if (this.belief(winner) > this.belief(inForce) + TAKEOVER_MARGIN) {
      candidates[candidates.indexOf(winner)] = inForce;
      candidates[0] = winner;
    }
  }

  private age(): void {
    const elapsedS = this.sinceReadingMs / 1000;
    const fading = 1 + elapsedS / EVIDENCE_LIFE_S;
    this.sinceReadingMs = 0;
    for (const candidate of this.candidates) {
      candidate.variance += WARMING_VARIANCE_PER_S * elapsedS;
      candidate.support /= fading;
      candidate.spread *= fading;
    }
  }

  private nearestAgreeing(rate: Vector, variance: number): Candidate | undefined {
    let nearest: Candidate | undefined;
    for (const candidate of this.candidates) {
      const apart = rate.distanceTo(candidate.rate);
      if (candidate.support === 0 || apart > candidate.allowedGap(variance)) continue;
      if (!nearest || apart < rate.distanceTo(nearest.rate)) nearest = candidate;
    }
    return nearest;
  }

  private belief({ rate, support, spread }: Candidate): number {
    if (support === 0) return -Infinity;
    const unusualness = Math.min(rate.distanceTo(this.stored), rate.distanceTo(ZERO)) / USUAL_BIAS_DEG_PER_S;
    return support - STILLNESS_WORTH * Math.log(spread) - unusualness ** 2 / 2;
  }

  private weakestRival(): Candidate {
    let weakest = at(this.candidates, 1);
    for (let i = 2; i < CANDIDATES; i++) {
      if (this.belief(at(this.candidates, i)) < this.belief(weakest)) weakest = at(this.candidates, i);
    }
    return weakest;
  }
}
