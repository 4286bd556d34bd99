// Which contexts count in a step, and by how much. After a switch, the weights go linearly from where they stood
// to the new context alone.

const [CURRENT, ELAPSED_MS, TRANSITION_MS, START_WEIGHTS] = [0, 1, 2, 3];

export class Blend {
  /** The current context, the transition's clock, and each context's weight when the transition began. */
  readonly state: Float64Array;
  /** Each context's weight in this step. They add up to 1. */
  readonly weights: Float64Array;

  /** It starts in context 0. */
  constructor(contextCount: number) {
    this.state = new Float64Array(START_WEIGHTS + contextCount);
    this.weights = new Float64Array(contextCount);
  }

  get current(): number {
    return this.state[CURRENT] | 0;
  }

  get isSettled(): boolean {
    return this.state[ELAPSED_MS] >= this.state[TRANSITION_MS];
  }

  /** How much a context counts at this moment, between two steps. */
  presentWeight(context: number): number {
    return this.weightAt(context, this.state[ELAPSED_MS]);
  }

  switchTo(context: number, transitionMs: number): void {
    const { state, weights } = this;
    for (let i = 0; i < weights.length; i++) state[START_WEIGHTS + i] = this.presentWeight(i);
    state[CURRENT] = context;
    state[ELAPSED_MS] = 0;
    state[TRANSITION_MS] = transitionMs;
  }

  /** Sets the weights to what they are at the step's midpoint. */
  advance(dtMs: number): void {
    const { state, weights } = this;
    for (let i = 0; i < weights.length; i++) weights[i] = this.weightAt(i, state[ELAPSED_MS] + dtMs / 2);
    state[ELAPSED_MS] = Math.min(state[ELAPSED_MS] + dtMs, state[TRANSITION_MS]);
  }

  private weightAt(context: number, elapsedMs: number): number {
    const { state } = this;
    const target = context === this.current ? 1 : 0;
    if (elapsedMs >= state[TRANSITION_MS]) return target;
    const start = state[START_WEIGHTS + context];
    return start + ((target - start) * elapsedMs) / state[TRANSITION_MS];
  }
}
