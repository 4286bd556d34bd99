// What a new game starts with: the contexts that its genre usually needs. They are chosen by feel.
import { CONTEXT_PRESETS } from "../tuning/presets";
import type { Context } from "../tuning/tuning";
import { addGame } from "./games";
import type { Workspace } from "./workspace";

export interface Genre {
  name: string;
  /** The first is the one that the game starts in. */
  contexts: Context[];
}

function genre(name: string, ...presetNames: string[]): Genre {
  const contexts = presetNames.flatMap((wanted) => CONTEXT_PRESETS.filter((preset) => preset.name === wanted));
  return { name, contexts };
}

export const GENRES: readonly Genre[] = [
  genre("First-person shooter", "on foot", "aiming", "menu"),
  genre("Third-person action", "on foot", "camera", "aiming", "menu"),
  genre("Twin-stick shooter", "twin-stick", "menu"),
  genre("Racing", "driving", "menu"),
  genre("Platformer or fighter", "8-way", "menu"),
  { name: "Blank", contexts: [{ name: "default" }] },
];

/** Adds a game of this genre, and looks at it. With no name it takes the genre's. */
export function startGame(workspace: Workspace, { name: genreName, contexts }: Genre, name: string): Workspace {
  return addGame(workspace, name.trim() || genreName, contexts);
}
