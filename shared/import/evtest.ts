// evtest's output, as it is pasted into bug reports: often with no header, quoted, or passed through grep.
//
//   Event: time 1700000000.008000, type 3 (EV_ABS), code 0 (ABS_X), value 3700
//   Event: time 1700000000.008000, -------------- SYN_REPORT ------------
import { formatUsbId } from "../input/models";
import type { Importer } from "./importer";
import { EV, SYN } from "./linux/evdev";
import type { EvdevDevice } from "./linux/evdev-device";
import { type EventFormat, type LineMeaning, openEventLog } from "./linux/event-log";
import { stampOf } from "./linux/tagged-lines";

const EVENT = /Event:\s+time\s+(\d+)\.(\d{1,9}),\s+(.*)/;
/** A key's scan code is in hexadecimal. */
const CHANGE = /^type\s+(\d{1,2})\s.*?code\s+(\d{1,4})\s.*value\s+(-?[\da-f]{1,10})(?:\s*\^C)?$/;
/** Early versions write "Report Sync", and libevdev's example program "EV_SYN". */
const REPORT = /\b(?:SYN_REPORT|Report Sync|EV_SYN \+)/;
const OTHER_SYNC = /\b(?:SYN_[A-Z_]+|Config Sync)\s/;
const NAME = /Input device name:\s+"(.*)"/;
const ID = /Input device ID:.*vendor\s+0x([\da-f]+)\s+product\s+0x([\da-f]+)/i;

function readEvent(text: string): LineMeaning {
  const [, seconds, fraction, rest] = EVENT.exec(text) ?? [];
  if (!rest) return "broken";
  const stamp = stampOf(seconds, fraction);
  const change = CHANGE.exec(rest);
  if (change) {
    const [type, code, value] = change.slice(1).map(Number);
    return Number.isNaN(value) && type !== EV.misc ? "broken" : { stamp, type, code, value };
  }
  if (REPORT.test(rest)) return { stamp, type: EV.syn, code: SYN.report, value: 0 };
  if (rest.includes("SYN_DROPPED")) return { stamp, type: EV.syn, code: SYN.dropped, value: 0 };
  return OTHER_SYNC.test(rest) ? "description" : "broken";
}

function readHeader(text: string, device: EvdevDevice): void {
  const { identity } = device;
  identity.name = NAME.exec(text)?.[1].slice(0, 200).trim() || identity.name;
  const id = ID.exec(text);
  if (id) identity.usbId = formatUsbId(parseInt(id[1], 16), parseInt(id[2], 16));
  device.readListing(text);
}

const lineReader: EventFormat["lineReader"] = () => {
  let isInHeader = true;
  return (text, device) => {
    if (text.includes("Event:")) {
      isInHeader = false;
      return readEvent(text);
    }
    // A report may hold one run for each of several devices.
    if (!isInHeader && text.includes("Input driver version")) {
      isInHeader = true;
      return "next device";
    }
    if (!isInHeader) return "stray";
    readHeader(text, device);
    return "description";
  };
};

export const evtest: Importer = {
  format: "evtest",
  clock: "device",
  recognizes: (head) => head.some((line) => EVENT.test(line) || NAME.test(line)),
  open: (job) => openEventLog(job, { lineReader, hasSyncs: job.head.some((line) => REPORT.test(line)) }),
};
