// Raw mouse input through XInput2. It arrives whichever window has the focus.
import koffi from "koffi";
import { MOUSE_BUTTONS } from "../../../shared/input/device";
import { MOUSE, MOUSE_AXES, TIME } from "../../../shared/input/kinds";
import type { RowBuffer } from "../../../shared/input/samples";
import { sum } from "../../../shared/math/numbers";
import { nowMs } from "../../clock";
import type { MouseListener } from "./mouse-listener";
import type { Outbox } from "./outbox";
import { openDisplay, X } from "./x11";

const xi = koffi.load("libXi.so.6");
const eventMask = koffi.struct({ deviceid: "int", length: "int", mask: "uint8_t *" });
const deviceInfo = koffi.struct({
  ...{ id: "int", name: "const char *", use: "int", attachment: "int", enabled: "int" },
  ...{ classCount: "int", classes: "void *" },
});
const queryVersion = xi.func("int XIQueryVersion(void *display, _Inout_ int *major, _Inout_ int *minor)");
const selectEvents = xi.func("XISelectEvents", "int", ["void *", "unsigned long", koffi.pointer(eventMask), "int"]);
const queryDevice = xi.func("void *XIQueryDevice(void *display, int id, _Out_ int *count)");
const freeDeviceInfo = xi.func("void XIFreeDeviceInfo(void *info)");
const copy = koffi.load("libc.so.6").func("void memcpy(void *to, uintptr_t from, size_t bytes)");

const [ALL_DEVICES, ALL_MASTER_DEVICES] = [0, 1];
const [HIERARCHY_CHANGED, RAW_PRESS, RAW_RELEASE, RAW_MOTION] = [11, 15, 16, 17];
const COOKIE = { type: 36, data: 48 };
const RAW_EVENT = { size: 96, type: 36, time: 40, source: 52, button: 56, maskLength: 64, mask: 72, rawValues: 88 };
const VALUATOR = { type: 2, number: 8, mode: 52, relative: 0 };
const BUTTON_BITS: Partial<Record<number, number>> = {
  1: MOUSE_BUTTONS.left,
  2: MOUSE_BUTTONS.middle,
  3: MOUSE_BUTTONS.right,
};
/** The server's 32-bit clock wraps, and a suspend may shift it: an event that seems this old means one of those. */
const MAX_AGE_MS = 60_000;

/** The server keeps a fast mouse's backlog for as long as it takes, but a pad's queue soon overflows. */
const LONGEST_TURN_MS = 3;

const pointerAt = (bytes: Buffer, at: number): number => bytes.readUInt32LE(at) + 2 ** 32 * bytes.readUInt32LE(at + 4);

/** Undefined for a tablet or touch screen, whose raw values are positions. */
function relativeDeviceName(display: unknown, id: number): string | undefined {
  const address = queryDevice(display, id, [0]);
  if (!address) return undefined;
  const { name, classCount, classes } = koffi.decode(address, deviceInfo);
  const isRelative = (info: unknown): boolean =>
    koffi.decode(info, "int") === VALUATOR.type &&
    koffi.decode(info, VALUATOR.number, "int") === 0 &&
    koffi.decode(info, VALUATOR.mode, "int") === VALUATOR.relative;
  const found = classCount > 0 && koffi.decode(classes, "void *", classCount).some(isRelative);
  freeDeviceInfo(address);
  return found ? name : undefined;
}

/** Returns the function that stops listening. */
export function listenToX11Mouse(outbox: Outbox, { onInput, onMove }: MouseListener): () => void {
  const display = openDisplay();
  // From version 2.1, raw events also arrive while another window has grabbed the pointer.
  if (queryVersion(display, [2], [2]) !== 0) {
    X.closeDisplay(display);
    throw new Error("the X server has no XInput2");
  }
  const select = (deviceid: number, ...types: number[]): void => {
    const mask = Buffer.alloc(4);
    mask.writeUInt32LE(sum(types.map((type) => 1 << type)));
    selectEvents(display, X.rootWindow(display), { deviceid, length: mask.length, mask }, 1);
  };
  select(ALL_MASTER_DEVICES, RAW_PRESS, RAW_RELEASE, RAW_MOTION);
  select(ALL_DEVICES, HIERARCHY_CHANGED);
  X.sync(display, 0);

  const mice = new Map<number, { id: number; name: string; buffer: RowBuffer } | undefined>();
  const [cookie, event, values] = [Buffer.alloc(192), Buffer.alloc(RAW_EVENT.size), Buffer.alloc(16)];
  let offsetMs = Infinity;

  const bufferOf = (source: number): RowBuffer | undefined => {
    if (!mice.has(source)) {
      const name = relativeDeviceName(display, source);
      const kind = { kind: "mouse", source: "xinput2", clock: "poll" } as const;
      mice.set(
        source,
        name === undefined
          ? name
          : { name, ...outbox.connect({ ...kind, name, channels: [...MOUSE_AXES, "buttons"] }) },
      );
    }
    return mice.get(source)?.buffer;
  };

  /** The server gives an unplugged device's number to the next one. */
  const forgetUnplugged = (): void => {
    for (const [source, mouse] of mice) {
      if (relativeDeviceName(display, source) === mouse?.name) continue;
      if (mouse) outbox.disconnect(mouse.id);
      mice.delete(source);
    }
  };

  /** Fills the row from `event`, and says whether it was movement or a button that we keep. */
  const decode = (row: Float64Array): boolean => {
    const type = event.readInt32LE(RAW_EVENT.type);
    row[MOUSE.dx] = row[MOUSE.dy] = 0;
    if (type !== RAW_MOTION) {
      const bit = BUTTON_BITS[event.readInt32LE(RAW_EVENT.button)];
      if (bit === undefined) return false;
      row[MOUSE.buttons] = type === RAW_PRESS ? row[MOUSE.buttons] | (1 << bit) : row[MOUSE.buttons] & ~(1 << bit);
      return true;
    }
    if (event.readInt32LE(RAW_EVENT.maskLength) === 0) return false;
    // The values are packed: only those of the axes in the mask are there.
    copy(values, pointerAt(event, RAW_EVENT.mask), 1);
    const hasX = values[0] & 1;
    const hasY = (values[0] >> 1) & 1;
    copy(values, pointerAt(event, RAW_EVENT.rawValues), 8 * (hasX + hasY));
    if (hasX) row[MOUSE.dx] = values.readDoubleLE(0);
    if (hasY) row[MOUSE.dy] = values.readDoubleLE(8 * hasX);
    return hasX + hasY > 0;
  };

  const drain = (untilMs: number): void => {
    while (nowMs() < untilMs && X.pending(display) > 0) {
      X.nextEvent(display, cookie);
      if (cookie.readInt32LE(COOKIE.type) === HIERARCHY_CHANGED) {
        forgetUnplugged();
        continue;
      }
      if (!X.getEventData(display, cookie)) continue;
      copy(event, pointerAt(cookie, COOKIE.data), RAW_EVENT.size);
      const buffer = bufferOf(event.readInt32LE(RAW_EVENT.source));
      if (event.readInt32LE(RAW_EVENT.type) === RAW_MOTION) onMove(buffer !== undefined);
      if (buffer && decode(buffer.row)) {
        const serverMs = event.readUInt32LE(RAW_EVENT.time);
        // No event comes from the future, so the smallest difference seen is the truest offset.
        const difference = Math.floor(nowMs()) - serverMs;
        if (difference < offsetMs || difference > offsetMs + MAX_AGE_MS) offsetMs = difference;
        buffer.row[TIME] = serverMs + offsetMs;
        buffer.push();
      }
      X.freeEventData(display, cookie);
    }
    onInput();
  };
  let nextTurn: NodeJS.Immediate | undefined;
  const takeTurn = (): void => {
    clearImmediate(nextTurn);
    drain(nowMs() + LONGEST_TURN_MS);
    // Xlib may hold the rest already, and then the socket will not wake us.
    if (X.pending(display) > 0) nextTurn = setImmediate(takeTurn);
  };
  const watch = koffi.node.poll(X.socket(display), { readable: true }, takeTurn);
  takeTurn();

  return () => {
    clearImmediate(nextTurn);
    drain(Infinity);
    watch.close();
    X.closeDisplay(display);
    for (const mouse of mice.values()) if (mouse) outbox.disconnect(mouse.id);
  };
}
