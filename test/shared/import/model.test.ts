import { expect, it } from "vitest";
import { mouseTrack, padTrack, sessionBytes } from "../../support/sessions";
import { FILES, read } from "./fixtures";

it.each([
  ["dualshock4", { name: "DualShock 4", usbId: "054c:05c4", family: "ps4" }],
  ["Xbox 360", { name: "Xbox 360 Controller", usbId: "045e:028e", family: "xbox360" }],
  ["PS5", { name: "DualSense", usbId: "054c:0ce6", family: "ps5" }],
  ["1A86:E311", { name: "Imported pad", usbId: "1a86:e311", family: undefined }],
])("takes the model %s", (model, identity) => {
  const { devices, tracks } = read(FILES.CSV, { model });
  expect([devices[0], tracks[0].device]).toMatchObject([identity, identity]);
});

it("gives a session's model only to the pad that has none", () => {
  const pads = [padTrack([[0]], { id: 7, usbId: "045e:028e" }), padTrack([[0]], { id: 8, usbId: undefined })];
  const { devices } = read(sessionBytes(...pads, mouseTrack([[0]])), { model: "DualSense" });
  expect(devices.map(({ usbId }) => usbId)).toEqual(["045e:028e", "054c:0ce6", undefined]);
});
