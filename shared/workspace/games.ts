// Games and their contexts.
import { InputError, quoted } from "../errors";
import { freeName } from "../text";
import { CONTEXT_PRESETS } from "../tuning/presets";
import { type Context, MAX_NAME_LENGTH, nameSchema } from "../tuning/tuning";
import { validated } from "../validate";
import { type Game, upsert, type Workspace } from "./workspace";

export function currentGame({ games, currentGame: wanted }: Workspace): Game {
  return games.find(({ id }) => id === wanted) ?? games[0];
}

export function currentContext(workspace: Workspace): Context {
  const game = currentGame(workspace);
  return game.contexts.find(({ name }) => name === game.currentContext) ?? game.contexts[0];
}

/** `other`, with the game and the contexts that `shown` is looking at, wherever it has them. */
export function lookingAsIn(shown: Workspace, other: Workspace): Workspace {
  const games = other.games.map((game) => {
    const name = shown.games.find(({ id }) => id === game.id)?.currentContext;
    const context = game.contexts.find((each) => each.name === name);
    return context ? { ...game, currentContext: context.name } : game;
  });
  const hasShownGame = games.some(({ id }) => id === shown.currentGame);
  return { ...other, games, currentGame: hasShownGame ? shown.currentGame : other.currentGame };
}

/** Adds or replaces the game, and makes it the current one. */
export function withGame(workspace: Workspace, game: Game): Workspace {
  return {
    ...workspace,
    games: upsert(workspace.games, ({ id }) => id === game.id, game),
    currentGame: game.id,
    nextId: Math.max(workspace.nextId, game.id + 1),
  };
}

function unusedName(wanted: string, entries: readonly { name: string }[]): string {
  const taken = entries.map(({ name }) => name);
  return freeName(wanted.slice(0, MAX_NAME_LENGTH - 10).trim() || "unnamed", taken);
}

function checkedName(typed: string, others: readonly { name: string }[]): string {
  const name = validated(nameSchema, typed);
  if (others.some((other) => other.name === name)) throw new InputError(`The name ${quoted(name)} is taken.`);
  return name;
}

export function addGame(workspace: Workspace, name: string, contexts: Context[] = [CONTEXT_PRESETS[0]]): Workspace {
  const game = { id: workspace.nextId, name: unusedName(name, workspace.games), contexts };
  return withGame(workspace, { ...game, currentContext: contexts[0].name });
}

export function renameGame(workspace: Workspace, game: Game, name: string): Workspace {
  const others = workspace.games.filter(({ id }) => id !== game.id);
  return withGame(workspace, { ...game, name: checkedName(name, others) });
}

export function deleteGame(workspace: Workspace, game: Game): Workspace {
  if (workspace.games.length === 1) throw new InputError("The last game cannot be deleted.");
  return { ...workspace, games: workspace.games.filter(({ id }) => id !== game.id) };
}

/** Adds the context or replaces the one of its name, and switches to it. */
export function withContext(workspace: Workspace, context: Context): Workspace {
  const game = currentGame(workspace);
  const contexts = upsert(game.contexts, ({ name }) => name === context.name, context);
  return withGame(workspace, { ...game, contexts, currentContext: context.name });
}

/** Adds a copy under a free name: a duplicate, or a new context from a preset. */
export function addContext(workspace: Workspace, context: Context): Workspace {
  return withContext(workspace, { ...context, name: unusedName(context.name, currentGame(workspace).contexts) });
}

export function renameContext(workspace: Workspace, context: Context, typed: string): Workspace {
  const game = currentGame(workspace);
  const others = game.contexts.filter((other) => other.name !== context.name);
  const name = checkedName(typed, others);
  const contexts = upsert(game.contexts, (other) => other.name === context.name, { ...context, name });
  const wasCurrent = game.currentContext === context.name;
  return withGame(workspace, { ...game, contexts, currentContext: wasCurrent ? name : game.currentContext });
}

export function deleteContext(workspace: Workspace, context: Context): Workspace {
  const game = currentGame(workspace);
  if (game.contexts.length === 1) throw new InputError("A game needs at least one context.");
  return withGame(workspace, { ...game, contexts: game.contexts.filter(({ name }) => name !== context.name) });
}
