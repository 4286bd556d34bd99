// HID and evdev name a pad's axes alike, and neither says which are the right stick and which the triggers.
import { InputError } from "../../errors";
import { type DeviceKind, PAD_AXES } from "../../input/kinds";
import type { Job, Mapping } from "../importer";
import { type Found, mapDevices } from "../mapping";
import { pickByName } from "../pick";
import type { Axis, Range } from "../ranges";
import type { Surveyed } from "../survey";
import type { Identity } from "./tagged-lines";

/** A report's values: these absolute axes, and then the three below. */
export const AXIS_NAMES = ["X", "Y", "Z", "Rx", "Ry", "Rz", "Brake", "Accelerator"];
export const [DX, DY, BUTTONS, VALUE_COUNT] = [0, 1, 2, 3].map((i) => AXIS_NAMES.length + i);

/** Within this share of its range from the low end, an axis is released. Chosen by feel. */
const RELEASED = 0.04;

export type Pair = [string, string];

export interface Described {
  kind: DeviceKind;
  identity: Identity;
  surveyed: Surveyed;
  /** The declared range of each of `AXIS_NAMES` that has one. */
  ranges: (Range | undefined)[];
  hasButtons: boolean;
}

/** The bit for a pad's button that has only a number, from 0. They step over the four bits of the d-pad. */
export function numberedButtonBit(index: number): number {
  return index < 11 ? index : index + 4;
}

function shareOf({ extent, range }: Axis, value: number): number {
  const [min, max] = range ?? (extent.min < 0 ? [-Infinity, Infinity] : [0, Math.max(255, extent.max)]);
  return (value - min) / (max - min);
}

/** A stick may start or end at its edge, but does not stay there. */
function restsLow(axis: Axis): boolean {
  const { first, last, min, countAtMin, count } = axis.extent;
  const lowShare = shareOf(axis, min) <= RELEASED ? countAtMin / count : 0;
  const lowEnds = [first, last].filter((value) => shareOf(axis, value) <= RELEASED).length;
  return lowEnds === 2 || lowShare > (lowEnds === 1 ? 0.25 : 0.75);
}

function guessPad(axes: Axis[], stickPairs: Pair[]): Found["axes"] {
  const named = (...names: string[]): Axis[] => names.flatMap((name) => axes.find((axis) => axis.name === name) ?? []);
  const [[lx], [ly]] = [named("X"), named("Y")];
  const likeness = (axis: Axis): number =>
    2 * Number(String(axis.range) === String(lx?.range)) +
    Number(Math.abs(shareOf(axis, axis.extent.first) - 0.5) < 0.15);
  const [[rx, ry] = []] = [...stickPairs, ["Z", "Rx"]]
    .map((pair) => named(...pair))
    .filter((pair) => pair.length === 2 && !pair.some(restsLow))
    .sort((a, b) => likeness(b[0]) + likeness(b[1]) - likeness(a[0]) - likeness(a[1]));
  const others = named("Z", "Rx", "Ry", "Rz").filter((axis) => axis !== rx && axis !== ry);
  const areTriggers = others.some((axis) => restsLow(axis) || axis.extent.count === 0 || likeness(axis) === 0);
  const [lt, rt] = [named("Brake", "Accelerator"), areTriggers ? others : []].find(({ length }) => length === 2) ?? [];
  return { lx, ly, rx, ry, lt, rt };
}

function padAxes({ hints, found }: Job, { identity, surveyed, ranges }: Described, stickPairs: Pair[]): Found["axes"] {
  const axes = AXIS_NAMES.map((name, from): Axis => ({
    name,
    from,
    extent: surveyed.extents[from],
    range: ranges[from],
  })).filter(({ range, extent }) => range ?? extent.count > 0);
  const names = axes.map(({ name }) => name);
  found.available = [...new Set([...found.available, ...names])];
  const chosen = guessPad(axes, stickPairs);
  for (const channel of PAD_AXES) {
    const wanted = hints.columns?.[channel];
    if (wanted !== undefined) chosen[channel] = wanted === "" ? undefined : axes[pickByName(names, wanted)];
  }
  if (!PAD_AXES.some((channel) => chosen[channel]))
    throw new InputError("no axis is left to read; name one with --column");
  const guessed = PAD_AXES.slice(2).filter((channel) => chosen[channel] && hints.columns?.[channel] === undefined);
  const unused = axes.filter((axis) => !hints.columns && !Object.values(chosen).includes(axis));
  const choices = [
    ...guessed.map((channel) => `${channel} from ${chosen[channel]?.name}`),
    ...unused.map(({ name }) => `nothing from ${name}`),
  ];
  if (choices.length > 0) {
    found.notes.push(
      `${identity.name}: by convention and by where they rest, reading ${choices.join(", ")}; else give --column`,
    );
  }
  return chosen;
}

/** `stickPairs` are the axes that the right stick tends to be, the likeliest first. */
export function mapControls(job: Job, described: Described[], stickPairs: Pair[]): Mapping[] {
  const y = (job.found.guess.y = job.hints.y ?? "down");
  const devices = described.map((device): Found => {
    const { kind, identity, surveyed, hasButtons } = device;
    const value = (name: string, from: number): Axis => ({ name, from, extent: surveyed.extents[from] });
    const axes = kind === "pad" ? padAxes(job, device, stickPairs) : { dx: value("X", DX), dy: value("Y", DY) };
    return {
      kind,
      ...identity,
      surveyed,
      axes: { ...axes, ...(hasButtons && { buttons: value("buttons", BUTTONS) }) },
    };
  });
  const pads = devices.filter(({ kind }) => kind === "pad");
  // One set of names cannot speak for two pads.
  if (pads.length === 1) {
    job.found.guess.columns = Object.fromEntries(
      PAD_AXES.map((channel) => [channel, pads[0].axes[channel]?.name ?? ""]),
    );
  }
  return mapDevices(job, devices, y);
}
