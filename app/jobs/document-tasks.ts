// Blocking work on tuning files and exported code.
import { createHash } from "node:crypto";
import { existsSync, realpathSync, statSync } from "node:fs";
import * as z from "zod";
import { InputError } from "../../shared/errors";
import { exportTuning, TARGETS } from "../../shared/export/export";
import { decodeText } from "../../shared/text";
import { MAX_TUNING_BYTES, parseTuning } from "../../shared/tuning/file";
import { rewriteTuning } from "../../shared/tuning/rewrite";
import type { Tuning } from "../../shared/tuning/tuning";
import { validated } from "../../shared/validate";
import { inFile } from "../files/errors";
import { conflictsIn, staleIn, writeExport } from "../files/export-folder";
import { fileSource, readTuningBytes } from "../files/read";
import { writeWhole } from "../files/write";

const hashOf = (content: Uint8Array | string): string => createHash("sha256").update(content).digest("hex");

/** A tuning file as it was just read or written. Its path has no links in it, so that one file has one path. */
export interface TuningFile {
  path: string;
  hash: string;
  tuning: Tuning;
}

export function readTuning(path: string): TuningFile {
  return inFile(path, () => {
    const bytes = readTuningBytes(path);
    return { path: realpathSync(path), hash: hashOf(bytes), tuning: parseTuning(bytes) };
  });
}

/** For a file whose name does not tell. */
export function startsLikeTuning(path: string): boolean {
  const start = inFile(path, () => fileSource(path).read(0, 4096));
  return /^\s*[{/][^]*"feelbench"\s*:/.test(decodeText(start));
}

/** Undefined when the file is gone. */
export function hashOfTuning(path: string): string | undefined {
  return existsSync(path) ? hashOf(inFile(path, () => readTuningBytes(path))) : undefined;
}

/** Keeps the comments of a tuning file that is there. */
export function saveTuning(path: string, tuning: Tuning): TuningFile {
  const found = statSync(path, { throwIfNoEntry: false });
  const mayBeTuning = found?.isFile() && found.size <= MAX_TUNING_BYTES;
  const text = rewriteTuning(mayBeTuning ? decodeText(inFile(path, () => readTuningBytes(path))) : "", tuning);
  if (Buffer.byteLength(text) > MAX_TUNING_BYTES) {
    throw new InputError(`This tuning is larger than the ${MAX_TUNING_BYTES / 2 ** 20} MiB limit of a tuning file.`);
  }
  writeWhole(path, [text]);
  return { path: realpathSync(path), hash: hashOf(text), tuning };
}

export function writeText(path: string, text: string): void {
  writeWhole(path, [text]);
}

function filesOf(tuning: Tuning, target: string): ReturnType<typeof exportTuning>["files"] {
  return exportTuning(tuning, validated(z.enum(TARGETS.map(({ id }) => id)), target)).files;
}

/** The names of the files that exporting would change, and of those among them that somebody else wrote. */
export function inspectCodeFolder(
  folder: string,
  tuning: Tuning,
  target: string,
): { stale: string[]; conflicts: string[] } {
  if (!existsSync(folder)) throw new InputError(`The folder ${folder} is gone`);
  const files = filesOf(tuning, target);
  return { stale: staleIn(folder, files), conflicts: conflictsIn(folder, files) };
}

export function exportCode(folder: string, tuning: Tuning, target: string): void {
  writeExport(folder, filesOf(tuning, target));
}
