// A gyro's recommendations: the bias of this unit, and thresholds that take this player's tremor out of their aim.
import { round } from "../math/numbers";
import type { GyroCheckup, Tremor, Triple } from "../measure/gyro";
import { fixed, triple } from "../measure/wording";
import { gyroAim } from "../stages/gyro/aim";
import { gyroSensor } from "../stages/gyro/sensor";
import type { Context, Controller } from "../tuning/tuning";
import type { Advice } from "./recommendation";

/** Smoothing fades out towards its threshold, so that must lie well above the tremor. Chosen on simulated hands. */
const SMOOTH_OVER_TREMOR = 2;

export interface BiasAdvice extends Advice {
  bias: Triple;
}

export interface SteadyingAdvice extends Advice {
  tightenDegPerS: number;
  smoothDegPerS: number;
}

export function recommendBias({ biasDegPerS, driftDegPerMin, stillMs }: GyroCheckup): BiasAdvice {
  const bias = biasDegPerS.map((rate) => round(rate, 3)) as Triple;
  return {
    bias,
    title: "Gyro bias",
    value: `${triple(bias)} °/s`,
    reason: `What it read over ${fixed(stillMs / 1000, 1)} s of lying still. Left in, it turns ${fixed(driftDegPerMin, 0)}° a minute.`,
    margin: "none; automatic calibration follows it as the pad warms",
    effect: null,
  };
}

export function recommendSteadying({ speedDegPerS, heldMs }: Tremor): SteadyingAdvice {
  const tightenDegPerS = round(speedDegPerS, 1);
  const smoothDegPerS = round(SMOOTH_OVER_TREMOR * speedDegPerS, 1);
  return {
    tightenDegPerS,
    smoothDegPerS,
    title: "Steady aim",
    value: `tighten below ${fixed(tightenDegPerS, 1)} °/s, smooth below ${fixed(smoothDegPerS, 1)} °/s`,
    reason:
      `Held still for ${fixed(heldMs / 1000, 0)} s, your hands shook at up to ${fixed(speedDegPerS, 1)} °/s. ` +
      "Slower turns are scaled down and smoothed, and faster ones pass unchanged.",
    margin: "none",
    effect: null,
  };
}

/** The profile with this bias. Undefined takes a bias out. */
export function withBias(profile: Controller, bias: Triple | undefined): Controller {
  if (!bias && !profile.gyro) return profile;
  const { autoCalibrate } = profile.gyro ?? gyroSensor.initial;
  return { ...profile, gyro: { ...(bias && { bias }), autoCalibrate } };
}

/** The context with these thresholds. One that has no gyro aim gets it. */
export function withSteadying(context: Context, { tightenDegPerS, smoothDegPerS }: SteadyingAdvice): Context {
  return { ...context, gyro: { ...(context.gyro ?? gyroAim.initial), tightenDegPerS, smoothDegPerS } };
}
