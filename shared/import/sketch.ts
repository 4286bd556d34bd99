// Small pictures of a recording of any length, made in one pass.
import type { Device } from "../input/device";
import { type Channel, columnOf, MOUSE, PAD, strideOf, TIME } from "../input/kinds";
import type { Recording } from "../session/recording";
import type { Range } from "./ranges";

const MAX_POINTS = 2000;
const MAX_STRETCHES = 200;

export interface Sketch {
  device: Device;
  count: number;
  durationMs: number;
  /** Points spread over the whole recording: the first stick's positions, or the mouse's path. None if it has neither. */
  path: [x: number, y: number][];
  /** For each channel, its lowest and highest value in each of some stretches of equally many reports. */
  outlines: { channel: Channel; stretches: Range[] }[];
}

/** The column of the X that a path is drawn from. Its Y is the next. */
function pathColumnOf({ kind, channels }: Device): number | undefined {
  if (kind === "mouse") return MOUSE.dx;
  if (channels.includes("lx") || channels.includes("ly")) return PAD.lx;
  return channels.includes("rx") || channels.includes("ry") ? PAD.rx : undefined;
}

function joinedInPairs(stretches: Range[]): Range[] {
  return Array.from({ length: stretches.length / 2 }, (_, i) => {
    const [first, second] = stretches.slice(2 * i);
    return [Math.min(first[0], second[0]), Math.max(first[1], second[1])];
  });
}

/** Whenever a picture is full it is thinned by half, so it stays even without knowing how many reports will come. */
class Sketcher {
  readonly sketch: Sketch;
  private readonly columns: number[];
  private readonly pathColumn?: number;
  private reportsPerPoint = 1;
  private reportsPerStretch = 1;
  private x = 0;
  private y = 0;

  constructor(device: Device) {
    const outlines = device.channels.map((channel) => ({ channel, stretches: [] }));
    this.sketch = { device, count: 0, durationMs: 0, path: [], outlines };
    this.columns = device.channels.map((channel) => columnOf(device.kind, channel));
    this.pathColumn = pathColumnOf(device);
  }

  add(rows: Float64Array): void {
    const { sketch, pathColumn } = this;
    const stride = strideOf(sketch.device);
    for (let at = 0; at < rows.length; at += stride) {
      if (pathColumn !== undefined) this.extendPath(rows[at + pathColumn], rows[at + pathColumn + 1]);
      this.extendOutlines(rows, at);
      sketch.durationMs = rows[at + TIME];
      sketch.count++;
    }
  }

  private extendPath(x: number, y: number): void {
    const { sketch } = this;
    const isMovement = sketch.device.kind === "mouse";
    this.x = isMovement ? this.x + x : x;
    this.y = isMovement ? this.y + y : y;
    if (sketch.count % this.reportsPerPoint === 0) sketch.path.push([this.x, this.y]);
    if (sketch.path.length <= MAX_POINTS) return;
    sketch.path = sketch.path.filter((_, i) => i % 2 === 0);
    this.reportsPerPoint *= 2;
  }

  private extendOutlines(rows: Float64Array, at: number): void {
    const { outlines, count } = this.sketch;
    if (count === MAX_STRETCHES * this.reportsPerStretch) {
      for (const outline of outlines) outline.stretches = joinedInPairs(outline.stretches);
      this.reportsPerStretch *= 2;
    }
    const index = Math.floor(count / this.reportsPerStretch);
    for (let i = 0; i < outlines.length; i++) {
      const value = rows[at + this.columns[i]];
      const stretch = (outlines[i].stretches[index] ??= [value, value]);
      stretch[0] = Math.min(stretch[0], value);
      stretch[1] = Math.max(stretch[1], value);
    }
  }
}

/** Of each device that has samples. */
export function sketchesOf(recording: Recording): Sketch[] {
  const sketchers = new Map(recording.devices.map((device) => [device.id, new Sketcher(device)]));
  for (const part of recording.parts()) if (part.kind === "samples") sketchers.get(part.deviceId)?.add(part.rows);
  return [...sketchers.values()].map(({ sketch }) => sketch).filter(({ count }) => count > 0);
}
