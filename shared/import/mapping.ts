// From the values in a file's reports to samples.
import type { Device } from "../input/device";
import { type Channel, CHANNELS, columnOf, TIME } from "../input/kinds";
import { modelOf } from "../input/models";
import { normalizeAxis, RowBuffer } from "../input/samples";
import { clamp } from "../math/numbers";
import type { Part } from "../session/recording";
import type { Job, Mapping, Reading, Scale } from "./importer";
import { type Axis, type Range, settleRange } from "./ranges";
import type { Surveyed } from "./survey";

const STICKS: Channel[] = ["lx", "ly", "rx", "ry"];
const TRIGGERS: Channel[] = ["lt", "rt"];
const BATCH_ROWS = 4096;

/** A device as an importer found it. */
export interface Found extends Pick<Device, "kind" | "name" | "usbId"> {
  surveyed: Surveyed;
  axes: Partial<Record<Channel, Axis>>;
}

const unchanged: Scale = (value) => value;

function stickScale([min, max]: Range): Scale {
  return min === -1 && max === 1 ? unchanged : (value) => normalizeAxis(value, min, max);
}

function triggerScale([min, max]: Range, { name, extent, range: declared }: Axis, notes: string[]): Scale {
  if (min === 0 && max === 1) return unchanged;
  // Joystick libraries give 0 for an axis that has not reported yet, which on this range would be half pulled.
  const wakesAt = min < 0 && !declared ? extent.wakesAt : 0;
  if (wakesAt > 0 && extent.count > 0) notes.push(`${name} is taken as released until it first leaves 0`);
  return (value, report) => (report < wakesAt ? 0 : clamp((value - min) / (max - min), 0, 1));
}

/** `y` is where the file's positive Y points: that of its sticks if it has any, else that of its mouse. */
export function mapDevices(job: Job, devices: Found[], y: "up" | "down"): Mapping[] {
  const { hints, found } = job;
  const rangeFor = (key: "range" | "triggerRange", channels: Channel[]): ((axis: Axis) => Range) => {
    const axes = devices.flatMap((device) => channels.flatMap((channel) => device.axes[channel] ?? []));
    const undeclared = axes.filter(({ range }) => !range);
    // A given range is for the axes that lack one. If none does, it corrects them all.
    const open = undeclared.length === 0 && hints[key] ? axes : undeclared;
    const settled: Range = open.length > 0 ? settleRange(job, key, open) : [0, 1];
    return (axis) => (open.includes(axis) ? settled : (axis.range ?? settled));
  };
  const [stickRange, triggerRange] = [rangeFor("range", STICKS), rangeFor("triggerRange", TRIGGERS)];
  const flipped: Channel[] = y === "down" ? ["ly", "ry"] : [];
  if (y === "up" && !devices.some(({ axes }) => axes.ly ?? axes.ry)) flipped.push("dy");

  const scaleOf = (channel: Channel, axis: Axis): Scale => {
    if (TRIGGERS.includes(channel)) return triggerScale(triggerRange(axis), axis, found.notes);
    const scale = STICKS.includes(channel) ? stickScale(stickRange(axis)) : unchanged;
    return flipped.includes(channel) ? (value, report) => -scale(value, report) : scale;
  };

  return devices.map(({ surveyed, axes, ...identity }, id) => {
    const wires = CHANNELS.flatMap((channel) => {
      const axis = axes[channel];
      if (!axis) return [];
      const { count, firstLine } = axis.extent;
      if (STICKS.includes(channel) && firstLine !== surveyed.firstLine) {
        found.notes.push(`${axis.name} has no value${count > 0 ? ` before line ${firstLine}` : ""}, and is read as 0`);
      }
      return { channel, from: axis.from, scale: scaleOf(channel, axis) };
    });
    const { family } = modelOf(identity);
    const channels = wires.map(({ channel }) => channel);
    const device: Device = {
      id,
      ...identity,
      ...(family && { family }),
      source: found.format,
      clock: job.clock,
      channels,
    };
    return { track: surveyed.track, device, wires };
  });
}

export function* partsOf({ name, mappings, reports }: Reading, notes: readonly string[]): Generator<Part> {
  if (name) yield { kind: "header", name };
  for (const text of notes) yield { kind: "note", text };
  for (const { device } of mappings) yield { kind: "device", device };
  const outputs = new Map(
    mappings.map(({ track, device, wires }) => {
      const columns = wires.map(({ channel }) => columnOf(device.kind, channel));
      return [track, { deviceId: device.id, wires, columns, buffer: new RowBuffer(device), count: 0 }];
    }),
  );
  let endMs = 0;
  for (const report of reports()) {
    if (report.kind === "marker") yield report;
    if (report.kind !== "report") continue;
    const output = outputs.get(report.track);
    if (!output) continue;
    const { deviceId, wires, columns, buffer } = output;
    buffer.row[TIME] = report.timeMs;
    for (let i = 0; i < wires.length; i++) {
      // An axis with no value yet is at rest, and a flipped 0 is not -0.
      buffer.row[columns[i]] = wires[i].scale(report.values[wires[i].from], output.count) || 0;
    }
    buffer.push();
    endMs = Math.max(endMs, report.timeMs);
    if (++output.count % BATCH_ROWS === 0) yield { kind: "samples", deviceId, rows: buffer.take() };
  }
  for (const { deviceId, buffer } of outputs.values()) {
    if (buffer.count > 0) yield { kind: "samples", deviceId, rows: buffer.take() };
  }
  yield { kind: "end", timeMs: endMs };
}
