import { quantile } from "../../shared/math/numbers";
import { Bench } from "../support/studio";

export const median = (values) => quantile(values, 0.5);

export const atLeast = (what, value, limit, detail) => ({
  what,
  figure: `${value.toFixed(2)} (${detail})`,
  target: `at least ${limit}`,
  met: value >= limit,
});

export const atMost = (what, value, limit, detail) => ({
  what,
  figure: `${value.toFixed(2)} (${detail})`,
  target: `at most ${limit}`,
  met: value <= limit,
});

export async function withBench(options, use) {
  const bench = await Bench.start(options);
  try {
    return await use(bench);
  } finally {
    await bench.stop();
  }
}

/** Resident megabytes of the app's processes: all of them, or those of one of Electron's types. */
export function memoryMb(studio, type?) {
  return studio.inMain(
    ({ app }, wanted) =>
      app
        .getAppMetrics()
        .reduce(
          (total, entry) => total + (!wanted || entry.type === wanted ? entry.memory.workingSetSize / 1024 : 0),
          0,
        ),
    type,
  );
}
