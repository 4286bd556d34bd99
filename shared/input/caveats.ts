// What a driver has done to a pad's sticks before Feelbench sees them. A measurement must not take it for the pad's own.
import type { Device, Driver } from "./device";
import { type Channel, columnOf, hasGyro, strideOf } from "./kinds";
import { STEAM_VIRTUAL_PAD_ID } from "./models";
import { countOf, type Track } from "./samples";

/** SDL sends nothing for an axis until it has once moved further than this: 409 of its 32,767 counts. */
export const SDL_HOLD = 409 / 32767;

/** A Pro Controller or a copy of one, or the left, right or both Joy-Cons. */
function isSwitchPad({ family, usbId = "" }: Device): boolean {
  return family === "switchpro" || /^057e:200[6-9]$/.test(usbId);
}

/** Sessions of format 1 name no driver. There, SDL's times were the device's only through evdev. */
function driverOf({ driver, source, clock, family }: Device): Driver | undefined {
  if (driver || source !== "sdl") return driver;
  if (clock === "device") return "evdev";
  return family?.startsWith("xbox") ? undefined : "hidapi";
}

/**
 * A Switch pad through SDL's own driver. Each direction's range starts at 70% of the stick's travel and grows to the
 * farthest reading so far, so the first lap reads too far out, and no later one reads past 1 on an axis.
 */
export function hasGrowingRange(device: Device): boolean {
  return isSwitchPad(device) && driverOf(device) === "hidapi";
}

/** A Switch pad packs three readings of its sensors into each report, and each reading is a row. */
export function sensorSamplesPerReport(device: Device): number {
  const isLiveSwitchPad = device.source === "sdl" && isSwitchPad(device);
  return isLiveSwitchPad && hasGyro(device) ? 3 : 1;
}

export interface Processing {
  by: "steam-input" | "macos" | "sdl-switch";
  /** Whole sentences, to show beside any answer about this pad. */
  warning: string;
}

/** Undefined when nothing is known to have changed the sticks' values. */
export function processingOf(device: Device): Processing | undefined {
  if (device.usbId === STEAM_VIRTUAL_PAD_ID || device.driver === "steam-input") {
    const warning =
      "This is Steam Input's virtual pad. Steam has already applied its own dead zones and curves, so these figures " +
      "are not the hardware's. Quit Steam to measure the pad itself.";
    return { by: "steam-input", warning };
  }
  if (device.driver === "gamecontroller") {
    const warning =
      "macOS has already applied a dead zone to this pad, which hides drift. A fit made from it can be too small on " +
      "other systems: measure the pad on Windows or Linux before you ship.";
    return { by: "macos", warning };
  }
  if (hasGrowingRange(device)) {
    const warning =
      "SDL stretches a Switch pad's sticks to the farthest that they have moved, so the rim is SDL's and not the " +
      "hardware's. A game that reads the pad another way may reach less far.";
    return { by: "sdl-switch", warning };
  }
  return undefined;
}

/**
 * For each sample, 1 where SDL may have been holding this axis, so that the value is no reading: the stick was
 * somewhere within `SDL_HOLD` of it. A held axis shows no noise, no resolution and no firmware dead zone.
 */
export function heldSamplesOf(track: Track, axis: Channel): Uint8Array {
  const { device, rows } = track;
  const held = new Uint8Array(countOf(track));
  if (device.source !== "sdl") return held;
  const stride = strideOf(device);
  const column = columnOf(device.kind, axis);
  const valueAt = (i: number): number => rows[i * stride + column];

  // SDL's own PlayStation drivers hold an axis at 0, which lies between two of their 8-bit readings.
  if (device.family?.startsWith("ps") && driverOf(device) === "hidapi") {
    return held.map((_, i) => Number(valueAt(i) === 0));
  }
  // Elsewhere it is held at its first value. A first move that is smaller than the hold shows that there was none.
  let firstMove = 1;
  while (firstMove < held.length && valueAt(firstMove) === valueAt(0)) firstMove++;
  const wasFree = firstMove < held.length && Math.abs(valueAt(firstMove) - valueAt(0)) <= SDL_HOLD;
  return wasFree ? held : held.fill(1, 0, firstMove);
}
