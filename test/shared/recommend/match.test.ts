import { expect, test } from "vitest";
import { push, release } from "../../../shared/demo/worn-pad";
import { advanceHolding, currentHold, matchCurve, NO_HOLDS } from "../../../shared/recommend/match";
import { HEALTHY, onlyChanges, outputLengths, take } from "../measure/pads";

const settings = { radialDeadZone: { inner: 0.1, outer: 0.05 } };
const along = (...lengths) => lengths.map((length) => [length, 0]);

test.each([
  ["reports all the time", take, 0.004],
  ["is silent while held", (...args) => onlyChanges(take(...args)), 0],
])("a hold counts after a steady second, on a pad that %s", (_, record, noise) => {
  const gestures = [
    release(1500),
    push(90, 500, 0, 0.5),
    push(90, 1500, 0.5, 0.5),
    push(90, 100, 0.5),
    push(90, 2000, 1),
  ];
  const track = record({ ...HEALTHY, noise }, gestures);
  const at = (nowMs) => currentHold(track, "left", nowMs);
  expect(at(1800).progress).toBeLessThan(0.2);
  expect(at(2400).progress).toBeCloseTo(0.5, 1);
  expect(at(3200).progress).toBe(1);
  expect(at(3200).at[1]).toBeCloseTo(0.495, 2);
});

test.each([0, 0.2])("a stick that rests at %f gives its pushes as holds, and neither its rest nor the rim", (x) => {
  const held = (reach) => [push(90, 200, 0, reach), push(90, 1300, reach, reach), release(1500)];
  const track = take({ ...HEALTHY, center: [x, 0] }, [release(1500), ...[0.3, 1, 0.55, 0.8].flatMap(held)]);
  let holding = NO_HOLDS;
  for (let nowMs = 0; nowMs < 13_500; nowMs += 50) {
    holding = advanceHolding(holding, currentHold(track, "left", nowMs), settings);
  }
  expect(holding.holds.map(([, y]) => y)).toEqual([0.3, 0.55, 0.8].map((y) => expect.closeTo(y, 1)));
});

test("the fitted curve makes each hold give what it gives on the reference", () => {
  const oldCurve = [
    [0, 0],
    [0.5, 0.1],
    [1, 1],
  ];
  const reference = { settings, holds: along(0.3, 0.55, 0.8) };
  const second = {
    settings: { center: [0.05, 0], radialDeadZone: { inner: 0.2, outer: 0 }, magnitudeCurve: oldCurve },
    holds: along(0.45, 0.7, 0.88),
  };
  const { magnitudeCurve } = matchCurve(reference, second);
  const lengths = (stages, holds) => holds.map((at) => outputLengths(stages, [[0, ...at]])[0]);
  const wanted = lengths(settings, reference.holds).map((length) => expect.closeTo(length, 2));
  expect(lengths({ ...second.settings, magnitudeCurve }, second.holds)).toEqual(wanted);
});

test("holds that do not rise are refused, by name", () => {
  expect(matchCurve({ settings, holds: along(0.3, 0.5, 0.8) }, { settings, holds: along(0.5, 0.45, 0.8) })).toEqual({
    ok: false,
    reason: "On the second pad, half is no farther out than a quarter. Hold them again.",
  });
});
