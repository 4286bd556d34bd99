// How often a device reports.
import { strideOf, TIME } from "../input/kinds";
import { countOf, type Track } from "../input/samples";
import { mean, quantile } from "../math/numbers";

/** The median interval falls in the middle of this bar, and the histogram runs to three times it. */
const MEDIAN_BAR = 8;
const BARS = 3 * MEDIAN_BAR + 1;

export interface Intervals {
  medianMs: number;
  /** Bar `i` counts the intervals nearest to `i * barMs`. */
  barMs: number;
  counts: number[];
  /** Intervals beyond the last bar: lost reports, or a device that is silent while idle. */
  longer: number;
}

export interface Rate {
  /** 1000 over the mean of the intervals within 0.5 to 1.5 times their median, so that silence does not count. */
  reportRateHz: number | null;
  intervals: Intervals | null;
}

export function measureRate(track: Track): Rate {
  const stride = strideOf(track.device);
  const intervalsMs = new Float64Array(Math.max(countOf(track) - 1, 0)).map(
    (_, i) => track.rows[(i + 1) * stride + TIME] - track.rows[i * stride + TIME],
  );
  const medianMs = quantile(intervalsMs, 0.5);
  if (!(medianMs > 0)) return { reportRateHz: null, intervals: null };
  const intervals = { medianMs, barMs: medianMs / MEDIAN_BAR, counts: new Array<number>(BARS).fill(0), longer: 0 };
  for (const ms of intervalsMs) {
    const bar = Math.round(ms / intervals.barMs);
    if (bar < BARS) intervals.counts[bar]++;
    else intervals.longer++;
  }
  const usual = intervalsMs.filter((ms) => ms >= 0.5 * medianMs && ms <= 1.5 * medianMs);
  return { reportRateHz: usual.length > 0 ? 1000 / mean(usual) : null, intervals };
}

/** The histogram's bars, each at its interval. The last, set apart by a gap, counts all the longer ones. */
export function intervalBars({ counts, longer, barMs }: Intervals): { ms: number; count: number }[] {
  return [...counts, 0, longer].map((count, bar) => ({ ms: bar * barMs, count }));
}
