import { setTimeout as sleep } from "node:timers/promises";

export const monotonicMs = () => Number(process.hrtime.bigint()) / 1e6;

/** How far a sender may get ahead at once, and how fast it makes up for lost time. */
const SLACK_MS = 8;
const CATCH_UP_SPEED = 1.5;

/**
 * Yields each item at its `timeMs`, whatever its reader is doing. A real pad never stalls, so when the test's own
 * process has, this catches up gently: a flood would overflow the reader's queue through no fault of the reader.
 */
export async function* inRealTime(items) {
  const startMs = monotonicMs();
  let allowedMs = startMs;
  let previousMs = 0;
  for (const item of items) {
    allowedMs = Math.max(allowedMs, monotonicMs() - SLACK_MS) + (item.timeMs - previousMs) / CATCH_UP_SPEED;
    previousMs = item.timeMs;
    while (monotonicMs() < Math.max(startMs + item.timeMs, allowedMs)) await sleep(1);
    yield item;
  }
}
