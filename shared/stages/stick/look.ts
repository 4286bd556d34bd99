import * as z from "zod";
import { length } from "../../math/numbers";
import { outline } from "../guides";
import { defineStickStage, type Field } from "../stage";

/** At the rim from 0.95 (chosen by feel), less a little, since a length of 0.95 rounds below that at some angles. */
const RIM = 0.949999999;
const AT_RIM_MS = 0;

const speed = z.number().min(0).max(100_000);
const duration = z.number().min(0).max(10_000);
const boostSchema = z.strictObject({
  yawDegPerS: speed.default(180),
  pitchDegPerS: speed.default(0),
  delayMs: duration.default(200),
  rampMs: duration.default(300),
});
const schema = z.strictObject({
  yawDegPerS: speed.default(180),
  pitchDegPerS: speed.default(120),
  invertY: z.boolean().default(false),
  boost: boostSchema.optional(),
});

const NO_BOOST = { yawDegPerS: 0, pitchDegPerS: 0, delayMs: 0, rampMs: 0 };

const speedField = (label: string, ...path: string[]): Field => {
  return { kind: "number", path, label, unit: "°/s", min: 0, max: 720, step: 5 };
};
const BOOST_FIELDS: Field[] = [
  speedField("Extra yaw", "boost", "yawDegPerS"),
  speedField("Extra pitch", "boost", "pitchDegPerS"),
  { kind: "number", path: ["boost", "delayMs"], label: "Delay", unit: "ms", min: 0, max: 1000, step: 10 },
  { kind: "number", path: ["boost", "rampMs"], label: "Ramp", unit: "ms", min: 0, max: 1000, step: 10 },
];

export const look = defineStickStage({
  key: "look",
  layer: "context",
  title: "Look",
  purpose: "For a camera stick: turns the output into degrees, with extra speed after a moment at the rim.",
  schema,
  initial: schema.parse({}),
  initialIsNeutral: false,
  results: { yawDeg: "yawDeg", pitchDeg: "pitchDeg" },
  fields: ({ boost }) => [
    speedField("Yaw", "yawDegPerS"),
    speedField("Pitch", "pitchDegPerS"),
    { kind: "toggle", path: ["invertY"], label: "Invert Y" },
    { kind: "optional", path: ["boost"], label: "Boost at the rim", initial: boostSchema.parse({}) },
    ...(boost ? BOOST_FIELDS : []),
  ],
  guides: ({ boost }) => (boost ? [{ kind: "zone", outlines: [outline(() => 1), outline(() => RIM)] }] : []),
  create: ({ yawDegPerS, pitchDegPerS, invertY, boost = NO_BOOST }) => {
    const { delayMs, rampMs, yawDegPerS: extraYaw, pitchDegPerS: extraPitch } = boost;
    const fullAtMs = delayMs + rampMs;
    const pitchSign = invertY ? -1 : 1;
    return {
      stateSize: 1,
      step(signal, state) {
        const magnitude = length(signal.x, signal.y);
        // The boost's share is integrated over the step, so the turn is the same at every frame rate.
        let boostedMs = 0;
        if (magnitude >= RIM) {
          // It may have been counted under another context, whose boost takes longer.
          const before = Math.min(state[AT_RIM_MS], fullAtMs);
          const after = before + signal.dtMs;
          const rampFrom = Math.max(before - delayMs, 0);
          const rampTo = Math.min(after - delayMs, rampMs);
          if (rampTo > rampFrom) boostedMs = ((rampTo - rampFrom) * (rampTo + rampFrom)) / (2 * rampMs);
          boostedMs += Math.max(after - fullAtMs, 0);
          state[AT_RIM_MS] = Math.min(after, fullAtMs);
        } else state[AT_RIM_MS] = 0;
        const scale = magnitude > 1 ? 0.001 / magnitude : 0.001;
        signal.yawDeg = signal.x * scale * (yawDegPerS * signal.dtMs + extraYaw * boostedMs);
        signal.pitchDeg = pitchSign * signal.y * scale * (pitchDegPerS * signal.dtMs + extraPitch * boostedMs);
      },
    };
  },
});
