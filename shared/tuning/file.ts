// The tuning file: JSON that people edit by hand and keep in git.
import { InputError } from "../errors";
import { parseJsonFile } from "./json-file";
import { type Tuning, TUNING_VERSION, tuningSchema } from "./tuning";

export const MAX_TUNING_BYTES = 4 * 2 ** 20;

function checkVersion(value: unknown): void {
  const version = (value as { feelbench?: unknown } | null)?.feelbench;
  if (version === undefined) throw new InputError('not a tuning file: it has no "feelbench": 1');
  if (typeof version === "number" && version > TUNING_VERSION) {
    throw new InputError(`written by a newer Feelbench (format ${version}); update Feelbench to open it`);
  }
}

export function parseTuning(bytes: Uint8Array): Tuning {
  return parseJsonFile(bytes, tuningSchema, checkVersion);
}

/** Indented JSON with each list of numbers on one line. */
export function formatJson(value: unknown): string {
  const spread = JSON.stringify(value, null, 2);
  return spread.replace(/\[\n[-+\d.e,\s]+\]/g, (list) => `[${JSON.parse(list).join(", ")}]`);
}

/** The keys are in a fixed order, so that diffs stay small. */
export function formatTuning(tuning: Tuning): string {
  return `${formatJson(tuningSchema.parse(tuning))}\n`;
}
