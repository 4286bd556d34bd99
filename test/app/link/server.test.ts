import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { LIMITS } from "../../../shared/link/protocol";
import { startLinkServer } from "../../support/link";
import { frameBytes, HELLO, stateOf } from "../../support/link-frames";

const POLL = { timeout: 20_000, interval: 10 };
const named = (name) => ({ contexts: [{ name }] });

/** A game that says only what the test tells it to. */
async function connect({ port }, options = {}) {
  const socket = new WebSocket(`ws://127.0.0.1:${port}/`, options);
  const game = { socket, tunings: [], say: (message) => socket.send(JSON.stringify(message)) };
  socket.on("message", (data) => game.tunings.push(JSON.parse(data)));
  onTestFinished(() => socket.terminate());
  await once(socket, "open");
  socket.on("error", () => undefined);
  return game;
}

async function linked(studio) {
  const game = await connect(studio);
  game.say(HELLO);
  await expect.poll(() => game.tunings.length, POLL).toBe(1);
  game.say(stateOf({ revision: 1 }));
  return game;
}

test("it listens on loopback alone, and says when its port is taken", async () => {
  const studio = await startLinkServer({});
  expect(studio.server.http.address().address).toBe("127.0.0.1");
  await expect(startLinkServer({}, studio.port)).rejects.toThrow(`port ${studio.port}: another program has it`);
});

test("a page is let in only from a local origin, and the rest are reported once", async () => {
  const studio = await startLinkServer({});
  await connect(studio, { origin: "http://localhost:5173" });
  for (const options of [
    { origin: "https://example.com" },
    { origin: "null" },
    { origin: "https://example.com", protocolVersion: 8 },
  ]) {
    await expect(connect(studio, options)).rejects.toThrow("403");
  }
  expect(studio.notices).toEqual(['A page from "https://example.com" was turned away: only localhost may link.']);
});

test("one player too many is turned away", async () => {
  const studio = await startLinkServer({});
  for (let i = 0; i < LIMITS.players; i++) await connect(studio);
  await expect(connect(studio)).rejects.toThrow("403");
});

test("a game that stands still is sent only a few tunings, and then the newest", async () => {
  const studio = await startLinkServer(named("start"));
  const game = await linked(studio);
  await expect.poll(() => studio.games[0].status.isTuned, POLL).toBe(true);
  for (let i = 1; i <= 20; i++) {
    studio.setTuning(named(`edit ${i}`));
    await expect.poll(() => game.tunings.length, POLL).toBe(1 + Math.min(i, LIMITS.unansweredTunings));
  }
  game.say(stateOf({ revision: game.tunings.at(-1).revision }));
  await expect.poll(() => game.tunings.at(-1).contexts[1].name, POLL).toBe("edit 20");
  expect(game.tunings.length).toBe(2 + LIMITS.unansweredTunings);
});

test("a refusal says to export again, until the game takes a tuning", async () => {
  const studio = await startLinkServer({});
  const game = await linked(studio);
  studio.setTuning(named("new"));
  game.say({ type: "refused", revision: 2, reason: "contexts[1].wobble is unknown" });
  await expect.poll(() => studio.warnings, POLL).toEqual([expect.stringMatching(/wobble is unknown.*Export again/)]);
  expect(studio.games[0].status.isTuned).toBe(false);
  studio.setTuning(named("newer"));
  await expect.poll(() => game.tunings.at(-1).contexts[1]?.name, POLL).toBe("newer");
  game.say(stateOf({ revision: game.tunings.at(-1).revision }));
  await expect.poll(() => studio.games[0].status, POLL).toMatchObject({ isTuned: true, warnings: [] });
});

test.each([
  ["text that is not JSON", "{", "it is not JSON"],
  ["a tuning of its own", JSON.stringify({ type: "tuning", contexts: [] }), "type: must be"],
  ["a second hello", JSON.stringify(HELLO), "only once"],
  ["a short frame", Buffer.alloc(100), "no frame is 100 bytes long"],
])("%s is dropped with a notice, and the game stays linked", async (_, message, reason) => {
  const studio = await startLinkServer({});
  const game = await linked(studio);
  game.socket.send(message);
  game.socket.send(frameBytes());
  await expect.poll(() => studio.frames.length, POLL).toBe(1);
  expect(studio.notices).toEqual([expect.stringContaining(reason)]);
});

test.each([
  ["a huge message", [Buffer.alloc(LIMITS.gameMessageBytes + 1)], "over 65535 bytes"],
  ["a flood", Array(5 * LIMITS.textsPerSecond).fill(JSON.stringify(stateOf())), "flooded the link"],
])("%s cuts that game off with a notice, and no other", async (_, messages, reason) => {
  const studio = await startLinkServer({});
  const [bad, good] = [await linked(studio), await linked(studio)];
  for (const message of messages) bad.socket.send(message);
  await once(bad.socket, "close");
  expect(studio.notices).toEqual([expect.stringContaining(reason)]);
  studio.setTuning(named("next"));
  await expect.poll(() => good.tunings.length, POLL).toBe(2);
});

test("a game is told when the tuning is not its own, for as long as that is so", async () => {
  const studio = await startLinkServer(named("driving"));
  const game = await connect(studio);
  game.say(HELLO);
  game.say(stateOf({ context: "on foot" }));
  await expect
    .poll(() => studio.warnings, POLL)
    .toEqual([expect.stringContaining('"on foot", which this tuning lacks')]);
  studio.setTuning(named("on foot"));
  expect(studio.games[0].status.warnings).toEqual([]);
});

test("a game of another version is told apart", async () => {
  const studio = await startLinkServer({});
  const game = await connect(studio);
  game.say({ ...HELLO, protocol: 2 });
  await once(game.socket, "close");
  expect([game.tunings, studio.notices]).toEqual([[], [expect.stringMatching(/version 2.*Export again/)]]);
});
