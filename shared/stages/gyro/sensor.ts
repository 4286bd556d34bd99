// The controller's part of the gyro: takes away the bias, the rate that a still pad reports, and tracks gravity.
import * as z from "zod";
import { usable, usableStep } from "../signals";
import type { Field, StageDescription } from "../stage";
import { trackGravity } from "./gravity";
import { LONGEST_SAMPLE_MS, type Motion, type MotionSample, type Vector } from "./sample";

const MOST_BIAS_DEG_PER_S = 100;

const biasAxis = z.number().min(-MOST_BIAS_DEG_PER_S).max(MOST_BIAS_DEG_PER_S);
const schema = z.strictObject({
  /** Degrees a second. It belongs to one physical unit, like a stick's centre. */
  bias: z.tuple([biasAxis, biasAxis, biasAxis], { error: "must be three numbers, [x, y, z]" }).optional(),
  autoCalibrate: z.boolean().default(true),
});
export type GyroSensor = z.infer<typeof schema>;

const [UP_X, UP_Y, UP_Z] = [0, 1, 2];

export class Sensor {
  /** Everything that it remembers. */
  readonly state = new Float64Array(3);
  /** The last sample, made safe, and what it says. */
  readonly sample: MotionSample = { dtMs: 0, gx: 0, gy: 0, gz: 0, ax: 0, ay: 0, az: 0 };
  readonly motion: Motion = { rate: { x: 0, y: 0, z: 0 }, up: { x: 0, y: 1, z: 0 } };
  /** In force now, in degrees a second. */
  readonly bias: Vector;

  constructor({ bias: [x, y, z] = [0, 0, 0] }: GyroSensor) {
    this.bias = { x, y, z };
  }

  /** Goes on with what another has learnt about the same pad. */
  continueFrom(other: Sensor): void {
    this.state.set(other.state);
  }

  step(given: MotionSample): Motion {
    const { sample, motion, bias, state } = this;
    sample.dtMs = Math.min(usableStep(given.dtMs), LONGEST_SAMPLE_MS);
    sample.gx = usable(given.gx);
    sample.gy = usable(given.gy);
    sample.gz = usable(given.gz);
    sample.ax = usable(given.ax);
    sample.ay = usable(given.ay);
    sample.az = usable(given.az);

    const { rate, up } = motion;
    rate.x = sample.gx - bias.x;
    rate.y = sample.gy - bias.y;
    rate.z = sample.gz - bias.z;
    up.x = state[UP_X];
    up.y = state[UP_Y];
    up.z = state[UP_Z];
    trackGravity(motion, sample);
    state[UP_X] = up.x;
    state[UP_Y] = up.y;
    state[UP_Z] = up.z;
    // With no accelerometer, the pad is taken to lie flat.
    if (up.x === 0 && up.y === 0 && up.z === 0) up.y = 1;
    return motion;
  }
}

const BIAS_FIELDS = ["X", "Y", "Z"].map((axis, i): Field => ({
  kind: "number",
  path: ["bias", i],
  label: `Bias ${axis}`,
  unit: "°/s",
  min: -5,
  max: 5,
  step: 0.01,
}));

export const gyroSensor: StageDescription<GyroSensor, "gyro", "controller"> = {
  key: "gyro",
  layer: "controller",
  title: "Calibration",
  purpose: "Takes away the rate that this pad reports while it is still, which would turn the camera by itself.",
  schema,
  initial: schema.parse({}),
  initialIsNeutral: true,
  fields: ({ bias }) => [
    { kind: "toggle", path: ["autoCalibrate"], label: "Keep calibrating during play" },
    { kind: "optional", path: ["bias"], label: "Start from a known bias", initial: [0, 0, 0] },
    ...(bias ? BIAS_FIELDS : []),
  ],
};
