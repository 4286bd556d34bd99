// The controls of a pad and a mouse: each has its own chain of stages, and its own key in a tuning file.
import { PAD } from "./kinds";

export const SIDES = ["left", "right"] as const;
export type Side = (typeof SIDES)[number];

export const TRIGGERS = ["leftTrigger", "rightTrigger"] as const;
export type Trigger = (typeof TRIGGERS)[number];

/** The kind of chain that each control has. */
export const CONTROLS = {
  left: "stick",
  right: "stick",
  leftTrigger: "trigger",
  rightTrigger: "trigger",
  mouse: "mouse",
} as const;
export type Control = keyof typeof CONTROLS;
export type PadControl = Side | Trigger;
export type ChainKind = (typeof CONTROLS)[Control];

export const CONTROL_TITLES: Readonly<Record<Control, string>> = {
  left: "Left stick",
  right: "Right stick",
  leftTrigger: "Left trigger",
  rightTrigger: "Right trigger",
  mouse: "Mouse",
};

/** Each control's channels. A stick's Y is the column after its X. */
export const CONTROL_CHANNELS = {
  left: ["lx", "ly"],
  right: ["rx", "ry"],
  leftTrigger: ["lt"],
  rightTrigger: ["rt"],
  mouse: ["dx", "dy"],
} as const;

export function isSide(control: string): control is Side {
  return control === "left" || control === "right";
}

export function firstColumnOf(control: PadControl): number {
  return PAD[CONTROL_CHANNELS[control][0]];
}

export function padColumnsOf(control: PadControl): number[] {
  return CONTROL_CHANNELS[control].map((channel) => PAD[channel]);
}
