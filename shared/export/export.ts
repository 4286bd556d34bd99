// From a tuning to game code. Each language's maths is a source file under `runtimes/`; only tables are generated.
import type { Tuning } from "../tuning/tuning";
import { asGameTuning, gameTuning, shippedTuning } from "./shipped";
import { c } from "./targets/c";
import { csharp } from "./targets/csharp";
import { gdscript } from "./targets/gdscript";
import { type ExportedFile, filesOf, type Target } from "./targets/target";
import { typescript } from "./targets/typescript";
import { vectorsOf } from "./vectors/vectors";
import { unitWarnings } from "./warnings";

export type { ExportedFile };

export const TARGETS = [typescript, c, csharp, gdscript] as const;
export type TargetId = (typeof TARGETS)[number]["id"];

export interface Export {
  /** The main code file comes first. */
  files: ExportedFile[];
  warnings: string[];
}

const targetOf = (id: TargetId): Target => TARGETS.find((known) => known.id === id) as Target;

export function exportTuning(tuning: Tuning, id: TargetId): Export {
  const shipped = shippedTuning(tuning);
  return {
    files: filesOf(targetOf(id), asGameTuning(shipped), vectorsOf(shipped)),
    warnings: unitWarnings(tuning),
  };
}

/** Every file but the test vectors, which are the slow part to work out. */
export function previewOf(tuning: Tuning, id: TargetId): ExportedFile[] {
  return filesOf(targetOf(id), gameTuning(tuning), []).filter(({ name }) => !/vectors/i.test(name));
}

/** The few lines that wire a target into its usual engine: the first block of code in its notes, and its heading. */
export function wiringOf(id: TargetId): { engine: string; code: string } {
  const notes = targetOf(id).runtime[`feelbench-${id}.md`];
  const [before, block] = notes.split(/^```.*\n/m);
  const headings = before.match(/(?<=^#+ ).*/gm) as string[];
  return { engine: headings[headings.length - 1], code: block };
}
