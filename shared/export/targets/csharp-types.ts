// The C# classes of a tuning, and the code that reads them from the live link, written from its shape.
import { pascal, wordsOfKey } from "../names";
import { CHOICES, type ChoiceShape, type FieldShape, type RecordShape, RECORDS, type Shape } from "../shapes";
import { indented, unicodeLiteral } from "../table";

export const INDENT = "    ";

const PLAIN_TYPES = {
  number: "double",
  integer: "int",
  boolean: "bool",
  text: "string",
  family: "FeelFamily",
  curve: "double[,]",
  numbers: "double[]",
  ids: "uint[]",
};

export const identifierOf = (key: string): string => pascal(wordsOfKey(key));

export function typeOf(shape: Shape): string {
  if (shape.kind === "record") return `${identifierOf(shape.name)}Params`;
  // Unity has a Space of its own.
  return shape.kind === "choice" ? `Feel${identifierOf(shape.name)}` : PLAIN_TYPES[shape.kind];
}

export function blockLines(heading: string, lines: readonly string[]): string[] {
  return [heading, "{", ...indented(lines, INDENT), "}"];
}

function choiceLine(choice: ChoiceShape): string {
  return `public enum ${typeOf(choice)} { ${choice.options.map(pascal).join(", ")} }`;
}

function recordLines(record: RecordShape): string[] {
  const fields = record.fields.map(({ key, shape }) => `public ${typeOf(shape)} ${pascal(key)};`);
  return blockLines(`public sealed class ${typeOf(record)}`, fields);
}

export function typeLines(): string[] {
  return [...CHOICES.map(choiceLine), ...RECORDS.flatMap((record) => ["", ...recordLines(record)])];
}

const readerOf = (record: RecordShape): string => `Read${identifierOf(record.name)}`;
const quotedList = (words: readonly string[]): string => words.map(unicodeLiteral).join(", ");

function reading({ key, shape, isOptional }: FieldShape): string {
  const value = isOptional ? `fields.Optional("${key}")?` : `fields["${key}"]`;
  if (shape.kind === "record") return `${value}.Record(${readerOf(shape)})`;
  if (shape.kind === "choice") return `(${typeOf(shape)})${value}.Choice(${quotedList(shape.options)})`;
  return `${value}.${pascal(shape.kind)}()`;
}

/** In a record that comes in several kinds, a field is read only for those that have it. */
function assignment(field: FieldShape, { variants = {} }: RecordShape): string {
  const kinds = Object.keys(variants).filter((kind) => variants[kind].includes(field.key));
  const forKinds = `fields.IsKind(${quotedList(kinds)}) ? ${reading(field)} : default(${typeOf(field.shape)})`;
  return `${pascal(field.key)} = ${kinds.length > 0 ? forKinds : reading(field)},`;
}

export function readerLines(): string[] {
  return RECORDS.flatMap((record) => {
    const heading = `static ${typeOf(record)} ${readerOf(record)}(Fields fields) => new ${typeOf(record)}`;
    const assignments = record.fields.map((field) => assignment(field, record));
    return [heading, "{", ...indented(assignments, INDENT), "};", ""];
  });
}
