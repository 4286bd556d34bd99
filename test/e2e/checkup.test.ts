import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { push, release, roll } from "../../shared/demo/worn-pad";
import { take, WORN } from "../shared/measure/pads";
import { isLinux, newBench } from "../support/bench";
import { DUALSENSE, reportsOf, XBOX_360 } from "../support/fake-pad";

const PATIENT = { timeout: 20_000 };
const region = (studio, name) => studio.page.getByRole("region", { name, exact: true });
const models = (bench) => bench.stored().profiles.map(({ controller }) => controller.model);

describe.runIf(isLinux)("the check-up view", () => {
  test("guides a pad, and tunes that pad's model while another is showing", async () => {
    const bench = await newBench();
    const studio = await bench.launch({ pads: [XBOX_360, DUALSENSE] });
    const step = (title) => studio.page.locator('[aria-current="step"]', { hasText: title }).waitFor();
    // That link goes when it is followed, and the focus moves on to what there is to do.
    await studio.page.getByRole("button", { name: "Next: measure this pad" }).press("Enter");
    await studio.page.locator(":focus", { hasText: "Start check-up" }).press("Enter");
    await step("Sweep");
    expect(await studio.accessibilityFaults()).toEqual([]);
    await studio.show("Sessions");
    const sweep = take(WORN, [push(0, 200), roll(0, 720, 2000), roll(0, -720, 2000), release(300)]);
    await studio.pads[1].play([...reportsOf(sweep)].map((report) => ({ ...report, rx: report.lx, ry: report.ly })));
    await studio.show("Check-up");
    // The pad sends nothing during the rest.
    await step("Flick");
    await studio.button("Skip this step").click();
    await step("Push");
    await studio.button("Skip this step").click();
    await step("Pull");
    await studio.button("Skip this step").click();

    await region(studio, "Safe to ship").getByText("1 unit", { exact: true }).waitFor();
    expect(await region(studio, "Measured").innerText()).toMatch(/48 of 48 sectors[^]*not measured/);
    expect(await studio.accessibilityFaults()).toEqual([]);
    await studio.page.getByRole("combobox", { name: "Controller" }).selectOption({ index: 1 });
    await studio.page.locator(".facts", { hasText: XBOX_360.id }).waitFor();
    await studio.button("Apply all: both sticks, for this unit").click();
    await studio.button("Applied: Centre, for this unit").waitFor();
    await expect.poll(() => models(bench), PATIENT).toEqual(["DualSense"]);
    await studio.button("Undo").click();
    await expect.poll(() => models(bench), PATIENT).toEqual([]);

    const path = join(bench.folder, "report.html");
    await studio.answerDialogs({ path });
    await studio.button("Save report…").click();
    await expect.poll(() => readFileSync(path, "utf8"), PATIENT).toContain("Safe to ship");
    expect(studio.errors).toEqual([]);
  });

  test("matches one model to another, and keeps a check-up whose recording is stopped", async () => {
    const bench = await newBench();
    const studio = await bench.launch({ pads: [XBOX_360, DUALSENSE] });
    await studio.show("Check-up");
    await studio.button("Match two controllers").click();
    for (const [i, name] of ["1. Reference pad", "2. Pad to match"].entries()) {
      const turn = region(studio, name);
      await turn.getByRole("button", { name: "Start the holds" }).click();
      for (const lx of [0.4, 0.55, 0.7]) {
        await turn.getByText("Hold what feels like").waitFor();
        studio.pads[i].send({ lx: lx + 0.1 * i });
        await turn.getByText(/^(Let go|Done)\.$/).waitFor();
        studio.pads[i].send({ lx: 0 });
      }
    }
    await studio.button("Apply: the matched curve").click();
    await expect.poll(() => models(bench), PATIENT).toEqual(["DualSense"]);
    const [input, output] = bench.stored().profiles[0].controller.left.magnitudeCurve[2];
    expect(input - output).toBeGreaterThan(0.1);
    expect(await studio.accessibilityFaults()).toEqual([]);

    await studio.button("Measure").click();
    await studio.button("Start check-up").click();
    await studio.button("Skip this step").waitFor();
    await studio.page.locator(".record.on").click();
    expect(await studio.notice("ended early")).toContain("What it measured is saved");
    await region(studio, "Measured").waitFor();
    expect(bench.sessionFiles()).toHaveLength(1);
  });
});
