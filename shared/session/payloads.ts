// What a chunk holds: an event as JSON, or a device's id and then its rows as doubles.
// Every system that Electron runs on is little-endian, as the file is.
import { type Chunk, CHUNK_KINDS, encodeChunk } from "./chunks";

export function encodeJson(event: object): Uint8Array {
  return encodeChunk(CHUNK_KINDS.event, new TextEncoder().encode(JSON.stringify(event)));
}

/** Undefined for a chunk that holds no event. */
export function decodeJson({ kind, payload }: Chunk): unknown {
  if (kind !== CHUNK_KINDS.event) return undefined;
  try {
    return JSON.parse(new TextDecoder().decode(payload));
  } catch {
    return undefined;
  }
}

export function encodeRows(deviceId: number, rows: Float64Array): Uint8Array {
  const values = new Float64Array(1 + rows.length);
  values[0] = deviceId;
  values.set(rows, 1);
  return encodeChunk(CHUNK_KINDS.samples, new Uint8Array(values.buffer));
}

/** Undefined for a chunk that holds no samples. The rows are a copy. */
export function decodeRows({ kind, payload }: Chunk): { deviceId: number; rows: Float64Array } | undefined {
  if (kind !== CHUNK_KINDS.samples || payload.length === 0 || payload.length % 8 !== 0) return undefined;
  const values = new Float64Array(new Uint8Array(payload).buffer);
  return { deviceId: values[0], rows: values.subarray(1) };
}
