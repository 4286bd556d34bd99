// A synthetic population of pads: sound ones, sound ones in ordinary play, and one for each fault that players report.
// A seed decides the pad's wear, its report rate, which stick is used, and the fault's size and direction.
import { checkupGestures, flick, push, release, roll, simulateTake } from "../../../shared/demo/worn-pad";
import { PAD_BUTTONS } from "../../../shared/input/device";
import { PAD, strideOf, TIME } from "../../../shared/input/kinds";
import { angleDeg, polar, turnDeg } from "../../../shared/math/angles";
import { clamp } from "../../../shared/math/numbers";
import { Random } from "../../../shared/math/random";
import { HEALTHY } from "./pads";

const pick = (random, items) => items[Math.floor(random.next() * items.length)];
const hold = (ms, at) => ({ kind: "hold", ms, at });

/** One pad, and ways to record it. */
function padOf(seed) {
  const random = new Random(seed * 7919);
  const side = pick(random, ["left", "right"]);
  const rateHz = pick(random, [60, 125, 250, 500]);
  const wear = {
    ...HEALTHY,
    center: polar(random.between(0, 0.05), random.between(0, 360)),
    scatter: random.between(0.002, 0.02),
    noise: random.between(0.0003, 0.004),
    rim: random.between(0.98, 1.03),
    diagonalBulge: random.between(0, 0.12),
    bounce: { size: random.between(0, 0.15), lobeMs: random.between(8, 18) },
    bits: pick(random, [8, 10, 12, 16]),
  };
  const record = (gestures = checkupGestures(random.between(0, 360)), changes = {}) => {
    const idle = { wear: HEALTHY, gestures: [] };
    return simulateTake({ left: idle, right: idle, [side]: { wear: { ...wear, ...changes }, gestures }, rateHz, seed });
  };
  const column = side === "left" ? PAD.lx : PAD.rx;
  /** Replaces each position by `change(x, y, timeMs)`. */
  const distort = (track, change) =>
    eachRow(track, (row) => row.set(change(row[column], row[column + 1], row[TIME]), column));
  return { random, side, wear, record, distort, deg: random.between(0, 360), trigger: `${side}Trigger` };
}

function eachRow(track, change) {
  const stride = strideOf(track.device);
  for (let at = 0; at < track.rows.length; at += stride) change(track.rows.subarray(at, at + stride));
  return track;
}

/** Squeezes the trigger every three seconds, from `from` to what `toOf` gives for that pull. */
function pulled(track, { side }, from, toOf) {
  return eachRow(track, (row) => {
    const share = clamp(2.5 - Math.abs((row[TIME] % 3000) - 2000) / 300, 0, 1);
    const pull = from + (toOf(Math.floor(row[TIME] / 3000)) - from) * share;
    row[side === "left" ? PAD.lt : PAD.rt] = Math.round(255 * pull) / 255;
  });
}

/** A thumb's unsteadiness, between -1 and 1. */
function wobble(random, lowHz, highHz) {
  const waves = [0, 1, 2].map(() => [random.between(lowHz, highHz), random.between(0, 7)]);
  return (ms) => waves.reduce((sum, [hz, phase]) => sum + Math.sin(2e-3 * Math.PI * hz * ms + phase), 0) / 3;
}

/** Walking, running, steering in arcs, nudging, tapping, reversing and letting go. */
function playGestures(random, durationMs) {
  const gestures = [release(800)];
  let [reach, deg] = [0, 0];
  const moveTo = (toReach, byDeg, ms, unsteadiness) => {
    const [fromReach, fromDeg, shake] = [reach, deg, wobble(random, 0.4, 3)];
    const at = (share) => {
      const eased = share * share * (3 - 2 * share);
      const off = unsteadiness * shake(share * ms) * Math.min(1, 8 * share, 8 * (1 - share));
      return [Math.min(fromReach + (toReach - fromReach) * eased + off, 1), fromDeg + byDeg * share];
    };
    gestures.push(hold(ms, at));
    [reach, deg] = [toReach, fromDeg + byDeg];
  };
  const letGo = (ms) => {
    gestures.push(release(ms));
    [reach, deg] = [0, random.between(0, 360)];
  };
  const actions = [
    () => (
      moveTo(random.between(0.1, 0.8), 0, random.between(120, 400), 0),
      moveTo(reach, 8, random.between(300, 2500), 0.04)
    ),
    () => (moveTo(1, 0, random.between(80, 200), 0), moveTo(1, random.between(-60, 60), random.between(300, 2000), 0)),
    () => (
      moveTo(random.between(0.5, 1.05), 0, 200, 0),
      moveTo(reach, random.between(-450, 450), random.between(900, 2500), 0.15)
    ),
    () => (letGo(300), moveTo(random.between(0.1, 1), 0, 60, 0), moveTo(0, 0, 60, 0), letGo(300)),
    () => (
      moveTo(1, 0, 150, 0),
      moveTo(-1, 0, random.between(50, 120), 0),
      ([reach, deg] = [1, deg + 180]),
      moveTo(1, 5, 300, 0)
    ),
    () => (moveTo(0, 0, random.between(100, 300), 0), letGo(random.between(200, 1500))),
    () => letGo(random.between(300, 2000)),
  ];
  while (gestures.reduce((total, { ms }) => total + ms, 0) < durationMs) pick(random, actions)();
  return [...gestures, release(800)];
}

/** Pads with nothing wrong. Each gives a track. */
export const SOUND = {
  "a check-up": (pad) => pulled(pad.record(), pad, 0, () => 1),

  "a slip in one lap"(pad) {
    const { random, deg } = pad;
    const [laps, depth, widthDeg] = [pick(random, [2, 3]), random.between(0.08, 0.4), random.between(25, 60)];
    const atDeg = random.between(70, 360 * laps - 70);
    const dip = (turnedDeg) =>
      depth * Math.cos((Math.PI / 2) * Math.min(Math.abs(turnedDeg - atDeg) / widthDeg, 1)) ** 2;
    const slipping = hold(1500 * laps, (share) => [1 - dip(360 * laps * share), deg + 360 * laps * share]);
    return pad.record([release(1500), push(deg, 200), slipping, roll(deg, -360 * laps, 1500 * laps), release(1500)]);
  },

  "a thumb that clicks the stick"(pad) {
    const [reach, shake] = [pad.random.between(0.05, 0.2), wobble(pad.random, 0.4, 3)];
    const pressing = hold(4000, (share) => [reach * (0.5 + share / 2) + 0.01 * shake(4000 * share), pad.deg]);
    const everyMs = pad.random.between(300, 1300);
    return eachRow(pad.record([release(1200), push(pad.deg, 100, 0, reach / 2), pressing]), (row) => {
      if (row[TIME] > 1500 && row[TIME] % everyMs < 150) row[PAD.buttons] = 1 << PAD_BUTTONS[`${pad.side}Stick`];
    });
  },

  "running and walking by turns"({ record, random, deg }) {
    const walk = random.between(0.42, 0.7);
    const turn = [push(deg, 200, walk, 1), push(deg, 800, 1), push(deg, 200, 1, walk), push(deg, 1200, walk, walk)];
    return record([release(1000), push(deg, 200, 0, walk), ...Array(8).fill(turn).flat(), release(800)]);
  },

  "ordinary play"(pad) {
    const peaks = Array.from({ length: 30 }, () => Math.min(pad.random.between(0.3, 1.3), 1));
    return pulled(pad.record(playGestures(pad.random, pad.random.between(10_000, 60_000))), pad, 0, (i) => peaks[i]);
  },
};

/** Each is the flaw that must be named, and what gives a track with it. */
export const FAULTY = {
  "heavy drift": [
    "drift",
    ({ record, random, deg }) => record(undefined, { center: polar(random.between(0.3, 0.68), deg) }),
  ],

  "heavy drift, with no flicks": [
    "drift",
    ({ record, random, deg }) =>
      record([release(1500), push(0, 200), roll(0, 720, 3000), push(0, 200, 1, 0), release(1500)], {
        center: polar(random.between(0.3, 0.7), deg),
      }),
  ],

  "heavy drift that wanders": [
    "drift",
    ({ record, distort, random, deg }) => {
      const center = polar(random.between(0.4, 0.8), deg);
      const [wanderX, wanderY] = [wobble(random, 0.2, 0.8), wobble(random, 0.2, 0.8)];
      return distort(record(undefined, { center }), (x, y, ms) =>
        Math.hypot(x - center[0], y - center[1]) < 0.05 ? [x + 0.03 * wanderX(ms), y + 0.03 * wanderY(ms)] : [x, y],
      );
    },
  ],

  "a reading that shakes": ["jitter", ({ record, random }) => record(undefined, { noise: random.between(0.02, 0.04) })],

  "releases that sometimes stick": [
    "sticking",
    ({ record, random, deg }) => {
      const [reach, every] = [random.between(0.2, 0.5), pick(random, [2, 3, 8])];
      const sticks = (to) => [
        ...flick(to).slice(0, 2),
        push(to, 20, 1, reach),
        push(to, 800, reach, reach),
        push(to, 100, reach),
        release(600),
      ];
      const flicks = [0, 1, 2, 3, 4, 5, 6, 7].flatMap((i) => (i % every === 1 ? sticks : flick)(deg + 135 * i));
      return record([...checkupGestures(deg).slice(0, 5), ...flicks]);
    },
  ],

  "spikes at rest": [
    "spikes",
    ({ record, distort, random, deg }) => {
      const [dx, dy] = polar(random.between(0.15, 0.85), deg);
      const [everyMs, forMs] = [random.between(200, 1500), random.between(17, 70)];
      const isSpiking = (x, y, ms) => Math.hypot(x, y) < 0.1 && ms % everyMs > everyMs - forMs;
      return distort(record(), (x, y, ms) => (isSpiking(x, y, ms) ? [x + dx, y + dy] : [x, y]));
    },
  ],

  "a track that crackles": [
    "spikes",
    ({ record, distort, random }) => {
      const [size, forMs] = [random.between(0.25, 0.7), random.between(150, 300)];
      const isCrackling = (ms) => ms > 7600 && ms < 9000 && ms % 800 > 800 - forMs;
      return distort(record(), (x, y, ms) => [isCrackling(ms) ? x + size * random.next() : x, y]);
    },
  ],

  "a dead side": [
    "dead-side",
    ({ record, distort, random }) => {
      const [axis, end, reach] = [pick(random, [0, 1]), pick(random, [-1, 1]), pick(random, [0, 0.05, 0.15])];
      const dead = (...at) => at.map((value, i) => (i === axis && value * end > 0 ? value * reach : value));
      return distort(record(), (x, y) => dead(x, y));
    },
  ],

  "a short side": [
    "short-side",
    ({ record, distort, random, deg }) => {
      const [reach, widthDeg] = [random.between(0.35, 0.76), random.between(40, 90)];
      const nearness = (x, y) =>
        Math.cos((Math.PI / 2) * Math.min(Math.abs(turnDeg(deg, angleDeg(x, y))) / widthDeg, 1)) ** 2;
      const shapes = [
        (x, y) => [x, y].map((value) => value * (1 - (1 - reach) * nearness(x, y))),
        (x, y) => [x < 0 ? x * reach : x, y],
        (x, y) => [x, Math.min(y, reach)],
      ];
      return distort(record(), pick(random, shapes));
    },
  ],

  "a small rim": [
    "small-rim",
    ({ record, random }) => record(undefined, { rim: random.between(0.35, 0.76), diagonalBulge: 0.03 }),
  ],

  "wrap-around": [
    "wrap-around",
    ({ record, distort, random }) => {
      const [axis, end] = [pick(random, [0, 1]), pick(random, [-1, 1])];
      const wrapped = (...at) => at.map((value, i) => (i === axis && value * end >= 1 ? -end : value));
      return distort(record(undefined, { rim: random.between(1.02, 1.2) }), (x, y) => wrapped(x, y));
    },
  ],

  "snapping to the axes": [
    "axis-snap",
    ({ record, distort, random }) => {
      const [gap, rescales] = [random.between(0.15, 0.45), random.next() < 0.5];
      const snap = (value) =>
        Math.abs(value) < gap ? 0 : rescales ? (value - Math.sign(value) * gap) / (1 - gap) : value;
      return distort(record(), (x, y) => [snap(x), snap(y)]);
    },
  ],

  "slow ringing": [
    "ringing",
    ({ record, random }) =>
      record(undefined, { bounce: { size: random.between(0.35, 0.6), lobeMs: random.between(38, 70) } }),
  ],

  "a trigger that rests part-pulled": [
    "drift",
    (pad) => pulled(pad.record(), pad, pad.random.between(0.1, 0.7), () => 1),
  ],

  "a trigger that falls short": [
    "short-pull",
    (pad) => {
      const full = pad.random.between(0.5, 0.92);
      return pulled(pad.record(), pad, pad.random.between(0, 0.2), () => full);
    },
  ],
};

/** `make` is one of the above. */
export function member(make, seed) {
  const pad = padOf(seed);
  return { ...pad, track: make(pad) };
}
