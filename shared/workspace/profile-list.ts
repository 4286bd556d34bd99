// Managing the list of profiles. A model has at most one profile in use; any others for it are spares.
import { InputError, quoted } from "../errors";
import { familyOf, idsOfModel, type Model } from "../input/models";
import { chooseProfile, OTHER_PADS_NAME } from "../tuning/profile-rule";
import { controllerSchema, nameSchema } from "../tuning/tuning";
import { validated } from "../validate";
import { newProfile, saveProfile, unusedModelName } from "./profiles";
import { listedProfiles, otherPadsOf, padsOf } from "./shipping";
import { withoutUnits } from "./units";
import { OTHER_PADS_ID, type Profile, type Workspace } from "./workspace";

/** A profile for a model that need not be plugged in. It starts as what that model gets today. */
export function addProfile(workspace: Workspace, model: Model): Workspace {
  const { controller, by } = chooseProfile(padsOf(workspace), { usbId: model.ids[0], family: model.family });
  if (by === "ids") throw new InputError(`That model already has the profile ${quoted(controller.model)}.`);
  return saveProfile(workspace, newProfile(workspace, model, { ...otherPadsOf(workspace), controller }));
}

export function renameProfile(workspace: Workspace, profile: Profile, name: string): Workspace {
  const model = validated(nameSchema, name);
  const isTaken = workspace.profiles.some(({ id, controller }) => id !== profile.id && controller.model === model);
  if (isTaken || model === OTHER_PADS_NAME) throw new InputError(`There is already a profile named ${quoted(model)}.`);
  return saveProfile(workspace, { ...profile, controller: { ...profile.controller, model } });
}

/** The copy is a spare, so it changes nothing that ships until it is put to use. */
export function duplicateProfile(workspace: Workspace, { controller }: Profile): Workspace {
  const copy = { ...controller, model: unusedModelName(workspace, `${controller.model} copy`) };
  return saveProfile(workspace, {
    id: workspace.nextId,
    controller: copy,
    isSpare: true,
    deviceNames: [],
    revisions: [],
  });
}

export function deleteProfile(workspace: Workspace, profile: Profile): Workspace {
  return withoutUnits({ ...workspace, profiles: workspace.profiles.filter(({ id }) => id !== profile.id) }, profile);
}

export function setAside(workspace: Workspace, profile: Profile): Workspace {
  return saveProfile(workspace, { ...profile, isSpare: true });
}

/** What is left of a profile in use once another has taken these models over. Undefined if nothing is. */
function withoutModels(profile: Profile, taken: Model): Profile | undefined {
  const { controller } = profile;
  if (controller.ids.length === 0) {
    const hasSameFamily = taken.ids.length === 0 && controller.family && controller.family === familyOf(taken);
    return hasSameFamily ? undefined : profile;
  }
  const takenIds = taken.ids.flatMap(idsOfModel);
  const ids = controller.ids.filter((id) => !takenIds.includes(id));
  return ids.length > 0 ? { ...profile, controller: { ...controller, ids } } : undefined;
}

/**
 * Makes `chosen` the profile of the models that it lists. A profile that is left with none becomes a spare, and
 * `chosen` takes its place in the list, since the first profile of a family serves the whole family.
 */
export function putToUse(workspace: Workspace, { isSpare, ...chosen }: Profile): Workspace {
  const inUse = new Set(listedProfiles(workspace));
  const profiles: Profile[] = [];
  for (const profile of workspace.profiles) {
    if (profile.id === chosen.id) {
      profiles.push(chosen);
      continue;
    }
    const left = inUse.has(profile) ? withoutModels(profile, chosen.controller) : profile;
    if (left) profiles.push(left);
    else profiles.push(chosen, { ...profile, isSpare: true });
  }
  return { ...workspace, profiles: [...new Set(profiles)] };
}

/** Makes `chosen` the profile of one more model. */
export function assignProfile(workspace: Workspace, chosen: Profile, model: Model): Workspace {
  if (chosen.id === OTHER_PADS_ID)
    throw new InputError(`${OTHER_PADS_NAME} serves only the pads that have no profile.`);
  // A spare's ids are those of the profile that it was copied from, which must keep its own models.
  const kept = chosen.isSpare ? { ids: [], family: undefined } : chosen.controller;
  const ids = [...new Set([...kept.ids, ...model.ids])];
  const controller = validated(controllerSchema, { ...chosen.controller, ids, family: kept.family ?? model.family });
  return putToUse(workspace, { ...chosen, controller });
}
