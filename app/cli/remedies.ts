// Puts an importer's remedies into the command line's words: its flags.
import { InputError } from "../../shared/errors";
import type { Hints } from "../../shared/import/hints";
import { Refusal, type Remark, type Remedy } from "../../shared/import/remarks";

export const HINT_FLAGS: Record<keyof Hints, string> = {
  model: "--model",
  columns: "--column",
  timeUnit: "--time-unit",
  rateHz: "--rate",
  range: "--range",
  triggerRange: "--trigger-range",
  gyroUnit: "--gyro-unit",
  accelUnit: "--accel-unit",
  y: "--y",
  decimal: "--decimal",
};

/** For the flags whose names do not say enough. */
const REQUESTS: Partial<Record<keyof Hints, string>> = {
  rateHz: "rows per second with --rate",
  range: "the sticks' ends with --range MIN:MAX, such as 0:255 or -32768:32767",
  triggerRange: "the triggers' ends with --trigger-range MIN:MAX, such as 0:255",
};

function asFlags({ columns = {}, ...others }: Hints): string {
  const columnFlags = Object.entries(columns).map(([role, name]) => `--column ${role}=${name}`);
  const otherFlags = Object.entries(others).map(
    ([hint, value]) => `${HINT_FLAGS[hint as keyof Hints]} ${Array.isArray(value) ? value.join(":") : value}`,
  );
  return [...columnFlags, ...otherFlags].join(" ");
}

function describeRemedy(remedy: Remedy): string {
  if ("set" in remedy) return asFlags(remedy.set);
  if (remedy.role) return `--column ${remedy.role}=NAME`;
  return REQUESTS[remedy.give] ?? HINT_FLAGS[remedy.give];
}

const describeRemedies = (remedies: Remedy[]): string => remedies.map(describeRemedy).join(" or ");

export function describeRemark({ text, remedies }: Remark): string {
  return remedies.length > 0 ? `${text}; else give ${describeRemedies(remedies)}` : text;
}

/** Runs `work`. If it refuses a file that a flag could settle, the message names that flag. */
export function withFlagsInRefusal<T>(work: () => T): T {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof Refusal) || error.remedies.length === 0) throw error;
    throw new InputError(`${error.message}; give ${describeRemedies(error.remedies)}`);
  }
}
