// Starting points for a whole profile or context.
import { ANGULAR_PRESETS } from "../stages/stick/angular-dead-zones";
import { type DeadZone, ENGINE_DEAD_ZONES, XINPUT_INNER } from "../stages/stick/radial-dead-zone";
import { validated } from "../validate";
import { type Context, contextSchema, type Controller, type Tuning, TUNING_VERSION } from "./tuning";

export type ControllerPreset = Pick<Controller, "left" | "right" | "leftTrigger" | "rightTrigger">;

const bothSticks = (radialDeadZone: DeadZone): ControllerPreset => ({
  left: { radialDeadZone },
  right: { radialDeadZone },
});
const xinputTrigger = { deadZone: { inner: XINPUT_INNER.trigger, outer: 0 } };

export const CONTROLLER_PRESETS = {
  XInput: {
    left: { radialDeadZone: { inner: XINPUT_INNER.left, outer: 0 } },
    right: { radialDeadZone: { inner: XINPUT_INNER.right, outer: 0 } },
    leftTrigger: xinputTrigger,
    rightTrigger: xinputTrigger,
  },
  Unity: bothSticks(ENGINE_DEAD_ZONES.Unity),
  Unreal: bothSticks(ENGINE_DEAD_ZONES.Unreal),
  Godot: bothSticks(ENGINE_DEAD_ZONES.Godot),
  "Godot before 4.4": bothSticks(ENGINE_DEAD_ZONES["Godot before 4.4"]),
  "XNA, MonoGame": {
    left: { axialDeadZone: { inner: XINPUT_INNER.left, outer: 0, rescale: true } },
    right: { axialDeadZone: { inner: XINPUT_INNER.right, outer: 0, rescale: true } },
    leftTrigger: xinputTrigger,
    rightTrigger: xinputTrigger,
  },
} satisfies Record<string, ControllerPreset>;

/** What a model starts with until it has been measured. */
export const DEFAULT_PROFILE: ControllerPreset = CONTROLLER_PRESETS.XInput;

const bentAt = (input: number, output: number): number[][] => [
  [0, 0],
  [input, output],
  [1, 1],
];
const camera = { angularDeadZones: ANGULAR_PRESETS["Level turns"], sensitivityCurve: bentAt(0.6, 0.35) };

/** The numbers are chosen by feel. */
export const CONTEXT_PRESETS: readonly Context[] = [
  {
    name: "on foot",
    left: { angularDeadZones: ANGULAR_PRESETS["Four axes"], sensitivityCurve: bentAt(0.6, 0.45) },
    right: { ...camera, look: {} },
  },
  {
    name: "camera",
    right: { ...camera, sensitivityCurve: bentAt(0.7, 0.35), look: { boost: {} } },
  },
  {
    name: "driving",
    left: { angularDeadZones: ANGULAR_PRESETS["Straight ahead"], sensitivityCurve: bentAt(0.5, 0.3) },
    right: { ...camera, look: { yawDegPerS: 150, pitchDegPerS: 60 } },
    leftTrigger: { sensitivityCurve: bentAt(0.5, 0.35) },
    rightTrigger: { sensitivityCurve: bentAt(0.5, 0.35) },
  },
  {
    name: "8-way",
    left: {
      angularDeadZones: ANGULAR_PRESETS["8-way"],
      sensitivityCurve: [
        [0, 1],
        [1, 1],
      ],
    },
  },
  {
    name: "aiming",
    transitionMs: 150,
    right: { sensitivityCurve: bentAt(0.6, 0.35), look: { yawDegPerS: 70, pitchDegPerS: 50 } },
    mouse: { sensitivity: { gain: 0.5 } },
    gyro: { tightenDegPerS: 2 },
  },
  {
    name: "twin-stick",
    left: { sensitivityCurve: bentAt(0.4, 0.58) },
    // The aim is a direction, so any push counts in full.
    right: {
      sensitivityCurve: [
        [0, 1],
        [1, 1],
      ],
    },
  },
  { name: "menu", left: { steps: {} } },
].map((context) => validated(contextSchema, context));

export const DEFAULT_TUNING: Tuning = {
  feelbench: TUNING_VERSION,
  controllers: [{ model: "Any controller", ids: [], ...DEFAULT_PROFILE }],
  contexts: [CONTEXT_PRESETS[0]],
};
