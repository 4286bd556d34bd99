// Spikes: a worn track loses contact for a moment, and a stick that lies still reads as pushed. A spike leaves and
// comes back to the same place faster than a thumb can. The limits are chosen by trial on simulated pads.
import { length } from "../../math/numbers";
import { type Span, type Trace, untilMs } from "../trace";
import type { Sampling } from "./sampling";

/** A stick is parked while it stays within this of one place, plus this many times the sensor's noise. */
const PARKED_WITHIN = 0.03;
const PARKED_NOISES = 6;
/** It must have been parked for this long before a spike, and stay for this long after it. */
const PARKED_BEFORE_MS = 40;
const PARKED_AFTER_MS = 20;
/** A spike goes at least this much farther than a parked stick may. */
const LEAST_SPIKE = 0.04;
/** No thumb goes out and back in this time. */
const QUICKER_THAN_THUMB_MS = 50;
/** A longer one must also jump to this share of its size, and back, within single reports that come this fast. */
const LONGEST_SPIKE_MS = 150;
const JUMP_SHARE = 0.8;
const JUMP_WITHIN_MS = 20;
/** A jump to the rim that lasts is a key or a D-pad that drives the axis. */
const RIM_FROM = 0.9;

export interface Spike extends Span {
  /** How far from its place the stick read. */
  size: number;
}

function distance({ x, y }: Trace, a: number, b: number): number {
  return length(x[a] - x[b], y[a] - y[b]);
}

/** The spike that starts at sample `first`, if it is one. The stick was parked at the sample `place`. */
function spikeAt(trace: Trace, place: number, first: number, within: number, intervalMs: number): Spike | undefined {
  const { timeMs } = trace;
  let back = first;
  let size = 0;
  for (; distance(trace, back, place) > within; back++) {
    if (back + 1 === timeMs.length || timeMs[back + 1] - timeMs[first] > LONGEST_SPIKE_MS) return undefined;
    size = Math.max(size, distance(trace, back, place));
  }
  if (size < within + LEAST_SPIKE) return undefined;
  for (let i = back + 1; timeMs[i] < timeMs[back] + PARKED_AFTER_MS; i++) {
    if (distance(trace, i, place) > within) return undefined;
  }
  const last = back - 1;
  // It may have begun at any time since the report before.
  const isQuick = timeMs[back] - timeMs[first] + intervalMs <= QUICKER_THAN_THUMB_MS;
  const edge = Math.min(distance(trace, first, place), distance(trace, last, place));
  const isSquare = intervalMs <= JUMP_WITHIN_MS && edge >= JUMP_SHARE * size && size < RIM_FROM;
  return isQuick || isSquare ? { first, last, size } : undefined;
}

export function findSpikes(trace: Trace, { intervalMs, noise }: Sampling): Spike[] {
  const within = PARKED_WITHIN + PARKED_NOISES * noise;
  const spikes: Spike[] = [];
  let place = 0;
  for (let i = 1; i < trace.timeMs.length; i++) {
    if (distance(trace, i, place) <= within) continue;
    const wasParked = untilMs(trace, i - 1) - trace.timeMs[place] >= PARKED_BEFORE_MS;
    const spike = wasParked ? spikeAt(trace, i - 1, i, within, intervalMs) : undefined;
    if (spike) {
      spikes.push(spike);
      i = spike.last;
    } else place = i;
  }
  return spikes;
}

/** The trace as a sound track would have given it: through each spike, the stick stays where it was. */
export function withoutSpikes(trace: Trace, spikes: readonly Span[]): Trace {
  if (spikes.length === 0) return trace;
  const calm = { ...trace, x: trace.x.slice(), y: trace.y.slice() };
  for (const { first, last } of spikes) {
    calm.x.fill(trace.x[first - 1], first, last + 1);
    calm.y.fill(trace.y[first - 1], first, last + 1);
  }
  return calm;
}

/** Those of the spikes that begin inside one of the spans. Both lists are in time order. */
export function spikesWithin(spikes: readonly Spike[], spans: readonly Span[]): Spike[] {
  let next = 0;
  return spikes.filter(({ first }) => {
    while (next < spans.length && spans[next].last < first) next++;
    return next < spans.length && spans[next].first <= first;
  });
}
