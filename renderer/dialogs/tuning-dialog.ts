import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Offer } from "../../shared/ipc";
import type { Tuning } from "../../shared/tuning/tuning";
import { changesOnOpening, openTuning } from "../../shared/workspace/tuning-exchange";
import { call } from "../bridge";
import { AppElement } from "../controls/element";
import { closeModal, modal } from "./modal";

/** Shows what a tuning file would replace, before anything is. */
@customElement("fb-tuning-dialog")
export class TuningDialog extends AppElement {
  @property({ attribute: false }) offer!: Offer & { tuning: Tuning };

  private async open(newGameName?: string): Promise<void> {
    const { editor } = this.app;
    const { tuning, token } = this.offer;
    editor.apply((workspace) => openTuning(workspace, tuning, newGameName, Date.now()));
    closeModal(this.app);
    await call("linkTuningFile", { token, game: editor.game });
  }

  protected override render(): TemplateResult {
    const { editor } = this.app;
    const { name, tuning } = this.offer;
    const game = editor.game;
    return modal(
      this.app,
      `Open ${name}`,
      html`<p>Opening it into “${game.name}” would do this:</p>
        <table class="left">
          <tbody>
            ${repeat(
              changesOnOpening(editor.workspace, tuning),
              ({ what, name }) => `${what} ${name}`,
              (change) =>
                html`<tr>
                  <td class="dim">${change.what}</td>
                  <td>${change.name}</td>
                  <td><span class="tag ${change.effect}">${change.effect}</span></td>
                </tr>`,
            )}
          </tbody>
        </table>
        <p class="dim">
          As a new game it leaves these contexts alone. Profiles are shared by all games, and a replaced one keeps its
          earlier revision; a different centre or gate replaces those of its pads. Either way, Undo takes it back.
        </p>`,
      html`<button @click=${() => closeModal(this.app)}>Cancel</button>
        <button @click=${() => this.open(name.replace(/\.\w+$/, ""))}>Open as a new game</button>
        <button class="primary" @click=${() => this.open()}>Open into this game</button>`,
    );
  }
}
