import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { InputError } from "../../shared/errors";
import { type Change, changesOnOpening } from "../../shared/workspace/tuning-exchange";
import { AppElement } from "../controls/element";
import { openingOf, openOffer, type TuningOffer } from "../shell/offers";
import { closeModal, modal } from "./modal";

function changeRow({ what, name, effect }: Change): TemplateResult {
  return html`<tr>
    <td class="dim">${what}</td>
    <td>${name}</td>
    <td><span class="tag ${effect}">${effect}</span></td>
  </tr>`;
}

/** Shows what a tuning file would replace, before anything is. */
@customElement("fb-tuning-dialog")
export class TuningDialog extends AppElement {
  @property({ attribute: false }) offer!: TuningOffer;

  private async open(newGameName?: string): Promise<void> {
    const linked = openOffer(this.app, this.offer, newGameName);
    closeModal(this.app);
    await linked;
  }

  /** The reason, if the file cannot be taken in. */
  private changes(): Change[] | string {
    try {
      return changesOnOpening(this.app.editor.workspace, openingOf(this.offer));
    } catch (error) {
      if (error instanceof InputError) return error.message;
      throw error;
    }
  }

  protected override render(): TemplateResult {
    const { name, reload } = this.offer;
    const { game } = this.app.editor;
    const changes = this.changes();
    const close = (label: string): TemplateResult =>
      html`<button @click=${() => closeModal(this.app)}>${label}</button>`;
    if (typeof changes === "string") {
      return modal(
        this.app,
        `Open ${name}`,
        html`<p class="refusal" role="alert">Its profiles do not fit beside yours. ${changes}</p>`,
        close("Cancel"),
      );
    }
    const table = html`<table class="left">
      <tbody>
        ${repeat(changes, (change) => `${change.what} ${change.name}`, changeRow)}
      </tbody>
    </table>`;
    const remarks = html`<p class="dim">
      Nothing is lost: Undo takes it all back, and what is replaced or removed can be restored later. Profiles are
      shared by all games, so one that is kept joins the file when you save. A profile with another calibration replaces
      that of its pads.
    </p>`;
    if (reload) {
      return modal(
        this.app,
        `${name} has changed`,
        html`<p>
            It was changed outside Feelbench, and “${game.name}” has edits that are not in it. Reloading would do this:
          </p>
          ${table}${remarks}`,
        html`${close("Keep my edits")}<button class="primary" @click=${() => this.open()}>Reload</button>`,
      );
    }
    return modal(
      this.app,
      `Open ${name}`,
      html`<p>Opening it into “${game.name}” would do this. Opening it as a new game changes only the profiles.</p>
        ${table}${remarks}`,
      html`${close("Cancel")}
        <button @click=${() => this.open(name.replace(/\.\w+$/, ""))}>Open as a new game</button>
        <button class="primary" @click=${() => this.open()}>Open into this game</button>`,
    );
  }
}
