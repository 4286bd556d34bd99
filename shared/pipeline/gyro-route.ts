// The gyro. Every sample is calibrated, and then turned into aim by each context that counts. The slow part of the
// aim goes through one smoothing filter, once a step. That filter is the same for all contexts, so a switch or a
// pause loses no angle.
import { length } from "../math/numbers";
import { Aim } from "../stages/gyro/aim";
import { gyroSensor, Sensor } from "../stages/gyro/sensor";
import { shareOfMoved, shareOfOwed } from "../stages/mouse/fixed-lag";
import { usableStep } from "../stages/signals";
import { axisFactors } from "../tuning/player";
import type { Setup } from "../tuning/setup";
import type { Blend } from "./blend";
import type { Route } from "./route";
import type { StepInput } from "./step-input";

/** The mean lag of the smoothed part. It takes three quarters off a tremor of 10 Hz. */
export const GYRO_SMOOTHING_LAG_MS = 60;
/** Out of sight at 6 decimals. */
const SETTLED_DEG = 1e-7;

const [OWED_YAW, OWED_PITCH] = [0, 1];

/** Degrees turned right and up. */
export interface Turn {
  yawDeg: number;
  pitchDeg: number;
}

function aimOf({ gyro: { aim }, player }: Setup): Aim | undefined {
  if (!aim || player.gyro?.enabled === false) return undefined;
  return new Aim({ ...aim, space: player.gyro?.space ?? aim.space });
}

export class GyroRoute implements Route {
  /** The last step's result. */
  readonly output: Turn = { yawDeg: 0, pitchDeg: 0 };
  /** For a view: the last sample, raw and calibrated, with the bias in force. */
  readonly sensor: Sensor;
  /** For a view: what each context made of the last sample. Undefined where a context has no gyro aim. */
  readonly aims: (Aim | undefined)[];
  readonly states: Float64Array[];
  private readonly owed = new Float64Array(2);
  private readonly factors: { x: number; y: number };
  /** The part of this step's turn that is to be smoothed. */
  private readonly slow: Turn = { yawDeg: 0, pitchDeg: 0 };

  constructor(setups: readonly Setup[]) {
    this.sensor = new Sensor(setups[0].gyro.sensor ?? gyroSensor.initial);
    this.aims = setups.map(aimOf);
    this.factors = axisFactors(setups[0].player.gyro);
    this.states = [this.sensor.state, this.owed];
  }

  step(input: StepInput, { weights }: Blend): void {
    const { output, slow, aims, sensor } = this;
    output.yawDeg = output.pitchDeg = slow.yawDeg = slow.pitchDeg = 0;
    for (const sample of input.motion) {
      sensor.step(sample);
      if (input.isGyroPaused) continue;
      for (let i = 0; i < aims.length; i++) if (weights[i] > 0) this.mixIn(aims[i], weights[i]);
    }
    this.smooth(usableStep(input.dtMs));
    output.yawDeg *= this.factors.x;
    output.pitchDeg *= this.factors.y;
  }

  prepareSwitch(): void {
    // All that the gyro remembers is shared by the contexts.
  }

  isSettled(): boolean {
    return length(this.owed[OWED_YAW], this.owed[OWED_PITCH]) < SETTLED_DEG;
  }

  private mixIn(aim: Aim | undefined, weight: number): void {
    if (!aim) return;
    const { output, slow, sensor } = this;
    aim.step(sensor.motion);
    const scale = (weight * aim.tightening * aim.gain * sensor.sample.dtMs) / 1000;
    const yawDeg = aim.inSpace.yawDegPerS * scale;
    const pitchDeg = aim.inSpace.pitchDegPerS * scale;
    slow.yawDeg += yawDeg * aim.smoothedShare;
    slow.pitchDeg += pitchDeg * aim.smoothedShare;
    output.yawDeg += yawDeg * (1 - aim.smoothedShare);
    output.pitchDeg += pitchDeg * (1 - aim.smoothedShare);
  }

  private smooth(dtMs: number): void {
    const { output, slow, owed } = this;
    const owedShare = shareOfOwed(dtMs, GYRO_SMOOTHING_LAG_MS);
    const movedShare = shareOfMoved(dtMs, GYRO_SMOOTHING_LAG_MS, owedShare);
    const paidYawDeg = owed[OWED_YAW] * owedShare + slow.yawDeg * movedShare;
    const paidPitchDeg = owed[OWED_PITCH] * owedShare + slow.pitchDeg * movedShare;
    owed[OWED_YAW] += slow.yawDeg - paidYawDeg;
    owed[OWED_PITCH] += slow.pitchDeg - paidPitchDeg;
    output.yawDeg += paidYawDeg;
    output.pitchDeg += paidPitchDeg;
  }
}
