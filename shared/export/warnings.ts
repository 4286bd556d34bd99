// Where a game would not get what the studio shows.
import { quoted } from "../errors";
import { SIDES } from "../input/controls";
import { familyOf, findByUsbId } from "../input/models";
import { activeSettings } from "../stages/stages";
import { dependsOnUnit, withoutUnitStages } from "../tuning/setup";
import type { Controller, Tuning } from "../tuning/tuning";

export function unitWarnings({ controllers }: Tuning): string[] {
  return controllers
    .filter(dependsOnUnit)
    .map(
      ({ model }) =>
        `${quoted(model)} depends on one unit's centre or gate, which is not exported, so its dead zones may be too ` +
        "narrow for other pads. Use the safe-to-ship fit (feelbench fit --ship), or pass each pad's calibration at run time.",
    );
}

/** An unknown pad gets the widest dead zones, and no other stage. */
function hasMoreThanDeadZones(controller: Controller): boolean {
  const shipped = withoutUnitStages(controller);
  return SIDES.some((side) => {
    const { shape, snapback, magnitudeCurve } = activeSettings(shipped[side] ?? {});
    return (shape ?? snapback ?? magnitudeCurve) !== undefined;
  });
}

/** Profiles that a game's look-up would miss. */
export function lookUpNotes({ controllers }: Tuning): string[] {
  return controllers.flatMap((controller) => {
    const name = quoted(controller.model);
    if (controller.ids.length === 0 && !familyOf(controller) && hasMoreThanDeadZones(controller)) {
      return `${name} has no ids or family to be looked up by. Unless the game picks it by name, a pad gets only its dead zones.`;
    }
    return controller.ids.flatMap((id) => {
      const winner = findByUsbId(controllers, id) as Controller;
      return winner === controller ? [] : `${name} never gets ${id}, because ${quoted(winner.model)} lists it first.`;
    });
  });
}
