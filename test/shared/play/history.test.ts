import { expect, it } from "vitest";
import { bestLike, NO_PLAY_HISTORY, playHistorySchema, withRun } from "../../../shared/play/history";

const RUN = { gameId: 1, scene: "Movement", startedAt: 0, device: "Pad", fps: 60, timeMs: 9000, missed: 0 };
const historyOf = (changes) =>
  changes.reduce(
    (history, change) => withRun(history, { ...RUN, context: "on foot", settings: {}, ...change }),
    NO_PLAY_HISTORY,
  );

it("gives runs with the same settings one version, also after they have been stored", () => {
  const [soft, hard] = [{ settings: { a: 1, b: 2 } }, { settings: { a: 2 } }];
  const stored = playHistorySchema.parse(JSON.parse(JSON.stringify(historyOf([soft, hard]))));
  const { runs } = withRun(stored, { ...RUN, context: "on foot", settings: { b: 2, a: 1 } });
  expect(runs.map(({ number, version }) => `${number} v${version}`)).toEqual(["3 v1", "2 v2", "1 v1"]);
});

it("keeps the last 50 runs of each scene of each game", () => {
  const { runs } = historyOf([{ gameId: 2 }, { scene: "Twin-stick" }, ...Array(60).fill({})]);
  expect([runs.length, runs[0].number, runs[49].number]).toEqual([52, 60, 11]);
});

it("finds the best among runs that missed nothing, with the same device and frame rate", () => {
  const quick = [{ missed: 1 }, { device: "Mouse" }, { fps: 30 }].map((change) => ({ ...change, timeMs: 5000 }));
  const { runs } = historyOf([{}, { timeMs: 7000 }, ...quick]);
  expect(bestLike(RUN, runs).timeMs).toBe(7000);
});
