import { expect, test } from "vitest";
import { openSessionFile } from "../../../shared/session/format";
import { rangeOf } from "../../../shared/session/range";
import { loadSession } from "../../../shared/session/session";
import { bytesOf, columnOf, memorySource, mouseTrack, padTrack } from "../../support/sessions";

const partsOf = ({ device, rows }) => [
  { kind: "device", device },
  { kind: "samples", deviceId: device.id, rows },
];
const padAt = (id, ...times) =>
  partsOf(
    padTrack(
      times.map((ms) => [ms, ms / 10_000]),
      { id },
    ),
  );
const stored = (parts) => openSessionFile(memorySource(bytesOf(parts)));
const cut = (recording, fromMs, toMs, sessionId = "whole") =>
  stored(rangeOf(recording.parts(), { sessionId, fromMs, toMs, name: "part" }));

// As an import stores it, with two headers. It has no end, so reading it adds a note that it was cut off.
const imported = stored([
  { kind: "header", name: "log.csv" },
  { kind: "header", name: "synthetic", tuning: { feelbench: 1 } },
  { kind: "note", text: "Y is taken to point down" },
  ...padAt(0, 0, 1000, 1250, 2500, 3000),
  ...partsOf(
    mouseTrack([
      [10, 3, -4],
      [2600, 1, 1],
    ]),
  ),
  { kind: "marker", timeMs: 1500, name: "é" },
  { kind: "marker", timeMs: 2900, name: "outside" },
]);

test("a range starts with the pad's state at that time, and keeps markers, tuning and the import's notes", () => {
  const range = loadSession(cut(imported, 1100, 2700));
  expect(columnOf(range.tracks[0], 0)).toEqual([0, 150, 1400]);
  expect(columnOf(range.tracks[0], 1)).toEqual([0.1, 0.125, 0.25]);
  expect([...range.tracks[1].rows]).toEqual([1500, 1, 1, 0]);
  expect(range).toMatchObject({
    name: "part",
    durationMs: 1600,
    tuning: { feelbench: 1 },
    markers: [{ timeMs: 400, name: "é" }],
    notes: ["Y is taken to point down"],
  });
});

test("a range, and a range of that, name the session that they came from", () => {
  const range = cut(imported, 1100, 2700);
  expect(loadSession(range).cutFrom).toEqual({ sessionId: "whole", fromMs: 1100, toMs: 2700 });
  expect(loadSession(cut(range, 100, 200, "other")).cutFrom).toEqual({ sessionId: "whole", fromMs: 1200, toMs: 1300 });
});

test("a pad is in a range only while it was plugged in", () => {
  const recording = stored([...padAt(0, 0, 100), { kind: "removed", deviceId: 0, timeMs: 500 }, ...padAt(1, 900)]);
  expect(loadSession(cut(recording, 600, 800)).devices).toEqual([]);
  expect(loadSession(cut(recording, 200, 800)).devices).toMatchObject([{ count: 1, removedAtMs: 300 }]);
  expect(columnOf(loadSession(cut(recording, 600, 1000)).tracks[0], 0)).toEqual([300]);
  expect(columnOf(loadSession(cut(recording, 200, 1000)).tracks[0], 0)).toEqual([0, 700]);
});
