import { expect, test } from "vitest";
import { addGame, currentGame, deletedContexts } from "../../../shared/workspace/games";
import { tuningOf } from "../../../shared/workspace/shipping";
import { changesOnOpening, openTuning, profileNamesIn } from "../../../shared/workspace/tuning-exchange";
import { NEW_WORKSPACE } from "../../../shared/workspace/workspace";
import { edit, leftOf, sony, usb, zone } from "./pads";

const workspace = addGame(edit(NEW_WORKSPACE, usb, zone(0.1)), "Game", [{ name: "driving" }, { name: "walk" }]);
const file = (parts) => ({ feelbench: 1, controllers: [], contexts: [{ name: "driving" }], ...parts });
const effects = (before, opening) => changesOnOpening(before, opening).map(({ name, effect }) => `${name} ${effect}`);

test("a file says what it would replace, and comes out again whole", () => {
  const tuning = file({
    controllers: [
      { model: "Other", ids: [] },
      { model: "Series", ids: ["045e:0b13"], left: { center: [0.1, 0], ...zone(0.05) } },
    ],
    contexts: [{ name: "driving", transitionMs: 5 }, { name: "menu" }],
  });
  expect(effects(workspace, { tuning })).toEqual([
    ...["Other added", "Xbox Series Controller replaced"],
    ...["driving replaced", "menu added", "walk removed"],
  ]);
  const opened = openTuning(workspace, { tuning }, 0);
  expect(tuningOf(opened)).toEqual(tuning);
  expect(leftOf(opened, usb)).toEqual(zone(0.05));
  expect(deletedContexts(currentGame(opened))).toEqual([{ name: "walk" }]);

  const withOthers = { ...tuning, otherPads: { left: zone(0.3) } };
  expect(tuningOf(openTuning(opened, { tuning: withOthers }, 0))).toEqual(withOthers);
});

test.each([
  ["another model", ["054c:0ce6"]],
  ["no model", []],
])("a profile for %s leaves a model's profile of the same name alone, however often it is opened", (_, ids) => {
  const tuning = file({ controllers: [{ model: "Xbox Series Controller", ids, left: zone(0.4) }] });
  expect(effects(workspace, { tuning }).slice(0, 2)).toEqual([
    "Xbox Series Controller 2 added",
    "Xbox Series Controller kept",
  ]);
  const opened = openTuning(openTuning(workspace, { tuning }, 0), { tuning }, 1);
  expect(opened.profiles).toHaveLength(2);
  expect([usb, sony].map((subject) => leftOf(opened, subject))).toEqual([zone(0.1), zone(0.4)]);
});

test("what was taken out of a game's file stops shipping when it is reloaded, and is kept as a spare", () => {
  const [series, dualSense] = [
    { model: "Series", ids: ["045e:0b13"] },
    { model: "DualSense", ids: ["054c:0ce6"] },
  ];
  const before = file({ controllers: [series, dualSense], otherPads: { left: zone(0.3) } });
  const tuning = file({ controllers: [{ ...series, model: "Renamed" }] });
  const reloaded = openTuning(
    openTuning(workspace, { tuning: before }, 0),
    { tuning, earlierProfiles: profileNamesIn(before) },
    1,
  );
  expect(tuningOf(reloaded)).toEqual(tuning);
  expect(reloaded.profiles.filter(({ isSpare }) => isSpare).map(({ controller }) => controller.model)).toEqual([
    "DualSense",
    "Any other pad copy",
  ]);
});

test("a file's settings for any other pad replace the default ones, and are not said to be added", () => {
  const tuning = file({ otherPads: { left: zone(0.15) } });
  expect(effects(NEW_WORKSPACE, { tuning })).toContain("Any other pad replaced");
});
