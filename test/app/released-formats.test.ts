// Files as format 1 stored them. Every later release must open them whole, so the fixtures never change.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { readTuningFile } from "../../app/files/read";
import { loadStore } from "../../app/storage/store-file";
import { DEMO_PAD_NAME } from "../../shared/input/device";
import { tuningOf } from "../../shared/workspace/shipping";
import { WORKSPACE_FORMAT } from "../../shared/workspace/stored";
import { feelbench } from "../support/cli";
import { root, scratchFile } from "../support/files";
import { columnOf, readSession } from "../support/sessions";

const fixture = (name) => join(root, "test/fixtures/format-1", name);
const json = (name) => JSON.parse(readFileSync(fixture(name), "utf8"));

test("the tuning file", () => {
  expect(readTuningFile(fixture("tuning.json"))).toEqual(json("tuning.json"));
});

describe("the store", () => {
  const { feelbench: _, ...released } = json("workspace.json");
  const load = (stored) => {
    const path = scratchFile("workspace.json", JSON.stringify(stored));
    return loadStore(dirname(path), "workspace", WORKSPACE_FORMAT).value;
  };
  const withProfiles = (...profiles) => load({ feelbench: 1, ...released, profiles });
  const [dualSense] = released.profiles;
  const demo = {
    id: 7,
    controller: { model: DEMO_PAD_NAME, ids: [], left: {} },
    deviceNames: [DEMO_PAD_NAME],
    revisions: [],
  };

  test("keeps every value, and ships the tuning that it shipped", () => {
    const workspace = load(json("workspace.json"));
    expect(workspace).toEqual({ ...released, othersGetWidest: true });
    expect(tuningOf(workspace)).toEqual(json("tuning.json"));
    expect(load({ feelbench: WORKSPACE_FORMAT.version, ...workspace })).toEqual(workspace);
  });

  test("ships the demo pad's profile if it is the only one, and else keeps it as a spare", () => {
    expect(tuningOf(withProfiles(demo)).controllers).toEqual([demo.controller]);
    const both = withProfiles(demo, dualSense);
    expect(tuningOf(both).controllers).toEqual([dualSense.controller]);
    expect(both.profiles[0]).toMatchObject({ controller: demo.controller, isSpare: true });
  });

  test("ships a model's profile that the demo pad was using", () => {
    const xbox = { ...demo, controller: { model: "Xbox", ids: ["045e:028e"] } };
    expect(tuningOf(withProfiles(xbox, dualSense)).controllers).toEqual([xbox.controller, dualSense.controller]);
  });
});

test("the session", () => {
  const session = readSession(fixture("session.feelsession"));
  expect(session).toMatchObject({
    name: "Format 1 (synthetic)",
    durationMs: 60,
    tuning: json("tuning.json"),
    devices: [
      { count: 4, device: { usbId: "054c:0ce6", serial: "synthetic-1" } },
      { count: 2, removedAtMs: 55 },
    ],
    markers: [{ timeMs: 10, name: "flick" }],
    gaps: [{ timeMs: 30, untilMs: 45 }],
  });
  expect(session.tracks.map((track) => columnOf(track, 1))).toEqual([
    [0.05, 1, -0.3, 0.4],
    [14, 0],
  ]);
});

test("replay's columns and values", () => {
  const { stdout } = feelbench(
    "replay",
    fixture("session.feelsession"),
    "--tuning",
    fixture("tuning.json"),
    "--fps",
    "100",
    "--stages",
  );
  expect(stdout).toBe(readFileSync(fixture("replay.csv"), "utf8"));
});
