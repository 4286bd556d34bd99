import { expect, it } from "vitest";
import { FILES, read } from "./fixtures";

it("reads one axis, in seconds", () => {
  const { samples, notes } = read(FILES["Stick Analyzer"]);
  expect({ samples, notes }).toEqual({ samples: { time: [0, 250, 500], lx: [0.25, 0.5, 0.875] }, notes: [] });
});

it("stops at the filtered data, and says so", () => {
  const { samples, said } = read(`${FILES["Stick Analyzer"]}\n# Filtered Data\n# Time,Position\n0.5,0.3\n1,0.8\n`);
  expect([samples.lx, said]).toEqual([[0.25, 0.5, 0.875], "leaving out the filtered data"]);
});

it("needs a rate for the early files that have no times", () => {
  expect(() => read(".1 .2 .3")).toThrow("--rate");
  expect(read(".1 .2 .3", { rateHz: 100 }).samples).toEqual({ time: [0, 10, 20], lx: [0.1, 0.2, 0.3] });
});
