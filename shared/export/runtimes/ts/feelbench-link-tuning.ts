// For feelbench-link.ts: whether this export can run a tuning. One from a later Feelbench may have stages that it lacks.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
import { Family } from "./feelbench.js";

interface Field {
  /** One of `PLAIN_KINDS`, or the name of a record, or the words that it may be. */
  is: string | readonly string[];
  optional?: boolean;
}
type Fields = Readonly<Record<string, Field>>;

/** A record that comes in several kinds has an entry for each, such as "smoothing: half-life". */
const RECORDS: Readonly<Record<string, Fields>> = {
  // <linkRecords>
  // </linkRecords>
};

const MOST_ENTRIES = 257;
/** No whole number of a tuning is larger. The mouse's history has room for this many frames. */
const LARGEST_INTEGER = 256;

const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);
const isWhole = (value: unknown, min: number, max: number): boolean =>
  typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
const isListOf = (value: unknown, least: number, isItem: (item: unknown) => boolean): value is unknown[] =>
  Array.isArray(value) && value.length >= least && value.every(isItem);

function isCurve(value: unknown): boolean {
  if (!isListOf(value, 2, (point) => isListOf(point, 2, Number.isFinite) && point.length === 2)) return false;
  const inputs = (value as [number, number][]).map(([input]) => input);
  return inputs.every((input, i) => input > (inputs[i - 1] ?? -Infinity));
}

const PLAIN_KINDS: Readonly<Record<string, (value: unknown) => boolean>> = {
  number: (value) => Number.isFinite(value),
  integer: (value) => isWhole(value, 1, LARGEST_INTEGER),
  boolean: (value) => typeof value === "boolean",
  text: (value) => typeof value === "string",
  family: (value) => isWhole(value, 0, Object.keys(Family).length - 1),
  curve: isCurve,
  numbers: (value) => isListOf(value, 1, Number.isFinite),
  ids: (value) => isListOf(value, 0, (id) => isWhole(id, 0, 0xffffffff)),
};

function faultInRecord(name: string, value: unknown, path: string): string | undefined {
  if (!isObject(value)) return `${path} is not valid`;
  const fields = RECORDS[name] ?? RECORDS[`${name}: ${typeof value["kind"] === "string" ? value["kind"] : ""}`];
  if (!fields) return `${path}.kind is not valid`;
  const unknown = Object.keys(value).find((key) => !Object.keys(fields).includes(key));
  if (unknown !== undefined) return `${path}.${unknown} is unknown`;
  for (const [key, field] of Object.entries(fields)) {
    const fault = faultInField(field, value[key], `${path}.${key}`);
    if (fault) return fault;
  }
  return undefined;
}

function faultInField({ is, optional }: Field, value: unknown, path: string): string | undefined {
  if (value === undefined) return optional ? undefined : `${path} is missing`;
  if (typeof is !== "string") return is.some((word) => word === value) ? undefined : `${path} is not valid`;
  const isValid = PLAIN_KINDS[is];
  if (!isValid) return faultInRecord(is, value, path);
  return isValid(value) ? undefined : `${path} is not valid`;
}

function faultInList(name: string, entries: unknown): string | undefined {
  if (!Array.isArray(entries) || !isWhole(entries.length, 1, MOST_ENTRIES)) return `${name}s is not valid`;
  return entries.map((entry, i) => faultInRecord(name, entry, `${name}s[${i}]`)).find(Boolean);
}

/** Undefined if the whole of it can be run. */
export function faultInTuning({ profiles, contexts, ...others }: Record<string, unknown>): string | undefined {
  const [unknown] = Object.keys(others);
  if (unknown !== undefined) return `${unknown} is unknown`;
  return faultInList("profile", profiles) ?? faultInList("context", contexts);
}
