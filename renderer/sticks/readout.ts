// The signal going into a stage and coming out of it, as exact numbers.
import { isSide, type PadControl } from "../../shared/input/controls";
import { angleDeg } from "../../shared/math/angles";
import { length } from "../../shared/math/numbers";
import type { Moment } from "../../shared/replay/moment";
import type { Stage } from "../../shared/stages/stage";

const signed = (value: number, decimals: number): string => (value < 0 ? "−" : "+") + Math.abs(value).toFixed(decimals);

/** The stages whose result is something other than a position. */
const RESULTS: Partial<Record<string, (moment: Moment) => string>> = {
  look: ({ turnDegPerS }) => `yaw ${signed(turnDegPerS.yaw, 0)}°/s  pitch ${signed(turnDegPerS.pitch, 0)}°/s`,
  flick: ({ flickDeg }) => `just turned ${signed(flickDeg, 0)}°`,
  steps: ({ lastStep }) => (lastStep ? `step x ${signed(lastStep.x, 0)}  y ${signed(lastStep.y, 0)}` : "no step"),
};

function describeTap(moment: Moment, control: PadControl, tap: string): string {
  const [x, y] = moment.at(tap);
  if (!isSide(control)) return x.toFixed(3);
  const angle = angleDeg(x, y).toFixed(0).padStart(3);
  return `x ${signed(x, 3)}  y ${signed(y, 3)}  length ${length(x, y).toFixed(3)} at ${angle}°`;
}

/** Without a stage, the raw signal and the final output. */
export function readoutOf(moment: Moment, control: PadControl, stage?: Stage): { input: string; output: string } {
  const key = stage?.key ?? "output";
  return {
    input: describeTap(moment, control, stage ? moment.tapBefore(key) : "raw"),
    output: RESULTS[key]?.(moment) ?? describeTap(moment, control, key),
  };
}
