// Taking a tuning file into the workspace. `shipping.ts` is the way back.
//
// Profiles are shared by all games, so a file's profiles replace those of the same models, which keep a revision,
// and the others stay. Contexts belong to one game, so a file's contexts replace all of that game's.
import { isSame } from "../equal";
import { findByUsbId } from "../input/models";
import { freeName } from "../text";
import { OTHER_PADS_NAME, otherPadsProfile } from "../tuning/profile-rule";
import type { Controller, Tuning } from "../tuning/tuning";
import { addGame, currentGame, withContexts, withGame } from "./games";
import { deleteProfile, duplicateProfile, setAside } from "./profile-list";
import { revise } from "./profiles";
import { listedProfiles, otherPadsOf, savedOtherPads } from "./shipping";
import { hasSameCalibration, withoutUnits } from "./units";
import { OTHER_PADS_ID, type Profile, type Workspace } from "./workspace";

export interface Opening {
  tuning: Tuning;
  /** Its contexts become a new game of this name, instead of replacing the current game's. */
  newGameName?: string;
  /** When a game's file is read again: the names of the profiles that it held the last time. */
  earlierProfiles?: string[];
}

export function profileNamesIn({ controllers, otherPads }: Tuning): string[] {
  return [...controllers.map(({ model }) => model), ...(otherPads ? [OTHER_PADS_NAME] : [])];
}

/** For each of the file's profiles, the saved one that it replaces. A name alone never replaces another model's. */
function counterparts(workspace: Workspace, controllers: Controller[]): Map<Controller, Profile> {
  const inUse = listedProfiles(workspace);
  const unclaimed = new Set([...inUse, ...workspace.profiles.filter(({ isSpare }) => isSpare)]);
  const modelNames = workspace.profiles.flatMap(({ controller }) =>
    controller.ids.length > 0 ? controller.model : [],
  );
  const sharesModel = (incoming: Controller, { controller }: Profile): boolean =>
    incoming.ids.some((id) => findByUsbId([controller], id));
  const surestFirst: ((incoming: Controller, saved: Profile) => boolean)[] = [
    (incoming, saved) => saved.controller.model === incoming.model && sharesModel(incoming, saved),
    (incoming, saved) => !saved.isSpare && sharesModel(incoming, saved),
    // Where a model's profile had its name, it was given the next free one when the file was first opened.
    (incoming, { controller }) =>
      controller.ids.length === 0 && controller.model === freeName(incoming.model, modelNames),
  ];
  const found = new Map<Controller, Profile>();
  for (const matches of surestFirst) {
    for (const incoming of controllers.filter((controller) => !found.has(controller))) {
      const saved = [...unclaimed].find((profile) => matches(incoming, profile));
      if (!saved) continue;
      found.set(incoming, saved);
      unclaimed.delete(saved);
    }
  }
  return found;
}

function replaceProfile(workspace: Workspace, saved: Profile, controller: Controller, now: number): Workspace {
  const { isSpare, ...inUse } = saved;
  const revised = revise(workspace, inUse, controller, now);
  // A pad's older centre must not end up under a dead zone that was fitted around another.
  return hasSameCalibration(saved.controller, controller) ? revised : withoutUnits(revised, inUse);
}

function openControllers(workspace: Workspace, { tuning, earlierProfiles = [] }: Opening, now: number): Workspace {
  const replaced = counterparts(workspace, tuning.controllers);
  const others = workspace.profiles.filter((profile) => ![...replaced.values()].includes(profile));
  const takenNames = others.filter(({ id }) => id !== OTHER_PADS_ID).map(({ controller }) => controller.model);
  const idsInOrder: number[] = [];
  let result = workspace;
  for (const incoming of tuning.controllers) {
    const controller = { ...incoming, model: freeName(incoming.model, takenNames) };
    const saved = replaced.get(incoming) ?? { id: result.nextId, controller, deviceNames: [], revisions: [] };
    result = replaceProfile(result, saved, controller, now);
    takenNames.push(controller.model);
    idsInOrder.push(saved.id);
  }
  for (const profile of others) {
    const wasTakenOut = profile.id !== OTHER_PADS_ID && earlierProfiles.includes(profile.controller.model);
    if (wasTakenOut) result = setAside(result, profile);
  }
  // The first profile that fits a pad serves it, so the file's come first, in its order.
  const placeOf = ({ id }: Profile): number => (idsInOrder.includes(id) ? idsInOrder.indexOf(id) : idsInOrder.length);
  return { ...result, profiles: result.profiles.toSorted((a, b) => placeOf(a) - placeOf(b)) };
}

function openOtherPads(workspace: Workspace, { tuning, earlierProfiles = [] }: Opening, now: number): Workspace {
  if (tuning.otherPads) return replaceProfile(workspace, otherPadsOf(workspace), otherPadsProfile(tuning), now);
  const result = tuning.controllers.length > 0 ? { ...workspace, othersGetWidest: true } : workspace;
  const saved = savedOtherPads(result);
  const wasTakenOut = saved && earlierProfiles.includes(OTHER_PADS_NAME);
  return wasTakenOut ? deleteProfile(duplicateProfile(result, saved), saved) : result;
}

export function openTuning(workspace: Workspace, opening: Opening, now: number): Workspace {
  const { tuning, newGameName } = opening;
  const hasContexts = tuning.contexts.length > 0;
  let result = openOtherPads(openControllers(workspace, opening, now), opening, now);
  if (newGameName !== undefined)
    result = addGame(result, newGameName, hasContexts ? tuning.contexts : [{ name: "default" }]);
  const game = currentGame(result);
  return withGame(result, { ...withContexts(game, hasContexts ? tuning.contexts : game.contexts, now), openedAt: now });
}

export interface Change {
  what: "profile" | "context";
  name: string;
  /** A profile that is `kept` is not in the file, and is added to it by the next save. */
  effect: "added" | "replaced" | "unchanged" | "kept" | "removed";
}

function effectOf(before: unknown, after: unknown): Change["effect"] {
  if (!before) return "added";
  if (!after) return "removed";
  return isSame(before, after) ? "unchanged" : "replaced";
}

/** What opening the tuning into the current game would do. It opens it and compares, so it cannot be wrong. */
export function changesOnOpening(workspace: Workspace, opening: Opening): Change[] {
  const opened = openTuning(workspace, opening, 0);
  const [before, after] = [workspace, opened].map((each) => ({
    profiles: new Map(each.profiles.filter(({ isSpare }) => !isSpare).map((profile) => [profile.id, profile])),
    contexts: new Map(currentGame(each).contexts.map((context) => [context.name, context])),
  }));
  const changes: Change[] = [];
  for (const id of new Set([...after.profiles.keys(), ...before.profiles.keys()])) {
    // “Any other pad” has settings even before it is first saved.
    const was = id === OTHER_PADS_ID ? otherPadsOf(workspace) : before.profiles.get(id);
    const is = after.profiles.get(id);
    const name = (was ?? is)?.controller.model ?? "";
    changes.push({ what: "profile", name, effect: was === is ? "kept" : effectOf(was?.controller, is?.controller) });
  }
  for (const name of new Set([...after.contexts.keys(), ...before.contexts.keys()])) {
    changes.push({ what: "context", name, effect: effectOf(before.contexts.get(name), after.contexts.get(name)) });
  }
  return changes;
}
