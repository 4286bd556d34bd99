// Synthetic files of each format, and a plain view of what is read from one.
import { describeRemark, withFlagsInRefusal } from "../../../app/cli/remedies";
import { newInspection, openRecording } from "../../../shared/import/open";
import { columnOf, strideOf } from "../../../shared/input/kinds";
import { countOf } from "../../../shared/input/samples";
import { loadSession } from "../../../shared/session/session";
import { memorySource } from "../../support/sessions";

export const bytesOf = (content) => (typeof content === "string" ? new TextEncoder().encode(content) : content);
export const sourceOf = (content) => memorySource(bytesOf(content));

function samplesOf(track) {
  const { kind, channels } = track.device;
  const column = (at) => Array.from({ length: countOf(track) }, (_, i) => track.rows[i * strideOf(track.device) + at]);
  return { time: column(0), ...Object.fromEntries(channels.map((name) => [name, column(columnOf(kind, name))])) };
}

/** `samples` are the first device's, by channel, and `all` every device's. Words are the command line's. */
export function read(content, hints = {}) {
  const found = newInspection();
  const recording = withFlagsInRefusal(() => openRecording(sourceOf(content), hints, found));
  const session = loadSession(recording);
  const all = session.tracks.map(samplesOf);
  const notes = found.remarks.length > 0 ? found.remarks.map(describeRemark) : session.notes;
  return { ...session, ...recording, all, samples: all[0], notes, said: notes.join("\n") };
}

const hex = (value, digits) => value.toString(16).padStart(digits, "0");

/** Each report is its time and its [type, code, value] events. */
export function evemuEvents(...reports) {
  const line = (time, [type, code, value]) => `E: ${time} ${hex(type, 4)} ${hex(code, 4)} ${value}\n`;
  return reports.flatMap(([time, ...events]) => [...events, [0, 0, 0]].map((event) => line(time, event))).join("");
}

/** `axes` gives [min, max, starting value] by code. */
export function evemuHeader({ name = "Test pad", id = "1234 5678", keys = [0x130], axes = {}, properties = 0 }) {
  const mask = new Uint8Array(96);
  for (const key of keys) mask[key >> 3] |= 1 << (key & 7);
  const starts = Object.entries(axes).filter(([, axis]) => axis.length > 2);
  return [
    "# EVEMU 1.3",
    "#   Event type 3 (EV_ABS)",
    ...starts.flatMap(([code, axis]) => [`#     Event code ${code} (ABS)`, `#       Value ${axis[2]}`]),
    `N: ${name}`,
    `I: 0003 ${id} 0100`,
    `P: ${hex(properties, 2)} 00 00 00 00 00 00 00`,
    ...Array.from(
      { length: 12 },
      (_, i) => `B: 01 ${[...mask.slice(8 * i, 8 * i + 8)].map((b) => hex(b, 2)).join(" ")}`,
    ),
    ...Object.entries(axes).map(([code, [min, max]]) => `A: ${hex(Number(code), 2)} ${min} ${max} 0 0 0`),
    "",
  ].join("\n");
}

export const WIDE_STICK = [-32768, 32767, 0];
export const XBOX_AXES = { 0: WIDE_STICK, 1: WIDE_STICK, 2: [0, 255, 0], 3: WIDE_STICK, 4: WIDE_STICK, 5: [0, 255, 0] };

const sized = (bytes) => `${bytes.split(" ").length} ${bytes}`;
export const hidHeader = (descriptor, id = "1234 5678") => `R: ${sized(descriptor)}\nN: Test device\nI: 3 ${id}\n`;
/** The reports come 4 ms apart. */
export const hidEvents = (...reports) =>
  reports.map((bytes, i) => `E: ${(i * 0.004).toFixed(6)} ${sized(bytes)}\n`).join("");

/** A gamepad's descriptor around these items. */
export const gamepad = (items) => `05 01 09 05 a1 01 ${items} c0`;
/** One byte, 0 to 255, for each of these usages. */
export const byteAxes = (...usages) =>
  `${usages.map((usage) => `09 ${usage}`).join(" ")} 15 00 26 ff 00 75 08 95 ${hex(usages.length, 2)} 81 02`;
/** Report 2: three buttons, five bits of padding, and X and Y of 12 signed bits each. */
export const HID_MOUSE =
  "05 01 09 02 a1 01 85 02 05 09 19 01 29 03 15 00 25 01 75 01 95 03 81 02 95 05 81 01 " +
  "05 01 09 30 09 31 16 01 f8 26 ff 07 75 0c 95 02 81 06 c0";

export const FILES = {
  evemu:
    evemuHeader({ axes: XBOX_AXES }) +
    evemuEvents(["0.100000", [3, 0, 900], [1, 0x130, 1]], ["0.108000", [3, 1, -32768]], ["0.116000", [3, 5, 200]]),
  "hid-recorder":
    `D: 0\n${hidHeader(gamepad(byteAxes("30", "31", "32", "35", "33", "34")))}D: 1\n${hidHeader(HID_MOUSE)}` +
    `D: 0\n${hidEvents("80 80 80 80 00 00", "ff 00 80 80 00 ff")}D: 1\n${hidEvents("02 01 ff 2f 00", "02 00 01 00 00")}`,
  evtest: `Input driver version is 1.0.1
Input device ID: bus 0x3 vendor 0x45e product 0x28e version 0x110
Input device name: "Test pad"
Supported events:
  Event type 1 (EV_KEY)
    Event code 318 (BTN_THUMBR)
  Event type 3 (EV_ABS)
    Event code 0 (ABS_X)
      Value      0
      Min   -32768
      Max    32767
      Flat     128
    Event code 1 (ABS_Y)
      Value  -8192
      Min   -32768
      Max    32767
Properties:
Testing ... (interrupt to exit)
Event: time 1700000000.996000, type 3 (EV_ABS), code 0 (ABS_X), value -32768
Event: time 1700000000.996000, -------------- SYN_REPORT ------------
Event: time 1700000001.004000, type 4 (EV_MSC), code 4 (MSC_SCAN), value 9000f
Event: time 1700000001.004000, type 1 (EV_KEY), code 318 (BTN_THUMBR), value 1
Event: time 1700000001.004000, type 3 (EV_ABS), code 0 (ABS_X), value 32767
Event: time 1700000001.004000, -------------- SYN_REPORT ------------
`,
  jstest: `Driver version is 2.1.0.
Joystick (Test pad (wired)) has 8 axes (X, Y, Z, Rx, Ry, Rz, Hat0X, Hat0Y)
and 2 buttons (BtnA, BtnThumbL).
Testing ... (interrupt to exit)
Event: type 129, time 5000, number 0, value 0
${[0, 0, -32767, 0, 0, -32767, 0, 0].map((value, i) => `Event: type 130, time 5000, number ${i}, value ${value}`).join("\n")}
Event: type 2, time 5008, number 4, value 32767
Event: type 2, time 5008, number 5, value 32767
Event: type 1, time 5016, number 1, value 1
`,
  "libinput record": `# libinput record
version: 1
ndevices: 3
devices:
- node: /dev/input/event3
  evdev:
    name: "Test keyboard"
  events:
  - evdev:
    - [  0,      0,   1,  30,       1] # EV_KEY / KEY_A 1
    - [  0,      0,   0,   0,       0] # ------------ SYN_REPORT (0) ---------- +0ms
- node: /dev/input/event4
  evdev:
    name: "Test mouse #2"
    id: [3, 1133, 49271, 273]
  events:
  - evdev:
    - [  0,   2000,   2,   0,       3] # EV_REL / REL_X 3
    - [  0,   2000,   2,   8,      -1] # EV_REL / REL_WHEEL -1
    - [  0,   2000,   0,   0,       0] # ------------ SYN_REPORT (0) ---------- +2ms
- node: /dev/input/event5
  evdev:
    # Event type 3 (EV_ABS)
    #   Event code 1 (ABS_Y)
    #       Value         255
    name: "Test pad"
    codes:
      1: [304, 305] # EV_KEY
      3: [0, 1] # EV_ABS
    absinfo:
      0: [0, 255, 0, 15, 0]
      1: [0, 255, 0, 15, 0]
    properties: []
  events:
  - evdev:
    - [  0,   1000,   3,   0,       0] # EV_ABS / ABS_X 0 (-128)
    - [  0,   1000,   0,   0,       0] # ------------ SYN_REPORT (0) ---------- +1ms
`,
  MouseTester: "Desk mouse\n800\nxCount,yCount,Time (ms),buttonflags\n1,2,5,1\n-3,4,6.5,0\n5,-6,8,2\n",
  "Stick Analyzer": "# Stick Analyzer Results\n# Version: 2\n# Time,Position\n0.5,0.25\n0.75,0.5\n1,0.875\n",
  CSV: 'Run 4\n\ntime;P1 Left X;P1 Left Y;P1 LT;note\n0,5;128;127;0;"a;b"\n0,75;255;0;255;\n1;0;;30;c\n',
};
