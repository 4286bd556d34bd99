// Paul Nettle's filter: the mean of the last frames' movement, each older frame weighing less.
import * as z from "zod";
import { round, spaced, sum } from "../../math/numbers";
import type { Filter } from "./filter";

export const MAX_HISTORY_SIZE = 256;

const schema = z.strictObject({
  kind: z.literal("weighted-history"),
  size: z.int().min(1).max(MAX_HISTORY_SIZE).default(10),
  weight: z.number().min(0).max(1).default(0.5),
});
export type WeightedHistory = z.infer<typeof schema>;

/** Each frame's share of the output, newest first. */
function historyShares({ size, weight }: WeightedHistory): number[] {
  const weights = Array.from({ length: size }, (_, age) => weight ** age);
  const total = sum(weights);
  return weights.map((value) => value / total);
}

export const weightedHistory = {
  title: "Weighted history",
  schema,
  initial: schema.parse({ kind: "weighted-history" }),
  fields: [
    { kind: "number", path: ["size"], label: "History size", unit: "frames", min: 1, max: 40, step: 1 },
    { kind: "number", path: ["weight"], label: "Weight", min: 0, max: 1, step: 0.01 },
  ],
  sweep: (params) => spaced(0.05, 1, 20).map((weight) => ({ ...params, weight: round(weight, 2) })),
  create: (params) => {
    const { size } = params;
    const shares = Float64Array.from(historyShares(params));
    // The state is the earlier frames' movement, as pairs of X and Y, newest first.
    return {
      stateSize: 2 * (size - 1),
      isSettled: (state) => state.every((moved, i) => moved === 0 || shares[1 + (i >> 1)] === 0),
      step(signal, state) {
        let dx = shares[0] * signal.dx;
        let dy = shares[0] * signal.dy;
        for (let age = 1; age < size; age++) {
          dx += shares[age] * state[2 * age - 2];
          dy += shares[age] * state[2 * age - 1];
        }
        if (size > 1) {
          state.copyWithin(2, 0);
          state[0] = signal.dx;
          state[1] = signal.dy;
        }
        signal.dx = dx;
        signal.dy = dy;
      },
    };
  },
} satisfies Filter<WeightedHistory>;
