// Settles what a table's time column means: its unit and its direction. Times that a spreadsheet has rounded are
// refused here, and single faults are left to mend-clock.ts.
import { quoted } from "../../errors";
import { counted } from "../../text";
import { TIME_UNITS } from "../hints";
import type { ImportJob } from "../importer";
import { lineError, Refusal, remark, type Remedy } from "../remarks";
import type { Stamp } from "../stopwatch";
import type { Surveyed } from "../survey";
import type { Columns } from "./columns";
import type { Header } from "./header";
import { hasForeignUnit, type TimeUnit, unitOf } from "./names";
import type { Decimal } from "./numbers";
import type { Row } from "./rows";
import { isWrittenTime, MS_PER_UNIT, readNumericTime, writtenTimeReader } from "./times";

/** Game logs go down to about 5 rows a second, and mice up to 8,000. */
const PLAUSIBLE_HZ = { min: 2, max: 20_000 };
/** Beyond these a unit is wrong, even if the file names it. */
const POSSIBLE_HZ = { min: 0.5, max: 100_000 };
const SAMPLED_ROWS = 200;
/** Fewer steps than this say too little to overrule a file, which may be an example typed by hand. */
const ENOUGH_STEPS = 9;
/** The years 2001 to 2065, in milliseconds since 1970. */
const EPOCH_MS = { min: 1e12, max: 3e12 };
/** Those years in Windows' ticks of 100 ns: since the year 1 as .NET counts them, and since 1601 as FILETIME does. */
const WINDOWS_TICKS = [
  { min: 6.31e17, max: 6.52e17 },
  { min: 1.26e17, max: 1.47e17 },
];
const MS_PER_WINDOWS_TICK = 1e-4;
/** No timer that games use is coarser than 1/30 s. */
const ROUNDED_FROM_MS = 50;
/** A clock has stopped if this many rows share one time, and that is also this many times the file's mean. */
const STOPPED = { rows: 32, timesMean: 8 };

export interface TimeColumn {
  msPerUnit: number;
  /** Makes what reads one pass's cells, in order. That gives undefined for a cell that is no time. */
  cellReader(): (cell: string, line: number) => Stamp | undefined;
  isNewestFirst: boolean;
}

export interface TimedTable {
  header: Header;
  columns: Columns;
  decimal: Decimal;
  rows(): Iterable<Row>;
  /** The unit that the format fixes. */
  timeUnit?: TimeUnit;
  /** Feelbench's own export, whose times are right however odd they look. */
  isExport: boolean;
}

/** How the first rows' times run, in the file's own unit. */
interface Cadence {
  firstTime: number;
  /** The second row's, where a step first shows. */
  line: number;
  stepCount: number;
  /** The lower quartile, since a device that is silent when still has many long steps. NaN if there is none. */
  usualStep: number;
  isNewestFirst: boolean;
}

function cadenceOf({ columns, rows }: TimedTable, readCell: ReturnType<TimeColumn["cellReader"]>): Cadence {
  const lastByDevice = new Map<string | undefined, Stamp>();
  const steps: number[] = [];
  const lines: number[] = [];
  let firstTime: number | undefined;
  for (const { cells, line } of rows()) {
    if (lines.push(line) > SAMPLED_ROWS) break;
    const stamp = readCell(cells[columns.time ?? 0] ?? "", line);
    if (!stamp) continue;
    firstTime ??= stamp[0] + stamp[1];
    const device = cells[columns.device ?? -1];
    const last = lastByDevice.get(device) ?? stamp;
    const step = stamp[0] - last[0] + (stamp[1] - last[1]);
    if (step !== 0) steps.push(step);
    lastByDevice.set(device, stamp);
  }
  const fallCount = steps.filter((step) => step < 0).length;
  const sizes = steps.map(Math.abs).sort((a, b) => a - b);
  return {
    firstTime: firstTime ?? 0,
    line: lines[1] ?? lines[0],
    stepCount: steps.length,
    usualStep: sizes[Math.floor(sizes.length / 4)] ?? NaN,
    isNewestFirst: fallCount > 0.75 * steps.length,
  };
}

const rateIn = (unit: TimeUnit, { usualStep }: Cadence): number => 1000 / (usualStep * MS_PER_UNIT[unit]);
const describeRate = (rateHz: number): string => `${Number(rateHz.toPrecision(3))} rows a second`;
const isWithin = (value: number, { min, max }: { min: number; max: number }): boolean => value >= min && value <= max;
const plausibleUnits = (cadence: Cadence): TimeUnit[] =>
  TIME_UNITS.filter((unit) => isWithin(rateIn(unit, cadence), PLAUSIBLE_HZ));

function remediesFor(cadence: Cadence): Remedy[] {
  const units = plausibleUnits(cadence);
  return units.length > 0
    ? units.map((timeUnit) => ({ set: { timeUnit } }))
    : [{ give: "timeUnit" }, { give: "rateHz" }];
}

/** For a column that names no unit: that of an epoch time, else seconds if they can be, else the only one that can. */
function inferUnit(name: string, cadence: Cadence): TimeUnit {
  const epochUnit = TIME_UNITS.find((unit) => isWithin(cadence.firstTime * MS_PER_UNIT[unit], EPOCH_MS));
  const units = plausibleUnits(cadence);
  // A machine's uptime in a finer unit may look like an epoch time.
  if (epochUnit && (units.includes(epochUnit) || units.length === 0)) return epochUnit;
  if (units.includes("s") || cadence.stepCount < ENOUGH_STEPS) return "s";
  if (units.length === 1) return units[0];
  const cause = `${quoted(name)} has no unit, and as seconds makes ${describeRate(rateIn("s", cadence))}`;
  throw lineError(cadence.line, cause, ...remediesFor(cadence));
}

function settleUnit({ hints, found }: ImportJob, table: TimedTable, cadence: Cadence): TimeUnit {
  if (hints.timeUnit) return hints.timeUnit;
  const column = table.columns.time ?? 0;
  const name = table.header.names[column];
  const stated = unitOf(name) ?? unitOf(table.header.units[column] ?? "") ?? table.timeUnit;
  if (!stated && hasForeignUnit(name)) {
    throw new Refusal(`the unit of ${quoted(name)} is not seconds or a part of one`, { give: "rateHz" });
  }
  const unit = stated ?? inferUnit(name, cadence);
  const rateHz = rateIn(unit, cadence);
  const isOdd = cadence.stepCount > 0 && !isWithin(rateHz, PLAUSIBLE_HZ);
  if (stated && (!isOdd || table.isExport || cadence.stepCount < ENOUGH_STEPS)) return unit;

  const words = { s: "seconds", ms: "milliseconds", us: "microseconds", ns: "nanoseconds" }[unit];
  const reading = stated ? `${quoted(name)} is in ${words}` : `${quoted(name)} has no unit and is taken as ${words}`;
  const text = isOdd ? `${reading}, which makes an implausible ${describeRate(rateHz)}` : reading;
  if (stated && !isWithin(rateHz, POSSIBLE_HZ)) throw lineError(cadence.line, text, ...remediesFor(cadence));
  found.remarks.push(remark(text, { give: "timeUnit" }));
  return unit;
}

function evenlySpaced(rateHz: number): TimeColumn {
  const cellReader: TimeColumn["cellReader"] = () => {
    let row = 0;
    return () => [0, row++];
  };
  return { msPerUnit: 1000 / rateHz, cellReader, isNewestFirst: false };
}

export function settleTime(job: ImportJob, table: TimedTable): TimeColumn {
  const { hints, found } = job;
  if (hints.rateHz) {
    found.guess.rateHz = hints.rateHz;
    return evenlySpaced(hints.rateHz);
  }
  const isWritten = table.header.firstRows.some((row) => isWrittenTime(row[table.columns.time ?? 0]));
  const numericReader: TimeColumn["cellReader"] = () => (cell) => readNumericTime(cell, table.decimal);
  const cellReader = isWritten ? writtenTimeReader : numericReader;
  const cadence = cadenceOf(table, cellReader());
  const { isNewestFirst } = cadence;
  if (isNewestFirst) found.remarks.push(remark("the newest row comes first, so the rows are read from the last"));
  if (!hints.timeUnit && WINDOWS_TICKS.some((years) => isWithin(cadence.firstTime, years))) {
    found.remarks.push(remark("the times are taken as Windows' ticks of 100 ns", { give: "timeUnit" }));
    return { msPerUnit: MS_PER_WINDOWS_TICK, cellReader, isNewestFirst };
  }
  if (!isWritten) found.guess.timeUnit = settleUnit(job, table, cadence);
  return { msPerUnit: MS_PER_UNIT[found.guess.timeUnit ?? "s"], cellReader, isNewestFirst };
}

/** Rows may share a time, as a fast mouse's do on a clock of whole milliseconds. Too many, and the times are lost. */
export function checkSharedTimes({ found }: ImportJob, { count, instants }: Surveyed): void {
  const rowsPerInstant = count / instants.count;
  const { longestRun, smallestStepMs } = instants;
  const shared = `${counted(longestRun.count, "row")} have the same time`;
  const hasStopped = longestRun.count > Math.max(STOPPED.rows, STOPPED.timesMean * rowsPerInstant);
  if (hasStopped) throw lineError(longestRun.line, `the clock stops, and ${shared}`, { give: "rateHz" });
  if (rowsPerInstant < 1.5) return;
  // Seconds with two decimals are a spreadsheet's default.
  const isRounded = smallestStepMs >= ROUNDED_FROM_MS || Math.abs(smallestStepMs - 10) < 0.001;
  if (instants.count === 1 || (isRounded && count > ENOUGH_STEPS)) {
    throw lineError(longestRun.line, `${shared}, as if a spreadsheet had rounded it`, { give: "rateHz" });
  }
  if (smallestStepMs < 2) return;
  const text = `line ${longestRun.line}: ${shared}, so the clock is coarser than the rows`;
  found.remarks.push(remark(text, { give: "rateHz" }));
}
