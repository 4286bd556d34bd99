import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { DEFAULT_PROFILE } from "../../shared/tuning/presets";
import type { Controller } from "../../shared/tuning/tuning";
import {
  assignProfile,
  deleteProfile,
  duplicateProfile,
  renameProfile,
  restoreProfile,
  revise,
} from "../../shared/workspace/profiles";
import type { Profile, Workspace } from "../../shared/workspace/workspace";
import { AppElement } from "../controls/element";
import { menu } from "../controls/menu";
import { nameBox } from "../controls/text-box";
import type { AppState } from "../state/app-state";
import { modal, undoOrDone } from "./modal";

function innerZones({ left, right }: Controller): string {
  return `inner zones ${[left, right].map((stick) => (stick?.radialDeadZone?.inner ?? 0).toFixed(3)).join(" and ")}`;
}

function profileRow({ editor }: AppState, profile: Profile): TemplateResult {
  const { controller, deviceNames, revisions } = profile;
  const { device } = editor.current.subject;
  const isCurrent = profile.id === editor.current.profile.id;
  // The current pad's profile may not have been saved yet.
  const act = (change: (workspace: Workspace) => Workspace): void =>
    editor.apply((workspace) => change(revise(workspace, profile, controller, 0)));
  const restore = (settings: Partial<Controller>): void =>
    act((workspace) => restoreProfile(workspace, profile, settings, Date.now()));
  const earlier = revisions.map(
    (revision) =>
      [
        () => restore(revision.controller),
        `Until ${new Date(revision.replacedAt).toLocaleString()}: ${innerZones(revision.controller)}`,
      ] as const,
  );
  return html`<li class="stack tight ${isCurrent ? "current" : ""}">
    <div class="row">
      ${nameBox("Profile name", controller.model, (name) => act((workspace) => renameProfile(workspace, profile, name)))}
      ${
        isCurrent
          ? html`<span class="tag">being edited</span>`
          : html`<button
              title=${device.name}
              @click=${() => act((workspace) => assignProfile(workspace, profile, device))}
            >
              Use for this pad
            </button>`
      }
    </div>
    <div class="row">
      <span class="dim grow clip"
        >${[...controller.ids, ...deviceNames].join(", ") || "no model"} · ${innerZones(controller)}</span
      >
      ${earlier.length > 0 ? menu("Restore", earlier) : nothing}
      <button @click=${() => act((workspace) => duplicateProfile(workspace, profile))}>Duplicate</button>
      <button @click=${() => restore(DEFAULT_PROFILE)}>Reset</button>
      <button @click=${() => editor.apply((workspace) => deleteProfile(workspace, profile))}>Delete</button>
    </div>
  </li>`;
}

@customElement("fb-profiles-dialog")
export class ProfilesDialog extends AppElement {
  protected override render(): TemplateResult {
    const { editor } = this.app;
    const { profiles } = editor.workspace;
    const { profile } = editor.current;
    return modal(
      this.app,
      "Controller profiles",
      html`<p class="dim">
          One for each controller model, loaded when that model is plugged in, and shared by all your games.
        </p>
        <ul class="entries">
          ${repeat(
            profiles.includes(profile) ? profiles : [...profiles, profile],
            ({ id }) => id,
            (each) => profileRow(this.app, each),
          )}
        </ul>`,
      undoOrDone(this.app),
    );
  }
}
