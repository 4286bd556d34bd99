// @vitest-environment happy-dom
import { html } from "lit";
import { expect, test } from "vitest";
import "../../../renderer/controls/handles";
import { mount } from "../../support/components";

/** One handle at (0.5, 0.5) of a plot that is 100 pixels wide and high. */
async function oneHandle() {
  const edits = [];
  const handles = [{ label: "Point", at: [0.5, 0.5], move: (to) => to, remove: () => "removed" }];
  const root = await mount(
    html`<fb-handles
      .handles=${handles}
      .extent=${{ x: [0, 1], y: [0, 1] }}
      @edit=${({ detail }) => edits.push(detail)}
    ></fb-handles>`,
  );
  root.querySelector("fb-handles").getBoundingClientRect = () => new DOMRect(0, 0, 100, 100);
  const handle = root.querySelector("button");
  const point = (name, clientX, clientY, target = handle) =>
    target.dispatchEvent(new PointerEvent(name, { clientX, clientY, bubbles: true }));
  return { edits, handle, point, root };
}

test("a drag moves a handle by as much as the pointer moves, and ends once", async () => {
  const { edits, point } = await oneHandle();
  point("pointerdown", 25, 50);
  point("pointermove", 50, 25);
  point("pointerup", 50, 25);
  point("pointermove", 0, 0);
  expect(edits).toEqual([false, true].map((isFinal) => ({ value: [0.75, 0.75], isFinal })));
});

test("a click is no edit", async () => {
  const { edits, point } = await oneHandle();
  point("pointerdown", 50, 50);
  point("pointerup", 50, 50);
  expect(edits).toEqual([]);
});

test("a drag ends though its handle has left the page", async () => {
  const { edits, handle, point, root } = await oneHandle();
  point("pointerdown", 50, 50);
  point("pointermove", 75, 50);
  handle.remove();
  point("pointerup", 75, 50, root);
  expect(edits.at(-1)).toEqual({ value: [0.75, 0.5], isFinal: true });
});

test("Shift makes an arrow key's step ten times as long, and Delete removes", async () => {
  const { edits, handle } = await oneHandle();
  for (const key of [{ key: "ArrowUp" }, { key: "ArrowUp", shiftKey: true }, { key: "Delete" }]) {
    handle.dispatchEvent(new KeyboardEvent("keydown", key));
  }
  const [small, large, removed] = edits.map(({ value }) => value);
  expect((large[1] - 0.5) / (small[1] - 0.5)).toBeCloseTo(10);
  expect([small[0], small[1] > 0.5, removed]).toEqual([0.5, true, "removed"]);
});
