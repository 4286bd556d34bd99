// The values in a report of HID or evdev. An absolute axis is at its kernel code, from linux/input-event-codes.h.
import { MOTION_AXES } from "../../input/kinds";

export const ABS = {
  X: 0,
  Y: 1,
  Z: 2,
  Rx: 3,
  Ry: 4,
  Rz: 5,
  Throttle: 6,
  Rudder: 7,
  Wheel: 8,
  Accelerator: 9,
  Brake: 10,
} as const;
export const ABS_COUNT = 0x40;

// After the absolute axes come a mouse's movement, its wheel, the buttons, and a pad's sensors.
export const DX = ABS_COUNT;
export const DY = DX + 1;
export const SCROLL = DY + 1;
export const BUTTONS = SCROLL + 1;
export const FIRST_MOTION = BUTTONS + 1;
export const VALUE_COUNT = FIRST_MOTION + MOTION_AXES.length;

/** The codes of two axes that belong together: a stick's X and Y, or the left and right trigger. */
export type Pair = readonly [number, number];

export function axisName(code: number): string {
  return Object.keys(ABS).at(code) ?? `ABS 0x${code.toString(16).padStart(2, "0")}`;
}

/** The bit for a pad's button that has only a number, from 0. They step over the four bits of the d-pad. */
export function numberedButtonBit(index: number): number {
  return index < 11 ? index : index + 4;
}
