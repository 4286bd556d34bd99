import { type Command, Option } from "commander";
import { join } from "node:path";
import { InputError } from "../../../shared/errors";
import { type ExportedFile, exportTuning, type TargetId, TARGETS } from "../../../shared/export/export";
import { lookUpNotes } from "../../../shared/export/warnings";
import { conflictsIn, staleIn, writeExport } from "../../files/export-folder";
import { readTuningFile } from "../../files/read";
import { EXIT, note, print } from "../output";

interface Options {
  tuning: string;
  target: TargetId;
  out: string;
  force?: boolean;
  check?: boolean;
}

async function checkFolder(out: string, files: readonly ExportedFile[]): Promise<void> {
  const stale = staleIn(out, files);
  if (stale.length === 0) return note(`${out}: up to date`);
  await print(stale.map((name) => `${join(out, name)}\n`));
  note(`${out}: out of date; export again without --check`);
  process.exitCode = EXIT.failedCheck;
}

async function run({ tuning, target, out, force, check }: Options): Promise<void> {
  const whole = readTuningFile(tuning);
  const { files, warnings } = exportTuning(whole, target);
  if (check) return checkFolder(out, files);
  const conflicts = force ? [] : conflictsIn(out, files);
  if (conflicts.length > 0) {
    const names = conflicts.join(", ");
    throw new InputError(`${out}: would overwrite ${names} (edited, or not written by export); --force allows it`);
  }
  writeExport(out, files);
  for (const warning of warnings) note(`${tuning}: warning: ${warning}`);
  for (const text of lookUpNotes(whole)) note(`${tuning}: ${text}`);
  await print(files.map(({ name }) => `${join(out, name)}\n`));
}

export function addExport(program: Command): void {
  const ids = TARGETS.map(({ id }) => id);
  program
    .command("export")
    .description("write a tuning as game code, with a self-test and wiring notes")
    .requiredOption("--tuning <file>", "the tuning file")
    .addOption(new Option("--target <language>", "the language").choices(ids).makeOptionMandatory())
    .requiredOption("--out <folder>", "where to write; it is made if need be")
    .option("--force", "overwrite files that were edited, or that export did not write")
    .option("--check", "write nothing; list the files that are missing or differ, and exit 1 if there are any")
    .action(run);
}
