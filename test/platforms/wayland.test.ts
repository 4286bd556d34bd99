// Opt-in, with Debian's weston installed: `npm test -- --project platforms`.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newBench } from "../support/bench";
import { circling, XBOX_360 } from "../support/fake-pad";
import { scratchFolder } from "../support/files";

const POLL = { timeout: 20_000 };

/** The size of the smallest box around all that is white, or as light as a window, on the screen. */
function lightSize(env) {
  const cwd = scratchFolder();
  execFileSync("weston-screenshooter", { cwd, env });
  const measure = ["-colorspace", "gray", "-threshold", "85%", "-format", "%@", "info:"];
  const box = execFileSync("convert", [join(cwd, readdirSync(cwd)[0]), ...measure], { encoding: "utf8" });
  const [width, height] = box.match(/\d+/g).map(Number);
  return { width, height };
}

test("on Wayland the studio reads a pad, and has no white band around it", async () => {
  const bench = await newBench();
  const { desktop } = bench;
  const runtimeFolder = scratchFolder();
  const settings = join(bench.folder, "weston.ini");
  writeFileSync(settings, "[shell]\npanel-position=none\nbackground-color=0xff000000\n");
  desktop.env = { ...desktop.env, DISPLAY: undefined, XDG_RUNTIME_DIR: runtimeFolder };
  const screen = ["--backend=headless-backend.so", "--use-pixman", "--width=1600", "--height=1000"];
  desktop.spawn("weston", ...screen, `--config=${settings}`, "--socket=test", "--debug", "--idle-time=0");
  await expect.poll(() => existsSync(join(runtimeFolder, "test")), POLL).toBe(true);
  desktop.env = { ...desktop.env, WAYLAND_DISPLAY: "test", XDG_SESSION_TYPE: "wayland" };

  const studio = await bench.launch({ pads: [XBOX_360] });
  const reports = [...circling(50, 250)];
  await studio.pads[0].play(reports);
  await expect.poll(async () => (await studio.shownStick())[0], POLL).toBeCloseTo(reports.at(-1).lx, 3);
  const { width, height } = await studio.withWindow((window) => window.getBounds());
  await expect.poll(() => lightSize(desktop.env), POLL).toEqual({ width, height });
  expect(studio.errors).toEqual([]);
});
