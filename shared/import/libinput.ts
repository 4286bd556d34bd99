// The YAML that `libinput record` writes. It is read by the line, since a paste is seldom a whole document and a
// recording may be larger than memory. Each event is [seconds, microseconds, type, code, value]:
//
//   - [  0,   1000,   2,   0,       3] # EV_REL / REL_X   3
import { formatUsbId } from "../input/models";
import type { Importer } from "./importer";
import { EV } from "./linux/evdev";
import type { EvdevDevice } from "./linux/evdev-device";
import { type EventFormat, type LineMeaning, openEventLog } from "./linux/event-log";

const EVENT = /^[>\s]*- \[\s*(\d{1,12}),\s*(\d{1,6}),\s*(\d{1,2}),\s*(\d{1,4}),\s*(-?\d{1,10})\s*\]/;
const EVENT_START = /^[>\s]*- \[/;
/** A key, and what follows it up to any comment. */
const ENTRY = /^[>\s-]*(\w+):\s*(".*"|[^#]*)/;

function readEvent(text: string): LineMeaning {
  const match = EVENT.exec(text);
  if (!match) return "broken";
  const [seconds, microseconds, type, code, value] = match.slice(1).map(Number);
  return { stamp: [seconds, microseconds / 1e6], type, code, value };
}

/** `section` is the last key that had entries under it. */
function readEntry(section: string, key: string, value: string, device: EvdevDevice): void {
  const { identity, abilities } = device;
  const numbers = value.match(/-?\d+/g)?.map(Number) ?? [];
  if (key === "name") identity.name = value.replace(/^"|"$/g, "").slice(0, 200).trim() || identity.name;
  if (key === "id") identity.usbId = formatUsbId(numbers[1], numbers[2]);
  if (key === "properties") for (const property of numbers) abilities.properties.add(property);
  if (section === "codes" && Number(key) === EV.key) for (const code of numbers) abilities.keys.add(code);
  if (section === "absinfo" && /^\d+$/.test(key)) device.declareAxis(Number(key), numbers[0], numbers[1]);
}

const lineReader: EventFormat["lineReader"] = () => {
  let section = "";
  return (text, device) => {
    if (EVENT_START.test(text)) return readEvent(text);
    device.readListing(text);
    const [, key, value] = ENTRY.exec(text) ?? [];
    if (key === "node") return "next device";
    if (value === "") section = key;
    else if (key) readEntry(section, key, value, device);
    return "description";
  };
};

export const libinput: Importer = {
  format: "libinput record",
  clock: "device",
  recognizes: (head) => head.some((line) => /^[>\s]*# libinput record/.test(line) || EVENT.test(line)),
  open: (job) => openEventLog(job, { lineReader, hasSyncs: true }),
};
