import type { ChainKind } from "../input/controls";
import { sum } from "../math/numbers";
import { type Processor, Signal } from "./stage";
import { type AnySettings, isActive, stagesOf } from "./stages";

/** Larger values would overflow when squared. */
const LARGEST_INPUT = 1e100;

/** Runs the stages of one stick, trigger or mouse. It allocates nothing per step. */
export class Chain {
  /** The result of the last step. */
  readonly output = new Signal();
  private readonly processors: Processor[] = [];
  private readonly states: Float64Array[];
  private readonly savedStates: Float64Array[];
  /** For each stage of this kind, whether it runs. */
  private readonly active: boolean[];
  private readonly isTrigger: boolean;
  private readonly isBounded: boolean;

  constructor(kind: ChainKind, settings: AnySettings) {
    this.isTrigger = kind === "trigger";
    this.isBounded = kind !== "mouse";
    this.active = stagesOf(kind).map(({ key }) => isActive(settings, key));
    stagesOf(kind).forEach((stage, i) => this.active[i] && this.processors.push(stage.create(settings[stage.key])));
    this.states = this.processors.map(({ stateSize = 0 }) => new Float64Array(stateSize));
    this.savedStates = this.states.map((state) => state.slice());
    this.reset();
  }

  /** One step. The result is valid until the next. */
  step(x: number, y: number, dtMs: number): Signal {
    const { output } = this;
    output.x = x;
    output.y = y;
    output.dtMs = dtMs;
    this.run();
    return output;
  }

  /**
   * A step that also writes x, y pairs into `taps`: the input, the signal after each stage of this
   * kind (whether it runs or not), and the final output.
   */
  stepTapped(x: number, y: number, dtMs: number, taps: Float64Array): Signal {
    const { output, active } = this;
    output.x = taps[0] = x;
    output.y = taps[1] = y;
    output.dtMs = dtMs;
    this.begin();
    let at = 2;
    for (let stage = 0, running = 0; stage < active.length; stage++, at += 2) {
      if (active[stage]) this.processors[running].step(output, this.states[running++]);
      taps[at] = output.x;
      taps[at + 1] = output.y;
    }
    this.finish();
    taps[at] = output.x;
    taps[at + 1] = output.y;
    return output;
  }

  /** How many numbers `stepTapped` writes. */
  get tapSize(): number {
    return 2 * (this.active.length + 2);
  }

  /** Runs `steps` and then puts the state back: what would happen, were the input held until now. */
  peek(steps: () => void): void {
    this.states.forEach((state, i) => this.savedStates[i].set(state));
    steps();
    this.states.forEach((state, i) => state.set(this.savedStates[i]));
  }

  reset(): void {
    for (const state of this.states) state.fill(0);
    Object.assign(this.output, { x: 0, y: 0, dtMs: 0, yawDeg: 0, pitchDeg: 0 });
  }

  isSettled(): boolean {
    return this.processors.every((processor, i) => processor.isSettled?.(this.states[i]) ?? true);
  }

  /** Starting this long before a moment gives the same output there as starting at the beginning. */
  memoryMs(stepMs: number): number {
    return sum(this.processors.map((processor) => processor.memoryMs?.(stepMs) ?? 0));
  }

  private run(): void {
    const { output, processors, states } = this;
    this.begin();
    for (let i = 0; i < processors.length; i++) processors[i].step(output, states[i]);
    this.finish();
  }

  /** Keeps NaN, infinities and time running backwards out of the stages' state. */
  private begin(): void {
    const { output } = this;
    if (!(Math.abs(output.x) < LARGEST_INPUT) || (this.isTrigger && output.x < 0)) output.x = 0;
    if (!(Math.abs(output.y) < LARGEST_INPUT)) output.y = 0;
    if (!(output.dtMs > 0 && output.dtMs < Infinity)) output.dtMs = 0;
  }

  private finish(): void {
    if (!this.isBounded) return;
    const { output } = this;
    const squared = output.x * output.x + output.y * output.y;
    const scale = squared > 1 ? 1 / Math.sqrt(squared) : 1;
    // `|| 0` also turns -0 into 0.
    output.x = output.x * scale || 0;
    output.y = output.y * scale || 0;
  }
}
