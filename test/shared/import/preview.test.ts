import { expect, it } from "vitest";
import { previewImport } from "../../../shared/import/preview";
import { FILES, read, sourceOf } from "./fixtures";

const preview = (content, hints = {}) => previewImport(sourceOf(content), hints);

it.each(Object.entries(FILES))("gives a guess that reads %s the same way", (format, content) => {
  const shown = preview(content);
  expect([shown.format, shown.problem]).toEqual([format, undefined]);
  expect(read(content, shown.guess).all).toEqual(read(content).all);
});

it("is certain only when nothing is assumed", () => {
  const { guess, isCertain } = preview(FILES.CSV);
  expect(guess).toMatchObject({ timeUnit: "s", range: [0, 255], triggerRange: [0, 255], y: "up", decimal: "comma" });
  expect(isCertain).toBe(false);
  expect(preview(FILES.MouseTester).isCertain).toBe(true);
  expect(preview("t,lx,ly\n0,0,0\n", { timeUnit: "ms", y: "up" }).isCertain).toBe(true);
});

it("shows the table beside a problem, for the user to correct", () => {
  const content = "when,a\n0,0.5\n";
  expect(preview(content)).toMatchObject({
    problem: { text: expect.stringContaining("no column"), remedies: [{ give: "columns", role: "lx" }] },
    available: ["when", "a"],
    firstRows: [["0", "0.5"]],
    guess: { columns: { time: "", lx: "" } },
    isCertain: false,
  });
  expect(preview(content, { columns: { time: "when", lx: "a" } }).sketch.points).toEqual([[0.5, 0]]);
});

it("reports hints that are wrong in themselves", () => {
  const { problem, available } = preview("t,lx\n0,0\n", { range: [1, 1] });
  expect({ problem: problem.text, available }).toEqual({
    problem: expect.stringContaining("range"),
    available: ["t", "lx"],
  });
});

it("sketches a mouse's whole path in few points", () => {
  const { points, ...rest } = preview(`dx,dy\n${"1,-1\n".repeat(10_000)}`, { rateHz: 1000 }).sketch;
  expect(rest).toEqual({ kind: "mouse", count: 10_000, durationMs: 9999 });
  expect(points.length).toBeLessThanOrEqual(2000);
  expect(points.at(-1)[0]).toBeGreaterThan(9990);
});
