// A released stick swings past the centre, and may swing back again. Each swing is a lobe. A lobe is muted for
// at most `windowMs`; one that lasts longer or reaches farther than a bounce can is the player, and goes through.
import * as z from "zod";
import { polar } from "../../math/angles";
import { clamp, length, round } from "../../math/numbers";
import { outline } from "../guides";
import { defineStickStage } from "../stage";

/** A spring returns a stick within about 10 ms. This also covers one step at 30 Hz; anything slower is a thumb. */
const RETURN_MS = 50;
/** Each later swing is taken to be at most this share of the one before. Chosen to cover a lightly damped stick. */
const LOBE_DECAY = 0.6;
/** Swings smaller than this are the dead zone's job. */
const SMALLEST_LOBE = 0.05;
/** A swing points within 60° of straight back. */
const OPPOSITE_COSINE = -0.5;
const [MIN_BOUNCE, MAX_BOUNCE] = [0.1, 0.95];

const [PHASE, DIRECTION_X, DIRECTION_Y, CEILING, ELAPSED_MS] = [0, 1, 2, 3, 4];
const [IDLE, OUT, RETURNING, IN_LOBE] = [0, 1, 2, 3];

const schema = z.strictObject({
  windowMs: z.number().min(0).max(200).default(25),
  maxBounce: z.number().min(MIN_BOUNCE).max(MAX_BOUNCE).default(0.65),
});

export const snapback = defineStickStage({
  key: "snapback",
  layer: "controller",
  title: "Snapback",
  purpose: "Mutes the bounce past centre after a release. A real reversal gets through within the window.",
  schema,
  initial: schema.parse({}),
  initialIsNeutral: false,
  fields: () => [
    { kind: "number", path: ["windowMs"], label: "Window", unit: "ms", min: 0, max: 60, step: 1 },
    { kind: "number", path: ["maxBounce"], label: "Largest bounce", min: MIN_BOUNCE, max: MAX_BOUNCE, step: 0.01 },
  ],
  guides: ({ maxBounce }) => [{ kind: "line", points: outline(() => maxBounce) }],
  handles: (params) => [
    {
      label: "Largest bounce",
      at: polar(params.maxBounce, 45),
      move: (to) => ({ ...params, maxBounce: round(clamp(length(...to), MIN_BOUNCE, MAX_BOUNCE), 2) }),
    },
  ],
  create: ({ windowMs, maxBounce }) => ({
    stateSize: 5,
    isSettled: (state) => state[PHASE] !== IN_LOBE,
    step(signal, state) {
      const magnitude = length(signal.x, signal.y);
      if (magnitude >= maxBounce) {
        state[PHASE] = OUT;
        state[DIRECTION_X] = signal.x / magnitude;
        state[DIRECTION_Y] = signal.y / magnitude;
        state[CEILING] = maxBounce;
        state[ELAPSED_MS] = 0;
        return;
      }
      if (state[PHASE] === IDLE) return;
      // The time since the last step was spent at the last position: a held stick sends no reports.
      if (state[PHASE] === OUT) state[PHASE] = RETURNING;
      else state[ELAPSED_MS] += signal.dtMs;

      const along = signal.x * state[DIRECTION_X] + signal.y * state[DIRECTION_Y];
      if (along < OPPOSITE_COSINE * magnitude && state[ELAPSED_MS] <= RETURN_MS) {
        if (state[PHASE] === IN_LOBE) state[CEILING] *= LOBE_DECAY;
        state[PHASE] = IN_LOBE;
        state[DIRECTION_X] = -state[DIRECTION_X];
        state[DIRECTION_Y] = -state[DIRECTION_Y];
        state[ELAPSED_MS] = 0;
      }
      if (state[PHASE] === RETURNING) {
        if (state[ELAPSED_MS] > RETURN_MS) state[PHASE] = IDLE;
      } else if (state[ELAPSED_MS] >= windowMs || magnitude > state[CEILING] || state[CEILING] < SMALLEST_LOBE) {
        state[PHASE] = IDLE;
      } else {
        signal.x = 0;
        signal.y = 0;
      }
    },
  }),
});
