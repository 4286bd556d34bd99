// The player's options: what a game's options menu sets and saves. Build the menu from OPTION_TABLE.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
import { clamp } from "./feelbench.js";

// <optionConstants>
export type OptionKey = string;
// </optionConstants>

export type OptionValue = number | boolean | string;

/** With no `defaultValue`, the tuning's own value holds until the player sets one: see `Player.option`. */
export type OptionInfo = { key: OptionKey; section: string; label: string } & (
  | { kind: "toggle"; defaultValue: boolean }
  | { kind: "number"; min: number; max: number; step: number; defaultValue?: number }
  | { kind: "select"; choices: readonly string[]; defaultValue?: string }
);

export const OPTION_TABLE: readonly OptionInfo[] = [
  // <options>
  // </options>
];

const INFO_BY_KEY = new Map(OPTION_TABLE.map((info) => [info.key, info]));

function accepted(info: OptionInfo, value: unknown): OptionValue | undefined {
  if (info.kind === "toggle") return typeof value === "boolean" ? value : undefined;
  if (info.kind === "select") return info.choices.find((choice) => choice === value);
  return Number.isFinite(value) ? clamp(value as number, info.min, info.max) : undefined;
}

const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** With nothing set, it gives exactly the tuning. */
export class Options {
  private readonly values = new Map<OptionKey, OptionValue>();

  /** A number out of range is clamped. One that is not finite, or a value of the wrong kind, is ignored. */
  set(key: OptionKey, value: OptionValue): void {
    const info = INFO_BY_KEY.get(key);
    const kept = info && accepted(info, value);
    if (kept !== undefined) this.values.set(key, kept);
  }

  clear(key: OptionKey): void {
    this.values.delete(key);
  }

  /** The player's value, else the option's default, if it has one. */
  get(key: OptionKey): OptionValue | undefined {
    return this.values.get(key) ?? INFO_BY_KEY.get(key)?.defaultValue;
  }

  /** The options that are set, as JSON that `feelbench replay --player` reads too. */
  save(): string {
    const saved: Record<string, unknown> = {};
    for (const { key } of OPTION_TABLE) {
      const value = this.values.get(key);
      if (value === undefined) continue;
      const [first = "", name] = key.split(".");
      saved[first] = name ? { ...(saved[first] as object), [name]: value } : value;
    }
    return JSON.stringify(saved);
  }

  /**
   * Replaces all the options. An unknown key or a value of the wrong kind is passed over, so a save from any other
   * export loads. False, with nothing set, if the text is not a JSON object.
   */
  load(json: string | null): boolean {
    this.values.clear();
    let saved: unknown;
    try {
      saved = JSON.parse((json ?? "").trim()); // which also drops a byte order mark
    } catch {
      return false;
    }
    for (const { key } of OPTION_TABLE) {
      const value = key.split(".").reduce((inner, name) => (isRecord(inner) ? inner[name] : undefined), saved);
      this.set(key, value as OptionValue);
    }
    return isRecord(saved);
  }
}
