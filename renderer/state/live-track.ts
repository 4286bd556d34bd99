import type { Device } from "../../shared/input/device";
import { countOf, countUntil, RowBuffer, timeOf, type Track } from "../../shared/input/samples";
import { IDLE_AFTER_MS, StillnessWatch } from "../../shared/input/stillness";

/** The views look back this far from the latest report. Twice as much may gather before it is trimmed. */
const KEPT_MS = 12_000;

/** A connected device's recent reports. */
export class LiveTrack implements Track {
  rows: Float64Array = new Float64Array();
  /** How many older reports have been trimmed away. */
  trimmed = 0;
  private readonly buffer: RowBuffer;
  private readonly stillness: StillnessWatch;
  private usedAtMs = 0;

  constructor(readonly device: Device) {
    this.buffer = new RowBuffer(device);
    this.stillness = new StillnessWatch(device);
  }

  /** Whether its latest reports hold nothing but the noise of a pad that lies still. */
  get isIdle(): boolean {
    return timeOf(this, countOf(this) - 1) - this.usedAtMs > IDLE_AFTER_MS;
  }

  append(rows: Float64Array): void {
    this.buffer.append(rows);
    this.rows = this.buffer.rows;
    const latestMs = timeOf(this, countOf(this) - 1);
    if (this.stillness.showsUse(rows)) this.usedAtMs = latestMs;
    if (!(latestMs - timeOf(this, 1) > 2 * KEPT_MS)) return;
    const dropped = countUntil(this, latestMs - KEPT_MS) - 1;
    this.buffer.dropOldest(dropped);
    this.trimmed += dropped;
    this.rows = this.buffer.rows;
  }
}
