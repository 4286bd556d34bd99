// Settles how a table is to be read, and says what it had to assume.
import { InputError, quoted } from "../../errors";
import { CHANNELS } from "../../input/kinds";
import type { ImportJob, Reading } from "../importer";
import { type FoundDevice, mapDevices } from "../mapping";
import { listNames } from "../pick";
import { lineError, Refusal, type Remark, remark } from "../remarks";
import { survey, type Surveyed } from "../survey";
import { type ButtonColumn, findButtonColumns } from "./buttons";
import { chooseColumns, type Columns, type KnownNames, remarkOnUnread } from "./columns";
import { findHeader, type Header } from "./header";
import { hasForeignUnit, type TimeUnit, unitOf } from "./names";
import { type Decimal, markOf } from "./numbers";
import { type Table, type TableDevice, TableReader } from "./reports";
import { Rows } from "./rows";
import { isWrittenTime } from "./times";

/** Game logs go down to about 5 rows a second, and mice up to 8,000. */
const PLAUSIBLE_HZ = [2, 20_000];
const DAY_MS = 86_400_000;

/** What a format fixes, where a plain table leaves it open. */
export interface Dialect extends Pick<Table, "applyFlags"> {
  y?: "up" | "down";
  timeUnit?: TimeUnit;
  names?: KnownNames;
}

function findDecimal({ source }: ImportJob, header: Header, { buttons, device, marker, ...numeric }: Columns): Decimal {
  const [rows, columns] = [new Rows(source, header), Object.values(numeric)];
  let doubt: InputError | undefined;
  for (let cells; (cells = rows.next());) {
    for (const column of columns) {
      const cell = cells[column] ?? "";
      const mark = markOf(cell);
      if (mark === "point" || mark === "comma") return mark;
      // Points between thousands come with semicolons between cells.
      if (mark === "either" && (cell.includes(",") || header.delimiter === ";")) {
        const cause = `${quoted(cell)} may have decimals or thousands`;
        doubt ??= lineError(rows.lines.number, cause, { set: { decimal: "point" } }, { set: { decimal: "comma" } });
      }
    }
  }
  if (doubt) throw doubt;
  return "point";
}

function settleTime(
  { hints, found }: ImportJob,
  header: Header,
  column: number,
  dialect: Dialect,
): [Table["time"], boolean] {
  const { names, units, firstRows } = header;
  if (hints.rateHz) return [{ rateHz: (found.guess.rateHz = hints.rateHz) }, false];
  if (firstRows.some((row) => isWrittenTime(row[column]))) return [{ unit: "written" }, false];
  const stated = hints.timeUnit ?? unitOf(names[column]) ?? unitOf(units[column] ?? "") ?? dialect.timeUnit;
  found.guess.timeUnit = stated ?? "s";
  if (!stated && hasForeignUnit(names[column])) {
    throw new Refusal(`the unit of ${quoted(names[column])} is not seconds or a part of one`, { give: "rateHz" });
  }
  // Feelbench's own export counts from the start of its session, which may be before the first sample.
  const isExport = names[0] === "time_ms" && names.at(-1) === "marker";
  const firstMs = Number(firstRows.at(0)?.[column]);
  return [{ unit: stated ?? "s", origin: isExport && firstMs >= 0 && firstMs < DAY_MS ? [0, 0] : undefined }, !stated];
}

function settleButtons({ hints, found }: ImportJob, header: Header, columns: Columns): ButtonColumn[] {
  if (columns.buttons !== undefined || hints.columns?.buttons !== undefined) return [];
  const buttonColumns = findButtonColumns(header, columns);
  const names = buttonColumns.map(({ column }) => header.names[column]);
  found.hasButtonColumns = names.length > 0;
  if (names.length > 0)
    found.remarks.push(remark(`reading a button each from ${listNames(names)}`, { set: { columns: { buttons: "" } } }));
  return buttonColumns;
}

function describeSeconds(name: string, { count, durationMs }: Surveyed): Remark {
  const rateHz = (1000 * (count - 1)) / durationMs;
  const assumed = `${quoted(name)} has no unit and is taken as seconds`;
  return rateHz < PLAUSIBLE_HZ[0] || rateHz > PLAUSIBLE_HZ[1]
    ? remark(`${assumed}, which makes an implausible ${Number(rateHz.toPrecision(3))} rows a second`, {
        give: "timeUnit",
      })
    : remark(assumed, { give: "timeUnit" });
}

function deviceOf({ header, columns }: Table, { kind, label, channels }: TableDevice, surveyed: Surveyed): FoundDevice {
  const axes = channels.flatMap((channel, from) => {
    const extent = surveyed.extents[from];
    if (extent.count === 0) return [];
    const column = columns[channel] ?? 0;
    return [[channel, { name: header.names[column], unit: header.units[column], from, extent }]];
  });
  const name = /\p{L}/u.test(label) ? label : `Imported ${kind} ${label}`.trim();
  return { kind, name, surveyed, axes: Object.fromEntries(axes) };
}

export function openTable(job: ImportJob, dialect: Dialect = {}): Reading {
  const { source, hints, found } = job;
  const header = findHeader(job.head);
  if (!header) throw new InputError("it holds no table");
  Object.assign(found, { available: header.names, firstRows: header.firstRows });
  const columns = chooseColumns(job, header.names, dialect.names ?? {});
  const hasStickY = (columns.ly ?? columns.ry) !== undefined;
  const y = hints.y ?? dialect.y ?? (hasStickY ? "up" : "down");
  if (hasStickY || columns.dy !== undefined) found.guess.y = y;
  const [time, isUnitAssumed] = settleTime(job, header, columns.time ?? 0, dialect);
  const decimal = (found.guess.decimal = hints.decimal ?? findDecimal(job, header, columns));
  const buttonColumns = settleButtons(job, header, columns);
  const table: Table = { source, header, columns, buttonColumns, decimal, time, applyFlags: dialect.applyFlags };

  const reader = new TableReader(table);
  const devices = survey(reader.reports(), found).map((track) => deviceOf(table, reader.devices[track.track], track));
  if (devices.length === 0) throw new InputError("it has a header, but no rows of values");
  for (const channel of CHANNELS) {
    const column = columns[channel];
    if (column === undefined || devices.some(({ axes }) => channel in axes)) continue;
    found.remarks.push(remark(`column ${quoted(header.names[column])} has no values, and is left out`));
  }
  const read = [...Object.values(columns), ...buttonColumns.map(({ column }) => column)];
  found.remarks.push(...remarkOnUnread(job, header.names, columns, read));
  if (isUnitAssumed) found.remarks.push(describeSeconds(header.names[columns.time ?? 0], devices[0].surveyed));
  if (found.guess.y && !hints.y && !dialect.y) {
    const text = `${hasStickY ? "stick Y" : "dy"} is taken as positive ${y}`;
    found.remarks.push(remark(text, { set: { y: y === "up" ? "down" : "up" } }));
  }
  if (hasStickY && columns.dy !== undefined) found.remarks.push(remark("dy is taken as positive down"));
  return { mappings: mapDevices(job, devices, y), reports: () => new TableReader(table).reports() };
}
