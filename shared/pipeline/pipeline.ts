// The one pipeline: a step of raw input goes through a pad's profile, the game's context and the player's options.
// Replay, the plots, Play, Compare and the export's vectors all call it, and the exported runtimes are ports of it.
//
//   const pipeline = new Pipeline([onFoot, aiming]);
//   pipeline.step(input);
//   pipeline.left.output.x; pipeline.right.output.yawDeg; pipeline.left.taps.snapback.x; pipeline.turn
//
// All that it remembers can be copied, with `snapshot` and `restore`, so a stage may remember for ever.
import { type Control, CONTROLS } from "../input/controls";
import { usableStep } from "../stages/signals";
import type { Setup } from "../tuning/setup";
import { Blend } from "./blend";
import { GyroRoute, type Turn } from "./gyro-route";
import { MouseRoute } from "./mouse-route";
import type { Route } from "./route";
import type { StepInput } from "./step-input";
import { StickRoute } from "./stick-route";
import { TriggerRoute } from "./trigger-route";

export type RouteName = Control | "gyro";
export const ROUTE_NAMES: readonly RouteName[] = [...(Object.keys(CONTROLS) as Control[]), "gyro"];

export interface PipelineOptions {
  /** Steps only these, for a caller that looks at no others. */
  only?: readonly RouteName[];
  /** Keeps up the signal after every stage. */
  isTapped?: boolean;
}

export class Pipeline {
  readonly left: StickRoute;
  readonly right: StickRoute;
  readonly leftTrigger: TriggerRoute;
  readonly rightTrigger: TriggerRoute;
  readonly mouse: MouseRoute;
  readonly gyro: GyroRoute;
  private readonly blend: Blend;
  private readonly running: Route[];
  private readonly states: Float64Array[];

  /** One setup for each context that it may switch to. It starts in the first, whose profile and options count. */
  constructor(
    private readonly setups: readonly Setup[],
    { only = ROUTE_NAMES, isTapped = false }: PipelineOptions = {},
  ) {
    this.left = new StickRoute("left", setups, isTapped);
    this.right = new StickRoute("right", setups, isTapped);
    this.leftTrigger = new TriggerRoute("leftTrigger", setups, isTapped);
    this.rightTrigger = new TriggerRoute("rightTrigger", setups, isTapped);
    this.mouse = new MouseRoute(setups);
    this.gyro = new GyroRoute(setups);
    this.blend = new Blend(setups.length);
    this.running = only.map((name) => this[name]);
    this.states = [this.blend.state, ...this.running.flatMap(({ states }) => states)];
  }

  /** The place of the current context among the setups. */
  get context(): number {
    return this.blend.current;
  }

  /** How much that context counts just now, from 0 to 1. */
  weightOf(context: number): number {
    return this.blend.presentWeight(context);
  }

  /** The camera's whole turn in the last step: both sticks' look and flick, the mouse and the gyro. */
  get turn(): Turn {
    const { left, right, mouse, gyro } = this;
    const turns = [left.output, right.output, mouse.output, gyro.output];
    return {
      yawDeg: turns.reduce((total, { yawDeg }) => total + yawDeg, left.output.flickDeg + right.output.flickDeg),
      pitchDeg: turns.reduce((total, { pitchDeg }) => total + pitchDeg, 0),
    };
  }

  /** False when every step's output follows from that step's input alone. */
  get hasMemory(): boolean {
    return this.setups.length > 1 || this.running.some(({ states }) => states.some((state) => state.length > 0));
  }

  /** The results are in each route's `output`, and are valid until the next step. */
  step(input: StepInput): void {
    const { running, blend } = this;
    blend.advance(usableStep(input.dtMs));
    for (let i = 0; i < running.length; i++) running[i].step(input, blend);
  }

  /** From the next step on, blends to that context, usually over its own `transitionMs`. */
  switchTo(context: number, transitionMs = this.setups[context].transitionMs): void {
    if (context === this.blend.current) return;
    for (const route of this.running) route.prepareSwitch(this.blend, context);
    this.blend.switchTo(context, transitionMs);
  }

  /** False while input that is held still would give a changing output. */
  isSettled(): boolean {
    return this.blend.isSettled && this.running.every((route) => route.isSettled(this.blend));
  }

  snapshot(): Float64Array {
    const copy = new Float64Array(this.states.reduce((size, state) => size + state.length, 0));
    let at = 0;
    for (const state of this.states) {
      copy.set(state, at);
      at += state.length;
    }
    return copy;
  }

  /** Takes a snapshot of this pipeline, or of one that was made alike. With none, it forgets everything. */
  restore(snapshot?: Float64Array): void {
    let at = 0;
    for (const state of this.states) {
      if (snapshot) state.set(snapshot.subarray(at, at + state.length));
      else state.fill(0);
      at += state.length;
    }
  }

  /** Runs `steps` and then puts the state back: what would happen, without its having happened. */
  peek(steps: () => void): void {
    const before = this.snapshot();
    steps();
    this.restore(before);
  }

  /** For a tuning that is edited in mid-play: the same pad keeps its gyro's calibration. */
  keepCalibrationOf(previous: Pipeline): void {
    this.gyro.sensor.continueFrom(previous.gyro.sensor);
  }
}
