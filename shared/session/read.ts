// Turns a session file's chunks into parts, and says in gaps and notes what damage has cost.
import { strideOf, TIME } from "../input/kinds";
import { counted } from "../text";
import { type Chunk, chunksOf } from "./chunks";
import { decodeJson, decodeRows } from "./payloads";
import { type ByteSource, eventSchema, type Part } from "./recording";
import { recoverDevices } from "./recover";
import { areSoundRows, inMemoryLayout, parseDeviceEvent, type StoredDevice } from "./stored-device";

/** One pass over one file. */
export class SessionReader {
  private readonly devices = new Map<number, StoredDevice & { lastMs: number }>();
  private recovered?: Map<number, StoredDevice>;
  /** Since the last samples that could be read. */
  private lostBytes = 0;
  private latestMs = 0;
  private hasEnd = false;

  constructor(private readonly source: ByteSource) {}

  *parts(): Generator<Part> {
    for (const chunk of chunksOf(this.source)) {
      if ("lostBytes" in chunk) this.lostBytes += chunk.lostBytes;
      else yield* this.partsIn(chunk);
    }
    const text = this.closingNote();
    if (text) yield { kind: "note", text, isAboutFile: true };
  }

  private *partsIn(chunk: Chunk): Generator<Part> {
    const samples = decodeRows(chunk);
    if (samples) return yield* this.samplesOf(samples.deviceId, samples.rows);
    const json = decodeJson(chunk);
    const stored = parseDeviceEvent(json);
    if (stored) return yield* this.announce(stored);
    const event = eventSchema.safeParse(json).data;
    if (event) yield event;
    else this.lostBytes += chunk.payload.length;
    this.hasEnd ||= event?.kind === "end";
  }

  /** A device's spare copy announces nothing. */
  private *announce(stored: StoredDevice): Generator<Part> {
    if (this.devices.has(stored.device.id)) return;
    this.devices.set(stored.device.id, { ...stored, lastMs: 0 });
    yield { kind: "device", device: stored.device };
    if (stored.note) yield { kind: "note", text: stored.note };
  }

  private *samplesOf(deviceId: number, storedRows: Float64Array): Generator<Part> {
    if (!this.devices.has(deviceId)) {
      this.recovered ??= recoverDevices(this.source);
      const found = this.recovered.get(deviceId);
      if (found) yield* this.announce(found);
    }
    const stored = this.devices.get(deviceId);
    if (!stored || !areSoundRows(storedRows, 1 + stored.layout.length, stored.lastMs)) {
      this.lostBytes += storedRows.byteLength;
      return;
    }
    const rows = inMemoryLayout(stored, storedRows);
    if (this.lostBytes > 0) {
      const reason = `${counted(this.lostBytes, "damaged byte")} skipped`;
      yield { kind: "gap", timeMs: stored.lastMs, untilMs: rows[TIME], reason };
      this.lostBytes = 0;
    }
    stored.lastMs = rows[rows.length - strideOf(stored.device) + TIME];
    this.latestMs = Math.max(this.latestMs, stored.lastMs);
    yield { kind: "samples", deviceId, rows };
  }

  private closingNote(): string | undefined {
    const unread = this.lostBytes > 0 ? `${counted(this.lostBytes, "byte")} could not be read` : undefined;
    if (this.hasEnd) return unread && `the session is damaged near its end: ${unread}`;
    const seconds = (this.latestMs / 1000).toFixed(2);
    const text = `the session was cut off: it is whole up to ${seconds} s, and whatever came later is missing`;
    return unread ? `${text} (${unread})` : text;
  }
}
