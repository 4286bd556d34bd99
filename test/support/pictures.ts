// The manual's pictures are taken by end-to-end tests, when FEELBENCH_PICTURES is set.
import { execFileSync } from "node:child_process";
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "./files";

export const takesPictures = process.env.FEELBENCH_PICTURES !== undefined;

const pathOf = (name) => join(root, "docs/pictures", name);

export async function picture(page, name) {
  if (!takesPictures) return;
  // Charts and plots are painted a little after the rest.
  await sleep(1000);
  await page.screenshot({ path: pathOf(name) });
  execFileSync("mogrify", ["+dither", "-colors", "255", "-strip", pathOf(name)]);
}

/** Films the desktop at 10 frames a second. `act(share)` comes before each frame, with a share from 0 to 1. */
export async function animation(bench, name, frameCount, act) {
  if (!takesPictures) return;
  const frames = [];
  for (let i = 0; i < frameCount; i++) {
    await Promise.all([act(i / frameCount), sleep(100)]);
    frames.push(join(bench.folder, `frame-${i}.xwd`));
    copyFileSync(bench.desktop.screenFile, frames[i]);
  }
  const shrinking = ["-resize", "1200x", "+dither", "-colors", "128", "-fuzz", "2%", "-layers", "Optimize"];
  execFileSync("convert", ["-delay", "10", ...frames, ...shrinking, pathOf(name)]);
}
