import crc32 from "crc-32";
import { expect, it } from "vitest";
import { PAD_BUTTONS } from "../../../shared/input/device";
import { byteAxes, gamepad, hidEvents, hidHeader, read } from "./fixtures";

const bits = (...names) => names.reduce((mask, name) => mask | (1 << PAD_BUTTONS[name]), 0);
const asHex = (bytes) => bytes.toString("hex").match(/../g).join(" ");
const SHORT_REPORT = `85 01 ${byteAxes("30", "31", "32", "35")}`;

/** Each is where the report has its sticks, triggers, buttons and gyro. */
const SONY = {
  "DualSense over USB": { usbId: "054c 0ce6", id: 0x01, size: 64, at: [1, 5, 8, 16] },
  "DualSense over Bluetooth": { usbId: "054c 0ce6", id: 0x31, size: 78, at: [2, 6, 9, 17] },
  "DualShock 4 over USB": { usbId: "054c 09cc", id: 0x01, size: 64, at: [1, 8, 5, 13] },
  "DualShock 4 over Bluetooth": { usbId: "054c 05c4", id: 0x11, size: 78, at: [3, 10, 7, 15] },
};

function sonyReport({ id, size, at: [sticks, triggers, buttons, gyro] }) {
  const bytes = Buffer.alloc(size);
  bytes[0] = id;
  bytes.set([255, 0, 0, 255], sticks);
  bytes.set([51, 255], triggers);
  // The d-pad's right with cross, and then R3.
  bytes.set([0x22, 0x80], buttons);
  [2048, -4096, 0, 0, 8192, -4096].forEach((count, i) => bytes.writeInt16LE(count, gyro + 2 * i));
  if (size > 64) bytes.writeInt32LE(crc32.buf([0xa1, ...bytes.subarray(0, -4)]), size - 4);
  return bytes;
}

const sonyFile = ({ usbId }, ...reports) => hidHeader(gamepad(SHORT_REPORT), usbId) + hidEvents(...reports.map(asHex));

it.each(Object.entries(SONY))("reads all of a %s, and assumes nothing", (_, pad) => {
  const { samples, notes } = read(sonyFile(pad, sonyReport(pad)));
  expect(samples).toEqual({
    ...{ time: [0], lx: [1], ly: [1], rx: [-1], ry: [-1], lt: [0.2], rt: [1] },
    ...{ gx: [125], gy: [-250], gz: [0], ax: [0], ay: [1], az: [-0.5] },
    buttons: [bits("right", "south", "rightStick")],
  });
  expect(notes).toEqual([]);
});

it("leaves out a Bluetooth report that is damaged, and the short reports before the full ones", () => {
  const pad = SONY["DualSense over Bluetooth"];
  const damaged = sonyReport(pad).fill(7, 2, 3);
  const short = Buffer.from([1, 128, 128, 128, 128]);
  const { all, said } = read(sonyFile(pad, short, sonyReport(pad), damaged, sonyReport(pad)));
  expect(all).toMatchObject([{ lx: [1, 1] }]);
  expect(said).toMatch(/line 6: a report that fails its checksum.*\n.*leaving out 1 short report/);
});

it.each([
  ["an Xbox pad", "045e 0b13", "0f", "00 20 00", "00 40 00"],
  ["an Xbox pad with early firmware", "045e 02e0", "0a", "00 01 00", "00 02 00"],
  ["a DualShock 3", "054c 0268", "13", "02 00 00", "04 00 00"],
  ["a Switch Pro", "057e 2009", "10", "00 04 00", "00 08 00"],
])("finds the stick clicks of %s", (_, usbId, count, left, right) => {
  const items = `${byteAxes("30", "31")} 05 09 19 01 29 ${count} 15 00 25 01 75 01 95 ${count} 81 02`;
  const file = hidHeader(gamepad(items), usbId) + hidEvents(`80 80 ${left}`, `80 80 ${right}`);
  expect(read(file).samples.buttons).toEqual([bits("leftStick"), bits("rightStick")]);
});
