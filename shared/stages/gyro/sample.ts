/**
 * One reading of a pad's sensors, on SDL's axes: X right, Y up, Z toward the player, by the right-hand rule.
 * Its rate held for `dtMs`, the time since the sample before.
 */
export interface MotionSample {
  dtMs: number;
  /** Degrees a second. */
  gx: number;
  gy: number;
  gz: number;
  /** In g. A pad that lies flat reads (0, 1, 0), and one with no accelerometer all zeros. */
  ax: number;
  ay: number;
  az: number;
}

/** A longer silence is a dropped link, in which nobody knows how the pad turned. */
export const LONGEST_SAMPLE_MS = 100;

export interface Vector {
  x: number;
  y: number;
  z: number;
}

/** What the sensors say once they are calibrated, in the pad's axes. */
export interface Motion {
  /** Degrees a second, without the bias. */
  rate: Vector;
  /** The unit vector that points away from the ground. */
  up: Vector;
}

/** How fast the pad turns about gravity, in degrees a second: positive to the left. */
export function rateAboutUp({ rate, up }: Motion): number {
  return rate.x * up.x + rate.y * up.y + rate.z * up.z;
}
