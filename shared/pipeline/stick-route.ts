// One of the game's sticks:
//
//   the pad's profile ─> flick ─> each context's shaping, mixed ─> menu steps ─> the player's invert and scale
//
// Flick and steps cannot be mixed, so they follow the current context alone, and carry on across a switch.
import type { Side } from "../input/controls";
import { length } from "../math/numbers";
import { Chain, type Taps } from "../stages/chain";
import { StickSignal } from "../stages/signals";
import type { StageOf } from "../stages/stage";
import { activeSettings, STAGES, type StickSettings } from "../stages/stages";
import { flick, NO_NEW_FLICK } from "../stages/stick/flick";
import { sensitivityCurve } from "../stages/stick/length-curves";
import { radialDeadZone } from "../stages/stick/radial-dead-zone";
import { steps } from "../stages/stick/steps";
import { axisFactors, type PlayerOptions } from "../tuning/player";
import type { Setup } from "../tuning/setup";
import type { Blend } from "./blend";
import { type TappedRoute, tapsFor, withPlayerZone } from "./route";
import type { StepInput } from "./step-input";

type StickStage = StageOf<StickSignal>;

/** The player's response curve. It comes just before the game's, so that an anti-dead zone survives it. */
const exponentStage: StickStage = {
  key: "exponent",
  create: (exponent: number) => ({
    step(signal) {
      const magnitude = length(signal.x, signal.y);
      if (magnitude === 0) return;
      const scale = Math.min(magnitude, 1) ** exponent / magnitude;
      signal.x *= scale;
      signal.y *= scale;
    },
  }),
};

const PROFILE_STAGES: StickStage[] = STAGES.stick.filter(({ layer }) => layer === "controller");
const SHAPING_STAGES: StickStage[] = STAGES.stick.filter(
  (stage) => stage.layer === "context" && stage !== flick && stage !== steps,
);

function shapingStages(exponent: number): StickStage[] {
  if (exponent === 1) return SHAPING_STAGES;
  return SHAPING_STAGES.toSpliced(SHAPING_STAGES.indexOf(sensitivityCurve), 0, exponentStage);
}

/** The stick under the player's thumb that feeds this side of the game. */
export function physicalSide(side: Side, { swapSticks }: PlayerOptions): Side {
  if (!swapSticks) return side;
  return side === "left" ? "right" : "left";
}

/** Where a context has both a look and a flick, the player's choice runs. */
export function withOneWayToTurn(settings: StickSettings, { flickStick }: PlayerOptions): StickSettings {
  const active = activeSettings(settings);
  if (!active.look || !active.flick) return active;
  return flickStick ? { ...active, look: undefined } : { ...active, flick: undefined };
}

/** A chain, and the way to run it that keeps the taps up. */
class Section {
  readonly chain: Chain<StickSignal>;
  readonly run: (signal: StickSignal) => void;

  constructor(stages: readonly StickStage[], settings: StickSettings, taps: Taps<StickSignal> | undefined) {
    this.chain = new Chain(stages, settings);
    this.run = this.chain.tappedInto(taps);
  }
}

export class StickRoute implements TappedRoute<StickSignal> {
  readonly output = new StickSignal();
  readonly taps: Taps<StickSignal>;
  readonly states: Float64Array[];
  private readonly source: Side;
  private readonly profile: Section;
  private readonly contexts: { flick: Section; shaping: Section; steps: Section }[];
  private readonly factors: { x: number; y: number };
  /** The profile's output, and one context's result from it. */
  private readonly shared = new StickSignal();
  private readonly shaped = new StickSignal();

  constructor(side: Side, setups: readonly Setup[], isTapped: boolean) {
    const [{ player }] = setups;
    const { exponent = 1 } = player[side] ?? {};
    const shaping = shapingStages(exponent);
    this.source = physicalSide(side, player);
    this.factors = axisFactors(player[side]);
    this.taps = tapsFor([...PROFILE_STAGES, flick, ...shaping, steps], () => new StickSignal(), this.output);
    const taps = isTapped ? this.taps : undefined;

    const padSettings = withPlayerZone(setups[0][this.source], radialDeadZone.key, player[this.source]);
    this.profile = new Section(PROFILE_STAGES, padSettings, taps);
    const games = setups.map((setup) => withOneWayToTurn(setup[side], player));
    const idleFlick = games.some((game) => game.flick) ? NO_NEW_FLICK : undefined;
    this.contexts = games.map((game) => ({
      flick: new Section([flick], { flick: game.flick ?? idleFlick }, taps),
      shaping: new Section(shaping, { ...game, exponent } as StickSettings, taps),
      steps: new Section([steps], game, taps),
    }));
    const sections = [this.profile, ...this.contexts.flatMap((context) => Object.values(context))];
    this.states = sections.map(({ chain }) => chain.state);
  }

  step(input: StepInput, { current, weights }: Blend): void {
    const { shared, output, contexts, factors } = this;
    const position = input[this.source];
    shared.start(position.x, position.y, input.dtMs);
    this.taps.raw.copyValue(shared);
    this.profile.run(shared);
    contexts[current].flick.run(shared);

    output.start(0, 0, input.dtMs);
    output.flickDeg = shared.flickDeg;
    for (let i = 0; i < contexts.length; i++) if (i !== current && weights[i] > 0) this.mixIn(i, weights);
    // The current context goes last, so that the taps show its stages.
    this.mixIn(current, weights);
    contexts[current].steps.run(output);

    output.x = output.x * Math.sign(factors.x) + 0;
    output.y = output.y * Math.sign(factors.y) + 0;
    output.yawDeg *= factors.x;
    output.pitchDeg *= factors.y;
  }

  prepareSwitch(blend: Blend, context: number): void {
    const from = this.contexts[blend.current];
    const to = this.contexts[context];
    to.flick.chain.continueFrom(from.flick.chain);
    to.steps.chain.continueFrom(from.steps.chain);
    // A context that still counts has been running all along.
    if (blend.presentWeight(context) === 0) to.shaping.chain.continueFrom(from.shaping.chain);
  }

  isSettled({ current }: Blend): boolean {
    return this.profile.chain.isSettled() && this.contexts[current].flick.chain.isSettled();
  }

  private mixIn(context: number, weights: Float64Array): void {
    const { shared, shaped, output } = this;
    const weight = weights[context];
    shaped.start(shared.x, shared.y, shared.dtMs);
    this.contexts[context].shaping.run(shaped);
    shaped.limit();
    output.x += weight * shaped.x;
    output.y += weight * shaped.y;
    output.yawDeg += weight * shaped.yawDeg;
    output.pitchDeg += weight * shaped.pitchDeg;
  }
}
