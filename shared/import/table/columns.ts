// Chooses a column for each role: as the user says, else by its name.
import { InputError, quoted } from "../../errors";
import { type Channel, CHANNELS, MOUSE_AXES, PAD_AXES } from "../../input/kinds";
import type { Job } from "../importer";
import { listNames, pickByName } from "../pick";
import { type Meaning, meaningOf, type Role, unitOf } from "./names";

export type Columns = Partial<Record<Role, number>>;
/** The names that a format has for its columns. */
export type KnownNames = Partial<Record<Channel, RegExp>>;

const PAIRS: Role[][] = [
  ["lx", "ly"],
  ["rx", "ry"],
  ["dx", "dy"],
];

interface Candidate extends Meaning {
  index: number;
}

/** The group that the user picked a column from, else the one with no prefix, else the lowest number or the first. */
function oneGroup(candidates: Candidate[], roles: readonly Role[], given: Columns): Candidate[] {
  const members = candidates.filter(({ role }) => roles.includes(role));
  const numberOf = ({ group }: Candidate): number => Number(/\d+/.exec(group) ?? 0);
  const leaders = members
    .filter(({ role }) => role !== "lt" && role !== "rt")
    .sort((a, b) => numberOf(a) - numberOf(b));
  const picked = members.find(({ index }) => Object.values(given).includes(index));
  const leader = picked ?? leaders.find(({ group }) => group === "") ?? leaders.at(0) ?? members.at(0);
  const own = members.filter(({ group }) => group === leader?.group);
  // In "Move Left X" and "Camera Right X" the prefixes name no pad: they have no number, and share no role.
  const isSamePad = ({ group }: Candidate): boolean =>
    !/\d/.test(group + leader?.group) &&
    !members.some((member) => member.group === group && own.some(({ role }) => role === member.role));
  return [...own, ...members.filter(isSamePad)];
}

function candidatesOf(names: string[], known: KnownNames): Candidate[] {
  const all = names.flatMap((name, index): Candidate[] => {
    const role = CHANNELS.find((channel) => known[channel]?.test(name));
    const meaning = role ? { role, group: "", isVague: false } : meaningOf(name);
    return meaning ? [{ ...meaning, index }] : [];
  });
  // Beside clear names, "x" and "y" are buttons or a cursor's position.
  const hasClear = all.some(({ role, isVague }) => !isVague && (role === "lx" || role === "dx"));
  const hasUnit = ({ role, index }: Candidate): number => Number(role === "time" && unitOf(names[index]) !== undefined);
  return all.filter(({ isVague }) => !isVague || !hasClear).sort((a, b) => hasUnit(b) - hasUnit(a));
}

/** An axis without its partner, where some column that was not recognized may be it. */
function halfPairs(columns: Columns, wishes: Partial<Record<Role, string>>, names: string[]): string[] {
  const unread = names.filter((name, index) => !Object.values(columns).includes(index) && !meaningOf(name));
  if (unread.length === 0) return [];
  return PAIRS.flatMap((pair) => {
    const missing = pair.filter((role) => !(role in columns));
    if (missing.length !== 1 || missing[0] in wishes) return [];
    return `no column is known as ${missing[0]}; if it is among ${listNames(unread)}, give --column ${missing[0]}=NAME`;
  });
}

export function chooseColumns({ hints, found }: Job, names: string[], known: KnownNames): Columns {
  const wishes = { ...hints.columns, ...(hints.rateHz && { time: "" }) };
  const given: Columns = {};
  for (const [role, name] of Object.entries(wishes)) if (name) given[role as Role] = pickByName(names, name);

  const candidates = candidatesOf(names, known);
  const axes: readonly Role[] = [...PAD_AXES, ...MOUSE_AXES];
  const columns = { ...given };
  const grouped = [PAD_AXES, MOUSE_AXES].flatMap((roles) => oneGroup(candidates, roles, given));
  const guessed = [...candidates.filter(({ role }) => !axes.includes(role)), ...grouped].filter(({ role, index }) => {
    if (role in wishes || role in columns || Object.values(given).includes(index)) return false;
    columns[role] = index;
    return true;
  });
  found.guess.columns = Object.fromEntries(
    ["time" as const, ...CHANNELS].map((role) => [role, names[columns[role] ?? -1] ?? ""]),
  );

  if (!axes.some((role) => role in columns)) {
    const example = `--column lx=NAME (or ${axes.slice(1).join(", ")})`;
    throw new InputError(
      `no column is known as a stick, a trigger or mouse movement among ${listNames(names)}; name one with ${example}`,
    );
  }
  if (columns.time === undefined && !hints.rateHz) {
    throw new InputError(
      `no column is known as the time among ${listNames(names)}; give --column time=NAME, or rows per second with --rate`,
    );
  }
  const hasRival = ({ role }: Candidate): boolean => candidates.filter((other) => other.role === role).length > 1;
  const doubtful = guessed.filter((choice) => choice.isVague || choice.group !== "" || hasRival(choice));
  if (doubtful.length > 0) {
    const list = doubtful.map(({ role, index }) => `${role} from ${quoted(names[index])}`).join(", ");
    found.notes.push(
      `${doubtful.some(hasRival) ? "of several pads or columns, " : ""}reading ${list}; else give --column`,
    );
  }
  found.notes.push(...halfPairs(columns, wishes, names));
  return columns;
}
