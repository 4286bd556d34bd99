import { expect, test } from "vitest";
import { PointerMeter } from "../../../shared/pointer/meter";
import { Steering } from "../../../shared/pointer/steering";
import { padTrack } from "../../support/sessions";

const bounds = { x: 0, y: 0, width: 800, height: 600 };
const controller = { model: "pad", ids: [], left: { radialDeadZone: { inner: 0.2, outer: 0 } } };
const context = { name: "menu", mouse: { smoothing: { kind: "half-life", halfLifeMs: 10 }, sensitivity: { gain: 3 } } };
const steering = (mode) => new Steering({ mode, fps: 100, side: "left", controller, context }, { x: 100, y: 100 });

test("a smoothed pointer trails the cursor, and then rests exactly on it", () => {
  const pointer = steering("smoothed");
  pointer.moveCursor(300, 101, 1000);
  pointer.advance(1000, bounds);
  expect(pointer.x).toBeCloseTo(200, 9);
  for (let nowMs = 1004; nowMs < 2000; nowMs += 4) pointer.advance(nowMs, bounds);
  expect(pointer).toMatchObject({ x: 300, y: 101, isMoving: false });
});

test("a held stick keeps steering without reports, stops at the edge, and rests inside its dead zone", () => {
  const pointer = steering("stick");
  pointer.moveStick(padTrack([[0, 0, 0.6]]), 0);
  pointer.advance(50, bounds);
  expect([pointer.x, pointer.y]).toEqual([100, expect.closeTo(70, 9)]);
  for (let nowMs = 100; nowMs < 500; nowMs += 50) pointer.advance(nowMs, bounds);
  expect(pointer.y).toBe(0);
  pointer.moveStick(padTrack([[500, 0.1, 0]]), 500);
  pointer.advance(504, bounds);
  expect(pointer).toMatchObject({ x: 100, isMoving: false });
});

test("the meter reads the last second", () => {
  const meter = new PointerMeter();
  for (let drawnMs = 200; drawnMs <= 2000; drawnMs += 200)
    meter.add({ drawnMs, oldestMs: drawnMs - 200, newestMs: drawnMs });
  expect(meter.read(2000)).toEqual({ updatesPerS: 5, longestGapMs: 200, lagMs: 100 });
  expect(meter.read(4000)).toBeUndefined();
});
