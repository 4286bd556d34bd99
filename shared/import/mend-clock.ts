// Mends a file's times as its reports stream by, so that each device's never fall. Rows keep their order.
//
//   a stray time, out of line with those on both sides   is put between them
//   a counter that wraps                                 is carried on exactly
//   a clock that starts again or is set back             goes on one step after the last report
//   a pause of over an hour                              becomes a short gap, and a marker for the next burst of play
//
// A stray and a restart look alike until the next few times are known, so each report waits in a short queue.
import { counted } from "../text";
import { newReport, type Report, type Reported, type Reports } from "./importer";
import { Oddity } from "./oddity";
import { lineError, type Remedy } from "./remarks";

const SECOND_MS = 1000;
const MINUTE_MS = 60 * SECOND_MS;
const HOUR_MS = 60 * MINUTE_MS;
const DAY_MS = 24 * HOUR_MS;
/** Any longer is a misread, and a double would no longer hold its microseconds. */
const TEN_YEARS_MS = 3650 * DAY_MS;
/** What is left of a pause between two bursts of play. */
const BURST_GAP_MS = SECOND_MS;

/** Enough to see several reports of each of a few devices. */
const QUEUE_LENGTH = 32;
/** More odd times in a row than this are a clock that was changed. Chosen by feel, as are the next three. */
const MAX_STRAYS_IN_A_ROW = 3;
/** A step this many times the usual one is out of line. */
const FAR = 10;
/** With more faults than these, both in number and as a share of the reports, the times have no order to mend. */
const MAX_FAULTS = { count: 5, share: 0.2 };
/** A program that polls does not wait this long for its very last row. */
const LAST_ROW_STRAYS_AFTER = { ms: MINUTE_MS, steps: 1000 };
/** Counters of 16 to 32 bits, in milliseconds or microseconds. */
const WRAP_PERIODS_MS = [16, 24, 31, 32].flatMap((bits) => [2 ** bits, 2 ** bits / 1000]);

export interface MendOptions {
  /** The rows were written at a steady pace, whether or not anything moved. */
  isPolled?: boolean;
  /** The file is Feelbench's own export, which must come back as it was. */
  keepsPauses?: boolean;
  /** What the user can do about times that cannot be mended. */
  remedies?: Remedy[];
}

/** A device's last mended time, and its last step forward: 0 until it has made one. */
interface Pace {
  lastMs: number;
  stepMs: number;
}

/** Where a time that is later than the ones after it belongs, if it is they that are right. */
function placeOfHighStray(lastMs: number, timeMs: number, aheadMs: number[]): number | undefined {
  const backAt = aheadMs.findIndex((laterMs) => laterMs < timeMs);
  const strayCount = backAt + 1;
  if (backAt < 0 || strayCount > MAX_STRAYS_IN_A_ROW || aheadMs[backAt] < lastMs) return undefined;
  // Either these times are wrong or the lower ones are. The fewer are blamed, and of as many the further out.
  const lowerCount = aheadMs.filter((laterMs) => laterMs >= lastMs && laterMs < timeMs).length;
  const isFarOut = aheadMs[backAt] > lastMs && timeMs - lastMs > FAR * (aheadMs[backAt] - lastMs);
  const isToBlame = lowerCount > strayCount || isFarOut;
  return isToBlame ? lastMs + (aheadMs[backAt] - lastMs) / (strayCount + 1) : undefined;
}

/** Where a time that has fallen belongs, if the clock soon goes on from where it was. */
function placeOfLowStray(lastMs: number, aheadMs: number[]): number | undefined {
  const backAt = aheadMs.slice(0, MAX_STRAYS_IN_A_ROW).findIndex((laterMs) => laterMs > lastMs);
  return backAt < 0 ? undefined : lastMs + (aheadMs[backAt] - lastMs) / (backAt + 2);
}

function describePause(ms: number): string {
  return ms < 2 * DAY_MS ? counted(Math.round(ms / HOUR_MS), "hour") : counted(Math.round(ms / DAY_MS), "day");
}

class ClockMender {
  private readonly queue: Reported[] = [];
  /** By track: reports to copy into, the last time as written, and the mended pace. */
  private readonly spares: Report[][] = [];
  private readonly writtenMs: number[] = [];
  private readonly paces: (Pace | undefined)[] = [];
  /** For this many more reports, the queue may hold a time that falls. */
  private waryFor = 0;
  /** What is added to the times as written. */
  private offsetMs = 0;
  private currentWrittenMs = 0;
  /** Of any device: the mended time of the report before, and the latest so far. */
  private previousMs = 0;
  private latestMs = 0;
  private count = 0;
  private readonly strays = new Oddity("a time is out of line with those around it, and is put next to them");
  private readonly wraps = new Oddity("the clock's counter wraps round, and is carried on", "place");
  private readonly restarts = new Oddity("the clock goes back, and is taken to go on from the row before", "place");
  private readonly pauses = new Oddity(
    "a pause of over an hour is cut to a second, and marked as a new burst",
    "place",
  );

  constructor(private readonly options: MendOptions) {}

  *mend(reports: Reports): Reports {
    const { queue } = this;
    const source = reports[Symbol.iterator]();
    for (let isEnded = false; ;) {
      while (!isEnded && queue.length < QUEUE_LENGTH) {
        const { done, value } = source.next();
        if (done) isEnded = true;
        else queue.push(value.kind === "report" ? this.copyOf(value) : value);
      }
      const entry = queue.shift();
      if (!entry) break;
      if (entry.kind === "marker") entry.timeMs += this.offsetMs;
      if (entry.kind === "report") {
        this.place(entry, isEnded);
        if (entry.timeMs > this.latestMs + HOUR_MS && !this.options.keepsPauses) yield* this.cutPause(entry);
        this.settle(entry);
      }
      yield entry;
      if (entry.kind === "report") this.spares[entry.track].push(entry);
    }
    this.refuseDisorder();
    for (const oddity of [this.strays, this.wraps, this.restarts, this.pauses]) yield* oddity.notes();
  }

  /** An importer writes each report over the one before. */
  private copyOf({ track, line, timeMs, values }: Report): Report {
    const copy = (this.spares[track] ??= []).pop() ?? newReport(track, values.length);
    copy.line = line;
    copy.timeMs = timeMs;
    copy.values.set(values);
    if (timeMs < this.writtenMs[track]) this.waryFor = QUEUE_LENGTH;
    this.writtenMs[track] = timeMs;
    return copy;
  }

  /** Gives a report a time that is not before its device's last. */
  private place(report: Report, isNearEnd: boolean): void {
    this.currentWrittenMs = report.timeMs;
    report.timeMs += this.offsetMs;
    const pace = this.paces[report.track];
    const isWary = this.waryFor-- > 0 || isNearEnd;
    if (pace && (isWary || report.timeMs < pace.lastMs)) {
      const aheadMs = this.timesAhead(report.track);
      const strayMs = this.placeOfStray(report.timeMs, pace, aheadMs);
      if (strayMs !== undefined) {
        this.strays.add(report.line);
        // The time after it may be on the far side of a pause.
        report.timeMs = Math.min(strayMs, pace.lastMs + (pace.stepMs || SECOND_MS));
      } else if (report.timeMs < pace.lastMs) this.carryOn(report, pace, aheadMs);
    }
    this.refuseLeap(report);
  }

  private timesAhead(track: number): number[] {
    return this.queue.flatMap((entry) =>
      entry.kind === "report" && entry.track === track ? entry.timeMs + this.offsetMs : [],
    );
  }

  private placeOfStray(timeMs: number, { lastMs, stepMs }: Pace, aheadMs: number[]): number | undefined {
    if (timeMs < lastMs) return placeOfLowStray(lastMs, aheadMs);
    if (aheadMs.length > 0) return placeOfHighStray(lastMs, timeMs, aheadMs);
    const { isPolled, keepsPauses } = this.options;
    const longestMs = Math.max(LAST_ROW_STRAYS_AFTER.ms, LAST_ROW_STRAYS_AFTER.steps * stepMs);
    const isOverdue = stepMs > 0 && timeMs - lastMs > longestMs && timeMs - this.latestMs > longestMs;
    return isOverdue && isPolled && !keepsPauses ? lastMs + stepMs : undefined;
  }

  /** For a clock that has gone back and stays there. */
  private carryOn(report: Report, pace: Pace, aheadMs: number[]): void {
    this.refuseLeap(report);
    const nextMs = aheadMs.find((laterMs) => laterMs > report.timeMs);
    const stepsMs = [pace.stepMs, (nextMs ?? NaN) - report.timeMs].filter((ms) => ms > 0);
    if (stepsMs.length === 0) throw this.refusal(report.line, "the time goes back, and never forward");
    const stepMs = Math.min(...stepsMs);
    // A period of only a few steps would fit any fall by chance.
    const wrappedMs = WRAP_PERIODS_MS.filter((periodMs) => periodMs > FAR * FAR * stepMs)
      .map((periodMs) => report.timeMs + periodMs)
      .find((timeMs) => timeMs > pace.lastMs && timeMs <= pace.lastMs + FAR * stepMs);
    (wrappedMs === undefined ? this.restarts : this.wraps).add(report.line);
    this.moveTo(report, wrappedMs ?? Math.max(pace.lastMs, this.previousMs) + stepMs);
  }

  private *cutPause(report: Report): Reports {
    const pause = describePause(report.timeMs - this.latestMs);
    this.pauses.add(report.line);
    this.moveTo(report, this.latestMs + BURST_GAP_MS);
    yield { kind: "gap", timeMs: this.latestMs, untilMs: report.timeMs, reason: `the log pauses for ${pause}` };
    yield { kind: "marker", timeMs: report.timeMs, name: `Burst ${this.pauses.count + 1}, ${pause} later` };
  }

  /** Moves this report and all that follow it. Its time is summed as theirs will be, so that equal times stay equal. */
  private moveTo(report: Report, timeMs: number): void {
    this.offsetMs += timeMs - report.timeMs;
    report.timeMs = this.currentWrittenMs + this.offsetMs;
  }

  private settle({ track, timeMs }: Report): void {
    const pace = (this.paces[track] ??= { lastMs: timeMs, stepMs: 0 });
    if (timeMs > pace.lastMs) pace.stepMs = timeMs - pace.lastMs;
    pace.lastMs = timeMs;
    this.previousMs = timeMs;
    this.latestMs = Math.max(this.latestMs, timeMs);
    this.count++;
  }

  private refuseLeap({ timeMs, line }: Report): void {
    if (Math.abs(timeMs - this.previousMs) <= TEN_YEARS_MS) return;
    throw this.refusal(line, "the time is more than ten years from the one before");
  }

  private refuseDisorder(): void {
    const faults = [this.strays, this.restarts, this.pauses].filter(({ count }) => count > 0);
    const count = faults.reduce((total, fault) => total + fault.count, 0);
    if (count <= MAX_FAULTS.count || count <= MAX_FAULTS.share * this.count) return;
    const line = Math.min(...faults.map(({ firstLine }) => firstLine));
    throw this.refusal(line, `the time goes back or leaps, as it does in ${count} of ${counted(this.count, "report")}`);
  }

  private refusal(line: number, cause: string): Error {
    return lineError(line, cause, ...(this.options.remedies ?? []));
  }
}

export function mendClock(reports: Reports, options: MendOptions = {}): Reports {
  return new ClockMender(options).mend(reports);
}
