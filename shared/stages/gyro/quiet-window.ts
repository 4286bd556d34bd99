// Cuts a gyro's samples into windows in which the pad turned steadily, or not at all. Each such window is one
// reading of the bias, or else of a slow turn: `bias.ts` decides which.
import { RAD_PER_DEG } from "../../math/angles";
import type { MotionSample, Vector } from "./sample";

/** Long enough for a hand's sway to cancel, and short enough to fit into a pause in play. */
const WINDOW_MS = 1000;
/** A sample this far from the window's first is a move, and the window starts again. Tremor stays below it. */
const MOVE_DEG_PER_S = 12;
/** A window that shakes more than this says too little. */
const MOST_SPREAD_DEG_PER_S = 3;
/** Below any real sensor's noise. It keeps a made-up signal from being trusted without limit. */
const LEAST_SPREAD_DEG_PER_S = 0.02;
/** Gravity shows a tilt for what it is. Up to this rate, plus the spread, it may be the accelerometer's noise. */
const MOST_TILT_DEG_PER_S = 0.3;

/** The sums are of each rate less the first one, times its duration. Gravity is summed over each half. */
const [ELAPSED_MS, FIRST, SUM, SQUARES, EARLY_MS, EARLY, LATE] = [0, 1, 4, 7, 8, 9, 12];
export const WINDOW_STATE_SIZE = 15;

export interface Reading {
  /** The mean rate. */
  rate: Vector;
  /** How far the samples lay from it: the standard deviation on one axis. */
  spreadDegPerS: number;
  /** The accelerometer's mean, which points up. */
  up: Vector;
}

function tiltDegPerS(state: Float64Array): number {
  const earlyMs = state[EARLY_MS];
  const lateMs = state[ELAPSED_MS] - earlyMs;
  let squared = 0;
  for (let axis = 0; axis < 3; axis++) squared += (state[LATE + axis] / lateMs - state[EARLY + axis] / earlyMs) ** 2;
  const halfS = state[ELAPSED_MS] / 2000;
  return Math.sqrt(squared) / RAD_PER_DEG / halfS;
}

/** Whether the full window was quiet. If so, `reading` describes it. */
function read(state: Float64Array, reading: Reading): boolean {
  const elapsedMs = state[ELAPSED_MS];
  const x = state[SUM] / elapsedMs;
  const y = state[SUM + 1] / elapsedMs;
  const z = state[SUM + 2] / elapsedMs;
  const variance = (state[SQUARES] / elapsedMs - (x * x + y * y + z * z)) / 3;
  const spread = Math.sqrt(Math.max(variance, LEAST_SPREAD_DEG_PER_S ** 2));
  reading.rate.x = state[FIRST] + x;
  reading.rate.y = state[FIRST + 1] + y;
  reading.rate.z = state[FIRST + 2] + z;
  reading.spreadDegPerS = spread;
  reading.up.x = (state[EARLY] + state[LATE]) / elapsedMs;
  reading.up.y = (state[EARLY + 1] + state[LATE + 1]) / elapsedMs;
  reading.up.z = (state[EARLY + 2] + state[LATE + 2]) / elapsedMs;
  return spread <= MOST_SPREAD_DEG_PER_S && tiltDegPerS(state) <= MOST_TILT_DEG_PER_S + spread;
}

/** Adds a sample. `quiet` means that it ended a window, which `reading` then describes. */
export function addToWindow(state: Float64Array, sample: MotionSample, reading: Reading): "none" | "quiet" | "moved" {
  const { dtMs } = sample;
  if (state[ELAPSED_MS] === 0) {
    state[FIRST] = sample.gx;
    state[FIRST + 1] = sample.gy;
    state[FIRST + 2] = sample.gz;
  }
  const x = sample.gx - state[FIRST];
  const y = sample.gy - state[FIRST + 1];
  const z = sample.gz - state[FIRST + 2];
  const squared = x * x + y * y + z * z;
  if (squared > MOVE_DEG_PER_S ** 2) {
    state.fill(0);
    return "moved";
  }

  const isEarly = state[ELAPSED_MS] < WINDOW_MS / 2;
  const half = isEarly ? EARLY : LATE;
  if (isEarly) state[EARLY_MS] += dtMs;
  state[half] += sample.ax * dtMs;
  state[half + 1] += sample.ay * dtMs;
  state[half + 2] += sample.az * dtMs;
  state[SUM] += x * dtMs;
  state[SUM + 1] += y * dtMs;
  state[SUM + 2] += z * dtMs;
  state[SQUARES] += squared * dtMs;
  state[ELAPSED_MS] += dtMs;
  // Half a millisecond short, so that the rounding of a sum of steps cannot decide where a window ends.
  if (state[ELAPSED_MS] < WINDOW_MS - 0.5) return "none";

  const wasQuiet = read(state, reading);
  state.fill(0);
  return wasQuiet ? "quiet" : "none";
}
