// Menu movement: one step when the stick is pushed, and then a repeat, like a held key. A held direction reaches a
// little past its borders, so a thumb that rests on one does not fire both sides in turn.
import * as z from "zod";
import { angleDeg, polar, turnDeg } from "../../math/angles";
import { length } from "../../math/numbers";
import type { StickSignal } from "../signals";
import { defineStickStage, type Guide, type Processor } from "../stage";
import {
  reaches,
  releasesBelowPress,
  SMALLEST_THRESHOLD,
  THRESHOLD_FIELDS,
  thresholdGuides,
  thresholdHandles,
} from "./thresholds";

/** Frame times are summed, and 24 frames at 60 fps must count as 400 ms. */
const ROUNDING_MS = 1e-6;

/** An earlier stage may put the angle exactly on a border, where rounding must not choose the side. */
const TIE = 1e-9;

const [IS_HELD, DIRECTION_DEG, WAIT_MS] = [0, 1, 2];

const threshold = z.number().min(SMALLEST_THRESHOLD).max(1);
const duration = z.number().min(0).max(10_000);
const schema = z
  .strictObject({
    directions: z.literal([4, 8]).default(4),
    press: threshold.default(0.5),
    release: threshold.default(0.3),
    stickyDeg: z.number().min(0).max(45).default(10),
    delayMs: duration.default(400),
    repeatMs: duration.default(100),
  })
  .refine(...releasesBelowPress);
export type Steps = z.infer<typeof schema>;

function create({ directions, press, release, stickyDeg, delayMs, repeatMs }: Steps): Processor<StickSignal> {
  const sectorDeg = 360 / directions;
  const fire = (signal: StickSignal, directionDeg: number): void => {
    const [x, y] = polar(1, directionDeg);
    signal.stepX = Math.round(x) + 0;
    signal.stepY = Math.round(y) + 0;
  };
  return {
    stateSize: 3,
    step(signal, state) {
      const wasHeld = state[IS_HELD] === 1;
      const isHeld = reaches(length(signal.x, signal.y), wasHeld ? release : press);
      state[IS_HELD] = Number(isHeld);
      if (!isHeld) return;

      const deg = angleDeg(signal.x, signal.y);
      const hasLeftDirection = Math.abs(turnDeg(state[DIRECTION_DEG], deg)) > sectorDeg / 2 + stickyDeg + TIE;
      if (!wasHeld || hasLeftDirection) {
        state[DIRECTION_DEG] = (Math.round(deg / sectorDeg + TIE) % directions) * sectorDeg;
        state[WAIT_MS] = delayMs;
        return fire(signal, state[DIRECTION_DEG]);
      }

      if (repeatMs === 0) return;
      state[WAIT_MS] -= signal.dtMs;
      if (state[WAIT_MS] > ROUNDING_MS) return;
      // The remainder is carried, but whole repeats that a long frame missed are not made up.
      const lateMs = (ROUNDING_MS - state[WAIT_MS]) % repeatMs;
      state[WAIT_MS] = repeatMs - lateMs + ROUNDING_MS;
      fire(signal, state[DIRECTION_DEG]);
    },
  };
}

function borders({ directions, release }: Steps): Guide[] {
  return Array.from({ length: directions }, (_, i) => {
    const deg = ((i + 0.5) * 360) / directions;
    return { kind: "line", points: [polar(release, deg), polar(1, deg)] };
  });
}

export const steps = defineStickStage({
  key: "steps",
  layer: "context",
  title: "Menu steps",
  purpose: "For menus: one step for each push, and a repeat while it is held.",
  schema,
  initial: schema.parse({}),
  initialIsNeutral: false,
  results: { x: "stepX", y: "stepY" },
  fields: () => [
    { kind: "number", path: ["directions"], label: "Directions", min: 4, max: 8, step: 4 },
    ...THRESHOLD_FIELDS,
    { kind: "number", path: ["stickyDeg"], label: "Hold past border", unit: "°", min: 0, max: 45, step: 1 },
    { kind: "number", path: ["delayMs"], label: "First repeat", unit: "ms", min: 0, max: 1000, step: 10 },
    { kind: "number", path: ["repeatMs"], label: "Then every", unit: "ms", min: 0, max: 500, step: 10 },
  ],
  guides: (params) => [...thresholdGuides(params), ...borders(params)],
  handles: thresholdHandles,
  create,
});
