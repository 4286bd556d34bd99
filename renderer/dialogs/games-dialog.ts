import { html, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { CONTEXT_PRESETS } from "../../shared/tuning/presets";
import type { Context } from "../../shared/tuning/tuning";
import {
  addContext,
  addGame,
  deleteContext,
  deleteGame,
  renameContext,
  renameGame,
} from "../../shared/workspace/games";
import type { Game } from "../../shared/workspace/workspace";
import { call } from "../bridge";
import { AppElement } from "../controls/element";
import { menu } from "../controls/menu";
import { nameBox } from "../controls/text-box";
import { select } from "../controls/widgets";
import { runCommand } from "../shell/commands";
import type { AppState } from "../state/app-state";
import { modal, undoOrDone } from "./modal";

function contextRow({ editor }: AppState, context: Context, game: Game): TemplateResult {
  const isCurrent = context === editor.current.context;
  return html`<li class="row ${isCurrent ? "current" : ""}">
    ${nameBox("Context name", context.name, (name) => editor.apply((workspace) => renameContext(workspace, context, name)))}
    ${
      isCurrent
        ? html`<span class="tag">being edited</span>`
        : html`<button @click=${() => editor.showContext(context)}>Switch to it</button>`
    }
    <button @click=${() => editor.apply((workspace) => addContext(workspace, context))}>Duplicate</button>
    <button
      ?disabled=${game.contexts.length === 1}
      @click=${() => editor.apply((workspace) => deleteContext(workspace, context))}
    >
      Delete
    </button>
  </li>`;
}

@customElement("fb-games-dialog")
export class GamesDialog extends AppElement {
  protected override render(): TemplateResult {
    const { editor } = this.app;
    const { games } = editor.workspace;
    const game = editor.game;
    const options = games.map((each) => [each, each.name] as const);
    const starts = [...CONTEXT_PRESETS, { name: "blank" }].map(
      (preset) => [() => editor.apply((workspace) => addContext(workspace, preset)), preset.name] as const,
    );
    return modal(
      this.app,
      "Games and contexts",
      html`<div class="row">
          ${select("Game", options, game, (chosen) => editor.showGame(chosen))}
          ${nameBox("Game name", game.name, (name) => editor.apply((workspace) => renameGame(workspace, game, name)))}
          <button @click=${() => editor.apply((workspace) => addGame(workspace, "New game"))}>New game</button>
          <button
            ?disabled=${games.length === 1}
            @click=${() => editor.apply((workspace) => deleteGame(workspace, game))}
          >
            Delete game
          </button>
        </div>
        <div class="row">
          <span class="dim grow clip">Tuning file: ${this.app.shell.status.tuningFiles[game.id] ?? "none yet"}</span>
          <button @click=${() => call("chooseFiles")}>Open…</button>
          <button @click=${() => runCommand(this.app, "save")}>Save</button>
          <button @click=${() => runCommand(this.app, "saveAs")}>Save as…</button>
        </div>
        <div class="row">
          <h3>Contexts</h3>
          <span class="dim grow">A context holds the game's intent, and knows no hardware.</span>
          ${menu("Add a context", starts)}
        </div>
        <ul class="entries">
          ${repeat(
            game.contexts,
            ({ name }) => `${game.id} ${name}`,
            (context) => contextRow(this.app, context, game),
          )}
        </ul>`,
      undoOrDone(this.app),
    );
  }
}
