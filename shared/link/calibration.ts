// A pad's profile as a running game applies it: with the calibration that the player made there, and not the studio's.
import { type Side, SIDES } from "../input/controls";
import { activeSettings } from "../stages/stages";
import { withoutUnitStages } from "../tuning/setup";
import type { PadSettings } from "../tuning/tuning";
import type { GameState } from "./protocol";

/** Of the sticks that the player has calibrated. */
export type Calibrations = Pick<GameState, Side>;

export function asInGame<P extends PadSettings>(profile: P, calibrations: Calibrations): P {
  const settings = withoutUnitStages(profile);
  for (const side of SIDES) {
    const calibration = calibrations[side];
    if (!calibration) continue;
    const { centerX, centerY, gateRadii, inner, outer } = calibration;
    settings[side] = {
      ...activeSettings(settings[side] ?? {}),
      center: [centerX, centerY],
      ...(gateRadii.length > 0 && { shape: { kind: "gate", radii: gateRadii } }),
      radialDeadZone: { inner, outer },
    };
  }
  return settings;
}
