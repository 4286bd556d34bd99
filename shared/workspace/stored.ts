// The workspace on disk. Format 2 only adds keys to format 1, so one schema reads both.
import { DEMO_PAD_NAME } from "../input/device";
import { withoutConnections } from "./units";
import { type Profile, type Workspace, workspaceSchema } from "./workspace";

/** The result ships what format 1 shipped, and also a real model's profile that the demo pad was hiding. */
function fromFormat1(workspace: Workspace): Workspace {
  const isDemoOnly = ({ controller, deviceNames }: Profile): boolean =>
    controller.ids.length === 0 && !controller.family && deviceNames.join() === DEMO_PAD_NAME;
  // Format 1 shipped the demo pad's profile only while there was no other.
  const hasOthers = !workspace.profiles.every(isDemoOnly);
  const profiles = workspace.profiles.map((profile) => ({
    ...profile,
    deviceNames: profile.deviceNames.filter((name) => name !== DEMO_PAD_NAME),
    ...(hasOthers && isDemoOnly(profile) && { isSpare: true }),
  }));
  return { ...workspace, profiles, ...(profiles.length > 0 && { othersGetWidest: true }) };
}

export const WORKSPACE_FORMAT = {
  version: 2,
  schema: workspaceSchema,
  migrated: (workspace: Workspace, version: number): Workspace => (version < 2 ? fromFormat1(workspace) : workspace),
  forDisk: withoutConnections,
};
