// A stand-in Linux gamepad, which the app's own SDL finds through its ordinary evdev driver.
import { execFileSync } from "node:child_process";
import { closeSync, constants, openSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { PAD, strideOf } from "../../shared/input/kinds";
import { inRealTime, monotonicMs } from "./real-time";

export const XBOX_360 = { id: "045e:028e", name: "Microsoft X-Box 360 pad" };
export const DUALSENSE = { id: "054c:0ce6", name: "DualSense Wireless Controller" };

const [EV_KEY, EV_ABS] = [1, 3];
const AXES = { lx: 0, ly: 1, lt: 2, rx: 3, ry: 4, rt: 5 };
const KEYS = {
  south: 0x130,
  east: 0x131,
  west: 0x133,
  north: 0x134,
  leftShoulder: 0x136,
  rightShoulder: 0x137,
  back: 0x13a,
  start: 0x13b,
};

function eventOf(name, value) {
  if (name in KEYS) return [EV_KEY, KEYS[name], Number(value)];
  if (name.endsWith("t")) return [EV_ABS, AXES[name], Math.round(value * 255)];
  const downPositive = name.endsWith("y") ? -value : value;
  return [EV_ABS, AXES[name], Math.round(downPositive * (downPositive < 0 ? 32768 : 32767))];
}

export class FakePad {
  path;
  private fifo;
  private state = new Map();

  constructor(folder, number, { id, name }) {
    this.path = join(folder, `event${90 + number}`);
    execFileSync("mkfifo", [this.path]);
    writeFileSync(`${this.path}.id`, `${id} ${name}\n`);
    this.fifo = openSync(this.path, constants.O_RDWR | constants.O_NONBLOCK);
  }

  /** One report, such as `{ lx: 0.5, south: true }`. As in the kernel, only changes are sent. Says whether there were any. */
  send(report, timeMs = monotonicMs()) {
    const events = Object.entries(report)
      .map(([name, value]) => eventOf(name, value))
      .filter(([type, code, value]) => (this.state.get(`${type} ${code}`) ?? 0) !== value);
    if (events.length === 0) return false;
    const bytes = Buffer.alloc(24 * (events.length + 1));
    const micros = BigInt(Math.round(timeMs * 1000));
    [...events, [0, 0, 0]].forEach(([type, code, value], i) => {
      bytes.writeBigInt64LE(micros / 1_000_000n, 24 * i);
      bytes.writeBigInt64LE(micros % 1_000_000n, 24 * i + 8);
      bytes.writeUInt16LE(type, 24 * i + 16);
      bytes.writeUInt16LE(code, 24 * i + 18);
      bytes.writeInt32LE(value, 24 * i + 20);
    });
    // Throws, with nothing written, when the reader is so far behind that a real pad's reports would be lost.
    writeSync(this.fifo, bytes);
    for (const [type, code, value] of events) this.state.set(`${type} ${code}`, value);
    return true;
  }

  /** Plays `{ timeMs, ...report }` in real time, and returns how many reports were sent. It never waits for the reader. */
  async play(reports) {
    const startMs = monotonicMs();
    let sent = 0;
    for await (const { timeMs, ...report } of inRealTime(reports)) {
      if (this.fifo === undefined) break;
      if (this.send(report, startMs + timeMs)) sent++;
    }
    return sent;
  }

  unplug() {
    if (this.fifo === undefined) return;
    try {
      writeSync(this.fifo, Buffer.alloc(24, 0xff));
    } catch {
      // Its queue is full, because nothing is reading it any more.
    }
    closeSync(this.fifo);
    this.fifo = undefined;
  }
}

/** Both sticks circling, at a radius that swells and shrinks, so that every report differs from the one before. */
export function* circling(count, rateHz = 1000) {
  for (let i = 0; i < count; i++) {
    const timeMs = (i * 1000) / rateHz;
    const [angle, radius] = [timeMs / 130, 0.65 + 0.3 * Math.sin(timeMs / 410)];
    const [x, y] = [radius * Math.cos(angle), radius * Math.sin(angle)];
    yield { timeMs, lx: x, ly: y, rx: y, ry: -x };
  }
}

export function* reportsOf({ device, rows }) {
  for (let at = 0; at < rows.length; at += strideOf(device)) {
    yield { timeMs: rows[at], ...Object.fromEntries(Object.keys(AXES).map((name) => [name, rows[at + PAD[name]]])) };
  }
}
