// A chain runs some stages, one after another, over one signal. The pipeline is built from chains.
// The three small classes at the end answer "what do these settings do?" for one control, as a fit or an audit asks.
import { MouseSignal, type Signal, StickSignal, TriggerSignal } from "./signals";
import type { Processor, StageOf } from "./stage";
import {
  type AnySettings,
  isActive,
  type MouseSettings,
  STAGES,
  type StickSettings,
  type TriggerSettings,
} from "./stages";

/** The signal as it stood at named points: `raw`, after each stage by its key, and `output`. */
export type Taps<S extends Signal> = Readonly<Record<string, S>>;

export class Chain<S extends Signal> {
  /** Everything that the stages remember. It starts as zeros, and copying it copies the chain's past. */
  readonly state: Float64Array;
  private readonly keys: string[];
  /** The stages that run, each with its own part of the state. */
  private readonly processors: Processor<S>[];
  private readonly states: Float64Array[] = [];
  /** For each of `keys`, its place in `processors`, or -1 if it does not run. */
  private readonly places: number[];

  constructor(stages: readonly StageOf<S>[], settings: AnySettings) {
    const active = stages.filter(({ key }) => isActive(settings, key));
    this.keys = stages.map(({ key }) => key);
    this.places = stages.map((stage) => active.indexOf(stage));
    this.processors = active.map((stage) => stage.create(settings[stage.key]));
    this.state = new Float64Array(this.processors.reduce((size, { stateSize = 0 }) => size + stateSize, 0));
    let used = 0;
    for (const { stateSize = 0 } of this.processors) {
      this.states.push(this.state.subarray(used, used + stateSize));
      used += stateSize;
    }
  }

  run(signal: S): void {
    const { processors, states } = this;
    for (let i = 0; i < processors.length; i++) processors[i].step(signal, states[i]);
  }

  /** A function that runs the chain and notes the signal after every stage, whether that stage runs or not. */
  tappedInto(taps: Taps<S> | undefined): (signal: S) => void {
    if (!taps) return (signal) => this.run(signal);
    const { processors, states, places } = this;
    const targets = this.keys.map((key) => taps[key]);
    return (signal) => {
      for (let i = 0; i < places.length; i++) {
        const place = places[i];
        if (place >= 0) processors[place].step(signal, states[place]);
        targets[i].copyValue(signal);
      }
    };
  }

  /** False while input that is held still would give a changing output. */
  isSettled(): boolean {
    return this.processors.every((processor, i) => processor.isSettled?.(this.states[i]) ?? true);
  }

  reset(): void {
    this.state.fill(0);
  }

  /** Goes on from where another chain is: a stage that runs in both keeps what it remembers, and the rest start anew. */
  continueFrom(other: Chain<S>): void {
    this.reset();
    for (const [i, key] of this.keys.entries()) {
      const own = this.states[this.places[i]];
      const theirs = other.states[other.places[other.keys.indexOf(key)]];
      if (own && own.length === theirs?.length) own.set(theirs);
    }
  }
}

export class StickChain extends Chain<StickSignal> {
  private readonly signal = new StickSignal();

  constructor(settings: StickSettings) {
    super(STAGES.stick, settings);
  }

  /** The result is valid until the next step. */
  step(x: number, y: number, dtMs: number): StickSignal {
    const signal = this.stepUnlimited(x, y, dtMs);
    signal.limit();
    return signal;
  }

  /** Without the final limit to a length of 1, so that a rim beyond 1 keeps its outline. */
  stepUnlimited(x: number, y: number, dtMs: number): StickSignal {
    this.signal.start(x, y, dtMs);
    this.run(this.signal);
    return this.signal;
  }
}

export class TriggerChain extends Chain<TriggerSignal> {
  private readonly signal = new TriggerSignal();

  constructor(settings: TriggerSettings) {
    super(STAGES.trigger, settings);
  }

  step(pull: number): number {
    this.signal.start(pull);
    this.run(this.signal);
    this.signal.limit();
    return this.signal.pull;
  }
}

export class MouseChain extends Chain<MouseSignal> {
  private readonly signal = new MouseSignal();

  constructor(settings: MouseSettings) {
    super(STAGES.mouse, settings);
  }

  /** The result is valid until the next step. */
  step(dx: number, dy: number, dtMs: number): MouseSignal {
    this.signal.start(dx, dy, dtMs);
    this.run(this.signal);
    return this.signal;
  }
}
