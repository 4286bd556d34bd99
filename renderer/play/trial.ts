import type { Arm } from "../../shared/play/blind-result";
import { type Answer, BlindTest } from "../../shared/play/blind-test";
import { differences, type Setups } from "../../shared/play/felt";
import type { PastBlindTest } from "../../shared/play/history";
import type { Score } from "../../shared/play/run";
import type { Scene } from "../../shared/play/scenes";
import { tracked } from "../state/signals";

/** All that is fixed when a blind test starts. */
export interface TrialPlan {
  gameId: number;
  scene: Scene;
  fps: number;
  setups: Record<Arm, Setups>;
  labels: Record<Arm, string>;
  plannedRounds: number;
}

/** A blind test that is under way. */
export class Trial {
  readonly startedAt = Date.now();
  /** What played its first run, and so must play them all. */
  @tracked device?: string;
  /** The test changes in place, so this is replaced to show that it has. */
  @tracked private latest: { test: BlindTest };

  constructor(
    readonly plan: TrialPlan,
    seed: number,
  ) {
    this.latest = { test: new BlindTest(plan.plannedRounds, seed) };
  }

  get test(): BlindTest {
    return this.latest.test;
  }

  /** Its answered rounds, as they are kept. */
  get result(): PastBlindTest {
    const { scene, setups, ...plan } = this.plan;
    return {
      ...plan,
      scene: scene.title,
      startedAt: this.startedAt,
      device: this.device ?? "",
      differences: differences(scene, setups.A, setups.B),
      rounds: [...this.test.rounds],
    };
  }

  record(score: Score, device: string): void {
    this.test.record(score);
    this.device = device;
    this.latest = { ...this.latest };
  }

  answer(answer: Answer): void {
    this.test.answer(answer);
    this.latest = { ...this.latest };
  }
}
