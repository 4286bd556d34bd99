import * as z from "zod";
import { angleDeg, polar } from "../../math/angles";
import { clamp, length, round } from "../../math/numbers";
import { outline, SQUARE } from "../guides";
import type { StickSignal } from "../signals";
import { defineStickStage, type Field, type Processor } from "../stage";

const [MIN_RADIUS, MAX_RADIUS] = [0.1, 2];

const schema = z.discriminatedUnion("kind", [
  z.strictObject({ kind: z.literal("square") }),
  z.strictObject({
    kind: z.literal("gate"),
    radii: z.array(z.number().min(MIN_RADIUS).max(MAX_RADIUS)).min(1).max(360),
  }),
]);
export type Shape = z.infer<typeof schema>;

const ROUND_GATE: Shape = { kind: "gate", radii: [1, 1, 1, 1, 1, 1, 1, 1] };

/** Radii stand at equal angles from +X, and the rim runs linearly between them. `deg` is 0 to 360. */
function gateRadiusAt(radii: ArrayLike<number>, deg: number): number {
  const position = deg * (radii.length / 360);
  const whole = position | 0;
  const from = radii[whole < radii.length ? whole : 0];
  return from + (radii[whole + 1 < radii.length ? whole + 1 : 0] - from) * (position - whole);
}

const squareToCircle: Processor<StickSignal> = {
  step(signal) {
    const magnitude = length(signal.x, signal.y);
    if (magnitude === 0) return;
    const scale = Math.max(Math.abs(signal.x), Math.abs(signal.y)) / magnitude;
    signal.x *= scale;
    signal.y *= scale;
  },
};

const gateToCircle = (radii: Float64Array): Processor<StickSignal> => ({
  step(signal) {
    const radius = gateRadiusAt(radii, angleDeg(signal.x, signal.y));
    signal.x /= radius;
    signal.y /= radius;
  },
});

const KIND_FIELD: Field = {
  kind: "choice",
  path: [],
  label: "Range",
  options: [
    { label: "Measured gate", value: ROUND_GATE },
    { label: "Square", value: { kind: "square" } },
  ],
};

export const shape = defineStickStage({
  key: "shape",
  layer: "controller",
  title: "Shape",
  purpose: "Turns a square or dented range into a circle, so that every direction reaches the same length.",
  schema,
  initial: ROUND_GATE,
  initialIsNeutral: true,
  fields: ({ kind }) =>
    kind === "gate" ? [KIND_FIELD, { kind: "list", path: ["radii"], label: "Rim radii" }] : [KIND_FIELD],
  guides: (params) => [
    { kind: "line", points: params.kind === "gate" ? outline((deg) => gateRadiusAt(params.radii, deg)) : SQUARE },
  ],
  handles: (params) => {
    if (params.kind !== "gate") return [];
    const { radii } = params;
    return radii.map((radius, i) => {
      const deg = (360 * i) / radii.length;
      return {
        label: `Rim at ${round(deg, 1)}°`,
        at: polar(radius, deg),
        move: (to) => ({ kind: "gate", radii: radii.with(i, round(clamp(length(...to), MIN_RADIUS, MAX_RADIUS), 3)) }),
      };
    });
  },
  create: (params) => (params.kind === "gate" ? gateToCircle(Float64Array.from(params.radii)) : squareToCircle),
});
