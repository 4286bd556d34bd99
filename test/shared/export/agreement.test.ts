// Every target, built with its real toolchain, against the studio's stages.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { exportTuning, TARGETS } from "../../../shared/export/export";
import { asGameTuning, shippedTuning } from "../../../shared/export/shipped";
import { filesOf } from "../../../shared/export/targets/target";
import * as vectors from "../../../shared/export/vectors/controls";
import { playFrame, playPauses, randomOptions, Script } from "../../../shared/export/vectors/player";
import { vectorsOf } from "../../../shared/export/vectors/vectors";
import { polar } from "../../../shared/math/angles";
import { round, spaced } from "../../../shared/math/numbers";
import { Random } from "../../../shared/math/random";
import { MAX_HISTORY_SIZE } from "../../../shared/stages/mouse/weighted-history";
import { ANGULAR_PRESETS } from "../../../shared/stages/stick/angular-dead-zones";
import { CONTEXT_PRESETS } from "../../../shared/tuning/presets";
import { contextStick, controllerStick, curve, deadZone, mouseSettings, SEEDED } from "../../support/arbitraries";
import { buildAndRun, requireTools, TOOLCHAINS } from "./toolchains";
import { EVERY_STAGE, GAME_STICK, PAD_STICK, points, tuningOf } from "./tunings";

const sample = (record) => fc.sample(fc.record(record), { seed: SEEDED.seed, numRuns: 40 });
const padTrigger = fc.record({ deadZone }, { requiredKeys: [] });
const gameTrigger = fc.record({ sensitivityCurve: curve() }, { requiredKeys: [] });

const among = (...values) => fc.constantFrom(...values);
/** The stick's settings, each time with some of these stages too. */
const withSome = (stick, stages) =>
  fc.tuple(stick, fc.record(stages, { requiredKeys: [] })).map(([first, second]) => ({ ...first, ...second }));
const padStick = withSome(controllerStick, {
  axialDeadZone: fc.tuple(deadZone, fc.boolean()).map(([zone, rescale]) => ({ ...zone, rescale })),
});
const gameStick = withSome(contextStick, {
  flick: fc.record({ press: among(0.8, 1), release: among(0.5, 0.7), flickMs: among(0, 100, 400) }),
  steps: fc.record({ directions: among(4, 8), stickyDeg: among(0, 10), delayMs: among(0, 90), repeatMs: among(0, 30) }),
});
const gyroAim = fc.record(
  {
    space: among("local", "world", "player"),
    sensitivity: among(0.5, 3),
    speedCurve: curve(200, 3),
    tightenDegPerS: among(0, 5, 30),
    smoothDegPerS: among(0, 5, 30),
  },
  { requiredKeys: [] },
);

const HARD_CONTEXTS = [
  { name: "touching", left: { angularDeadZones: { directionsDeg: [-90, 360, 90, 180], halfWidthDeg: 45 } } },
  { name: "eight", left: { angularDeadZones: ANGULAR_PRESETS["8-way"] }, right: GAME_STICK },
  { name: "steep", left: { sensitivityCurve: points(0, 0, 0.5, 0.01, 0.500002, 0.99, 1, 1) } },
  { name: "rim", left: { look: GAME_STICK.look } },
  { name: "long", mouse: { smoothing: { kind: "weighted-history", size: MAX_HISTORY_SIZE, weight: 1 } } },
  { name: "instant", mouse: { smoothing: { kind: "half-life", halfLifeMs: 0 }, sensitivity: { gain: 0.25 } } },
];

const shipped = shippedTuning(
  tuningOf({
    controllers: [
      { model: "bare" },
      { model: "bouncy", left: { snapback: PAD_STICK.snapback } },
      // Together these leave an unknown pad no travel.
      { model: "wide inside", right: { radialDeadZone: { inner: 0.7 } } },
      { model: "wide outside", right: { radialDeadZone: { outer: 0.6 } } },
      ...EVERY_STAGE.controllers,
      ...sample({
        left: padStick,
        right: padStick,
        leftTrigger: padTrigger,
        rightTrigger: padTrigger,
        gyro: fc.record({ autoCalibrate: fc.boolean() }),
      }),
    ],
    contexts: [
      ...EVERY_STAGE.contexts,
      ...HARD_CONTEXTS,
      ...CONTEXT_PRESETS,
      ...sample({
        transitionMs: among(0, 40, 150, 1000),
        gyro: fc.option(gyroAim, { nil: undefined }),
        left: gameStick,
        right: gameStick,
        leftTrigger: gameTrigger,
        rightTrigger: gameTrigger,
        mouse: mouseSettings,
      }),
    ],
  }),
);

const place = (model, name, side = 0) => ({
  profile: shipped.profiles.findIndex((entry) => entry.model === model),
  context: shipped.contexts.findIndex((entry) => entry.name === name),
  side,
});

/** Pushes, holds, releases that ring down, and jumps, at uneven rates. */
function play(random, gestures) {
  const dt = () => [0, 1, 4, 8, 16.667, 33, 90][Math.floor(7 * random.next() ** 1.5)];
  return Array.from({ length: gestures }).flatMap(() => {
    const [deg, reach, decay] = [random.between(0, 360), random.between(0.3, 1.3), random.between(0.1, 0.35)];
    const swing = spaced(0, 13, 14).map((i) => reach * Math.exp(-decay * i) * Math.cos(0.9 * i));
    return [reach, reach, reach, ...swing, 0, random.next()].map((radius) => [
      ...polar(radius, deg + random.between(-15, 15)).map((value) => round(value, 5)),
      dt(),
    ]);
  });
}

function shake(random, frames, reach) {
  const counts = () => round(reach * random.next() ** 3 - random.between(0, 3), 0);
  return Array.from({ length: frames }, (_, i) => [counts(), -counts(), i % 17 ? round(random.between(1, 20), 2) : 0]);
}

/** Exactly on the ties and thresholds, where 32-bit floats would land on the wrong side. */
function edgeRows() {
  const along = (...steps) => steps.map(([x, dtMs]) => [x, 0, dtMs]);
  const compass = [-1, -0.3, 0, 0.3, 1].flatMap((x) => [-1, -0.3, 0, 0.3, 1].map((y) => [x, y, 8]));
  const ties = spaced(22.5, 337.5, 8).map((deg) => [...polar(0.8, deg), 8]);
  const cliff = spaced(0.4999995, 0.5000025, 13).map((x) => [round(x, 9), 0, 8]);
  const rim = along([0.95, 500], [0.95, 8], [0.94999999, 8], [0.95, 8]);
  const bounce = along([0.65, 4], [-0.3, 4], [-0.3, 24.9999999], [0.65, 4], [-0.3, 4], [-0.3, 25]);
  const secondSwings = spaced(0.3, 0.5, 41).flatMap((x) => along([1, 4], [-0.5, 4], [round(x + 0.001, 3), 4]));
  return [
    ...vectors.stickRows(shipped, place("bouncy", ""), secondSwings),
    ...vectors.stickRows(shipped, place("bare", "touching"), compass),
    ...vectors.stickRows(shipped, place("bare", "eight"), [...compass, ...ties]),
    ...vectors.stickRows(shipped, place("bare", "steep"), cliff),
    ...vectors.stickRows(shipped, place("bare", "eight", 1), compass),
    ...vectors.stickRows(shipped, place("bare", "rim"), rim),
    ...vectors.stickRows(shipped, place("bouncy", ""), [...bounce, ...along([0.64999999, 99], [-0.3, 4], [1, -5])]),
  ];
}

function randomRows() {
  const random = new Random(SEEDED.seed);
  const pulls = () => [-0.2, 1.1, random.next(), random.next(), random.next()];
  const longRuns = ["half-life", "one-euro"].map((name) => place("", name).context);
  return [
    ...vectors.placesOf(shipped).flatMap((at, i) => vectors.stickRows(shipped, at, play(random, 4), i % 3 === 0)),
    ...vectors.placesOf(shipped).flatMap((at) => vectors.triggerRows(shipped, at, pulls())),
    ...vectors.stickRows(shipped, place("bouncy", ""), play(random, 60)),
    ...shipped.contexts.flatMap((_, context) => vectors.mouseRows(shipped, context, shake(random, 30, 80))),
    ...vectors.mouseRows(shipped, place("", "long").context, shake(random, 300, 80)),
    // Millions of counts one way: a filter that kept the position in floats would lose the small moves.
    ...longRuns.flatMap((context) => vectors.mouseRows(shipped, context, shake(random, 1500, 20_000))),
  ];
}

/** Random options and calibration, and switches among four contexts, which is as many as a runtime mixes. */
function playerRows() {
  const random = new Random(SEEDED.seed);
  const below = (count) => Math.floor(random.between(0, count));
  return Array.from({ length: 60 }).flatMap(() => {
    const contexts = [1, 2, 3, 4].map(() => 1 + below(shipped.contexts.length - 1));
    const calibrated = random.next() < 0.3 ? { right: { inner: 0.06, outer: 0.03 } } : {};
    const options = randomOptions(random);
    const script = new Script(shipped, { profile: below(shipped.profiles.length), contexts, options, calibrated });
    for (let frame = 0; frame < 40; frame++) {
      playFrame(script, random);
      if (random.next() < 0.3) script.switchTo(contexts[below(4)]);
    }
    return script.rows;
  });
}

/** Minutes of pauses, in which rivals for the gyro's bias come and go. The bias moves half way. */
function biasRows() {
  const random = new Random(SEEDED.seed);
  return [undefined, [1, -0.5, 0.2], undefined].flatMap((gyroBias) => {
    const script = new Script(shipped, { profile: 0, contexts: [place("", "fixed-lag").context], gyroBias });
    playPauses(script, random, 60);
    playPauses(script, random, 60);
    return script.rows;
  });
}

const rows = [...vectorsOf(shipped), ...edgeRows(), ...randomRows(), ...playerRows(), ...biasRows()];

describe.each(TOOLCHAINS)("$name", (toolchain) => {
  test("agrees with the studio on random tunings, long runs and exact thresholds", async ({ skip, annotate }) => {
    requireTools(toolchain, skip);
    const target = TARGETS.find(({ id }) => id === toolchain.target);
    const { status, output } = buildAndRun(toolchain, filesOf(target, asGameTuning(shipped), rows));
    expect(output).toContain(`passed ${rows.length} vectors`);
    expect(output).not.toContain("SCRIPT ERROR");
    expect(status).toBe(0);
    await annotate(/passed.*/.exec(output)[0]);
  });

  test("passes its self-test with no controllers and no contexts", ({ skip }) => {
    requireTools(toolchain, skip);
    const { files } = exportTuning(tuningOf({}), toolchain.target);
    expect(buildAndRun(toolchain, files)).toEqual({ status: 0, output: expect.stringContaining("passed") });
  });

  test("fails its self-test when one number of the code is slightly off", ({ skip }) => {
    requireTools(toolchain, skip);
    const [code, ...rest] = exportTuning(EVERY_STAGE, toolchain.target).files;
    const { status, output } = buildAndRun(toolchain, [
      { ...code, text: code.text.replace("0.12,", "0.1201,") },
      ...rest,
    ]);
    expect(output).toContain("FAILED at vector");
    expect(status).toBe(1);
  });
});

test("every target has a toolchain here", () => {
  expect(new Set(TOOLCHAINS.map(({ target }) => target))).toEqual(new Set(TARGETS.map(({ id }) => id)));
});
