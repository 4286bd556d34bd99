// What every stage is. To add one: write a file that calls `defineStickStage` or its like,
// and list it in `stages.ts`.
// The tuning file's schema, the plots, the controls and `replay`'s columns all come from that description.
import type * as z from "zod";
import type { Point } from "../math/numbers";
import type { MouseSignal, Signal, StickSignal, TriggerSignal } from "./signals";

export interface Processor<S extends Signal> {
  /** `state` holds `stateSize` numbers, and starts as zeros. A stage remembers nothing anywhere else. */
  step(signal: S, state: Float64Array): void;
  stateSize?: number;
  /** False while held input would still give a changing output. */
  isSettled?(state: Float64Array): boolean;
}

export type Path = readonly (string | number)[];

/** One control. `path` leads to its value within the stage's parameters. */
export type Field = { path: Path; label: string } & (
  | { kind: "number"; min: number; max: number; step: number; unit?: string }
  | { kind: "toggle" }
  /** One of a few words. */
  | { kind: "select"; options: readonly string[] }
  | { kind: "list"; unit?: string }
  /** The plot spans 0..`maxInput` by 0..`maxOutput`. */
  | { kind: "curve"; maxInput: number; maxOutput: number; inputLabel: string; outputLabel: string }
  /** A part that can be left out. Switching it on sets it to `initial`. */
  | { kind: "optional"; initial: unknown }
  /** A value that is one of several shapes, told apart by their `kind`. */
  | { kind: "choice"; options: readonly { label: string; value: { kind: string } }[] }
);

/** What a stage draws on its plot, in stick coordinates. A zone is filled between its outlines, even-odd. */
export type Guide = { kind: "zone"; outlines: Point[][] } | { kind: "line"; points: Point[] };

/** A point on the plot that can be dragged. */
export interface Handle<P> {
  label: string;
  at: Point;
  move(to: Point): P;
  remove?(): P;
}

/** A controller profile brings one model into a common space; a context holds the game's intent. */
export type Layer = "controller" | "context";

/** All that a tuning file and the studio need to know of a stage. */
export interface StageDescription<P = unknown, K extends string = string, L extends Layer = Layer> {
  key: K;
  layer: L;
  title: string;
  /** One line, shown beside its controls. */
  purpose: string;
  schema: z.ZodType<P>;
  /** What its controls show while the tuning leaves it out. */
  initial: NoInfer<P>;
  /** True when `initial` changes nothing, so that the stage needs no switching on. */
  initialIsNeutral: boolean;
  /** Named starting points. */
  presets?: Readonly<Record<string, NoInfer<P>>>;
  fields(params: P): Field[];
  guides?(params: NoInfer<P>): Guide[];
  handles?(params: NoInfer<P>): Handle<NoInfer<P>>[];
  /** What a double click on the plot adds. */
  add?(params: P, at: Point): P;
  /** True when the plot's square stands for a curve's input and output lengths. */
  plotsCurve?: boolean;
  /** Its results beside the signal's value, as `replay` names them, each with the field of the signal that holds it. */
  results?: Readonly<Record<string, string>>;
}

export interface Stage<
  P = unknown,
  K extends string = string,
  L extends Layer = Layer,
  S extends Signal = Signal,
> extends StageDescription<P, K, L> {
  create(params: P): Processor<S>;
}

/** Any stage that works on this signal. */
export type StageOf<S extends Signal> = Pick<Stage<unknown, string, Layer, S>, "key" | "create">;

function stageDefiner<S extends Signal>() {
  return <P, const K extends string, const L extends Layer>(stage: Stage<P, K, L, S>): Stage<P, K, L, S> => stage;
}

export const defineStickStage = stageDefiner<StickSignal>();
export const defineTriggerStage = stageDefiner<TriggerSignal>();
export const defineMouseStage = stageDefiner<MouseSignal>();
