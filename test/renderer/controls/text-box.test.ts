// @vitest-environment happy-dom
import { html, render } from "lit";
import { expect, test, vi } from "vitest";
import { commitTyping, nameBox, numberBox, numberListBox } from "../../../renderer/controls/text-box";
import { mount, settled, type } from "../../support/components";

/** A box whose owner takes every value, and shows it. */
async function boxOf(template, initial) {
  const root = await mount(html``);
  const taken = [];
  const show = (value) =>
    render(
      template(value, (next) => (taken.push(next), show(next))),
      root,
    );
  show(initial);
  await settled();
  return {
    show,
    taken,
    input: root.querySelector("input"),
    reason: () => root.querySelector("[role=alert]")?.textContent,
  };
}

const lagBox = () => boxOf((value, take) => numberBox("Lag", value, 0.5, take, "ms"), 8);

async function press(input, key, options = {}) {
  input.dispatchEvent(new KeyboardEvent("keydown", { key, ...options }));
  await settled();
}

test("a number is taken with a comma, spaces or its unit, and stepped by the arrow keys", async () => {
  const { input, taken } = await lagBox();
  for (const text of ["0,25", " 7 ", "6 ms", "5ms"]) await type(input, text);
  await press(input, "ArrowUp");
  await press(input, "ArrowDown", { shiftKey: true });
  expect([taken, input.value]).toEqual([[0.25, 7, 6, 5, 5.5, 0.5], "0.5"]);
});

test.each(["5s", "0-255", "", "1e999"])("%j is refused: the box shows the value in force, and why", async (text) => {
  const { input, taken, reason } = await lagBox();
  await type(input, text);
  expect([taken, input.value, reason()]).toEqual([[], "8", `"${text}" is not a number.`]);
});

test("a list with one bad entry is refused whole", async () => {
  const { input, taken, reason } = await boxOf((values, take) => numberListBox("Directions", values, take), [0, 180]);
  await type(input, "0, 90, abc");
  expect([taken, input.value, reason()]).toEqual([[], "0, 180", expect.stringContaining("not a list of numbers")]);
});

test("a refusal that comes later is shown too", async () => {
  const { input, reason } = await boxOf(
    (name) => nameBox("Name", name, vi.fn().mockRejectedValue(new Error("It is taken."))),
    "walk",
  );
  await type(input, "menu");
  expect([input.value, reason()]).toEqual(["walk", "It is taken."]);
});

test("the reason goes once the value changes", async () => {
  const { input, show, reason } = await lagBox();
  await type(input, "x");
  show(9);
  await settled();
  expect([input.value, reason()]).toEqual(["9", undefined]);
});

test("typing outlasts a render, is dropped by Escape, and is taken before a save", async () => {
  const { input, show, taken } = await lagBox();
  input.focus();
  input.value = "3";
  show(8);
  await settled();
  expect(input.value).toBe("3");
  await press(input, "Escape");
  expect(input.value).toBe("8");

  input.value = "x";
  expect(await commitTyping()).toBe(false);
  input.value = "4";
  expect([await commitTyping(), taken]).toEqual([true, [4]]);
});
