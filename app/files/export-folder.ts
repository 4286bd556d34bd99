// Writes exported code into a folder. A manifest of hashes there tells our own files from anyone else's.
import { createHash } from "node:crypto";
import { lstatSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod";
import { InputError } from "../../shared/errors";
import type { ExportedFile } from "../../shared/export/export";
import { inFile } from "./errors";
import { writeWhole } from "./write";

export const MANIFEST = ".feelbench-export.json";

const manifestSchema = z.object({ sha256: z.record(z.string(), z.string()) });

/** A checkout may have changed the line endings, which is no edit. */
function hashOf(text: string): string {
  return createHash("sha256").update(text.replaceAll("\r\n", "\n")).digest("hex");
}

/** Undefined when nothing is there. A link counts as a file of someone else's, with no text. */
function textAt(path: string): string | undefined {
  return inFile(path, () => {
    const stats = lstatSync(path, { throwIfNoEntry: false });
    if (stats?.isDirectory()) throw new InputError("it is a folder, not a file");
    return stats && (stats.isFile() ? readFileSync(path, "utf8") : "");
  });
}

/** A damaged manifest, such as one with merge marks in it, vouches for nothing. */
function writtenHashes(folder: string): Record<string, string> {
  const text = textAt(join(folder, MANIFEST));
  try {
    return manifestSchema.parse(JSON.parse(text ?? "")).sha256;
  } catch {
    return {};
  }
}

/** The names of the files that writing would destroy: those that export did not write, or that were edited since. */
export function conflictsIn(folder: string, files: readonly ExportedFile[]): string[] {
  const written = writtenHashes(folder);
  return files.flatMap(({ name, text }) => {
    const found = textAt(join(folder, name));
    return found === undefined || [written[name], hashOf(text)].includes(hashOf(found)) ? [] : [name];
  });
}

/** The names of the files that are missing from the folder, or differ from these. */
export function staleIn(folder: string, files: readonly ExportedFile[]): string[] {
  return files.flatMap(({ name, text }) => {
    const found = textAt(join(folder, name));
    return found !== undefined && hashOf(found) === hashOf(text) ? [] : [name];
  });
}

/** Overwrites without asking: see `conflictsIn`. A file that is up to date is left alone, so it sets off no rebuild. */
export function writeExport(folder: string, files: readonly ExportedFile[]): void {
  inFile(folder, () => mkdirSync(folder, { recursive: true }));
  const sha256 = {
    ...writtenHashes(folder),
    ...Object.fromEntries(files.map(({ name, text }) => [name, hashOf(text)])),
  };
  const manifest = { name: MANIFEST, text: `${JSON.stringify({ sha256 }, null, 2)}\n` };
  const changed = [...files, manifest].filter(({ name, text }) => textAt(join(folder, name)) !== text);
  for (const { name, text } of changed) writeWhole(join(folder, name), [text]);
}
