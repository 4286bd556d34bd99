// The guided check-up. A step is done when the analysis finds what it needs in that step's samples, so a finished
// guide leaves nothing "not measured".
import { type Side, SIDES } from "../input/controls";
import type { Device } from "../input/device";
import { TIME } from "../input/kinds";
import { countUntil, RowBuffer } from "../input/samples";
import { sum } from "../math/numbers";
import { largest } from "./statistics";
import { type Evidence, evidenceOf } from "./stick/evidence";
import { sectorOf } from "./stick/outline";
import { coverageOf, farthestRolled, SECTORS } from "./stick/rim";
import { countSlowPushes } from "./stick/strokes";
import { axesOf } from "./trace";

// How much of each movement is asked for. Chosen to take about a minute, one stick after the other.
const SWEEP_DEG = 540;
const REST_MS = 2000;
const [FLICKS, FLICK_DIRECTIONS] = [8, 4];
const PUSHES = 2;
/** Progress is judged this often, on at most this much of the step, so that lingering costs nothing. */
const [JUDGE_EVERY_MS, MEMORY_MS] = [100, 45_000];

export interface GuideStep {
  key: "sweep" | "rest" | "flick" | "push";
  title: string;
  instruction: string;
}

export const GUIDE_STEPS: readonly GuideStep[] = [
  { key: "sweep", title: "Sweep", instruction: "Roll each stick slowly along its rim: twice round, then twice back." },
  { key: "rest", title: "Rest", instruction: "Let go of both sticks, and keep the controller still." },
  {
    key: "flick",
    title: "Flick",
    instruction: "Push each stick to the rim, let it spring back and wait a moment. Do so in eight directions.",
  },
  {
    key: "push",
    title: "Push",
    instruction: "From rest, push each stick out to the rim over two seconds. Do so twice.",
  },
];

/** Each gives the shares of its goals that have been met. */
const GOALS: Record<GuideStep["key"], (evidence: Evidence) => number[]> = {
  sweep: ({ rolls, rim, reach }) => [
    sum(rolls.map(({ clockwiseDeg }) => clockwiseDeg)) / SWEEP_DEG,
    sum(rolls.map(({ counterClockwiseDeg }) => counterClockwiseDeg)) / SWEEP_DEG,
    rim ? 1 : Math.min(coverageOf(reach), 1 - 1 / SECTORS),
  ],
  rest: ({ rests }) => [largest(rests.map(({ durationMs }) => durationMs)) / REST_MS],
  flick: ({ releases }) => [
    releases.length / FLICKS,
    new Set(releases.map(({ deg }) => sectorOf(deg, 8))).size / FLICK_DIRECTIONS,
  ],
  push: ({ trace, center }) => [countSlowPushes(trace, center ?? [0, 0]) / PUSHES],
};

/** For the steps that go round the rim: whether a sector has been covered. */
const COVERS: Partial<Record<GuideStep["key"], (evidence: Evidence) => (sector: number) => boolean>> = {
  sweep({ trace, rolls, reach }) {
    const rolled = farthestRolled(trace, rolls);
    return (sector) => rolled[sector] !== null && reach[sector] !== null;
  },
  flick:
    ({ releases }) =>
    (sector) =>
      releases.some(({ deg }) => sectorOf(deg, 8) === sectorOf((360 * sector) / SECTORS, 8)),
};

export interface StickProgress {
  side: Side;
  /** 0..1 within the current step. It never falls. */
  progress: number;
  /** Which of the 48 sectors this step has covered. */
  sectors: boolean[];
}

export interface GuideStatus {
  /** Into `GUIDE_STEPS`; their number once finished. */
  stepIndex: number;
  isFinished: boolean;
  skipped: GuideStep["key"][];
  sticks: StickProgress[];
}

export class Guide {
  /** Replaced, never changed in place. */
  status: GuideStatus;
  private readonly samples: RowBuffer;
  private judgedAtMs = -Infinity;

  constructor(private readonly device: Device) {
    this.samples = new RowBuffer(device);
    const sides = SIDES.filter((side) => axesOf(device, side) === 2);
    const sticks = sides.map((side) => ({ side, progress: 0, sectors: new Array<boolean>(SECTORS).fill(false) }));
    this.status = { stepIndex: 0, isFinished: false, skipped: [], sticks };
  }

  /**
   * Takes the pad's new rows and the time on their clock. Call it also when there are none, since a stick at rest
   * may send nothing.
   */
  update(rows: Float64Array, nowMs: number): GuideStatus {
    if (this.status.isFinished) return this.status;
    this.samples.append(rows);
    if (nowMs - this.judgedAtMs < JUDGE_EVERY_MS) return this.status;
    this.judgedAtMs = nowMs;
    this.forgetBefore(nowMs - MEMORY_MS);
    this.status = { ...this.status, sticks: this.status.sticks.map((stick) => this.judge(stick, nowMs)) };
    if (this.status.sticks.every(({ progress }) => progress === 1)) this.moveOn(nowMs);
    return this.status;
  }

  skip(nowMs: number): GuideStatus {
    const { isFinished, skipped, stepIndex } = this.status;
    if (isFinished) return this.status;
    this.status = { ...this.status, skipped: [...skipped, GUIDE_STEPS[stepIndex].key] };
    this.moveOn(nowMs);
    return this.status;
  }

  private judge(stick: StickProgress, nowMs: number): StickProgress {
    if (stick.progress === 1) return stick;
    const evidence = evidenceOf({ device: this.device, rows: this.samples.rows, endMs: nowMs }, stick.side);
    const { key } = GUIDE_STEPS[this.status.stepIndex];
    const goals = GOALS[key](evidence);
    const progress = sum(goals.map((share) => Math.min(share, 1))) / goals.length;
    const isCovered = COVERS[key]?.(evidence);
    return {
      side: stick.side,
      progress: Math.max(stick.progress, progress),
      sectors: stick.sectors.map((was, i) => was || (isCovered?.(i) ?? false)),
    };
  }

  private moveOn(nowMs: number): void {
    const stepIndex = this.status.stepIndex + 1;
    const isFinished = stepIndex === GUIDE_STEPS.length;
    const sticks = this.status.sticks.map((stick) =>
      isFinished ? stick : { ...stick, progress: 0, sectors: stick.sectors.map(() => false) },
    );
    this.status = { ...this.status, stepIndex, isFinished, sticks };
    this.forgetBefore(nowMs);
  }

  /** Keeps the sample that holds at that time, as if it had been reported then. */
  private forgetBefore(timeMs: number): void {
    const earlier = countUntil({ device: this.device, rows: this.samples.rows }, timeMs);
    if (earlier === 0) return;
    this.samples.dropOldest(earlier - 1);
    this.samples.rows[TIME] = timeMs;
  }
}
