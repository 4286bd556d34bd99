import { once } from "node:events";
import { cpSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { root, scratchFolder } from "../support/files";
import { callSetup } from "./scripts";

/** Why a copy of Electron's real installer fails, with a server of ours that hangs up on every request. */
async function failureWith(envOf) {
  const asked = [];
  const hangUp = ({ method, socket }) => (asked.push(method), socket.destroy());
  const refuse = ({ method, socket }) => (asked.push(method), socket.end("HTTP/1.1 403 Forbidden\r\n\r\n"));
  const server = createServer(hangUp).on("connect", refuse).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());

  const folder = scratchFolder();
  for (const name of ["install.js", "package.json", "checksums.json"]) {
    cpSync(join(root, "node_modules/electron", name), join(folder, name));
  }
  symlinkSync(join(root, "node_modules"), join(folder, "node_modules"), "junction");
  const proxies = ["HTTPS_PROXY", "HTTP_PROXY", "NO_PROXY"].flatMap((name) => [name, name.toLowerCase()]);
  const env = {
    ...Object.fromEntries(proxies.map((name) => [name, undefined])),
    electron_config_cache: folder,
    ...envOf(`127.0.0.1:${server.address().port}`),
  };
  const { stdout } = await callSetup("electron", `runInstaller(${JSON.stringify(join(folder, "install.js"))})`, {
    env,
  });
  return { failure: stdout, asked };
}

test("a failed download of Electron gives its real cause", async () => {
  const { failure, asked } = await failureWith((host) => ({ ELECTRON_MIRROR: `http://${host}/` }));
  expect([failure, asked]).toEqual([expect.stringContaining("fetch failed: other side closed"), ["GET"]]);
});

test("Electron is downloaded through HTTPS_PROXY", async () => {
  const { asked } = await failureWith((host) => ({
    ELECTRON_MIRROR: `https://${host}/`,
    HTTPS_PROXY: `http://${host}`,
  }));
  expect(asked).toEqual(["CONNECT"]);
});
