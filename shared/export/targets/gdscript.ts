import { upperSnake } from "../names";
import code from "../runtimes/gdscript/feelbench.gd?raw";
import notes from "../runtimes/gdscript/feelbench-gdscript.md?raw";
import selfTest from "../runtimes/gdscript/feelbench_selftest.gd?raw";
import vectors from "../runtimes/gdscript/feelbench_vectors.gd?raw";
import { unicodeLiteral } from "../table";
import type { Target } from "./target";

export const gdscript: Target<"gdscript"> = {
  id: "gdscript",
  title: "GDScript",
  engines: "Godot 3 and 4",
  runtime: {
    "feelbench.gd": code,
    "feelbench_selftest.gd": selfTest,
    "feelbench_vectors.gd": vectors,
    "feelbench-gdscript.md": notes,
  },
  syntax: {
    indent: "\t",
    field: (key, value) => `"${key}": ${value}`,
    padding: "",
    point: (input, output) => `[${input}, ${output}]`,
    list: (items) => `[${items.join(", ")}]`,
    text: unicodeLiteral,
    // Two whole numbers would divide as integers.
    number: (value) => (Number.isInteger(value) ? value.toFixed(1) : String(value)),
    choice: unicodeLiteral,
    family: (name) => `FAMILY_${upperSnake(name)}`,
  },
  spelling: upperSnake,
  enumeration: ({ type, members }) => ["enum {", ...members.map((name) => `\t${upperSnake(type)}_${name},`), "}"],
  rowBrackets: ["[", "]"],
};
