// Which profile and calibration a pad gets, and the edits to them.
import { isSame } from "../equal";
import { InputError, quoted } from "../errors";
import { SIDES } from "../input/controls";
import type { Device } from "../input/device";
import { findByUsbId, idsOfModel, modelOf } from "../input/models";
import { freeName } from "../text";
import { DEFAULT_PROFILE } from "../tuning/presets";
import { calibrationOf, dependsOnUnit, withoutUnitStages } from "../tuning/setup";
import { type Controller, MAX_NAME_LENGTH, nameSchema } from "../tuning/tuning";
import { validated } from "../validate";
import { type Profile, type Unit, upsert, type Workspace } from "./workspace";

const MAX_REVISIONS = 30;
/** Edits this close together count as one revision. */
const SITTING_MS = 60_000;
const CONNECTION = "connection ";

/** The pad being tuned. */
export interface Subject {
  device: Device;
  /** False for a replayed session. */
  isLive: boolean;
  /** A profile that was chosen for editing, in place of the pad's own. */
  profileId?: number;
}

function unusedModelName(workspace: Workspace, wanted: string): string {
  const taken = workspace.profiles.map(({ controller }) => controller.model);
  return freeName(wanted.slice(0, MAX_NAME_LENGTH - 10), taken);
}

/** The saved profile of the device's model or, until its first edit, a default one that is not yet in the workspace. */
export function profileOf(workspace: Workspace, device: Device): Profile {
  const controllers = workspace.profiles.map(({ controller }) => controller);
  const byId = findByUsbId(controllers, device.usbId);
  const saved = workspace.profiles.find(({ controller, deviceNames }) =>
    device.usbId ? controller === byId : deviceNames.includes(device.name),
  );
  if (saved) return saved;
  const model = modelOf(device);
  return {
    id: workspace.nextId,
    controller: { ...model, model: unusedModelName(workspace, model.model), ...DEFAULT_PROFILE },
    deviceNames: device.usbId ? [] : [device.name],
    revisions: [],
  };
}

/** The chosen profile, else the pad's own. */
export function profileFor(workspace: Workspace, { device, profileId }: Subject): Profile {
  return workspace.profiles.find(({ id }) => id === profileId) ?? profileOf(workspace, device);
}

/** Undefined where units cannot be told apart: the demo pad, and a recording with no serial. */
function unitKey({ device, isLive, profileId }: Subject): string | undefined {
  if (profileId !== undefined) return undefined;
  const model = modelOf(device).ids[0] ?? device.name;
  if (device.serial) return `${model} ${device.serial}`;
  return isLive && device.source !== "synthetic" ? `${CONNECTION}${model} ${device.id}` : undefined;
}

function unitOf(key: string, controller: Controller): Unit {
  return { key, left: calibrationOf(controller.left), right: calibrationOf(controller.right) };
}

/** The model's profile with this unit's own centre and gate. */
export function controllerOf(workspace: Workspace, subject: Subject): Controller {
  const { controller } = profileFor(workspace, subject);
  const key = unitKey(subject);
  if (key === undefined) return controller;
  const shared = withoutUnitStages(controller);
  const unit = workspace.units.find((entry) => entry.key === key);
  return unit
    ? { ...shared, left: { ...shared.left, ...unit.left }, right: { ...shared.right, ...unit.right } }
    : shared;
}

/** True when the profile was tuned with a centre or gate that this pad has not been given. */
export function lacksCalibration(workspace: Workspace, subject: Subject): boolean {
  const key = unitKey(subject);
  if (key === undefined || workspace.units.some((unit) => unit.key === key)) return false;
  return dependsOnUnit(profileFor(workspace, subject).controller);
}

export function hasSameCalibration(a: Controller, b: Controller): boolean {
  return SIDES.every((side) => isSame(calibrationOf(a[side]), calibrationOf(b[side])));
}

/** Forgets the calibrations of the pads that get this profile. */
export function withoutUnits(workspace: Workspace, { controller, deviceNames }: Profile): Workspace {
  const models = [...controller.ids.map((usbId) => idsOfModel(usbId)[0]), ...deviceNames];
  const isOwn = ({ key }: Unit): boolean =>
    models.some((model) => key.startsWith(`${model} `) || key.startsWith(`${CONNECTION}${model} `));
  return { ...workspace, units: workspace.units.filter((unit) => !isOwn(unit)) };
}

/** Replaces a profile's settings, keeping what it held as a revision. */
export function revise(
  workspace: Workspace,
  profile: Profile,
  controller: Controller,
  now: number,
  { alwaysKeep = true } = {},
): Workspace {
  const isNewSitting = now - (profile.revisions[0]?.replacedAt ?? -Infinity) > SITTING_MS;
  const keep = (alwaysKeep || isNewSitting) && !isSame(profile.controller, controller);
  const revisions = keep
    ? [{ replacedAt: now, controller: profile.controller }, ...profile.revisions].slice(0, MAX_REVISIONS)
    : profile.revisions;
  return {
    ...workspace,
    profiles: upsert(workspace.profiles, ({ id }) => id === profile.id, { ...profile, controller, revisions }),
    nextId: Math.max(workspace.nextId, profile.id + 1),
  };
}

/** The counterpart of `controllerOf`: the centre and gate go to this unit, and all of it to the model's profile. */
export function withController(workspace: Workspace, subject: Subject, controller: Controller, now: number): Workspace {
  const profile = profileFor(workspace, subject);
  const key = unitKey(subject);
  const save = (kept: Controller): Workspace => revise(workspace, profile, kept, now, { alwaysKeep: false });
  if (key === undefined) return save(controller);
  if (!hasSameCalibration(controller, controllerOf(workspace, subject))) {
    return {
      ...save(controller),
      units: upsert(workspace.units, (other) => other.key === key, unitOf(key, controller)),
    };
  }
  // The edit did not touch the calibration, so the one that the profile holds, perhaps another unit's, stays.
  const [held, shared] = [unitOf(key, profile.controller), withoutUnitStages(controller)];
  return save({ ...shared, left: { ...held.left, ...shared.left }, right: { ...held.right, ...shared.right } });
}

/** Takes other settings, such as a preset or a revision, and keeps the profile's name and ids. */
export function withSettings({ model, ids, family }: Controller, settings: Partial<Controller>): Controller {
  const { left, right, leftTrigger, rightTrigger } = settings;
  return { model, ids, family, left, right, leftTrigger, rightTrigger };
}

/** Puts a profile back to the defaults or to a revision. Its units' calibrations go too: they belonged to the old numbers. */
export function restoreProfile(
  workspace: Workspace,
  profile: Profile,
  settings: Partial<Controller>,
  now: number,
): Workspace {
  return withoutUnits(revise(workspace, profile, withSettings(profile.controller, settings), now), profile);
}

export function renameProfile(workspace: Workspace, profile: Profile, name: string): Workspace {
  const model = validated(nameSchema, name);
  if (workspace.profiles.some(({ id, controller }) => id !== profile.id && controller.model === model)) {
    throw new InputError(`There is already a profile named ${quoted(model)}.`);
  }
  const renamed = { ...profile, controller: { ...profile.controller, model } };
  return { ...workspace, profiles: upsert(workspace.profiles, ({ id }) => id === profile.id, renamed) };
}

/** The copy belongs to no model until it is assigned. */
export function duplicateProfile(workspace: Workspace, { controller }: Profile): Workspace {
  const { family, ...settings } = controller;
  const copy = { ...settings, model: unusedModelName(workspace, `${controller.model} copy`), ids: [] };
  return revise(workspace, { id: workspace.nextId, controller: copy, deviceNames: [], revisions: [] }, copy, 0);
}

export function deleteProfile(workspace: Workspace, profile: Profile): Workspace {
  return withoutUnits({ ...workspace, profiles: workspace.profiles.filter(({ id }) => id !== profile.id) }, profile);
}

/** Makes `chosen` the one profile of the device's model. */
export function assignProfile(workspace: Workspace, chosen: Profile, device: Device): Workspace {
  const { ids } = modelOf(device);
  const names = device.usbId ? [] : [device.name];
  const profiles = workspace.profiles.map((profile) => {
    const claimed = (list: string[], moved: string[]): string[] => [
      ...list.filter((entry) => !moved.includes(entry)),
      ...(profile.id === chosen.id ? moved : []),
    ];
    const controller = { ...profile.controller, ids: claimed(profile.controller.ids, ids) };
    return { ...profile, controller, deviceNames: claimed(profile.deviceNames, names) };
  });
  return { ...workspace, profiles };
}

/** A unit with no serial cannot be recognised again, so its calibration is not stored. */
export function withoutConnections(workspace: Workspace): Workspace {
  return { ...workspace, units: workspace.units.filter(({ key }) => !key.startsWith(CONNECTION)) };
}
