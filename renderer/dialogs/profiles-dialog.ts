import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { familyOf, findByUsbId, KNOWN_MODELS, type Model, modelOf } from "../../shared/input/models";
import { DEFAULT_PROFILE } from "../../shared/tuning/presets";
import type { Controller } from "../../shared/tuning/tuning";
import {
  addProfile,
  assignProfile,
  deleteProfile,
  duplicateProfile,
  putToUse,
  renameProfile,
  setAside,
} from "../../shared/workspace/profile-list";
import { restoreProfile, servingProfile } from "../../shared/workspace/profiles";
import { listedProfiles, otherPadsOf } from "../../shared/workspace/shipping";
import { OTHER_PADS_ID, type Profile, type Workspace } from "../../shared/workspace/workspace";
import { AppElement } from "../controls/element";
import { menu } from "../controls/menu";
import { nameBox } from "../controls/text-box";
import { formatDate } from "../controls/widgets";
import { modal, undoOrDone } from "./modal";

function innerZones({ left, right }: Controller): string {
  const [leftZone, rightZone] = [left, right].map((stick) => stick?.radialDeadZone ?? stick?.axialDeadZone);
  return `inner zones ${(leftZone?.inner ?? 0).toFixed(2)} and ${(rightZone?.inner ?? 0).toFixed(2)}`;
}

/** Every profile, with which pads get it. Any of them can be chosen for editing, with or without its pad. */
@customElement("fb-profiles-dialog")
export class ProfilesDialog extends AppElement {
  private whoGets({ id, controller, isSpare }: Profile): string {
    if (isSpare) return "A spare: no pad gets it, and it is not saved to the tuning file or exported";
    if (id === OTHER_PADS_ID) {
      const isWidest = !this.app.editor.tuning.otherPads;
      return `Pads that no profile lists${isWidest ? ". Until it is edited, it has the widest zones of the others" : ""}`;
    }
    const family = familyOf(controller);
    const pads = [...controller.ids, ...(family ? [`the ${family} family`] : [])];
    return pads.join(", ") || "No model: a game picks it by name";
  }

  /** Adds the profile, and chooses it for editing. */
  private add(model: Model): void {
    const { editor } = this.app;
    const id = editor.workspace.nextId;
    editor.apply((workspace) => addProfile(workspace, model));
    editor.chosenProfileId = id;
  }

  private moreActions(profile: Profile): TemplateResult | typeof nothing {
    const { editor } = this.app;
    const { subject } = editor.current;
    const isOtherPads = profile.id === OTHER_PADS_ID;
    const { profile: serving, isOwn } = servingProfile(editor.workspace, subject);
    const mayAssign = subject.device.usbId && !isOtherPads && !(isOwn && serving === profile);
    const actions: [change: (workspace: Workspace) => Workspace, label: string][] = [];
    const { controller, isSpare } = profile;

    if (mayAssign) {
      const model = modelOf(subject.device);
      actions.push([(workspace) => assignProfile(workspace, profile, model), `Use for this pad (${model.model})`]);
    }
    if (isSpare) {
      const otherPads = otherPadsOf(editor.workspace);
      actions.push([
        (workspace) => putToUse(workspace, profile),
        controller.ids.length > 0 ? "Use for its models" : "Ship it, to be picked by name",
      ]);
      actions.push([
        (workspace) => restoreProfile(workspace, otherPads, controller, Date.now()),
        "Give its settings to any other pad",
      ]);
    } else if (!isOtherPads) {
      actions.push([(workspace) => setAside(workspace, profile), "Set aside as a spare"]);
    }
    const items = actions.map(([change, label]) => [() => editor.apply(change), label] as const);
    return items.length > 0 ? menu("Use", items) : nothing;
  }

  private row(profile: Profile): TemplateResult {
    const { editor } = this.app;
    const { id, controller, revisions, isSpare } = profile;
    const isCurrent = id === editor.current.profile.id;
    const restore = (settings: Partial<Controller>): void =>
      editor.apply((workspace) => restoreProfile(workspace, profile, settings, Date.now()));
    const rename = (name: string): void => editor.apply((workspace) => renameProfile(workspace, profile, name));
    const earlier = revisions.map(({ replacedAt, controller: settings }) => {
      return [() => restore(settings), `Until ${formatDate(replacedAt)}: ${innerZones(settings)}`] as const;
    });
    const remove = html`<button @click=${() => editor.apply((workspace) => deleteProfile(workspace, profile))}>
      Delete
    </button>`;
    return html`<li class="stack tight ${isCurrent ? "current" : ""}" aria-label=${controller.model}>
      <div class="row">
        ${id === OTHER_PADS_ID ? html`<strong class="grow">${controller.model}</strong>` : nameBox("Profile name", controller.model, rename)}
        ${isSpare ? html`<span class="tag unchanged">spare</span>` : nothing}
        ${isCurrent ? html`<span class="tag">being edited</span>` : html`<button @click=${() => (editor.chosenProfileId = id)}>Edit</button>`}
      </div>
      <div class="row">
        <span class="dim grow">${this.whoGets(profile)} · ${innerZones(controller)}</span>
        ${earlier.length > 0 ? menu("Restore", earlier) : nothing} ${this.moreActions(profile)}
        <button @click=${() => editor.apply((workspace) => duplicateProfile(workspace, profile))}>Duplicate</button>
        <button @click=${() => restore(DEFAULT_PROFILE)}>Reset</button>
        ${id === OTHER_PADS_ID ? nothing : remove}
      </div>
    </li>`;
  }

  /** For the pad on show, if its model has no profile. */
  private unlistedPad(): TemplateResult | typeof nothing {
    const { editor } = this.app;
    const { subject } = editor.current;
    const { profile, isOwn } = servingProfile(editor.workspace, subject);
    if (isOwn || !subject.device.usbId) return nothing;
    const model = modelOf(subject.device);
    return html`<p class="callout row">
      <span class="grow"
        >${model.model} has no profile, so it gets “${profile.controller.model}”, here and in the game.</span
      >
      <button @click=${() => this.add(model)}>Give it its own</button>
    </p>`;
  }

  protected override render(): TemplateResult {
    const { workspace, tuning } = this.app.editor;
    const profiles = [
      ...listedProfiles(workspace),
      otherPadsOf(workspace),
      ...workspace.profiles.filter(({ isSpare }) => isSpare),
    ];
    const unlisted = KNOWN_MODELS.filter(({ ids }) => !findByUsbId(tuning.controllers, ids[0]));
    const models = unlisted.map((model) => [() => this.add(model), model.model] as const);
    return modal(
      this.app,
      "Controller profiles",
      html`<div class="row">
          <p class="dim grow">
            A profile holds the dead zones and other corrections for one model of pad, in all your games. A pad gets its
            model's profile, else the first of its family, else “Any other pad”.
          </p>
          ${models.length > 0 ? menu("Add a model", models) : nothing}
        </div>
        ${this.unlistedPad()}
        <ul class="entries">
          ${repeat(
            profiles,
            ({ id }) => id,
            (profile) => this.row(profile),
          )}
        </ul>`,
      undoOrDone(this.app),
    );
  }
}
