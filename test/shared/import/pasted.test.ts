// evtest, jstest and libinput record, whole and as people paste them.
import { describe, expect, it } from "vitest";
import { PAD_BUTTONS } from "../../../shared/input/device";
import { FILES, read } from "./fixtures";

const linesWith = (text, form) =>
  text
    .split("\n")
    .filter((line) => form.test(line))
    .join("\n");
const asQuote = (text) => `Here is my log:\n\n${text.replace(/^/gm, "> ")}\n`;
const near = (...values) => values.map((value) => expect.closeTo(value, 6));

describe("evtest", () => {
  const SAMPLES = { time: near(0, 8), lx: [-1, 1], buttons: [0, 1 << PAD_BUTTONS.rightStick] };

  it.each([
    ["a right stick's X that drifts", 3, [7000, 7200], { rx: near(7000 / 32767, 7200 / 32767) }],
    ["a left stick's Y that drifts", 1, [-3000, -3100], { ly: near(3000 / 32768, 3100 / 32768) }],
    ["one trigger", 5, [0, 255], { rt: [0, 1] }],
  ])("reads a paste of nothing but %s", (_, code, values, expected) => {
    const lines = values.map(
      (value, i) => `Event: time 5.00${4 * i}, type 3 (EV_ABS), code ${code} (ABS), value ${value}\n`,
    );
    expect(read(lines.join("")).samples).toEqual({ time: near(0, 4), ...expected });
  });

  it("takes the device, its ranges and where each axis starts from the header", () => {
    const { samples, devices, notes } = read(FILES.evtest);
    expect(samples).toEqual({ ...SAMPLES, ly: [0.25, 0.25] });
    expect([devices[0], notes]).toMatchObject([{ name: "Test pad", usbId: "045e:028e", clock: "device" }, []]);
  });

  it.each([
    ["with no header", linesWith(FILES.evtest, /^Event:/)],
    ["through grep, with no SYN_REPORT", linesWith(FILES.evtest, /^Event:.*value/)],
    ["from an early version", FILES.evtest.replaceAll("SYN_REPORT", "Report Sync").replaceAll("EV_ABS", "Absolute")],
    ["quoted in a mail", asQuote(FILES.evtest)],
    ["between a prompt and a cut", `$ sudo evtest\n/dev/input/event3:\tPad\n${FILES.evtest}Event: time 17\n^C\n$\n`],
  ])("reads it %s", (_, text) => expect(read(text).samples).toMatchObject(SAMPLES));

  it("reads two runs as two devices", () => expect(read(FILES.evtest + FILES.evtest).all).toHaveLength(2));

  it("refuses a broken line that is not the last", () => {
    expect(() => read(FILES.evtest.replace("value -32768", "value f"))).toThrow("line 19:");
  });
});

describe("jstest", () => {
  const AXES = { time: [0, 8, 16], lx: [0, 0, 0], rx: [0, 0, 0], ry: [0, -1, -1], lt: [0, 0, 0], rt: [0, 1, 1] };

  it("makes one report of the events that share a time, and names controls by the header", () => {
    const { samples, devices, said } = read(FILES.jstest);
    expect(samples).toMatchObject({ ...AXES, buttons: [0, 0, 1 << PAD_BUTTONS.leftStick] });
    expect(devices[0].name).toBe("Test pad (wired)");
    expect(said).toContain("the kernel's own dead zone");
  });

  it("tells the axes by where they rest if there is no header, and names the rest", () => {
    const { samples, said } = read(asQuote(linesWith(FILES.jstest, /^Event:/)));
    expect(samples).toMatchObject(AXES);
    expect(said).toMatch(/rx from axis 3.*\n.*leaving out axis 6, axis 7/);
  });

  it("carries its signed 32-bit clock over the wrap", () => {
    const text = [2 ** 31 - 12, 2 ** 31 - 4, 6 - 2 ** 31].map((ms) => `Event: type 2, time ${ms}, number 0, value 5\n`);
    expect(read(text.join("")).samples.time).toEqual([0, 8, 18]);
  });

  it("reads lines of state at a given rate, without those in which jstest is still filling it in", () => {
    const state = (x, y, a) =>
      `\rAxes:  0:${x.toString().padStart(6)}  1:${y.toString().padStart(6)} Buttons:  0:${a} `;
    const header = "Joystick (Pad) has 2 axes (X, Y)\nand 1 buttons (BtnA).\nTesting ... (interrupt to exit)\n";
    const filling = state(0, 0, "off") + state(32767, 0, "off");
    const text = header + filling + state(32767, -32767, "off") + state(32767, -32767, "on");
    expect(() => read(text)).toThrow("--rate");
    expect(read(text, { rateHz: 100 }).samples).toEqual({ time: [0, 10], lx: [1, 1], ly: [1, 1], buttons: [0, 1] });
  });
});

describe("libinput record", () => {
  it("reads each pad and mouse on one clock, and names what it leaves out", () => {
    const { all, devices, said } = read(FILES["libinput record"]);
    expect(all).toEqual([
      { time: [2], dx: [3], dy: [0] },
      { time: [1], lx: [-1], ly: [-1], buttons: [0] },
    ]);
    expect(devices[0]).toMatchObject({ name: "Test mouse #2", usbId: "046d:c077" });
    expect(said).toMatch(/"Test keyboard" is a keyboard.*left out\n.*leaving out the wheel/);
  });

  it("reads events with no header", () => {
    expect(read(asQuote(linesWith(FILES["libinput record"], /2000,/))).samples).toEqual({
      time: [0],
      dx: [3],
      dy: [0],
    });
  });
});

describe("a table with a row for each event", () => {
  it.each([
    ["a stick's side beside its axis", "stick,axis,value\n0,left,x,0.5\n0,right,y,-1\n0,left,y,0\n0,right,x,0"],
    ["a row for each stick", "stick,x,y\n0,L,0.5,0\n0,R,0,-1"],
    ["four numbered axes", "axis,value\n0,0,0.5\n0,1,0\n0,2,0\n0,3,-1"],
    ["the kernel's numbers", "type,code,value\n0,3,0,0.5\n0,3,1,0\n0,3,3,0\n0,3,4,1\n0,0,0,0"],
  ])("reads %s as one pad", (_, table) => {
    expect(read(`time_ms,${table}\n`).all).toEqual([{ time: [0], lx: [0.5], ly: [0], rx: [0], ry: [-1] }]);
  });

  it("takes a control's name in any case for the same control", () => {
    expect(read("time_ms,axis,value\n0,LX,0.5\n4,lx,0.25\n").samples.lx).toEqual([0.5, 0.25]);
  });

  it("names numbered axes that may be triggers, and leaves them out", () => {
    const { samples, said } = read("time_ms,axes[0],axes[1],axes[2],axes[3],axes[4]\n0,0.5,0,-1,0,0\n");
    expect([samples, said]).toEqual([{ time: [0], lx: [0.5], ly: [0] }, expect.stringContaining('out "axes[2]"')]);
  });

  const SAMPLES = { time: [0, 8, 16], lx: [0.5, 0.5, 1], ly: [0.25, -1, -1] };
  const rows = (x, y, lead = "") => `0,${lead}${x},0.5\n0,${lead}${y},0.25\n8,${lead}${y},-1\n16,${lead}${x},1\n`;

  it.each([
    `time_ms,axis,value\n${rows("lx", "ly")}`,
    `time_ms,Control,Value\n${rows("Left Stick X", "Left Stick Y")}`,
    `time_ms,axis,value\n${rows("0", "1")}`,
    `time_ms,type,number,value\n${rows("0", "1", "JOYAXISMOTION,")}`,
    `time_ms,axis,value\n${rows("lx", "ly").trim().split("\n").reverse().join("\n")}`,
  ])("reads table %#", (text) => expect(read(text).samples).toEqual(SAMPLES));

  it("reads the kernel's names with Y down, and buttons, and names a control that it leaves out", () => {
    const events = "0,ABS_X,255\n0,ABS_Y,255\n0,SYN_REPORT,0\n4,BTN_THUMBL,1\n8,ABS_Y,0\n8,ABS_MISC,3\n";
    const { samples, said } = read(`time_ms,code,state\n${events}`);
    expect(samples).toEqual({ time: [0, 4, 8], lx: [1, 1, 1], ly: [-1, -1, 1], buttons: [0, 128, 128] });
    expect(said).toContain('leaving out "ABS_MISC"');
  });

  it("counts each of a mouse's movements once, and lets the user choose a control", () => {
    const text = "time_ms,code,value\n0,REL_X,3\n0,REL_X,4\n1,REL_Y,5\n";
    expect(read(text).samples).toEqual({ time: [0, 0, 1], dx: [3, 4, 0], dy: [0, 0, 5] });
    expect(read("time_ms,axis,value\n0,2,0.5\n", { columns: { rx: "axis 2" } }).samples.rx).toEqual([0.5]);
  });
});
