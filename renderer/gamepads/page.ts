// The hidden page that reads Chromium's Gamepad API where there is no SDL3.
import type { InputOf } from "../../shared/ipc";
import { call } from "../bridge";
import { MainClock } from "../clock";
import { deviceOf, rowOf } from "./standard-pad";

/** Chromium itself looks every 4 ms. */
const POLL_MS = { withPads: 4, without: 250 };

/** The pads that main has been told of, by index, each with the time of its last report. */
type KnownPads = Map<number, { id: string; timestamp: number }>;

function poll(clock: MainClock, known: KnownPads): void {
  const pads = navigator.getGamepads().filter((pad) => pad !== null);
  const parts: InputOf<"pageInput"> = [];
  for (const [index, { id }] of known) {
    if (pads.some((pad) => pad.index === index && pad.id === id)) continue;
    known.delete(index);
    parts.push({ kind: "removed", deviceId: index, timeMs: clock.nowMs() });
  }
  for (const pad of pads) {
    const last = known.get(pad.index);
    if (!last) parts.push({ kind: "device", device: deviceOf(pad) });
    if (last?.timestamp === pad.timestamp) continue;
    known.set(pad.index, { id: pad.id, timestamp: pad.timestamp });
    parts.push({ kind: "samples", deviceId: pad.index, rows: rowOf(pad, clock.fromPage(pad.timestamp)) });
  }
  if (parts.length > 0) void call("pageInput", parts);
  setTimeout(() => poll(clock, known), pads.length > 0 ? POLL_MS.withPads : POLL_MS.without);
}

async function start(): Promise<void> {
  const clock = new MainClock();
  await clock.match();
  poll(clock, new Map());
}

await start();
