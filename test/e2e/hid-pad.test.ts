// PlayStation pads reach SDL through its own HID driver, which stamps a report only when it is read.
import { describe, expect, onTestFinished, test } from "vitest";
import { heldSamplesOf } from "../../shared/input/caveats";
import { hasGyro, PAD, TIME } from "../../shared/input/kinds";
import { countOf } from "../../shared/input/samples";
import { quantile } from "../../shared/math/numbers";
import { measureRate } from "../../shared/measure/rate";
import { isLinux, newBench } from "../support/bench";
import { feelbench } from "../support/cli";
import { enhancedBluetoothReport, FakeHid, lyingStill, plainBluetoothReport, SERIAL } from "../support/fake-hid";
import { circling } from "../support/fake-pad";
import { columnOf, readSession } from "../support/sessions";

const POLL = { timeout: 20_000 };
/** The rim lies at 0.92 all round, so the circularity error is 8%, give or take the 8-bit steps. */
const RIM = 0.92;

async function record(studio) {
  await studio.button("Record").click();
  await studio.page.locator(".record.on").waitFor();
  const stop = async () => {
    await studio.page.locator(".record").click();
    await studio.notice("saved in Sessions");
    return studio.bench.sessionFiles().at(-1);
  };
  return { studio, stop };
}

async function recordingFrom() {
  const bench = await newBench();
  const pad = new FakeHid(bench.folder);
  return { bench, pad, ...(await record(await bench.launch({ hidPad: pad }))) };
}

const analyze = (file) => JSON.parse(feelbench("analyze", file, "--json").stdout);
const intervalsOf = (track) => columnOf(track, TIME).flatMap((ms, i, all) => (i > 0 ? ms - all[i - 1] : []));

/** The left stick circles after a moment at rest. The right one only ever trembles within SDL's hold. */
function* sweep() {
  for (let i = 0; i < 1000; i++) {
    const reach = RIM * Math.min(Math.max((i - 100) / 50, 0), 1);
    yield { timeMs: 4 * i, lx: reach * Math.cos(i / 40), ly: reach * Math.sin(i / 40), rx: i % 2 ? 0.011 : 0.004 };
  }
}

describe.runIf(isLinux)("a DualSense", () => {
  test("at 250 Hz is measured as it is, and described without its serial", async () => {
    const { bench, pad, studio, stop } = await recordingFrom();
    await pad.play(sweep());
    const file = await stop();
    const [track] = readSession(file).tracks;
    expect(track.device).toMatchObject({ usbId: "054c:0ce6", serial: SERIAL, driver: "hidapi", clock: "device" });
    expect([pad.dropped, countOf(track)]).toEqual([0, 1000]);
    expect(new Set(heldSamplesOf(track, "rx"))).toEqual(new Set([1]));

    const { reportRateHz, left, right } = analyze(file);
    expect(reportRateHz).toBeCloseTo(250, 0);
    expect(Math.abs(left.circularityErrorPercent - 100 * (1 - RIM))).toBeLessThan(0.5);
    expect(feelbench("analyze", file).stdout).toMatch(/Resolution +8 bits/);
    expect(right).toMatchObject({ restCenter: null, noise: null, builtInDeadZone: null });

    await studio.show("Check-up");
    await studio.button("Details").click();
    const measured = () => studio.page.getByRole("region", { name: "Measured", exact: true }).innerText();
    await expect.poll(measured, POLL).toMatch(/250\.0 Hz/);
    for (const figure of ["8 bits", `${left.circularityErrorPercent.toFixed(2)}%`])
      expect(await measured()).toContain(figure);

    await studio.clickMenu("diagnostics");
    const text = await studio.inMain(({ clipboard }) => clipboard.readText());
    expect(text).toMatch(
      /Electron: \d[^]*SDL: 3\.[^]*054c:0ce6[^]*sdl, hidapi[^]*the device's[^]*Rate: 2(49|50)\.\d Hz/,
    );
    for (const secret of [SERIAL, bench.folder, "/"]) expect(text).not.toContain(secret);
    expect(studio.errors).toEqual([]);
  });

  test("at 1 kHz loses nothing and keeps its own clock, while the window is stuck and then lying still", async () => {
    const { pad, studio, stop } = await recordingFrom();
    const turning = [...circling(2500)].map((state, i) => ({
      ...state,
      gyro: [i % 100, -90, 0.5],
      gravity: [0, 0.5, -1],
    }));
    const still = [...lyingStill(2500, 1000)].map((state) => ({ ...state, timeMs: state.timeMs + 2500 }));
    await Promise.all([pad.play([...turning, ...still]), studio.block(2000)]);
    pad.unplug();
    await studio.notice("was disconnected");
    const file = await stop();

    const [track] = readSession(file).tracks;
    expect([pad.dropped, countOf(track)]).toEqual([0, 5000]);
    expect(analyze(file).reportRateHz).toBeCloseTo(1000, -1);
    const intervalsMs = intervalsOf(track);
    for (const share of [0.01, 0.99]) expect(quantile(intervalsMs, share)).toBeCloseTo(1, 2);
    const moving = (column) => columnOf(track, column).slice(0, 2500);
    expect(moving(PAD.gx).map(Math.round)).toEqual(turning.map(({ gyro }) => gyro[0]));
    const others = [PAD.gy, PAD.gz, PAD.ax, PAD.ay, PAD.az].map((column) => moving(column)[7]);
    expect(others).toEqual([-90, 0.5, 0, 0.5, -1].map((value) => expect.closeTo(value, 3)));
    // Each stick reading is in the row of its own report.
    expect(Math.max(...moving(PAD.lx).map((lx, i) => Math.abs(lx - turning[i].lx)))).toBeLessThan(0.0041);
  });

  test("that lies still lets the window stop drawing, though it goes on reporting", async () => {
    const bench = await newBench();
    const pad = new FakeHid(bench.folder);
    void pad.play(lyingStill(Infinity, 250));
    onTestFinished(() => pad.unplug());
    const { page } = await bench.launch({ hidPad: pad });
    await page.locator(".facts", { hasText: "250 Hz" }).waitFor();
    const framesInTwoSeconds = () =>
      page.evaluate(async () => {
        const request = window.requestAnimationFrame;
        let count = 0;
        window.requestAnimationFrame = (paint) => (count++, request(paint));
        await new Promise((resolve) => setTimeout(resolve, 2000));
        window.requestAnimationFrame = request;
        return count;
      });
    await expect.poll(framesInTwoSeconds, POLL).toBe(0);
    expect(await page.locator(".facts").innerText()).toContain("250 Hz");
  });

  test("that has lain still for long shows its next move, and no stall", async () => {
    const bench = await newBench();
    const pad = new FakeHid(bench.folder);
    const studio = await bench.launch({ hidPad: pad });
    const rest = [...lyingStill(17 * 125, 125)];
    const pushed = { timeMs: rest.at(-1).timeMs + 8, lx: 1 };
    await pad.play([...rest, pushed]);
    await expect.poll(async () => (await studio.shownStick())[0], POLL).toBe(1);
    await studio.clickMenu("diagnostics");
    const diagnostics = await studio.inMain(({ clipboard }) => clipboard.readText());
    expect(diagnostics).toMatch(/Rate: 125\.0 Hz over the last 1,?50\d reports\n/);
  });

  test("that drops out and comes back is one pad, with a gap", async () => {
    const bench = await newBench();
    const pad = new FakeHid(bench.folder, { isBluetooth: true });
    let isInRange = true;
    function* whileInRange() {
      for (const state of circling(Infinity, 250)) yield { ...state, isLost: !isInRange };
    }
    void pad.play(whileInRange(), plainBluetoothReport);
    onTestFinished(() => pad.unplug());
    const { studio, stop } = await record(await bench.launch({ hidPad: pad }));
    const reportCount = () => readSession(bench.sessionFiles()[0]).devices[0]?.count;
    await expect.poll(reportCount, POLL).toBeGreaterThan(50);
    isInRange = false;
    await studio.notice("was disconnected");
    const before = reportCount();
    isInRange = true;
    await expect.poll(reportCount, POLL).toBeGreaterThan(before + 200);

    const { devices, gaps } = readSession(await stop());
    expect([devices.length, gaps]).toMatchObject([1, [{ reason: expect.stringContaining("was disconnected") }]]);
  });

  test("over Bluetooth is left in its plain mode until the user asks for the gyro", async () => {
    const bench = await newBench();
    const pad = new FakeHid(bench.folder, { isBluetooth: true });
    // Like a real one it never falls silent, which SDL would take for its being switched off.
    const asAsked = (state) => (pad.wasAddressed ? enhancedBluetoothReport : plainBluetoothReport)(state);
    void pad.play(circling(Infinity, 250), asAsked);
    onTestFinished(() => pad.unplug());
    const { studio, stop } = await record(await bench.launch({ hidPad: pad }));
    const devices = () => readSession(bench.sessionFiles()[0]).devices;
    await expect.poll(() => devices()[0].count, POLL).toBeGreaterThan(40);
    expect(devices()[0].device).toMatchObject({ isWireless: true, hasSensorsOff: true, clock: "poll" });
    expect(pad.wasAddressed).toBe(false);

    await studio.answerDialogs({ response: 0 });
    await studio.clickMenu("wirelessSensors");
    await expect.poll(() => devices()[1]?.count, POLL).toBeGreaterThan(200);
    const [, track] = readSession(await stop()).tracks;
    expect([pad.wasAddressed, hasGyro(track.device), track.device.clock]).toEqual([true, true, "device"]);
    expect(measureRate(track).reportRateHz).toBeCloseTo(250, 0);
  });
});
