// What every target is: runtime files with named regions, and the syntax to fill those in.
import { type Enumeration, enumerationsOf, type Spelling } from "../names";
import type { GameTuning } from "../params";
import { indented, type Syntax, tableLines } from "../table";
import { type Row, SAMPLE_UNIT } from "../vectors/rows";

export interface ExportedFile {
  name: string;
  text: string;
}

/** The lines of each region, by its name. */
export type Regions = Record<string, string[]>;

export interface Target<Id extends string = string> {
  id: Id;
  title: string;
  /** What it suits, as a phrase. */
  engines: string;
  /** By file name, the main code file first. */
  runtime: Readonly<Record<string, string>>;
  syntax: Syntax;
  spelling: Spelling;
  enumeration(enumeration: Enumeration): string[];
  /** The regions that each language writes in its own way, such as its types. */
  regions?(game: GameTuning): Regions;
  /** What a row of test vectors stands between. */
  rowBrackets: readonly [string, string];
}

/** From a comment that holds `<name>` to one that holds `</name>`. Between them is only what keeps the file valid. */
const REGION = /^([ \t]*)(?:\/\/|#) <(\w+)>\n[^]*?(?:\/\/|#) <\/\2>\n/gm;

export function filesOf(target: Target, game: GameTuning, vectors: readonly Row[]): ExportedFile[] {
  const [open, close] = target.rowBrackets;
  const regions: Regions = {
    constants: enumerationsOf(game, target.spelling).flatMap((enumeration) => [...target.enumeration(enumeration), ""]),
    ...tableLines(target.syntax, game),
    center: [`${SAMPLE_UNIT.center.join(", ")},`],
    radii: [`${SAMPLE_UNIT.radii.join(", ")},`],
    vectors: vectors.map((row) => `${open}${row.join(", ")}${close},`),
    ...target.regions?.(game),
  };
  const filled = (_: string, indent: string, name: string): string =>
    `${indented(regions[name], indent).join("\n").trimEnd()}\n`;
  return Object.entries(target.runtime).map(([name, text]) => ({ name, text: text.replace(REGION, filled) }));
}
