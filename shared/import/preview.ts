import { InputError } from "../errors";
import { MOUSE, PAD, strideOf, TIME } from "../input/kinds";
import type { ByteSource, Recording } from "../session/recording";
import { validated } from "../validate";
import { type Hints, hintsSchema } from "./hints";
import type { Inspection } from "./importer";
import { newInspection, openRecording } from "./open";
import { type Remark, remarkOf } from "./remarks";

const MAX_POINTS = 2000;

/** How a file would be read, for the user to check and correct. */
export interface Preview extends Inspection {
  /** Why it cannot be read with these hints, if it cannot. */
  problem?: Remark;
  /** True when nothing had to be assumed, so that the user need not be asked. */
  isCertain: boolean;
  /** Up to about 2,000 points spread over the file as read: the first stick's positions, or the mouse's path. */
  sketch?: { kind: "pad" | "mouse"; points: [number, number][]; count: number; durationMs: number };
}

function sketchOf(recording: Recording): Preview["sketch"] {
  const device = recording.devices.at(0);
  if (!device) return undefined;
  const { id, kind, channels } = device;
  const isRightOnly = channels.includes("rx") && !channels.includes("lx");
  const column = kind === "mouse" ? MOUSE.dx : isRightOnly ? PAD.rx : PAD.lx;
  let points: [number, number][] = [];
  let [x, y, count, every, durationMs] = [0, 0, 0, 1, 0];
  for (const part of recording.parts()) {
    if (part.kind !== "samples" || part.deviceId !== id) continue;
    for (let at = 0; at < part.rows.length; at += strideOf(device)) {
      x = part.rows[at + column] + (kind === "mouse" ? x : 0);
      y = part.rows[at + column + 1] + (kind === "mouse" ? y : 0);
      durationMs = part.rows[at + TIME];
      if (count++ % every === 0) points.push([x, y]);
      // Thinning as it fills keeps the points evenly spread without knowing how many will come.
      if (points.length > MAX_POINTS) [points, every] = [points.filter((_, i) => i % 2 === 0), 2 * every];
    }
  }
  return { kind, points, count, durationMs };
}

/** How a file would be read with these hints. Bad input sets `problem`, beside all that was learnt before it. */
export function previewImport(source: ByteSource, hints: Hints = {}): Preview {
  const found = newInspection();
  try {
    const recording = openRecording(source, validated(hintsSchema, hints), found);
    return { ...found, format: recording.format, isCertain: found.remarks.length === 0, sketch: sketchOf(recording) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (hintsSchema.safeParse(hints).success) return { ...found, problem: remarkOf(error), isCertain: false };
    // Hints that are themselves wrong stopped the reading before it saw the file.
    const { format, available, firstRows, guess } = previewImport(source);
    return {
      format,
      available,
      firstRows,
      guess: { ...guess, ...hints },
      remarks: [],
      problem: remarkOf(error),
      isCertain: false,
    };
  }
}
