import { html, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { auditTuning } from "../../shared/audit/tuning";
import { exportTuning, type TargetId, TARGETS } from "../../shared/export/export";
import { lookUpNotes } from "../../shared/export/warnings";
import { CONTROL_TITLES } from "../../shared/input/controls";
import { applyFit } from "../../shared/recommend/fit";
import { counted } from "../../shared/text";
import { dependsOnUnit } from "../../shared/tuning/setup";
import type { Tuning } from "../../shared/tuning/tuning";
import { currentGame } from "../../shared/workspace/games";
import { restoreProfile } from "../../shared/workspace/profiles";
import { takesOfModel } from "../../shared/workspace/takes";
import { tuningOf } from "../../shared/workspace/tuning-exchange";
import type { Profile } from "../../shared/workspace/workspace";
import { call } from "../bridge";
import { StudioPart } from "../controls/element";
import { segmented } from "../controls/widgets";
import { runCommand } from "../shell/commands";
import { editor } from "../state/editor";
import { library } from "../state/library";
import { memo } from "../state/observable";
import { shell } from "../state/shell";
import { Lane } from "../work/lane";

const fitting = new Lane("Fitting to ship");

async function applyShipFit({ id, controller }: Profile): Promise<void> {
  const takes = takesOfModel(await library.refresh(), editor.workspace, controller);
  if (takes.length === 0) {
    shell.notify({ level: "info", text: `There is no check-up of ${controller.model} to fit to yet. Run one first.` });
    return shell.show("checkup");
  }
  const fit = await fitting.run("fitTakes", takes);
  // It may have been edited or deleted meanwhile.
  const profile = editor.workspace.profiles.find((other) => other.id === id);
  if (!fit || !profile) return;
  editor.apply((workspace) => restoreProfile(workspace, profile, applyFit(profile.controller, fit), Date.now()));
  shell.notify({
    level: "info",
    text: `Applied the safe-to-ship fit, from ${counted(fit.units, "unit")}. Undo takes it back.`,
  });
}

/** The tuning as game code: preview, copy and save. */
@customElement("fb-export-view")
export class ExportView extends StudioPart {
  @state() private target: TargetId = "ts";
  @state() private fileIndex = 0;
  private readonly tuning = memo(tuningOf);
  private readonly files = memo((tuning: Tuning, target: TargetId) => exportTuning(tuning, target).files);
  private readonly faults = memo((tuning: Tuning) =>
    auditTuning(tuning).filter(({ severity }) => severity === "fault"),
  );

  private warnings(tuning: Tuning): TemplateResult[] {
    const dependent = editor.workspace.profiles.filter(
      ({ controller }) => tuning.controllers.includes(controller) && dependsOnUnit(controller),
    );
    return [
      ...dependent.map(
        (profile) =>
          html`<div class="refusal stack tight">
            <p>
              <strong>${profile.controller.model}</strong> relies on one unit's centre or gate. Those are not exported,
              so other pads may drift.
            </p>
            <button @click=${() => applyShipFit(profile)}>Use the safe-to-ship fit</button>
          </div>`,
      ),
      ...this.faults(tuning).map(
        ({ control, message }) => html`<p class="refusal">${CONTROL_TITLES[control]}: ${message}</p>`,
      ),
      ...lookUpNotes(tuning).map((text) => html`<p class="callout">${text}</p>`),
    ];
  }

  protected override render(): TemplateResult {
    const { workspace } = editor;
    const tuning = this.tuning(workspace, editor.current.profile);
    const files = this.files(tuning, this.target);
    const file = files[this.fileIndex] ?? files[0];
    const tabs = files.map(({ name }, i) => [i, name] as const);
    const copy = async (): Promise<void> => {
      await call("copyText", file.text);
      shell.notify({ level: "info", text: `Copied ${file.name}` });
    };
    const choose = (target: TargetId): void => void ([this.target, this.fileIndex] = [target, 0]);
    return html`<section class="panel stack scroll" aria-label="What to export">
        <h2>Export ${currentGame(workspace).name}</h2>
        ${this.warnings(tuning)}
        <div class="stack tight" role="group" aria-label="Target">
          ${TARGETS.map(
            ({ id, title, engines }) =>
              html`<button class="target" aria-pressed=${id === this.target} @click=${() => choose(id)}>
                <strong>${title}</strong><span class="dim">${engines}</span>
              </button>`,
          )}
        </div>
        <button class="primary" @click=${() => call("saveCode", { tuning, target: this.target })}>
          Save ${counted(files.length, "file")} to a folder…
        </button>
        <h3>It holds</h3>
        <ul class="notes">
          <li>
            ${counted(tuning.controllers.length, "profile")}: ${tuning.controllers.map(({ model }) => model).join(", ")}
          </li>
          <li>${counted(tuning.contexts.length, "context")}: ${tuning.contexts.map(({ name }) => name).join(", ")}</li>
          <li>Every stage, test vectors, a self-test and wiring notes</li>
        </ul>
        <p class="dim">
          An unknown pad gets the widest dead zones. The code has no dependencies, and is free to use in any game.
        </p>
        <button @click=${() => runCommand("save")}>Save the tuning file</button>
      </section>
      <section class="panel stack" aria-label="Preview">
        <div class="row">
          <div class="grow scroll">
            ${segmented("File", tabs, files.indexOf(file), (index) => (this.fileIndex = index))}
          </div>
          <button @click=${copy}>Copy</button>
        </div>
        <pre class="grow scroll" tabindex="0" role="region" aria-label=${file.name}>${file.text}</pre>
      </section>`;
  }
}
