import type { Device } from "../input/device";
import { strideOf, TIME } from "../input/kinds";
import type { Part, Recording } from "./recording";

/** Walks one device's samples with one batch in memory. Several cursors merge devices in time order. */
export class Cursor {
  /** The current sample is at `rows[at]`. */
  rows: Float64Array = new Float64Array();
  at = 0;
  private readonly stride: number;
  private readonly parts: Iterator<Part>;

  constructor(
    recording: Pick<Recording, "parts">,
    readonly device: Device,
  ) {
    this.stride = strideOf(device);
    this.parts = recording.parts()[Symbol.iterator]();
    this.advance();
  }

  /** Infinity past the last sample. */
  get timeMs(): number {
    return this.at < this.rows.length ? this.rows[this.at + TIME] : Infinity;
  }

  advance(): void {
    this.at += this.stride;
    while (this.at >= this.rows.length) {
      const { done, value } = this.parts.next();
      if (done) return;
      if (value.kind === "samples" && value.deviceId === this.device.id) [this.rows, this.at] = [value.rows, 0];
    }
  }
}

/** The cursor whose sample comes next, if any has one left. */
export function earliest(cursors: readonly Cursor[]): Cursor | undefined {
  let first: Cursor | undefined;
  for (const cursor of cursors) if (cursor.timeMs < (first?.timeMs ?? Infinity)) first = cursor;
  return first;
}
