// The 1€ filter of Casiez, Roussel and Vogel (CHI 2012): a low-pass whose cutoff rises with speed.
// It keeps the movement owed (position minus filtered position), which stays small however far the mouse goes.
import * as z from "zod";
import { length } from "../../math/numbers";
import { type Filter, SETTLED_COUNTS } from "./filter";

const [OWED_X, OWED_Y, SPEED_X, SPEED_Y, STARTED] = [0, 1, 2, 3, 4];

const cutoff = z.number().min(0.01).max(10_000);
const schema = z.strictObject({
  kind: z.literal("one-euro"),
  minCutoffHz: cutoff.default(4),
  beta: z.number().min(0).max(1000).default(0.005),
  derivativeCutoffHz: cutoff.default(1),
});

export const oneEuro = {
  title: "1€",
  schema,
  initial: schema.parse({ kind: "one-euro" }),
  fields: [
    { kind: "number", path: ["minCutoffHz"], label: "Least cutoff", unit: "Hz", min: 0.1, max: 40, step: 0.1 },
    { kind: "number", path: ["beta"], label: "Beta", min: 0, max: 0.1, step: 0.0005 },
    { kind: "number", path: ["derivativeCutoffHz"], label: "Speed cutoff", unit: "Hz", min: 0.1, max: 20, step: 0.1 },
  ],
  sweep: (params) =>
    [160, 80, 50, 35, 25, 18, 14, 11, 8, 6, 4, 3, 2, 1, 0.5].map((minCutoffHz) => ({ ...params, minCutoffHz })),
  create: ({ minCutoffHz, beta, derivativeCutoffHz }) => ({
    stateSize: 5,
    isSettled: (state) => length(state[OWED_X], state[OWED_Y]) < SETTLED_COUNTS,
    step(signal, state) {
      if (state[STARTED] === 0) {
        state[STARTED] = 1;
        return;
      }
      const owedX = state[OWED_X] + signal.dx;
      const owedY = state[OWED_Y] + signal.dy;
      signal.dx = 0;
      signal.dy = 0;
      if (signal.dtMs > 0) {
        // A low-pass at f Hz takes r / (r + 1) of the difference per step, where r is 2π f dt.
        const radiansPerHz = 0.002 * Math.PI * signal.dtMs;
        const perSecond = 1000 / signal.dtMs;
        const speedShare = (radiansPerHz * derivativeCutoffHz) / (radiansPerHz * derivativeCutoffHz + 1);
        state[SPEED_X] += speedShare * (owedX * perSecond - state[SPEED_X]);
        state[SPEED_Y] += speedShare * (owedY * perSecond - state[SPEED_Y]);
        const rateX = radiansPerHz * (minCutoffHz + beta * Math.abs(state[SPEED_X]));
        const rateY = radiansPerHz * (minCutoffHz + beta * Math.abs(state[SPEED_Y]));
        signal.dx = (owedX * rateX) / (rateX + 1);
        signal.dy = (owedY * rateY) / (rateY + 1);
      }
      state[OWED_X] = owedX - signal.dx;
      state[OWED_Y] = owedY - signal.dy;
    },
  }),
} satisfies Filter<z.infer<typeof schema>>;
