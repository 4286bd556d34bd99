import { expect, test } from "vitest";
import { turnRatesOf } from "../../../shared/audit/turn-rates";
import { setupOf } from "../../../shared/tuning/setup";

const boost = { yawDegPerS: 100, pitchDegPerS: 0, delayMs: 200, rampMs: 300 };
const context = { name: "camera", right: { look: { yawDegPerS: 200, pitchDegPerS: 80, invertY: true, boost } } };
const pad = { right: { center: [0.3, 0], radialDeadZone: { inner: 0.2, outer: 0 } } };
const rounded = (points) => [20, 60, 100, 101].map((i) => points[i].map((value) => Number(value.toFixed(6))));

test("the turn rate follows the push through every stage, and ends with the boost at the rim", () => {
  const { yaw, pitch } = turnRatesOf(setupOf(pad, context, { swapSticks: true, right: { scaleY: 0.5 } }), "right");
  expect(rounded(yaw).flat()).toEqual([0.2, 0, 0.6, 100, 1, 200, 1, 300]);
  expect(rounded(pitch).flat()).toEqual([0.2, 0, 0.6, 20, 1, 40, 1, 40]);
});
