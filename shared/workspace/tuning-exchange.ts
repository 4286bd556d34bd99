// Between the workspace and a game's tuning file.
import { DEMO_PAD_NAME } from "../input/device";
import { findByUsbId } from "../input/models";
import { freeName } from "../text";
import { formatTuning } from "../tuning/file";
import { type Controller, type Tuning, TUNING_VERSION } from "../tuning/tuning";
import { addGame, currentGame, withGame } from "./games";
import { hasSameCalibration, revise, withoutUnits } from "./profiles";
import { type Profile, upsert, type Workspace } from "./workspace";

/** The current game with every profile, `inUse` even if unsaved. The demo pad's counts only while there is no other. */
export function tuningOf(workspace: Workspace, inUse: Profile): Tuning {
  const profiles = upsert(workspace.profiles, ({ id }) => id === inUse.id, inUse);
  const real = profiles.filter(({ deviceNames }) => !deviceNames.includes(DEMO_PAD_NAME));
  const controllers = (real.length > 0 ? real : profiles).map(({ controller }) => controller);
  return { feelbench: TUNING_VERSION, controllers, contexts: currentGame(workspace).contexts };
}

/** The saved profile of the same name, else of the same model. */
function counterpart(profiles: readonly Profile[], incoming: Controller): Profile | undefined {
  return (
    profiles.find(({ controller }) => controller.model === incoming.model) ??
    profiles.find(({ controller }) => incoming.ids.some((id) => findByUsbId([controller], id)))
  );
}

/**
 * Takes in a tuning file. Its profiles replace those of the same models, which keep a revision. Its contexts become
 * a new game, or replace the current game's.
 */
export function openTuning(
  workspace: Workspace,
  tuning: Tuning,
  newGameName: string | undefined,
  now: number,
): Workspace {
  let result = workspace;
  let unclaimed = workspace.profiles;
  for (const incoming of tuning.controllers) {
    const saved = counterpart(unclaimed, incoming);
    unclaimed = unclaimed.filter((profile) => profile !== saved);
    const otherNames = result.profiles.filter(({ id }) => id !== saved?.id).map(({ controller }) => controller.model);
    const controller = { ...incoming, model: freeName(incoming.model, otherNames) };
    const deviceNames = controller.ids.length === 0 ? [controller.model] : [];
    result = revise(result, saved ?? { id: result.nextId, controller, deviceNames, revisions: [] }, controller, now);
    // A pad's older centre must not end up under a dead zone that was fitted around another.
    if (saved && !hasSameCalibration(saved.controller, controller)) result = withoutUnits(result, saved);
  }
  if (newGameName !== undefined) result = addGame(result, newGameName, [{ name: "default" }]);
  const game = currentGame(result);
  const contexts = tuning.contexts.length > 0 ? tuning.contexts : game.contexts;
  const { name } = contexts.find((context) => context.name === game.currentContext) ?? contexts[0];
  return withGame(result, { ...game, contexts, currentContext: name, openedAt: now });
}

export interface Change {
  what: "profile" | "context";
  name: string;
  effect: "added" | "replaced" | "unchanged" | "removed";
}

/** What opening the tuning into the current game would do. */
export function changesOnOpening(workspace: Workspace, tuning: Tuning): Change[] {
  const effect = <T>(saved: T | undefined, incoming: T, wrap: (entry: T) => Partial<Tuning>): Change["effect"] => {
    const text = (entry: T): string =>
      formatTuning({ feelbench: TUNING_VERSION, controllers: [], contexts: [], ...wrap(entry) });
    return !saved ? "added" : text(saved) === text(incoming) ? "unchanged" : "replaced";
  };
  const { contexts } = currentGame(workspace);
  const dropped = contexts.filter(({ name }) => !tuning.contexts.some((other) => other.name === name));
  return [
    ...tuning.controllers.map((incoming): Change => {
      const saved = counterpart(workspace.profiles, incoming)?.controller;
      const name = saved?.model ?? incoming.model;
      return { what: "profile", name, effect: effect(saved, incoming, (entry) => ({ controllers: [entry] })) };
    }),
    ...tuning.contexts.map((incoming): Change => {
      const saved = contexts.find(({ name }) => name === incoming.name);
      const { name } = incoming;
      return { what: "context", name, effect: effect(saved, incoming, (entry) => ({ contexts: [entry] })) };
    }),
    ...(tuning.contexts.length > 0 ? dropped : []).map(({ name }): Change => ({
      what: "context",
      name,
      effect: "removed",
    })),
  ];
}
