// Gyro aim: from how the pad turns to how the camera turns. Player space, tightening and tiered smoothing are
// Julian "Jibb" Smart's, as he describes them on GyroWiki.
import * as z from "zod";
import { Curve } from "../../math/curve";
import { clamp, length } from "../../math/numbers";
import { curveSchema } from "../curve-points";
import type { Field, StageDescription } from "../stage";
import { type Motion, rateAboutUp } from "./sample";

export const GYRO_SPACES = ["local", "world", "player"] as const;
export type GyroSpace = (typeof GYRO_SPACES)[number];

/** In player space, the pad may lean 45° away from a turn about gravity and still turn the camera in full. */
const PLAYER_LEEWAY = 1.41;
/** In world space, pitch fades out between these two: how much of "up" is left in the pad's Y or Z. */
const [ON_SIDE, CLEAR_OF_SIDE] = [0.125, 0.25];

const speed = z.number().min(0).max(1000);
const schema = z.strictObject({
  space: z.enum(GYRO_SPACES).default("player"),
  sensitivity: z.number().min(0).max(100).default(1),
  /** Degrees a second to a factor of the sensitivity. */
  speedCurve: curveSchema({ maxInput: 10_000, maxOutput: 100 }).optional(),
  tightenDegPerS: speed.default(0),
  smoothDegPerS: speed.default(0),
});
export type GyroAim = z.infer<typeof schema>;

/** Right and up. */
export interface TurnRate {
  yawDegPerS: number;
  pitchDegPerS: number;
}

function worldPitch(motion: Motion): number {
  const { rate, up } = motion;
  const fade = clamp((Math.max(Math.abs(up.y), Math.abs(up.z)) - ON_SIDE) / (CLEAR_OF_SIDE - ON_SIDE), 0, 1);
  if (fade === 0) return 0;
  // The pad's X axis less its upward part is level, and this long.
  const levelLength = length(up.y, up.z);
  return (fade * (rate.x - up.x * rateAboutUp(motion))) / levelLength;
}

function playerYaw({ rate, up }: Motion): number {
  const aboutUp = rate.y * up.y + rate.z * up.z;
  return -Math.sign(aboutUp) * Math.min(PLAYER_LEEWAY * Math.abs(aboutUp), length(rate.y, rate.z));
}

function turnIn(space: GyroSpace, motion: Motion, turn: TurnRate): void {
  const { rate } = motion;
  if (space === "world") {
    turn.yawDegPerS = -rateAboutUp(motion);
    turn.pitchDegPerS = worldPitch(motion);
  } else {
    turn.yawDegPerS = space === "player" ? playerYaw(motion) : -rate.y;
    turn.pitchDegPerS = rate.x;
  }
}

/** One context's aim. It remembers nothing: its fields describe the last sample. */
export class Aim {
  /** The pad's turn in the chosen space. */
  readonly inSpace: TurnRate = { yawDegPerS: 0, pitchDegPerS: 0 };
  /** The factor from tightening, 0 to 1. */
  tightening = 1;
  /** The factor from the sensitivity and its curve. */
  gain = 1;
  /** How much of this sample goes through the smoothing: all up to half the threshold, and none from it on. */
  smoothedShare = 0;
  private readonly curve?: Curve;

  constructor(private readonly params: GyroAim) {
    this.curve = params.speedCurve && new Curve(params.speedCurve);
  }

  step(motion: Motion): void {
    const { space, sensitivity, tightenDegPerS, smoothDegPerS } = this.params;
    turnIn(space, motion, this.inSpace);
    const degPerS = length(this.inSpace.yawDegPerS, this.inSpace.pitchDegPerS);
    this.tightening = degPerS < tightenDegPerS ? degPerS / tightenDegPerS : 1;
    this.gain = sensitivity * (this.curve?.at(degPerS) ?? 1);
    this.smoothedShare = degPerS < smoothDegPerS ? Math.min(2 - (2 * degPerS) / smoothDegPerS, 1) : 0;
  }
}

const CURVE_FIELD: Field = {
  kind: "curve",
  path: ["speedCurve"],
  label: "Sensitivity over speed",
  inputLabel: "°/s",
  outputLabel: "× sensitivity",
  maxInput: 300,
  maxOutput: 4,
};
const FASTER_WHEN_FAST = [
  [0, 1],
  [75, 2],
];

export const gyroAim: StageDescription<GyroAim, "gyro", "context"> = {
  key: "gyro",
  layer: "context",
  title: "Gyro aim",
  purpose: "Turns the camera as the pad turns. At a sensitivity of 1, both turn equally far.",
  schema,
  initial: schema.parse({}),
  initialIsNeutral: false,
  fields: ({ speedCurve }) => [
    { kind: "select", path: ["space"], label: "Space", options: GYRO_SPACES },
    { kind: "number", path: ["sensitivity"], label: "Sensitivity", unit: "×", min: 0, max: 8, step: 0.05 },
    { kind: "number", path: ["tightenDegPerS"], label: "Tighten below", unit: "°/s", min: 0, max: 20, step: 0.1 },
    { kind: "number", path: ["smoothDegPerS"], label: "Smooth below", unit: "°/s", min: 0, max: 30, step: 0.1 },
    { kind: "optional", path: ["speedCurve"], label: "Vary the sensitivity with speed", initial: FASTER_WHEN_FAST },
    ...(speedCurve ? [CURVE_FIELD] : []),
  ],
};
