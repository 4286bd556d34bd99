import type { Device } from "../../../shared/input/device";
import { LOOK_BACK_MS, RowBuffer } from "../../../shared/input/samples";
import type { LivePart } from "../../../shared/ipc";
import { nowMs } from "../../clock";

/** Gathers what the readers find, so that it crosses to the main process in batches. */
export class Outbox {
  private readonly buffers = new Map<number, RowBuffer>();
  private parts: LivePart[] = [];
  private nextId = 0;

  /** Announces a device. Its reports go into the buffer. */
  connect(description: Omit<Device, "id">): { id: number; buffer: RowBuffer } {
    const [id, buffer] = [this.nextId++, new RowBuffer(description)];
    this.buffers.set(id, buffer);
    this.parts.push({ kind: "device", device: { ...description, id } });
    return { id, buffer };
  }

  disconnect(deviceId: number): void {
    this.parts = [...this.take(), { kind: "removed", deviceId, timeMs: nowMs() }];
    this.buffers.delete(deviceId);
  }

  /** Forgets the waiting reports that are too old for any view to show. */
  trim(): void {
    for (const buffer of this.buffers.values()) buffer.keepLatest(LOOK_BACK_MS);
  }

  take(): LivePart[] {
    const { parts } = this;
    this.parts = [];
    for (const [deviceId, buffer] of this.buffers) {
      if (buffer.count > 0) parts.push({ kind: "samples", deviceId, rows: buffer.take() });
    }
    return parts;
  }
}
