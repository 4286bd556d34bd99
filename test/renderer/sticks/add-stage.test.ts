// @vitest-environment happy-dom
import { html } from "lit";
import { expect, onTestFinished, test, vi } from "vitest";
import "../../../renderer/sticks/add-stage";
import "../../../renderer/sticks/stage-plot";
import { SticksState } from "../../../renderer/sticks/sticks-state";
import { look } from "../../../shared/stages/stick/look";
import { mount, newApp, settled } from "../../support/components";

test("an open list does not draw a stick's stage for a trigger that has just been selected", async () => {
  const { app } = newApp();
  vi.spyOn(app.frames, "request").mockReturnValue();
  onTestFinished(() => vi.restoreAllMocks());
  const root = await mount(html`<fb-add-stage .control=${"right"} .stages=${[look]}></fb-add-stage>`, app);
  root.querySelector("[popover]").dispatchEvent(Object.assign(new Event("beforetoggle"), { newState: "open" }));
  app.stateOf(SticksState).show("leftTrigger");
  await settled();
  expect(root.querySelector("fb-stage-plot").picture.labels[0].text).toBe("200°/s");
});
