import fc from "fast-check";
import { expect, test } from "vitest";
import { InputHub } from "../../../app/capture/hub";
import { GameSource } from "../../../app/link/game-source";
import { strideOf } from "../../../shared/input/kinds";
import { countOf, timeOf } from "../../../shared/input/samples";
import { parseFrame } from "../../../shared/link/frame";
import { replay } from "../../../shared/replay/replay";
import { areSoundRows } from "../../../shared/session/stored-device";
import { loadSession } from "../../../shared/session/session";
import { setupOf } from "../../../shared/tuning/setup";
import { contextSchema } from "../../../shared/tuning/tuning";
import { frameBytes, stateOf } from "../../support/link-frames";

/** Each of `frames` is [frame, state], 2 ms after the one before. */
function played(frames) {
  const hub = new InputHub();
  const parts = [];
  hub.listen((part) => parts.push(part));
  const source = new GameSource(hub.addSource(), "Range");
  frames.forEach(([frame, state], i) => {
    source.take(parseFrame(frameBytes({ clockMs: 7e11 + 2 * i, ...frame })), stateOf(state), 1000 + 2 * i);
  });
  return { hub, recording: { parts: () => parts }, session: loadSession({ parts: () => parts }) };
}

test("frames become a pad's and a mouse's reports on our clock, each with the game's switches", () => {
  const pad = { vendor: 0x045e, product: 0x028e };
  const { hub, session } = played([
    [{ lx: 0.5 }, { ...pad, context: "on foot" }],
    [
      { lx: 0.6, dx: 3 },
      { ...pad, context: "on foot" },
    ],
    [{ rt: 1 }, { ...pad, context: "aiming" }],
  ]);
  expect(session.tracks.map(({ device, rows }) => [device.name, device.usbId, [...rows]])).toEqual([
    [
      "Xbox 360 Controller in Range",
      "045e:028e",
      [1000, 0.5, 0, 0, 0, 0, 0, 0, 1002, 0.6, 0, 0, 0, 0, 0, 0, 1004, 0, 0, 0, 0, 0, 1, 0],
    ],
    ["Mouse in Range", undefined, [1002, 3, 0, 0]],
  ]);
  const aiming = { timeMs: 1004, name: "aiming" };
  expect(session.devices.map(({ switches }) => switches)).toEqual([
    [{ timeMs: 1000, name: "on foot" }, aiming],
    [{ timeMs: 1002, name: "on foot" }, aiming],
  ]);
  expect(hub.snapshot().filter(({ kind }) => kind === "context")).toMatchObject([aiming, aiming]);
});

test("a replay turns as far as the gyro did, though the game runs faster than it reports", () => {
  const sample = [4, 0, -90, 0, 0, 1, 0];
  const { recording, session } = played(
    Array.from({ length: 501 }, (_, i) => [{ samples: i % 2 === 0 ? [sample] : [] }]),
  );
  const setup = setupOf({ gyro: { autoCalibrate: false } }, contextSchema.parse({ name: "play", gyro: {} }));
  const { columns, rows } = replay(recording, { devices: [session.tracks[0].device], setup, stages: true });
  let yawDeg = 0;
  for (const row of rows) yawDeg += row[columns.indexOf("gyro.yawDeg")];
  expect(yawDeg).toBeCloseTo(90, 6);
});

test("whatever numbers a game sends, its reports can be recorded and read again", () => {
  const any = fc.double();
  const samples = fc.array(fc.array(any, { minLength: 7, maxLength: 7 }), { maxLength: 3 });
  const clockMs = fc.double({ min: -9e15, max: 9e15, noNaN: true });
  const frames = fc.array(fc.tuple(fc.record({ clockMs, dtMs: any, lx: any, dx: any, samples })), { minLength: 1 });
  const holds = (given) =>
    played(given).session.tracks.every(({ device, rows }) => areSoundRows(rows, strideOf(device), 0));
  fc.assert(fc.property(frames, holds), { seed: 17, numRuns: 300 });
});

test("the gyro's samples keep their spacing after a silence", () => {
  const isSilent = (i) => i >= 10 && i < 160;
  const frames = Array.from({ length: 170 }, (_, i) => [{ samples: isSilent(i) ? [] : [[2, 0, -90, 0, 0, 1, 0]] }]);
  const [track] = played(frames).session.tracks;
  expect([-3, -2, -1].map((back) => timeOf(track, countOf(track) + back))).toEqual([1334, 1336, 1338]);
});
