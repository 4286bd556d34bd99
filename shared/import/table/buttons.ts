// Tables that give each button a column of its own.
import { MOUSE_BUTTONS, PAD_BUTTONS } from "../../input/device";
import type { DeviceKind } from "../../input/kinds";
import { isBlank } from "./cells";
import { axesOfKind, type Columns } from "./columns";
import type { Header } from "./header";
import { meaningOf, whole, wordsOf } from "./names";

export interface ButtonColumn {
  kind: DeviceKind;
  column: number;
  bit: number;
}

/** A, B, X and Y are where an Xbox pad has them. */
const PAD_NAMES: Record<keyof typeof PAD_BUTTONS, string> = {
  south: "a|cross|south",
  east: "b|circle|east",
  west: "x|square|west",
  north: "y|triangle|north",
  back: "back|select|view|share|create",
  guide: "guide|home|xbox|ps|mode",
  start: "start|menu|options",
  leftStick: "ls|l3|thumbl|(?:left|l)(?:stick|thumb)(?:click)?",
  rightStick: "rs|r3|thumbr|(?:right|r)(?:stick|thumb)(?:click)?",
  leftShoulder: "lb|l1|tl|(?:left|l)(?:shoulder|bumper)",
  rightShoulder: "rb|r1|tr|(?:right|r)(?:shoulder|bumper)",
  up: "dpadup",
  down: "dpaddown",
  left: "dpadleft",
  right: "dpadright",
};
const MOUSE_NAMES: Record<keyof typeof MOUSE_BUTTONS, string> = {
  left: "lmb|(?:mouse)?left(?:click)?",
  right: "rmb|(?:mouse)?right(?:click)?",
  middle: "mmb|(?:mouse)?middle(?:click)?",
};
const BUTTON_SETS = [
  { kind: "pad", names: PAD_NAMES, bits: PAD_BUTTONS as Record<string, number> },
  { kind: "mouse", names: MOUSE_NAMES, bits: MOUSE_BUTTONS as Record<string, number> },
] as const;
const FILLER = /^(?:buttons?|btn|pressed|gamepad|controller)$/;
const SAYS_BUTTON = /button|btn|click|dpad|[lrm]mb|thumb|(?<![a-z])[lr]3(?!\d)/i;

/** Undefined for a cell that is neither down nor up. */
export function isPressed(cell: string): boolean | undefined {
  const match = /^\s*(?:(1(?:[.,]0*)?|true)|0(?:[.,]0*)?|false)\s*$/i.exec(cell);
  return match ? match[1] !== undefined : undefined;
}

/** A column's name without filler, and without the prefix or number of its device. Undefined if it is another's. */
function ownName(name: string, group: string): string | undefined {
  const [text, tag] = [name, group].map((written) =>
    wordsOf(written)
      .filter((word) => !FILLER.test(word))
      .join(""),
  );
  if (text.startsWith(tag)) return text.slice(tag.length);
  if (text.endsWith(tag)) return text.slice(0, -tag.length);
  // A prefix with no number, as in "Move Left X", names no device.
  return /\d/.test(tag) ? undefined : text;
}

/** The buttons of the devices whose axes are read. */
export function findButtonColumns({ names, firstRows }: Header, columns: Columns): ButtonColumn[] {
  const free = [...names.keys()].filter(
    (column) =>
      !Object.values(columns).includes(column) &&
      firstRows.every((row) => isBlank(row[column]) || isPressed(row[column]) !== undefined),
  );
  return BUTTON_SETS.flatMap(({ kind, names: forms, bits }) => {
    const axis = axesOfKind(kind)
      .map((role) => columns[role])
      .find((column) => column !== undefined);
    if (axis === undefined) return [];
    const group = meaningOf(names[axis])?.group ?? "";
    const own = free.map((column) => ({ column, name: ownName(names[column], group) ?? "" }));
    const found = Object.entries(forms).flatMap(([button, form]): ButtonColumn[] => {
      const pattern = whole(form);
      const match = own.find(({ name }) => pattern.test(name));
      return match ? [{ kind, column: match.column, bit: bits[button] }] : [];
    });
    // On their own, names such as "x", "start" and "left" may be anything.
    const hasFaces = [PAD_BUTTONS.south, PAD_BUTTONS.east].every((face) => found.some(({ bit }) => bit === face));
    return (kind === "pad" && hasFaces) || found.some(({ column }) => SAYS_BUTTON.test(names[column])) ? found : [];
  });
}
