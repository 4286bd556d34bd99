// A synthetic stick with known faults, and the thumb that moves it. It feeds the demo pad and the check-up's tests.
import { DEMO_PAD_NAME, type Device } from "../input/device";
import { BASIC_PAD, PAD, PAD_AXES, TIME } from "../input/kinds";
import { RowBuffer, type Track } from "../input/samples";
import { polar, RAD_PER_DEG, turnDeg } from "../math/angles";
import { clamp, type Point } from "../math/numbers";
import { Random } from "../math/random";

export interface Wear {
  /** Where it rests on average. */
  center: Point;
  /** Each release ends somewhere within this distance of the centre. */
  scatter: number;
  /** Standard deviation of each axis's sensor noise. */
  noise: number;
  /** The rim's radius on the axes, and what the diagonals add to it. */
  rim: number;
  diagonalBulge: number;
  /** A dip of the rim that shows while rolling counter-clockwise, as the stick article found on Xbox 360 pads. */
  dent: { atDeg: number; halfWidthDeg: number; depth: number };
  /** The first swing past the centre as a share of the release's length, and how long it lasts. */
  bounce: { size: number; lobeMs: number };
  bits: number;
}

/** What a thumb does for `ms`. `at` takes the share of that time, and gives a share of the rim's radius and an angle. */
export type Gesture =
  | { kind: "hold"; ms: number; rollsCounterClockwise?: boolean; at(share: number): [reach: number, deg: number] }
  | { kind: "release"; ms: number };

const ease = (share: number): number => share * share * (3 - 2 * share);

export const release = (ms: number): Gesture => ({ kind: "release", ms });

export function push(deg: number, ms: number, from = 0, to = 1): Gesture {
  return { kind: "hold", ms, at: (share) => [from + (to - from) * ease(share), deg] };
}

export function roll(fromDeg: number, byDeg: number, ms: number): Gesture {
  return { kind: "hold", ms, rollsCounterClockwise: byDeg > 0, at: (share) => [1, fromDeg + byDeg * share] };
}

export const flick = (deg: number, restMs = 800): Gesture[] => [push(deg, 110), push(deg, 140, 1), release(restMs)];

/** The guided check-up's steps, as a diligent thumb does them. */
export function checkupGestures(startDeg = 0): Gesture[] {
  const slowPush = (deg: number): Gesture[] => [push(deg, 2000), push(deg, 100, 1), release(600)];
  return [
    ...[release(200), push(startDeg, 200), roll(startDeg, 720, 3200), roll(startDeg, -720, 3200), release(2600)],
    ...[0, 180, 90, 270, 45, 225, 135, 315].flatMap((deg) => flick(startDeg + deg)),
    ...[30, 210].flatMap((deg) => slowPush(startDeg + deg)),
  ];
}

function rimRadius({ rim, diagonalBulge, dent }: Wear, deg: number, dented: boolean): number {
  const nearness = Math.max(0, 1 - Math.abs(turnDeg(dent.atDeg, deg)) / dent.halfWidthDeg);
  return rim + diagonalBulge * Math.sin(2 * deg * RAD_PER_DEG) ** 2 - (dented ? dent.depth * ease(nearness) : 0);
}

/** Where the stick physically is at each time. Times must not fall. After the last gesture it rests. */
export function stickMotion(wear: Wear, gestures: readonly Gesture[], random: Random): (timeMs: number) => Point {
  const restingPoint = (): Point => {
    const [x, y] = polar(wear.scatter * Math.sqrt(random.next()), random.between(0, 360));
    return [wear.center[0] + x, wear.center[1] + y];
  };
  const all = [...gestures, release(Infinity)];
  let [index, startMs] = [0, 0];
  let rest = restingPoint();
  let releasedFrom = rest;

  const held = (gesture: Gesture & { kind: "hold" }, share: number): Point => {
    const [reach, deg] = gesture.at(share);
    const [x, y] = polar(rimRadius(wear, deg, gesture.rollsCounterClockwise ?? false), deg);
    return [rest[0] + (x - rest[0]) * reach, rest[1] + (y - rest[1]) * reach];
  };
  return (timeMs) => {
    while (timeMs >= startMs + all[index].ms) {
      const ended = all[index++];
      startMs += ended.ms;
      if (ended.kind === "release") releasedFrom = rest;
      else if (all[index].kind === "release") [releasedFrom, rest] = [held(ended, 1), restingPoint()];
    }
    const gesture = all[index];
    if (gesture.kind === "hold") return held(gesture, (timeMs - startMs) / gesture.ms);
    // A damped spring: each half period crosses the centre and keeps `size` of the swing.
    const lobes = (timeMs - startMs) / wear.bounce.lobeMs;
    const decay = -Math.log(Math.max(wear.bounce.size, 1e-4));
    const left = Math.exp(-decay * lobes) * (Math.cos(Math.PI * lobes) + (decay / Math.PI) * Math.sin(Math.PI * lobes));
    return [rest[0] + (releasedFrom[0] - rest[0]) * left, rest[1] + (releasedFrom[1] - rest[1]) * left];
  };
}

export interface Take {
  left: { wear: Wear; gestures: Gesture[] };
  right: { wear: Wear; gestures: Gesture[] };
  rateHz: number;
  seed: number;
}

export const SYNTHETIC_PAD: Device = {
  id: 0,
  kind: "pad",
  name: DEMO_PAD_NAME,
  source: "synthetic",
  clock: "device",
  channels: [...PAD_AXES, "buttons"],
};

/** A position in the sensor's steps. By default, where the stick rests. */
export function asReported({ bits, center }: Wear, [x, y] = center): Point {
  const steps = 2 ** (bits - 1);
  const stepped = (value: number): number => clamp(Math.round(value * steps) / steps, -1, 1) + 0;
  return [stepped(x), stepped(y)];
}

/** What such a pad would report. */
export function simulateTake(take: Take): Track {
  const random = new Random(take.seed);
  const buffer = new RowBuffer(BASIC_PAD);
  const sticks = [take.left, take.right].map(({ wear, gestures }, i) => ({
    wear,
    column: i === 0 ? PAD.lx : PAD.rx,
    motion: stickMotion(wear, gestures, random),
    durationMs: gestures.reduce((total, { ms }) => total + ms, 0),
  }));
  const durationMs = Math.max(...sticks.map((stick) => stick.durationMs));
  for (let report = 0; (report * 1000) / take.rateHz < durationMs; report++) {
    buffer.row[TIME] = (report * 1000) / take.rateHz;
    for (const { wear, column, motion } of sticks) {
      const [x, y] = motion(buffer.row[TIME]).map((value) => value + wear.noise * random.normal());
      buffer.row.set(asReported(wear, [x, y]), column);
    }
    buffer.push();
  }
  return { device: SYNTHETIC_PAD, rows: buffer.take() };
}
