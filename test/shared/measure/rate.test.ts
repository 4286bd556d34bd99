import { describe, expect, test } from "vitest";
import { channelsOfKind } from "../../../shared/input/kinds";
import { Random } from "../../../shared/math/random";
import { measureRate } from "../../../shared/measure/rate";
import { mouseTrack, padTrack } from "../../support/sessions";

const sentAt = (rateHz, count = 2000) => Array.from({ length: count }, (_, i) => (i * 1000) / rateHz);
/** A stick that circles. Reports are sent at `sent`, and arrive at `arrived`. */
const circling = (sent, arrived = sent, device = {}) =>
  padTrack(
    sent.map((ms, i) => [arrived[i], Math.cos(ms / 130), Math.sin(ms / 130)]),
    device,
  );

/** Each report waits for `deliveredAt` its time, and follows the one before by at least `spacingMs`. */
function delivered(sent, deliveredAt, spacingMs) {
  let lastMs = -Infinity;
  return sent.map((ms) => (lastMs = Math.max(deliveredAt(ms), lastMs + spacingMs)));
}
const every = (beatMs) => (ms) => Math.ceil(ms / beatMs) * beatMs;
const withSilences = (sent) => sent.map((ms) => ms + 252 * Math.floor(ms / 450));
const expectNear = (rate, rateHz) => expect(Math.abs(rate.reportRateHz / rateHz - 1)).toBeLessThan(0.02);

describe("bursts", () => {
  test.each([
    [250, 12, 0.06, 3],
    [250, 8, 1.25, 2],
    [250, 7.5, 0.5, 2],
    [250, 15, 0.3, 4],
    [250, 15.6, 0, 4],
    [1000, 3.1, 0.004, 3],
    [1000, 1.15, 0.004, null],
    [8000, 1, 0, 8],
  ])("%i Hz delivered every %f ms, %f ms apart", (rateHz, beatMs, spacingMs, reportsPerBurst) => {
    const moving = sentAt(rateHz, 8000);
    for (const sent of [moving, withSilences(moving)]) {
      const rate = measureRate(circling(moving, delivered(sent, every(beatMs), spacingMs)));
      expectNear(rate, rateHz);
      expect(rate).toMatchObject({ reportsPerBurst, stalls: null });
    }
  });

  test.each([250, 1000])("%i Hz read by a busy process", (rateHz) => {
    const random = new Random(1);
    let readMs = 0;
    const nextRead = (ms) => {
      while (readMs < ms) readMs += random.between(1, 20);
      return readMs;
    };
    const sent = sentAt(rateHz);
    expectNear(measureRate(circling(sent, delivered(sent, nextRead, 0.005))), rateHz);
  });

  test("a 1 kHz mouse with times in whole milliseconds", () => {
    const random = new Random(2);
    const rows = sentAt(1000).map((ms) => [Math.floor(ms + random.between(0.2, 1.1)), 5, 0]);
    expectNear(measureRate(mouseTrack(rows)), 1000);
  });

  test("an 8 kHz mouse that moves in spurts has none", () => {
    const rows = sentAt(8000, 20_000)
      .filter((ms) => ms % 30 < 20)
      .map((ms) => [ms, 5, 0]);
    expect(measureRate(mouseTrack(rows))).toMatchObject({ reportRateHz: 8000, reportsPerBurst: null, stalls: null });
  });
});

describe("stalls", () => {
  const sent = sentAt(250);
  const isStalled = (ms) => ms % 400 > 100 && ms % 400 < 132;

  test.each([0.05, 1.25])("are named when the reports catch up, %f ms apart", (spacingMs) => {
    const arrived = delivered(sent, (ms) => (isStalled(ms) ? ms - (ms % 400) + 132 : ms), spacingMs);
    const rate = measureRate(circling(sent, arrived));
    expectNear(rate, 250);
    expect(rate.stalls).toEqual({ count: 20, medianMs: 32, longestMs: 32 });
  });

  test("are named when the reports of a moving stick, or of a gyro, are lost", () => {
    const kept = sent.filter((ms) => !isStalled(ms));
    const still = padTrack(
      kept.map((ms) => [ms]),
      { channels: channelsOfKind("pad") },
    );
    for (const track of [circling(kept), still]) {
      expect(measureRate(track)).toMatchObject({ reportRateHz: 250, stalls: { count: 20, medianMs: 32 } });
    }
  });

  test("a stick that pauses has none", () => {
    const kept = sent.filter((ms) => !isStalled(ms));
    expect(measureRate(circling(sent.slice(0, kept.length), kept))).toMatchObject({ reportRateHz: 250, stalls: null });
  });
});

describe("no guess", () => {
  const sparse = (chance) => {
    const random = new Random(3);
    return measureRate(circling(sentAt(250, 20_000).filter(() => random.next() < chance)));
  };

  test("a pad that skips most reports has its own rate, or none", () => {
    for (const chance of [0.2, 0.3, 0.4, 0.5, 0.7]) expectNear(sparse(chance), 250);
    for (const chance of [0.01, 0.03, 0.05, 0.1]) expect(sparse(chance).reportRateHz).toBeNull();
  });

  test.each(["device", "poll"])("button presses on a %s clock give no rate", (clock) => {
    const presses = padTrack(
      sentAt(25, 40).map((ms, i) => [ms, 0, 0, 0, 0, 0, 0, i % 2]),
      { clock },
    );
    expect(measureRate(presses)).toMatchObject({ reportRateHz: null, intervals: null, whyNoRate: expect.any(String) });
  });

  test("the rate to which Windows merges a mouse's reports is not given as the mouse's", () => {
    const rawInput = (rateHz) => {
      const { device, rows } = mouseTrack(sentAt(rateHz).map((ms) => [ms, 5, 0]));
      return measureRate({ device: { ...device, source: "raw-input", clock: "poll" }, rows });
    };
    expect(rawInput(125)).toMatchObject({ reportRateHz: null, whyNoRate: expect.stringContaining("Windows") });
    expect(rawInput(1000).reportRateHz).toBe(1000);
  });

  test("a Switch pad's three sensor readings are one report", () => {
    const device = { source: "sdl", family: "switchpro", channels: channelsOfKind("pad") };
    expectNear(measureRate(circling(sentAt(200), undefined, device)), 200 / 3);
  });
});
