import { expect, test } from "vitest";
import { sum } from "../../shared/math/numbers";
import { feelbench, parseTable } from "../support/cli";
import { reference, tuningFile } from "../support/files";
import { yawError } from "../support/handheld";
import { gyroSamplesIn } from "../support/real-gyro";

test("calibration keeps the error on a real sensor, turned by hand, below 0.12°/s", () => {
  expect(yawError(gyroSamplesIn(reference("field/broad-slow.csv")))).toBeLessThan(0.12);
});

test.each([[], ["--fps", "60"]])("replay %s turns the camera as far as the optical tracking saw", (...flags) => {
  const path = reference("field/broad-slow.csv");
  const tuning = tuningFile({ contexts: [{ gyro: { space: "world" } }] });
  const rows = parseTable(feelbench("replay", path, "--tuning", tuning, "--stages", ...flags).stdout);
  const trueDeg = sum(gyroSamplesIn(path).map(({ trueYawDeg }) => trueYawDeg));
  expect(Math.abs(sum(rows.map((row) => row["gyro.yawDeg"])) - trueDeg)).toBeLessThan(2);
});
