// Trying a player's options in the studio: reading and setting one of them, as an options menu would.
import { isSide } from "../input/controls";
import { valueAt, withValueAt } from "../stages/edit";
import { gyroAim } from "../stages/gyro/aim";
import type { Path } from "../stages/stage";
import { activeSettings } from "../stages/stages";
import type { PlayerOption, PlayerOptions } from "../tuning/player";
import type { Setup } from "../tuning/setup";

const pathOf = ({ group, key }: PlayerOption): Path => (group ? [group, key] : [key]);

/** What an option shows until the player sets it: its own default, or else the tuning's value. */
function untouchedValue(setup: Setup, option: PlayerOption): unknown {
  if (option.kind === "select") return (setup.gyro.aim ?? gyroAim.initial).space;
  const { initial, group, key } = option;
  if (initial !== undefined || !group || group === "gyro") return initial;
  const zone = isSide(group) ? "radialDeadZone" : "deadZone";
  return valueAt(activeSettings(setup[group]), [zone, key === "innerDeadZone" ? "inner" : "outer"]) ?? 0;
}

export function optionInForce(setup: Setup, option: PlayerOption): unknown {
  return valueAt(setup.player, pathOf(option)) ?? untouchedValue(setup, option);
}

/** An option that is put back to its default is left out, so that untouched options are an empty object. */
export function withOption(player: PlayerOptions, option: PlayerOption, value: unknown): PlayerOptions {
  const isDefault = "initial" in option && value === option.initial;
  const changed = withValueAt(player, pathOf(option), isDefault ? undefined : value) as PlayerOptions;
  const { group } = option;
  const isGroupEmpty = group && Object.keys(changed[group] ?? {}).length === 0;
  return isGroupEmpty ? (withValueAt(changed, [group], undefined) as PlayerOptions) : changed;
}
