import { readFileSync } from "node:fs";
import { parseTable } from "./cli";

/** The samples of a CSV with SDL's sensor columns and `true_yaw`, as `yawError` takes them. */
export function gyroSamplesIn(path) {
  const rows = parseTable(readFileSync(path, "utf8").replaceAll("\r", ""));
  return rows.map(({ time_ms: timeMs, true_yaw: trueYawDeg, ...sensors }, i) => ({
    ...sensors,
    timeMs,
    dtMs: i > 0 ? timeMs - rows[i - 1].time_ms : 0,
    trueYawDeg,
  }));
}
