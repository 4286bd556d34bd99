// A session's raw samples as CSV, which the CSV importer reads back exactly.
import Papa from "papaparse";
import { CHANNELS, columnOf } from "../input/kinds";
import { cursorsOf, inTimeOrder } from "./merge";
import type { Recording } from "./recording";
import { type Marker, summarize } from "./session";

/** A spreadsheet takes a cell for a formula, a number or a date by how it starts, and an apostrophe stops that. */
function textCell(text: string): string {
  return Papa.unparse([[/^\p{L}/u.test(text) ? text : `'${text}`]], { quotes: true });
}

/** One row for each sample and each marker, in time order. Devices are numbered from 1, if there are several. */
export function* sessionCsvLines(recording: Pick<Recording, "parts">): Iterable<string> {
  const { devices, markers } = summarize(recording.parts());
  const cursors = cursorsOf(
    recording,
    devices.filter(({ count }) => count > 0),
  );
  const channels = CHANNELS.filter((channel) => cursors.some(({ device }) => device.channels.includes(channel)));
  const columns = cursors.map(({ device }) =>
    channels.map((channel) => (device.channels.includes(channel) ? columnOf(device.kind, channel) : -1)),
  );
  const names = [...(cursors.length > 1 ? ["device"] : []), ...channels];
  yield ["time_ms", ...names, "marker"].join(",");

  const markerLine = ({ timeMs, name }: Marker): string => `${timeMs},${",".repeat(names.length)}${textCell(name)}`;
  let marked = 0;
  for (const index of inTimeOrder(cursors)) {
    const { timeMs, rows, at } = cursors[index];
    while (marked < markers.length && markers[marked].timeMs < timeMs) yield markerLine(markers[marked++]);
    let line = cursors.length > 1 ? `${timeMs},${index + 1},` : `${timeMs},`;
    for (const column of columns[index]) line += column < 0 ? "," : `${rows[at + column]},`;
    yield line;
  }
  yield* markers.slice(marked).map(markerLine);
}
