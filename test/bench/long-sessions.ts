// Ten minutes at 1 kHz, and ten times that.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { BASIC_PAD, strideOf } from "../../shared/input/kinds";
import { quantile } from "../../shared/math/numbers";
import { formatTuning } from "../../shared/tuning/file";
import { DEFAULT_TUNING } from "../../shared/tuning/presets";
import { CLI } from "../support/cli";
import { writeLongSession } from "./long-session-file";
import { atMost, memoryMb, withBench } from "./support";

const FRAME_MS = 1000 / 60;

async function replay(session, tuning) {
  const startMs = performance.now();
  const child = spawn(process.execPath, [CLI, "replay", session, "--tuning", tuning], {
    stdio: ["ignore", "pipe", "inherit"],
  });
  let peakMb = 0;
  child.stdout.resume();
  const timer = setInterval(
    () =>
      (peakMb =
        Number(/VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${child.pid}/status`, "utf8"))?.[1] ?? 1024 * peakMb) / 1024),
    100,
  );
  const [code] = await once(child, "exit");
  clearInterval(timer);
  if (code !== 0) throw new Error("replay failed");
  return { ms: performance.now() - startMs, peakMb };
}

/** Moves a slider once a frame, with the whole session in view, and times each move until its frame has been painted. */
function dragTimesMs(studio) {
  return studio.page.evaluate(async () => {
    const slider = document.querySelector("[aria-label='Inner slider']");
    const { port1, port2 } = new MessageChannel();
    const timesMs = [];
    for (let step = 0; step < 240; step++) {
      const startMs = performance.now();
      slider.value = 0.1 + 0.005 * (step % 80);
      slider.dispatchEvent(new Event("input"));
      await new Promise(requestAnimationFrame);
      await new Promise((resolve) => ((port2.onmessage = resolve), port1.postMessage(0)));
      timesMs.push(performance.now() - startMs);
    }
    return timesMs;
  });
}

function measure(samples) {
  return withBench({}, async (bench) => {
    const [session, tuning] = [join(bench.dataFolder, "sessions/long.feelsession"), join(bench.folder, "tuning.json")];
    mkdirSync(join(bench.dataFolder, "sessions"), { recursive: true });
    writeLongSession(session, samples);
    writeFileSync(tuning, formatTuning(DEFAULT_TUNING));
    const replayed = await replay(session, tuning);

    const studio = await bench.launch();
    studio.page.setDefaultTimeout(120_000);
    await studio.button("Pause the demo pad").click();
    await studio.show("Sessions");
    await studio.button("Play and retune").waitFor();
    const [beforeMb, startMs] = [await memoryMb(studio, "Tab"), performance.now()];
    await studio.button("Play and retune").click();
    await studio.button("Pause").click();
    const openMs = performance.now() - startMs;
    // Until the exact timeline has been drawn, and the workers have ended.
    await sleep(12_000);
    const heldMb = (await memoryMb(studio, "Tab")) - beforeMb;
    return {
      replayed,
      openMs,
      heldMb,
      sampleMb: (8 * strideOf(BASIC_PAD) * samples) / 2 ** 20,
      dragMs: quantile(await dragTimesMs(studio), 0.95),
    };
  });
}

export async function longSessions() {
  const [short, long] = [await measure(600_000), await measure(6_000_000)];
  const growth = (what, of, limit, unit) =>
    atMost(
      `${what}, 100 minutes beside 10`,
      of(long) / of(short),
      limit,
      `${of(long).toFixed(1)} against ${of(short).toFixed(1)} ${unit}`,
    );
  const each = (row) => [row(short, "10"), row(long, "100")];
  return [
    growth("`replay` time", ({ replayed }) => replayed.ms / 1000, 10, "s"),
    growth("`replay` peak memory", ({ replayed }) => replayed.peakMb, 1.5, "MB"),
    growth("Time to open a session", ({ openMs }) => openMs / 1000, 10, "s"),
    ...each(({ heldMb, sampleMb }, minutes) =>
      atMost(
        `Memory of an open session of ${minutes} minutes, beside its samples`,
        heldMb / sampleMb,
        3,
        `${heldMb.toFixed(0)} against ${sampleMb.toFixed(0)} MB`,
      ),
    ),
    ...each(({ dragMs }, minutes) =>
      atMost(
        `Drag to redraw over ${minutes} minutes, 95th percentile in frames`,
        dragMs / FRAME_MS,
        2,
        `${dragMs.toFixed(1)} ms`,
      ),
    ),
  ];
}
