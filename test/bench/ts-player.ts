// What a frame of the exported TypeScript player leaves to the collector. It makes no objects, but V8 puts a number
// on the heap when it passes one to or from a function that it did not inline. Needs node --expose-gc.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { exportTuning } from "../../shared/export/export";
import { GAME_STICK, GYRO_AIM, PAD_STICK, tuningOf } from "../shared/export/tunings";
import { load } from "./release";
import { atMost, bytesAllocated } from "./support";

const FRAMES = 100_000;
/** A pad at 1 kHz, in a game at 60 fps. */
const SAMPLES_A_FRAME = 16;

const TUNING = {
  controllers: [{ model: "pad", left: PAD_STICK, right: PAD_STICK }],
  contexts: [{ name: "game", left: GAME_STICK, right: GAME_STICK, gyro: GYRO_AIM }],
};

const GAME = `
import { Input, Player } from "./feelbench-player.js";
const [player, input] = [new Player(), new Input()];
const sample = { dtMs: 1, gx: 0.1, gy: 0.2, gz: 0.3, ax: 0.01, ay: 0.99, az: 0.01 };
player.setProfile("pad");
function frame(count) {
  input.leftX = input.rightY = Math.sin(count / 30);
  input.leftY = input.rightX = Math.cos(count / 47);
  input.mouseX = count % 8;
  sample.gy = 20 * input.leftX;
  for (let i = 0; i < ${SAMPLES_A_FRAME}; i++) input.addGyro(sample);
  player.update(input, 1000 / 60);
  input.clearMovement();
}
export function play() {
  for (let count = 0; count < ${FRAMES}; count++) frame(count);
}
`;

export async function tsPlayer() {
  const folder = mkdtempSync(join(tmpdir(), "feelbench-bench-"));
  try {
    for (const { name, text } of exportTuning(tuningOf(TUNING), "ts").files) writeFileSync(join(folder, name), text);
    const { play } = await load(GAME, folder, join(folder, "game.mjs"));
    play();
    const kilobytes = bytesAllocated(play) / FRAMES / 1000;
    const detail = `every stick stage and ${SAMPLES_A_FRAME} gyro samples, once warm`;
    return [atMost("Garbage of the TypeScript player, in kB a frame", kilobytes, 2, detail)];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
