// What a workspace ships. The tuning file, the exported code and the window's own choice of a pad's profile all
// start from here, and none of it depends on which pad is plugged in.
import { DEFAULT_PROFILE } from "../tuning/presets";
import { otherPadsProfile } from "../tuning/profile-rule";
import { type Controller, type PadSettings, type Tuning, TUNING_VERSION } from "../tuning/tuning";
import { currentGame } from "./games";
import { OTHER_PADS_ID, type Profile, type Workspace } from "./workspace";

export function settingsOf({ model, ids, family, ...settings }: Partial<Controller>): PadSettings {
  return settings;
}

/** The profiles that become the tuning's `controllers`, in its order. */
export function listedProfiles({ profiles }: Workspace): Profile[] {
  return profiles.filter(({ id, isSpare }) => id !== OTHER_PADS_ID && !isSpare);
}

export function savedOtherPads({ profiles }: Workspace): Profile | undefined {
  return profiles.find(({ id }) => id === OTHER_PADS_ID);
}

export function padsOf(workspace: Workspace): Pick<Tuning, "controllers" | "otherPads"> {
  const controllers = listedProfiles(workspace).map(({ controller }) => controller);
  const saved = savedOtherPads(workspace);
  if (saved) return { controllers, otherPads: settingsOf(saved.controller) };
  // The widest of no profiles would be no dead zone at all.
  const getWidest = workspace.othersGetWidest && controllers.length > 0;
  return getWidest ? { controllers } : { controllers, otherPads: DEFAULT_PROFILE };
}

/** "Any other pad". It is in the workspace only from its first edit. */
export function otherPadsOf(workspace: Workspace): Profile {
  const saved = savedOtherPads(workspace);
  return (
    saved ?? { id: OTHER_PADS_ID, controller: otherPadsProfile(padsOf(workspace)), deviceNames: [], revisions: [] }
  );
}

/** The current game's contexts, with every profile that is no spare. */
export function tuningOf(workspace: Workspace): Tuning {
  return { feelbench: TUNING_VERSION, ...padsOf(workspace), contexts: currentGame(workspace).contexts };
}
