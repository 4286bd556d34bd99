// SDL sends one event for each control that changed. This puts a pad's events back together into whole reports.
//
// With its sensors off, the events that share a time are a report. With them on, every report ends in a gyro and an
// accelerometer event, so those make the row, and the controls go with the next such pair.
import { hasGyro, PAD, type RowShape, TIME } from "../../../shared/input/kinds";
import type { RowBuffer } from "../../../shared/input/samples";
import type { PadClock, Poll } from "./pad-clock";
import type { PadChange } from "./sdl-events";

/** Controls that wait this long for a sensor event show that the sensors do not work. */
const SILENT_SENSORS_MS = 500;
/** A Switch pad's readings are this far apart, and three of them come in each report. */
const PACKED_READING_MS = 5;

/** Gives the readings of one report times of their own, leading up to the report's, so that each rate counts. */
function spreadPackedReadings(timesMs: readonly number[], previousMs: number): number[] {
  const spreadMs: number[] = [];
  for (let first = 0; first < timesMs.length;) {
    const reportMs = timesMs[first];
    const end = timesMs.lastIndexOf(reportMs) + 1;
    const sinceMs = first > 0 ? timesMs[first - 1] : previousMs;
    const spacingMs = Math.min(PACKED_READING_MS, (reportMs - sinceMs) / (end - first));
    for (let i = first; i < end; i++) spreadMs.push(reportMs - (end - 1 - i) * spacingMs);
    first = end;
  }
  return spreadMs;
}

export class PadReports {
  private readonly hasSensors: boolean;
  private changes: PadChange[] = [];
  /** The column of the sensor that has been read since the last row. */
  private firstSensorColumn?: number;
  private controlsWaitingSinceMs = Infinity;
  private lastRowMs = -Infinity;

  /** `clock` is given for a pad that stamps its own reports. */
  constructor(
    shape: RowShape,
    private readonly buffer: RowBuffer,
    private readonly clock?: PadClock,
  ) {
    this.hasSensors = hasGyro(shape);
  }

  /** Sets the starting state. It is a row of its own, unless that row would lack the sensors' values. */
  start(axes: readonly PadChange[]): void {
    for (const change of axes) this.apply(change);
    if (!this.hasSensors) this.buffer.push();
  }

  add(change: PadChange): void {
    this.changes.push(change);
  }

  /** Forgets the report that is being collected: SDL makes one up, with the sticks centred, just before a removal. */
  dropLastReport(): void {
    const lastMs = this.changes.at(-1)?.timeMs;
    this.changes = this.changes.filter(({ timeMs }) => timeMs !== lastMs);
  }

  areSensorsSilent(nowMs: number): boolean {
    return nowMs - this.controlsWaitingSinceMs > SILENT_SENSORS_MS;
  }

  /** Adds the reports since it was last called to the buffer, a row each, and returns a view of those rows. */
  collect(poll: Poll): Float64Array {
    const { changes, buffer } = this;
    const start = buffer.rows.length;
    this.changes = [];
    if (!this.hasSensors) {
      this.addRowsByTime(changes);
      return buffer.rows.subarray(start);
    }
    const timesMs = this.addRowsBySensors(changes, poll);
    const rows = buffer.rows.subarray(start);
    for (let i = 0; i < timesMs.length; i++) rows[i * buffer.row.length + TIME] = timesMs[i];
    return rows;
  }

  private apply(change: PadChange): void {
    const { row } = this.buffer;
    row[TIME] = change.timeMs;
    if (change.kind === "axis") row[change.column] = change.value;
    else if (change.kind === "sensor") {
      row[change.column] = change.x;
      row[change.column + 1] = change.y;
      row[change.column + 2] = change.z;
    } else if (change.isDown) row[PAD.buttons] |= 1 << change.bit;
    else row[PAD.buttons] &= ~(1 << change.bit);
  }

  private addRowsByTime(changes: PadChange[]): void {
    const controls = changes.filter(({ kind }) => kind !== "sensor");
    controls.forEach((change, i) => {
      this.apply(change);
      if (controls[i + 1]?.timeMs !== change.timeMs) this.buffer.push();
    });
  }

  /** Returns the true time of each row that it added. */
  private addRowsBySensors(changes: PadChange[], poll: Poll): number[] {
    const { clock } = this;
    const stampsMs: number[] = [];
    // Through evdev the sensors are a device of their own, which SDL reads after the controls.
    for (const change of changes.sort((a, b) => a.timeMs - b.timeMs)) {
      this.apply(change);
      if (change.kind !== "sensor") {
        this.controlsWaitingSinceMs = Math.min(this.controlsWaitingSinceMs, poll.nowMs);
        continue;
      }
      this.firstSensorColumn ??= change.column;
      if (change.column === this.firstSensorColumn) continue;
      this.buffer.push();
      stampsMs.push(clock ? change.padTimeMs : change.timeMs);
      this.firstSensorColumn = undefined;
      this.controlsWaitingSinceMs = Infinity;
    }
    const timesMs = clock ? clock.place(stampsMs, poll) : spreadPackedReadings(stampsMs, this.lastRowMs);
    this.lastRowMs = timesMs.at(-1) ?? this.lastRowMs;
    return timesMs;
  }
}
