// How the check-up, the fit and the audit write their numbers.
import { type Point, round } from "../math/numbers";

export function fixed(value: number, decimals = 3): string {
  return round(value, decimals).toFixed(decimals);
}

export function pair([x, y]: Point): string {
  return `(${fixed(x)}, ${fixed(y)})`;
}

/** A share as a percentage. Only none reads as 0% and only all as 100%. */
export function percent(share: number): string {
  if (share === 0 || share === 1) return `${100 * share}%`;
  return `${fixed(Math.min(Math.max(100 * share, 0.1), 99.9), 1)}%`;
}

const DIRECTIONS = [
  "to the right",
  "up and to the right",
  "upwards",
  "up and to the left",
  "to the left",
  "down and to the left",
  "downwards",
  "down and to the right",
];

/** The nearest of eight directions, for an angle from 0 to 360. */
export function directionOf(deg: number): string {
  return DIRECTIONS[Math.round(deg / 45) % DIRECTIONS.length];
}

export function triple(values: readonly number[]): string {
  return `(${values.map((value) => fixed(value, 2)).join(", ")})`;
}
