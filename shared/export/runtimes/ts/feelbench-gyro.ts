// Gyro aim: from a pad's sensors to the camera's turn. A Player runs it; a game needs only the GyroCalibrator here.
// Player space, tightening and tiered smoothing are Julian "Jibb" Smart's, as he describes them on GyroWiki.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
import { BiasEstimate, type GyroSample, QuietWindow, Vector } from "./feelbench-gyro-bias.js";
import * as feel from "./feelbench.js";

export type { GyroSample };

const LONGEST_SAMPLE_MS = 100; // a longer silence is a dropped link, in which nobody knows how the pad turned
const MOST_STORED_BIAS_DEG_PER_S = 100;
const SETTLING_MS = 1000; // in which the accelerometer corrects most of an error in "up"
const MOST_SQUARED_ERROR = 0.5; // a reading whose square is this far from 1 g is mostly the hand

const newSample = (): GyroSample => ({ dtMs: 0, gx: 0, gy: 0, gz: 0, ax: 0, ay: 0, az: 0 });

function copyUsable(from: GyroSample, to: GyroSample): void {
  to.dtMs = Math.min(feel.duration(from.dtMs), LONGEST_SAMPLE_MS);
  to.gx = feel.finite(from.gx);
  to.gy = feel.finite(from.gy);
  to.gz = feel.finite(from.gz);
  to.ax = feel.finite(from.ax);
  to.ay = feel.finite(from.ay);
  to.az = feel.finite(from.az);
}

/** One physical pad's sensors. Its vectors are in the pad's axes, as of the last sample. */
export class Sensor {
  /** Degrees a second. A game may save it with the pad's serial number, and give it to `setBias` next time. */
  readonly bias = new Vector();
  /** Degrees a second, without the bias. */
  readonly rate = new Vector();
  /** The unit vector that points away from the ground. With no accelerometer, the pad is taken to lie flat. */
  readonly up = new Vector();
  readonly _sample = newSample();
  private readonly estimate = new BiasEstimate();
  private knowsUp = false;

  /** Starts again from a known bias. False, and nothing changes, for one that no pad has, as from a damaged save. */
  setBias({ x, y, z }: { x: number; y: number; z: number }): boolean {
    if (![x, y, z].every((rate) => Number.isFinite(rate) && Math.abs(rate) <= MOST_STORED_BIAS_DEG_PER_S)) return false;
    this.estimate.startFrom(x, y, z);
    this.bias.set(x, y, z);
    return true;
  }

  _step(given: GyroSample, autoCalibrate: boolean): void {
    const { _sample: sample, bias } = this;
    copyUsable(given, sample);
    if (autoCalibrate) this.estimate.add(sample);
    bias.copy(this.estimate.bias);
    this.rate.set(sample.gx - bias.x, sample.gy - bias.y, sample.gz - bias.z);
    this.trackGravity(sample);
  }

  /** The gyro follows quick turns, and the accelerometer, which also feels the hand, slowly pulls back to true. */
  private trackGravity({ dtMs, ax, ay, az }: GyroSample): void {
    const { up, rate } = this;
    const trust = Math.max(1 - Math.abs(ax * ax + ay * ay + az * az - 1) / MOST_SQUARED_ERROR, 0);
    if (!this.knowsUp && trust === 0) return up.set(0, 1, 0);
    const pull = this.knowsUp ? (trust * dtMs) / (SETTLING_MS + dtMs) : 1;
    this.knowsUp = true;
    // Seen from the pad, the world turns the other way.
    const radians = (Math.PI / 180) * (dtMs / 1000);
    let x = up.x + (up.y * rate.z - up.z * rate.y) * radians;
    let y = up.y + (up.z * rate.x - up.x * rate.z) * radians;
    let z = up.z + (up.x * rate.y - up.y * rate.x) * radians;
    x += (ax - x) * pull;
    y += (ay - y) * pull;
    z += (az - z) * pull;
    const scale = 1 / Math.sqrt(x * x + y * y + z * z);
    up.x = x * scale;
    up.y = y * scale;
    up.z = z * scale;
  }
}

const PLAYER_LEEWAY = 1.41; // the pad may lean 45 degrees from a turn about gravity, and still turn the camera in full
// In world space, pitch fades out between these: how much of "up" is left in the pad's Y or Z.
const ON_SIDE = 0.125;
const CLEAR_OF_SIDE = 0.25;
const SMOOTHING_LAG_MS = 60;

/** How fast one sample turns the camera. It is kept in fields, since a number that is returned may go on the heap. */
class TurnRate {
  yawDegPerS = 0;
  pitchDegPerS = 0;
  degPerS = 0;

  read({ rate, up }: Sensor, space: feel.Space): void {
    let yaw = -rate.y;
    let pitch = rate.x;
    if (space === "player") {
      const aboutUp = rate.y * up.y + rate.z * up.z;
      yaw = -Math.sign(aboutUp) * Math.min(PLAYER_LEEWAY * Math.abs(aboutUp), Math.sqrt(rate.y ** 2 + rate.z ** 2));
    } else if (space === "world") {
      const fade = feel.clamp((Math.max(Math.abs(up.y), Math.abs(up.z)) - ON_SIDE) / (CLEAR_OF_SIDE - ON_SIDE), 0, 1);
      yaw = -rate.dot(up);
      // About the pad's X axis, made level.
      pitch = fade > 0 ? (fade * (rate.x + up.x * yaw)) / Math.sqrt(up.y ** 2 + up.z ** 2) : 0;
    }
    this.yawDegPerS = yaw;
    this.pitchDegPerS = pitch;
    this.degPerS = Math.sqrt(yaw ** 2 + pitch ** 2);
  }
}

/** One axis of the aim. Its slow part is smoothed, and what that holds back is paid later, so no angle is lost. */
class AimAxis {
  private directDeg = 0;
  private slowDeg = 0;
  private owedDeg = 0;

  add(deg: number, smoothedShare: number): void {
    this.slowDeg += deg * smoothedShare;
    this.directDeg += deg * (1 - smoothedShare);
  }

  finish(dtMs: number): number {
    const paidDeg = feel.fixedLag(SMOOTHING_LAG_MS, this.owedDeg, this.slowDeg, dtMs);
    const deg = this.directDeg + paidDeg;
    this.owedDeg += this.slowDeg - paidDeg;
    this.directDeg = this.slowDeg = 0;
    return deg;
  }
}

/** A frame is `add` for each sample and each context that counts, and then `finish`. */
export class Aim {
  yawDeg = 0;
  pitchDeg = 0;
  private readonly rate = new TurnRate();
  private readonly yaw = new AimAxis();
  private readonly pitch = new AimAxis();

  add(sensor: Sensor, params: feel.ContextGyroParams, space: feel.Space, weight: number): void {
    const { tightenDegPerS, smoothDegPerS } = params;
    this.rate.read(sensor, space);
    const { yawDegPerS, pitchDegPerS, degPerS } = this.rate;
    const tightening = degPerS < tightenDegPerS ? degPerS / tightenDegPerS : 1;
    const gain = params.sensitivity * feel.factorAt(params.speedCurve, degPerS);
    // All of it is smoothed up to half the threshold, and none from the threshold on.
    const smoothedShare = degPerS < smoothDegPerS ? Math.min(2 - (2 * degPerS) / smoothDegPerS, 1) : 0;
    const scale = (weight * tightening * gain * sensor._sample.dtMs) / 1000;
    this.yaw.add(yawDegPerS * scale, smoothedShare);
    this.pitch.add(pitchDegPerS * scale, smoothedShare);
  }

  finish(dtMs: number): void {
    this.yawDeg = this.yaw.finish(dtMs);
    this.pitchDeg = this.pitch.finish(dtMs);
  }
}

export const GyroPhase = { Measuring: 0, Done: 1, Refused: 2 } as const;
export type GyroPhase = (typeof GyroPhase)[keyof typeof GyroPhase];

const PUT_DOWN_MS = 500; // for the hand to leave the pad
const MOST_TABLE_SPREAD_DEG_PER_S = 0.5; // sensors are quieter than this, and hands are not
const MOST_TABLE_RATE_DEG_PER_S = 10;
const SAME_BIAS_DEG_PER_S = 0.2;

/** Manual calibration, behind "put the pad down". It takes 2.5 s, and refuses a pad that moves. */
export class GyroCalibrator {
  phase: GyroPhase = GyroPhase.Measuring;
  private readonly window = new QuietWindow();
  private readonly sample = newSample();
  private readonly bias = new Vector();
  private hasFirstReading = false;
  private waitedMs = 0;

  /** Call once a frame, with `player.input`. Once it is done, the player has the bias. */
  update(player: { sensor: Sensor }, input: { gyro: readonly GyroSample[]; gyroCount: number }): GyroPhase {
    for (let i = 0; i < input.gyroCount && this.phase === GyroPhase.Measuring; i++) {
      copyUsable(feel.at(input.gyro, i), this.sample);
      this.phase = this.phaseAfter(this.sample);
      if (this.phase === GyroPhase.Done) player.sensor.setBias(this.bias);
    }
    return this.phase;
  }

  /** It wants two quiet windows that agree. */
  private phaseAfter(sample: GyroSample): GyroPhase {
    const { window, bias } = this;
    if (this.waitedMs < PUT_DOWN_MS) {
      this.waitedMs += sample.dtMs;
      return GyroPhase.Measuring;
    }
    const outcome = window.add(sample);
    if (outcome === "filling") return GyroPhase.Measuring;
    const { rate, spreadDegPerS } = window;
    if (outcome !== "quiet" || spreadDegPerS > MOST_TABLE_SPREAD_DEG_PER_S) return GyroPhase.Refused;
    if (rate.dot(rate) > MOST_TABLE_RATE_DEG_PER_S ** 2) return GyroPhase.Refused;
    if (!this.hasFirstReading) {
      this.hasFirstReading = true;
      bias.copy(rate);
      return GyroPhase.Measuring;
    }
    if (rate.distanceTo(bias) > SAME_BIAS_DEG_PER_S) return GyroPhase.Refused;
    bias.add(rate.x - bias.x, rate.y - bias.y, rate.z - bias.z, 0.5);
    return GyroPhase.Done;
  }
}
