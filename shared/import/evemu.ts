// evemu-record's output: a description of one device, then its changes, with a SYN_REPORT after each report's.
import type { Importer } from "./importer";
import { EV } from "./linux/evdev";
import type { EvdevDevice } from "./linux/evdev-device";
import { type EventFormat, type LineMeaning, openEventLog } from "./linux/event-log";
import { readIdentity, stampOf } from "./linux/tagged-lines";

const EVENT = /^E:\s+(\d+)\.(\d{1,9})\s+([\da-f]{4})\s+([\da-f]{4})\s+(-?\d{1,10})\s*(?:#|$)/i;
const AXIS = /^A:\s+([\da-f]+)\s+(-?\d{1,10})\s+(-?\d{1,10})\s/i;
const KEY_COUNT = 0x300;
const BITS_PER_LINE = 64;

/** The numbers of the bits that are set in a line of a mask, which starts at bit `from`. */
function setBits(bytes: string[], from: number): number[] {
  const bits = bytes.slice(0, 8).flatMap((byte) => [...parseInt(byte, 16).toString(2).padStart(8, "0")].reverse());
  return bits.flatMap((bit, i) => (bit === "1" ? from + i : []));
}

function readEvent(text: string): LineMeaning {
  const match = EVENT.exec(text);
  if (!match) return "broken";
  const [, seconds, fraction, type, code, value] = match;
  return {
    stamp: stampOf(seconds, fraction),
    type: parseInt(type, 16),
    code: parseInt(code, 16),
    value: Number(value),
  };
}

function readAxis(text: string, device: EvdevDevice): LineMeaning {
  const match = AXIS.exec(text);
  if (!match) return "broken";
  device.declareAxis(parseInt(match[1], 16), Number(match[2]), Number(match[3]));
  return "description";
}

const lineReader: EventFormat["lineReader"] = () => {
  let keyBitsRead = 0;
  return (text, device) => {
    if (text[0] === "#") {
      device.readListing(text);
      return "description";
    }
    if (text[1] !== ":") return "stray";
    if (text[0] === "E") return readEvent(text);
    if (text[0] === "A") return readAxis(text, device);
    readIdentity(text, device.identity);
    const [, ...words] = text.split(/\s+/);
    if (text[0] === "P") for (const bit of setBits(words, 0)) device.abilities.properties.add(bit);
    if (text[0] === "B" && Number(words[0]) === EV.key && keyBitsRead < KEY_COUNT) {
      for (const key of setBits(words.slice(1), keyBitsRead)) device.abilities.keys.add(key);
      keyBitsRead += BITS_PER_LINE;
    }
    return "description";
  };
};

export const evemu: Importer = {
  format: "evemu",
  clock: "device",
  recognizes: (head) =>
    head.some((line) => /^\s*(?:# EVEMU|B:(?: [\da-f]{2}){9})/.test(line) || EVENT.test(line.trim())),
  open: (job) => openEventLog(job, { lineReader, hasSyncs: true }),
};
