import { PAD, PAD_AXES, TIME } from "../../../shared/input/kinds";
import { type Family, formatUsbId } from "../../../shared/input/models";
import { normalizeAxis, type RowBuffer } from "../../../shared/input/samples";
import { nowMs } from "../../clock";
import type { Outbox } from "./outbox";
import { descriptorOf } from "./readable";
import { EVENT, EVENT_TYPE, GET_EVENTS, type Sdl } from "./sdl-library";

const EVENTS_PER_READ = 512;
/** SDL's clock and ours run at slightly different rates. They are matched again when this far apart. */
const MAX_DRIFT_MS = 2;
/** By `SDL_GamepadType`. */
const FAMILIES: Partial<Record<number, Family>> = {
  2: "xbox360",
  3: "xboxone",
  4: "ps3",
  5: "ps4",
  6: "ps5",
  7: "switchpro",
};

interface Pad {
  handle: unknown;
  descriptor?: number;
  id: number;
  buffer: RowBuffer;
  /** The SDL time of the report that `buffer.row` is collecting. NaN between reports. */
  pendingNs: number;
}

function setAxis(row: Float64Array, axis: number, value: number): void {
  const column = PAD[PAD_AXES[axis]];
  const normalized = normalizeAxis(value, -32768, 32767);
  // SDL's Y points down.
  row[column] = column === PAD.ly || column === PAD.ry ? 0 - normalized : normalized;
}

/** Turns SDL's events, one per changed control, back into whole reports: events with one timestamp are one report. */
export class SdlPads {
  private readonly pads = new Map<number, Pad>();
  private readonly events = Buffer.alloc(EVENT.size * EVENTS_PER_READ);
  private offsetMs = Infinity;

  constructor(
    private readonly sdl: Sdl,
    private readonly outbox: Outbox,
  ) {}

  /** The files to watch for the next report. Undefined when a pad has none, and so must be polled. */
  get descriptors(): number[] | undefined {
    const all = [...this.pads.values()].map(({ descriptor }) => descriptor);
    return all.every((descriptor) => descriptor !== undefined) ? all : undefined;
  }

  /** Reads every waiting event, and says whether there were any. */
  drain(): boolean {
    this.sdl.pump();
    let total = 0;
    for (let count = EVENTS_PER_READ; count === EVENTS_PER_READ; total += count) {
      count = this.sdl.peep(this.events, EVENTS_PER_READ, GET_EVENTS, 0, 0xffff);
      if (count > 0) this.matchClocks();
      for (let i = 0; i < count; i++) this.read(i * EVENT.size);
    }
    for (const pad of this.pads.values()) this.finishReport(pad);
    return total > 0;
  }

  private matchClocks(): void {
    const beforeMs = nowMs();
    const offsetMs = beforeMs - Number(this.sdl.ticksNs()) / 1e6;
    const wasInterrupted = nowMs() - beforeMs > MAX_DRIFT_MS / 4 && Number.isFinite(this.offsetMs);
    if (!wasInterrupted && Math.abs(offsetMs - this.offsetMs) > MAX_DRIFT_MS) this.offsetMs = offsetMs;
  }

  private read(at: number): void {
    const { events } = this;
    const type = events.readUInt32LE(at + EVENT.type);
    if (type < EVENT_TYPE.axis || type > EVENT_TYPE.removed) return;
    const which = events.readUInt32LE(at + EVENT.which);
    const timeNs =
      events.readUInt32LE(at + EVENT.timestampNs) + 2 ** 32 * events.readUInt32LE(at + EVENT.timestampNs + 4);
    const pad = this.pads.get(which);
    if (!pad) return type === EVENT_TYPE.added ? this.open(which) : undefined;
    if (type === EVENT_TYPE.added) return;
    if (type === EVENT_TYPE.removed) return this.close(which, pad);

    if (timeNs !== pad.pendingNs) this.finishReport(pad);
    pad.pendingNs = timeNs;
    const { row } = pad.buffer;
    const control = events[at + EVENT.control];
    if (type === EVENT_TYPE.axis) setAxis(row, control, events.readInt16LE(at + EVENT.value));
    else if (type === EVENT_TYPE.buttonDown) row[PAD.buttons] |= 1 << control;
    else row[PAD.buttons] &= ~(1 << control);
  }

  private finishReport(pad: Pad): void {
    if (Number.isNaN(pad.pendingNs)) return;
    pad.buffer.row[TIME] = pad.pendingNs / 1e6 + this.offsetMs;
    pad.buffer.push();
    pad.pendingNs = NaN;
  }

  private open(which: number): void {
    const { sdl } = this;
    const handle = sdl.open(which);
    if (!handle) return;
    // Only evdev passes on the device's own timestamps.
    const isEvdev = process.platform === "linux" && /event\d+$/.test(sdl.path(handle) ?? "");
    const { id, buffer } = this.outbox.connect({
      kind: "pad",
      name: sdl.name(handle) ?? "Gamepad",
      usbId: formatUsbId(sdl.vendor(handle), sdl.product(handle)),
      serial: sdl.serial(handle) || undefined,
      family: FAMILIES[sdl.type(handle)],
      source: "sdl",
      clock: isEvdev ? "device" : "poll",
      channels: [...PAD_AXES, "buttons"],
    });
    // Opening does not read the device yet; without this the starting state would be all zeros.
    sdl.pump();
    PAD_AXES.forEach((_, axis) => setAxis(buffer.row, axis, sdl.axis(handle, axis)));
    buffer.row[TIME] = nowMs();
    buffer.push();
    this.pads.set(which, { handle, descriptor: descriptorOf(sdl.path(handle)), id, buffer, pendingNs: NaN });
  }

  /** The report being collected is dropped: SDL makes one up, with the sticks centred, just before a removal. */
  private close(which: number, pad: Pad): void {
    this.outbox.disconnect(pad.id);
    this.sdl.close(pad.handle);
    this.pads.delete(which);
  }
}
