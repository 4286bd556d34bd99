import { expect, test } from "vitest";
import * as games from "../../../shared/workspace/games";
import { GENRES, startGame } from "../../../shared/workspace/genres";
import { nextStep } from "../../../shared/workspace/steps";
import { NEW_WORKSPACE } from "../../../shared/workspace/workspace";

const names = (workspace) => games.currentGame(workspace).contexts.map(({ name }) => name);
const blank = games.addGame(NEW_WORKSPACE, "My game", [{ name: "walk" }]);

test("contexts are added, renamed and deleted, and a game keeps its last", () => {
  let workspace = games.addContext(blank, games.currentContext(blank), 0);
  workspace = games.renameContext(workspace, games.currentContext(workspace), "swim");
  expect([games.currentGame(workspace).name, games.currentContext(workspace).name]).toEqual(["My game 2", "swim"]);
  expect(() => games.renameContext(workspace, games.currentContext(workspace), "walk")).toThrow("is taken");
  workspace = games.deleteContext(workspace, games.currentContext(workspace), 0);
  expect(names(workspace)).toEqual(["walk"]);
  expect(() => games.deleteContext(workspace, games.currentContext(workspace), 0)).toThrow("at least one context");
  expect(workspace.games[0]).toBe(NEW_WORKSPACE.games[0]);
});

test("a context keeps revisions through a rename, and can be brought back once deleted", () => {
  const edit = (workspace, transitionMs, now, isSmall) =>
    games.withContext(workspace, { name: "walk", transitionMs }, now, { isSmall });
  let workspace = edit(edit(edit(edit(blank, 1, 0, true), 2, 10, true), 3, 20, false), 4, 90_000, true);
  workspace = games.renameContext(games.addContext(workspace, { name: "menu" }, 0), { name: "walk" }, "run");
  const kept = games.revisionsOf(games.currentGame(workspace), "run");
  expect(kept.map(({ context }) => context.transitionMs)).toEqual([3, 2, undefined]);
  workspace = games.deleteContext(workspace, { name: "run" }, 90_001);
  expect(games.deletedContexts(games.currentGame(workspace))).toEqual([{ name: "run", transitionMs: 4 }]);
});

test("one context's many revisions do not push out another's", () => {
  let workspace = games.withContext(games.addContext(blank, { name: "menu" }, 0), { name: "menu", transitionMs: 1 }, 0);
  for (let i = 0; i < 700; i++) workspace = games.withContext(workspace, { name: "walk", transitionMs: i }, i);
  expect(["walk", "menu"].map((name) => games.revisionsOf(games.currentGame(workspace), name).length)).toEqual([30, 1]);
});

test("a 257th context is refused", () => {
  const full = games.addGame(
    blank,
    "Full",
    Array.from({ length: 256 }, (_, i) => ({ name: `${i}` })),
  );
  expect(() => games.addContext(full, { name: "more" }, 0)).toThrow("room for 256 contexts");
});

test("a duplicate of a game is edited apart from it", () => {
  const doubled = games.addContext(games.duplicateGame(blank, games.currentGame(blank)), { name: "menu" }, 0);
  expect([games.currentGame(doubled).name, names(doubled)]).toEqual(["My game 2 copy", ["walk", "menu"]]);
  expect(doubled.games[1]).toBe(blank.games[1]);
});

test("a game starts with its genre's contexts", () => {
  expect(GENRES.map((genre) => names(startGame(blank, genre, "")).join())).toEqual([
    "on foot,aiming,menu",
    "on foot,camera,aiming,menu",
    "twin-stick,menu",
    "driving,menu",
    "8-way,menu",
    "default",
  ]);
});

test("the next step follows the furthest one done", () => {
  expect([[], ["tune"], ["feel", "measure"], ["ship"]].map(nextStep)).toEqual(["measure", "feel", "ship", undefined]);
});
