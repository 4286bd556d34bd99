// What is wrong with a device, in a player's words. The check-up leads with these, and the fit and the audit name them.
// The limits between sound, worn and faulty are chosen by feel, around XInput's dead zone of 0.24.
import { CONTROL_TITLES, type Side, type Trigger } from "../input/controls";
import { angleDeg } from "../math/angles";
import { length, quantile } from "../math/numbers";
import { counted } from "../text";
import type { GyroCheckup } from "./gyro";
import type { MouseCheckup } from "./mouse/checkup";
import type { Rate } from "./rate";
import type { StickCheckup } from "./stick/checkup";
import { SECTORS } from "./stick/rim";
import type { TriggerCheckup } from "./trigger";
import { directionOf, fixed } from "./wording";

const DRIFT = { wear: 0.1, fault: 0.25 };
const JITTER = 0.015;
/** A rim, or one side of it, that ends below these. */
const SHORT_RIM = { wear: 0.9, fault: 0.8 };
const SNAPBACK = 0.25;
const AXIS_SNAP_FAULT = 0.1;
const BUILT_IN_DEAD_ZONE = 0.1;
const TRIGGER_REST = { wear: 0.05, fault: 0.25 };
const TRIGGER_PULL = { wear: 0.95, fault: 0.75 };
/** A real DualSense has 1.4. */
const GYRO_BIAS_DEG_PER_S = 3;

export type FlawKind =
  | "drift"
  | "sticking"
  | "spikes"
  | "jitter"
  | "short-side"
  | "dead-side"
  | "small-rim"
  | "short-pull"
  | "wrap-around"
  | "axis-snap"
  | "built-in-dead-zone"
  | "snapback"
  | "ringing"
  | "stalls";

/** No stage of a tuning undoes these. */
export const INCURABLE: readonly FlawKind[] = ["wrap-around", "axis-snap", "dead-side"];

export const PART_TITLES = { ...CONTROL_TITLES, gyro: "Gyro", device: "Device" };
export type DevicePart = keyof typeof PART_TITLES;

export interface Flaw {
  control: DevicePart;
  kind: FlawKind;
  /** `wear` is what most used pads have, and a tuning should expect. A `fault` is a pad that players complain about. */
  severity: "wear" | "fault";
  /** Two or three words, such as "Heavy drift". */
  title: string;
  /** One sentence. */
  detail: string;
}

type Found = Omit<Flaw, "control">;

const found = (kind: FlawKind, severity: Flaw["severity"], title: string, detail: string): Found[] => [
  { kind, severity, title, detail },
];

function spikeFlaws(spikes: { count: number; size: number } | null): Found[] {
  if (!spikes) return [];
  const detail = `Untouched, it jumped by itself ${counted(spikes.count, "time")}, as far as ${fixed(spikes.size, 2)}.`;
  return found("spikes", "fault", "Spikes at rest", detail);
}

function driftFlaws({ restCenter }: StickCheckup): Found[] {
  const offset = restCenter ? length(...restCenter) : 0;
  if (!restCenter || offset < DRIFT.wear) return [];
  const detail = `Untouched, it rests ${fixed(offset, 2)} off centre, ${directionOf(angleDeg(...restCenter))}.`;
  return offset >= DRIFT.fault
    ? found("drift", "fault", "Heavy drift", detail)
    : found("drift", "wear", "Drift", detail);
}

function stickingFlaws({ stuck }: StickCheckup): Found[] {
  if (!stuck) return [];
  const detail = `${counted(stuck.count, "release")} stuck on the way back, as far out as ${fixed(stuck.farthest, 2)}.`;
  return found("sticking", "fault", "Sticks when released", detail);
}

function jitterFlaws({ noise }: StickCheckup): Found[] {
  if (noise === null || noise < JITTER) return [];
  return found("jitter", "wear", "Jitter", `At rest, its reading shakes by ${fixed(noise)}.`);
}

function deadSideFlaws({ deadSide }: StickCheckup): Found[] {
  if (!deadSide) return [];
  const detail = `In every lap it reaches only ${fixed(deadSide.reach, 2)} ${directionOf(deadSide.deg)}.`;
  return found("dead-side", "fault", "Dead side", detail);
}

function rimFlaws({ rim }: StickCheckup): Found[] {
  if (!rim) return [];
  const lowest = Math.min(...rim.lowest);
  if (lowest >= SHORT_RIM.wear) return [];
  const severity = lowest < SHORT_RIM.fault ? "fault" : "wear";
  const mostly = quantile(rim.lowest, 0.75);
  if (mostly < SHORT_RIM.wear) {
    const detail = `All the way round it reaches only about ${fixed(quantile(rim.lowest, 0.5), 2)}, and at least ${fixed(lowest, 2)}.`;
    return found("small-rim", severity, "Small range", detail);
  }
  const direction = directionOf((360 * rim.lowest.indexOf(lowest)) / SECTORS);
  return found("short-side", severity, "Short side", `It reaches only ${fixed(lowest, 2)} ${direction}.`);
}

function wrapFlaws({ wraps }: StickCheckup): Found[] {
  return wraps.flatMap(({ axis, end, count }) => {
    const ends = axis === "x" ? ["left", "right"] : ["down", "up"];
    const [real, read] = end < 0 ? ends : ends.toReversed();
    const detail = `Full ${real} reads as full ${read}: the axis wraps around, ${counted(count, "time")} in this session.`;
    return found("wrap-around", "fault", "Wrap-around", detail);
  });
}

function firmwareFlaws({ builtInAxisSnap, builtInDeadZone }: StickCheckup): Found[] {
  if (builtInAxisSnap) {
    const detail = `The firmware snaps anything within about ${fixed(builtInAxisSnap, 2)} of an axis onto it, so those directions never reach a game.`;
    return found("axis-snap", builtInAxisSnap >= AXIS_SNAP_FAULT ? "fault" : "wear", "Snaps to the axes", detail);
  }
  if (builtInDeadZone === null || builtInDeadZone < BUILT_IN_DEAD_ZONE) return [];
  const detail = `The firmware reports nothing for the first ${fixed(builtInDeadZone, 2)} of travel.`;
  return found("built-in-dead-zone", "wear", "Built-in dead zone", detail);
}

function bounceFlaws({ snapback }: StickCheckup): Found[] {
  if (!snapback) return [];
  const size = fixed(snapback.size, 2);
  if (snapback.isRinging) {
    const detail = `Let go, it swings back and forth: up to ${size} past the centre, for ${fixed(snapback.durationMs, 0)} ms a swing.`;
    return found("ringing", snapback.size >= SNAPBACK ? "fault" : "wear", "Slow ringing", detail);
  }
  return snapback.size < SNAPBACK
    ? []
    : found("snapback", "wear", "Snapback", `Let go, it bounces ${size} past the centre.`);
}

export function stickFlaws(stick: StickCheckup, control: Side): Flaw[] {
  const all = [
    ...driftFlaws(stick),
    ...stickingFlaws(stick),
    ...spikeFlaws(stick.spikes),
    ...jitterFlaws(stick),
    ...wrapFlaws(stick),
    ...firmwareFlaws(stick),
    ...rimFlaws(stick),
    ...deadSideFlaws(stick),
    ...bounceFlaws(stick),
  ];
  return all.map((flaw) => ({ control, ...flaw }));
}

export function triggerFlaws({ restsAt, fullPull, spikes }: TriggerCheckup, control: Trigger): Flaw[] {
  const all = spikeFlaws(spikes);
  if (restsAt !== null && restsAt >= TRIGGER_REST.wear) {
    const severity = restsAt >= TRIGGER_REST.fault ? "fault" : "wear";
    all.push(...found("drift", severity, "Rests part-pulled", `Untouched, it rests at ${fixed(restsAt, 2)}, not 0.`));
  }
  if (fullPull !== null && fullPull < TRIGGER_PULL.wear) {
    const severity = fullPull < TRIGGER_PULL.fault ? "fault" : "wear";
    all.push(
      ...found("short-pull", severity, "Short pull", `Pulled all the way, it reads only ${fixed(fullPull, 2)}.`),
    );
  }
  return all.map((flaw) => ({ control, ...flaw }));
}

export function gyroFlaws(gyro: GyroCheckup | null): Flaw[] {
  if (!gyro || Math.hypot(...gyro.biasDegPerS) < GYRO_BIAS_DEG_PER_S) return [];
  const detail = `Lying still, it reads as turning ${fixed(gyro.driftDegPerMin, 0)}° a minute until it is calibrated.`;
  return [{ control: "gyro", kind: "drift", severity: "wear", title: "Gyro drift", detail }];
}

export function mouseFlaws(mouse: MouseCheckup | null): Flaw[] {
  if (!mouse || mouse.spikes.count === 0) return [];
  const { count, largestCounts } = mouse.spikes;
  const detail = `${counted(count, "spike")} of up to ${fixed(largestCounts, 0)} counts in one report, which would jerk the camera.`;
  return [{ control: "mouse", kind: "spikes", severity: "fault", title: "Spikes", detail }];
}

export function rateFlaws({ stalls }: Rate): Flaw[] {
  if (!stalls) return [];
  const detail = `${counted(stalls.count, "stall")} of about ${fixed(stalls.medianMs, 0)} ms, in which no report came. A player feels each as a hitch.`;
  return [{ control: "device", kind: "stalls", severity: "wear", title: "Stalls", detail }];
}

/** "Heavy drift. Untouched, it rests 0.45 off centre, upwards." */
export function describeFlaw({ title, detail }: Flaw): string {
  return `${title}. ${detail}`;
}
