// The session file, format 1. docs/formats.md describes the bytes.
// Chunks are only ever appended, and each has its own checksum, so a crash or damage costs only the chunks it touches.
import crc32 from "crc-32";
import { InputError } from "../errors";
import type { Device } from "../input/device";
import { strideOf, TIME } from "../input/kinds";
import { counted } from "../text";
import { type ByteSource, eventSchema, type Part, type Recording, type SessionEvent } from "./recording";

export const SESSION_EXTENSION = "feelsession";
const SESSION_VERSION = 1;

const MAGIC = new TextEncoder().encode("FEELSESSION\n");
const FILE_HEADER_BYTES = MAGIC.length + 4;
const SYNC = 0x4b4843fb;
const CHUNK_HEADER_BYTES = 16;
const [EVENT_CHUNK, SAMPLES_CHUNK] = [1, 2];
const MAX_PAYLOAD_BYTES = 8 * 2 ** 20;
const VALUES_PER_CHUNK = 2 ** 15;
const READ_AHEAD_BYTES = 2 ** 21;
/** Bounds the time spent on a file that is damaged throughout. */
const MAX_BAD_CHECKSUMS = 64;

const viewOf = (bytes: Uint8Array): DataView => new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);

export function fileHeader(): Uint8Array {
  const bytes = new Uint8Array(FILE_HEADER_BYTES);
  bytes.set(MAGIC);
  viewOf(bytes).setUint32(MAGIC.length, SESSION_VERSION, true);
  return bytes;
}

function chunk(kind: number, payload: Uint8Array): Uint8Array {
  const bytes = new Uint8Array(CHUNK_HEADER_BYTES + payload.length);
  [SYNC, kind, payload.length, crc32.buf(payload)].forEach((word, i) => viewOf(bytes).setUint32(4 * i, word, true));
  bytes.set(payload, CHUNK_HEADER_BYTES);
  return bytes;
}

/** The chunks that hold a part. Every system that Electron runs on is little-endian, as the file is. */
export function* encodePart(part: Part): Generator<Uint8Array> {
  if (part.kind !== "samples") {
    yield chunk(EVENT_CHUNK, new TextEncoder().encode(JSON.stringify(part)));
    return;
  }
  for (let from = 0; from < part.rows.length; from += VALUES_PER_CHUNK) {
    const rows = part.rows.subarray(from, from + VALUES_PER_CHUNK);
    const values = new Float64Array(1 + rows.length);
    values[0] = part.deviceId;
    values.set(rows, 1);
    yield chunk(SAMPLES_CHUNK, new Uint8Array(values.buffer));
  }
}

export function* encodeSession(parts: Iterable<Part>): Generator<Uint8Array> {
  yield fileHeader();
  for (const part of parts) yield* encodePart(part);
}

/** True also for a file that ends within the magic. */
export function isSessionFile(source: ByteSource): boolean {
  return source.size > 3 && source.read(0, MAGIC.length).every((byte, i) => byte === MAGIC[i]);
}

/** Whole chunks in order, and the number of bytes that belong to none. */
function* chunksOf(source: ByteSource): Generator<{ kind: number; payload: Uint8Array } | { lostBytes: number }> {
  let block: Uint8Array = new Uint8Array();
  let blockAt = 0;
  const bytesAt = (offset: number, length: number): Uint8Array => {
    if (offset < blockAt || offset + length > blockAt + block.length) {
      [block, blockAt] = [source.read(offset, Math.max(length, READ_AHEAD_BYTES)), offset];
    }
    return block.subarray(offset - blockAt, offset - blockAt + length);
  };
  let wholeUntil = FILE_HEADER_BYTES;
  let badChecksums = 0;
  for (let at = wholeUntil; at + CHUNK_HEADER_BYTES <= source.size && badChecksums < MAX_BAD_CHECKSUMS;) {
    const header = viewOf(bytesAt(at, CHUNK_HEADER_BYTES));
    const [sync, kind, length, checksum] = [0, 4, 8, 12].map((offset) => header.getUint32(offset, true));
    const end = at + CHUNK_HEADER_BYTES + length;
    if (sync === SYNC && length <= MAX_PAYLOAD_BYTES && end <= source.size) {
      const payload = bytesAt(at + CHUNK_HEADER_BYTES, length);
      if (crc32.buf(payload) >>> 0 === checksum) {
        if (at > wholeUntil) yield { lostBytes: at - wholeUntil };
        yield { kind, payload };
        at = wholeUntil = end;
        continue;
      }
      badChecksums++;
    }
    const ahead = bytesAt(at + 1, Math.min(4096, source.size - at - 1));
    const next = ahead.indexOf(SYNC & 0xff);
    at += 1 + (next < 0 ? ahead.length : next);
  }
  if (wholeUntil < source.size) yield { lostBytes: source.size - wholeUntil };
}

function decodeEvent(payload: Uint8Array): SessionEvent | undefined {
  try {
    return eventSchema.parse(JSON.parse(new TextDecoder().decode(payload)));
  } catch {
    return undefined;
  }
}

function isSound(rows: Float64Array, stride: number, afterMs: number): boolean {
  for (let at = 0, previousMs = afterMs; at < rows.length; at += stride) {
    if (rows[at + TIME] < previousMs) return false;
    previousMs = rows[at + TIME];
  }
  for (let i = 0; i < rows.length; i++) if (!Number.isFinite(rows[i])) return false;
  return rows.length > 0 && rows.length % stride === 0;
}

function* partsOf(source: ByteSource): Generator<Part> {
  const tracks = new Map<number, { stride: number; lastMs: number }>();
  const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;
  let latestMs = 0;
  let lostBytes = 0;
  /** For each device, the time of its last sample before the batch that has just been read. */
  const lastMsBefore = new Map<number, number>();
  let hasEnd = false;

  const decode = (kind: number, payload: Uint8Array): Part | undefined => {
    if (kind === EVENT_CHUNK) {
      const event = decodeEvent(payload);
      if (event?.kind !== "device") return event;
      if (tracks.has(event.device.id)) return undefined;
      tracks.set(event.device.id, { stride: strideOf(event.device), lastMs: 0 });
      return event;
    }
    if (kind !== SAMPLES_CHUNK || payload.length % 8 !== 0) return undefined;
    const values = new Float64Array(new Uint8Array(payload).buffer);
    const [track, rows] = [tracks.get(values[0]), values.subarray(1)];
    if (!track || !isSound(rows, track.stride, track.lastMs)) return undefined;
    lastMsBefore.set(values[0], track.lastMs);
    track.lastMs = rows[rows.length - track.stride + TIME];
    latestMs = Math.max(latestMs, track.lastMs);
    return { kind: "samples", deviceId: values[0], rows };
  };

  for (const found of chunksOf(source)) {
    const part = "kind" in found ? decode(found.kind, found.payload) : undefined;
    if (!part) {
      lostBytes += "kind" in found ? found.payload.length : found.lostBytes;
      continue;
    }
    if (lostBytes > 0 && part.kind === "samples") {
      const timeMs = lastMsBefore.get(part.deviceId) ?? 0;
      yield { kind: "gap", timeMs, untilMs: part.rows[TIME], reason: `${counted(lostBytes, "damaged byte")} skipped` };
      lostBytes = 0;
    }
    hasEnd ||= part.kind === "end";
    yield part;
  }
  const unread = lostBytes > 0 ? `${counted(lostBytes, "byte")} could not be read` : undefined;
  if (!hasEnd) {
    const text = `the session was cut off: it is whole up to ${seconds(latestMs)}, and whatever came later is missing`;
    yield { kind: "note", text: unread ? `${text} (${unread})` : text };
  } else if (unread) yield { kind: "note", text: `the session is damaged near its end: ${unread}` };
}

export function openSessionFile(source: ByteSource): Recording {
  if (source.size < FILE_HEADER_BYTES) throw new InputError("the session was cut off before anything was recorded");
  const version = viewOf(source.read(MAGIC.length, 4)).getUint32(0, true);
  if (version > SESSION_VERSION) {
    throw new InputError(`recorded by a newer Feelbench (format ${version}); update Feelbench to open it`);
  }
  let devices: Device[] | undefined;
  return {
    format: "Feelbench session",
    // A pad can be plugged in at any time, so listing them takes a pass over the file.
    get devices(): Device[] {
      if (devices) return devices;
      devices = [];
      for (const part of partsOf(source)) if (part.kind === "device") devices.push(part.device);
      return devices;
    },
    parts: () => partsOf(source),
  };
}
