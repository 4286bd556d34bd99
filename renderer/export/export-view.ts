import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { auditTuning } from "../../shared/audit/tuning";
import { exportTuning, type TargetId, TARGETS } from "../../shared/export/export";
import { lookUpNotes } from "../../shared/export/warnings";
import { PART_TITLES } from "../../shared/measure/flaws";
import { applyFit } from "../../shared/recommend/fit";
import { counted } from "../../shared/text";
import { dependsOnUnit } from "../../shared/tuning/setup";
import type { Tuning } from "../../shared/tuning/tuning";
import { currentGame } from "../../shared/workspace/games";
import { restoreProfile } from "../../shared/workspace/profiles";
import { takesOfModel } from "../../shared/workspace/takes";
import type { Profile } from "../../shared/workspace/workspace";
import { call } from "../bridge";
import { AppElement } from "../controls/element";
import { segmented } from "../controls/widgets";
import { runCommand } from "../shell/commands";
import type { AppState } from "../state/app-state";
import { derived, tracked } from "../state/signals";
import { BackgroundWork } from "../work/background-work";

/** The Export view's settings, and what follows from them. */
class ExportState {
  @tracked target: TargetId = "ts";
  @tracked fileIndex = 0;
  readonly fitting: BackgroundWork;

  constructor(private readonly app: AppState) {
    this.fitting = new BackgroundWork(app.shell, "Fitting to ship");
  }

  @derived get files(): ReturnType<typeof exportTuning>["files"] {
    return exportTuning(this.app.editor.tuning, this.target).files;
  }

  @derived get faults(): ReturnType<typeof auditTuning> {
    return auditTuning(this.app.editor.tuning).filter(({ severity }) => severity === "fault");
  }

  chooseTarget(target: TargetId): void {
    this.target = target;
    this.fileIndex = 0;
  }
}

async function applyShipFit(app: AppState, { id, controller }: Profile): Promise<void> {
  const { editor, shell } = app;
  const takes = takesOfModel(await app.library.refresh(), editor.workspace, controller);
  if (takes.length === 0) {
    shell.notify({ level: "info", text: `There is no check-up of ${controller.model} to fit to yet. Run one first.` });
    return shell.show("checkup");
  }
  const fit = await app.stateOf(ExportState).fitting.run("fitTakes", takes);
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
export class ExportView extends AppElement {
  private warnings(tuning: Tuning): TemplateResult[] {
    const dependent = this.app.editor.workspace.profiles.filter(
      ({ controller, isSpare }) => !isSpare && dependsOnUnit(controller),
    );
    return [
      ...dependent.map(
        (profile) =>
          html`<div class="refusal stack tight">
            <p>
              <strong>${profile.controller.model}</strong> relies on one unit's centre or gate. Those are not exported,
              so other pads may drift.
            </p>
            <button @click=${() => applyShipFit(this.app, profile)}>Use the safe-to-ship fit</button>
          </div>`,
      ),
      ...this.app
        .stateOf(ExportState)
        .faults.map(({ control, message }) => html`<p class="refusal">${PART_TITLES[control]}: ${message}</p>`),
      ...lookUpNotes(tuning).map((text) => html`<p class="callout">${text}</p>`),
    ];
  }

  protected override render(): TemplateResult {
    const exporting = this.app.stateOf(ExportState);
    const { workspace, tuning } = this.app.editor;
    const { files } = exporting;
    const file = files[exporting.fileIndex] ?? files[0];
    const tabs = files.map(({ name }, i) => [i, name] as const);
    const copy = async (): Promise<void> => {
      await call("copyText", file.text);
      this.app.shell.notify({ level: "info", text: `Copied ${file.name}` });
    };
    return html`<section class="panel stack scroll" aria-label="What to export">
        <h2>Export ${currentGame(workspace).name}</h2>
        ${this.warnings(tuning)}
        <div class="stack tight" role="group" aria-label="Target">
          ${repeat(
            TARGETS,
            ({ id }) => id,
            ({ id, title, engines }) =>
              html`<button
                class="target"
                aria-pressed=${id === exporting.target}
                @click=${() => exporting.chooseTarget(id)}
              >
                <strong>${title}</strong><span class="dim">${engines}</span>
              </button>`,
          )}
        </div>
        <button class="primary" @click=${() => call("saveCode", { target: exporting.target })}>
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
        <button @click=${() => runCommand(this.app, "save")}>Save the tuning file</button>
      </section>
      <section class="panel stack" aria-label="Preview">
        <div class="row">
          <div class="grow scroll">
            ${segmented("File", tabs, files.indexOf(file), (index) => (exporting.fileIndex = index))}
          </div>
          <button @click=${copy}>Copy</button>
        </div>
        <pre class="grow scroll" tabindex="0" role="region" aria-label=${file.name}>${file.text}</pre>
      </section>`;
  }
}
