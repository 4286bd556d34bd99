import { expect, test } from "vitest";
import { scoreSetups } from "../../../shared/audit/compare/compare";
import { PAD_AXES } from "../../../shared/input/kinds";
import { encodeSession } from "../../../shared/session/format";
import { rangeOf } from "../../../shared/session/range";
import { switchingSetupOf } from "../../../shared/tuning/setup";
import { tuningSchema } from "../../../shared/tuning/tuning";
import { feelbench, parseTable } from "../../support/cli";
import { scratchFile, tuningFile } from "../../support/files";

const halved = {
  sensitivityCurve: [
    [0, 0],
    [1, 0.5],
  ],
};
const TUNING = { feelbench: 1, contexts: [{ name: "on foot" }, { name: "aiming", left: halved }] };
const device = { id: 3, kind: "pad", name: "Pad in a game", source: "game", clock: "poll", channels: [...PAD_AXES] };
/** The left stick is held right for a second, which starts 50 ms into the recording. */
const rows = Float64Array.from({ length: 8 * 10 }, (_, i) => [50 + 100 * Math.floor(i / 8), 1][i % 8] ?? 0);
const switched = (timeMs, name) => ({ kind: "context", deviceId: 3, timeMs, name });
const PARTS = [
  { kind: "header", name: "Playtest", tuning: TUNING, player: { left: { invertX: true } } },
  { kind: "device", device },
  switched(0, "aiming"),
  switched(350, "on foot"),
  switched(750, "aiming"),
  { kind: "samples", deviceId: 3, rows },
  { kind: "end", timeMs: 1050 },
];

const fileOf = (parts) => scratchFile("playtest.feelsession", Buffer.concat([...encodeSession(parts)]));
const replayed = (parts, ...flags) =>
  parseTable(feelbench("replay", fileOf(parts), ...flags).stdout).map(({ lx }) => lx);

test("replay follows a playtest's switches, unless a flag chooses the context", () => {
  const tuning = tuningFile(TUNING);
  expect(replayed(PARTS, "--tuning", tuning)).toEqual([0.5, 0.5, 0.5, 1, 1, 1, 1, 0.5, 0.5, 0.5]);
  expect(replayed(PARTS, "--tuning", tuning, "--context", "on foot")).toEqual(Array(10).fill(1));
});

test("a range starts in the context then in force, and the recorded tuning comes with the player's options", () => {
  const range = rangeOf(PARTS, { sessionId: "a", name: "b", fromMs: 550, toMs: 850 });
  expect(replayed(range, "--recorded-tuning")).toEqual([-1, -1, -0.5, -0.5]);
});

test("a tuning that lacks one of the playtest's contexts is refused", () => {
  const { status, stderr } = feelbench(
    "replay",
    fileOf(PARTS),
    "--tuning",
    tuningFile({ contexts: [{ name: "aiming" }] }),
  );
  expect([status, stderr]).toEqual([2, expect.stringContaining('switches to "on foot", which this tuning lacks')]);
});

test("Compare scores each stretch in its own context", () => {
  const zones = { angularDeadZones: { directionsDeg: [0, 180], halfWidthDeg: 10 } };
  const contexts = [{ name: "on foot" }, { name: "aiming", left: { ...halved, ...zones } }];
  const [onFoot, aiming] = tuningSchema.parse({ feelbench: 1, contexts }).contexts;
  const setup = switchingSetupOf(undefined, onFoot, {}, [{ timeMs: 750, context: aiming }]);
  const [scores] = scoreSetups({ track: { device, rows, endMs: 1050 }, compared: "left", setups: [setup] });
  expect([scores.fullShare, scores.snappedShare]).toEqual([0.7, 0.3]);
});
