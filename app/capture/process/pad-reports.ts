// SDL sends one event for each control that changed. This puts a pad's events back together into whole reports.
//
// With its sensors off, the events that share a time are a report. With them on, every report ends in a gyro and an
// accelerometer event, so those make the row, and the controls go with the next such pair.
import { hasGyro, PAD, type RowShape, strideOf, TIME } from "../../../shared/input/kinds";
import type { PadClock, Poll } from "./pad-clock";
import type { PadChange } from "./sdl-events";

/** Controls that wait this long for a sensor event show that the sensors do not work. */
const SILENT_SENSORS_MS = 500;
/** A Switch pad's readings are this far apart, and three of them come in each report. */
const PACKED_READING_MS = 5;

/** Gives the readings of one report times of their own, leading up to the report's, so that each rate counts. */
function spreadPackedReadings(rows: Float64Array[], previousMs: number): void {
  for (let first = 0; first < rows.length;) {
    const reportMs = rows[first][TIME];
    let end = first + 1;
    while (end < rows.length && rows[end][TIME] === reportMs) end++;
    const sinceMs = first > 0 ? rows[first - 1][TIME] : previousMs;
    const spacingMs = Math.min(PACKED_READING_MS, (reportMs - sinceMs) / (end - first));
    for (let i = first; i < end; i++) rows[i][TIME] = reportMs - (end - 1 - i) * spacingMs;
    first = end;
  }
}

export class PadReports {
  private readonly state: Float64Array;
  private readonly hasSensors: boolean;
  private changes: PadChange[] = [];
  /** The column of the sensor that has been read since the last row. */
  private firstSensorColumn?: number;
  private controlsWaitingSinceMs = Infinity;
  private lastRowMs = -Infinity;

  /** `clock` is given for a pad that stamps its own reports. */
  constructor(
    shape: RowShape,
    private readonly clock?: PadClock,
  ) {
    this.state = new Float64Array(strideOf(shape));
    this.hasSensors = hasGyro(shape);
  }

  /** Sets the starting state. It is a row of its own, unless that row would lack the sensors' values. */
  start(axes: readonly PadChange[]): Float64Array {
    for (const change of axes) this.apply(change);
    return this.hasSensors ? new Float64Array() : this.state.slice();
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

  /** The reports since it was last called, a row each. */
  take(poll: Poll): Float64Array[] {
    const { changes } = this;
    this.changes = [];
    return this.hasSensors ? this.rowsBySensors(changes, poll) : this.rowsByTime(changes);
  }

  private apply(change: PadChange): void {
    const { state } = this;
    state[TIME] = change.timeMs;
    if (change.kind === "axis") state[change.column] = change.value;
    else if (change.kind === "sensor") state.set(change.values, change.column);
    else if (change.isDown) state[PAD.buttons] |= 1 << change.bit;
    else state[PAD.buttons] &= ~(1 << change.bit);
  }

  private rowsByTime(changes: PadChange[]): Float64Array[] {
    const controls = changes.filter(({ kind }) => kind !== "sensor");
    return controls.flatMap((change, i) => {
      this.apply(change);
      return controls[i + 1]?.timeMs === change.timeMs ? [] : [this.state.slice()];
    });
  }

  private rowsBySensors(changes: PadChange[], poll: Poll): Float64Array[] {
    const rows: Float64Array[] = [];
    const padTimesMs: number[] = [];
    // Through evdev the sensors are a device of their own, which SDL reads after the controls.
    for (const change of changes.sort((a, b) => a.timeMs - b.timeMs)) {
      this.apply(change);
      if (change.kind !== "sensor") {
        this.controlsWaitingSinceMs = Math.min(this.controlsWaitingSinceMs, poll.nowMs);
        continue;
      }
      this.firstSensorColumn ??= change.column;
      if (change.column === this.firstSensorColumn) continue;
      rows.push(this.state.slice());
      padTimesMs.push(change.padTimeMs);
      this.firstSensorColumn = undefined;
      this.controlsWaitingSinceMs = Infinity;
    }
    if (this.clock) this.clock.place(padTimesMs, poll).forEach((timeMs, i) => (rows[i][TIME] = timeMs));
    else spreadPackedReadings(rows, this.lastRowMs);
    this.lastRowMs = rows.at(-1)?.[TIME] ?? this.lastRowMs;
    return rows;
  }
}
