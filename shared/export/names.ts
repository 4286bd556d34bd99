// From names that people typed to identifiers. A name itself only ever appears in a string literal.
import { type Family, KNOWN_MODELS } from "../input/models";
import type { GameTuning } from "./params";

export type Spelling = (name: string) => string;

function wordsOf(name: string): string[] {
  const unaccented = name.normalize("NFKD").replace(/\p{M}/gu, "");
  return unaccented.match(/[A-Za-z0-9]+/g) ?? ["unnamed"];
}

/** "left inner Dead Zone", from a key of ours. A name that someone typed is not split, so DualSense stays one word. */
export const wordsOfKey = (key: string): string => key.replace(/[A-Z]/g, " $&").replace(".", " ");

/** `ON_FOOT`. It may start with a digit, so it needs a prefix. */
export const upperSnake: Spelling = (name) => wordsOf(name).join("_").toUpperCase();

/** `OnFoot`, or `_8Way`. Keywords are lower case, so it is never one. */
export const pascal: Spelling = (name) =>
  wordsOf(name)
    .map((word) => word[0].toUpperCase() + word.slice(1))
    .join("")
    .replace(/^\d/, "_$&");

/** The order gives the constants their values, which games may have saved: add at the end. */
export const FAMILY_NAMES: Readonly<Record<Family, string>> = {
  xbox360: "Xbox 360",
  xboxone: "Xbox One",
  ps3: "Ps3",
  ps4: "Ps4",
  ps5: "Ps5",
  switchpro: "Switch Pro",
};

export const familyNumber = (family?: Family): number => (family ? Object.keys(FAMILY_NAMES).indexOf(family) + 1 : 0);

/** 0xVVVVPPPP, from "vvvv:pppp". */
export const idNumber = (usbId: string): number => parseInt(usbId.replace(":", ""), 16);

/** With these a game finds a pad's family by its ids, as the studio does. */
export const KNOWN_PADS = KNOWN_MODELS.flatMap(({ ids, family }) =>
  family ? ids.map((id) => ({ id: idNumber(id), family: FAMILY_NAMES[family] })) : [],
);

/** The first with a spelling keeps it. Later ones are numbered, past any spelling that is another's own. */
function identifiers(names: readonly string[], spell: Spelling): string[] {
  const own = names.map(spell);
  const taken = new Set(own);
  return own.map((wanted, i) => {
    if (own.indexOf(wanted) === i) return wanted;
    let n = 2;
    while (taken.has(`${wanted}_${n}`)) n++;
    taken.add(`${wanted}_${n}`);
    return `${wanted}_${n}`;
  });
}

export interface Enumeration {
  type: "Profile" | "Context" | "Family";
  /** Their values count from 0. */
  members: string[];
}

export function enumerationsOf({ profiles, contexts }: GameTuning, spell: Spelling): Enumeration[] {
  return [
    { type: "Profile", members: identifiers(["unknown", ...profiles.slice(1).map(({ model }) => model)], spell) },
    { type: "Context", members: identifiers(["none", ...contexts.slice(1).map(({ name }) => name)], spell) },
    { type: "Family", members: ["unknown", ...Object.values(FAMILY_NAMES)].map(spell) },
  ];
}
