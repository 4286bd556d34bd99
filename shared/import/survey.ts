// The pass on opening: what each value in each device's reports ranges over.
import type { Inspection, Report, Reports } from "./importer";
import { remark } from "./remarks";

/** What one value did over a whole file. */
export class Extent {
  count = 0;
  first = NaN;
  last = NaN;
  min = Infinity;
  max = -Infinity;
  firstLine = 0;
  minLine = 0;
  maxLine = 0;
  countAtMin = 0;
  sumOfSquares = 0;
  isWhole = true;
  /** The number of the first report in which it is not 0. */
  wakesAt = Infinity;

  add(value: number, line: number, report: number): void {
    if (this.count++ === 0) {
      this.first = value;
      this.firstLine = line;
    }
    if (value < this.min) {
      this.min = value;
      this.minLine = line;
      this.countAtMin = 0;
    }
    if (value > this.max) {
      this.max = value;
      this.maxLine = line;
    }
    if (value === this.min) this.countAtMin++;
    if (value !== 0 && report < this.wakesAt) this.wakesAt = report;
    this.isWhole &&= Number.isInteger(value);
    this.sumOfSquares += value * value;
    this.last = value;
  }

  /** The value that is furthest from 0. */
  get furthest(): { value: number; line: number } {
    return this.max >= -this.min ? { value: this.max, line: this.maxLine } : { value: this.min, line: this.minLine };
  }
}

export interface Surveyed {
  track: number;
  count: number;
  firstLine: number;
  durationMs: number;
  /** One for each of a report's values. */
  extents: Extent[];
}

function begin({ track, line, values }: Report): Surveyed {
  return { track, count: 0, firstLine: line, durationMs: 0, extents: Array.from(values, () => new Extent()) };
}

/** The tracks that have reports, in order. */
export function survey(reports: Reports, { remarks }: Inspection): Surveyed[] {
  const tracks: Surveyed[] = [];
  for (const report of reports) {
    if (report.kind === "note") remarks.push(remark(report.text));
    if (report.kind !== "report") continue;
    const surveyed = (tracks[report.track] ??= begin(report));
    const { values, line } = report;
    for (let i = 0; i < values.length; i++) {
      if (!Number.isNaN(values[i])) surveyed.extents[i].add(values[i], line, surveyed.count);
    }
    surveyed.count++;
    surveyed.durationMs = report.timeMs;
  }
  return tracks.filter(Boolean);
}
