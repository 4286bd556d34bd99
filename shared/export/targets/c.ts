import { cLinkLines } from "../link-tables";
import { KNOWN_PADS, upperSnake } from "../names";
import { type OptionRow, OPTIONS } from "../options";
import type { GameTuning } from "../params";
import code from "../runtimes/c/feelbench.h?raw";
import notes from "../runtimes/c/feelbench-c.md?raw";
import blend from "../runtimes/c/feelbench_blend.h?raw";
import calibration from "../runtimes/c/feelbench_calibration.h?raw";
import gyro from "../runtimes/c/feelbench_gyro.h?raw";
import gyroBias from "../runtimes/c/feelbench_gyro_bias.h?raw";
import link from "../runtimes/c/feelbench_link.h?raw";
import linkTuning from "../runtimes/c/feelbench_link_tuning.h?raw";
import linkWire from "../runtimes/c/feelbench_link_wire.h?raw";
import options from "../runtimes/c/feelbench_options.h?raw";
import player from "../runtimes/c/feelbench_player.h?raw";
import sdl3 from "../runtimes/c/feelbench_sdl3.h?raw";
import stepsAndFlick from "../runtimes/c/feelbench_steps_and_flick.h?raw";
import selfTest from "../runtimes/c/feelbench_selftest.c?raw";
import vectors from "../runtimes/c/feelbench_vectors.h?raw";
import { idLiteral, type Path, type Syntax, tableLines } from "../table";
import { absentValue, choiceConstant, enumLines, ITEM_TYPES, snake, typeLines } from "./c-types";
import type { Target } from "./target";

/** UTF-8 in octal escapes, which no compiler's code page can change. An escaped `?` starts no trigraph. */
function stringLiteral(value: string): string {
  const escaped = (byte: number): string => {
    const char = String.fromCharCode(byte);
    if (/["\\?]/.test(char)) return `\\${char}`;
    return /[ -~]/.test(char) ? char : `\\${byte.toString(8).padStart(3, "0")}`;
  };
  return `"${Array.from(new TextEncoder().encode(value), escaped).join("")}"`;
}

const familyConstant = (name: string): string => `FEEL_FAMILY_${upperSnake(name)}`;
const listName = ([entry, ...keys]: Path): string => `feel_${[entry.toLowerCase(), ...keys.map(snake)].join("_")}_`;

// C99 and C++ share no named initialisers, so a field's name is a comment.
const syntax: Syntax = {
  indent: "    ",
  presence: "true",
  absent: absentValue,
  padding: "",
  field: (key, value) => `/* ${snake(key)} */ ${value}`,
  list: (items, _, path) => (items.length > 0 ? `FEEL_LIST_(${listName(path)})` : "FEEL_NO_LIST_"),
  point: (input, output) => `{${input}, ${output}}`,
  text: stringLiteral,
  number: String,
  choice: choiceConstant,
  family: familyConstant,
};

/** The arrays that the tables point to. */
function listLines(game: GameTuning): string[] {
  const lines: string[] = [];
  const declare: Syntax["list"] = (items, { kind }, path) => {
    if (items.length > 0) lines.push(`static const ${ITEM_TYPES[kind]} ${listName(path)}[] = {${items.join(", ")}};`);
    return "";
  };
  tableLines({ ...syntax, list: declare }, game);
  return lines;
}

/** Least, most and step. */
function rangeOf(option: OptionRow): number[] {
  if (option.kind === "number") return [option.min, option.max, option.step];
  return [0, option.kind === "select" ? option.choices.length - 1 : 1, 1];
}

function optionLine(option: OptionRow): string {
  const names = [option.key, option.section, option.label].map(stringLiteral);
  const initial = option.kind === "select" ? undefined : option.initial;
  const choices = option.kind === "select" ? option.choices.map(stringLiteral) : ["NULL"];
  const kind = `FEEL_KIND_${upperSnake(option.kind)}`;
  const fields = [...names, kind, ...rangeOf(option), initial !== undefined, Number(initial ?? 0)];
  return `{${fields.join(", ")}, {${choices.join(", ")}}},`;
}

const OPTION_CONSTANTS = [...OPTIONS.map(({ key }) => snake(key).toUpperCase()), "COUNT"];

export const c: Target<"c"> = {
  id: "c",
  title: "C and C++",
  engines: "Unreal, SDL, custom engines",
  runtime: {
    "feelbench.h": code,
    "feelbench_player.h": player,
    "feelbench_options.h": options,
    "feelbench_blend.h": blend,
    "feelbench_steps_and_flick.h": stepsAndFlick,
    "feelbench_gyro.h": gyro,
    "feelbench_gyro_bias.h": gyroBias,
    "feelbench_calibration.h": calibration,
    "feelbench_sdl3.h": sdl3,
    "feelbench_link.h": link,
    "feelbench_link_tuning.h": linkTuning,
    "feelbench_link_wire.h": linkWire,
    "feelbench_selftest.c": selfTest,
    "feelbench_vectors.h": vectors,
    "feelbench-c.md": notes,
  },
  syntax,
  spelling: upperSnake,
  enumeration: ({ type, members }) => enumLines(type, members),
  regions: (game) => ({
    types: typeLines(),
    lists: listLines(game),
    optionConstants: enumLines("Option", OPTION_CONSTANTS),
    options: OPTIONS.map(optionLine),
    linkRecords: cLinkLines(),
    knownPads: KNOWN_PADS.map(({ id, family }) => `{${idLiteral(id)}, ${familyConstant(family)}},`),
  }),
  rowBrackets: ["{", "}"],
};
