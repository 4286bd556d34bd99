// What a user can say about a file that does not say it itself: flags on the command line, the preview in the app.
import * as z from "zod";
import { CHANNELS } from "../input/kinds";

export const TIME_UNITS = ["s", "ms", "us", "ns"] as const;

const range = z.tuple([z.number(), z.number()]).refine(([min, max]) => min < max, "the first number must be the lower");

export const hintsSchema = z.strictObject({
  timeUnit: z.enum(TIME_UNITS).optional(),
  /** For a file with no times: its rows are this many per second. */
  rateHz: z.number().positive().optional(),
  /** The values at a stick axis's two ends. */
  range: range.optional(),
  /** A trigger's value at rest and fully pulled. */
  triggerRange: range.optional(),
  /** Which way the file's positive Y points. */
  y: z.enum(["up", "down"]).optional(),
  decimal: z.enum(["point", "comma"]).optional(),
  /** The file's name for each channel. An empty name leaves the channel out. */
  columns: z.partialRecord(z.enum(["time", ...CHANNELS]), z.string()).optional(),
});
export type Hints = z.infer<typeof hintsSchema>;

/** How a file would be read, for the user to check and correct. */
export interface Preview {
  format: string;
  /** The names of the file's columns or axes. */
  available: string[];
  /** The first few rows as written, in the order of `available`. Empty for formats that are not tables. */
  firstRows: string[][];
  /** The hints as given or guessed. Only those that apply to this format are set. */
  guess: Hints;
  /** The buttons are read from a column each. */
  hasButtonColumns?: boolean;
  /** Each assumption, in words. */
  notes: string[];
  /** Why it cannot be read with these hints, if it cannot. */
  problem?: string;
  /** True when nothing had to be assumed, so that the user need not be asked. */
  isCertain: boolean;
  /** Up to about 2,000 points spread over the file as read: the first stick's positions, or the mouse's path. */
  sketch?: { kind: "pad" | "mouse"; points: [number, number][]; count: number; durationMs: number };
}
