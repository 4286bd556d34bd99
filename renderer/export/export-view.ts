import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { wiringOf } from "../../shared/export/export";
import { counted } from "../../shared/text";
import { AppElement } from "../controls/element";
import { copyButton } from "./copy-button";
import { ExportState } from "./export-state";
import "./file-preview";
import { destination } from "./folders";
import { highlighted } from "./highlight";
import "./warnings";

/** The example names two preset contexts. Where the game lacks one, its own first or last context stands in. */
function withOwnContexts(example: string, names: string[]): string {
  return example.replace(/"(on foot|aiming)"/g, (literal, name) => {
    const standIn = name === "on foot" ? names[0] : names.at(-1);
    return names.includes(name) ? literal : JSON.stringify(standIn);
  });
}

/** The tuning as game code: the lines to paste, the folder that the rest goes to, and a preview of it. */
@customElement("fb-export-view")
export class ExportView extends AppElement {
  private wiring(): TemplateResult {
    const { target, notesName } = this.app.stateOf(ExportState);
    const { engine, code: example } = wiringOf(target);
    const code = withOwnContexts(
      example,
      this.app.editor.game.contexts.map(({ name }) => name),
    );
    return html`<section class="panel stack tight wiring" aria-label="The lines to paste">
      <div class="row">
        <h2>Paste this into your game</h2>
        <span class="grow dim">${engine}</span>
        ${copyButton(this.app, "Copy", "the lines", code)}
      </div>
      <pre>${highlighted(code, target)}</pre>
      <p class="dim">
        Other engines, the options menu and calibration are in
        <button class="link" @click=${() => (this.app.stateOf(ExportState).fileName = notesName)}>${notesName}</button>
      </p>
    </section>`;
  }

  protected override render(): TemplateResult {
    const { game, tuning } = this.app.editor;
    const contents = `${counted(tuning.contexts.length, "context")} and ${counted(tuning.controllers.length + 1, "profile")}`;
    return html`<section class="panel stack scroll" aria-label="What to export">
        <h2>Export ${game.name}</h2>
        <p class="dim">
          It holds ${contents}, counting “Any other pad”. The code has no dependencies, and is free to use in any game.
        </p>
        ${destination(this.app)}
        <fb-export-warnings class="stack tight"></fb-export-warnings>
      </section>
      ${this.wiring()}
      <fb-file-preview class="panel stack tight"></fb-file-preview>`;
  }
}
