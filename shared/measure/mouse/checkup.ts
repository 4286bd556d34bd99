// A mouse's check-up, beyond its rate: spikes, and counts per inch. The limits are chosen on real recordings.
import type { Device } from "../../input/device";
import { MOUSE, strideOf, TIME } from "../../input/kinds";
import { countOf, type Track } from "../../input/samples";
import { length } from "../../math/numbers";
import { parseTyped } from "../../stages/edit";
import { largest } from "../statistics";

/** A spike differs from the reports on both sides by this many counts, and is this many times the larger of them. */
const LEAST_SPIKE_COUNTS = 40;
const SPIKE_RATIO = 6;
/** The neighbours are this many reports to each side, so that two spikes in a row do not hide each other. */
const NEIGHBOURS = 3;
/** After a longer wait the mouse had stopped, and one stroke ends. */
const PAUSE_MS = 300;
/** A stroke along a ruler ends at least this share of its path from where it began, and has this many counts. */
const LEAST_STRAIGHTNESS = 0.9;
const LEAST_STROKE_COUNTS = 100;
/** A stroke's path is measured between points this far apart, so that the steps of single counts do not lengthen it. */
const PATH_STEP_COUNTS = 20;
const MAX_LISTED_SPIKES = 100;
const CM_PER_INCH = 2.54;

export interface MouseSpike {
  timeMs: number;
  dx: number;
  dy: number;
}

export interface MouseCheckup {
  /** Single reports that no hand could have made. `first` lists the earliest of them. */
  spikes: { count: number; largestCounts: number; first: MouseSpike[] };
  /** The straight stroke that is taken to be along a ruler, without its spikes. Null when there is none. */
  stroke: { counts: number; wasHeld: boolean } | null;
  /** Known once the user has said how long that stroke was. */
  countsPerInch: number | null;
}

function findSpikes(track: Track): Map<number, MouseSpike> {
  const { rows } = track;
  const stride = strideOf(track.device);
  const count = countOf(track);
  const sizeOf = (i: number): number => length(rows[i * stride + MOUSE.dx], rows[i * stride + MOUSE.dy]);
  const waitBefore = (i: number): number => (i > 0 ? rows[i * stride + TIME] - rows[(i - 1) * stride + TIME] : 0);
  const spikes = new Map<number, MouseSpike>();
  for (let i = 0; i < count; i++) {
    if (sizeOf(i) < LEAST_SPIKE_COUNTS) continue;
    const neighbours: number[] = [];
    for (let k = Math.max(i - NEIGHBOURS, 0); k <= Math.min(i + NEIGHBOURS, count - 1); k++) {
      if (k !== i) neighbours.push(k);
    }
    if (neighbours.length < NEIGHBOURS) continue;
    // The second largest, since the largest may be another spike.
    const usual = neighbours.sort((a, b) => sizeOf(b) - sizeOf(a))[1];
    const [dx, dy] = [rows[i * stride + MOUSE.dx], rows[i * stride + MOUSE.dy]];
    // After a stall, one report rightly carries all the movement since, in the direction that the mouse was going.
    const goesOn = dx * rows[usual * stride + MOUSE.dx] + dy * rows[usual * stride + MOUSE.dy] > 0;
    const usualWaitMs = Math.min(...neighbours.map(waitBefore).filter((ms) => ms > 0));
    const reportsDue = goesOn ? Math.max(waitBefore(i) / usualWaitMs, 1) : 1;
    const expected = sizeOf(usual) * reportsDue;
    if (sizeOf(i) >= Math.max(SPIKE_RATIO * expected, expected + LEAST_SPIKE_COUNTS)) {
      spikes.set(i, { timeMs: rows[i * stride + TIME], dx, dy });
    }
  }
  return spikes;
}

/** Movement between two pauses. */
class Stroke {
  private x = 0;
  private y = 0;
  private markX = 0;
  private markY = 0;
  private path = 0;

  add(dx: number, dy: number): void {
    this.x += dx;
    this.y += dy;
    const step = length(this.x - this.markX, this.y - this.markY);
    if (step < PATH_STEP_COUNTS) return;
    this.path += step;
    this.markX = this.x;
    this.markY = this.y;
  }

  /** From its start to its end, or 0 if it was not straight. */
  get straightCounts(): number {
    const counts = length(this.x, this.y);
    return counts >= LEAST_STRAIGHTNESS * this.path ? counts : 0;
  }
}

/** The length of each straight stroke. `isBetween` tells the reports that belong to none; so does a longer pause. */
function straightStrokes(
  { device, rows }: Track,
  spikes: ReadonlyMap<number, MouseSpike>,
  pauseMs: number,
  isBetween: (at: number) => boolean,
): number[] {
  const stride = strideOf(device);
  const lengths: number[] = [];
  let stroke = new Stroke();
  const close = (): void => {
    if (stroke.straightCounts >= LEAST_STROKE_COUNTS) lengths.push(stroke.straightCounts);
    stroke = new Stroke();
  };
  let movedAtMs = -Infinity;
  for (let at = 0; at < rows.length; at += stride) {
    if (isBetween(at) || rows[at + TIME] - movedAtMs > pauseMs) close();
    const [dx, dy] = [rows[at + MOUSE.dx], rows[at + MOUSE.dy]];
    if ((dx === 0 && dy === 0) || spikes.has(at / stride) || isBetween(at)) continue;
    stroke.add(dx, dy);
    movedAtMs = rows[at + TIME];
  }
  close();
  return lengths;
}

/** The last straight stroke that was made with a button held, since the user marked it. Else the longest of any. */
function rulerStroke(track: Track, spikes: ReadonlyMap<number, MouseSpike>): MouseCheckup["stroke"] {
  const isUp = (at: number): boolean => track.rows[at + MOUSE.buttons] === 0;
  const held = straightStrokes(track, spikes, Infinity, isUp).at(-1);
  if (held) return { counts: held, wasHeld: true };
  const counts = largest(straightStrokes(track, spikes, PAUSE_MS, () => false));
  return counts > 0 ? { counts, wasHeld: false } : null;
}

/** A system's acceleration changes the counts, so that they say nothing of the mouse. */
export function isAccelerated({ source }: Pick<Device, "source">): boolean {
  return source === "pointer-lock";
}

export function countsPerInch({ stroke }: MouseCheckup, rulerCm: number): number | null {
  return stroke && (stroke.counts * CM_PER_INCH) / rulerCm;
}

export function analyzeMouse(track: Track): MouseCheckup {
  const found = findSpikes(track);
  const spikes = [...found.values()];
  const largestCounts = spikes.reduce((most, { dx, dy }) => Math.max(most, length(dx, dy)), 0);
  return {
    spikes: { count: spikes.length, largestCounts, first: spikes.slice(0, MAX_LISTED_SPIKES) },
    stroke: rulerStroke(track, found),
    countsPerInch: null,
  };
}

/** A length as people type it, such as "10cm", "4 in" or "12,5 cm". A bare number is ambiguous, and is refused. */
export function parseRulerCm(text: string): number | undefined {
  const [, number = "", unit = ""] = /^(.*?)(mm|cm|in|inch|inches|")$/.exec(text.trim().toLowerCase()) ?? [];
  const cmPerUnit = { mm: 0.1, cm: 1 }[unit] ?? CM_PER_INCH;
  const cm = parseTyped(number) * cmPerUnit;
  return cm > 0 && cm < Infinity ? cm : undefined;
}
