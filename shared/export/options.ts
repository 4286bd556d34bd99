// The player's options as a game's table lists them.
import { CONTROL_TITLES } from "../input/controls";
import { type OptionGroup, PLAYER_OPTIONS, type PlayerOption } from "../tuning/player";

/** Its `key` is the whole path in a save, such as "left.innerDeadZone". */
export type OptionRow = PlayerOption & { section: string };

const SECTIONS: Readonly<Record<OptionGroup, string>> = { ...CONTROL_TITLES, gyro: "Gyro" };

export const OPTIONS: readonly OptionRow[] = PLAYER_OPTIONS.map((option) =>
  option.group
    ? { ...option, key: `${option.group}.${option.key}`, section: SECTIONS[option.group] }
    : { ...option, section: "Sticks" },
);
