// The web example, started by its own command and shown in a plain Chromium window.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { _electron } from "playwright-core";
import { root } from "./files";

export const WEB_EXAMPLE = join(root, "docs/examples/web");

const BROWSER = `
const { app, BrowserWindow } = require("electron");
app.whenReady().then(() => {
  const webPreferences = { backgroundThrottling: false };
  new BrowserWindow({ ...JSON.parse(process.env.BOUNDS), frame: false, webPreferences }).loadURL("about:blank");
});`;

/** Chromium finds pads through udev, which no stand-in reaches, so this one takes the place of the Gamepad API. */
function standInPad() {
  const id = "Xbox 360 Controller (STANDARD GAMEPAD Vendor: 045e Product: 028e)";
  const buttons = Array.from({ length: 17 }, () => ({ pressed: false, value: 0 }));
  window.pad = { id, index: 0, connected: true, mapping: "standard", axes: [0, 0, 0, 0], buttons };
  navigator.getGamepads = () => [window.pad];
}

/** Resolves with its address, and the function that stops it. */
export async function serveWebExample(linkPort, flags = [], script = join(WEB_EXAMPLE, "start.mjs")) {
  const env = { ...process.env, FEELBENCH_LINK_PORT: String(linkPort), PORT: "0" };
  const server = spawn(process.execPath, [script, ...flags], { env });
  const [address] = /http\S+/.exec(await once(server.stdout, "data"));
  return { address, stop: () => server.kill() };
}

/** `hold({ rx: 1, lt: 1, start: 1 })` sets the whole pad, with Y up. */
export async function openWebExample(bench, linkPort, bounds = { x: 0, y: 0, width: 640, height: 480 }, script?) {
  const served = await serveWebExample(linkPort, [], script);
  const { executable, args } = JSON.parse(process.env.FEELBENCH_STUDIO);
  writeFileSync(join(bench.folder, "browser.cjs"), BROWSER);
  const browser = await _electron.launch({
    executablePath: executable,
    args: [...args.with(0, join(bench.folder, "browser.cjs")), `--user-data-dir=${join(bench.folder, "browser")}`],
    env: { ...bench.desktop.env, BOUNDS: JSON.stringify(bounds) },
  });
  const page = await browser.firstWindow();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  await page.waitForLoadState();
  await page.addInitScript(standInPad);
  await page.goto(served.address);

  const hold = (controls) =>
    page.evaluate(async ({ lx = 0, ly = 0, rx = 0, ry = 0, south = 0, lt = 0, rt = 0, start = 0 }) => {
      window.pad.axes = [lx, -ly, rx, -ry];
      for (const [button, value] of Object.entries({ 0: south, 6: lt, 7: rt, 9: start })) {
        window.pad.buttons[button] = { pressed: value > 0.5, value };
      }
      // Until the game has read it.
      for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
    }, controls);
  const stop = async () => {
    served.stop();
    await browser.close();
  };
  return { page, errors, hold, stop };
}
