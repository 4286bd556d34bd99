// Finds a pad's or a mouse's controls among a HID report's fields, and reads them. Numbers are from the HID Usage Tables.
import { PAD_BUTTONS } from "../../input/device";
import type { DeviceKind } from "../../input/kinds";
import type { Range } from "../ranges";
import { BUTTONS, DX, numberedButtonBit } from "./controls";
import type { Field, InputReport } from "./hid-descriptor";

/** The usage of each of `AXIS_NAMES`. */
const AXIS_USAGES = [0x10030, 0x10031, 0x10032, 0x10033, 0x10034, 0x10035, 0x200c5, 0x200c4];
const [HAT, FIRST_BUTTON] = [0x10039, 0x90001];
/** Joystick, gamepad and multi-axis controller. */
const PAD_APPLICATIONS = [0x10004, 0x10005, 0x10008];
const KEYBOARD_APPLICATIONS = [0x10006, 0x10007, 0x10080, 0xc0001];
const PAGE = { digitizer: 0x0d, sensor: 0x20, firstVendor: 0xff00 };
/** With the d-pad's four, they fill 31 bits. */
const MAX_BUTTONS = 27;

const [UP, DOWN, LEFT, RIGHT] = (["up", "down", "left", "right"] as const).map((name) => 1 << PAD_BUTTONS[name]);
const HAT_MASKS = [UP, UP | RIGHT, RIGHT, DOWN | RIGHT, DOWN, DOWN | LEFT, LEFT, UP | LEFT];

export interface Layout {
  kind: DeviceKind;
  axes: { field: Field; to: number }[];
  buttons: { field: Field; mask: number }[];
  hat?: Field;
  ranges: (Range | undefined)[];
  /** How long a report must be to hold them all. */
  neededBytes: number;
}

const pageOf = (usage: number): number => Math.floor(usage / 0x10000);

export function layoutOf({ application, fields }: InputReport): Layout | undefined {
  // Some cheap pads list an axis several times over, and it is the last that moves.
  const last = (usage: number, isRelative: boolean): Field | undefined =>
    fields.findLast((field) => field.usage === usage && field.isRelative === isRelative);
  const kind = PAD_APPLICATIONS.includes(application) ? "pad" : "mouse";
  const axes = AXIS_USAGES.slice(0, kind === "pad" ? undefined : 2).flatMap((usage, i) => {
    const field = last(usage, kind === "mouse");
    return field ? { field, to: kind === "pad" ? i : DX + i } : [];
  });
  if (!axes.some(({ field }) => field.usage === AXIS_USAGES[0])) return undefined;
  const buttons = Array.from({ length: MAX_BUTTONS }).flatMap((_, i) => {
    const field = last(FIRST_BUTTON + i, false);
    return field ? { field, mask: 1 << (kind === "pad" ? numberedButtonBit(i) : i) } : [];
  });
  const hat = kind === "pad" ? last(HAT, false) : undefined;
  const ranges: Layout["ranges"] = [];
  for (const { field, to } of axes) if (field.min < field.max) ranges[to] = [field.min, field.max];
  const used = [...axes, ...buttons].map(({ field }) => field).concat(hat ?? []);
  const neededBytes = Math.ceil(Math.max(...used.map(({ offset, size }) => offset + size)) / 8);
  return { kind, axes, buttons, hat, ranges, neededBytes };
}

/** Words for what sends a report that has no layout. Nothing, if only its vendor knows what is in it. */
export function describeOther({ application, fields }: InputReport): string | undefined {
  if (pageOf(application) === PAGE.digitizer || fields.some(({ usage }) => usage === AXIS_USAGES[0])) {
    return "a touchpad, a touchscreen or a tablet";
  }
  if (pageOf(application) === PAGE.sensor) return "an accelerometer or another sensor";
  const isVendors = fields.every(({ usage }) => pageOf(usage) >= PAGE.firstVendor);
  return KEYBOARD_APPLICATIONS.includes(application) || !isVendors
    ? "a keyboard or another device with only buttons"
    : undefined;
}

function readField(bytes: Uint8Array, { offset, size, min }: Field): number {
  const [first, shift] = [offset >> 3, offset & 7];
  let word = bytes[first] >> shift;
  for (let bits = 8 - shift, at = first + 1; bits < size; bits += 8) word |= bytes[at++] << bits;
  const spare = 32 - size;
  return min < 0 ? (word << spare) >> spare : (word << spare) >>> spare;
}

export function readReport({ axes, buttons, hat }: Layout, bytes: Uint8Array, values: Float64Array): void {
  for (const { field, to } of axes) values[to] = readField(bytes, field);
  let held = 0;
  for (const { field, mask } of buttons) if (readField(bytes, field) !== 0) held |= mask;
  // A hat has four ways or eight, and any other value means that it is centred.
  if (hat) held |= HAT_MASKS[(readField(bytes, hat) - hat.min) * (hat.max - hat.min === 3 ? 2 : 1)] ?? 0;
  values[BUTTONS] = held;
}
