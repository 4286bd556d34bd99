// The C structs of a tuning, written from its shapes.
import { pascal, upperSnake, wordsOfKey } from "../names";
import { type ChoiceShape, CHOICES, type RecordShape, RECORDS, type Shape } from "../shapes";

export const snake = (key: string): string => upperSnake(wordsOfKey(key)).toLowerCase();

export const ITEM_TYPES = { curve: "FeelPoint", numbers: "double", ids: "uint32_t" };

const PLAIN_TYPES = {
  number: "double ",
  integer: "int ",
  boolean: "bool ",
  text: "const char *",
  family: "FeelFamily ",
  curve: "FeelCurve ",
  numbers: "FeelNumbers ",
  ids: "FeelIds ",
};

export const structName = ({ name }: RecordShape): string => `Feel${pascal(wordsOfKey(name))}Params`;
const absentMacro = ({ name }: RecordShape): string => `FEEL_NO_${upperSnake(wordsOfKey(name))}_`;

export const choiceConstant = (value: string, { name }: ChoiceShape): string =>
  `FEEL_${upperSnake(`${name} ${value}`)}`;

/** Every zero is spelled out, because a nested `{0}` draws a warning, and C++ takes no 0 for an enum. */
export function absentValue(shape: Shape): string {
  if (shape.kind === "record") return absentMacro(shape);
  if (shape.kind === "choice") return choiceConstant(shape.options[0], shape);
  if (shape.kind in ITEM_TYPES) return "FEEL_NO_LIST_";
  return shape.kind === "boolean" ? "false" : "0";
}

export function enumLines(type: string, members: readonly string[]): string[] {
  return [
    `typedef enum Feel${type} {`,
    ...members.map((name, i) => `    FEEL_${upperSnake(type)}_${name}${i < members.length - 1 ? "," : ""}`),
    `} Feel${type};`,
  ];
}

function declaration(key: string, shape: Shape): string {
  if (shape.kind === "record") return `${structName(shape)} ${snake(key)};`;
  if (shape.kind === "choice") return `Feel${pascal(shape.name)} ${snake(key)};`;
  return `${PLAIN_TYPES[shape.kind]}${snake(key)};`;
}

const canBeLeftOut = ({ name }: RecordShape): boolean =>
  RECORDS.some(({ fields }) =>
    fields.some(({ shape, isOptional }) => isOptional && shape.kind === "record" && shape.name === name),
  );

function structLines(record: RecordShape): string[] {
  const name = structName(record);
  const members = record.fields.map(({ key, shape }) => `    ${declaration(key, shape)}`);
  if (!canBeLeftOut(record)) return [`typedef struct ${name} {`, ...members, `} ${name};`];
  const zeros = ["false", ...record.fields.map(({ shape }) => absentValue(shape))];
  const macro = `#define ${absentMacro(record)} {${zeros.join(", ")}}`;
  return [`typedef struct ${name} {`, "    bool on;", ...members, `} ${name};`, macro];
}

export function typeLines(): string[] {
  const enums = CHOICES.map(({ name, options }) => enumLines(pascal(name), options.map(upperSnake)));
  return [...enums, ...RECORDS.map(structLines)].flatMap((lines) => [...lines, ""]);
}
