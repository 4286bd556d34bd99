// Raw Input on Windows. A process may register one window per device class, and pointer lock takes the studio's.
import koffi from "koffi";
import { applyFlags } from "../../../shared/input/button-flags";
import { MOUSE, MOUSE_AXES, TIME } from "../../../shared/input/kinds";
import { nowMs } from "../../clock";
import type { MouseListener } from "./mouse-listener";
import type { Outbox } from "./outbox";

const user32 = koffi.load("user32.dll");
const rawInputDevice = koffi.struct({ page: "uint16_t", usage: "uint16_t", flags: "uint32_t", window: "intptr_t" });
const createWindow = user32.func(
  "intptr_t CreateWindowExW(uint32_t exStyle, str16 className, str16 title, uint32_t style, int x, int y," +
    " int width, int height, intptr_t parent, void *menu, void *instance, void *parameter)",
);
const destroyWindow = user32.func("int DestroyWindow(intptr_t window)");
const registerDevices = user32.func("RegisterRawInputDevices", "int", [
  koffi.pointer(rawInputDevice),
  "uint32_t",
  "uint32_t",
]);
const readBuffer = user32.func("int GetRawInputBuffer(void *data, _Inout_ uint32_t *bytes, uint32_t headerBytes)");

const MESSAGE_ONLY = -3;
const [REMOVE, INPUT_SINK] = [0x1, 0x100];
const MOVE_ABSOLUTE = 0x1;
/** Byte offsets within a 64-bit `RAWINPUT`. */
const RAW_INPUT = { size: 4, headerSize: 24, flags: 24, buttonFlags: 28, x: 36, y: 40 };
const POLL_MS = 1;

/** Returns the function that stops listening. */
export function listenToWindowsMouse(outbox: Outbox, { onInput, onMove }: MouseListener): () => void {
  const window = createWindow(0, "Message", null, 0, 0, 0, 0, 0, MESSAGE_ONLY, null, null, null);
  const register = (flags: number, target: number): boolean =>
    registerDevices({ page: 1, usage: 2, flags, window: target }, 1, koffi.sizeof(rawInputDevice)) !== 0;
  if (!window || !register(INPUT_SINK, window)) {
    destroyWindow(window);
    throw new Error("Windows refused to send Raw Input");
  }

  const kind = { kind: "mouse", source: "raw-input", clock: "poll" } as const;
  const { id, buffer } = outbox.connect({ ...kind, name: "Mouse", channels: [...MOUSE_AXES, "buttons"] });
  const { row } = buffer;
  const data = Buffer.alloc(2 ** 16);

  const read = (at: number): void => {
    const isRelative = (data.readUInt16LE(at + RAW_INPUT.flags) & MOVE_ABSOLUTE) === 0;
    const hasMoved = data.readInt32LE(at + RAW_INPUT.x) !== 0 || data.readInt32LE(at + RAW_INPUT.y) !== 0;
    if (hasMoved) onMove(isRelative);
    row[MOUSE.dx] = isRelative ? data.readInt32LE(at + RAW_INPUT.x) : 0;
    row[MOUSE.dy] = isRelative ? data.readInt32LE(at + RAW_INPUT.y) : 0;
    // Only the left, right and middle buttons.
    const flags = data.readUInt16LE(at + RAW_INPUT.buttonFlags) & 0x3f;
    row[MOUSE.buttons] = applyFlags(row[MOUSE.buttons], flags);
    if (flags !== 0 || row[MOUSE.dx] !== 0 || row[MOUSE.dy] !== 0) buffer.push();
  };
  const drain = (): void => {
    for (let count; (count = readBuffer(data, [data.length], RAW_INPUT.headerSize)) > 0;) {
      row[TIME] = nowMs();
      // Records are aligned to 8 bytes.
      for (let i = 0, at = 0; i < count; i++, at += (data.readUInt32LE(at + RAW_INPUT.size) + 7) & ~7) read(at);
      onInput();
    }
  };
  const timer = setInterval(drain, POLL_MS);

  return () => {
    clearInterval(timer);
    drain();
    register(REMOVE, 0);
    destroyWindow(window);
    outbox.disconnect(id);
  };
}
