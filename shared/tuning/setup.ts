// From a tuning to the settings that one pad runs with.
import { InputError, quoted } from "../errors";
import { type Control, CONTROLS, type Side, SIDES } from "../input/controls";
import { findByUsbId } from "../input/models";
import { Chain } from "../stages/chain";
import { sensitivity } from "../stages/mouse/sensitivity";
import { activeSettings, type AnySettings, type Settings } from "../stages/stages";
import type { Context, Controller, Tuning } from "./tuning";

/** Both layers' settings for every control. */
export type Setup = { [C in Control]: Settings<(typeof CONTROLS)[C]> };

export function setupOf(controller: Controller | undefined, context: Context | undefined): Setup {
  const merged = (first?: AnySettings, second?: AnySettings): AnySettings => {
    const bypass = [...(first?.bypass ?? []), ...(second?.bypass ?? [])];
    return { ...first, ...second, ...(bypass.length > 0 && { bypass }) };
  };
  return {
    left: merged(controller?.left, context?.left),
    right: merged(controller?.right, context?.right),
    leftTrigger: merged(controller?.leftTrigger, context?.leftTrigger),
    rightTrigger: merged(controller?.rightTrigger, context?.rightTrigger),
    mouse: merged(context?.mouse),
  };
}

export function chainOf(setup: Setup, control: Control): Chain {
  return new Chain(CONTROLS[control], setup[control]);
}

/** Always there, because a camera needs degrees per count. */
export function sensitivityOf(mouse: Setup["mouse"]): typeof sensitivity.initial {
  return activeSettings(mouse).sensitivity ?? sensitivity.initial;
}

function byName<T>(entries: readonly T[], nameOf: (entry: T) => string, wanted: string, what: string): T {
  const found =
    entries.find((entry) => nameOf(entry) === wanted) ??
    entries.find((entry) => nameOf(entry).toLowerCase() === wanted.toLowerCase());
  if (found) return found;
  const known = entries.map((entry) => quoted(nameOf(entry))).join(", ") || "none";
  throw new InputError(`no ${what} is named ${quoted(wanted)}; it has ${known}`);
}

/** The controller that is named, else the one whose ids match the device, else the first. */
export function selectController(tuning: Tuning, name?: string, usbId?: string): Controller | undefined {
  if (name !== undefined) return byName(tuning.controllers, ({ model }) => model, name, "controller");
  return findByUsbId(tuning.controllers, usbId) ?? tuning.controllers[0];
}

/** The context that is named, else the first. */
export function selectContext(tuning: Tuning, name?: string): Context | undefined {
  return name === undefined ? tuning.contexts[0] : byName(tuning.contexts, (entry) => entry.name, name, "context");
}

/** The part of a stick's settings that belongs to one physical unit. */
export function calibrationOf({ center, shape }: Controller[Side] = {}): Pick<Settings<"stick">, "center" | "shape"> {
  return { ...(center && { center }), ...(shape?.kind === "gate" && { shape }) };
}

/** The first stage by which a stick behaves differently without its unit's centre and gate. */
export function unitStageOf(settings: Controller[Side] = {}): "center" | "shape" | undefined {
  const { center, shape } = activeSettings(settings);
  if (center?.some((offset) => offset !== 0)) return "center";
  return shape?.kind === "gate" && shape.radii.some((radius) => radius !== 1) ? "shape" : undefined;
}

export function dependsOnUnit(controller: Controller): boolean {
  return SIDES.some((side) => unitStageOf(controller[side]) !== undefined);
}

/** The profile as a game gets it: a centre and a gate belong to one physical unit, and do not ship. */
export function withoutUnitStages(controller: Controller): Controller {
  const shipped = { ...controller };
  for (const side of SIDES) {
    if (!controller[side]) continue;
    const { center, shape, ...rest } = controller[side];
    shipped[side] = shape?.kind === "square" ? { shape, ...rest } : rest;
  }
  return shipped;
}
