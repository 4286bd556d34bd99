// Tables with a row for each change, which names the control and gives its value. Such a table is turned into one
// with a column for each control, and is then read like any other:
//
//   time,axis,value        time,lx,ly
//   0,lx,0.5          ->   0,0.5,0.1
//   0,ly,0.1               8,,0.2
//   8,ly,0.2
import { counted, freeName } from "../../text";
import type { Hints } from "../hints";
import { lineError } from "../remarks";
import { isBlank, looksNumeric } from "./cells";
import { type Header, PREVIEW_ROWS } from "./header";
import { meaningOf, wordsOf } from "./names";
import type { Row } from "./rows";

const VALUE = /^(?:axis|event|new|raw)?(?:value|val|position|pos|state|reading)$/;
/** What the column that names the control is called, the likeliest first. */
const CONTROL = [
  /^(?:axis|code|control|channel|element|signal)(?:name|id|index|number)?$|^eventcode$/,
  /^(?:input|event|button|key)?name$|^(?:input|key|number|variable)$/,
  /^(?:event|id|index)$/,
];
const TYPE = /^(?:ev|event)?(?:type|kind)$|^event$/;
/** Beyond any pad's. A column with more values than this names something else. */
const MAX_CONTROLS = 200;

/** Columns of the table as written. `kept` are those that stay as they are: the time, and perhaps a device. */
export interface EventColumns {
  control: number;
  value: number;
  type?: number;
  kept: number[];
}

/** Undefined for a table that has a column for each control already. */
export function findEventColumns({ names }: Header, hints: Hints): EventColumns | undefined {
  const plainNames = names.map((name) => wordsOf(name).join(""));
  const find = (form: RegExp): number => plainNames.findIndex((name) => form.test(name));
  const value = find(VALUE);
  const control = CONTROL.map(find).find((column) => column >= 0);
  if (value < 0 || control === undefined) return undefined;
  const roles = names.map((name) => meaningOf(name)?.role);
  const hasChannel = roles.some((role) => role && !["time", "device", "marker"].includes(role));
  const isValueChosen = Object.values(hints.columns ?? {}).some((name) => name.toLowerCase() === plainNames[value]);
  if (hasChannel || isValueChosen) return undefined;
  const type = plainNames.findIndex((name, column) => column !== control && TYPE.test(name));
  const kept = [...names.keys()].filter((column) => ![control, value, type].includes(column));
  return { control, value, type: type < 0 ? undefined : type, kept };
}

/** A control that has only a number is named with its type: "axis 0", "button 3". Empty for a row that is no change. */
function controlOf({ cells }: Row, { control, type }: EventColumns, header: Header): string {
  const name = (cells[control] ?? "").trim().slice(0, 100);
  if (name.startsWith("SYN_")) return "";
  if (!looksNumeric(name)) return name;
  const typeName = type === undefined ? header.names[control] : (cells[type] ?? "");
  return `${/axis|button/i.exec(typeName)?.[0].toLowerCase() ?? typeName.trim().slice(0, 100)} ${name}`;
}

export interface Widened {
  header: Header;
  widen(rows: Iterable<Row>): Iterable<Row>;
}

/** `allRows` is read to its end, to find every control. */
export function widenEvents(allRows: () => Iterable<Row>, header: Header, columns: EventColumns): Widened {
  const names = columns.kept.map((column) => header.names[column]);
  /** Columns that tell one report from the next. Others, such as a count of events, may change within one. */
  const keys = [...names.keys()].filter((column) => meaningOf(names[column]) !== undefined);
  const places = new Map<string, number>();
  for (const row of allRows()) {
    const control = controlOf(row, columns, header);
    if (control === "" || places.has(control) || row.cells.length <= columns.value) continue;
    if (places.size === MAX_CONTROLS) throw lineError(row.line, `the rows name over ${MAX_CONTROLS} controls`);
    places.set(control, names.length);
    names.push(freeName(control, names));
  }

  /** Changes that share a time become one row, unless they are of the same control. */
  function* widen(rows: Iterable<Row>): Generator<Row> {
    const neededCells = Math.max(columns.control, columns.value) + 1;
    let wide: Row | undefined;
    for (const row of rows) {
      const { cells, line } = row;
      if (cells.length < neededCells || cells.slice(header.names.length).some((cell) => !isBlank(cell))) {
        if (row.isUnfinished) break;
        throw lineError(line, `it has ${counted(cells.length, "cell")}, and the header has ${header.names.length}`);
      }
      const place = places.get(controlOf(row, columns, header));
      if (place === undefined) continue;
      const kept = columns.kept.map((column) => cells[column] ?? "");
      const isSameReport = wide?.cells[place] === "" && keys.every((key) => wide?.cells[key] === kept[key]);
      if (!wide || !isSameReport) {
        if (wide) yield wide;
        wide = { cells: names.map((_, column) => kept[column] ?? ""), line, isUnfinished: false };
      }
      wide.cells[place] = cells[columns.value];
    }
    if (wide) yield wide;
  }

  const firstRows: string[][] = [];
  for (const { cells } of widen(allRows())) if (firstRows.push(cells) === PREVIEW_ROWS) break;
  const units = columns.kept.map((column) => header.units[column] ?? "");
  return { header: { ...header, names, units, firstRows }, widen };
}
