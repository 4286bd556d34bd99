import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError, quoted } from "../../../shared/errors";
import type { Device } from "../../../shared/input/device";
import { inPieces, tableLines } from "../../../shared/replay/csv";
import { replay } from "../../../shared/replay/replay";
import type { Summary } from "../../../shared/session/session";
import type { PlayerOptions } from "../../../shared/tuning/player";
import { chooseRecordedProfile, OTHER_PADS_NAME } from "../../../shared/tuning/profile-rule";
import {
  contextNamed,
  controllerNamed,
  selectContext,
  type Setup,
  setupOf,
  switchingSetupOf,
} from "../../../shared/tuning/setup";
import { type Controller, type Tuning, tuningSchema } from "../../../shared/tuning/tuning";
import { validated } from "../../../shared/validate";
import { inFile } from "../../files/errors";
import { readPlayerFile, readTuningFile } from "../../files/read";
import { note, print } from "../output";
import { chooseDevices, openSession, positiveNumber, type SessionOptions, withSessionOptions } from "../sessions";

interface Options extends SessionOptions {
  tuning?: string;
  recordedTuning?: boolean;
  controller?: string;
  context?: string;
  player?: string;
  switch?: { timeMs: number; name: string }[];
  fps?: number;
  stages?: boolean;
}

function recordedTuning({ tuning }: Summary): Tuning {
  if (tuning === undefined) throw new InputError("it holds no tuning");
  return validated(tuningSchema, tuning);
}

function parseSwitch(text: string, earlier: Options["switch"] = []): Options["switch"] {
  const match = /^\s*(\d+(?:\.\d+)?)\s*=(.+)$/s.exec(text);
  if (!match) throw new InvalidArgumentError("Give the time in milliseconds and a context's name, such as 500=aiming.");
  return [...earlier, { timeMs: Number(match[1]), name: match[2].trim() }];
}

/** As a game would choose, but for a pad that the tuning does not provide for: that gets the first profile. */
function profileFor(tuning: Tuning, pad: Device | undefined): Controller {
  const { controller, by } = chooseRecordedProfile(tuning, pad);
  const [first] = tuning.controllers;
  if (by !== "widest" || !first) return controller;
  note(
    `no profile lists ${pad?.usbId}, so the first is used, ${quoted(first.model)}. A game would give this pad ` +
      `only the widest dead zones: see that with --controller ${quoted(OTHER_PADS_NAME)}, or add "otherPads"`,
  );
  return first;
}

function setupFor(tuning: Tuning, devices: Device[], player: PlayerOptions, options: Options): Setup {
  const pad = devices.find(({ kind }) => kind === "pad");
  const controller =
    options.controller === undefined ? profileFor(tuning, pad) : controllerNamed(tuning, options.controller);
  const switches = (options.switch ?? []).map(({ timeMs, name }) => ({ timeMs, context: contextNamed(tuning, name) }));
  return switchingSetupOf(controller, selectContext(tuning, options.context), player, switches);
}

async function run(path: string, options: Options): Promise<void> {
  const given = options.tuning === undefined ? undefined : readTuningFile(options.tuning);
  if (!given && !options.recordedTuning && (options.controller ?? options.context ?? options.switch) !== undefined) {
    throw new InputError("--controller, --context and --switch choose within a tuning: give --tuning too");
  }
  const player = options.player === undefined ? undefined : readPlayerFile(options.player);
  const { recording, summary } = openSession(path, options);
  const devices = chooseDevices(path, summary, options);
  const setup = inFile(options.tuning ?? path, () => {
    const tuning = options.recordedTuning ? recordedTuning(summary) : given;
    if (!tuning) return player && setupOf(undefined, undefined, player);
    return setupFor(tuning, devices, player ?? {}, options);
  });
  await print(inPieces(tableLines(replay(recording, { devices, setup, fps: options.fps, stages: options.stages }))));
}

export function addReplay(program: Command): void {
  const command = program
    .command("replay")
    .description("run a session through a tuning, and print CSV")
    .argument("<session>", "a recorded session, or any file that can be imported")
    .option("--tuning <file>", "the tuning file; without one the samples are printed as read")
    .addOption(new Option("--recorded-tuning", "use the tuning stored in the session").conflicts("tuning"))
    .option("--controller <model>", "the controller profile; else the one that the pad would get")
    .option("--context <name>", "the context; else the first")
    .option("--player <file>", "a player's options, as JSON")
    .option("--switch <ms=name>", "change to that context at that time; may be repeated", parseSwitch)
    .option("--fps <n>", "step once per frame, not once per sample", positiveNumber(100_000))
    .option("--stages", "add each stage's output");
  withSessionOptions(command).action(run);
}
