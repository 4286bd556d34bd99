// Flick stick, after Julian "Jibb" Smart: push the stick, and the camera turns to face that way; roll it along the
// rim, and the camera turns with it. Looking up and down is left to the gyro.
import * as z from "zod";
import { length } from "../../math/numbers";
import type { StickSignal } from "../signals";
import { defineStickStage, type Processor } from "../stage";
import {
  reaches,
  releasesBelowPress,
  SMALLEST_THRESHOLD,
  THRESHOLD_FIELDS,
  thresholdGuides,
  thresholdHandles,
} from "./thresholds";

/** `OWED_DEG` is what is left of the flick, and `REMAINING_MS` the time in which to turn it. */
const [IS_HELD, HEADING_DEG, OWED_DEG, REMAINING_MS, LAST_LENGTH] = [0, 1, 2, 3, 4];

const threshold = z.number().min(SMALLEST_THRESHOLD).max(1);
const schema = z
  .strictObject({
    press: threshold.default(0.9),
    release: threshold.default(0.8),
    flickMs: z.number().min(0).max(2000).default(100),
  })
  .refine(...releasesBelowPress);
export type Flick = z.infer<typeof schema>;

/** Starts no flick, but finishes one that is under way: what a context without flick stick runs. */
export const NO_NEW_FLICK: Flick = { press: Infinity, release: Infinity, flickMs: 0 };

/** From straight up, with right as +90 and straight down as +180. */
function headingDeg({ x, y }: StickSignal): number {
  return Math.atan2(x + 0, y) * (180 / Math.PI);
}

/** The same turn, by the shorter way round. */
function shortest(deg: number): number {
  if (deg > 180) return deg - 360;
  return deg < -180 ? deg + 360 : deg;
}

/** What is owed falls with the square of the time left: a fast start and a soft landing, at any frame rate. */
function payOut(state: Float64Array, dtMs: number): number {
  const remainingMs = Math.max(state[REMAINING_MS] - dtMs, 0);
  const keptShare = remainingMs > 0 ? (remainingMs / state[REMAINING_MS]) ** 2 : 0;
  const paidDeg = state[OWED_DEG] * (1 - keptShare);
  state[OWED_DEG] *= keptShare;
  state[REMAINING_MS] = remainingMs;
  return paidDeg;
}

function create({ press, release, flickMs }: Flick): Processor<StickSignal> {
  return {
    stateSize: 5,
    isSettled: (state) => state[OWED_DEG] === 0,
    step(signal, state) {
      const wasHeld = state[IS_HELD] === 1;
      const magnitude = length(signal.x, signal.y);
      const isHeld = reaches(magnitude, wasHeld ? release : press);
      state[IS_HELD] = Number(isHeld);
      let rolledDeg = 0;
      if (isHeld) {
        const heading = headingDeg(signal);
        if (wasHeld) rolledDeg = shortest(heading - state[HEADING_DEG]);
        // Only a new push flicks. A stick that was already out at a switch of context just rolls.
        else if (!reaches(state[LAST_LENGTH], press)) {
          state[OWED_DEG] += heading;
          state[REMAINING_MS] = flickMs;
        }
        state[HEADING_DEG] = heading;
      }
      state[LAST_LENGTH] = magnitude;
      signal.flickDeg = rolledDeg + payOut(state, signal.dtMs);
    },
  };
}

export const flick = defineStickStage({
  key: "flick",
  layer: "context",
  title: "Flick stick",
  purpose: "Turns the camera to face the way the stick points. Beside a Look, it is the player's choice.",
  schema,
  initial: schema.parse({}),
  initialIsNeutral: false,
  results: { yawDeg: "flickDeg" },
  fields: () => [
    ...THRESHOLD_FIELDS,
    { kind: "number", path: ["flickMs"], label: "Flick takes", unit: "ms", min: 0, max: 400, step: 5 },
  ],
  guides: thresholdGuides,
  handles: thresholdHandles,
  create,
});
