import { fileSource } from "../../app/files/read";
import { SYNTHETIC_MOUSE } from "../../shared/demo/demo";
import { SYNTHETIC_PAD } from "../../shared/demo/worn-pad";
import { openRecording } from "../../shared/import/open";
import { strideOf } from "../../shared/input/kinds";
import { encodeSession } from "../../shared/session/format";
import { loadSession, recordingOf } from "../../shared/session/session";

const trackOf = (device, rows) => ({
  device,
  rows: Float64Array.from(rows.flatMap((row) => Array.from({ length: strideOf(device) }, (_, i) => row[i] ?? 0))),
});

/** Rows are [time, lx, ly, …], as far as needed. */
export const padTrack = (rows, device = {}) => trackOf({ ...SYNTHETIC_PAD, ...device }, rows);

/** Rows are [time, dx, dy]. */
export const mouseTrack = (rows) => trackOf(SYNTHETIC_MOUSE, rows);

export const bytesOf = (parts) => new Uint8Array(Buffer.concat([...encodeSession(parts)]));

export const sessionBytes = (...tracks) =>
  bytesOf([...recordingOf("synthetic", tracks).parts(), { kind: "end", timeMs: 0 }]);

export const memorySource = (bytes) => ({
  size: bytes.length,
  read: (offset, length) => bytes.subarray(offset, offset + length),
});

export const readSession = (path) => loadSession(openRecording(fileSource(path)));

export function columnOf({ device, rows }, column) {
  return [...rows].filter((_, i) => i % strideOf(device) === column);
}
