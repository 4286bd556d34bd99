import { InputError } from "../errors";
import { isSessionFile, openSessionFile } from "../session/format";
import { type ByteSource, MAX_RECORDING_BYTES, type Recording } from "../session/recording";
import { csv } from "./csv";
import { evemu } from "./evemu";
import { evtest } from "./evtest";
import { hidRecorder } from "./hid-recorder";
import type { Hints } from "./hints";
import type { Importer, Inspection } from "./importer";
import { jstest } from "./jstest";
import { libinput } from "./libinput";
import { headOf } from "./lines";
import { partsOf } from "./mapping";
import { usbIdOfModel, withModel } from "./model";
import { mouseTester } from "./mouse-tester";
import { stickAnalyzer } from "./stick-analyzer";

/** The first to recognize a file reads it. */
const IMPORTERS: Importer[] = [evemu, hidRecorder, evtest, jstest, libinput, mouseTester, stickAnalyzer, csv];

export function newInspection(): Inspection {
  return { format: "unknown", available: [], firstRows: [], guess: {}, remarks: [] };
}

function openAnyFormat(source: ByteSource, hints: Hints, found: Inspection): Recording {
  if (source.size === 0) throw new InputError("the file is empty");
  if (source.size > MAX_RECORDING_BYTES) {
    throw new InputError(`the file is larger than the limit of ${MAX_RECORDING_BYTES / 2 ** 30} GiB`);
  }
  if (isSessionFile(source)) return openSessionFile(source);
  const head = headOf(source);
  const importer = IMPORTERS.find(({ recognizes }) => recognizes(head));
  if (!importer) {
    const formats = IMPORTERS.map(({ format }) => format).join(", ");
    throw new InputError(`it is not a Feelbench session, nor a format that can be imported (${formats})`);
  }
  found.format = importer.format;
  const reading = importer.open({ source, head, hints, found, clock: hints.rateHz ? "poll" : importer.clock });
  return {
    format: importer.format,
    devices: reading.mappings.map(({ device }) => device),
    parts: () => partsOf(reading, found.remarks),
  };
}

/** Opens a session, or any format that can be imported. `found` receives what is learnt on the way. */
export function openRecording(source: ByteSource, hints: Hints = {}, found = newInspection()): Recording {
  const usbId = hints.model === undefined ? undefined : usbIdOfModel(hints.model);
  const recording = openAnyFormat(source, hints, found);
  if (!usbId || !recording.devices.some(({ kind }) => kind === "pad")) return recording;
  found.guess.model = hints.model;
  return withModel(recording, usbId);
}
