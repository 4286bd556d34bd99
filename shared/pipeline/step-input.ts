import { MOUSE, PAD, TIME } from "../input/kinds";
import type { MotionSample } from "../stages/gyro/sample";

/** The raw input of one step, which is a game's frame or a single report. Set its fields, or add reports to it. */
export class StepInput {
  dtMs = 0;
  /** Where the sticks are, -1 to 1 with Y up, and how far the triggers are pulled, 0 to 1. */
  readonly left = { x: 0, y: 0 };
  readonly right = { x: 0, y: 0 };
  leftTrigger = 0;
  rightTrigger = 0;
  /** The mouse's movement since the last step, in counts, Y down. */
  readonly mouse = { dx: 0, dy: 0 };
  /** Every sample of the pad's sensors since the last step. */
  readonly motion: MotionSample[] = [];
  /** While true the gyro turns nothing, but goes on calibrating. */
  isGyroPaused = false;

  /** The pad's report at `rows[at]` replaces the one before. */
  addPadReport(rows: Float64Array, at: number): void {
    this.left.x = rows[at + PAD.lx];
    this.left.y = rows[at + PAD.ly];
    this.right.x = rows[at + PAD.rx];
    this.right.y = rows[at + PAD.ry];
    this.leftTrigger = rows[at + PAD.lt];
    this.rightTrigger = rows[at + PAD.rt];
  }

  /** For a pad with sensors. `previousMs` is the time of its report before this one, if there was one. */
  addMotionReport(rows: Float64Array, at: number, previousMs: number | undefined): void {
    const timeMs = rows[at + TIME];
    this.motion.push({
      dtMs: timeMs - (previousMs ?? timeMs),
      gx: rows[at + PAD.gx],
      gy: rows[at + PAD.gy],
      gz: rows[at + PAD.gz],
      ax: rows[at + PAD.ax],
      ay: rows[at + PAD.ay],
      az: rows[at + PAD.az],
    });
  }

  addMouseReport(rows: Float64Array, at: number): void {
    this.mouse.dx += rows[at + MOUSE.dx];
    this.mouse.dy += rows[at + MOUSE.dy];
  }

  /** Between steps: movement is counted once, while a position holds. */
  clearMovement(): void {
    this.mouse.dx = 0;
    this.mouse.dy = 0;
    if (this.motion.length > 0) this.motion.length = 0;
  }
}
