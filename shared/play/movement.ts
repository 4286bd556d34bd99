// Top-down movement: a corridor tests direction, a creep the low end of the curve, and a circle the rim.
// The layout and the limits are chosen by feel.
import { angleDeg, polar, turnDeg } from "../math/angles";
import { clamp, length, type Point } from "../math/numbers";
import { Random } from "../math/random";
import { Approach, distance, WeightedMean } from "./measures";
import type { FrameInput } from "./rig";
import type { Course, Task } from "./run";
import { Walker } from "./walker";

export const LANE_HALF_WIDTH_M = 0.7;
export const RING_RADIUS_M = 3.3;
export const CREEP_PACE = 0.4;
/** Being too fast for this long sets off the alarm. The noise dies down at the same rate. */
const ALARM_MS = 300;
/** Farther off the ring than this, a lap makes no progress: no cutting across the middle. */
const RING_REACH_M = 1.6;
const RING_ENTRY_DEG = 25;
const LIMIT_MS = 7000;

export class Movement implements Course {
  readonly walker: Walker;
  readonly corridor: Approach;
  readonly creep: Approach;
  readonly ring: { center: Point; entryDeg: number };
  /** How near the creep's alarm is, 0..1. */
  noise = 0;
  /** Counter-clockwise is positive. Either way round makes a lap. */
  lapDeg = 0;
  readonly tasks: Task[];

  constructor(seed: number) {
    // Mirrored up and down, which keeps every course equally hard.
    const flip = new Random(seed).next() < 0.5 ? 1 : -1;
    this.ring = { center: [1.5, -1.6 * flip], entryDeg: RING_ENTRY_DEG * flip };
    const [x, y] = polar(RING_RADIUS_M, this.ring.entryDeg);
    this.corridor = new Approach([-8, 4.2 * flip], [8, 4.2 * flip], LANE_HALF_WIDTH_M);
    this.creep = new Approach(this.corridor.to, [this.ring.center[0] + x, this.ring.center[1] + y], LANE_HALF_WIDTH_M);
    this.walker = new Walker(this.corridor.from);
    this.tasks = [this.corridorTask(), this.creepTask(), this.circleTask()];
  }

  move(frame: FrameInput): void {
    const { walker } = this;
    walker.moveCursor(frame.mouse);
    if (frame.left.x !== 0 || frame.left.y !== 0) walker.cursor = undefined;
    walker.walk(frame, walker.cursor);
  }

  private corridorTask(): Task {
    const { corridor, walker } = this;
    return {
      title: "Corridor",
      hint: "Run straight down the middle, and stop on the mark.",
      limitMs: LIMIT_MS,
      judge: ({ dtMs }) => corridor.step(walker.at, dtMs),
      accuracy: () => corridor.accuracy(),
      skip: () => walker.place(corridor.to),
    };
  }

  private creepTask(): Task {
    const { creep, walker } = this;
    return {
      title: "Creep",
      hint: `Stay under ${100 * CREEP_PACE}% speed, or the alarm sends you back.`,
      limitMs: LIMIT_MS,
      judge: ({ dtMs }) => {
        this.noise = clamp(this.noise + (walker.pace > CREEP_PACE ? dtMs : -dtMs) / ALARM_MS, 0, 1);
        if (this.noise === 1) {
          this.noise = 0;
          walker.place(creep.from);
          creep.lift();
        }
        return creep.step(walker.at, dtMs);
      },
      accuracy: () => creep.accuracy(),
      skip: () => walker.place(creep.to),
    };
  }

  private circleTask(): Task {
    const { ring, walker } = this;
    const offRing = new WeightedMean();
    let last: { at: Point; deg: number } | undefined;
    return {
      title: "Circle",
      hint: "One lap at full speed, either way round.",
      limitMs: LIMIT_MS,
      judge: () => {
        const { at } = walker;
        const [x, y] = [at[0] - ring.center[0], at[1] - ring.center[1]];
        const [deg, offM] = [angleDeg(x, y), Math.abs(length(x, y) - RING_RADIUS_M)];
        offRing.add(offM, distance(last?.at ?? at, at));
        if (offM <= RING_REACH_M) this.lapDeg += turnDeg(last?.deg ?? ring.entryDeg, deg);
        last = { at, deg };
        return Math.abs(this.lapDeg) >= 360;
      },
      accuracy: () => ({ pathError: offRing.value }),
    };
  }
}
