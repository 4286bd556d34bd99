// A check-up's answer in one line. A device is called sound only in what the session showed of it.
import { hasGyro } from "../input/kinds";
import type { Checkup } from "../measure/analyze";
import { type DevicePart, PART_TITLES } from "../measure/flaws";

export interface Verdict {
  /** `unsure` is a device with nothing wrong in the little that was measured. */
  level: "faulty" | "worn" | "sound" | "unsure";
  headline: string;
  /** A sentence on what the session could not show, if anything. */
  missing: string | null;
}

const LIST = new Intl.ListFormat("en-GB");

/** The figures that a part must have before it can be called sound. Empty for a part that the device lacks. */
function essentialsOf(checkup: Checkup, part: DevicePart): Record<string, unknown> {
  if (part === "device") return {};
  if (part === "gyro") return hasGyro(checkup.device) ? { bias: checkup.gyro } : {};
  if (part === "mouse") return checkup.mouse ? { rate: checkup.reportRateHz } : {};
  if (checkup[part].axes === 0) return {};
  if (part === "leftTrigger" || part === "rightTrigger") {
    return { rest: checkup[part].restsAt, reach: checkup[part].fullPull };
  }
  const { restCenter, rim, deadSide, snapback } = checkup[part];
  return { rest: restCenter, rim: rim ?? deadSide, release: snapback };
}

/** Such as "rest and rim". Empty when the session showed all that matters of this part. */
export function unmeasuredOf(checkup: Checkup, part: DevicePart): string {
  const essentials = essentialsOf(checkup, part);
  return LIST.format(Object.keys(essentials).filter((what) => essentials[what] === null));
}

/** Such as "the left stick's rim". */
function unmeasured(checkup: Checkup): string[] {
  return (Object.keys(PART_TITLES) as DevicePart[]).flatMap((part) => {
    const lacking = unmeasuredOf(checkup, part);
    return lacking ? `the ${PART_TITLES[part].toLowerCase()}'s ${lacking}` : [];
  });
}

export function verdictOf(checkup: Checkup): Verdict {
  const noun = checkup.device.kind;
  const gaps = unmeasured(checkup);
  const missing = gaps.length > 0 ? `Not measured: ${gaps.join("; ")}.` : null;
  const titlesOf = (severity: string): string[] => [
    ...new Set(checkup.flaws.filter((flaw) => flaw.severity === severity).map(({ title }) => title.toLowerCase())),
  ];
  const [faults, wear] = [titlesOf("fault"), titlesOf("wear")];
  if (faults.length > 0) return { level: "faulty", headline: `This ${noun} is faulty: ${faults.join(", ")}`, missing };
  if (wear.length > 0) {
    return { level: "worn", headline: `This ${noun} is usable, with some flaws: ${wear.join(", ")}`, missing };
  }
  if (missing ?? checkup.processed) {
    return { level: "unsure", headline: "Nothing wrong in what could be measured", missing };
  }
  return { level: "sound", headline: `This ${noun} is sound`, missing };
}
