import { describe, expect, test } from "vitest";
import { checkupGestures, flick, push, release, roll } from "../../../shared/demo/worn-pad";
import { sliceOf } from "../../../shared/input/samples";
import { describeNumbers, engineNumbers } from "../../../shared/recommend/engines";
import { applyFit, fitShip, fitUnit } from "../../../shared/recommend/fit";
import { applyRecommendations } from "../../../shared/recommend/recommendation";
import { XINPUT_INNER } from "../../../shared/stages/stick/radial-dead-zone";
import { controllerSchema } from "../../../shared/tuning/tuning";
import { distorted, HEALTHY, outputLengths, samplesOf, secondTake, take, WORN, wornPad } from "../measure/pads";

const settingsOf = (fit) => controllerSchema.parse(applyFit(fit.model, fit)).left;
const fullShare = (settings, samples) =>
  outputLengths(settings, samples).filter((length) => length > 1 - 1e-9).length / samples.length;
const on = (track, device) => ({ ...track, device: { ...track.device, ...device } });

describe("for this unit", () => {
  test.each([60, 125, 250, 1000])("holds on a second take of 25 worn pads at %i Hz", (rateHz) => {
    for (let seed = 1; seed <= 25; seed++) {
      const wear = wornPad(seed);
      const settings = settingsOf(fitUnit(take(wear, checkupGestures(), rateHz, seed)));
      const { rest, rim } = secondTake(wear, rateHz, seed + 1000);
      expect(Math.max(...outputLengths(settings, rest)), `pad ${seed}`).toBe(0);
      expect(fullShare(settings, rim), `pad ${seed}`).toBeGreaterThanOrEqual(0.999);
      const { center, shape, radialDeadZone } = settings;
      const excess = radialDeadZone.inner - Math.max(...outputLengths({ center, shape }, rest));
      expect(excess, `pad ${seed}`).toBeLessThanOrEqual(0.04);
    }
  });

  test("covers a stick that wanders while it rests", () => {
    const wander = { kind: "hold", ms: 4000, at: (share) => [0.03, 1200 * share] };
    const track = take({ ...HEALTHY, center: [0.08, 0.05] }, [wander]);
    const settings = settingsOf(fitUnit(track));
    expect(Math.max(...outputLengths(settings, samplesOf(track)))).toBe(0);
    expect(settings.radialDeadZone.inner).toBeLessThan(0.08);
  });

  test("gives a healthy pad small zones and nothing that it does not need", () => {
    const { center, radialDeadZone, ...others } = settingsOf(fitUnit(take(HEALTHY)));
    expect(radialDeadZone.inner).toBeLessThan(0.04);
    expect(radialDeadZone.outer).toBeLessThan(0.04);
    expect(others).toEqual({});
  });

  test("shows each recommendation's effect on the session", () => {
    const effects = Object.fromEntries(fitUnit(take(WORN)).left.recommendations.map((r) => [r.title, r.effect]));
    expect(Number(effects.Centre.after)).toBeLessThan(Number(effects.Centre.before) / 2);
    expect(effects["Inner dead zone"]).toMatchObject({ before: "100%", after: "0%" });
    expect(effects["Outer dead zone"].after).toBe("0%");
    expect(effects.Snapback).toMatchObject({ before: "100%", after: "0%" });
  });

  test("gives plain numbers that work without its centre and gate", () => {
    const settings = { radialDeadZone: fitUnit(take(WORN)).left.plain };
    const { rest, rim } = secondTake(WORN, 250, 2);
    expect(Math.max(...outputLengths(settings, rest))).toBe(0);
    expect(fullShare(settings, rim)).toBe(1);
  });

  test("falls back on usual values, and says so, for what the session lacks", () => {
    const fit = fitUnit(take(HEALTHY, [push(0, 100), roll(0, 200, 1500)]));
    expect(settingsOf(fit)).toEqual({ radialDeadZone: { inner: XINPUT_INNER.left, outer: 0.075 } });
    for (const { reason } of fit.left.recommendations) expect(reason).toMatch(/^Not measured/);
  });
});

describe("safe to ship", () => {
  const healthy = (count) => Array.from({ length: count }, (_, i) => take(HEALTHY, flick(40 * i), 125, i));
  const innerOf = (tracks) => settingsOf(fitShip(tracks)[0]).radialDeadZone.inner;

  test("covers the worst unit, with no centre or gate", () => {
    const wears = [1, 2, 3, 4, 5].map(wornPad).concat({ ...WORN, center: [0.2, -0.2] });
    const settings = settingsOf(fitShip(wears.map((wear) => take(wear)))[0]);
    expect(Object.keys(settings).sort()).toEqual(["radialDeadZone", "snapback"]);
    for (const { rest, rim } of wears.map((wear) => secondTake(wear, 250, 9))) {
      expect(Math.max(...outputLengths(settings, rest))).toBe(0);
      expect(fullShare(settings, rim)).toBe(1);
    }
  });

  test("goes below XInput's zone only with five distinct units", () => {
    expect(innerOf(healthy(5))).toBeLessThan(0.06);
    expect(innerOf(healthy(4))).toBe(XINPUT_INNER.left);
    expect(innerOf([...healthy(4), ...healthy(1)])).toBe(XINPUT_INNER.left);
    expect(innerOf(healthy(5).map((track) => on(track, { serial: "A1" })))).toBe(XINPUT_INNER.left);
    expect(innerOf(healthy(5).map((track) => on(track, { source: "sdl", id: 1 })))).toBe(XINPUT_INNER.left);
    expect(innerOf(healthy(5).map((track, id) => on(track, { source: "sdl", id })))).toBeLessThan(XINPUT_INNER.left);
    expect(fitShip(healthy(4))[0].left.recommendations[0].reason).toMatch(/4 units.*XInput/);
  });

  test("counts one log once, however it was imported and cut", () => {
    const log = take(HEALTHY, checkupGestures(), 125);
    const ranges = [0, 1, 2, 3].map((i) => sliceOf(log, 6000 + 3000 * i, 10_000 + 3000 * i));
    const rounded = { ...log, rows: log.rows.map((value) => Number(value.toFixed(4))) };
    const flipped = distorted(log, (x, y) => [x, -y]);
    const [fit] = fitShip([...ranges, log, rounded, flipped]);
    expect(fit.sources.map(({ unit }) => unit)).toEqual([1, 1, 1, 1, 1, 1, 1]);
    expect(settingsOf(fit).radialDeadZone.inner).toBe(XINPUT_INNER.left);
    const apart = [0, 1].map((i) => sliceOf(log, 9000 + 4000 * i, 12_000 + 4000 * i));
    expect(fitShip(apart)[0].units).toBe(2);
    expect(fitShip(apart.map((range) => ({ ...range, recordingId: "log" })))[0].units).toBe(1);
  });

  test("counts pads that differ only in where they rest", () => {
    const pads = [0.01, 0.02, 0.03].map((x) => take({ ...HEALTHY, center: [x, 0], scatter: 0, noise: 0 }));
    expect(fitShip(pads)[0].units).toBe(3);
  });

  test("does not count a pad that nobody touched, but covers its drift and names it", () => {
    const idle = (x, name) => ({ ...take({ ...HEALTHY, center: [x, 0] }, [release(1000)]), name });
    expect(innerOf([...healthy(4), idle(0.01, "spare")])).toBe(XINPUT_INNER.left);
    const [fit] = fitShip([...healthy(2), idle(0.3, "drawer")]);
    expect(fit.sources.map(({ unit }) => unit)).toEqual([1, 2, null]);
    expect(fit.left.recommendations[0]).toMatchObject({
      params: { inner: expect.closeTo(0.34, 1) },
      decidedBy: "drawer",
    });
  });

  test("does not spoil the zone for a pad that no zone can cure, and says so", () => {
    const broken = { ...take({ ...HEALTHY, center: [0.65, 0] }), name: "broken" };
    const [inner] = fitShip([...healthy(5), broken])[0].left.recommendations;
    expect(inner.params.inner).toBeLessThan(0.06);
    expect(inner.warning).toContain("Not cured: broken would need 0.6");
  });

  test("keeps a square range, which belongs to the model", () => {
    expect(settingsOf(fitShip([take({ ...HEALTHY, rim: 1.5 })])[0]).shape).toEqual({ kind: "square" });
  });

  test("gives one profile for each model, with pads of no known id first", () => {
    const ids = ["045e:0b12", "054c:0ce6", "045e:0b13", undefined];
    const fits = fitShip(healthy(4).map((track, i) => on(track, { usbId: ids[i] })));
    expect(fits.map(({ model, units }) => [model.model, units])).toEqual([
      ["Demo pad (synthetic)", 1],
      ["Xbox Series Controller", 2],
      ["DualSense", 1],
    ]);
  });
});

describe("applying", () => {
  const magnitudeCurve = [
    [0, 0],
    [1, 1],
  ];
  const left = { center: [0.1, 0], radialDeadZone: { inner: 0.3, outer: 0.2 }, magnitudeCurve };
  const fit = fitShip([take(HEALTHY)])[0];

  test("one recommendation changes only its own value, and switches its stage on", () => {
    const applied = applyRecommendations({ ...left, bypass: ["radialDeadZone"] }, fit.left.recommendations.slice(0, 1));
    expect(applied).toEqual({ ...left, radialDeadZone: { inner: XINPUT_INNER.left, outer: 0.2 } });
  });

  test("a fit to ship removes an earlier centre, and keeps the curve", () => {
    const applied = applyFit({ model: "pad", ids: [], left }, fit);
    expect(applied.left).toEqual({ radialDeadZone: fit.left.plain, magnitudeCurve });
  });
});

test("plain numbers are in each engine's own units", () => {
  const numbers = (zone) => Object.fromEntries(engineNumbers(zone).map((row) => [row.engine, describeNumbers(row)]));
  expect(numbers({ inner: 0.1, outer: 0.055 })).toEqual({
    Unity: "min 0.100, max 0.945",
    Unreal: "lower threshold 0.100, upper threshold 0.945",
    Godot: "deadzone 0.100",
    XInput: "dead zone 3277, full length 30964",
    DS4Windows: "dead zone 13/127, max zone 94%",
  });
  expect(numbers({ inner: XINPUT_INNER.left, outer: 0 }).XInput).toBe("dead zone 7849, full length 32767");
  expect(numbers({ inner: 0, outer: 0 }).Unity).toBe("min 0.001, max 1.000");
});
