// Report rates of real devices, and of the faults that people reported of theirs.
import { expect, test } from "vitest";
import { measureRate } from "../../shared/measure/rate";
import { reference } from "../support/files";
import { readSession } from "../support/sessions";

const rateOf = (path) => measureRate(readSession(reference(path)).tracks[0]);
const about = (value) => expect.toSatisfy((actual) => Math.abs(actual / value - 1) < 0.02);

test.each([
  ["field/dualsense.hid", 250],
  ["field/legion-go-s.hid", 125],
  ["field/xbox-elite2.hid", 100],
  ["field/ps3-rest.hid", 100],
  ["field/genius-gila.hid", 500],
  ["field/mouse-1khz.csv", 1000],
  ["field/mouse-8khz.csv", 8000],
])("%s reports at %i Hz, and its silences are no stalls", (path, rateHz) => {
  expect(rateOf(path)).toMatchObject({ reportRateHz: about(rateHz), reportsPerBurst: null, stalls: null });
});

test("bursts, stalls and button presses", () => {
  expect(rateOf("cases/bt-pairs.events")).toMatchObject({ reportRateHz: about(250), reportsPerBurst: 3, stalls: null });
  expect(rateOf("cases/bt-stalls.events")).toMatchObject({ reportRateHz: about(250), stalls: { medianMs: about(32) } });
  expect(rateOf("cases/button-only-reports.events").reportRateHz).toBeNull();
});
