// Runs in Windows Node: feeds the real Raw Input reader through SendInput, and writes what it read to a file.
import koffi from "koffi";
import { readFileSync, writeFileSync } from "node:fs";
import { Outbox } from "../../app/capture/process/outbox";
import { askWindowsForFineTimer } from "../../app/capture/process/scheduling";
import { listenToWindowsMouse } from "../../app/capture/process/windows-mouse";

const user32 = koffi.load("user32.dll");
const sendInput = user32.func("uint32_t SendInput(uint32_t count, void *inputs, int size)");
const setParameter = user32.func(
  "int SystemParametersInfoW(uint32_t action, uint32_t size, int *values, uint32_t flags)",
);
const SET_MOUSE = 4;
/** Byte offsets within a 64-bit `INPUT` that holds a `MOUSEINPUT`. */
const INPUT = { size: 40, dx: 8, dy: 12, flags: 20 };

function send({ dx = 0, dy = 0, flags }) {
  const input = Buffer.alloc(INPUT.size);
  input.writeInt32LE(dx, INPUT.dx);
  input.writeInt32LE(dy, INPUT.dy);
  input.writeUInt32LE(flags, INPUT.flags);
  if (sendInput(1, input, INPUT.size) !== 1) throw new Error("SendInput failed");
}

async function listen(events) {
  const outbox = new Outbox();
  let stop;
  await new Promise((onInput) => {
    stop = listenToWindowsMouse(outbox, { onInput, onMove() {} });
    events.forEach(send);
  });
  stop();
  return outbox.take().map((part) => ({ ...part, rows: part.rows && [...part.rows] }));
}

async function main([input, output]) {
  // Wine accelerates injected movement before it becomes Raw Input.
  setParameter(SET_MOUSE, 0, [0, 0, 0], 0);
  const rounds = [];
  for (const events of JSON.parse(readFileSync(input, "utf8"))) rounds.push(await listen(events));
  writeFileSync(output, JSON.stringify({ rounds, timer: askWindowsForFineTimer() }));
}

void main(process.argv.slice(2));
