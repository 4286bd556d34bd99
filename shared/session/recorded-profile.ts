import type { Device } from "../input/device";
import { chooseProfile } from "../tuning/profile-rule";
import { type Controller, controllerSchema, type Tuning } from "../tuning/tuning";
import type { Summary } from "./session";

/**
 * The profile that a pad had while it was recorded, with its own calibration. `tuning` is the session's. Undefined
 * when the session does not say, as for a pad of another model that was plugged in later.
 */
export function recordedProfileOf(
  { padProfiles, devices }: Summary,
  tuning: Tuning,
  pad: Device,
): Controller | undefined {
  const own = controllerSchema.safeParse(padProfiles?.[pad.id]).data;
  if (own) return own;
  // A playtest holds the game's whole tuning, and any other session the profile of the pad that was on show.
  const { controller, by } = chooseProfile(tuning, pad);
  if (pad.source === "game" || by === "ids") return controller;
  const shown = tuning.controllers.at(0);
  const isOnlyPad = devices.filter(({ device }) => device.kind === "pad").length === 1;
  const couldBeAnothers = pad.usbId !== undefined && shown?.ids.length !== 0;
  return shown?.model === pad.name || (isOnlyPad && !couldBeAnothers) ? shown : undefined;
}
