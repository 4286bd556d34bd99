// Vectors for the calibration that games run. The studio has no such routine, so the TypeScript one gives the results.
import { polar } from "../../math/angles";
import { mean, type Point, round, spaced } from "../../math/numbers";
import { StickCalibrator } from "../runtimes/ts/feelbench-calibration";
import { CALL, rounded, type Row, rowOf } from "./rows";

const DT_MS = 30;

/** Where the stick is, and for how many frames. */
type Hold = readonly [frames: number, at: Point];

const onRim = (deg: number): Hold => [1, polar(0.97 + 0.05 * Math.sin(deg / 40), deg)];
const landing = (i: number): Hold[] => [onRim(50 * i), [16, polar(0.06 + 0.002 * i, 100 + 3 * i)]];

const REST: Hold[] = [
  [30, [-0.01, 0.06]],
  [20, [-0.012, 0.063]],
];
const ROLLS = [...spaced(1, 501, 13), ...spaced(460, 2, 12)].map(onRim);
const LANDINGS = spaced(1, 6, 6).flatMap(landing);
const THUMB: Hold = [16, [0.2, 0.1]];

function rowsOf(holds: readonly Hold[]): Row[] {
  const calibrator = new StickCalibrator();
  const rows = [rowOf(CALL.newCalibrator)];
  for (const [frames, at] of holds) {
    const [x, y] = at.map((value) => round(value, 4));
    for (let i = 0; i < frames; i++) calibrator.update(x, y, DT_MS);
    rows.push(rowOf(CALL.calibratorFrames, frames, x, y, DT_MS, calibrator.phase));
    if (!calibrator.result || frames === 1) continue;
    const { centerX, centerY, inner, outer, gateRadii } = calibrator.result;
    rows.push(rowOf(CALL.expectCalibration, ...rounded(centerX, centerY, inner, outer, mean(gateRadii))));
  }
  return rows;
}

/** A whole calibration, and one that a thumb spoils at the first rest or at the second. */
export function calibratorVectors(): Row[] {
  return [
    [...REST, ...ROLLS, ...LANDINGS],
    [REST[0], THUMB],
    [...REST, ...ROLLS, THUMB],
  ].flatMap(rowsOf);
}
