// `analyze`, `fit` and `audit` on 100 minutes at 1 kHz, beside the first release's and beside a tenth as much.
import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { root } from "../support/files";
import { writeLongSession } from "./long-session-file";
import { buildCommandLine, load, RELEASE, unpackRelease } from "./release";
import { atMost } from "./support";

const COMMANDS = {
  analyze: ["analyze"],
  fit: ["fit"],
  "fit --ship": ["fit", "--ship"],
  audit: ["audit", "--tuning", join(root, "test/fixtures/format-1/tuning.json")],
};

/** Runs a command line's `main`, and then writes what that cost to the fourth stream. */
const METER = `
const [script, ...args] = process.argv.slice(1);
require(script).main(args).then((code) => {
  require("node:fs").writeSync(3, JSON.stringify({ code, ...process.resourceUsage() }));
});`;

function costOf(script, args) {
  const { output } = spawnSync(process.execPath, ["-e", METER, script, ...args], {
    stdio: ["ignore", "ignore", "ignore", "pipe"],
  });
  const { code, userCPUTime, systemCPUTime, maxRSS } = JSON.parse(String(output[3]));
  if (code > 1) throw new Error(`${args.join(" ")} failed`);
  return { s: (userCPUTime + systemCPUTime) / 1e6, MB: maxRSS / 1024 };
}

const ratio = (what, ours, theirs, unit, limit) =>
  atMost(what, ours[unit] / theirs[unit], limit, `${ours[unit].toFixed(1)} against ${theirs[unit].toFixed(1)} ${unit}`);

export async function longAnalysis() {
  const folder = mkdtempSync(join(tmpdir(), "feelbench-bench-"));
  try {
    const release = unpackRelease(folder);
    const releasedScript = await buildCommandLine(release);
    const script = join(root, "dist/cli.cjs");
    // In the release's format, which both can read.
    const source = 'export { encodeSession } from "./shared/session/format";';
    const { encodeSession } = await load(source, release, join(folder, "format.mjs"));
    const [short, long] = [join(folder, "short.feelsession"), join(folder, "long.feelsession")];
    writeLongSession(short, 600_000, encodeSession);
    writeLongSession(long, 6_000_000, encodeSession);
    return Object.entries(COMMANDS).flatMap(([name, args]) => {
      const cost = costOf(script, [...args, long]);
      const released = costOf(releasedScript, [...args, long]);
      return [
        ratio(`\`${name}\` time, beside ${RELEASE}'s`, cost, released, "s", 1),
        ratio(`\`${name}\` peak memory, beside ${RELEASE}'s`, cost, released, "MB", 1),
        ratio(`\`${name}\` time, 100 minutes beside 10`, cost, costOf(script, [...args, short]), "s", 10),
      ];
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
