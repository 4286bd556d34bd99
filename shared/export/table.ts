// Writes profiles and contexts as a literal of some language. A stage takes one line, so diffs stay small.
import { enumerationsOf, FAMILY_NAMES, upperSnake } from "./names";
import type { GameTuning } from "./params";
import type { ChoiceShape, FieldShape, ListShape, RecordShape, Shape } from "./shapes";
import { CONTEXT_SHAPE, PROFILE_SHAPE } from "./shapes";

export type Fields = Readonly<Record<string, unknown>>;

/** Where a value lies: its entry's constant, such as "CONTEXT_ON_FOOT", and then keys. */
export type Path = readonly string[];

/** How a language writes values. */
export interface Syntax {
  indent: string;
  /** What stands before a record's opening brace. */
  prefix?(shape: RecordShape): string;
  /** What a record starts with when it could have been left out. */
  presence?: string;
  /** For a language that cannot leave a field out. */
  absent?(shape: Shape): string;
  /** What stands between the braces and the fields of a record on one line. */
  padding: string;
  field(key: string, value: string): string;
  list(items: string[], shape: ListShape, path: Path): string;
  point(input: string, output: string): string;
  text(value: string): string;
  number(value: number): string;
  choice(value: string, shape: ChoiceShape): string;
  family(name: string): string;
}

/** A quoted string with `\uXXXX` for whatever cannot be seen, or might end the line. */
export function unicodeLiteral(value: string): string {
  const escaped = (char: string): string =>
    char.length > 1 ? char : `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const plain = value.toWellFormed().replace(/["\\]/g, "\\$&");
  return `"${plain.replace(/[\p{Cc}\p{Cf}\u2028\u2029]/gu, escaped)}"`;
}

export function indented(lines: readonly string[], indent: string): string[] {
  return lines.map((line) => line && indent + line);
}

export const idLiteral = (id: number): string => `0x${id.toString(16).padStart(8, "0")}`;

function listItems(syntax: Syntax, shape: ListShape, list: unknown): string[] {
  if (shape.kind === "ids") return (list as number[]).map(idLiteral);
  if (shape.kind === "numbers") return (list as number[]).map(syntax.number);
  return (list as number[][]).map(([input, output]) => syntax.point(syntax.number(input), syntax.number(output)));
}

function valueText(syntax: Syntax, { shape, isOptional }: FieldShape, value: unknown, path: Path): string {
  if (value === undefined) return syntax.absent?.(shape) ?? "";
  switch (shape.kind) {
    case "number":
      return syntax.number(value as number);
    case "integer":
    case "boolean":
      return String(value);
    case "text":
      return syntax.text(value as string);
    case "family":
      return syntax.family(["Unknown", ...Object.values(FAMILY_NAMES)][value as number]);
    case "choice":
      return syntax.choice(value as string, shape);
    case "record": {
      const fields = fieldTexts(syntax, shape, value as Fields, path);
      const inside = isOptional && syntax.presence ? [syntax.presence, ...fields] : fields;
      const braced = inside.length > 0 ? ["{", inside.join(", "), "}"].join(syntax.padding) : "{}";
      return (syntax.prefix?.(shape) ?? "") + braced;
    }
    default:
      return syntax.list(listItems(syntax, shape, value), shape, path);
  }
}

function writtenFields(syntax: Syntax, shape: RecordShape, record: Fields): FieldShape[] {
  const stray = Object.keys(record).find((key) => !shape.fields.some((field) => field.key === key));
  if (stray !== undefined) throw new Error(`the runtimes have no ${shape.name}.${stray}`);
  return shape.fields.filter(({ key }) => syntax.absent || record[key] !== undefined);
}

function fieldTexts(syntax: Syntax, shape: RecordShape, record: Fields, path: Path): string[] {
  return writtenFields(syntax, shape, record).map((field) =>
    syntax.field(field.key, valueText(syntax, field, record[field.key], [...path, field.key])),
  );
}

/** One profile or context. Each control that has stages is a block, with a stage on each line. */
function entryLines(syntax: Syntax, shape: RecordShape, entry: Fields, name: string): string[] {
  const opening = (record: RecordShape): string => `${syntax.prefix?.(record) ?? ""}{`;
  const block = (first: string, lines: string[]): string[] => [first, ...indented(lines, syntax.indent), "},"];
  const lines = writtenFields(syntax, shape, entry).flatMap((field) => {
    const value = entry[field.key];
    const path = [name, field.key];
    const hasStages = field.shape.kind === "record" && !field.isOptional && Object.keys(value as Fields).length > 0;
    if (!hasStages) return `${syntax.field(field.key, valueText(syntax, field, value, path))},`;
    const control = field.shape as RecordShape;
    const stages = fieldTexts(syntax, control, value as Fields, path).map((text) => `${text},`);
    return block(syntax.field(field.key, opening(control)), stages);
  });
  return block(opening(shape), lines);
}

export function tableLines(syntax: Syntax, game: GameTuning): { profiles: string[]; contexts: string[] } {
  const [profiles, contexts] = enumerationsOf(game, upperSnake);
  return {
    profiles: game.profiles.flatMap((entry, i) =>
      entryLines(syntax, PROFILE_SHAPE, { ...entry }, `PROFILE_${profiles.members[i]}`),
    ),
    contexts: game.contexts.flatMap((entry, i) =>
      entryLines(syntax, CONTEXT_SHAPE, { ...entry }, `CONTEXT_${contexts.members[i]}`),
    ),
  };
}
