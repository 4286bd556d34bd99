import { expect, it } from "vitest";
import { PAD_BUTTONS } from "../../../shared/input/device";
import { byteAxes, FILES, gamepad, HID_MOUSE, hidEvents, hidHeader, read } from "./fixtures";

const pad = (items, ...reports) => hidHeader(gamepad(items)) + hidEvents(...reports);
const STICK = byteAxes("30", "31");
const SIX_AXES = byteAxes("30", "31", "32", "33", "34", "35");
const VENDOR_31 = "85 31 06 00 ff 09 01 75 08 95 02 81 02";

it("reads a report with no id, with Y up and only the channels that it has", () => {
  expect(read(pad(STICK, "00 00", "ff ff")).samples).toEqual({ time: [0, 4], lx: [-1, 1], ly: [1, -1] });
});

it("reaches both signed 16-bit ends exactly", () => {
  const { samples } = read(pad("09 30 09 31 16 00 80 26 ff 7f 75 10 95 02 81 02", "00 80 ff 7f", "00 00 00 00"));
  expect(samples).toMatchObject({ lx: [-1, 0], ly: [-1, 0] });
});

it("follows push and pop, usage ranges, 32-bit usages and a one-byte maximum of 255", () => {
  const items =
    "15 00 25 ff 75 08 95 02 a4 05 09 75 04 81 01 b4 19 30 29 31 81 02 05 0c 0b 32 00 01 00 0b 35 00 01 00 81 02";
  expect(read(pad(items, "55 ff 00 ff ff")).samples).toEqual({ time: [0], lx: [1], ly: [1], rx: [1], ry: [-1] });
});

it.each([
  [SIX_AXES, "80 80 80 00 00 80", "rx from Z, ry from Rz, lt from Rx, rt from Ry"],
  [SIX_AXES, "80 80 00 80 80 00", "rx from Rx, ry from Ry, lt from Z, rt from Rz"],
  [SIX_AXES, "80 80 80 80 00 00", "rx from Z, ry from Rx, lt from Ry, rt from Rz"],
  [byteAxes("30", "31", "33", "34", "32"), "80 80 80 80 80", "rx from Rx, ry from Ry"],
  [`${STICK} 05 02 ${byteAxes("c4", "c5")}`, "80 80 00 00", "lt from Brake, rt from Accelerator"],
])("tells the right stick from the triggers (%#)", (items, rest, choice) => {
  expect(read(pad(items, rest)).said).toContain(`reading ${choice};`);
});

it("reads buttons and a hat", () => {
  const items = `${STICK} 09 39 15 01 25 08 75 04 95 01 81 42 05 09 19 01 29 04 15 00 25 01 75 01 95 04 81 02`;
  const upRight = (1 << PAD_BUTTONS.up) | (1 << PAD_BUTTONS.right);
  expect(read(pad(items, "80 80 52", "80 80 00")).samples.buttons).toEqual([0b101 | upRight, 0]);
});

it("reads several devices, one a mouse with packed 12-bit fields", () => {
  const { all, devices } = read(FILES["hid-recorder"]);
  expect(devices.map(({ kind }) => kind)).toEqual(["pad", "mouse"]);
  expect(all[0].rt).toEqual([0, 1]);
  expect(all[1]).toEqual({ time: [0, 4], dx: [-1, 1], dy: [2, 0], buttons: [1, 0] });
});

it("says when sticks are hidden in vendor bytes", () => {
  expect(() => read(pad(`85 01 ${STICK} ${VENDOR_31}`, "31 80 80"))).toThrow("report 0x31 as vendor bytes");
  const { samples, said } = read(pad(`85 01 ${STICK} ${VENDOR_31}`, "01 ff ff", "31 80 80"));
  expect(samples.lx).toEqual([1]);
  expect(said).toContain("report 0x31 as vendor bytes");
});

it("does not believe a Switch Pro's descriptor", () => {
  const file = hidHeader(gamepad(`85 30 ${STICK}`), "057e 2009") + hidEvents("30 80 80");
  expect(() => read(file)).toThrow("report 0x30 as vendor bytes");
});

it("leaves out a cut-off last line and a short report, and says so", () => {
  const { samples, said } = read(pad(STICK, "00 00", "ff", "ff ff").slice(0, -2));
  expect(samples.lx).toEqual([-1]);
  expect(said).toMatch(/line 6: the file is cut off.*\nline 5: a report shorter/);
});

it.each([
  [hidHeader("05 01 09 06 a1 01 05 07 19 00 29 ff 75 08 95 01 81 00 c0") + hidEvents("04"), "a keyboard"],
  [hidHeader(`05 0d 09 05 a1 01 05 01 ${STICK} c0`) + hidEvents("01 01"), "a touchpad"],
  [hidHeader(HID_MOUSE), "no whole reports"],
  [hidEvents("00 00"), "line 1: a report comes before the descriptor"],
  [hidHeader("05 01 26 ff"), "line 1: the report descriptor ends"],
  [pad(STICK, "00 0g"), "line 4:"],
])("refuses bad file %# by its cause", (file, cause) => expect(() => read(file)).toThrow(cause));
