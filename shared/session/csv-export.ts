// A session's raw samples as CSV, which the CSV importer reads back exactly.
import Papa from "papaparse";
import { CHANNELS, columnOf } from "../input/kinds";
import { Cursor, earliest } from "./cursor";
import type { Recording } from "./recording";
import { summarize } from "./session";

/** A spreadsheet takes a cell for a formula, a number or a date by how it starts, and an apostrophe stops that. */
function textCell(text: string): string {
  return Papa.unparse([[/^\p{L}/u.test(text) ? text : `'${text}`]], { quotes: true });
}

/** One row for each sample and each marker, in time order. Devices are numbered from 1, if there are several. */
export function* sessionCsvLines(recording: Pick<Recording, "parts">): Iterable<string> {
  const { devices, markers } = summarize(recording.parts());
  const cursors = devices.filter(({ count }) => count > 0).map(({ device }) => new Cursor(recording, device));
  const channels = CHANNELS.filter((channel) => cursors.some(({ device }) => device.channels.includes(channel)));
  const columns = cursors.map(({ device }) =>
    channels.map((channel) => (device.channels.includes(channel) ? columnOf(device.kind, channel) : -1)),
  );
  const names = [...(cursors.length > 1 ? ["device"] : []), ...channels];
  yield ["time_ms", ...names, "marker"].join(",");

  for (let marked = 0, cursor; (cursor = earliest(cursors)) || marked < markers.length;) {
    const marker = markers.at(marked);
    if (marker && marker.timeMs < (cursor?.timeMs ?? Infinity)) {
      yield `${marker.timeMs},${",".repeat(names.length)}${textCell(marker.name)}`;
      marked++;
    } else if (cursor) {
      const index = cursors.indexOf(cursor);
      let line = cursors.length > 1 ? `${cursor.timeMs},${index + 1},` : `${cursor.timeMs},`;
      for (const column of columns[index]) line += column < 0 ? "," : `${cursor.rows[cursor.at + column]},`;
      yield line;
      cursor.advance();
    }
  }
}
