import { expect, test } from "vitest";
import { parseFrame } from "../../../shared/link/frame";
import { OutputCheck } from "../../../shared/link/output-check";
import { tuningSchema } from "../../../shared/tuning/tuning";
import { frameBytes, stateOf } from "../../support/link-frames";

const TUNING = tuningSchema.parse({
  feelbench: 1,
  controllers: [{ model: "Pad", left: { center: [0.2, 0], radialDeadZone: { inner: 0.2, outer: 0 } } }],
  contexts: [
    {
      name: "play",
      right: {
        look: {
          yawDegPerS: 100,
          pitchDegPerS: 100,
          boost: { yawDegPerS: 50, pitchDegPerS: 0, delayMs: 1000, rampMs: 500 },
        },
      },
      gyro: { space: "local" },
    },
  ],
});

function checked(frame, state = {}) {
  const check = new OutputCheck(TUNING, stateOf({ profile: "Pad", ...state }));
  for (let clockMs = 0; clockMs < 4000; clockMs += 10)
    check.take(parseFrame(frameBytes({ ...frame, clockMs, dtMs: 10 })), "play");
  return check;
}

test("a game that gives the studio's output is confirmed, without the studio's own unit's centre", () => {
  const check = checked({ lx: 0.6, results: [0.5] });
  expect(check.warning).toBeUndefined();
  expect(check.matchedFrames).toBeGreaterThan(100);
});

test("a pad at rest confirms nothing", () => expect(checked({}).matchedFrames).toBe(0));

test.each([0.501, NaN])("an output of %d in place of 0.5 is reported, with both values", (x) => {
  expect(checked({ lx: 0.6, results: [x] }).warning).toContain(
    `left stick gave (${x.toFixed(4)}, 0.0000), where the studio gives (0.5000, 0.0000)`,
  );
});

test("the player's options and calibration count", () => {
  const left = { centerX: 0.2, centerY: 0, inner: 0, outer: 0.5, gateRadii: [] };
  const check = checked({ lx: 0.4, results: [-0.5] }, { left, options: { left: { invertX: true } } });
  expect([check.warning, check.matchedFrames > 0]).toEqual([undefined, true]);
});

test("a boost that the game had built up before the check began is no difference", () => {
  const check = checked({ rx: 1, results: [0, 0, 0, 0, 1, 0, 1.5, 0] });
  expect([check.warning, check.matchedFrames > 0]).toEqual([undefined, true]);
});

test("the gyro is judged with the game's own bias", () => {
  const gyro = { samples: [[10, 0, -15, 0, 0, 1, 0]], bias: [0, -5, 0] };
  const turning = (yawDeg) => ({ ...gyro, results: Object.assign([], { 12: yawDeg }) });
  expect(checked(turning(0.1)).warning).toBeUndefined();
  expect(checked(turning(0.15)).warning).toContain("gyro's turn");
});
