// Games and their contexts.
import { isSame } from "../equal";
import { InputError, quoted } from "../errors";
import { freeName } from "../text";
import { type Context, MAX_ENTRIES, MAX_NAME_LENGTH, nameSchema } from "../tuning/tuning";
import { validated } from "../validate";
import { type EditKind, keepsRevision, MAX_REVISIONS } from "./revisions";
import { type Game, upsert, type Workspace } from "./workspace";

/** For all of a game's contexts together, so that deleted ones do not pile up for ever. */
const MAX_GAME_REVISIONS = 600;

type ContextRevision = NonNullable<Game["revisions"]>[number];

export function currentGame({ games, currentGame: wanted }: Workspace): Game {
  return games.find(({ id }) => id === wanted) ?? games[0];
}

export function currentContext(workspace: Workspace): Context {
  const game = currentGame(workspace);
  return game.contexts.find(({ name }) => name === game.currentContext) ?? game.contexts[0];
}

export function lookingAtContext(workspace: Workspace, name: string): Workspace {
  return withGame(workspace, { ...currentGame(workspace), currentContext: name });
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
  if (typed.trim() === "") throw new InputError("A name must not be empty.");
  const name = validated(nameSchema, typed);
  if (others.some((other) => other.name === name)) throw new InputError(`The name ${quoted(name)} is taken.`);
  return name;
}

export function addGame(workspace: Workspace, name: string, contexts: Context[]): Workspace {
  const game = { id: workspace.nextId, name: unusedName(name, workspace.games), contexts };
  return withGame(workspace, { ...game, currentContext: contexts[0].name });
}

/** The copy has no tuning file until it is saved. */
export function duplicateGame(workspace: Workspace, game: Game): Workspace {
  return lookingAtContext(addGame(workspace, `${game.name} copy`, game.contexts), game.currentContext);
}

export function renameGame(workspace: Workspace, game: Game, name: string): Workspace {
  const others = workspace.games.filter(({ id }) => id !== game.id);
  return withGame(workspace, { ...game, name: checkedName(name, others) });
}

export function deleteGame(workspace: Workspace, game: Game): Workspace {
  if (workspace.games.length === 1) throw new InputError("The last game cannot be deleted.");
  return { ...workspace, games: workspace.games.filter(({ id }) => id !== game.id) };
}

/** Newest first. */
export function revisionsOf({ revisions = [] }: Game, contextName: string): ContextRevision[] {
  return revisions.filter(({ context }) => context.name === contextName);
}

/** The last state of each context that the game once had. */
export function deletedContexts(game: Game): Context[] {
  const names = new Set(game.revisions?.map(({ context }) => context.name));
  for (const { name } of game.contexts) names.delete(name);
  return [...names].map((name) => revisionsOf(game, name)[0].context);
}

/** The game with other contexts. Each one that they replace or leave out becomes a revision. */
export function withContexts(game: Game, contexts: Context[], now: number, kind: EditKind = {}): Game {
  if (contexts.length > MAX_ENTRIES) {
    throw new InputError(`A game has room for ${MAX_ENTRIES} contexts, and no more. Delete one first.`);
  }
  const byName = new Map(contexts.map((context) => [context.name, context]));
  let { revisions } = game;
  for (const context of game.contexts) {
    if (isSame(context, byName.get(context.name))) continue;
    const own = revisionsOf(game, context.name);
    if (!keepsRevision(own[0], now, kind)) continue;
    const tooOld = own.slice(MAX_REVISIONS - 1);
    const kept = (revisions ?? []).filter((revision) => !tooOld.includes(revision));
    revisions = [{ replacedAt: now, context }, ...kept].slice(0, MAX_GAME_REVISIONS);
  }
  const currentContext = byName.has(game.currentContext) ? game.currentContext : contexts[0].name;
  return { ...game, contexts, revisions, currentContext };
}

/** Adds the context to the current game, or replaces the one of its name. */
export function withContext(workspace: Workspace, context: Context, now: number, kind: EditKind = {}): Workspace {
  const game = currentGame(workspace);
  const contexts = upsert(game.contexts, ({ name }) => name === context.name, context);
  return withGame(workspace, withContexts(game, contexts, now, kind));
}

/** Adds a copy under a free name, and looks at it: a duplicate, or a new context from a preset. */
export function addContext(workspace: Workspace, context: Context, now: number): Workspace {
  const name = unusedName(context.name, currentGame(workspace).contexts);
  return lookingAtContext(withContext(workspace, { ...context, name }, now), name);
}

export function renameContext(workspace: Workspace, { name: oldName }: Context, typed: string): Workspace {
  const game = currentGame(workspace);
  const others = game.contexts.filter((other) => other.name !== oldName);
  const name = checkedName(typed, others);
  const renamed = (context: Context): Context => (context.name === oldName ? { ...context, name } : context);
  return withGame(workspace, {
    ...game,
    contexts: game.contexts.map(renamed),
    revisions: game.revisions?.map((revision) => ({ ...revision, context: renamed(revision.context) })),
    currentContext: game.currentContext === oldName ? name : game.currentContext,
  });
}

export function deleteContext(workspace: Workspace, context: Context, now: number): Workspace {
  const game = currentGame(workspace);
  if (game.contexts.length === 1) throw new InputError("A game needs at least one context.");
  const contexts = game.contexts.filter(({ name }) => name !== context.name);
  return withGame(workspace, withContexts(game, contexts, now));
}
