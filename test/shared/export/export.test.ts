import { describe, expect, test } from "vitest";
import { exportTuning, previewOf, TARGETS, wiringOf } from "../../../shared/export/export";
import { filesOf } from "../../../shared/export/targets/target";
import { lookUpNotes } from "../../../shared/export/warnings";
import { dependsOnUnit } from "../../../shared/tuning/setup";
import { gameTuning, shippedTuning } from "../../../shared/export/shipped";
import { SAMPLE_UNIT } from "../../../shared/export/vectors/rows";
import { vectorsOf } from "../../../shared/export/vectors/vectors";
import { FILTERS } from "../../../shared/stages/mouse/smoothing";
import { STAGES } from "../../../shared/stages/stages";
import { formatTuning, parseTuning } from "../../../shared/tuning/file";
import { EVERY_STAGE, PAD_STICK, tuningOf } from "./tunings";

const codeOf = (tuning, id) =>
  filesOf(
    TARGETS.find((target) => target.id === id),
    gameTuning(tuning),
    [],
  )[0].text;
const copyOf = (value) => JSON.parse(JSON.stringify(value));

/** Each copy of `value` that has one of its numbers made smaller. */
function withOneNumberChanged(value, key?) {
  if (key === "directions") return [12 - value];
  if (typeof value === "number")
    return value === 0 ? [] : [Number.isInteger(value) && value > 1 ? value - 1 : value * 0.9];
  if (typeof value !== "object") return [];
  return Object.keys(value).flatMap((inner) =>
    withOneNumberChanged(value[inner], inner).map((changed) => Object.assign(copyOf(value), { [inner]: changed })),
  );
}

describe.each(TARGETS.map(({ id }) => id))("%s", (target) => {
  test("gives the same bytes again, also after a trip through the tuning file", () => {
    const reread = parseTuning(new TextEncoder().encode(formatTuning(EVERY_STAGE)));
    expect(exportTuning(reread, target)).toEqual(exportTuning(EVERY_STAGE, target));
  });

  test("any changed number changes one line of the code", () => {
    const { controllers, otherPads, contexts } = EVERY_STAGE;
    const given = { controllers, otherPads, contexts: contexts.slice(0, 2) };
    const before = codeOf(tuningOf(given), target).split("\n");
    const changedLines = withOneNumberChanged(given).map((parts) => {
      const after = codeOf(tuningOf(parts), target).split("\n");
      return after.filter((line, i) => line !== before[i]).length;
    });
    expect(new Set(changedLines)).toEqual(new Set([1]));
  });

  test("leaves out bypassed stages, and a unit's centre and gate, and widens nothing", () => {
    const { radialDeadZone, snapback } = PAD_STICK;
    const left = { center: [0.1, 0], shape: { kind: "gate", radii: [0.9] }, snapback, bypass: ["snapback"] };
    const full = tuningOf({
      controllers: [{ left: { ...left, radialDeadZone } }],
      contexts: [{ mouse: { sensitivity: { gain: 3 }, bypass: ["sensitivity"] } }],
    });
    const plain = tuningOf({ controllers: [{ left: { radialDeadZone } }], contexts: [{}] });
    expect(exportTuning(full, target).files).toEqual(exportTuning(plain, target).files);
  });

  test("previews the very files that it exports, but for the vectors", () => {
    const [previewed, { files }] = [previewOf(EVERY_STAGE, target), exportTuning(EVERY_STAGE, target)];
    expect(files).toEqual(expect.arrayContaining(previewed));
    expect(previewed).toHaveLength(files.length - 1);
  });

  test("leaves no region mark in any file", () => {
    for (const { text } of exportTuning(EVERY_STAGE, target).files) expect(text).not.toMatch(/^\s*(\/\/|#) <\/?\w+>$/m);
  });
});

// The targets are run against vectors of this tuning, so they must have whatever changes those vectors.
describe("the proof covers the studio", () => {
  const stages = Object.entries({ stick: "left", trigger: "leftTrigger", mouse: "mouse" }).flatMap(([kind, control]) =>
    STAGES[kind].map(({ key, layer }) => ({ control, key, list: `${layer}s` })),
  );

  test.each(stages.filter(({ key }) => !(key in SAMPLE_UNIT)))("$control $key", ({ control, key, list }) => {
    const without = copyOf(EVERY_STAGE);
    const controls = control === "left" ? ["left", "right"] : [control];
    for (const entry of without[list]) for (const name of controls) entry[name] = { ...entry[name], bypass: [key] };
    expect(vectorsOf(shippedTuning(without))).not.toEqual(vectorsOf(shippedTuning(EVERY_STAGE)));
  });

  test.each(["gyro", "transitionMs"])("a context's %s", (key) => {
    const contexts = EVERY_STAGE.contexts.map((context) => ({ ...context, [key]: undefined }));
    expect(vectorsOf(shippedTuning({ ...EVERY_STAGE, contexts }))).not.toEqual(vectorsOf(shippedTuning(EVERY_STAGE)));
  });

  test("every kind of chain, and every mouse filter", () => {
    expect(Object.keys(STAGES)).toEqual(["stick", "trigger", "mouse"]);
    expect(EVERY_STAGE.contexts.map(({ mouse }) => mouse.smoothing.kind)).toEqual(Object.keys(FILTERS));
  });

  test("a stage that the schema lacks stops the export", () => {
    const controllers = [{ model: "pad", ids: [], left: { wobble: { amount: 1 } } }];
    expect(() => exportTuning({ ...EVERY_STAGE, controllers }, "c")).toThrow("no profile stick.wobble");
  });
});

test("warns of each profile that depends on one unit, and of no other", () => {
  const tuning = tuningOf({
    controllers: [
      { model: "drifting", right: { center: [0, -0.07] } },
      { model: "dented", left: { shape: { kind: "gate", radii: [1, 0.9] } } },
      { model: "square", left: { shape: { kind: "square" } } },
      { model: "neutral", left: { center: [0, 0], shape: { kind: "gate", radii: [1, 1] } } },
      { model: "bypassed", left: { center: [0.1, 0], bypass: ["center"] } },
    ],
  });
  expect(tuning.controllers.filter(dependsOnUnit).map(({ model }) => model)).toEqual(["drifting", "dented"]);
  expect(exportTuning(tuning, "c").warnings).toEqual([
    expect.stringMatching(/^"drifting".*fit --ship/),
    expect.stringMatching(/^"dented".*fit --ship/),
  ]);
});

test("warns of a gyro that is calibrated only by one unit's bias, also in the profile for any other pad", () => {
  const bias = [0.5, 0, 0];
  const tuning = tuningOf({
    controllers: [{ model: "learns", gyro: { bias } }],
    otherPads: { gyro: { bias, autoCalibrate: false } },
  });
  expect(exportTuning(tuning, "c").warnings).toEqual([expect.stringMatching(/^"Any other pad".*gyro bias/)]);
});

test.each(TARGETS.map(({ id }) => id))("%s is wired in with at most five lines", (target) => {
  const { engine, code } = wiringOf(target);
  expect(engine).toMatch(/browser|SDL3|Unity|Godot/);
  expect(code.trim().split("\n").length).toBeLessThanOrEqual(5);
});

test("an id goes to the profile that lists it, before one that lists its alias", () => {
  const controllers = [{ ids: ["054c:05c4"] }, { ids: ["054c:09cc", "054c:05c4", "1234:5678"] }];
  const { profiles } = shippedTuning(tuningOf({ controllers }));
  expect(profiles.map(({ ids }) => ids)).toEqual([[], ["054c:05c4", "054c:0ba0"], ["054c:09cc", "1234:5678"]]);
});

test("profiles that a game's look-up would miss are pointed out", () => {
  const controllers = [
    { model: "a", ids: ["045e:028e"] },
    { model: "b", ids: ["045e:028e"] },
    { model: "zones only", left: { radialDeadZone: { inner: 0.1 } } },
    { model: "c", left: { snapback: {} } },
  ];
  expect(lookUpNotes(tuningOf({ controllers }))).toEqual([
    '"b" never gets 045e:028e, because "a" lists it first.',
    expect.stringContaining('"c" has no ids or family'),
  ]);
});
