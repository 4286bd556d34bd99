import { typescriptLinkLines } from "../link-tables";
import { KNOWN_PADS, pascal, wordsOfKey } from "../names";
import { type OptionRow, OPTIONS } from "../options";
import blend from "../runtimes/ts/feelbench-blend.ts?raw";
import browser from "../runtimes/ts/feelbench-browser.ts?raw";
import calibration from "../runtimes/ts/feelbench-calibration.ts?raw";
import gyro from "../runtimes/ts/feelbench-gyro.ts?raw";
import gyroBias from "../runtimes/ts/feelbench-gyro-bias.ts?raw";
import input from "../runtimes/ts/feelbench-input.ts?raw";
import link from "../runtimes/ts/feelbench-link.ts?raw";
import linkTuning from "../runtimes/ts/feelbench-link-tuning.ts?raw";
import options from "../runtimes/ts/feelbench-options.ts?raw";
import player from "../runtimes/ts/feelbench-player.ts?raw";
import stepsAndFlick from "../runtimes/ts/feelbench-steps-and-flick.ts?raw";
import selfTest from "../runtimes/ts/feelbench-selftest.ts?raw";
import notes from "../runtimes/ts/feelbench-ts.md?raw";
import vectors from "../runtimes/ts/feelbench-vectors.ts?raw";
import code from "../runtimes/ts/feelbench.ts?raw";
import { CHOICES, type FieldShape, type RecordShape, RECORDS, type Shape } from "../shapes";
import { idLiteral, unicodeLiteral } from "../table";
import type { Target } from "./target";

const PLAIN_TYPES = {
  number: "number",
  integer: "number",
  boolean: "boolean",
  text: "string",
  family: "Family",
  curve: "Curve",
  numbers: "readonly number[]",
  ids: "readonly number[]",
};

function typeOf(shape: Shape): string {
  if (shape.kind === "record") return `${pascal(wordsOfKey(shape.name))}Params`;
  return shape.kind === "choice" ? pascal(shape.name) : PLAIN_TYPES[shape.kind];
}

const member = ({ key, shape, isOptional }: FieldShape): string => `${key}${isOptional ? "?" : ""}: ${typeOf(shape)}`;

function unionLines(name: string, alternatives: readonly string[]): string[] {
  const lines = alternatives.map((text, i) => `  | ${text}${i === alternatives.length - 1 ? ";" : ""}`);
  return [`export type ${name} =`, ...lines];
}

function recordLines(record: RecordShape): string[] {
  const { fields, variants } = record;
  if (!variants) return [`export interface ${typeOf(record)} {`, ...fields.map((field) => `  ${member(field)};`), "}"];
  const kinds = Object.entries(variants).map(([kind, keys]) => {
    const own = fields.filter(({ key }) => keys.includes(key));
    return `{ ${[`kind: "${kind}"`, ...own.map(member)].join("; ")} }`;
  });
  return unionLines(typeOf(record), kinds);
}

function typeLines(): string[] {
  // The kinds of a record are spelled out in its own type.
  const choices = CHOICES.filter(({ name }) => !RECORDS.some((record) => record.name === name));
  const unions = choices.map((choice) => unionLines(typeOf(choice), choice.options.map(unicodeLiteral)));
  return [...unions, ...RECORDS.map(recordLines)].flatMap((lines) => [...lines, ""]);
}

function optionLine(option: OptionRow): string {
  const { key, section, label, kind } = option;
  const fields: Record<string, unknown> = { key, section, label, kind };
  if (kind === "number") Object.assign(fields, { min: option.min, max: option.max, step: option.step });
  if (kind === "select") fields.choices = option.choices;
  else if (option.initial !== undefined) fields.defaultValue = option.initial;
  const texts = Object.entries(fields).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  return `{ ${texts.join(", ")} },`;
}

const familyConstant = (name: string): string => `Family.${pascal(name)}`;
const OPTION_KEYS = OPTIONS.map(({ key }) => unicodeLiteral(key));

export const typescript: Target<"ts"> = {
  id: "ts",
  title: "TypeScript",
  engines: "Browser games, Phaser, three.js, Babylon.js",
  runtime: {
    "feelbench.ts": code,
    "feelbench-player.ts": player,
    "feelbench-input.ts": input,
    "feelbench-options.ts": options,
    "feelbench-blend.ts": blend,
    "feelbench-steps-and-flick.ts": stepsAndFlick,
    "feelbench-gyro.ts": gyro,
    "feelbench-gyro-bias.ts": gyroBias,
    "feelbench-calibration.ts": calibration,
    "feelbench-browser.ts": browser,
    "feelbench-link.ts": link,
    "feelbench-link-tuning.ts": linkTuning,
    "feelbench-selftest.ts": selfTest,
    "feelbench-vectors.ts": vectors,
    "feelbench-ts.md": notes,
  },
  syntax: {
    indent: "  ",
    padding: " ",
    field: (key, value) => `${key}: ${value}`,
    list: (items) => `[${items.join(", ")}]`,
    point: (input, output) => `[${input}, ${output}]`,
    text: unicodeLiteral,
    number: String,
    choice: unicodeLiteral,
    family: familyConstant,
  },
  spelling: pascal,
  // Not an `enum`, which tools that only strip types refuse.
  enumeration: ({ type, members }) => [
    `export const ${type} = {`,
    ...members.map((name, value) => `  ${name}: ${value},`),
    "} as const;",
    `export type ${type} = (typeof ${type})[keyof typeof ${type}];`,
  ],
  regions: () => ({
    types: typeLines(),
    optionConstants: unionLines("OptionKey", OPTION_KEYS),
    options: OPTIONS.map(optionLine),
    linkRecords: typescriptLinkLines(),
    knownPads: KNOWN_PADS.map(({ id, family }) => `[${idLiteral(id)}, ${familyConstant(family)}],`),
  }),
  rowBrackets: ["[", "]"],
};
