// evemu-record's output: a description of one device, then its changes, with a SYN_REPORT after each report's.
import { InputError, quoted } from "../errors";
import type { ByteSource } from "../session/recording";
import { Clock } from "./clock";
import { type Importer, newReport, type Reports } from "./importer";
import { ABS, ABS_COUNT, BUTTONS, DX, DY, type Pair, VALUE_COUNT } from "./linux/axes";
import { mapControls } from "./linux/controls";
import { type Abilities, buttonBit, classify, EV, HAT_BITS, SYN } from "./linux/evdev";
import { type Identity, readIdentity, stampOf, TaggedLines } from "./linux/tagged-lines";
import { Oddity } from "./oddity";
import type { Range } from "./ranges";
import { survey } from "./survey";

const FORMAT = "evemu";
const EVENT = /^E:\s+(\d+)\.(\d{1,9})\s+([\da-f]{4})\s+([\da-f]{4})\s+(-?\d{1,10})\s*(?:#|$)/i;
const AXIS = /^A:\s+([\da-f]+)\s+(-?\d{1,10})\s+(-?\d{1,10})\s/i;
const KEY_COUNT = 0x300;
/** The kernel's gamepad specification has the right stick on Rx and Ry. */
const STICK_PAIRS: Pair[] = [
  [ABS.Rx, ABS.Ry],
  [ABS.Z, ABS.Rz],
  [ABS.Z, ABS.Rx],
];

function setBits(bytes: string[], from: number): number[] {
  const bits = bytes.slice(0, 8).flatMap((byte) => [...parseInt(byte, 16).toString(2).padStart(8, "0")].reverse());
  return bits.flatMap((bit, i) => (bit === "1" ? from + i : []));
}

class EvemuReader {
  readonly identity: Identity = { name: "Unnamed device" };
  readonly abilities: Abilities = { keys: new Set(), properties: new Set(), hasRelative: false, hasAbsolute: false };
  readonly ranges: (Range | undefined)[] = [];
  private readonly report = newReport(0, VALUE_COUNT);
  private readonly lines: TaggedLines;
  /** Where the comments have got to in their list of codes, and the "B:" lines in their mask of keys. */
  private readonly described = { type: -1, code: -1, keyBits: 0 };

  constructor(source: ByteSource) {
    this.lines = new TaggedLines(source, FORMAT);
  }

  *reports(): Reports {
    const { lines, report } = this;
    const [clock, dropped] = [new Clock(1000), new Oddity("the kernel dropped events here", "place")];
    let unreportedLine = 0;
    report.values.fill(0, DX, BUTTONS + 1);
    for (let text; (text = lines.next()) !== undefined;) {
      if (text[0] !== "E") {
        this.describe(text);
        continue;
      }
      const event = EVENT.exec(text);
      if (!event) {
        unreportedLine ||= lines.number;
        if (!lines.isUnfinished) lines.reject(text);
        break;
      }
      const [type, code] = [parseInt(event[3], 16), parseInt(event[4], 16)];
      if (type !== EV.syn) {
        this.apply(type, code, Number(event[5]));
        unreportedLine ||= lines.number;
      } else if (code === SYN.report) {
        yield clock.advance(report, stampOf(event[1], event[2]), lines.number);
        report.values[DX] = report.values[DY] = unreportedLine = 0;
      } else if (code === SYN.dropped) dropped.add(lines.number);
    }
    if (unreportedLine) lines.cutOffAt(unreportedLine);
    for (const oddity of [lines, clock, dropped]) yield* oddity.notes();
  }

  private describe(text: string): void {
    const { described, abilities } = this;
    readIdentity(text, this.identity);
    if (text[0] === "#") {
      // Only the comments say where an axis stood at the start, and one that never moves is never heard of again.
      const [, word, digits] = /^#\s+(Event type|Event code|Value)\s+(-?\d{1,10})\b/.exec(text) ?? [];
      if (word === "Event type") described.type = Number(digits);
      if (word === "Event code") described.code = Number(digits);
      if (word === "Value" && described.type === EV.abs) this.apply(EV.abs, described.code, Number(digits));
      return;
    }
    const [, ...words] = text.split(/\s+/);
    if (text[0] === "P") for (const bit of setBits(words, 0)) abilities.properties.add(bit);
    if (text[0] === "B" && Number(words[0]) === EV.key && described.keyBits < KEY_COUNT) {
      for (const key of setBits(words.slice(1), described.keyBits)) abilities.keys.add(key);
      described.keyBits += 64;
    }
    if (text[0] !== "A") return;
    const axis = AXIS.exec(text);
    if (!axis) return this.lines.reject(text);
    const [place, min, max] = [parseInt(axis[1], 16), Number(axis[2]), Number(axis[3])];
    if (place < ABS_COUNT && !HAT_BITS[place] && min < max) this.ranges[place] = [min, max];
    abilities.hasAbsolute ||= place === 0;
  }

  private apply(type: number, code: number, value: number): void {
    const { abilities, report } = this;
    if (type === EV.rel && code < 2) {
      report.values[DX + code] += value;
      abilities.hasRelative = true;
    } else if (type === EV.key) {
      abilities.keys.add(code);
      this.press(buttonBit(code, this.identity.usbId), value !== 0);
    } else if (type === EV.abs) {
      if (code < ABS_COUNT && !HAT_BITS[code]) [report.values[code], abilities.hasAbsolute] = [value, true];
      this.press(HAT_BITS[code]?.[0], value < 0);
      this.press(HAT_BITS[code]?.[1], value > 0);
    }
  }

  private press(bit: number | undefined, isDown: boolean): void {
    const { values } = this.report;
    if (bit !== undefined) values[BUTTONS] = isDown ? values[BUTTONS] | (1 << bit) : values[BUTTONS] & ~(1 << bit);
  }
}

export const evemu: Importer = {
  format: FORMAT,
  clock: "device",
  recognizes: (head) =>
    head.some((line) => /^\s*(?:# EVEMU|B:(?: [\da-f]{2}){9})/.test(line) || EVENT.test(line.trim())),
  open(job) {
    const reader = new EvemuReader(job.source);
    const surveyed = survey(reader.reports(), job.found).at(0);
    const { identity, abilities, ranges } = reader;
    if (!surveyed) throw new InputError(`it describes ${quoted(identity.name)}, but holds no reports`);
    // Some receivers for mice declare a whole joystick as well.
    if (abilities.hasRelative && surveyed.extents.slice(0, DX).every(({ min, max }) => min >= max))
      abilities.hasAbsolute = false;
    const kind = classify(identity.name, abilities);
    if (typeof kind !== "string") {
      throw new InputError(`${quoted(identity.name)} is ${kind.other}; only gamepads and mice can be imported`);
    }
    const hasButtons =
      [...abilities.keys].some((key) => buttonBit(key) !== undefined) || surveyed.extents[BUTTONS].max > 0;
    return {
      mappings: mapControls(job, [{ kind, identity, surveyed, ranges, hasButtons, stickPairs: STICK_PAIRS }]),
      reports: () => new EvemuReader(job.source).reports(),
    };
  },
};
