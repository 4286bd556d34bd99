// A real DualSense's reports, played through SDL's HID driver into the real window.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { isLinux, newBench } from "../support/bench";
import { feelbench } from "../support/cli";
import { FakeHid } from "../support/fake-hid";
import { reference } from "../support/files";

function reportsIn(path) {
  return [...readFileSync(path, "utf8").matchAll(/^E: (\S+) \d+ (.*)/gm)].map(([, seconds, hex]) => ({
    timeMs: 1000 * Number(seconds),
    bytes: Buffer.from(hex.replaceAll(" ", ""), "hex"),
  }));
}

test.runIf(isLinux)("recorded in the window, it measures as its file does", async () => {
  const bench = await newBench();
  const pad = new FakeHid(bench.folder);
  const studio = await bench.launch({ hidPad: pad });
  await studio.button("Record").click();
  await studio.page.locator(".record.on").waitFor();
  await pad.play(reportsIn(reference("field/dualsense.hid")), ({ bytes }) => bytes);
  await studio.page.locator(".record").click();
  await studio.notice("saved in Sessions");

  const { stdout } = feelbench("analyze", bench.sessionFiles()[0]);
  const [, rateHz] = /1,698 reports[^]*Report rate +([\d.]+) Hz/.exec(stdout);
  expect(Math.abs(rateHz / 250 - 1)).toBeLessThan(0.02);
  expect(stdout).toMatch(/Left stick[^]*Circularity error +8\.54%[^]*Resolution +8 bits[^]*Right stick/);
});
