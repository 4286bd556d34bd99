// A check-up as rows to read. The command line, the report and the window all show these.
import { CONTROL_TITLES, SIDES } from "../input/controls";
import { describeSource } from "../input/device";
import type { Checkup, StickCheckup } from "../measure/analyze";
import { knownRadii } from "../measure/stick/outline";
import { SECTORS } from "../measure/stick/rim";
import { fixed, pair } from "../measure/wording";
import { counted } from "../text";

export const NOT_MEASURED = "not measured";
/** A bounce lasts 10 to 25 ms, and can fall between reports that come slower than this. */
const SLOWEST_FOR_BOUNCE_HZ = 90;
const FINEST_BITS = 16;

const TO_MEASURE = {
  rate: "Record a few seconds of steady movement, with times finer than the interval between reports.",
  rest: "Let go of the stick for two seconds.",
  scatter: "Flick and release the stick in several directions, and let it rest each time.",
  sweep: "Roll the stick slowly along its whole rim, twice each way.",
  flick: "Push the stick to the rim and let it spring back, in several directions.",
  push: "Let the stick rest, then push it outwards over about two seconds.",
};

export interface Figure {
  label: string;
  /** With its unit, or `NOT_MEASURED`. */
  value: string;
  /** How to get a missing figure, or how to read this one. */
  advice?: string;
}

export interface FigureGroup {
  title: string;
  figures: Figure[];
}

function figure<T>(label: string, value: T | null, show: (value: T) => string, todo: string, advice?: string): Figure {
  if (value === null) return { label, value: NOT_MEASURED, advice: todo };
  return { label, value: show(value), ...(advice && { advice }) };
}

export function deviceFigures({ device, reports, reportRateHz, intervals }: Checkup): Figure[] {
  const isPolled = device.clock === "poll";
  const rate = (hz: number): string => `${isPolled ? "observed " : ""}${fixed(hz, 1)} Hz`;
  const polled = isPolled ? "This is how often it was read. The device itself may report faster." : undefined;
  const { label, limits } = describeSource(device);
  return [
    { label: "Source", value: `${label}, ${counted(reports, "report")}`, advice: limits },
    figure("Report rate", reportRateHz, rate, TO_MEASURE.rate, polled),
    figure("Median interval", intervals, ({ medianMs }) => `${fixed(medianMs)} ms`, TO_MEASURE.rate),
  ];
}

function restFigures({ axes, restCenter, restScatter, restPoints, noise }: StickCheckup): Figure[] {
  const oneAxis = axes === 1 ? "The session has only one of this stick's axes; the other reads 0." : undefined;
  const scatter = (value: number): string => `${fixed(value)} over ${counted(restPoints.length, "rest")}`;
  return [
    figure("Rests at", restCenter, pair, TO_MEASURE.rest, oneAxis),
    figure("Rest scatter", restScatter, scatter, TO_MEASURE.scatter),
    figure("Noise", noise, (value) => `${fixed(value, 4)} RMS`, TO_MEASURE.rest),
  ];
}

function rimFigures({ sectorReach, circularityErrorPercent, rim }: StickCheckup): Figure[] {
  const at = (radii: number[], radius: number): string =>
    `${fixed(radius)} at ${fixed((360 * radii.indexOf(radius)) / SECTORS, 0)}°`;
  const { sweep } = TO_MEASURE;
  const circularity = rim
    ? "0% is a perfect circle, which is not the aim: dualshock-tools calls 7 to 9% healthy."
    : "Some sectors were only passed through, so this is not a figure for the rim.";
  const coverage = `${knownRadii(sectorReach).length} of ${SECTORS} sectors`;
  return [
    { label: "Sweep", value: coverage, ...(!rim && { advice: `The sweep is incomplete. ${sweep}` }) },
    figure("Circularity error", circularityErrorPercent, (value) => `${fixed(value, 2)}%`, sweep, circularity),
    figure("Farthest reach", rim, ({ farthest }) => at(farthest, Math.max(...farthest)), sweep),
    figure("Lowest dip", rim, ({ lowest }) => at(lowest, Math.min(...lowest)), sweep),
    figure("Range", rim, ({ range }) => range, sweep),
  ];
}

function snapbackFigure({ snapback }: StickCheckup, rateHz: number | null): Figure {
  const isSlow = (rateHz ?? 0) < SLOWEST_FOR_BOUNCE_HZ;
  return figure(
    "Snapback",
    snapback,
    ({ size, durationMs, releases }) =>
      `${size > 0 ? `${fixed(size, 2)} for ${fixed(durationMs, 0)} ms` : "none"} in ${counted(releases, "release")}`,
    TO_MEASURE.flick,
    isSlow ? "At this report rate a bounce can fall between two reports, so it may be larger." : undefined,
  );
}

function firmwareFigures({ resolutionStep, builtInDeadZone, builtInAxisSnap, restReach }: StickCheckup): Figure[] {
  const resolution = (step: number): string => {
    const bits = Math.round(Math.log2(2 / step));
    return bits > FINEST_BITS ? `finer than ${FINEST_BITS} bits` : `${bits} bits, steps of ${step.toPrecision(2)}`;
  };
  const width = (value: number): string => (value > 0 ? fixed(value, 2) : "none seen");
  const mayHideOne = builtInDeadZone === 0 && (restReach ?? 1) <= (resolutionStep ?? 0);
  const hidden = mayHideOne ? "It rests at exactly zero, so the firmware may have one that it rescales." : undefined;
  const snapping = builtInAxisSnap ? "Directions close to an axis are lost before a game sees them." : undefined;
  return [
    figure("Resolution", resolutionStep, resolution, TO_MEASURE.push),
    figure("Built-in dead zone", builtInDeadZone, width, TO_MEASURE.push, hidden),
    figure("Built-in axis snapping", builtInAxisSnap, width, TO_MEASURE.sweep, snapping),
  ];
}

export function stickFigures(stick: StickCheckup, rateHz: number | null): Figure[] {
  return [...restFigures(stick), ...rimFigures(stick), snapbackFigure(stick, rateHz), ...firmwareFigures(stick)];
}

/** The device, and then each stick that it has. */
export function figuresOf(checkup: Checkup): FigureGroup[] {
  const sticks = SIDES.filter((side) => checkup[side].axes > 0).map((side) => ({
    title: CONTROL_TITLES[side],
    figures: stickFigures(checkup[side], checkup.reportRateHz),
  }));
  return [{ title: "Device", figures: deviceFigures(checkup) }, ...sticks];
}

/** The figures with each piece of advice given once, at the first one that it applies to. */
export function withoutRepeatedAdvice(figures: readonly Figure[]): Figure[] {
  return figures.map(({ advice, ...rest }, i) =>
    advice && !figures.slice(0, i).some((earlier) => earlier.advice?.endsWith(advice)) ? { ...rest, advice } : rest,
  );
}
