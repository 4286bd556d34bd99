import { FAMILY_NAMES, KNOWN_PADS, upperSnake } from "../names";
import { type OptionRow, OPTIONS } from "../options";
import autoload from "../runtimes/gdscript/feelbench_autoload.gd?raw";
import blend from "../runtimes/gdscript/feelbench_blend.gd?raw";
import calibration from "../runtimes/gdscript/feelbench_calibration.gd?raw";
import gyroBias from "../runtimes/gdscript/feelbench_gyro_bias.gd?raw";
import gyro from "../runtimes/gdscript/feelbench_gyro.gd?raw";
import input from "../runtimes/gdscript/feelbench_input.gd?raw";
import json from "../runtimes/gdscript/feelbench_json.gd?raw";
import linkSocket from "../runtimes/gdscript/feelbench_link_socket.gd?raw";
import linkTuning from "../runtimes/gdscript/feelbench_link_tuning.gd?raw";
import link from "../runtimes/gdscript/feelbench_link.gd?raw";
import options from "../runtimes/gdscript/feelbench_options.gd?raw";
import player from "../runtimes/gdscript/feelbench_player.gd?raw";
import selfTest from "../runtimes/gdscript/feelbench_selftest.gd?raw";
import stepsAndFlick from "../runtimes/gdscript/feelbench_steps_and_flick.gd?raw";
import vectors from "../runtimes/gdscript/feelbench_vectors.gd?raw";
import notes from "../runtimes/gdscript/feelbench-gdscript.md?raw";
import code from "../runtimes/gdscript/feelbench.gd?raw";
import { type FieldShape, type RecordShape, RECORDS, type Shape } from "../shapes";
import { idLiteral, unicodeLiteral } from "../table";
import type { Target } from "./target";

/** Two whole numbers would divide as integers. */
const floatLiteral = (value: number): string => (Number.isInteger(value) ? value.toFixed(1) : String(value));
const familyConstant = (name: string): string => `FAMILY_${upperSnake(name)}`;

function literal(value: unknown): string {
  if (typeof value === "number") return floatLiteral(value);
  if (typeof value === "string") return unicodeLiteral(value);
  if (Array.isArray(value)) return `[${value.map(literal).join(", ")}]`;
  if (typeof value !== "object" || value === null) return String(value);
  const given = Object.entries(value).filter(([, inner]) => inner !== undefined);
  return `{${given.map(([key, inner]) => `"${key}": ${literal(inner)}`).join(", ")}}`;
}

function optionInfo(option: OptionRow): object {
  const { key, section, label, kind } = option;
  if (kind === "select") return { key, section, label, kind, choices: option.choices };
  const range = kind === "number" ? { min: option.min, max: option.max, step: option.step } : {};
  return { key, section, label, kind, ...range, default: option.initial };
}

function shapeName(shape: Shape): string | string[] {
  if (shape.kind === "choice") return shape.options;
  return shape.kind === "record" ? shape.name : shape.kind;
}

function recordLine(name: string, fields: readonly FieldShape[]): string {
  const shapesOf = (wanted: boolean): object =>
    Object.fromEntries(
      fields.flatMap(({ key, shape, isOptional }) => (isOptional === wanted ? [[key, shapeName(shape)]] : [])),
    );
  return `"${name}": ${literal({ required: shapesOf(false), optional: shapesOf(true) })},`;
}

/** What the live link checks a tuning against. A record that comes in several kinds has a line for each. */
function recordLines({ name, fields, variants }: RecordShape): string[] {
  if (!variants) return [recordLine(name, fields)];
  const kindAnd = (keys: string[]): FieldShape[] => fields.filter(({ key }) => key === "kind" || keys.includes(key));
  const kinds = Object.entries(variants).map(([kind, keys]) => recordLine(`${name} ${kind}`, kindAnd(keys)));
  return [recordLine(name, kindAnd([])), ...kinds];
}

export const gdscript: Target<"gdscript"> = {
  id: "gdscript",
  title: "GDScript",
  engines: "Godot 3 and 4",
  runtime: {
    "feelbench.gd": code,
    "feelbench_autoload.gd": autoload,
    "feelbench_player.gd": player,
    "feelbench_input.gd": input,
    "feelbench_options.gd": options,
    "feelbench_json.gd": json,
    "feelbench_blend.gd": blend,
    "feelbench_steps_and_flick.gd": stepsAndFlick,
    "feelbench_gyro.gd": gyro,
    "feelbench_gyro_bias.gd": gyroBias,
    "feelbench_calibration.gd": calibration,
    "feelbench_link.gd": link,
    "feelbench_link_socket.gd": linkSocket,
    "feelbench_link_tuning.gd": linkTuning,
    "feelbench_selftest.gd": selfTest,
    "feelbench_vectors.gd": vectors,
    "feelbench-gdscript.md": notes,
  },
  syntax: {
    indent: "\t",
    padding: "",
    field: (key, value) => `"${key}": ${value}`,
    list: (items) => `[${items.join(", ")}]`,
    point: (input, output) => `[${input}, ${output}]`,
    text: unicodeLiteral,
    number: floatLiteral,
    choice: unicodeLiteral,
    family: familyConstant,
  },
  spelling: upperSnake,
  enumeration: ({ type, members }) => ["enum {", ...members.map((name) => `\t${upperSnake(type)}_${name},`), "}"],
  regions: () => ({
    records: RECORDS.flatMap(recordLines),
    familyRange: [`"family": [0, ${Object.keys(FAMILY_NAMES).length}],`],
    options: OPTIONS.map((option) => `${literal(optionInfo(option))},`),
    knownPads: KNOWN_PADS.map(({ id, family }) => `${idLiteral(id)}: Feel.${familyConstant(family)},`),
  }),
  rowBrackets: ["[", "]"],
};
