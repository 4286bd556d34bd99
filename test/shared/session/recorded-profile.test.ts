import { expect, test } from "vitest";
import { SYNTHETIC_PAD } from "../../../shared/demo/worn-pad";
import { recordedProfileOf } from "../../../shared/session/recorded-profile";

const padOf = (id, usbId) => ({ ...SYNTHETIC_PAD, id, usbId, name: `Pad ${id}`, source: "sdl" });
const [xbox, twin, dualSense] = [padOf(1, "045e:028e"), padOf(2, "045e:028e"), padOf(3, "054c:0ce6")];
const centred = (center) => ({ model: "Xbox 360 Controller", ids: ["045e:028e"], left: { center } });
const tuning = { feelbench: 1, controllers: [centred([0.1, 0])], contexts: [] };
const profilesOf = (pads, padProfiles?) =>
  pads.map((pad) => recordedProfileOf({ padProfiles, devices: pads.map((device) => ({ device })) }, tuning, pad));

test("two pads of one model each keep their own centre", () => {
  const profiles = [centred([0.1, 0]), centred([0, -0.2])];
  expect(profilesOf([xbox, twin], { 1: profiles[0], 2: profiles[1] })).toEqual(profiles);
});

test("a session that holds one profile does not give it to another model, nor does a range of that pad alone", () => {
  expect(profilesOf([xbox, dualSense])).toEqual([centred([0.1, 0]), undefined]);
  expect(profilesOf([dualSense])).toEqual([undefined]);
  expect(profilesOf([padOf(4, undefined)])).toEqual([centred([0.1, 0])]);
});
