// @vitest-environment happy-dom
import { expect, test } from "vitest";
import { CONTROLLER_PRESETS } from "../../../shared/tuning/presets";
import { addGame } from "../../../shared/workspace/games";
import { NEW_WORKSPACE } from "../../../shared/workspace/workspace";
import { bluetooth, DEFAULT_INNER, edit, pad, sony, usb, zone } from "../../shared/workspace/pads";
import { newApp, settled } from "../../support/components";

const setInner = (editor, inner, isFinal = true) =>
  editor.editChain("left", "controller", (settings) => ({ ...settings, ...zone(inner) }), isFinal);
const innerOf = (editor) => editor.current.controller.left.radialDeadZone.inner;
const plugIn = ({ input }, { device }) => input.receive([{ kind: "device", device }]);

test("looking at another context or game is no undo step, and Undo and Redo leave it alone", () => {
  const { editor } = newApp({ workspace: addGame(NEW_WORKSPACE, "Other", [{ name: "walk" }]) }).app;
  setInner(editor, 0.1);
  editor.undo();
  editor.showGame(NEW_WORKSPACE.games[0]);
  editor.showContext({ name: "driving" });
  expect([editor.canUndo, editor.canRedo]).toEqual([false, true]);
  editor.redo();
  expect([innerOf(editor), editor.game.name, editor.current.context.name]).toEqual([0.1, "My game", "driving"]);
});

test("an Undo whose change is out of sight says what it changed", () => {
  const { editor, shell } = newApp().app;
  setInner(editor, 0.1);
  editor.undo();
  expect(shell.notices).toEqual([]);
  editor.editChain("left", "context", (settings) => ({ ...settings, bypass: ["sensitivityCurve"] }));
  editor.showContext({ name: "driving" });
  editor.undo();
  expect(shell.notices.map(({ text }) => text)).toEqual(["Undo changed the context “on foot” of “My game”."]);
});

test("main hears a drag's newest step, never a queue, and then its end", async () => {
  const { app, calls } = newApp();
  await settled();
  calls.length = 0;
  for (const inner of [0.1, 0.2, 0.3]) setInner(app.editor, inner, false);
  await settled();
  app.editor.release();
  await settled();
  const dragged = calls.filter(({ name }) => name === "dragTuning");
  expect(dragged.map(({ input }) => input?.otherPads.left.radialDeadZone.inner)).toEqual([0.1, 0.3, undefined]);
  // Were the end of the drag to come first, a linked game would get the old value for a moment.
  const order = calls.map(({ name }) => name).filter((name) => name !== "remember");
  expect(order).toEqual(["dragTuning", "dragTuning", "saveWorkspace", "dragTuning"]);
  app.editor.undo();
  expect([innerOf(app.editor), app.editor.canUndo]).toEqual([DEFAULT_INNER, false]);
});

test("a preset keeps the value that was typed a moment before as a revision", () => {
  const { editor } = newApp().app;
  setInner(editor, 0.1);
  editor.adoptPreset(CONTROLLER_PRESETS.XInput);
  expect(editor.current.profile.revisions[0].controller.left).toEqual(zone(0.1));
});

test("with no pad it edits the first profile or a chosen one, until a pad is plugged in", () => {
  const { app } = newApp({ workspace: edit(edit(NEW_WORKSPACE, usb, zone(0.1)), sony, zone(0.2)) });
  const { editor } = app;
  setInner(editor, 0.11);
  editor.chosenProfileId = editor.workspace.profiles[1].id;
  setInner(editor, 0.22);
  expect(editor.tuning.controllers.map(({ left }) => left)).toEqual([zone(0.11), zone(0.22)]);
  plugIn(app, usb);
  expect(innerOf(editor)).toBe(0.11);
});

test("a pad with no serial gets the last one's centre and is told so, unless its twin is plugged in", () => {
  const { app } = newApp({ workspace: edit(NEW_WORKSPACE, pad(99, "045e:0b12"), { center: [0.05, 0] }) });
  plugIn(app, usb);
  expect(app.editor.current.controller.left.center).toEqual([0.05, 0]);
  expect(app.shell.notices[0].text).toContain("no serial number");
  plugIn(app, bluetooth);
  expect(app.editor.current.controller.left.center).toBeUndefined();
});

test("a view's state is made once for each app", () => {
  class Settings {
    zoom = 1;
  }
  const [one, other] = [newApp().app, newApp().app];
  one.stateOf(Settings).zoom = 4;
  expect([one, other].map((app) => app.stateOf(Settings).zoom)).toEqual([4, 1]);
});

test("a drag stays with its profile when the pad is unplugged in the middle of it", () => {
  const { app } = newApp();
  const { editor, input } = app;
  for (const each of [usb, sony]) plugIn(app, each);
  setInner(editor, 0.1, false);
  input.receive([{ kind: "removed", deviceId: sony.device.id }]);
  setInner(editor, 0.4);
  const inners = editor.tuning.controllers.map(({ model, left }) => [model, left.radialDeadZone.inner]);
  expect(inners).toEqual([["DualSense", 0.4]]);
});
