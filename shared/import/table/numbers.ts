// Numbers as people and spreadsheets write them.
import type { Hints } from "../hints";

export type Decimal = NonNullable<Hints["decimal"]>;

const GROUPED = {
  point: /^[-+]?[1-9]\d{0,2}(?:[,\s'’]\d{3})+(?:\.\d*)?$/,
  comma: /^[-+]?[1-9]\d{0,2}(?:[.\s'’]\d{3})+(?:,\d*)?$/,
};
const PLAIN = {
  point: /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i,
  comma: /^[-+]?(?:\d+(?:,\d*)?|,\d+)(?:e[-+]?\d+)?$/i,
};

/** The cell as JavaScript writes a number, if it is one. */
export function plainNumber(cell: string, decimal: Decimal): string | undefined {
  let text = cell.trim().replace("−", "-");
  if (!PLAIN[decimal].test(text)) {
    if (!GROUPED[decimal].test(text)) return undefined;
    text = text.replace(decimal === "point" ? /[,\s'’]/g : /[.\s'’]/g, "");
  }
  return decimal === "comma" ? text.replace(",", ".") : text;
}

/** NaN for a blank cell, and for anything else that is not a finite number. */
export function readNumber(cell: string, decimal: Decimal): number {
  // `Number` alone is much the faster, but reads a blank as 0.
  const quick = decimal === "point" ? Number(cell) : NaN;
  const value = cell === "0" ? 0 : quick || Number(plainNumber(cell, decimal));
  return Number.isFinite(value) ? value : NaN;
}

/** The decimal mark that a cell proves, or "either" for one such as 1,234 that each mark reads differently. */
export function markOf(cell: string): Decimal | "either" | undefined {
  if (!/[.,]/.test(cell)) return undefined;
  const [asPoint, asComma] = [plainNumber(cell, "point"), plainNumber(cell, "comma")];
  if (asPoint && asComma) return "either";
  if (asPoint) return "point";
  return asComma ? "comma" : undefined;
}
