import { expect, test } from "vitest";
import { heldSamplesOf, processingOf } from "../../../shared/input/caveats";
import { modelOf } from "../../../shared/input/models";
import { padTrack } from "../../support/sessions";

const heldIn = (values, device) => [
  ...heldSamplesOf(
    padTrack(
      values.map((x, i) => [i, x]),
      device,
    ),
    "lx",
  ),
];

test("a PlayStation pad's axis is held wherever it reads 0, also in a session that names no driver", () => {
  const values = [0, 0, 0.02, 0.004, 0];
  expect(heldIn(values, { source: "sdl", family: "ps5", driver: "hidapi" })).toEqual([1, 1, 0, 0, 1]);
  expect(heldIn(values, { source: "sdl", family: "ps5", clock: "poll" })).toEqual([1, 1, 0, 0, 1]);
  expect(heldIn(values, { source: "CSV", family: "ps5" })).toEqual([0, 0, 0, 0, 0]);
});

test("another pad's axis is held at its first value, unless a small first move shows that it was free", () => {
  const evdev = { source: "sdl", driver: "evdev" };
  expect(heldIn([0.1, 0.1, 0.2, 0.1], evdev)).toEqual([1, 1, 0, 0]);
  expect(heldIn([0.1, 0.1], evdev)).toEqual([1, 1]);
  expect(heldIn([0.1, 0.1, 0.105], evdev)).toEqual([0, 0, 0]);
});

test.each([
  [{ usbId: "28de:11ff", source: "gamepad-api" }, "steam-input"],
  [{ usbId: "054c:0ce6", driver: "steam-input" }, "steam-input"],
  [{ usbId: "045e:0b12", driver: "gamecontroller" }, "macos"],
  [{ usbId: "057e:2009", driver: "hidapi" }, "sdl-switch"],
  [{ usbId: "057e:2009", driver: "evdev" }, undefined],
  [{ usbId: "28de:1205", driver: "hidapi" }, undefined],
])("%j has been processed by %s", (description, by) => {
  expect(processingOf(padTrack([], { source: "sdl", ...description }).device)?.by).toBe(by);
});

test("the id that Windows gives to many Xbox pads has their family", () => {
  expect(modelOf({ name: "Controller", usbId: "045e:02ff" }).family).toBe("xboxone");
});
