import { pascal } from "../names";
import notes from "../runtimes/csharp/feelbench-csharp.md?raw";
import code from "../runtimes/csharp/Feelbench.cs?raw";
import selfTest from "../runtimes/csharp/FeelbenchSelfTest.cs?raw";
import unity from "../runtimes/csharp/FeelbenchUnity.cs?raw";
import vectors from "../runtimes/csharp/FeelbenchVectors.cs?raw";
import { unicodeLiteral } from "../table";
import type { Target } from "./target";

const braced = (inside: string): string => (inside ? `{ ${inside} }` : "{ }");

export const csharp: Target<"csharp"> = {
  id: "csharp",
  title: "C#",
  engines: "Unity, MonoGame, Godot with .NET",
  runtime: {
    "Feelbench.cs": code,
    "FeelbenchUnity.cs": unity,
    "FeelbenchSelfTest.cs": selfTest,
    "FeelbenchVectors.cs": vectors,
    "feelbench-csharp.md": notes,
  },
  syntax: {
    indent: "    ",
    prefix: ({ name }) => (["profile", "context"].includes(name) ? `new ${pascal(name)} ` : ""),
    padding: " ",
    field: (key, value) => `${pascal(key)} = ${value}`,
    list: (items) => braced(items.join(", ")),
    point: (input, output) => braced(`${input}, ${output}`),
    text: unicodeLiteral,
    number: String,
    choice: (value) => `Kind.${pascal(value)}`,
    family: (name) => `FeelFamily.${pascal(name)}`,
  },
  spelling: pascal,
  enumeration: ({ type, members }) => [`public enum Feel${type}`, "{", ...members.map((name) => `    ${name},`), "}"],
  rowBrackets: ["{ ", " }"],
};
