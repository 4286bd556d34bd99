// The player's options: what a game's options menu sets and saves. They come last, after the pad's profile and the
// game's context. All are optional, and none at all gives exactly the tuning.
//
// `PLAYER_OPTIONS` lists them once. The file's schema, the studio's panel and the exported table follow from it.
import * as z from "zod";
import { type Side, SIDES, type Trigger, TRIGGERS } from "../input/controls";
import { GYRO_SPACES, type GyroSpace } from "../stages/gyro/aim";

export interface ZoneOptions {
  innerDeadZone?: number;
  outerDeadZone?: number;
}

export interface AxisOptions {
  scaleX?: number;
  scaleY?: number;
  invertX?: boolean;
  invertY?: boolean;
}

export type StickOptions = ZoneOptions & AxisOptions & { exponent?: number };

export type PlayerOptions = Partial<Record<Side, StickOptions> & Record<Trigger, ZoneOptions>> & {
  swapSticks?: boolean;
  flickStick?: boolean;
  mouse?: AxisOptions & { smoothing?: boolean; acceleration?: boolean };
  gyro?: AxisOptions & { enabled?: boolean; space?: GyroSpace };
};

export type OptionGroup = Side | Trigger | "mouse" | "gyro";

/** An option with no `initial` leaves the tuning's own value in force until the player sets it. */
type OptionKind =
  | { kind: "toggle"; initial: boolean }
  | { kind: "number"; min: number; max: number; step: number; initial?: number }
  | { kind: "select"; choices: readonly string[] };

export type PlayerOption = { group?: OptionGroup; key: string; label: string } & OptionKind;

const toggle = (key: string, label: string, initial = false): PlayerOption => ({ key, label, kind: "toggle", initial });
const zone = (key: string, label: string): PlayerOption => ({
  key,
  label,
  kind: "number",
  min: 0,
  max: 0.45,
  step: 0.01,
});
const scale = (key: string, label: string): PlayerOption => ({
  key,
  label,
  kind: "number",
  min: 0.1,
  max: 10,
  step: 0.05,
  initial: 1,
});

const ZONES = [zone("innerDeadZone", "Inner dead zone"), zone("outerDeadZone", "Outer dead zone")];
const AXES = [
  scale("scaleX", "Sensitivity X"),
  scale("scaleY", "Sensitivity Y"),
  toggle("invertX", "Invert X"),
  toggle("invertY", "Invert Y"),
];
const EXPONENT: PlayerOption = {
  key: "exponent",
  label: "Response curve",
  kind: "number",
  min: 0.25,
  max: 4,
  step: 0.05,
  initial: 1,
};

const inGroup = (group: OptionGroup, options: PlayerOption[]): PlayerOption[] =>
  options.map((option) => ({ ...option, group }));

export const PLAYER_OPTIONS: readonly PlayerOption[] = [
  toggle("swapSticks", "Swap sticks"),
  toggle("flickStick", "Flick stick"),
  ...SIDES.flatMap((side) => inGroup(side, [...ZONES, EXPONENT, ...AXES])),
  ...TRIGGERS.flatMap((trigger) => inGroup(trigger, ZONES)),
  ...inGroup("mouse", [...AXES, toggle("smoothing", "Smoothing", true), toggle("acceleration", "Acceleration", true)]),
  ...inGroup("gyro", [
    toggle("enabled", "Gyro aim", true),
    { key: "space", label: "Space", kind: "select", choices: GYRO_SPACES },
    ...AXES,
  ]),
];

function valueSchema(option: PlayerOption): z.ZodType {
  if (option.kind === "number") return z.number().min(option.min).max(option.max);
  return option.kind === "select" ? z.enum(option.choices) : z.boolean();
}

function shapeOf(group: OptionGroup | undefined): Record<string, z.ZodType> {
  const options = PLAYER_OPTIONS.filter((option) => option.group === group);
  return Object.fromEntries(options.map((option) => [option.key, valueSchema(option).optional()]));
}

export const OPTION_GROUPS = [...new Set(PLAYER_OPTIONS.flatMap(({ group }) => group ?? []))];

export const playerSchema = z.strictObject({
  ...shapeOf(undefined),
  ...Object.fromEntries(OPTION_GROUPS.map((group) => [group, z.strictObject(shapeOf(group)).optional()])),
}) as z.ZodType<PlayerOptions>;

/** What an axis is multiplied by, for its scale and its inversion together. */
export function axisFactors({ scaleX = 1, scaleY = 1, invertX, invertY }: AxisOptions = {}): { x: number; y: number } {
  return { x: invertX ? -scaleX : scaleX, y: invertY ? -scaleY : scaleY };
}
