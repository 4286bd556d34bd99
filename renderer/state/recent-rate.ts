import { countOf, sliceOf, type Track } from "../../shared/input/samples";
import { measureRate } from "../../shared/measure/rate";
import type { AppState } from "./app-state";

const RATE_SPAN_MS = 2000;
const MIN_REPORTS_FOR_RATE = 10;

/** The report rate over the last moments, in words; empty while the device is still. */
export function recentRate({ input }: AppState, track: Track): string {
  const recent = sliceOf(track, input.nowOn(track) - RATE_SPAN_MS, input.nowOn(track));
  const rateHz = countOf(recent) >= MIN_REPORTS_FOR_RATE ? measureRate(recent).reportRateHz : null;
  return rateHz === null ? "" : `${track.device.clock === "poll" ? "observed " : ""}${Math.round(rateHz)} Hz`;
}
