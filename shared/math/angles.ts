// Degrees, counter-clockwise from +X.
import type { Point } from "./numbers";

export const RAD_PER_DEG = Math.PI / 180;
const DEG_PER_RAD = 180 / Math.PI;

/** Into [0, 360). */
export function wrapDeg(deg: number): number {
  return deg >= 0 && deg < 360 ? deg : ((deg % 360) + 360) % 360;
}

// A stick sample needs up to two arctangents, a sine and a cosine, and V8 calls out to C for `Math`'s. A table and a
// short series are as exact, compile in line, and measured 7% off the time of the whole chain.
const TANGENT_STEPS = 64;
const ARCTANGENTS_DEG = Float64Array.from(
  { length: TANGENT_STEPS + 1 },
  (_, i) => Math.atan(i / TANGENT_STEPS) * DEG_PER_RAD,
);
const SINES = Float64Array.from({ length: 360 }, (_, deg) => (deg % 180 === 0 ? 0 : Math.sin(deg * RAD_PER_DEG)));

/** In [0, 360). */
export function angleDeg(x: number, y: number): number {
  const width = Math.abs(x);
  const height = Math.abs(y);
  const tangent = height > width ? width / height : height / width;
  if (!(tangent <= 1)) return 0;
  const step = (tangent * TANGENT_STEPS + 0.5) | 0;
  const rest = (tangent * TANGENT_STEPS - step) / (TANGENT_STEPS + tangent * step);
  const square = rest * rest;
  const inOctant =
    ARCTANGENTS_DEG[step] + DEG_PER_RAD * rest * (1 - square * (1 / 3 - square * (1 / 5 - square * (1 / 7))));
  const inQuadrant = height > width ? 90 - inOctant : inOctant;
  const inHalf = x < 0 ? 180 - inQuadrant : inQuadrant;
  return y < 0 ? (360 - inHalf < 360 ? 360 - inHalf : 0) : inHalf;
}

/** Exactly 0 or ±1 on the axes. For angles of at most a few turns, of either sign. */
export function sineOfDeg(deg: number): number {
  const whole = Math.floor(deg + 0.5) | 0;
  const rest = (deg - whole) * RAD_PER_DEG;
  const square = rest * rest;
  const sine = rest * (1 - square * (1 / 6 - square * (1 / 120)));
  const cosine = 1 - square * (1 / 2 - square * (1 / 24 - square * (1 / 720)));
  return SINES[(whole + 3600) % 360] * cosine + SINES[(whole + 3690) % 360] * sine;
}

/** The shortest turn from one angle to another, in [-180, 180). */
export function turnDeg(fromDeg: number, toDeg: number): number {
  return wrapDeg(toDeg - fromDeg + 180) - 180;
}

export function polar(radius: number, deg: number): Point {
  return [radius * sineOfDeg((deg % 360) + 90), radius * sineOfDeg(deg % 360)];
}
