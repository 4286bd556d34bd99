import { expect, it } from "vitest";
import { PAD_BUTTONS } from "../../../shared/input/device";
import { evemuEvents, evemuHeader, FILES, read, XBOX_AXES } from "./fixtures";

const [KEY, REL, ABS] = [1, 2, 3];
const xbox = (...reports) => evemuHeader({ axes: XBOX_AXES, id: "045e 028e" }) + evemuEvents(...reports);

it("reaches both 16-bit ends exactly, with Y up", () => {
  const { samples, devices } = read(xbox(["1.0", [ABS, 0, -32768], [ABS, 1, -32768]], ["1.5", [ABS, 0, 32767]]));
  expect(samples).toMatchObject({ time: [0, 500], lx: [-1, 1], ly: [1, 1], rx: [0, 0] });
  expect(devices[0]).toMatchObject({ kind: "pad", name: "Test pad", usbId: "045e:028e", family: "xbox360" });
});

it("starts an axis where the header says, and a trigger with no report at 0", () => {
  const axes = { ...XBOX_AXES, 2: [0, 255], 3: [-32768, 32767, -8192], 5: [0, 255] };
  const { samples } = read(evemuHeader({ axes }) + evemuEvents(["0.0", [ABS, 0, 1]], ["0.5", [ABS, 5, 255]]));
  expect(samples).toMatchObject({ rx: [-0.25, -0.25], lt: [0, 0], rt: [0, 1] });
});

it("goes against convention when Rx and Ry rest like triggers, and says so", () => {
  const [stick, trigger] = [128, 0].map((rest) => [0, 255, rest]);
  const axes = { 0: stick, 1: stick, 2: stick, 3: trigger, 4: trigger, 5: stick };
  const { samples, said } = read(evemuHeader({ axes }) + evemuEvents(["0.0", [ABS, 2, 255]]));
  expect(samples).toMatchObject({ rx: [1], lt: [0] });
  expect(said).toContain("rx from Z, ry from Rz, lt from Rx, rt from Ry");
});

it("reads an early DualShock 3's triggers, and names the axes that it leaves out", () => {
  const axes = Object.fromEntries([0, 1, 2, 5, 0x30, 0x31, 0x32].map((code) => [code, [0, 255, code < 6 ? 128 : 0]]));
  const events = evemuEvents(["0.0", [ABS, 0x30, 51], [ABS, 0x32, 255]]);
  const { samples, said } = read(evemuHeader({ axes, id: "054c 0268" }) + events);
  expect(samples).toMatchObject({ lt: [0.2], rt: [0] });
  expect(said).toContain("leaving out ABS 0x32");
  expect(read(evemuHeader({ axes }) + events, { columns: { rt: "ABS 0x32" } }).samples.rt).toEqual([1]);
});

it("lets the user choose the axes", () => {
  const { samples } = read(xbox(["0.0", [ABS, 5, 255]]), { columns: { lt: "rz", rt: "" } });
  expect([samples.lt, samples.rt]).toEqual([[1], undefined]);
});

it("reads buttons and the d-pad", () => {
  const { buttons } = read(xbox(["0.0", [KEY, 0x133, 1], [ABS, 0x11, -1]], ["0.1", [KEY, 0x133, 0]])).samples;
  expect(buttons).toEqual([(1 << PAD_BUTTONS.west) | (1 << PAD_BUTTONS.up), 1 << PAD_BUTTONS.up]);
});

it("reads a mouse with no header, epoch times and padded values", () => {
  const events = evemuEvents(
    ["1700000000.999999", [REL, 0, "-009"], [REL, 1, "0010"]],
    ["1700000001.000124", [REL, 0, 1]],
  );
  expect(read(events).samples).toEqual({ time: [0, expect.closeTo(0.125, 9)], dx: [-9, 1], dy: [10, 0] });
});

it("takes a mouse that declares idle axes for a mouse", () => {
  expect(read(xbox(["0.0", [REL, 0, 1]])).devices[0].kind).toBe("mouse");
});

it("needs a range for a pad with no header, unless the values show it", () => {
  const events = evemuEvents(["0.0", [ABS, 0, 250]], ["0.1", [ABS, 0, -500]]);
  expect(() => read(events)).toThrow("--range");
  expect(read(events, { range: [-500, 500] }).samples.lx).toEqual([0.5, -1]);
});

it("says what is missing from a file that is cut off or lost events", () => {
  expect(read(`${FILES.evemu}E: 0.2 0003 0000 5\nE: 0.2 00`)).toMatchObject({
    said: expect.stringContaining("cut off"),
    durationMs: expect.closeTo(16),
  });
  expect(read(xbox(["0.0", [0, 3, 0]])).said).toContain("the kernel dropped events");
});

it.each([
  [{ keys: [0x110, 0x14a], axes: XBOX_AXES }, "a touchpad"],
  [{ keys: [], axes: XBOX_AXES, properties: 0x40 }, "an accelerometer"],
  [{ keys: [30] }, "a keyboard"],
])("refuses another kind of device by name (%#)", (device, kind) => {
  expect(() => read(evemuHeader({ name: "Thing", ...device }) + evemuEvents(["0.0"]))).toThrow(`"Thing" is ${kind}`);
});

it("refuses a bad line by its number, and a description with no events", () => {
  expect(() => read(`${evemuEvents(["0.0", [REL, 0, 1]])}E: 0.1 0002 0000 x\nE: 0.1 0000 0000 0\n`)).toThrow("line 3:");
  expect(() => read(xbox())).toThrow("holds no reports");
});
