// A pad with its sensors on reports all the time, even as it lies on a table. This tells that from being used, so that
// capture and drawing can rest.
import type { Device } from "./device";
import { GYRO_AXES, hasGyro, PAD, PAD_AXES, strideOf } from "./kinds";

/** An 8-bit stick at rest flickers by one step, which is 0.008. */
const AXIS_FLICKER = 0.012;
/** Several times a DualSense's noise on a table, and less than the tremor of a hand. */
const GYRO_NOISE_DEG_PER_S = 1;
/** A steady reading beyond this is a turn, and no bias. */
const LARGEST_BIAS_DEG_PER_S = 5;

/** For each channel that is watched: how far it may change, and how large it may be, in a pad that lies still. */
const LIMITS = [
  ...PAD_AXES.map((axis) => ({ column: PAD[axis], change: AXIS_FLICKER, size: Infinity })),
  ...GYRO_AXES.map((axis) => ({ column: PAD[axis], change: GYRO_NOISE_DEG_PER_S, size: LARGEST_BIAS_DEG_PER_S })),
  { column: PAD.buttons, change: 0, size: Infinity },
];

/** A pad that has not been used for this long is idle. */
export const IDLE_AFTER_MS = 2000;

/** Follows one device's reports. */
export class StillnessWatch {
  /** The last report that showed use. Later ones are compared with it, so that a slow move adds up. */
  private lastUse?: Float64Array;

  constructor(private readonly device: Device) {}

  /** Any report of a device with no gyro shows use, since it is silent otherwise. */
  showsUse(rows: Float64Array): boolean {
    if (!hasGyro(this.device)) return rows.length > 0;
    if (rows.length === 0 || this.isStill(rows)) return false;
    this.lastUse = rows.slice(-strideOf(this.device));
    return true;
  }

  private isStill(rows: Float64Array): boolean {
    const { lastUse } = this;
    if (!lastUse) return false;
    for (const { column, change, size } of LIMITS) {
      const before = lastUse[column];
      for (let at = column; at < rows.length; at += lastUse.length) {
        if (Math.abs(rows[at] - before) > change || Math.abs(rows[at]) > size) return false;
      }
    }
    return true;
  }
}
