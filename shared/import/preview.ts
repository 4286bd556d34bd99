import { InputError } from "../errors";
import { MOUSE, PAD, strideOf, TIME } from "../input/kinds";
import type { ByteSource, Recording } from "../session/recording";
import { validated } from "../validate";
import { type Hints, hintsSchema, type Preview } from "./hints";
import { noFindings, openRecording } from "./open";

const MAX_POINTS = 2000;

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
  const found = noFindings();
  try {
    const recording = openRecording(source, validated(hintsSchema, hints), found);
    return { ...found, format: recording.format, isCertain: found.notes.length === 0, sketch: sketchOf(recording) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    if (hintsSchema.safeParse(hints).success) return { ...found, problem: error.message, isCertain: false };
    // Hints that are themselves wrong stopped the reading before it saw the file.
    const { format, available, firstRows, guess } = previewImport(source);
    return {
      format,
      available,
      firstRows,
      guess: { ...guess, ...hints },
      notes: [],
      problem: error.message,
      isCertain: false,
    };
  }
}
