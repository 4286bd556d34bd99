// A check-up's answer in one line. A device is called sound only in what the session showed of it.
import { SIDES, TRIGGERS } from "../input/controls";
import type { Checkup } from "../measure/analyze";
import { PART_TITLES } from "../measure/flaws";

export interface Verdict {
  /** `unsure` is a device with nothing wrong in the little that was measured. */
  level: "faulty" | "worn" | "sound" | "unsure";
  headline: string;
  /** A sentence on what the session could not show, if anything. */
  missing: string | null;
}

const LIST = new Intl.ListFormat("en-GB");

/** Such as "the left stick's rim". */
function unmeasured(checkup: Checkup): string[] {
  const parts: string[] = [];
  const add = (part: keyof typeof PART_TITLES, shown: Record<string, unknown>): void => {
    const lacking = Object.keys(shown).filter((what) => shown[what] === null);
    if (lacking.length > 0) parts.push(`the ${PART_TITLES[part].toLowerCase()}'s ${LIST.format(lacking)}`);
  };
  for (const side of SIDES.filter((each) => checkup[each].axes > 0)) {
    add(side, { rest: checkup[side].restCenter, rim: checkup[side].rim, release: checkup[side].snapback });
  }
  for (const trigger of TRIGGERS.filter((each) => checkup[each].axes > 0)) {
    add(trigger, { rest: checkup[trigger].restsAt, reach: checkup[trigger].fullPull });
  }
  if (checkup.mouse) add("mouse", { rate: checkup.reportRateHz });
  return parts;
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
  if (wear.length > 0)
    return { level: "worn", headline: `This ${noun} is usable, with some flaws: ${wear.join(", ")}`, missing };
  if (missing ?? checkup.processed)
    return { level: "unsure", headline: "Nothing wrong in what could be measured", missing };
  return { level: "sound", headline: `This ${noun} is sound`, missing };
}
