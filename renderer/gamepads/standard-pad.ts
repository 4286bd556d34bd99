// The Gamepad API's "standard" layout, in our terms.
import { type Device, PAD_BUTTONS } from "../../shared/input/device";
import { BASIC_PAD, PAD, PAD_AXES, strideOf, TIME } from "../../shared/input/kinds";
import { formatUsbId } from "../../shared/input/models";

/** By standard button number. 6 and 7 are the triggers. */
const BUTTONS = [
  ...["south", "east", "west", "north", "leftShoulder", "rightShoulder", undefined, undefined],
  ...["back", "start", "leftStick", "rightStick", "up", "down", "left", "right", "guide"],
] as (keyof typeof PAD_BUTTONS | undefined)[];

export function deviceOf({ id, index }: Gamepad): Device {
  const [, vendor = "0", product = "0"] = /Vendor: (\w{4}) Product: (\w{4})/.exec(id) ?? [];
  return {
    id: index,
    kind: "pad",
    name: id.replace(/\s*\([^()]*\)$/, ""),
    usbId: formatUsbId(parseInt(vendor, 16), parseInt(product, 16)),
    source: "gamepad-api",
    clock: "poll",
    channels: [...PAD_AXES, "buttons"],
  };
}

export function rowOf({ axes, buttons }: Gamepad, timeMs: number): Float64Array {
  const row = new Float64Array(strideOf(BASIC_PAD));
  const [lx = 0, ly = 0, rx = 0, ry = 0] = axes;
  row[TIME] = timeMs;
  // The API's Y points down.
  row.set([lx, 0 - ly, rx, 0 - ry, buttons[6]?.value ?? 0, buttons[7]?.value ?? 0], PAD.lx);
  BUTTONS.forEach((name, i) => {
    if (name && buttons[i]?.pressed) row[PAD.buttons] |= 1 << PAD_BUTTONS[name];
  });
  return row;
}
