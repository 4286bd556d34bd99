// A stand-in DualSense, which the app's own SDL opens through its HID driver. fake-hid.c describes the folder.
import crc32 from "crc-32";
import koffi from "koffi";
import { execFileSync } from "node:child_process";
import { constants, existsSync, mkdirSync, mkdtempSync, openSync, writeFileSync, writeSync } from "node:fs";
import { join } from "node:path";
import { inRealTime } from "./real-time";

export const SERIAL = "02-00-00-00-00-01";

/** hidraw keeps this many unread reports, and drops newer ones. */
const QUEUE_LENGTH = 63;
const FIONREAD = 0x541b;
const GYRO_COUNTS_PER_DEG_PER_S = 16;
const ACCELEROMETER_COUNTS_PER_G = 8192;
const CLOCK_TICKS_PER_MS = 3000;

function feature(id, length, words = []) {
  const report = Buffer.alloc(length);
  report[0] = id;
  words.forEach((word, i) => report.writeInt16LE(word, 1 + 2 * i));
  return report;
}

const FEATURES = {
  // Three gyro biases; each axis at +540 and -540 °/s; those two speeds; each accelerometer axis at +1 and -1 g.
  "feature-05": feature(0x05, 41, [
    0,
    0,
    0,
    ...Array(3).fill([8640, -8640]).flat(),
    540,
    540,
    ...Array(3).fill([8192, -8192]).flat(),
  ]),
  // The serial number, last byte first.
  "feature-09": feature(0x09, 20, [1, 0, 0x0200]),
  // The firmware version.
  "feature-20": feature(0x20, 64).fill(Buffer.of(2, 4), 44, 46),
};

/** A stick axis in -1..1 as the pad's byte. */
export const byteOf = (value) => Math.max(0, Math.min(255, Math.round(127.5 + 127.5 * value)));
const stickBytes = ({ lx = 0, ly = 0, rx = 0, ry = 0 }) => [lx, -ly, rx, -ry].map(byteOf);

/** The 64 bytes that it sends over USB. Sticks are Y up, `gyro` is in °/s and `gravity` in g. */
export function usbReport({ timeMs, gyro = [0, 0, 0], gravity = [0, 1, 0], ...sticks }) {
  const report = Buffer.alloc(64);
  report.set([1, ...stickBytes(sticks)]);
  // The D-pad is released, and nothing is on the touchpad.
  report[8] = 8;
  report[33] = report[37] = 128;
  gyro.forEach((rate, i) => report.writeInt16LE(Math.round(rate * GYRO_COUNTS_PER_DEG_PER_S), 16 + 2 * i));
  gravity.forEach((g, i) => report.writeInt16LE(Math.round(g * ACCELEROMETER_COUNTS_PER_G), 22 + 2 * i));
  report.writeUInt32LE(Math.round((timeMs + 1) * CLOCK_TICKS_PER_MS) % 2 ** 32, 28);
  return report;
}

/** What it sends over Bluetooth until a program asks for more: no sensors and no clock. */
export const plainBluetoothReport = (sticks) => Buffer.of(1, ...stickBytes(sticks), 8, 0, 0, 0, 0);

export function enhancedBluetoothReport(state) {
  const report = Buffer.alloc(78);
  report[0] = 0x31;
  usbReport(state).copy(report, 2, 1);
  report.writeInt32LE(crc32.buf(Buffer.concat([Buffer.of(0xa1), report.subarray(0, 74)])), 74);
  return report;
}

export class FakeHid {
  folder;
  /** Reports that found the queue full, as they would with a real pad whose reader fell behind. */
  dropped = 0;
  private isUnplugged = false;
  private fifo;
  private ioctl = koffi.load("libc.so.6").func("int ioctl(int file, unsigned long request, void *result)");

  constructor(parent, { isBluetooth = false } = {}) {
    this.folder = mkdtempSync(join(parent, "hid-"));
    mkdirSync(join(this.folder, "device"));
    const name = "DualSense Wireless Controller";
    const files = {
      "device/uevent": `HID_ID=000${isBluetooth ? 5 : 3}:0000054C:00000CE6\nHID_NAME=${name}\nHID_UNIQ=\n`,
      // SDL reads only the usage, "game pad".
      "device/report_descriptor": Buffer.from("05010905a101c0", "hex"),
      "device/product": name,
      ...FEATURES,
    };
    for (const [path, content] of Object.entries(files)) writeFileSync(join(this.folder, path), content);
    execFileSync("mkfifo", [join(this.folder, "hidraw")]);
    this.fifo = openSync(join(this.folder, "hidraw"), constants.O_RDWR | constants.O_NONBLOCK);
    // The driver uses up one report to tell USB from Bluetooth.
    this.send(isBluetooth ? plainBluetoothReport({}) : usbReport({ timeMs: 0 }));
  }

  /** Whether the driver has sent it anything, or asked it for anything. */
  get wasAddressed() {
    return existsSync(join(this.folder, "addressed"));
  }

  send(report) {
    const unreadBytes = new Int32Array(1);
    this.ioctl(this.fifo, FIONREAD, unreadBytes);
    if (unreadBytes[0] >= QUEUE_LENGTH * (1 + report.length)) this.dropped++;
    else writeSync(this.fifo, Buffer.concat([Buffer.of(report.length), report]));
  }

  /** Plays states that have a `timeMs` in real time. `encode` makes a report of each, unless it `isLost`. */
  async play(states, encode = usbReport) {
    for await (const state of inRealTime(states)) {
      if (this.isUnplugged) break;
      if (!state.isLost) this.send(encode(state));
    }
  }

  unplug() {
    this.isUnplugged = true;
    writeSync(this.fifo, Buffer.of(0));
  }
}

/** A pad on a table: its sticks are still, and its gyro shows a bias and noise. */
export function* lyingStill(count, rateHz) {
  for (let i = 0; i < count; i++) {
    const gyro = [-0.57, -1.08, 0.62].map((bias, axis) => bias + 0.2 * Math.sin(i * (axis + 1.7)));
    yield { timeMs: (i * 1000) / rateHz, lx: 0.03, gyro };
  }
}
