// One trigger: the pad's profile with the player's dead zones, and then each context's curve, mixed.
import type { Trigger } from "../input/controls";
import { Chain, type Taps } from "../stages/chain";
import { TriggerSignal } from "../stages/signals";
import type { Layer } from "../stages/stage";
import { type AnySettings, STAGES } from "../stages/stages";
import { triggerDeadZone } from "../stages/trigger";
import type { Setup } from "../tuning/setup";
import type { Blend } from "./blend";
import { type TappedRoute, tapsFor, withPlayerZone } from "./route";
import type { StepInput } from "./step-input";

export class TriggerRoute implements TappedRoute<TriggerSignal> {
  readonly output = new TriggerSignal();
  readonly taps = tapsFor(STAGES.trigger, () => new TriggerSignal(), this.output);
  readonly states: Float64Array[] = [];
  private readonly runProfile: (signal: TriggerSignal) => void;
  private readonly runContexts: ((signal: TriggerSignal) => void)[];
  /** The profile's output, and one context's result from it. */
  private readonly shared = new TriggerSignal();
  private readonly shaped = new TriggerSignal();

  constructor(
    private readonly trigger: Trigger,
    setups: readonly Setup[],
    isTapped: boolean,
  ) {
    const taps = isTapped ? this.taps : undefined;
    const [first] = setups;
    const padSettings = withPlayerZone(first[trigger], triggerDeadZone.key, first.player[trigger]);
    this.runProfile = this.addChain("controller", padSettings, taps);
    this.runContexts = setups.map((setup) => this.addChain("context", setup[trigger], taps));
  }

  step(input: StepInput, { current, weights }: Blend): void {
    this.shared.start(input[this.trigger]);
    this.taps.raw.copyValue(this.shared);
    this.runProfile(this.shared);
    this.output.start(0);
    for (let i = 0; i < weights.length; i++) if (i !== current && weights[i] > 0) this.mixIn(i, weights);
    // The current context goes last, so that the taps show its stages.
    this.mixIn(current, weights);
  }

  prepareSwitch(): void {
    // A trigger's stages remember nothing.
  }

  isSettled(): boolean {
    return true;
  }

  private addChain(layer: Layer, settings: AnySettings, taps?: Taps<TriggerSignal>): (signal: TriggerSignal) => void {
    const stages = STAGES.trigger.filter((stage) => stage.layer === layer);
    const chain = new Chain<TriggerSignal>(stages, settings);
    this.states.push(chain.state);
    return chain.tappedInto(taps);
  }

  private mixIn(context: number, weights: Float64Array): void {
    const { shaped } = this;
    shaped.copyValue(this.shared);
    this.runContexts[context](shaped);
    shaped.limit();
    this.output.pull += weights[context] * shaped.pull;
  }
}
