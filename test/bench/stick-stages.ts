// The studio's stick stages beside the exported C, on the same tuning and samples. Needs gcc, and node --expose-gc.
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GCProfiler, getHeapStatistics } from "node:v8";
import { exportTuning } from "../../shared/export/export";
import { stickSteps } from "../../shared/export/vectors/controls";
import { SAMPLE_UNIT } from "../../shared/export/vectors/rows";
import { Random } from "../../shared/math/random";
import { StickChain } from "../../shared/stages/chain";
import { GAME_STICK, PAD_STICK, tuningOf } from "../shared/export/tunings";

const SAMPLES = 2 ** 16;
const PASSES = 16;
const STEPS = SAMPLES * PASSES;
const ROUNDS = 9;
const LEAST_RATIO = 0.8;
/** Measuring allocates a few kilobytes itself. One boxed number per sample would be 16 bytes. */
const MOST_BYTES = 0.05;

const { center, radii } = SAMPLE_UNIT;
const allStagesOn = { ...PAD_STICK, ...GAME_STICK, center, shape: { kind: "gate", radii } };

const DRIVER = String.raw`
#include <stdio.h>
#include <time.h>
#include "feelbench.h"
static double samples[${SAMPLES}][3];
int main(void) {
    static const double radii[] = {${radii}};
    const FeelUnit unit = {${center}, radii, ${radii.length}};
    FeelStick stick = {0};
    struct timespec from, to;
    double sum = 0;
    if (fread(samples, sizeof samples, 1, fopen("samples", "rb")) != 1) return 1;
    clock_gettime(CLOCK_MONOTONIC, &from);
    for (int i = 0; i < ${STEPS}; i++) {
        const double *s = samples[i % ${SAMPLES}];
        feel_step_stick(&stick, FEEL_PROFILE_PAD, FEEL_CONTEXT_GAME, FEEL_LEFT, s[0], s[1], s[2], &unit);
        sum += fabs(stick.x) + fabs(stick.y) + fabs(stick.yaw_deg) + fabs(stick.pitch_deg);
    }
    clock_gettime(CLOCK_MONOTONIC, &to);
    printf("{\"ms\": %f, \"sum\": %.17g}", (to.tv_sec - from.tv_sec) * 1e3 + (to.tv_nsec - from.tv_nsec) / 1e6, sum);
    return 0;
}
`;

function makeSamples() {
  const random = new Random(1);
  const numbers = [];
  while (numbers.length < 3 * SAMPLES) numbers.push(...stickSteps(random).flat());
  return Float64Array.from(numbers.slice(0, 3 * SAMPLES));
}

function buildC(cwd, samples) {
  const tuning = tuningOf({
    controllers: [{ model: "pad", left: PAD_STICK }],
    contexts: [{ name: "game", left: GAME_STICK }],
  });
  const [header] = exportTuning(tuning, "c").files;
  writeFileSync(join(cwd, header.name), header.text);
  writeFileSync(join(cwd, "driver.c"), DRIVER);
  writeFileSync(join(cwd, "samples"), samples);
  execFileSync("gcc", ["-O2", "driver.c", "-lm", "-o", "driver"], { cwd });
  return () => JSON.parse(execFileSync(join(cwd, "driver"), { cwd, encoding: "utf8" }));
}

function onePass(chain, samples) {
  let sum = 0;
  for (let i = 0; i < samples.length; i += 3) {
    const { x, y, yawDeg, pitchDeg } = chain.step(samples[i], samples[i + 1], samples[i + 2]);
    sum += Math.abs(x) + Math.abs(y) + Math.abs(yawDeg) + Math.abs(pitchDeg);
  }
  return sum;
}

function runChain(chain, samples) {
  chain.reset();
  let sum = 0;
  const from = performance.now();
  for (let pass = 0; pass < PASSES; pass++) sum += onePass(chain, samples);
  return { ms: performance.now() - from, sum };
}

/** The heap's growth, plus whatever the collector freed meanwhile. */
function bytesAllocated(work) {
  const profiler = new GCProfiler();
  globalThis.gc();
  profiler.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const grown = getHeapStatistics().used_heap_size - before;
  const freed = ({ beforeGC, afterGC }) => beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  return profiler.stop().statistics.reduce((total, collection) => total + freed(collection), grown);
}

export async function stickStages() {
  const folder = mkdtempSync(join(tmpdir(), "feelbench-bench-"));
  try {
    const samples = makeSamples();
    const runC = buildC(folder, samples);
    const chain = new StickChain(allStagesOn);
    const rounds = Array.from({ length: ROUNDS }, () => ({ js: runChain(chain, samples), c: runC() }));
    const wrong = rounds.find(({ js, c }) => !(Math.abs(js.sum / c.sum - 1) < 1e-9));
    if (wrong) throw new Error(`the studio's sum is ${wrong.js.sum}, but the exported C's is ${wrong.c.sum}`);
    const [js, c] = ["js", "c"].map((side) => STEPS / 1000 / Math.min(...rounds.map((round) => round[side].ms)));
    const bytes = bytesAllocated(() => runChain(chain, samples)) / STEPS;
    return [
      {
        what: "All stick stages, beside the exported C at -O2",
        figure: `${(js / c).toFixed(2)} (${js.toFixed(1)} against ${c.toFixed(1)} million samples a second)`,
        target: `at least ${LEAST_RATIO}`,
        met: js / c >= LEAST_RATIO,
      },
      {
        what: "All stick stages, allocation",
        figure: `${bytes.toFixed(2)} bytes a sample`,
        target: "none",
        met: bytes < MOST_BYTES,
      },
    ];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
