// A low-pass whose mean lag is the same at every frame rate. It takes each frame's movement as spread evenly over
// that frame, and solves the filter exactly for it.
import * as z from "zod";
import { length } from "../../math/numbers";
import { type Filter, SETTLED_COUNTS } from "./filter";

const [OWED_X, OWED_Y] = [0, 1];

const schema = z.strictObject({ kind: z.literal("fixed-lag"), lagMs: z.number().min(0).max(2000).default(8) });

/** The share that a step pays of what earlier steps left owing. */
export function shareOfOwed(dtMs: number, lagMs: number): number {
  return lagMs > 0 ? -Math.expm1(-dtMs / lagMs) : 1;
}

/** The share that a step pays of its own movement, given `shareOfOwed`. */
export function shareOfMoved(dtMs: number, lagMs: number, owedShare: number): number {
  if (lagMs === 0) return 1;
  return dtMs > 0 ? 1 - (lagMs / dtMs) * owedShare : 0;
}

export const fixedLag = {
  title: "Fixed lag",
  schema,
  initial: schema.parse({ kind: "fixed-lag" }),
  fields: [{ kind: "number", path: ["lagMs"], label: "Lag", unit: "ms", min: 0, max: 80, step: 0.5 }],
  sweep: (params) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 34, 40, 50, 60, 80].map((lagMs) => ({ ...params, lagMs })),
  create: ({ lagMs }) => ({
    stateSize: 2,
    isSettled: (state) => length(state[OWED_X], state[OWED_Y]) < SETTLED_COUNTS,
    step(signal, state) {
      const owedShare = shareOfOwed(signal.dtMs, lagMs);
      const movedShare = shareOfMoved(signal.dtMs, lagMs, owedShare);
      const paidX = state[OWED_X] * owedShare + signal.dx * movedShare;
      const paidY = state[OWED_Y] * owedShare + signal.dy * movedShare;
      state[OWED_X] += signal.dx - paidX;
      state[OWED_Y] += signal.dy - paidY;
      signal.dx = paidX;
      signal.dy = paidY;
    },
  }),
} satisfies Filter<z.infer<typeof schema>>;
