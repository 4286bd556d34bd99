// A tuning as a game gets it: no bypassed stages, nothing of one physical unit, and every look-up resolved.
import { familyOf, findByUsbId, idsOfModel } from "../input/models";
import { activeSettings } from "../stages/stages";
import { sortedDirectionsDeg } from "../stages/stick/angular-dead-zones";
import { sensitivityOf, withoutUnitStages } from "../tuning/setup";
import type { Context, Controller, Tuning } from "../tuning/tuning";

/** Entry 0 of each list has no name and no stages. It stands for an unknown pad, and for no context. */
export interface Shipped {
  profiles: Controller[];
  contexts: Context[];
}

/** Its own ids and their aliases, less those that the studio would give to another profile. */
function idsOf(controller: Controller, all: readonly Controller[]): string[] {
  const aliases = controller.ids.flatMap(idsOfModel);
  return [...new Set(aliases)].filter((id) => findByUsbId(all, id) === controller);
}

function shippedProfile(controller: Controller, all: readonly Controller[]): Controller {
  const { left = {}, right = {}, leftTrigger = {}, rightTrigger = {} } = withoutUnitStages(controller);
  return {
    model: controller.model,
    family: familyOf(controller),
    ids: idsOf(controller, all),
    left: activeSettings(left),
    right: activeSettings(right),
    leftTrigger: activeSettings(leftTrigger),
    rightTrigger: activeSettings(rightTrigger),
  };
}

function shippedStick(settings: Context["left"] = {}): Context["left"] {
  const active = activeSettings(settings);
  const zones = active.angularDeadZones;
  return zones ? { ...active, angularDeadZones: { ...zones, directionsDeg: sortedDirectionsDeg(zones) } } : active;
}

function shippedContext({ name, left, right, leftTrigger = {}, rightTrigger = {}, mouse = {} }: Context): Context {
  return {
    name,
    left: shippedStick(left),
    right: shippedStick(right),
    leftTrigger: activeSettings(leftTrigger),
    rightTrigger: activeSettings(rightTrigger),
    mouse: { ...activeSettings(mouse), sensitivity: sensitivityOf(mouse) },
  };
}

export function shippedTuning({ controllers, contexts }: Tuning): Shipped {
  return {
    profiles: [{ model: "", ids: [] }, ...controllers].map((controller) => shippedProfile(controller, controllers)),
    contexts: [{ name: "" }, ...contexts].map(shippedContext),
  };
}
