// How finely a trace was sampled, in time and in value. Other measures scale their limits by this, so that they judge
// a noisy pad and a slow log as fairly as a clean 1 kHz one.
import { length, quantile } from "../../math/numbers";
import type { Trace } from "../trace";

/** This many samples, spread over the trace, give a steady figure and bound the work. */
const PROBES = 4000;
/** The median second difference of white noise on two axes, in standard deviations of one axis. */
const BEND_PER_NOISE = 2.9;
/** A trace that bends more than this at most samples is moving, not noisy. */
const MOST_NOISE = 0.015;

export interface Sampling {
  /** Between reports while the control moves. A pad may be silent at other times. */
  intervalMs: number;
  /** The standard deviation of one axis's sensor noise. */
  noise: number;
}

export function samplingOf({ timeMs, x, y }: Trace): Sampling {
  const intervalsMs: number[] = [];
  const bends: number[] = [];
  // An odd stride, so that reports which come in pairs are seen from both sides.
  const stride = Math.floor(timeMs.length / PROBES) | 1;
  for (let i = 1; i + 1 < timeMs.length; i += stride) {
    intervalsMs.push((timeMs[i + 1] - timeMs[i - 1]) / 2);
    // A second difference is blind to steady movement.
    bends.push(length(x[i + 1] - 2 * x[i] + x[i - 1], y[i + 1] - 2 * y[i] + y[i - 1]));
  }
  return {
    intervalMs: quantile(intervalsMs, 0.25) || 0,
    noise: Math.min(quantile(bends, 0.5) / BEND_PER_NOISE || 0, MOST_NOISE),
  };
}
