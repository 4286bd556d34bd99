import { spawn } from "node:child_process";
import { once } from "node:events";
import { renameSync, writeFileSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { CLI, feelbench } from "../../support/cli";
import { tuningFile } from "../../support/files";
import { HELLO } from "../../support/link-frames";

const POLL = { timeout: 30_000, interval: 20 };

test("link sends the file whenever it changes, and keeps the last good tuning through a mistake", async () => {
  const path = tuningFile({ contexts: [{ name: "first" }] });
  const command = spawn(process.execPath, [CLI, "link", "--tuning", path, "--port", "0"]);
  onTestFinished(() => command.kill());
  const printed = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"]) command[stream].on("data", (text) => (printed[stream] += text));
  await expect.poll(() => printed.stdout, POLL).toMatch(/^Listening on 127\.0\.0\.1:\d+/);

  const socket = new WebSocket(`ws://${/127[\d.:]+\d/.exec(printed.stdout)[0]}/`);
  onTestFinished(() => socket.terminate());
  const names = [];
  socket.on("message", (data) => names.push(JSON.parse(data).contexts[1].name));
  await once(socket, "open");
  socket.send(JSON.stringify(HELLO));
  await expect.poll(() => names, POLL).toEqual(["first"]);

  writeFileSync(path, '{ "feelbench": 1, "contexts": [');
  await expect.poll(() => printed.stderr, POLL).toMatch(/tuning\.json.*games keep the last good tuning/);
  // As many editors save.
  writeFileSync(`${path}.new`, JSON.stringify({ feelbench: 1, contexts: [{ name: "second" }] }));
  renameSync(`${path}.new`, path);
  await expect.poll(() => names, POLL).toEqual(["first", "second"]);
  expect(printed.stdout).toContain("Test game is linked");
});

test("link refuses a missing file and a port that cannot be", () => {
  expect(feelbench("link", "--tuning", "absent.json", "--port", "0")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("absent.json"),
  });
  expect(feelbench("link", "--tuning", tuningFile({}), "--port", "70000").status).toBe(2);
});
