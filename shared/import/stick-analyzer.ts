// Stick Analyzer's results: one axis, pushed slowly from the centre to the rim.
import { type Importer, type ImportJob, newReport, type Reading, type Reports } from "./importer";
import { mapDevices } from "./mapping";
import { Refusal, remark } from "./remarks";
import { survey } from "./survey";
import { openTable } from "./table/table";

const TITLE = /^\W*(stick analyzer|time\W+position\W*$)/i;

/** What follows this title has been smoothed, and so is not what the stick reported. */
const FILTERED = /^\W*filtered data/i;

/** Early versions saved one line of positions, with no times. */
function positionsOf(head: string[]): string[] | undefined {
  const [line = "", ...others] = head.filter((text) => text.trim() !== "");
  const words = line.trim().split(" ");
  return others.length === 0 && words.length > 2 && words.every((word) => /^-?[01]?\.\d+$/.test(word))
    ? words
    : undefined;
}

function openPositions(job: ImportJob, positions: string[]): Reading {
  const { rateHz } = job.hints;
  if (!rateHz) throw new Refusal("this early Stick Analyzer file has no times", { give: "rateHz" });
  job.found.guess.rateHz = rateHz;
  const reports = function* (): Reports {
    const report = newReport(0, 1);
    for (const [i, position] of positions.entries()) {
      report.values[0] = Number(position);
      yield Object.assign(report, { line: 1, timeMs: (1000 * i) / rateHz });
    }
  };
  const [surveyed] = survey(reports(), job.found);
  const axes = { lx: { name: "position", from: 0, extent: surveyed.extents[0] } };
  return { reports, mappings: mapDevices(job, [{ kind: "pad", name: "Imported pad", surveyed, axes }], "up") };
}

export const stickAnalyzer: Importer = {
  format: "Stick Analyzer",
  clock: "poll",
  recognizes: (head) => head.slice(0, 20).some((line) => TITLE.test(line)) || positionsOf(head) !== undefined,
  open(job) {
    const positions = positionsOf(job.head);
    if (positions) return openPositions(job, positions);
    // Without its title it may be anyone's table, whose unit is then an assumption.
    const timeUnit = job.head.some((line) => /stick analyzer/i.test(line)) ? "s" : undefined;
    if (job.head.some((line) => FILTERED.test(line))) job.found.remarks.push(remark("leaving out the filtered data"));
    return openTable(job, { timeUnit, names: { lx: /^position$/i }, end: FILTERED });
  },
};
