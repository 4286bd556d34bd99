import { setTimeout as sleep } from "node:timers/promises";
import { sum } from "../../shared/math/numbers";
import { FakeHid } from "../support/fake-hid";
import { circling, XBOX_360 } from "../support/fake-pad";
import { FastMouse } from "../support/fast-mouse";
import { readSession } from "../support/sessions";
import { atMost, median, memoryMb, withBench } from "./support";

const SECONDS = 60;

export function soak() {
  return withBench({}, async (bench) => {
    const hidPad = new FakeHid(bench.folder);
    const studio = await bench.launch({ pads: [XBOX_360], hidPad });
    await studio.page.getByRole("switch", { name: "with mouse" }).check();
    await studio.button("Record").click();
    await sleep(1000);
    const mouse = new FastMouse(bench.desktop);
    const memory = [];
    const stalling = (async () => {
      for (let second = 0; second < SECONDS; second += 4) {
        await studio.block(2000);
        await sleep(2000);
        memory.push(await memoryMb(studio));
      }
    })();
    const [padSent] = await Promise.all([
      studio.pads[0].play(circling(1000 * SECONDS)),
      hidPad.play(circling(1000 * SECONDS)),
      mouse.stream(8000 * SECONDS, 8000),
      stalling,
    ]);
    mouse.close();
    await sleep(1000);
    await studio.page.locator(".record").click();
    await studio.notice("saved in Sessions");

    const recorded = sum(readSession(bench.sessionFiles()[0]).devices.map(({ count }) => count));
    const sent = padSent + (1000 + 8000) * SECONDS;
    // The Xbox pad's first row is its starting state.
    const lost = sent + 1 - recorded;
    // The views' buffers fill during the first 24 s.
    const [middle, end] = [memory.slice(6, 9), memory.slice(-3)].map(median);
    return [
      {
        what: "60 s of a 1 kHz pad, a 1 kHz DualSense with its gyro and an 8 kHz mouse, recorded with the page stalling",
        figure: `${lost} lost of ${sent}, ${hidPad.dropped} of them in the DualSense's queue`,
        target: "none lost",
        met: lost === 0,
      },
      atMost(
        "The same, memory at the end beside halfway",
        end / middle,
        1.05,
        `${end.toFixed(0)} against ${middle.toFixed(0)} MB, all processes`,
      ),
    ];
  });
}
