// How a file would be read, for the user to check and correct before it becomes a session.
import { InputError } from "../errors";
import type { ByteSource } from "../session/recording";
import { check, validated } from "../validate";
import { type Hints, hintsSchema } from "./hints";
import type { Inspection } from "./importer";
import { newInspection, openRecording } from "./open";
import { type Remark, remarkOf } from "./remarks";
import { type Sketch, sketchesOf } from "./sketch";

export interface Preview extends Inspection {
  /** Why it cannot be read with these hints, if it cannot. */
  problem?: Remark;
  /** True when nothing was assumed and every imported pad's model is known, so that the user need not be asked. */
  isCertain: boolean;
  /** One for each device. None if there is a problem. */
  sketches: Sketch[];
}

/** Bad input sets `problem`, beside all that was learnt before it. */
export function previewImport(source: ByteSource, hints: Hints = {}): Preview {
  const found = newInspection();
  try {
    const recording = openRecording(source, validated(hintsSchema, hints), found);
    const isImported = found.format === recording.format;
    const lacksModel = isImported && recording.devices.some(({ kind, usbId }) => kind === "pad" && !usbId);
    const isCertain = found.remarks.length === 0 && !lacksModel;
    return { ...found, format: recording.format, isCertain, sketches: sketchesOf(recording) };
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    // Hints that are themselves wrong stop the reading before it sees the file.
    const learnt = check(hintsSchema, hints).ok ? found : { ...previewImport(source), remarks: [] };
    return { ...learnt, problem: remarkOf(error), isCertain: false, sketches: [] };
  }
}
