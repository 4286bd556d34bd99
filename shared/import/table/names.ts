// What a column's name says that it holds.
import type { Channel } from "../../input/kinds";
import type { Hints } from "../hints";

export type Role = Channel | "time" | "device" | "marker";
export type TimeUnit = NonNullable<Hints["timeUnit"]>;

export interface Meaning {
  role: Role;
  /** What tells one pad's columns from another's: "p1" in "P1 Left X". */
  group: string;
  /** A name such as "x", which may as well be something else. */
  isVague: boolean;
}

const UNITS: Record<TimeUnit, string> = {
  ms: "ms|msecs?|millis|milliseconds?",
  us: "us|usecs?|micros|microseconds?",
  ns: "ns|nsecs?|nanos|nanoseconds?",
  s: "s|secs?|seconds?",
};
export const whole = (pattern: string): RegExp => new RegExp(`^(?:${pattern})$`);
const UNIT = Object.values(UNITS).join("|");
const TIME_WORD = "time|timestamp|stamp|datetime|elapsed|epoch|unix|clock|ts|t|zeit|temps|tiempo|tempo";
const TIME_FILLER = "unix|epoch|elapsed|real|game|wall|sample|event|system|host|relative|rel|utc|iso";
const TIME = whole(`(?:${TIME_FILLER})?(?:${TIME_WORD})(?:${TIME_FILLER})?(?:in)?(${UNIT})?|(${UNIT})(?:elapsed)?`);

/** Words that add nothing. */
const N = "(?:analog|stick|thumb|joy|axis|abs|value|val|raw|norm|normali[sz]ed|input|gamepad|controller)*";
const [LEFT, RIGHT, X, Y] = ["(?:left|ls?)", "(?:right|rs?)", "(?:x|horizontal)", "(?:y|vertical)"];
// XInput's fields begin with a letter for their type: sThumbLX, bLeftTrigger.
const stick = (side: string, axis: string): RegExp =>
  whole(`(?:sthumb)?${N}(?:${side}${N}${axis}|${axis}${N}${side})${N}(?:pos|position)?`);
const trigger = (side: string, short: string): RegExp =>
  whole(`b?${N}(?:${side}${N}trig(?:ger)?|trig(?:ger)?${side}|${short}(?:trigger)?)${N}`);
const mouse = (axis: string): RegExp =>
  whole(
    `(?:raw)?(?:mouse)?(?:(?:d|delta|rel|movement|counts?)(?:mouse)?${axis}|${axis}(?:delta|rel|counts?))(?:counts?|raw|px)?`,
  );

const CLEAR: [Role, RegExp][] = [
  ["lx", stick(LEFT, X)],
  ["ly", stick(LEFT, Y)],
  ["rx", stick(RIGHT, X)],
  ["ry", stick(RIGHT, Y)],
  ["lt", trigger(LEFT, "(?:lt|l2)")],
  ["rt", trigger(RIGHT, "(?:rt|r2)")],
  ["dx", mouse("x")],
  ["dy", mouse("y")],
];
const UNGROUPED: [Role, RegExp][] = [
  ["time", TIME],
  ["buttons", /^buttons$/],
  ["marker", /^marker$/],
  ["device", /^(?:device|pad|gamepad|controller|joystick|stick|player)(?:id|index)?$/],
];
const VAGUE: [Role, RegExp][] = [
  ["lx", whole(`${N}(?:move)?${X}${N}|axis0`)],
  ["ly", whole(`${N}(?:move)?${Y}${N}|axis1`)],
  ["rx", /^lookx$/],
  ["ry", /^looky$/],
];

export function wordsOf(name: string): string[] {
  const spaced = name.slice(0, 100).replace(/([a-z])([A-Z])/g, "$1 $2");
  const plain = spaced.normalize("NFKC").toLowerCase().replace(/μ/g, "u").replace(/δ/g, "d");
  // A letter that could not be decoded stays in its word, or "µs" would become "s".
  return plain.match(/[\p{L}\p{N}\uFFFD]+/gu) ?? [];
}

/** The unit that a time column's name, or the cell below it, mentions. */
export function unitOf(name: string): TimeUnit | undefined {
  const words = wordsOf(name);
  const match = TIME.exec(words.join(""));
  const mentions = match ? [match[1] ?? match[2] ?? ""] : words;
  return (Object.keys(UNITS) as TimeUnit[]).find((unit) => mentions.some((word) => whole(UNITS[unit]).test(word)));
}

export function hasForeignUnit(name: string): boolean {
  return wordsOf(name).some((word) => /^(?:min|minutes?|h|hours?|days?|frames?|ticks?)$/.test(word));
}

export function meaningOf(name: string): Meaning | undefined {
  const words = wordsOf(name.slice(0, 100).replace(/[([].*[)\]]/, ""));
  const find = (table: [Role, RegExp][], text: string): Role | undefined =>
    table.find(([, form]) => form.test(text))?.[0];
  const exact = find(UNGROUPED, words.join(""));
  if (exact) return { role: exact, group: "", isVague: false };
  for (let from = 0; from < words.length; from++) {
    const [prefix, rest] = [words.slice(0, from).join(" "), words.slice(from).join("")];
    const suffix = find(CLEAR, rest) ? "" : (/\d+$/.exec(rest)?.[0] ?? "");
    const role = find(CLEAR, rest.slice(0, rest.length - suffix.length));
    if (role) return { role, group: prefix + suffix, isVague: false };
  }
  const role = find(VAGUE, words.join(""));
  return role && { role, group: "", isVague: true };
}
