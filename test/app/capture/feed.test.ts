import { expect, test } from "vitest";
import { Feed } from "../../../app/capture/feed";
import { InputHub } from "../../../app/capture/hub";
import { mouseTrack, padTrack } from "../../support/sessions";

function connect(hub, { device }) {
  const source = hub.addSource();
  source.publish({ kind: "device", device });
  return (track) => source.publish({ kind: "samples", deviceId: device.id, rows: track.rows });
}

test("two sources' devices get ids of their own, and time never falls", async () => {
  const hub = new InputHub();
  const feed = new Feed(hub);
  const [, second] = [connect(hub, padTrack([])), connect(hub, padTrack([]))];
  second(
    padTrack([
      [10, 0.5],
      [8, 0.6],
    ]),
  );
  const samples = (await feed.next()).at(-1);
  expect([samples.deviceId, samples.rows[0], samples.rows[8]]).toEqual([1, 10, 10]);
  feed.restart();
  expect((await feed.next()).map(({ kind, rows }) => rows?.[1] ?? kind)).toEqual(["device", "device", 0.6]);
});

test("a page that stays away is given the newest input, and told of the rest", async () => {
  const hub = new InputHub();
  const feed = new Feed(hub);
  const publish = connect(hub, mouseTrack([]));
  for (let ms = 0; ms < 400; ms++) publish(mouseTrack(Array(1000).fill([ms, 1, 0])));
  const parts = await feed.next();
  const batches = parts.filter(({ kind }) => kind === "samples");
  expect(batches.length).toBeLessThan(140);
  expect(batches.at(-1).rows[0]).toBe(399);
  expect(parts.map(({ kind }) => kind)).toEqual(expect.arrayContaining(["gap", "device"]));
});

test("a page that is waiting gets all that several pads held back, however much it is", async () => {
  const hub = new InputHub();
  const feed = new Feed(hub);
  const pads = Array.from({ length: 6 }, () => connect(hub, padTrack([])));
  await feed.next();
  const next = feed.next();
  for (const publish of pads) publish(padTrack(Array(14_000).fill([0])));
  expect((await next).map(({ kind }) => kind)).toEqual(Array(6).fill("samples"));
});
