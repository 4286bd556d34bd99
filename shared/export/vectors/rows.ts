// A test vector is one row of numbers: a call of the exported code, its arguments, and the results that it must give.
import { type Point, round } from "../../math/numbers";

/** The first column of a row. Every self-test has the same list. After each is what the other columns hold. */
export const CALL = {
  // One control at a time: profile, context, side, x, y, dtMs, and the expected x, y, yawDeg and pitchDeg.
  reset: 0,
  stick: 1,
  calibratedStick: 2,
  trigger: 3,
  mouse: 4,
  ids: 5,
  family: 6,

  newPlayer: 7, // profile, context
  setPad: 8, // vendor, product, family, the expected profile
  setContext: 9, // context
  setOption: 10, // its place in the table, value
  setCalibration: 11, // side, inner, outer
  gyroSamples: 12, // how many, dtMs, gx, gy, gz, ax, ay, az
  frame: 13, // dtMs, both sticks' x and y, both triggers, the mouse's x and y, whether the gyro is paused
  expectStick: 14, // side, x, y, yawDeg, pitchDeg, flickDeg, stepX, stepY, trigger
  expectTurn: 15, // the mouse's x and y, the gyro's yawDeg and pitchDeg, the whole yawDeg and pitchDeg

  newCalibrator: 16,
  calibratorFrames: 17, // how many, x, y, dtMs, the expected phase
  expectCalibration: 18, // centerX, centerY, inner, outer, the mean radius
  calibrateGyro: 19, // the expected phase, after the samples that wait for a frame
} as const;

const COLUMNS = 11;

/** The pad of the `calibratedStick` and `setCalibration` rows. Six radii divide the 48 that a calibration has. */
export const SAMPLE_UNIT = { center: [0.05, -0.08] as Point, radii: [0.96, 1.08, 1.01, 1.12, 0.93, 1.05] };

export type Row = number[];

export function rowOf(call: number, ...numbers: number[]): Row {
  const row = [call, ...numbers];
  while (row.length < COLUMNS) row.push(0);
  return row;
}

/** Far finer than the tolerances, and coarse enough that the last bit of a sine does not change the file. */
export const rounded = (...values: number[]): number[] => values.map((value) => round(value, 8));
