// What some pads' descriptors do not say: which button is which, and what Sony's reports hold in their vendor bytes.
// Sony's layouts are those of Linux's hid-playstation driver, and the orders of buttons those of SDL's mappings.
import crc32 from "crc-32";
import { PAD_BUTTONS } from "../../input/device";
import type { Family } from "../../input/models";
import { ABS, FIRST_MOTION } from "./axes";
import type { Field } from "./hid-descriptor";
import type { HidControls } from "./hid-layout";

/** Buttons that have no name in `PAD_BUTTONS`, such as a trigger's click, take the bits after those that do. */
const FIRST_SPARE_BIT = Object.keys(PAD_BUTTONS).length;

/** The bit of each button in a list of names, in which "-" is a button with no name. */
function buttonOrder(names: string): number[] {
  let spareBit = FIRST_SPARE_BIT;
  return names.split(" ").map((name) => PAD_BUTTONS[name as keyof typeof PAD_BUTTONS] ?? spareBit++);
}

/** Also the order of the kernel's codes, from BTN_SOUTH on. */
export const STANDARD_ORDER = buttonOrder(
  "south east - west north - leftShoulder rightShoulder - - back start guide leftStick rightStick",
);
const EARLY_XBOX_ORDER = buttonOrder(
  "south east west north leftShoulder rightShoulder back start leftStick rightStick",
);
const SONY_ORDER = buttonOrder(
  "west south east north leftShoulder rightShoulder - - back start leftStick rightStick guide -",
);
const BUTTON_ORDERS: Record<Family, number[]> = {
  xbox360: EARLY_XBOX_ORDER,
  xboxone: STANDARD_ORDER,
  ps3: buttonOrder(
    "back leftStick rightStick start up right down left - - leftShoulder rightShoulder north east south west guide",
  ),
  ps4: SONY_ORDER,
  ps5: SONY_ORDER,
  switchpro: buttonOrder(
    "south east west north leftShoulder rightShoulder - - back start leftStick rightStick guide -",
  ),
};

/** The bit of each of a known pad's buttons. Xbox pads changed their order with the firmware that added more of them. */
export function knownButtonBits(family: Family, buttonCount: number): number[] {
  return family === "xboxone" && buttonCount < STANDARD_ORDER.length ? EARLY_XBOX_ORDER : BUTTON_ORDERS[family];
}

/** In bytes from the first stick axis, which comes later over Bluetooth. The d-pad is the low half of `buttons`. */
const SONY_REPORTS: Partial<
  Record<Family, { triggers: number; buttons: number; sensors: number; bluetoothId: number; bluetoothStart: number }>
> = {
  ps4: { triggers: 7, buttons: 4, sensors: 12, bluetoothId: 0x11, bluetoothStart: 3 },
  ps5: { triggers: 4, buttons: 7, sensors: 15, bluetoothId: 0x31, bluetoothStart: 2 },
};
const USB_REPORT = { id: 1, bytes: 64 };
/** 16 bits span 2,000 degrees a second and 4 g either way. A recording lacks the pad's own calibration of them. */
const COUNTS_PER_DEG_PER_S = 32768 / 2000;
const COUNTS_PER_G = 32768 / 4;
/** Bluetooth's header for an input report, which the checksum covers but the recording lacks. */
const CHECKSUM_SEED = crc32.buf([0xa1]);

function field(offset: number, size: number, min = 0): Field {
  return { usage: 0, offset, size, min, max: min + 2 ** size - 1, isRelative: false };
}

/** The controls in a full report of a DualShock 4 or a DualSense, if this is one. */
export function sonyControls(family: Family, id: number, byteCount: number): HidControls | undefined {
  const places = SONY_REPORTS[family];
  const isUsb = id === USB_REPORT.id && byteCount === USB_REPORT.bytes;
  if (!places || !(isUsb || id === places.bluetoothId)) return undefined;
  const bitAt = (byte: number): number => 8 * (byte + (isUsb ? 1 : places.bluetoothStart));
  // The axes keep the names that the pad's descriptor gives them over USB.
  const sticks = [ABS.X, ABS.Y, ABS.Z, ABS.Rz].map((to, i) => ({ field: field(bitAt(i), 8), to }));
  const triggers = [ABS.Rx, ABS.Ry].map((to, i) => ({ field: field(bitAt(places.triggers + i), 8), to }));
  // The gyro and then the accelerometer, both already on SDL's axes.
  const sensors = Array.from({ length: 6 }, (_, i) => ({
    field: field(bitAt(places.sensors + 2 * i), 16, -32768),
    to: FIRST_MOTION + i,
    countsPerUnit: i < 3 ? COUNTS_PER_DEG_PER_S : COUNTS_PER_G,
  }));
  return {
    kind: "pad",
    axes: [...sticks, ...triggers, ...sensors],
    hat: field(bitAt(places.buttons), 4),
    buttons: SONY_ORDER.map((bit, i) => ({ field: field(bitAt(places.buttons) + 4 + i, 1), mask: 1 << bit })),
    known: { rightStick: [ABS.Z, ABS.Rz], triggers: [ABS.Rx, ABS.Ry] },
    hasChecksum: !isUsb,
  };
}

/** Over Bluetooth, Sony's reports end in a CRC-32. */
export function passesChecksum(report: Uint8Array): boolean {
  const end = report.length - 4;
  const written = new DataView(report.buffer, report.byteOffset).getInt32(end, true);
  return crc32.buf(report.subarray(0, end), CHECKSUM_SEED) === written;
}
