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

const TOLERANCES = [
  ...PAD_AXES.map((axis) => ({ column: PAD[axis], tolerance: AXIS_FLICKER })),
  ...GYRO_AXES.map((axis) => ({ column: PAD[axis], tolerance: GYRO_NOISE_DEG_PER_S })),
  { column: PAD.buttons, tolerance: 0 },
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
    const stride = strideOf(this.device);
    for (let at = 0; at < rows.length; at += stride) {
      if (!this.differs(rows, at)) continue;
      this.lastUse = rows.slice(-stride);
      return true;
    }
    return false;
  }

  private differs(rows: Float64Array, at: number): boolean {
    const { lastUse } = this;
    if (!lastUse) return true;
    for (const { column, tolerance } of TOLERANCES) {
      if (Math.abs(rows[at + column] - lastUse[column]) > tolerance) return true;
    }
    return GYRO_AXES.some((axis) => Math.abs(rows[at + PAD[axis]]) > LARGEST_BIAS_DEG_PER_S);
  }
}
