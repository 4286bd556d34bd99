import { InputError, quoted } from "../errors";

export function listNames(names: readonly string[], most = 12): string {
  return names.slice(0, most).map(quoted).join(", ") + (names.length > most ? ", …" : "");
}

/** The place of the column or axis that a user named, in any letter case or by its number from 1. */
export function pickByName(names: readonly string[], wanted: string): number {
  const index = [
    names.indexOf(wanted),
    names.findIndex((name) => name.toLowerCase() === wanted.trim().toLowerCase()),
    /^\d+$/.test(wanted) ? Number(wanted) - 1 : -1,
  ].find((place) => place >= 0 && place < names.length);
  if (index === undefined) throw new InputError(`it has no column ${quoted(wanted)}; it has ${listNames(names)}`);
  return index;
}
