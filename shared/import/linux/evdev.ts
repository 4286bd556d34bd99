// The kernel's input event codes, from linux/input-event-codes.h.
import { PAD_BUTTONS } from "../../input/device";
import type { DeviceKind } from "../../input/kinds";
import { numberedButtonBit } from "./axes";
import { STANDARD_ORDER } from "./hid-models";

export const EV = { syn: 0, key: 1, rel: 2, abs: 3, misc: 4 };
export const REL = { x: 0, y: 1 };
/** The d-pad's two axes. */
export const HAT = { x: 0x10, y: 0x11 };
export const SYN = { report: 0, dropped: 3 };
/** The buttons at each end of the d-pad's two axes. */
export const HAT_BITS: Partial<Record<number, [number, number]>> = {
  [HAT.x]: [PAD_BUTTONS.left, PAD_BUTTONS.right],
  [HAT.y]: [PAD_BUTTONS.up, PAD_BUTTONS.down],
};

export const BTN = { mouse: 0x110, joystick: 0x120, gamepad: 0x130, digitizer: 0x140, wheel: 0x150, dpad: 0x220 };
const ACCELEROMETER_PROPERTY = 6;
/** Sony's and Nintendo's drivers name the face buttons by place. The others go by Xbox letter, which swaps two. */
const BY_PLACE = /^(054c|057e):/;

export function buttonBit(code: number, usbId = ""): number | undefined {
  if (code >= BTN.dpad) return code < BTN.dpad + 4 ? PAD_BUTTONS.up + code - BTN.dpad : undefined;
  if (code < BTN.mouse) return undefined;
  if (code < BTN.joystick) return code - BTN.mouse;
  if (code < BTN.gamepad) return numberedButtonBit(code - BTN.joystick);
  const { west, north } = PAD_BUTTONS;
  const bit = STANDARD_ORDER.at(code - BTN.gamepad);
  return (bit === west || bit === north) && BY_PLACE.test(usbId) ? west + north - bit : bit;
}

/** The codes that a device declares or uses. */
export interface Abilities {
  keys: Set<number>;
  properties: Set<number>;
  hasRelative: boolean;
  hasAbsolute: boolean;
}

/** What it is: a kind that can be read, or else words for what cannot. */
export function classify(
  name: string,
  { keys, properties, hasRelative, hasAbsolute }: Abilities,
): DeviceKind | { other: string } {
  const hasKeys = (from: number, until: number): boolean => [...keys].some((key) => key >= from && key < until);
  const isSensor = properties.has(ACCELEROMETER_PROPERTY) || /accelerometer|motion sensor|gyro|\bIMU\b/i.test(name);
  if (isSensor) return { other: "an accelerometer or a gyroscope" };
  const isTouch = hasKeys(BTN.digitizer, BTN.wheel);
  if (hasAbsolute && !isTouch && hasKeys(BTN.joystick, BTN.digitizer)) return "pad";
  if (hasRelative) return "mouse";
  if (isTouch) return { other: "a touchpad, a touchscreen or a tablet" };
  if (!hasAbsolute) return { other: "a keyboard, or another device that reported only buttons" };
  return hasKeys(BTN.mouse, BTN.joystick) ? { other: "a tablet or another absolute pointer" } : "pad";
}
