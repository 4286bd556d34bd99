// Writes profiles and contexts as a literal of some language. A stage takes one line, so diffs stay small.
import type { Family } from "../input/models";
import { FAMILY_NAMES } from "./names";

export type Fields = Readonly<Record<string, unknown>>;

export interface Syntax {
  indent: string;
  /** What opens an entry of the table, if more than a brace. */
  entry?(key: string): string;
  /** The keys to write for a record, in order. `key` is "profile", "profile.left" or a stage's key. */
  keys?(record: Fields, key: string): string[];
  field(key: string, value: string): string;
  record(fields: string): string;
  list(items: string[], key: string): string;
  text(value: string): string;
  number(value: number): string;
  kind(value: string): string;
  family(name: string): string;
  /** For a language that cannot leave a field out. */
  absent?(key: string): string;
}

/** A quoted string with `\uXXXX` for whatever cannot be seen, or might end the line. */
export function unicodeLiteral(value: string): string {
  const escaped = (char: string): string =>
    char.length > 1 ? char : `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const plain = value.toWellFormed().replace(/["\\]/g, "\\$&");
  return `"${plain.replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, escaped)}"`;
}

function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && !Array.isArray(value);
}

function givenKeys(record: Fields): string[] {
  return Object.keys(record).filter((key) => record[key] !== undefined);
}

function valueText(syntax: Syntax, value: unknown, key: string): string {
  if (value === undefined) return syntax.absent?.(key) ?? "";
  if (typeof value === "number") return syntax.number(value);
  if (typeof value === "boolean") return String(value);
  if (typeof value === "string") {
    if (key === "ids") return `0x${value.replace(":", "")}`;
    if (key === "family") return syntax.family(FAMILY_NAMES[value as Family]);
    return key === "kind" ? syntax.kind(value) : syntax.text(value);
  }
  if (isRecord(value)) return syntax.record(fieldTexts(syntax, value, key).join(", "));
  const items = (value as unknown[]).map((item) => valueText(syntax, item, Array.isArray(item) ? "point" : key));
  return syntax.list(items, key);
}

function fieldTexts(syntax: Syntax, record: Fields, key: string): string[] {
  const keys = (syntax.keys ?? givenKeys)(record, key);
  return keys.map((inner) => syntax.field(inner, valueText(syntax, record[inner], inner)));
}

export function indented(lines: readonly string[], indent: string): string[] {
  return lines.map((line) => indent + line);
}

function entryLines(syntax: Syntax, entry: Fields, key: string): string[] {
  const block = (opening: string, lines: string[]): string[] => [opening, ...indented(lines, syntax.indent), "},"];
  const lines = (syntax.keys ?? givenKeys)(entry, key).flatMap((inner) => {
    const value = entry[inner];
    if (!isRecord(value)) return `${syntax.field(inner, valueText(syntax, value, inner))},`;
    const stages = fieldTexts(syntax, value, `${key}.${inner}`).map((text) => `${text},`);
    return stages.length > 0 ? block(syntax.field(inner, "{"), stages) : `${syntax.field(inner, syntax.record(""))},`;
  });
  return block(syntax.entry?.(key) ?? "{", lines);
}

export function tableLines(syntax: Syntax, entries: readonly Fields[], key: string): string[] {
  return entries.flatMap((entry) => entryLines(syntax, entry, key));
}
