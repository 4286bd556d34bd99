// Reads a table's rows as reports.
import { type InputError, quoted } from "../../errors";
import { type Channel, type DeviceKind, MOUSE_AXES, PAD_AXES } from "../../input/kinds";
import type { ByteSource } from "../../session/recording";
import { Clock, type Stamp } from "../clock";
import { newReport, type Report, type Reports } from "../importer";
import { lineError } from "../lines";
import { Tally } from "../tally";
import { type ButtonColumn, isPressed } from "./buttons";
import { isBlank } from "./cells";
import type { Columns } from "./columns";
import type { Header } from "./header";
import { type Decimal, readNumber } from "./numbers";
import { RowShape } from "./row-shape";
import { Rows } from "./rows";
import { MS_PER_UNIT, readNumericTime, writtenTimeReader } from "./times";

/** What a report's values are. */
export const VALUES: Record<DeviceKind, Channel[]> = {
  pad: [...PAD_AXES, "buttons"],
  mouse: [...MOUSE_AXES, "buttons"],
};
const MAX_DEVICES = 256;
const MAX_MARKERS = 10_000;

export interface Table {
  source: ByteSource;
  header: Header;
  columns: Columns;
  /** In place of one column for all buttons. */
  buttonColumns: ButtonColumn[];
  decimal: Decimal;
  time: { rateHz: number } | { unit: keyof typeof MS_PER_UNIT | "written"; origin?: Stamp };
  /** For a buttons column that holds changes and not states. */
  applyFlags?: (held: number, flags: number) => number;
}

export interface TableDevice {
  kind: DeviceKind;
  /** Its cell in the device column. */
  label: string;
}

/** The columns of one kind of device, and the report of each device of that kind. */
interface Lane {
  kind: DeviceKind;
  cells: { column: number; to: number }[];
  buttonColumns: ButtonColumn[];
  /** The current row's numbers. */
  numbers: Float64Array;
  reports: Map<string, Report>;
}

export class TableReader {
  /** By track, as far as it has read. */
  readonly devices: TableDevice[] = [];
  private readonly lanes: Lane[];
  private readonly rows: Rows;
  private readonly clock: Clock;
  private readonly readTime: (cell: string, line: number) => Stamp | undefined;
  private readonly shape: RowShape;
  private readonly tallies = {
    blank: new Tally("a blank cell is read as no change", "cell"),
    buttons: new Tally("buttons that are not a whole number are left out"),
    presses: new Tally("a button's cell that is not 0, 1, true or false is read as no change", "cell"),
    markers: new Tally(`markers after the first ${MAX_MARKERS} are left out`),
  };

  constructor(private readonly table: Table) {
    const { source, header, columns, decimal, time } = table;
    this.rows = new Rows(source, header);
    this.lanes = (["pad", "mouse"] as const)
      .map((kind) => {
        const axes = VALUES[kind].slice(0, -1);
        const cells = axes.map((axis, to) => ({ column: columns[axis] ?? -1, to })).filter(({ column }) => column >= 0);
        const buttonColumns = table.buttonColumns.filter((button) => button.kind === kind);
        return {
          kind,
          cells,
          buttonColumns,
          numbers: new Float64Array(cells.length),
          reports: new Map<string, Report>(),
        };
      })
      .filter(({ cells }) => cells.length > 0);
    const read = this.lanes.flatMap(({ cells }) => cells.map(({ column }) => column)).concat(columns.time ?? []);
    this.shape = new RowShape(header, read);
    let row = 0;
    if ("rateHz" in time) [this.clock, this.readTime] = [new Clock(1000 / time.rateHz), () => [0, row++]];
    else if (time.unit === "written") [this.clock, this.readTime] = [new Clock(1000), writtenTimeReader()];
    else {
      this.clock = new Clock(MS_PER_UNIT[time.unit], time.origin);
      this.readTime = (cell) => readNumericTime(cell, decimal);
    }
  }

  *reports(): Reports {
    const { columns } = this.table;
    let markerCount = 0;
    for (let cells; (cells = this.rows.next());) {
      const line = this.rows.lines.number;
      if (this.rows.lines.isUnfinished && this.shape.isCutOff(cells, line)) break;
      this.shape.check(cells, line);
      const stamp = this.readCells(cells, line);
      let buttons = columns.buttons === undefined ? undefined : cells[columns.buttons];
      for (const lane of this.lanes) {
        if (lane.numbers.every(Number.isNaN)) continue;
        const report = this.reportOf(lane, columns.device === undefined ? "" : (cells[columns.device] ?? ""), line);
        this.fill(report, lane, buttons, line);
        this.fillButtons(report, lane, cells, line);
        buttons = undefined;
        yield this.clock.advance(report, stamp, line);
      }
      const name = columns.marker === undefined ? "" : (cells[columns.marker] ?? "").slice(0, 1000);
      if (isBlank(name) || name === "0") continue;
      const timeMs = Math.max(0, this.clock.elapsedMs(stamp, line));
      if (markerCount++ < MAX_MARKERS) yield { kind: "marker", timeMs, name: name.replace(/^'/, "") };
      else this.tallies.markers.add(line);
    }
    yield* this.shape.finish();
    for (const tally of [...Object.values(this.tallies), this.clock]) yield* tally.notes();
  }

  /** Returns the time, and leaves the numbers in the lanes. */
  private readCells(cells: string[], line: number): Stamp {
    const { columns, decimal, header } = this.table;
    const badCell = (column: number, wanted: string): InputError =>
      lineError(line, `${quoted(cells[column])} in column ${quoted(header.names[column])} is not ${wanted}`);
    const stamp = this.readTime(cells[columns.time ?? 0], line);
    if (!stamp) throw badCell(columns.time ?? 0, "a time");
    for (const { cells: wanted, numbers } of this.lanes) {
      for (let i = 0; i < wanted.length; i++) {
        const { column } = wanted[i];
        numbers[i] = readNumber(cells[column], decimal);
        if (Number.isNaN(numbers[i]) && !isBlank(cells[column])) throw badCell(column, "a number");
      }
    }
    return stamp;
  }

  private reportOf({ kind, reports }: Lane, label: string, line: number): Report {
    let report = reports.get(label);
    if (report) return report;
    if (this.devices.length === MAX_DEVICES)
      throw lineError(
        line,
        `the column that tells devices apart has over ${MAX_DEVICES} values; rename it if it is something else`,
      );
    reports.set(label, (report = newReport(this.devices.length, VALUES[kind].length)));
    this.devices.push({ kind, label: label.trim().slice(0, 100) });
    return report;
  }

  private fill({ values }: Report, { kind, cells, numbers }: Lane, buttons: string | undefined, line: number): void {
    for (let i = 0; i < cells.length; i++) {
      const { to } = cells[i];
      if (!Number.isNaN(numbers[i])) values[to] = numbers[i];
      else if (!Number.isNaN(values[to])) {
        this.tallies.blank.add(line);
        if (kind === "mouse") values[to] = 0;
      }
    }
    if (buttons === undefined || isBlank(buttons)) return;
    const [bits, last] = [readNumber(buttons, "point"), values.length - 1];
    if (bits >>> 0 === bits) values[last] = this.table.applyFlags?.(values[last] || 0, bits) ?? bits;
    else this.tallies.buttons.add(line);
  }

  private fillButtons({ values }: Report, { buttonColumns }: Lane, cells: string[], line: number): void {
    const last = values.length - 1;
    for (const { column, bit } of buttonColumns) {
      const cell = cells[column] ?? "";
      const isDown = isPressed(cell);
      if (isDown !== undefined) values[last] = (values[last] & ~(1 << bit)) | (Number(isDown) << bit);
      else if (!isBlank(cell)) this.tallies.presses.add(line);
    }
  }
}
