import type { Device } from "../../shared/input/device";
import { countOf, LOOK_BACK_MS, RowBuffer, timeOf, type Track } from "../../shared/input/samples";
import { IDLE_AFTER_MS, StillnessWatch } from "../../shared/input/stillness";

/** A connected device's recent reports. Twice as many as the views need may gather before they are trimmed. */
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
    if (!(latestMs - timeOf(this, 1) > 2 * LOOK_BACK_MS)) return;
    this.trimmed += this.buffer.keepLatest(LOOK_BACK_MS);
    this.rows = this.buffer.rows;
  }
}
