import type { Report, Reports } from "./importer";
import { Oddity } from "./oddity";
import { lineError } from "./remarks";

const HOUR_MS = 3_600_000;
/** Ten years. Any longer is a misread, and a double would no longer hold its microseconds. */
const MAX_SPAN_MS = 87_600 * HOUR_MS;

/** A time in two parts that add up to it, because one double rounds off the end of an epoch time. */
export type Stamp = [coarse: number, fine: number];

/** Turns a file's timestamps into milliseconds that start at 0 and never fall. */
export class Clock {
  private readonly backwards = new Oddity("the time goes backwards, and is held at the time before");
  private readonly pauses = new Oddity("the time jumps by more than an hour; these may be separate recordings");

  constructor(
    private readonly msPerUnit: number,
    private origin?: Stamp,
  ) {}

  elapsedMs(stamp: Stamp, line: number): number {
    const origin = (this.origin ??= stamp);
    const timeMs = (stamp[0] - origin[0] + (stamp[1] - origin[1])) * this.msPerUnit;
    if (Math.abs(timeMs) <= MAX_SPAN_MS) return timeMs;
    throw lineError(line, "the time is more than ten years from the first", { give: "timeUnit" });
  }

  /** Moves a device's report on to this time and line. */
  advance(report: Report, stamp: Stamp, line: number): Report {
    const timeMs = this.elapsedMs(stamp, line);
    if (timeMs > report.timeMs + HOUR_MS) this.pauses.add(line);
    if (timeMs < report.timeMs) this.backwards.add(line);
    else report.timeMs = timeMs;
    report.line = line;
    return report;
  }

  *notes(): Reports {
    yield* this.backwards.notes();
    yield* this.pauses.notes();
  }
}
