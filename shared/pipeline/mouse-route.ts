// The mouse. New movement goes through the current context's smoothing, and is then scaled by every context's
// sensitivity, mixed. What a filter still owed when its context was left is that context's tail: it is paid out by
// the same filter at that context's own gain, so that a flick which is under way lands where it was aimed.
import { Chain } from "../stages/chain";
import { sensitivity } from "../stages/mouse/sensitivity";
import { smoothing } from "../stages/mouse/smoothing";
import { MouseSignal } from "../stages/signals";
import { activeSettings, type MouseSettings, STAGES } from "../stages/stages";
import { axisFactors } from "../tuning/player";
import { sensitivityOf, type Setup } from "../tuning/setup";
import type { Blend } from "./blend";
import { type TappedRoute, tapsFor } from "./route";
import type { StepInput } from "./step-input";

function asThePlayerWants({ mouse, player }: Setup): MouseSettings {
  const tuned = sensitivityOf(mouse);
  return {
    smoothing: player.mouse?.smoothing === false ? undefined : activeSettings(mouse).smoothing,
    sensitivity: player.mouse?.acceleration === false ? { ...tuned, speedCurve: undefined } : tuned,
  };
}

function chainsOf(setup: Setup): Record<"filter" | "gain" | "tailFilter" | "tailGain", Chain<MouseSignal>> {
  const settings = asThePlayerWants(setup);
  return {
    filter: new Chain([smoothing], settings),
    gain: new Chain([sensitivity], settings),
    tailFilter: new Chain([smoothing], settings),
    tailGain: new Chain([sensitivity], settings),
  };
}

export class MouseRoute implements TappedRoute<MouseSignal> {
  readonly output = new MouseSignal();
  readonly taps = tapsFor(STAGES.mouse, () => new MouseSignal(), this.output);
  readonly states: Float64Array[];
  private readonly contexts: ReturnType<typeof chainsOf>[];
  private readonly factors: { x: number; y: number };
  /** The smoothed new movement, and one context's part of the output. */
  private readonly smoothed = new MouseSignal();
  private readonly part = new MouseSignal();

  constructor(setups: readonly Setup[]) {
    this.contexts = setups.map(chainsOf);
    this.factors = axisFactors(setups[0].player.mouse);
    this.states = this.contexts.flatMap((chains) => Object.values(chains).map(({ state }) => state));
  }

  step({ mouse, dtMs }: StepInput, { current, weights }: Blend): void {
    const { smoothed, part, output, taps, contexts, factors } = this;
    smoothed.start(mouse.dx, mouse.dy, dtMs);
    taps.raw.copyValue(smoothed);
    contexts[current].filter.run(smoothed);
    taps.smoothing.copyValue(smoothed);

    output.start(0, 0, dtMs);
    for (let i = 0; i < contexts.length; i++) {
      const { gain, tailFilter, tailGain } = contexts[i];
      if (weights[i] > 0) {
        part.start(smoothed.dx, smoothed.dy, dtMs);
        gain.run(part);
        this.addPart(weights[i]);
      }
      if (!tailFilter.isSettled()) {
        part.start(0, 0, dtMs);
        tailFilter.run(part);
        taps.smoothing.dx += part.dx;
        taps.smoothing.dy += part.dy;
        tailGain.run(part);
        this.addPart(1);
      }
    }
    taps.sensitivity.copyValue(output);

    output.dx *= factors.x;
    output.dy *= factors.y;
    output.yawDeg *= factors.x;
    output.pitchDeg *= factors.y;
  }

  prepareSwitch(blend: Blend, context: number): void {
    const from = this.contexts[blend.current];
    const { filter, tailFilter } = from;
    if (tailFilter.isSettled()) tailFilter.reset();
    filter.state.forEach((value, i) => (tailFilter.state[i] += value));
    filter.reset();
    from.tailGain.continueFrom(from.gain);
    this.contexts[context].gain.continueFrom(from.gain);
  }

  isSettled(): boolean {
    return this.contexts.every(({ filter, tailFilter }) => filter.isSettled() && tailFilter.isSettled());
  }

  private addPart(weight: number): void {
    const { part, output } = this;
    output.dx += weight * part.dx;
    output.dy += weight * part.dy;
    output.yawDeg += weight * part.yawDeg;
    output.pitchDeg += weight * part.pitchDeg;
  }
}
