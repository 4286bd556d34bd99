// The controller's part of the gyro: takes away the bias, the rate that a still pad reports, and tracks gravity.
import * as z from "zod";
import { isSame } from "../../equal";
import { usable, usableStep } from "../signals";
import type { Field, StageDescription } from "../stage";
import { BIAS_STATE_SIZE, BiasEstimate } from "./bias";
import { trackGravity } from "./gravity";
import { addToWindow, type Reading, WINDOW_STATE_SIZE } from "./quiet-window";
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
const GRAVITY_STATE_SIZE = 3;

export class Sensor {
  /** Everything that it remembers: which way is up, the window that is filling, and the estimate of the bias. */
  readonly state = new Float64Array(GRAVITY_STATE_SIZE + WINDOW_STATE_SIZE + BIAS_STATE_SIZE);
  /** The last sample, made safe, and what it says. */
  readonly sample: MotionSample = { dtMs: 0, gx: 0, gy: 0, gz: 0, ax: 0, ay: 0, az: 0 };
  readonly motion: Motion = { rate: { x: 0, y: 0, z: 0 }, up: { x: 0, y: 1, z: 0 } };
  /** In force for the last sample, in degrees a second. */
  readonly bias: Vector = { x: 0, y: 0, z: 0 };
  private readonly window = this.state.subarray(GRAVITY_STATE_SIZE, GRAVITY_STATE_SIZE + WINDOW_STATE_SIZE);
  private readonly reading: Reading = { rate: { x: 0, y: 0, z: 0 }, spreadDegPerS: 0, up: { x: 0, y: 0, z: 0 } };
  private readonly estimate: BiasEstimate;

  constructor(private readonly params: GyroSensor) {
    const stored = params.bias && { x: params.bias[0], y: params.bias[1], z: params.bias[2] };
    this.estimate = new BiasEstimate(this.state.subarray(-BIAS_STATE_SIZE), stored);
    this.estimate.copyInto(this.bias);
  }

  /** Whether automatic calibration has found a bias yet. */
  get isCalibrated(): boolean {
    return this.estimate.isKnown;
  }

  /** Goes on with what another has learnt about the same pad, unless its calibration was set otherwise. */
  continueFrom(other: Sensor): void {
    if (isSame(this.params, other.params)) this.state.set(other.state);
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

    if (this.params.autoCalibrate) this.calibrate();
    this.estimate.copyInto(bias);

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

  private calibrate(): void {
    const { estimate, sample, reading } = this;
    estimate.pass(sample.dtMs);
    const outcome = addToWindow(this.window, sample, reading);
    if (outcome === "quiet") estimate.add(reading);
    else if (outcome === "moved") estimate.interrupt();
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
