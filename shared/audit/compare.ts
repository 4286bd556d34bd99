// What a tuning does to a recording, in a few figures that can stand beside another tuning's.
import type { Side } from "../input/controls";
import { strideOf } from "../input/kinds";
import { countOf } from "../input/samples";
import { angleDeg, turnDeg } from "../math/angles";
import { length } from "../math/numbers";
import { FULL_LENGTH } from "../measure/outcome";
import { evidenceOf } from "../measure/stick/evidence";
import { type TimedTrack, untilMs } from "../measure/trace";
import { Schedule } from "../pipeline/schedule";
import { Walker } from "../replay/walk";
import { activeSettings } from "../stages/stages";
import type { Setup } from "../tuning/setup";
import { responseOf } from "./maps";

const ON_DIRECTION_DEG = 1e-6;
/** Fine enough for a tenth of a percent. */
const RANGE_STEPS = 10_000;

/** A figure that the recording cannot show is null. Shares are 0..1. */
export interface Scores {
  /** The largest output while the stick is at rest. */
  restOutput: number | null;
  fullShare: number;
  /** Of the time that there is any output. */
  snappedShare: number | null;
  /** The share of the travel from centre to rim over which the output's length does not change. */
  rangeLost: number;
  /** Mean turn from the raw direction, while there is any output. */
  angleErrorDeg: number | null;
  /** The longest that real movement was held back. Only snapback does that. */
  addedLagMs: number;
}

function rangeLost(setup: Setup, side: Side): number {
  const response = responseOf(setup, side, RANGE_STEPS);
  return response.filter(({ y }, i) => Math.abs(y - response[i - 1]?.y) < 1e-9).length / RANGE_STEPS;
}

/** Each sample counts for as long as it was in force. */
export function scoreSetups(
  track: TimedTrack,
  side: Side,
  setups: readonly Setup[],
  onProgress?: (share: number) => void,
): Scores[] {
  const count = countOf(track);
  const stride = strideOf(track.device);
  const { trace, rests } = evidenceOf(track, side);
  return setups.map((setup, pass) => {
    const walker = new Walker(setup, side);
    const { raw, shape: beforeSnapback, snapback: afterSnapback, output } = walker.pipeline[side].taps;
    // In a playtest, each context has directions of its own.
    const directionsByContext = new Schedule(setup).setups.map(
      (each) => activeSettings(each[side]).angularDeadZones?.directionsDeg ?? [],
    );
    const total = { ms: 0, movingMs: 0, fullMs: 0, snappedMs: 0, angle: 0, rest: 0, lagMs: 0 };
    const windowMs = setup[side].snapback?.windowMs ?? 0;
    let rest = 0;
    let mutedMs = 0;

    walker.walk(track, { fromMs: -Infinity, toMs: Infinity }, (_, at) => {
      const index = at / stride;
      const heldMs = untilMs(trace, index) - trace.timeMs[index];
      const magnitude = length(output.x, output.y);
      total.ms += heldMs;
      while (rest < rests.length && index > rests[rest].last) rest++;
      if (index >= rests[rest]?.first) total.rest = Math.max(total.rest, magnitude);
      if (magnitude >= FULL_LENGTH) total.fullMs += heldMs;
      if (magnitude > 0) {
        const deg = angleDeg(output.x, output.y);
        total.movingMs += heldMs;
        total.angle += heldMs * Math.abs(turnDeg(angleDeg(raw.x, raw.y), deg));
        const directions = directionsByContext[walker.pipeline.context];
        if (directions.some((direction) => Math.abs(turnDeg(direction, deg)) < ON_DIRECTION_DEG))
          total.snappedMs += heldMs;
      }
      const isMuted = afterSnapback.x !== beforeSnapback.x || afterSnapback.y !== beforeSnapback.y;
      // A muted stretch that ends in output was movement, not a bounce.
      if (!isMuted && magnitude > 0) total.lagMs = Math.max(total.lagMs, mutedMs);
      // A game steps a held stick too, so a silence is muted no longer than the window.
      mutedMs = isMuted ? mutedMs + Math.min(heldMs, windowMs) : 0;
      if (index % 2 ** 18 === 0) onProgress?.((pass + index / count) / setups.length);
    });
    return {
      restOutput: rests.length > 0 ? total.rest : null,
      fullShare: total.fullMs / total.ms || 0,
      snappedShare: total.movingMs > 0 ? total.snappedMs / total.movingMs : null,
      rangeLost: rangeLost(setup, side),
      angleErrorDeg: total.movingMs > 0 ? total.angle / total.movingMs : null,
      addedLagMs: total.lagMs,
    };
  });
}
