// From a tuning to game code. Each language's maths is a source file under `runtimes/`; only tables are generated.
import type { Tuning } from "../tuning/tuning";
import { asGameTuning, shippedTuning } from "./shipped";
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

export function exportTuning(tuning: Tuning, id: TargetId): Export {
  const target = TARGETS.find((known) => known.id === id) as Target;
  const shipped = shippedTuning(tuning);
  return {
    files: filesOf(target, asGameTuning(shipped), vectorsOf(shipped)),
    warnings: unitWarnings(tuning),
  };
}
