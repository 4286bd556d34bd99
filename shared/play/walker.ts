// The player of the two top-down scenes. Metres, X right and Y up. The sizes and speeds are chosen by feel.
import { clamp, length, type Point } from "../math/numbers";
import { distance } from "./measures";
import type { FrameInput } from "./rig";

/** From the centre to the walls. */
export const ARENA: Point = [10.5, 6];
const FULL_SPEED_M_PER_S = 6;
const METRES_PER_COUNT = 0.02;
/** Nearer than this to the point that it follows, the walker slows down. */
const EASE_M = 1.2;
/** Near enough to stand still, so that following ends. */
const ARRIVED_M = 0.02;
const [TRAIL_STEP_M, TRAIL_POINTS] = [0.08, 1200];

const inArena = (x: number, y: number): Point => [clamp(x, -ARENA[0], ARENA[0]), clamp(y, -ARENA[1], ARENA[1])];

/** It has no inertia: whatever is felt comes from the tuning. */
export class Walker {
  /** The share of full speed in the last step. */
  pace = 0;
  /** Where the tuned mouse points. Undefined until it moves. */
  cursor?: Point;
  /** Where it has been, as strokes that break where it was put somewhere else. */
  readonly trail: Point[][];

  constructor(public at: Point) {
    this.trail = [[at]];
  }

  moveCursor({ x, y }: FrameInput["mouse"]): void {
    if (x === 0 && y === 0) return;
    const [fromX, fromY] = this.cursor ?? this.at;
    this.cursor = inArena(fromX + x * METRES_PER_COUNT, fromY - y * METRES_PER_COUNT);
  }

  /** By the stick; or, while that is at rest, towards `lead`. */
  walk({ left, dtMs }: FrameInput, lead?: Point): void {
    const fullStepM = (FULL_SPEED_M_PER_S * dtMs) / 1000;
    const [x, y] = lead && left.x === 0 && left.y === 0 ? this.towards(lead, fullStepM) : [left.x, left.y];
    this.pace = length(x, y);
    this.at = inArena(this.at[0] + x * fullStepM, this.at[1] + y * fullStepM);
    const stroke = this.trail[this.trail.length - 1];
    if (distance(stroke[stroke.length - 1], this.at) >= TRAIL_STEP_M) stroke.push(this.at);
    if (stroke.length > TRAIL_POINTS) stroke.shift();
  }

  place(at: Point): void {
    this.at = at;
    this.cursor &&= at;
    this.trail.push([at]);
  }

  private towards(lead: Point, fullStepM: number): Point {
    const gapM = distance(this.at, lead);
    if (gapM < ARRIVED_M) return [0, 0];
    const scale = 1 / Math.max(gapM, EASE_M, fullStepM);
    return [(lead[0] - this.at[0]) * scale, (lead[1] - this.at[1]) * scale];
  }
}
