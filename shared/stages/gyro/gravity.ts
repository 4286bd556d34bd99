// Which way is up, in the pad's axes. The gyro follows quick turns, and the accelerometer, which also feels every
// push of the hand, slowly pulls the estimate back to true.
import { RAD_PER_DEG } from "../../math/angles";
import type { Motion, MotionSample } from "./sample";

/** How long the accelerometer takes to correct most of an error. Chosen by trial on a real recording. */
const SETTLING_MS = 1000;
/** A reading whose square is this far from 1 g² is mostly the hand, and is not used. */
const MOST_SQUARED_ERROR = 0.5;

/** Moves `motion.up` on by one sample. It is all zeros until the accelerometer has first given a usable reading. */
export function trackGravity({ rate, up }: Motion, { dtMs, ax, ay, az }: MotionSample): void {
  const trust = Math.max(1 - Math.abs(ax * ax + ay * ay + az * az - 1) / MOST_SQUARED_ERROR, 0);
  const isKnown = up.x !== 0 || up.y !== 0 || up.z !== 0;
  if (!isKnown && trust === 0) return;
  const pull = isKnown ? (trust * dtMs) / (SETTLING_MS + dtMs) : 1;

  // Seen from the pad, the world turns the other way.
  const radians = (RAD_PER_DEG * dtMs) / 1000;
  let x = up.x + radians * (up.y * rate.z - up.z * rate.y);
  let y = up.y + radians * (up.z * rate.x - up.x * rate.z);
  let z = up.z + radians * (up.x * rate.y - up.y * rate.x);
  x += pull * (ax - x);
  y += pull * (ay - y);
  z += pull * (az - z);
  const scale = 1 / Math.sqrt(x * x + y * y + z * z);
  up.x = x * scale;
  up.y = y * scale;
  up.z = z * scale;
}
