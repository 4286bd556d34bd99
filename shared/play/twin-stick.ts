// Move and aim together. The aim holds its last direction and the shot leaves after the release, so a stick that
// bounces past its centre shoots backwards. The layout and the limits are chosen by feel.
import { MOUSE_BUTTONS } from "../input/device";
import { angleDeg, polar, RAD_PER_DEG, turnDeg } from "../math/angles";
import { length, type Point } from "../math/numbers";
import { Random } from "../math/random";
import { distance, WeightedMean } from "./measures";
import type { FrameInput } from "./rig";
import type { Course, Task } from "./run";
import { Walker } from "./walker";

export const TARGET_RADIUS_M = 0.9;
export const ESCORT_RADIUS_M = 1;
/** The shot leaves this long after the release: longer than the bounces of a stick. */
const SETTLE_MS = 120;
/** A push past `PUSHED` loads a shot, and an output below `RELEASED` counts as let go. */
const [PUSHED, RELEASED] = [0.15, 0.1];
/** Down to this share of a push's peak, the direction is the player's and not the spring's. */
const MEANT_SHARE = 0.7;
const ESCORT = { reachM: [3.6, 1.5], lapMs: 12_000 };
const TARGETS = { count: 6, reachM: [8.8, 4.9], strideDeg: 140, scatterDeg: 20, limitMs: 4000 };

export interface Shot {
  from: Point;
  aimDeg: number;
  /** How far the aim moved between letting go and the shot. Undefined for a mouse, which has no spring. */
  kickDeg?: number;
  isHit: boolean;
  ageMs: number;
}

/** A figure of eight through the centre. */
export function escortAt(lapShare: number): Point {
  const deg = 360 * lapShare;
  return [polar(ESCORT.reachM[0], deg)[1], polar(ESCORT.reachM[1], 2 * deg)[1]];
}

export class TwinStick implements Course {
  readonly walker = new Walker([0, 0]);
  readonly targets: Point[];
  escort = escortAt(0);
  aimDeg = 90;
  /** The latest one. */
  shot?: Shot;
  readonly tasks: Task[];
  private push?: { peak: number; meantDeg: number; releasedMs?: number };
  private escortMs = 0;
  private hasFired = false;

  constructor(seed: number) {
    const random = new Random(seed);
    const firstDeg = random.between(0, 360);
    this.targets = Array.from({ length: TARGETS.count }, (_, i) => {
      const [x, y] = polar(1, firstDeg + i * TARGETS.strideDeg + random.between(-1, 1) * TARGETS.scatterDeg);
      return [x * TARGETS.reachM[0], y * TARGETS.reachM[1]];
    });
    this.tasks = this.targets.map((target) => this.targetTask(target));
  }

  move(frame: FrameInput): void {
    const { walker } = this;
    this.hasFired = false;
    if (this.shot) this.shot.ageMs += frame.dtMs;
    walker.moveCursor(frame.mouse);
    if (frame.right.x !== 0 || frame.right.y !== 0) walker.cursor = undefined;
    // One mouse cannot do both, so it aims and the walking is done for it.
    walker.walk(frame, walker.cursor && this.escort);
    if (!walker.cursor) return this.aimByStick(frame);
    this.aimDeg = this.bearingDeg(walker.cursor);
    if (frame.mousePresses & (1 << MOUSE_BUTTONS.left)) this.fire();
  }

  private bearingDeg([x, y]: Point): number {
    return angleDeg(x - this.walker.at[0], y - this.walker.at[1]);
  }

  private aimByStick({ right, dtMs }: FrameInput): void {
    const magnitude = length(right.x, right.y);
    if (magnitude > 0) this.aimDeg = angleDeg(right.x, right.y);
    if (magnitude >= PUSHED) this.push ??= { peak: 0, meantDeg: this.aimDeg };
    const { push } = this;
    if (!push) return;
    push.peak = Math.max(push.peak, magnitude);
    if (magnitude >= MEANT_SHARE * push.peak) push.meantDeg = this.aimDeg;
    if (magnitude >= RELEASED) push.releasedMs = undefined;
    // The stick may have been held for nearly all of the frame in which it is first seen let go.
    else if (push.releasedMs === undefined) push.releasedMs = 0;
    else if ((push.releasedMs += dtMs) >= SETTLE_MS) this.fire(Math.abs(turnDeg(push.meantDeg, this.aimDeg)));
  }

  private fire(kickDeg?: number): void {
    this.shot = { from: this.walker.at, aimDeg: this.aimDeg, kickDeg, isHit: false, ageMs: 0 };
    this.push = undefined;
    this.hasFired = true;
  }

  private targetTask(target: Point): Task {
    const { walker } = this;
    const [kick, offEscort] = [new WeightedMean(), new WeightedMean()];
    return {
      title: "Targets",
      hint: "Stay in the moving ring. Aim, and let go to shoot (or click).",
      limitMs: TARGETS.limitMs,
      judge: ({ dtMs }) => {
        this.escortMs += dtMs;
        this.escort = escortAt(this.escortMs / ESCORT.lapMs);
        if (!walker.cursor) offEscort.add(distance(walker.at, this.escort), dtMs);
        const { shot } = this;
        if (!shot || !this.hasFired) return false;
        if (shot.kickDeg !== undefined) kick.add(shot.kickDeg, 1);
        const halfAngleDeg = Math.asin(Math.min(TARGET_RADIUS_M / distance(walker.at, target), 1)) / RAD_PER_DEG;
        return (shot.isHit = Math.abs(turnDeg(shot.aimDeg, this.bearingDeg(target))) <= halfAngleDeg);
      },
      accuracy: () => ({ overshoot: kick.value, pathError: offEscort.value }),
    };
  }
}
