// A take is one device in one saved session: what a check-up is run on.
import { isSame } from "../equal";
import type { Device } from "../input/device";
import type { TimedTrack } from "../measure/trace";
import type { SessionEntry } from "../session/entry";
import type { Session } from "../session/session";
import type { Controller } from "../tuning/tuning";
import { profileOf } from "./profiles";
import type { Workspace } from "./workspace";

export interface Take {
  entry: SessionEntry;
  device: Device;
}

/** In the sessions' order, and within one the busiest device first. Devices that never reported are left out. */
export function takesOf(entries: readonly SessionEntry[]): Take[] {
  return entries
    .filter(({ problem }) => !problem)
    .flatMap((entry) =>
      entry.devices
        .filter(({ count }) => count > 0)
        .sort((a, b) => b.count - a.count)
        .map(({ device }) => ({ entry, device })),
    );
}

/** The takes of the pads that get this profile. */
export function takesOfModel(
  entries: readonly SessionEntry[],
  workspace: Workspace,
  { model, ids }: Controller,
): Take[] {
  return takesOf(entries).filter(({ device }) => {
    const { controller } = profileOf(workspace, device);
    // Two profiles that are not saved yet can have one name.
    return device.kind === "pad" && controller.model === model && isSame(controller.ids, ids);
  });
}

/** A device's track, which lasts until it was unplugged or the session ended. */
export function timedTrackOf({ tracks, devices, durationMs }: Session, deviceId: number): TimedTrack {
  const index = tracks.findIndex(({ device }) => device.id === deviceId);
  return { ...tracks[index], endMs: devices[index].removedAtMs ?? durationMs };
}
