// Whether what a scene is fed can change anything.
import { length } from "../math/numbers";
import type { FrameInput } from "./rig";

/** A smoothed mouse only tends to rest. These are far below a pixel. */
const STILL_COUNTS = 0.001;
const STILL_DEG = 1e-4;

export function isStirring({ left, right, mouse, yawDeg, pitchDeg, aimingShare, mousePresses }: FrameInput): boolean {
  const isPushed = length(left.x, left.y) + length(right.x, right.y) > 0;
  const isMoving = length(mouse.x, mouse.y) > STILL_COUNTS || length(yawDeg, pitchDeg) > STILL_DEG;
  const isBlending = aimingShare > 0 && aimingShare < 1;
  return isPushed || isMoving || isBlending || mousePresses !== 0;
}
