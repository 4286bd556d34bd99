// A route is one control's way through the pipeline: the pad's profile, the game's contexts, the player's options.
import type { Taps } from "../stages/chain";
import type { Signal } from "../stages/signals";
import { activeSettings, type AnySettings } from "../stages/stages";
import { type DeadZone, zoneWithTravel } from "../stages/stick/radial-dead-zone";
import type { ZoneOptions } from "../tuning/player";
import type { Blend } from "./blend";
import type { StepInput } from "./step-input";

export interface Route {
  /** Everything that it remembers. */
  readonly states: readonly Float64Array[];
  step(input: StepInput, blend: Blend): void;
  /** Called just before the blend switches from its current context to this one. */
  prepareSwitch(blend: Blend, context: number): void;
  /** False while input that is held still would give a changing output. */
  isSettled(blend: Blend): boolean;
}

/** A route whose signal can be watched at every stage. */
export interface TappedRoute<S extends Signal = Signal> extends Route {
  /** The last step's result. */
  readonly output: S;
  /** In order, from `raw` to `output`. They are kept up only in a pipeline that is tapped. */
  readonly taps: Taps<S>;
}

export function tapsFor<S extends Signal>(stages: readonly { key: string }[], create: () => S, output: S): Taps<S> {
  const names = ["raw", ...stages.map(({ key }) => key)];
  return { ...Object.fromEntries(names.map((name) => [name, create()])), output };
}

/** The settings with the player's dead zones in place of those under `key`, even where that stage is absent or off. */
export function withPlayerZone(settings: AnySettings, key: string, options: ZoneOptions = {}): AnySettings {
  const { innerDeadZone, outerDeadZone } = options;
  if (innerDeadZone === undefined && outerDeadZone === undefined) return settings;
  const active = activeSettings(settings);
  const tuned = active[key] as DeadZone | undefined;
  return { ...active, [key]: zoneWithTravel(innerDeadZone ?? tuned?.inner ?? 0, outerDeadZone ?? tuned?.outer ?? 0) };
}
