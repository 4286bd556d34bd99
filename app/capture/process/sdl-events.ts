// Reads SDL's queue of events, and gives those of gamepads in our units and on our clock.
import { PAD, PAD_AXES } from "../../../shared/input/kinds";
import { normalizeAxis } from "../../../shared/input/samples";
import { RAD_PER_DEG } from "../../../shared/math/angles";
import { nowMs } from "../../clock";
import { type Sdl, SENSORS } from "./sdl-library";

/** The size of `SDL_Event`, and byte offsets within it. */
const EVENT = { size: 128, type: 0, timeNs: 8, which: 16, control: 20, value: 24, sensorTimeNs: 40 } as const;
const TYPES = { axis: 0x650, buttonDown: 0x651, buttonUp: 0x652, added: 0x653, removed: 0x654, sensor: 0x659 } as const;
const GET_EVENTS = 2;
const EVENTS_PER_READ = 512;

/** SDL's clock and ours run at slightly different rates. They are matched again when this far apart. */
const MAX_DRIFT_MS = 2;
/** In m/s², as SDL has it. */
const STANDARD_GRAVITY = 9.80665;

/** Where each of SDL's sensors goes in a row, and what turns its unit into ours. */
const SENSOR_COLUMNS: Partial<Record<number, { column: number; scale: number }>> = {
  [SENSORS.gyro]: { column: PAD.gx, scale: 1 / RAD_PER_DEG },
  [SENSORS.accelerometer]: { column: PAD.ax, scale: 1 / STANDARD_GRAVITY },
};

/** One part of a report. The parts of one report have the same `timeMs`. */
export type PadChange = { timeMs: number } & (
  | { kind: "axis"; column: number; value: number }
  | { kind: "button"; bit: number; isDown: boolean }
  /** Three values, from that column on. `padTimeMs` is on the sensor's own clock. */
  | { kind: "sensor"; column: number; x: number; y: number; z: number; padTimeMs: number }
);

export type PadEvent = PadChange | { kind: "added" } | { kind: "removed" };

/** An axis by its number and value in SDL, whose Y points down. */
export function axisChange(axis: number, counts: number, timeMs: number): PadChange {
  const column = PAD[PAD_AXES[axis]];
  const value = normalizeAxis(counts, -32768, 32767);
  const isY = column === PAD.ly || column === PAD.ry;
  return { kind: "axis", timeMs, column, value: isY ? 0 - value : value };
}

export class SdlEvents {
  private readonly bytes = new Uint8Array(EVENT.size * EVENTS_PER_READ);
  private readonly view = new DataView(this.bytes.buffer);
  /** Our time minus SDL's. */
  private offsetMs = Infinity;

  constructor(private readonly sdl: Sdl) {}

  /** Has SDL read the hardware, and calls `take` for every waiting event, with SDL's id of its pad. */
  drain(take: (which: number, event: PadEvent) => void): void {
    this.sdl.pump();
    let count = EVENTS_PER_READ;
    for (let reads = 0; count === EVENTS_PER_READ; reads++) {
      count = this.sdl.peep(this.bytes, EVENTS_PER_READ, GET_EVENTS, 0, 0xffff);
      if (count > 0 && reads === 0) this.matchClocks();
      for (let at = 0; at < count * EVENT.size; at += EVENT.size) {
        const event = this.eventAt(at);
        if (event) take(this.view.getUint32(at + EVENT.which, true), event);
      }
    }
  }

  private matchClocks(): void {
    const beforeMs = nowMs();
    const offsetMs = beforeMs - Number(this.sdl.ticksNs()) / 1e6;
    const wasInterrupted = nowMs() - beforeMs > MAX_DRIFT_MS / 4 && Number.isFinite(this.offsetMs);
    if (!wasInterrupted && Math.abs(offsetMs - this.offsetMs) > MAX_DRIFT_MS) this.offsetMs = offsetMs;
  }

  private nanosecondsAsMs(at: number): number {
    return (this.view.getUint32(at, true) + 2 ** 32 * this.view.getUint32(at + 4, true)) / 1e6;
  }

  private eventAt(at: number): PadEvent | undefined {
    const { view } = this;
    const type = view.getUint32(at + EVENT.type, true);
    const timeMs = this.nanosecondsAsMs(at + EVENT.timeNs) + this.offsetMs;
    const control = view.getUint8(at + EVENT.control);
    switch (type) {
      case TYPES.added:
        return { kind: "added" };
      case TYPES.removed:
        return { kind: "removed" };
      case TYPES.axis:
        return axisChange(control, view.getInt16(at + EVENT.value, true), timeMs);
      case TYPES.buttonDown:
      case TYPES.buttonUp:
        return { kind: "button", timeMs, bit: control, isDown: type === TYPES.buttonDown };
      case TYPES.sensor: {
        const sensor = SENSOR_COLUMNS[control];
        if (!sensor) return undefined;
        const x = sensor.scale * view.getFloat32(at + EVENT.value, true);
        const y = sensor.scale * view.getFloat32(at + EVENT.value + 4, true);
        const z = sensor.scale * view.getFloat32(at + EVENT.value + 8, true);
        // A copy of a pad can have a calibration that divides by zero.
        if (!Number.isFinite(x + y + z)) return undefined;
        const padTimeMs = this.nanosecondsAsMs(at + EVENT.sensorTimeNs);
        return { kind: "sensor", timeMs, column: sensor.column, x, y, z, padTimeMs };
      }
      default:
        return undefined;
    }
  }
}
