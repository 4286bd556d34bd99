import type * as z from "zod";
import type { MouseSignal } from "../signals";
import type { Field, Processor } from "../stage";

/**
 * One kind of mouse smoothing. None loses or invents distance once it has settled. Adding two states of a filter,
 * number by number, must give a state that owes what both owed: a change of context relies on that.
 */
export interface Filter<P extends { kind: string }> {
  title: string;
  schema: z.ZodType<P>;
  initial: P;
  fields: Field[];
  /** Settings from lightest to heaviest, varying one number of `params`, for the plot of lag against jitter. */
  sweep(params: P): P[];
  create(params: P): Processor<MouseSignal>;
}

/** Movement still owed below this many counts is out of sight at 6 decimals, even summed over a long tail. */
export const SETTLED_COUNTS = 1e-7;
