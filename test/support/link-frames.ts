// A game's messages, written out by hand from docs/formats.md.

export const HELLO = { type: "hello", protocol: 1, name: "Test game", target: "ts" };

export const stateOf = (change = {}) => ({
  type: "state",
  revision: 0,
  vendor: 0,
  product: 0,
  family: 0,
  profile: "",
  context: "",
  options: {},
  ...change,
});

/** `results` is the 14 numbers of the output, and each of `samples` is [dtMs, gx, gy, gz, ax, ay, az]. */
export function frameBytes({
  clockMs = 0,
  dtMs = 16,
  lx = 0,
  ly = 0,
  rx = 0,
  ry = 0,
  lt = 0,
  rt = 0,
  dx = 0,
  dy = 0,
  results = [],
  bias = [0, 0, 0],
  samples = [],
} = {}) {
  const output = Array.from({ length: 14 }, (_, i) => results[i] ?? 0);
  const numbers = [clockMs, dtMs, lx, ly, rx, ry, lt, rt, dx, dy, 0, ...output, ...bias, ...samples.flat()];
  return new Uint8Array(Float64Array.from(numbers).buffer);
}
