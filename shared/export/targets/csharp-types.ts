// The C# classes of a tuning, written from its shape.
import { pascal, wordsOfKey } from "../names";
import { CHOICES, type ChoiceShape, type RecordShape, RECORDS, type Shape } from "../shapes";
import { indented } from "../table";

export const INDENT = "    ";

export const PLAIN_TYPES = {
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
