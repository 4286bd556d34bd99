// Matching two controllers: the same three pushes, by feel, on a reference pad and then on another.
import type { Side } from "../input/controls";
import { strideOf } from "../input/kinds";
import { countUntil, type Track } from "../input/samples";
import { length, mean, type Point, round } from "../math/numbers";
import { apart, BLOCK_MS, blocksOf } from "../measure/blocks";
import { traceOf } from "../measure/trace";
import { StickChain } from "../stages/chain";
import type { CurvePoints } from "../stages/curve-points";
import type { ProfileSettings } from "./recommendation";

export const MATCH_PUSHES = ["a quarter", "half", "three quarters"] as const;

// Chosen by feel.
const HOLD_MS = 1000;
/** A thumb's tremor. */
const STEADY_WITHIN = 0.03;
/** Two holds, or a hold and either end of the travel, must differ by this much. */
const LEAST_GAP = 0.02;

export interface Hold {
  /** The mean raw position. */
  at: Point;
  /** 0..1. At 1 the stick has been steady for long enough. */
  progress: number;
}

/** One pad's profile for the stick, and its raw position at each of `MATCH_PUSHES`. */
export interface Holds {
  settings: ProfileSettings;
  holds: readonly Point[];
}

export type Match = { ok: true; magnitudeCurve: CurvePoints } | { ok: false; reason: string };

function lengthAfter(settings: ProfileSettings, [x, y]: Point): number {
  const output = new StickChain(settings).step(x, y, 0);
  return length(output.x, output.y);
}

/**
 * The hold that is going on at `nowMs`. Null while the profile gives nothing or full length, which is a stick at
 * rest or at the rim.
 */
export function currentHold(track: Track, side: Side, settings: ProfileSettings, nowMs: number): Hold | null {
  const [first, end] = [Math.max(countUntil(track, nowMs - HOLD_MS) - 1, 0), countUntil(track, nowMs)];
  const rows = track.rows.subarray(first * strideOf(track.device), end * strideOf(track.device));
  const blocks = blocksOf(traceOf({ device: track.device, rows, endMs: nowMs }, side));
  const latest = blocks.at(-1);
  if (!latest) return null;
  const steady = blocks.slice(blocks.findLastIndex((block) => apart(block, latest) > STEADY_WITHIN) + 1);
  const at: Point = [mean(steady.map(({ x }) => x)), mean(steady.map(({ y }) => y))];
  const pushed = lengthAfter({ ...settings, magnitudeCurve: undefined }, at);
  if (pushed < LEAST_GAP || pushed > 1 - LEAST_GAP) return null;
  // The newest block is still being filled.
  return { at, progress: Math.min((steady.length * BLOCK_MS) / (HOLD_MS - BLOCK_MS), 1) };
}

function problemWith(lengths: readonly number[], pad: string): string | undefined {
  if (lengths.length !== MATCH_PUSHES.length) return `The ${pad} pad needs ${MATCH_PUSHES.length} holds.`;
  const names = ["rest", ...MATCH_PUSHES, "the rim"];
  const at = [...lengths, 1].findIndex((value, i) => value - (lengths[i - 1] ?? 0) < LEAST_GAP);
  return at < 0
    ? undefined
    : `On the ${pad} pad, ${names[at + 1]} is no farther out than ${names[at]}. Hold them again.`;
}

/** The curve with which each hold on the second pad gives what the same hold gives on the reference. */
export function matchCurve(reference: Holds, second: Holds): Match {
  const outputs = reference.holds.map((at) => lengthAfter(reference.settings, at));
  const inputs = second.holds.map((at) => lengthAfter({ ...second.settings, magnitudeCurve: undefined }, at));
  const reason = problemWith(outputs, "reference") ?? problemWith(inputs, "second");
  if (reason) return { ok: false, reason };
  const between = inputs.map((input, i): Point => [round(input, 3), round(outputs[i], 3)]);
  return { ok: true, magnitudeCurve: [[0, 0], ...between, [1, 1]] };
}

/** How far one pad has got through `MATCH_PUSHES`. */
export interface Holding {
  holds: readonly Point[];
  /** Of the hold that is going on. */
  progress: number;
  /** A stick that stays put must not count as the next push too. */
  awaitsRelease: boolean;
}

export const NO_HOLDS: Holding = { holds: [], progress: 0, awaitsRelease: false };

export function isComplete({ holds }: Pick<Holding, "holds">): boolean {
  return holds.length === MATCH_PUSHES.length;
}

/** Takes what `currentHold` gives. */
export function advanceHolding(holding: Holding, hold: Hold | null): Holding {
  const { holds, awaitsRelease } = holding;
  if (!hold) return { ...NO_HOLDS, holds };
  if (awaitsRelease || isComplete(holding)) return holding;
  return hold.progress < 1
    ? { ...holding, progress: hold.progress }
    : { holds: [...holds, hold.at], progress: 0, awaitsRelease: true };
}
