import { expect, test } from "vitest";
import { channelsOfKind } from "../../../shared/input/kinds";
import { openSessionFile } from "../../../shared/session/format";
import { loadSession } from "../../../shared/session/session";
import { bytesOf, columnOf, memorySource, padTrack } from "../../support/sessions";

const XBOX = { name: "Pad", usbId: "045e:0b12", source: "sdl" };

function plug(id, atMs, description = {}) {
  const { device, rows } = padTrack([[atMs], [atMs + 10]], { ...XBOX, ...description, id });
  return [
    { kind: "device", device },
    { kind: "samples", deviceId: id, rows },
  ];
}
const unplug = (deviceId, timeMs) => ({ kind: "removed", deviceId, timeMs });
const open = (parts) => openSessionFile(memorySource(bytesOf(parts)));
const sessionOf = (...parts) => loadSession(open(parts.flat()));
const timesOf = ({ tracks }) => tracks.map((track) => columnOf(track, 0));

test("thirty reconnections are one pad with thirty gaps, also once saved again", () => {
  const returns = Array.from({ length: 30 }, (_, i) => [unplug(i, 100 * i + 20), ...plug(i + 1, 100 * (i + 1))]);
  const recording = open([...plug(0, 0), ...returns.flat(), { kind: "end", timeMs: 4000 }]);
  const session = loadSession(recording);
  expect(recording.devices).toHaveLength(1);
  expect(session.devices).toEqual([{ device: expect.objectContaining({ id: 0 }), count: 62 }]);
  expect(session.gaps).toHaveLength(30);
  expect(session.gaps[1]).toEqual({ deviceId: 0, timeMs: 120, untilMs: 200, reason: "Pad was disconnected" });
  expect(loadSession(open(recording.parts()))).toEqual(session);
});

test("a pad that leaves for good says when", () => {
  expect(sessionOf(plug(0, 0), unplug(0, 20), plug(1, 50), unplug(1, 70)).devices).toMatchObject([{ removedAtMs: 70 }]);
});

test("serials tell two of a model apart, also over another connection", () => {
  const first = [...plug(0, 0, { serial: "a" }), ...plug(1, 1, { serial: "b" }), unplug(0, 20), unplug(1, 20)];
  const session = sessionOf(first, plug(2, 50, { serial: "b", usbId: "045e:0b13" }), plug(3, 70, { serial: "c" }));
  expect(timesOf(session)).toEqual([
    [0, 10],
    [1, 11, 50, 60],
    [70, 80],
  ]);
});

test("with no serial, a pad is joined only when no other could be meant", () => {
  const twins = [...plug(0, 0), ...plug(1, 1)];
  expect(timesOf(sessionOf(twins, unplug(1, 20), plug(2, 50)))[1]).toEqual([1, 11, 50, 60]);
  const bothAway = [...twins, unplug(0, 20), unplug(1, 20), ...plug(2, 50), ...plug(3, 51)];
  expect(timesOf(sessionOf(bothAway))).toHaveLength(4);
  expect(timesOf(sessionOf(bothAway, unplug(2, 70), plug(4, 90)))[2]).toEqual([50, 60, 90, 100]);
});

test.each([{ usbId: "054c:0ce6" }, { channels: channelsOfKind("pad") }])("%j is another device", (change) => {
  expect(sessionOf(plug(0, 0), unplug(0, 20), plug(1, 50, change)).devices).toHaveLength(2);
});

test("time never falls where two connections overlap", () => {
  expect(timesOf(sessionOf(plug(0, 0), unplug(0, 11), plug(1, 8)))).toEqual([[0, 10, 10, 18]]);
});
