import { expect, it } from "vitest";
import { bestOf } from "../../../shared/play/figures";
import { defaultContext, differences, SCENES } from "../../../shared/play/scenes";
import { look } from "../../../shared/stages/stick/look";
import { snapback } from "../../../shared/stages/stick/snapback";
import { CONTEXT_PRESETS } from "../../../shared/tuning/presets";
import { setupOf } from "../../../shared/tuning/setup";

it("picks each scene's context by name, then by what it tunes", () => {
  const picks = (contexts) => SCENES.map((scene) => defaultContext(scene, contexts).name);
  expect(picks(CONTEXT_PRESETS)).toEqual(["on foot", "twin-stick", "camera"]);
  expect(picks([{ name: "menu" }, { name: "turret", right: {} }])).toEqual(["menu", "turret", "turret"]);
});

it("finds only the differences that a scene would feel", () => {
  const counts = (right) =>
    SCENES.map((scene) => differences(scene, setupOf(undefined, undefined), setupOf({ right }, undefined)).length);
  expect(counts({ snapback: snapback.initial })).toEqual([0, 1, 1]);
  expect(counts({ snapback: snapback.initial, bypass: ["snapback"] })).toEqual([0, 0, 0]);
  expect(counts({ look: look.initial })).toEqual([0, 0, 0]);
  expect(counts({ look: { ...look.initial, yawDegPerS: 90 } })).toEqual([0, 0, 1]);
});

it("counts only a run that missed nothing as the best", () => {
  const runs = [9, 5, 7].map((timeMs) => ({ timeMs, missed: timeMs === 5 ? 1 : 0 }));
  expect(bestOf(runs)).toBe(runs[2]);
});
