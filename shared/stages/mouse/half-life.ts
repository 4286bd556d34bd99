// Pays out a fixed share of the movement still owed per unit of time. It takes a frame's movement as made at the
// frame's start, so its lag shrinks as frames grow longer: `fixed-lag.ts` does not.
import * as z from "zod";
import { length } from "../../math/numbers";
import { type Filter, SETTLED_COUNTS } from "./filter";

const [OWED_X, OWED_Y] = [0, 1];

const schema = z.strictObject({ kind: z.literal("half-life"), halfLifeMs: z.number().min(0).max(2000).default(12) });

export const halfLife = {
  title: "Half-life",
  schema,
  initial: schema.parse({ kind: "half-life" }),
  fields: [{ kind: "number", path: ["halfLifeMs"], label: "Half-life", unit: "ms", min: 0, max: 80, step: 0.5 }],
  sweep: (params) =>
    [1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 34, 40, 50, 60].map((halfLifeMs) => ({
      ...params,
      halfLifeMs,
    })),
  create: ({ halfLifeMs }) => ({
    stateSize: 2,
    isSettled: (state) => length(state[OWED_X], state[OWED_Y]) < SETTLED_COUNTS,
    step(signal, state) {
      const share = signal.dtMs > 0 ? 1 - Math.exp((-Math.LN2 * signal.dtMs) / halfLifeMs) : 0;
      const owedX = state[OWED_X] + signal.dx;
      const owedY = state[OWED_Y] + signal.dy;
      signal.dx = owedX * share;
      signal.dy = owedY * share;
      state[OWED_X] = owedX - signal.dx;
      state[OWED_Y] = owedY - signal.dy;
    },
  }),
} satisfies Filter<z.infer<typeof schema>>;
