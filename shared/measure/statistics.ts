// For lists too long to spread into `Math.max`.
type Values = ArrayLike<number> & Iterable<number>;

/** 0 when there are none: all values here are lengths or times. */
export function largest(values: Values): number {
  let found = 0;
  for (const value of values) if (value > found) found = value;
  return found;
}

/** Infinity when there are none. */
export function smallest(values: Values): number {
  let found = Infinity;
  for (const value of values) if (value < found) found = value;
  return found;
}

/** The share (0..1) of the values that pass. */
export function shareOf(values: Values, passes: (value: number) => boolean): number {
  let count = 0;
  for (const value of values) if (passes(value)) count++;
  return count / values.length;
}

export function weightedMedian(values: readonly number[], weights: readonly number[]): number {
  const order = values.map((_, i) => i).sort((a, b) => values[a] - values[b]);
  let remaining = weights.reduce((total, weight) => total + weight, 0) / 2;
  return values[order.find((i) => (remaining -= weights[i]) <= 0) ?? 0];
}
