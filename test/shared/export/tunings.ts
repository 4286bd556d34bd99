// Tunings that the export tests and the benchmark share.
import { tuningSchema } from "../../../shared/tuning/tuning";

export const tuningOf = (parts) => tuningSchema.parse({ feelbench: 1, ...parts });

/** A curve from its inputs and outputs in turn. */
export const points = (...numbers) => numbers.flatMap((input, i) => (i % 2 ? [] : [[input, numbers[i + 1]]]));

export const PAD_STICK = {
  shape: { kind: "square" },
  snapback: { windowMs: 25, maxBounce: 0.65 },
  radialDeadZone: { inner: 0.12, outer: 0.06 },
  magnitudeCurve: points(0, 0, 0.45, 0.52, 1, 1),
};

export const GAME_STICK = {
  angularDeadZones: { directionsDeg: [0, 90, 180, 270], halfWidthDeg: 9, widthCurve: points(0, 2, 1, 1) },
  sensitivityCurve: points(0, 0, 0.5, 0.22, 0.8, 0.58, 1, 1),
  look: {
    yawDegPerS: 210,
    pitchDegPerS: 130,
    invertY: true,
    boost: { yawDegPerS: 170, pitchDegPerS: 40, delayMs: 110, rampMs: 290 },
  },
};

export const GYRO_AIM = {
  space: "world",
  sensitivity: 1.5,
  speedCurve: points(0, 1, 40, 1.4, 75, 2),
  tightenDegPerS: 2.5,
  smoothDegPerS: 4.5,
};

const SMOOTHINGS = [
  { kind: "fixed-lag", lagMs: 9 },
  { kind: "weighted-history", size: 7, weight: 0.6 },
  { kind: "half-life", halfLifeMs: 14 },
  { kind: "one-euro", minCutoffHz: 3, beta: 0.004, derivativeCutoffHz: 1.5 },
];

/** Every stage that ships, and every mouse filter. A test fails when the studio has one that is not here. */
export const EVERY_STAGE = tuningOf({
  controllers: [
    {
      model: "Series",
      ids: ["045e:0b12"],
      left: { ...PAD_STICK, axialDeadZone: { inner: 0.03, outer: 0.02 } },
      leftTrigger: { deadZone: { inner: 0.1, outer: 0.05 } },
    },
  ],
  otherPads: { right: { radialDeadZone: { inner: 0.24 } } },
  contexts: SMOOTHINGS.map((smoothing, i) => ({
    name: smoothing.kind,
    transitionMs: 150,
    left: GAME_STICK,
    right: { flick: {}, steps: {} },
    gyro: GYRO_AIM,
    leftTrigger: { sensitivityCurve: points(0, 0.1, 0.5, 0.35, 1, 1) },
    mouse: {
      smoothing,
      sensitivity: { gain: 1.5 + i, speedCurve: points(0, 1, 4, 1.3, 12, 2), degreesPerCount: 0.03 },
    },
  })),
});
