// Each round plays one course twice, with tunings A and B in an order that a coin decides, and asks which felt better.
import { Random } from "../math/random";
import type { Arm, Round } from "./blind-result";
import type { Score } from "./run";

export type Answer = "first" | "second" | "neither";

export class BlindTest {
  /** Those that have been answered. */
  readonly rounds: Round[] = [];
  /** This round's runs so far, in the order played. */
  readonly played: Score[] = [];
  private readonly plan: { order: Arm[]; courseSeed: number }[];

  /** The length is set beforehand, because stopping when the result looks good makes a p-value too small. */
  constructor(
    readonly plannedRounds: number,
    seed: number,
  ) {
    const random = new Random(seed);
    // A coin for each round, not a balanced order: a liking for whichever came second then favours neither tuning.
    this.plan = Array.from({ length: plannedRounds }, () => ({
      order: random.next() < 0.5 ? ["A", "B"] : ["B", "A"],
      courseSeed: Math.floor(random.between(0, 2 ** 32)),
    }));
  }

  get isOver(): boolean {
    return this.rounds.length === this.plannedRounds;
  }

  get isAsking(): boolean {
    return this.played.length === 2;
  }

  /** The run that is due. Undefined while an answer is, and after the end. */
  get next(): { arm: Arm; courseSeed: number } | undefined {
    if (this.isOver || this.isAsking) return undefined;
    const { order, courseSeed } = this.plan[this.rounds.length];
    return { arm: order[this.played.length], courseSeed };
  }

  record(score: Score): void {
    if (this.next) this.played.push(score);
  }

  answer(answer: Answer): void {
    if (!this.isAsking) return;
    const { order } = this.plan[this.rounds.length];
    const scores = { A: this.played[order.indexOf("A")], B: this.played[order.indexOf("B")] };
    this.rounds.push({ scores, preferred: { first: order[0], second: order[1], neither: undefined }[answer] });
    this.played.length = 0;
  }
}
