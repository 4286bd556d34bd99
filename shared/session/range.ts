import { strideOf, TIME } from "../input/kinds";
import type { Part } from "./recording";

/** The parts of a new session that holds `fromMs` to `toMs` of another, with its times starting again at 0. */
export function* rangeOf(parts: Iterable<Part>, fromMs: number, toMs: number, name: string): Generator<Part> {
  const strides = new Map<number, number>();
  /** Each pad's last state before the range, until it has been written as the starting state. */
  const before = new Map<number, Float64Array>();
  const pads = new Set<number>();
  let header: Part | undefined = { kind: "header", name };

  for (const part of parts) {
    if (header) yield part.kind === "header" ? { ...part, name } : header;
    header = undefined;
    if (part.kind === "device") {
      if (part.device.kind === "pad") pads.add(part.device.id);
      strides.set(part.device.id, strideOf(part.device));
      yield part;
    } else if (part.kind === "samples") {
      const { deviceId, rows } = part;
      const stride = strides.get(deviceId) ?? rows.length;
      let [start, end] = [0, rows.length];
      while (start < end && rows[start + TIME] < fromMs) start += stride;
      while (end > start && rows[end - stride + TIME] > toMs) end -= stride;
      if (start > 0 && pads.has(deviceId))
        before.set(deviceId, rows.slice(start - stride, start).fill(0, TIME, TIME + 1));
      if (start === end) continue;
      const starting = before.get(deviceId);
      before.delete(deviceId);
      if (starting && rows[start + TIME] > fromMs) yield { kind: "samples", deviceId, rows: starting };
      yield { ...part, rows: rows.slice(start, end).map((value, i) => (i % stride === TIME ? value - fromMs : value)) };
    } else if (part.kind === "gap") {
      const [timeMs, untilMs] = [Math.max(part.timeMs, fromMs) - fromMs, Math.min(part.untilMs, toMs) - fromMs];
      if (untilMs >= timeMs) yield { ...part, timeMs, untilMs };
    } else if (part.kind !== "end" && "timeMs" in part && part.timeMs >= fromMs && part.timeMs <= toMs) {
      yield { ...part, timeMs: part.timeMs - fromMs };
    }
  }
  for (const [deviceId, rows] of before) yield { kind: "samples", deviceId, rows };
  yield { kind: "end", timeMs: toMs - fromMs };
}
