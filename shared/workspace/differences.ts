import { isSame } from "../equal";
import type { Workspace } from "./workspace";

/** Each profile's and context's settings, under the words that name it. */
function settingsByName({ profiles, games }: Workspace): Map<string, unknown> {
  const settings = new Map<string, unknown>();
  for (const { controller, isSpare } of profiles) {
    settings.set(`the profile “${controller.model}”`, { controller, isSpare });
  }
  for (const game of games) {
    for (const context of game.contexts) settings.set(`the context “${context.name}” of “${game.name}”`, context);
  }
  return settings;
}

/** Names the profiles and contexts that one of the two has, and the other has not or has otherwise. */
export function namesOfDiffering(one: Workspace, other: Workspace): string[] {
  const [first, second] = [settingsByName(one), settingsByName(other)];
  const names = new Set([...first.keys(), ...second.keys()]);
  return [...names].filter((name) => !isSame(first.get(name), second.get(name)));
}
