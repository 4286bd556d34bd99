import type { Report } from "./importer";

/** A time in two parts that add up to it, because one double rounds off the end of an epoch time. */
export type Stamp = [coarse: number, fine: number];

/** Turns a file's timestamps into milliseconds since the first. They are as broken as the file's: see mend-clock.ts. */
export class Stopwatch {
  constructor(
    private readonly msPerUnit: number,
    private origin?: Stamp,
  ) {}

  elapsedMs(stamp: Stamp): number {
    const origin = (this.origin ??= stamp);
    return (stamp[0] - origin[0] + (stamp[1] - origin[1])) * this.msPerUnit;
  }

  /** Moves a device's report on to this time and line. */
  advance(report: Report, stamp: Stamp, line: number): Report {
    report.timeMs = this.elapsedMs(stamp);
    report.line = line;
    return report;
  }
}
