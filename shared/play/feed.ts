// Whether what a scene is fed can change anything.
import { length } from "../math/numbers";
import type { FrameInput } from "./rig";

/** A smoothed mouse only tends to rest. This is far below a pixel. */
const STILL_COUNTS = 0.001;

export function isStirring({ left, right, mouse, mousePresses }: FrameInput): boolean {
  const isPushed = length(left.x, left.y) + length(right.x, right.y) > 0;
  return isPushed || length(mouse.x, mouse.y) > STILL_COUNTS || mousePresses !== 0;
}
