// The four targets' links, as running programs, against the studio's own server and against a broken one.
import fc from "fast-check";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { exportTuning } from "../../../shared/export/export";
import { gameTuning } from "../../../shared/export/shipped";
import { tuningSchema } from "../../../shared/tuning/tuning";
import { root, scratchFolder } from "../../support/files";
import { freePort, startLinkServer, startSilentServer } from "../../support/link";
import {
  buildC,
  buildCSharp,
  buildTypeScript,
  exportGames,
  godotCommand,
  RunningGame,
  SANITIZERS,
} from "../../support/linked-games";
import { EVERY_STAGE } from "./link-tuning";
import { requireTools } from "./toolchains";

const POLL = { timeout: 30_000, interval: 20 };
const zoned = (inner) => ({
  otherPads: { left: { radialDeadZone: { inner, outer: 0 } } },
  contexts: [{ name: "on foot" }],
});
/** The left stick is held at 0.6, so this gives 0.6, and zones of 0.2 and 0.5 give 0.5 and 0.2. */
const EXPORTED = zoned(0);

const messageOf = (tuning, revision = 1) =>
  JSON.stringify({ type: "tuning", revision, ...gameTuning(tuningSchema.parse({ feelbench: 1, ...tuning })) });

/** A studio that sends whatever the test gives it. */
async function startFakeStudio() {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  const studio = { sockets: [], refusals: [] };
  server.on("connection", (socket) => {
    studio.sockets.push(socket);
    socket.on("error", () => undefined);
    socket.on("message", (data, isBinary) => {
      if (!isBinary && JSON.parse(data).type === "refused") studio.refusals.push(JSON.parse(data));
    });
  });
  await once(server, "listening");
  onTestFinished(() => server.close());
  return { ...studio, port: server.address().port };
}

const TARGETS = [
  { target: "ts", needs: [], build: (folder) => buildTypeScript(root, folder) },
  { target: "c", needs: ["gcc"], build: (folder) => buildC(folder, SANITIZERS) },
  { target: "csharp", needs: ["mcs", "mono"], build: (folder) => buildCSharp(folder) },
  { target: "gdscript", needs: ["godot3-server"], build: godotCommand },
];

describe.each(TARGETS)("the $target link", ({ target, needs, build }) => {
  let folder;
  let command;
  beforeAll(() => {
    folder = mkdtempSync(join(tmpdir(), "feelbench-link-"));
    exportGames(root, folder, target, EXPORTED);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  function start(port, skip) {
    requireTools({ needs }, skip);
    command ??= build(folder);
    const game = new RunningGame(command, port);
    onTestFinished(() => game.stop());
    return game;
  }

  test("finds a studio that starts later, plays on when it quits, and finds the next", async ({ skip }) => {
    const port = await freePort();
    const game = start(port, skip);
    await expect.poll(() => game.left, POLL).toBe(0.6);
    const first = await startLinkServer(zoned(0.2), port);
    await expect.poll(() => game.left, POLL).toBe(0.5);
    first.setTuning(zoned(0.5));
    await expect.poll(() => game.left, POLL).toBe(0.2);

    await first.close();
    const { frames } = game;
    await expect.poll(() => game.frames, POLL).toBeGreaterThan(frames + 100);
    expect(game.left).toBe(0.2);
    const second = await startLinkServer(zoned(0.2), port);
    await expect.poll(() => game.left, POLL).toBe(0.5);
    expect([game.reported, first.notices, second.notices]).toEqual(["", [], []]);
  });

  test("runs stages, profiles and contexts that it was not built with, exactly as the studio does", async ({
    skip,
  }) => {
    const studio = await startLinkServer(EVERY_STAGE);
    start(studio.port, skip);
    await expect.poll(() => studio.games[0]?.status.isVerified, POLL).toBe(true);
    // The check goes on through every context.
    const judgedFrom = studio.frames.length;
    await expect.poll(() => studio.frames.length, POLL).toBeGreaterThan(judgedFrom + 40 * EVERY_STAGE.contexts.length);

    expect([studio.warnings, studio.notices]).toEqual([[], []]);
    expect(studio.games[0].status).toMatchObject({
      name: 'Test "game"',
      profile: EVERY_STAGE.controllers[0].model,
      options: { flickStick: true, right: { invertY: true } },
      calibrations: { left: undefined, right: { centerX: 0.02, inner: 0.1, gateRadii: Array(48).fill(0.98) } },
    });
    const judged = studio.frames.slice(judgedFrom);
    expect(new Set(judged.map(({ state }) => state.context))).toEqual(
      new Set(EVERY_STAGE.contexts.map(({ name }) => name)),
    );
    expect(judged.at(-1).input).toMatchObject({
      left: { x: 0.6 },
      rightTrigger: 0.7,
      motion: [{ gy: -30 }, { ay: 1 }],
    });
    expect(judged.some(({ results }) => results.gyroTurn[0] > 0)).toBe(true);
  });

  test("refuses whole a tuning that it cannot run, and says where", async ({ skip }) => {
    const studio = await startFakeStudio();
    const game = start(studio.port, skip);
    await expect.poll(() => studio.sockets.length, POLL).toBe(1);
    const sound = messageOf(
      {
        ...zoned(0.5),
        contexts: [{ name: "on foot", mouse: { smoothing: { kind: "weighted-history", size: 4, weight: 0.5 } } }],
      },
      7,
    );
    const cases = [
      [['"name":"on foot"', '"name":"on foot","wobble":{}'], 7, "contexts[1].wobble is unknown"],
      [['"size":4', '"size":257'], 7, "contexts[1].mouse.smoothing.size is not valid"],
      [['"size":4', '"size":4,"lagMs":1'], 7, "contexts[1].mouse.smoothing.lagMs is unknown"],
      [["weighted-history", "kalman"], 7, "contexts[1].mouse.smoothing.kind is not valid"],
      [['"inner":0.5,', ""], 7, "profiles[0].left.radialDeadZone.inner is missing"],
      [['"gain":1', '"gain":1,"speedCurve":[[1,1],[0,2]]'], 7, "contexts[0].mouse.sensitivity.speedCurve is not valid"],
      [['"type"', "type"], 0, expect.stringMatching(/^the message is/)],
    ];
    for (const [i, [edit, revision, reason]] of cases.entries()) {
      studio.sockets[0].send(sound.replace(...edit));
      await expect.poll(() => studio.refusals[i], POLL).toEqual({ type: "refused", revision, reason });
    }
    await expect.poll(() => game.reported, POLL).toContain("export again");
    expect(game.left).toBe(0.6);
    studio.sockets[0].send(sound);
    await expect.poll(() => game.left, POLL).toBe(0.2);
  });

  test("drops a studio that sends too much or the wrong kind, says so, and comes back", async ({ skip }) => {
    const studio = await startFakeStudio();
    const game = start(studio.port, skip);
    const cases = [
      [["x".repeat(2 ** 20 + 1)], "a message that is too long"],
      [[Buffer.alloc(8)], "a message that is not text"],
      [Array(5000).fill(messageOf(EXPORTED)), "too many messages"],
    ];
    for (const [i, [messages, reason]] of cases.entries()) {
      await expect.poll(() => studio.sockets.length, POLL).toBe(i + 1);
      for (const message of messages) studio.sockets[i].send(message);
      await expect.poll(() => game.reported, POLL).toContain(`the link was dropped after "${reason}"`);
    }
    await expect.poll(() => studio.sockets.length, POLL).toBe(cases.length + 1);
    studio.sockets.at(-1).send(messageOf(zoned(0.5)));
    await expect.poll(() => game.left, POLL).toBe(0.2);
  });

  test("plays on beside a listener that never answers", async ({ skip }) => {
    const silent = await startSilentServer();
    const game = start(silent.port, skip);
    await expect.poll(() => silent.sockets.length, POLL).toBeGreaterThan(0);
    await expect.poll(() => game.frames, POLL).toBeGreaterThanOrEqual(200);
  });
});

test("a TypeScript release build holds nothing of the link", () => {
  const folder = scratchFolder();
  exportGames(root, folder, "ts", EXPORTED);
  // The bundler names each file of which it keeps anything.
  const kept = (mode) => readFileSync(buildTypeScript(root, folder, mode)[1], "utf8").match(/feelbench-link\S*/g);
  expect(kept("development")).toContain("feelbench-link-tuning.ts");
  expect(kept("production")).toBeNull();
});

test("a C release build holds nothing of the link, and a debug build is also C++", ({ skip }) => {
  requireTools({ needs: ["gcc", "g++"] }, skip);
  const folder = scratchFolder();
  exportGames(root, folder, "c", EXPORTED);
  const built = (flags) => readFileSync(buildC(folder, flags)[0], "latin1");
  expect(built([])).toMatch(/socket/);
  expect(built(["-DNDEBUG"])).not.toMatch(/socket|feel_link|FEELBENCH_LINK/i);
  execFileSync(
    "g++",
    ["-std=c++11", "-Wall", "-Wextra", "-Werror", "-pedantic", "-fsyntax-only", "-x", "c++", "game.c"],
    { cwd: folder },
  );
});

test("a C# release build holds nothing of the link", ({ skip }) => {
  requireTools({ needs: ["mcs"] }, skip);
  const folder = scratchFolder();
  exportGames(root, folder, "csharp", EXPORTED);
  const built = (flags) => readFileSync(buildCSharp(folder, flags)[1], "latin1");
  expect(built(["-d:DEBUG"])).toMatch(/Socket/);
  expect(built([])).not.toMatch(/Socket|TuningReader/);
});

test("a GDScript release can leave out the link's files, since no other loads them", () => {
  const { files } = exportTuning(tuningSchema.parse({ feelbench: 1, ...EXPORTED }), "gdscript");
  const users = files.filter(({ name, text }) => name.endsWith(".gd") && /feelbench_link|StreamPeer/.test(text));
  expect(users.map(({ name }) => name)).toEqual(Array(3).fill(expect.stringContaining("feelbench_link")));
});

test("the TypeScript link refuses a damaged tuning, or plays it without throwing", async () => {
  const folder = scratchFolder();
  exportGames(root, folder, "ts", EXPORTED);
  const modules = ["link-tuning", "player", "input"].map((name) => import(join(folder, `feelbench-${name}.ts`)));
  const [{ faultInTuning }, { Player }, { Input }] = await Promise.all(modules);
  const placesIn = (value) =>
    Object.keys(value).flatMap((key) => [
      [value, key],
      ...(typeof value[key] === "object" ? placesIn(value[key]) : []),
    ]);
  const input = Object.assign(new Input(), { leftX: 0.5, rightY: 1, rightTrigger: 0.5, mouseX: 9 });
  input.addGyro({ dtMs: 4, gx: 9, gy: 9, gz: 0, ax: 0, ay: 1, az: 0 });

  const outcomes = { taken: 0, refused: 0 };
  const holds = (place, value) => {
    const { profiles, contexts } = JSON.parse(messageOf(EVERY_STAGE));
    const tuning = { profiles, contexts };
    const places = placesIn(tuning);
    const [holder, key] = places[place % places.length];
    holder[key] = value;
    const fault = faultInTuning(JSON.parse(JSON.stringify(tuning)));
    outcomes[fault ? "refused" : "taken"]++;
    if (fault) return;
    const player = new Player(JSON.parse(JSON.stringify(tuning)));
    player.setPad(0x054c, 0x0ce6);
    for (const { name } of player.tuning.contexts.filter((context) => context.name)) {
      player.setContext(name);
      player.update(input, 16);
    }
  };
  const damage = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.double(),
    fc.constantFrom(undefined, [], {}, "constructor"),
  );
  fc.assert(fc.property(fc.nat(), damage, holds), { seed: 17, numRuns: 1000 });
  expect(Math.min(outcomes.taken, outcomes.refused)).toBeGreaterThan(100);
});

test("the C link survives damaged messages, under sanitizers", ({ skip }) => {
  requireTools({ needs: ["gcc"] }, skip);
  const folder = scratchFolder();
  exportGames(root, folder, "c", EXPORTED);
  writeFileSync(join(folder, "sound.json"), messageOf(EVERY_STAGE));
  const rounds = Number(process.env.FEELBENCH_FUZZ_ROUNDS ?? 10_000);
  const [program] = buildC(folder, SANITIZERS, "fuzz.c");
  const output = execFileSync(program, [String(rounds), "sound.json"], { cwd: folder, encoding: "utf8" });
  // Both ways must have been tried many times.
  const share = Number(/took (\d+)/.exec(output)[1]) / rounds;
  expect(share).toBeGreaterThan(0.05);
  expect(share).toBeLessThan(0.5);
});
