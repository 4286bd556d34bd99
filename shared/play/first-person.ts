// First-person aim: flick to targets, then track one. Points are [yaw, pitch] in degrees.
// The sizes, distances and limits are chosen by feel.
import { polar, turnDeg } from "../math/angles";
import type { Point } from "../math/numbers";
import { Random } from "../math/random";
import { turn } from "./gaze";
import { Approach, distance, WeightedMean } from "./measures";
import type { FrameInput } from "./rig";
import type { Course, Task } from "./run";

export const TARGET_RADIUS_DEG = 2.6;
/** Every course has these flicks, in its own order and directions. The longest still ends in view. */
const FLICKS_DEG = [14, 18, 22, 27, 32, 38];
const PITCH_RANGE_DEG = [-4, 14] as const;
const FLICK_LIMIT_MS = 3000;
const TRACK = { durationMs: 6000, yawDeg: 20, yawPeriodMs: 4000, pitchDeg: 4, pitchPeriodMs: 2700 };

export class FirstPerson implements Course {
  gaze: Point = [0, 0];
  /** How far the sights are up, from 0 to 1. */
  aimingShare = 0;
  readonly flicks: Approach[] = [];
  /** Where the tracked target is. It starts on the last flick's. */
  quarry: Point;
  readonly tasks: Task[];

  constructor(seed: number) {
    const random = new Random(seed);
    const side = (): number => (random.next() < 0.5 ? -1 : 1);
    const shuffled = FLICKS_DEG.map((deg) => ({ deg, place: random.next() })).sort((a, b) => a.place - b.place);
    let from = this.gaze;
    for (const { deg } of shuffled) {
      const to: Point = [from[0] + side() * deg, random.between(...PITCH_RANGE_DEG)];
      this.flicks.push(new Approach(from, to, TARGET_RADIUS_DEG));
      from = to;
    }
    this.quarry = from;
    this.tasks = [...this.flicks.map((flick) => this.flickTask(flick)), this.trackTask(from, side())];
  }

  move(frame: FrameInput): void {
    const { yawDeg, pitchDeg } = turn({ yawDeg: this.gaze[0], pitchDeg: this.gaze[1] }, frame);
    this.gaze = [yawDeg, pitchDeg];
    this.aimingShare = frame.aimingShare;
  }

  /** The gaze with whole turns taken off, so that it can be compared with `target` on a plane. */
  gazeNear(target: Point): Point {
    return [target[0] + turnDeg(target[0], this.gaze[0]), this.gaze[1]];
  }

  offTargetDeg(target: Point): number {
    return distance(this.gazeNear(target), target);
  }

  private flickTask(flick: Approach): Task {
    return {
      title: "Flicks",
      hint: "Flick to the target, and hold on it.",
      limitMs: FLICK_LIMIT_MS,
      judge: ({ dtMs }) => flick.step(this.gazeNear(flick.to), dtMs),
      accuracy: () => flick.accuracy(),
      skip: () => (this.gaze = flick.to),
    };
  }

  private trackTask([yawDeg, pitchDeg]: Point, side: number): Task {
    const offTarget = new WeightedMean();
    return {
      title: "Track",
      hint: "Keep the crosshair on the moving target.",
      limitMs: TRACK.durationMs,
      judge: ({ dtMs }, elapsedMs) => {
        const swing = (reachDeg: number, periodMs: number): number => polar(reachDeg, (360 * elapsedMs) / periodMs)[1];
        this.quarry = [
          yawDeg + side * swing(TRACK.yawDeg, TRACK.yawPeriodMs),
          pitchDeg + swing(TRACK.pitchDeg, TRACK.pitchPeriodMs),
        ];
        offTarget.add(this.offTargetDeg(this.quarry), dtMs);
        return elapsedMs >= TRACK.durationMs;
      },
      accuracy: () => ({ pathError: offTarget.value }),
    };
  }
}
