// @vitest-environment happy-dom
import { html } from "lit";
import { expect, test } from "vitest";
import "../../../renderer/dialogs/games-dialog";
import "../../../renderer/shell/way-through";
import { addGame } from "../../../shared/workspace/games";
import { NEW_WORKSPACE } from "../../../shared/workspace/workspace";
import { button, click, labelled, mount, newApp, settled, type } from "../../support/components";

test("a refused context name labels no row, in this game or another", async () => {
  const { app } = newApp({ workspace: addGame(NEW_WORKSPACE, "Other", [{ name: "on foot" }, { name: "camera" }]) });
  const root = await mount(html`<fb-games-dialog></fb-games-dialog>`, app);
  const names = () => [...root.querySelectorAll("li input")].map(({ value }) => value);
  await type(root.querySelector("li input"), "camera");
  expect([names(), root.querySelector("[role=alert]").textContent]).toEqual([
    ["on foot", "camera"],
    'The name "camera" is taken.',
  ]);
  app.editor.showGame(NEW_WORKSPACE.games[0]);
  await settled();
  expect([names(), root.querySelector("[role=alert]")]).toEqual([
    NEW_WORKSPACE.games[0].contexts.map(({ name }) => name),
    null,
  ]);
});

test("the way through marks each step once it is done, for that game, and offers the next", async () => {
  const { app } = newApp();
  const root = await mount(html`<fb-way-through></fb-way-through>`, app);
  const done = () => [...root.querySelectorAll(".done")].map(({ textContent }) => textContent.trim());
  await click(button(root, "Next: measure this pad →"));
  expect([app.shell.view, done()]).toEqual(["checkup", []]);
  app.editor.adoptPreset({ left: {} });
  await settled();
  await click(button(root, "Next: shape how it answers →"));
  app.editor.copyLeftToRight();
  await settled();
  await click(button(root, "Next: feel it in a scene →"));
  await click(button(root, "Next: export it to your game →"));
  expect([app.shell.view, done()]).toEqual(["export", ["Measure", "Tune", "Feel"]]);

  await click(labelled(root, "Step 2: Tune, done"));
  app.shell.dialog = "games";
  app.editor.apply((workspace) => addGame(workspace, "Another", [{ name: "walk" }]));
  await settled();
  expect([app.shell.view, done()]).toEqual(["sticks", []]);
});
