import { KNOWN_PADS, pascal } from "../names";
import { type OptionRow, OPTIONS } from "../options";
import notes from "../runtimes/csharp/feelbench-csharp.md?raw";
import code from "../runtimes/csharp/Feelbench.cs?raw";
import blend from "../runtimes/csharp/FeelbenchBlend.cs?raw";
import calibration from "../runtimes/csharp/FeelbenchCalibration.cs?raw";
import gyro from "../runtimes/csharp/FeelbenchGyro.cs?raw";
import gyroBias from "../runtimes/csharp/FeelbenchGyroBias.cs?raw";
import input from "../runtimes/csharp/FeelbenchInput.cs?raw";
import json from "../runtimes/csharp/FeelbenchJson.cs?raw";
import link from "../runtimes/csharp/FeelbenchLink.cs?raw";
import linkSocket from "../runtimes/csharp/FeelbenchLinkSocket.cs?raw";
import linkTuning from "../runtimes/csharp/FeelbenchLinkTuning.cs?raw";
import options from "../runtimes/csharp/FeelbenchOptions.cs?raw";
import player from "../runtimes/csharp/FeelbenchPlayer.cs?raw";
import selfTest from "../runtimes/csharp/FeelbenchSelfTest.cs?raw";
import stepsAndFlick from "../runtimes/csharp/FeelbenchStepsAndFlick.cs?raw";
import unityProcessor from "../runtimes/csharp/FeelbenchUnity.cs?raw";
import vectors from "../runtimes/csharp/FeelbenchVectors.cs?raw";
import unityComponent from "../runtimes/csharp/FeelUnityPlayer.cs?raw";
import { idLiteral, unicodeLiteral } from "../table";
import { blockLines, identifierOf, INDENT, readerLines, typeLines, typeOf } from "./csharp-types";
import type { Target } from "./target";

const braced = (inside: string): string => (inside ? `{ ${inside} }` : "{ }");
const familyConstant = (name: string): string => `FeelFamily.${pascal(name)}`;

function enumLines(type: string, members: readonly string[]): string[] {
  const lines = members.map((name) => `${name},`);
  return blockLines(`public enum Feel${type}`, lines);
}

function kindCall(option: OptionRow): string {
  if (option.kind === "toggle") return `Toggle(${option.initial})`;
  if (option.kind === "select") return `Select(${option.choices.map(unicodeLiteral).join(", ")})`;
  const initial = option.initial === undefined ? "" : `, initial: ${option.initial}`;
  return `Number(${option.min}, ${option.max}, step: ${option.step}${initial})`;
}

function optionLine(option: OptionRow): string {
  const words = [option.key, option.section, option.label].map(unicodeLiteral).join(", ");
  return `new FeelOptionInfo(FeelOption.${identifierOf(option.key)}, ${words}).${kindCall(option)},`;
}

const OPTION_NAMES = OPTIONS.map(({ key }) => identifierOf(key));

export const csharp: Target<"csharp"> = {
  id: "csharp",
  title: "C#",
  engines: "Unity, MonoGame, Godot with .NET",
  runtime: {
    "Feelbench.cs": code,
    "FeelbenchPlayer.cs": player,
    "FeelbenchInput.cs": input,
    "FeelbenchOptions.cs": options,
    "FeelbenchJson.cs": json,
    "FeelbenchBlend.cs": blend,
    "FeelbenchStepsAndFlick.cs": stepsAndFlick,
    "FeelbenchGyro.cs": gyro,
    "FeelbenchGyroBias.cs": gyroBias,
    "FeelbenchCalibration.cs": calibration,
    "FeelbenchLink.cs": link,
    "FeelbenchLinkSocket.cs": linkSocket,
    "FeelbenchLinkTuning.cs": linkTuning,
    // Unity wants a component's file to have the name of its class.
    "FeelUnityPlayer.cs": unityComponent,
    "FeelbenchUnity.cs": unityProcessor,
    "FeelbenchSelfTest.cs": selfTest,
    "FeelbenchVectors.cs": vectors,
    "feelbench-csharp.md": notes,
  },
  syntax: {
    indent: INDENT,
    prefix: (record) => `new ${typeOf(record)} `,
    padding: " ",
    field: (key, value) => `${pascal(key)} = ${value}`,
    list: (items, shape) => `new ${typeOf(shape)} ${braced(items.join(", "))}`,
    point: (input, output) => braced(`${input}, ${output}`),
    text: unicodeLiteral,
    number: String,
    choice: (value, choice) => `${typeOf(choice)}.${pascal(value)}`,
    family: familyConstant,
  },
  spelling: pascal,
  enumeration: ({ type, members }) => enumLines(type, members),
  regions: () => ({
    types: typeLines(),
    readers: readerLines(),
    optionConstants: enumLines("Option", OPTION_NAMES),
    options: OPTIONS.map(optionLine),
    knownPads: KNOWN_PADS.map(({ id, family }) => `[${idLiteral(id)}] = ${familyConstant(family)},`),
  }),
  rowBrackets: ["{ ", " }"],
};
