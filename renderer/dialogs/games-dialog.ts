import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import { CONTEXT_PRESETS } from "../../shared/tuning/presets";
import type { Context } from "../../shared/tuning/tuning";
import {
  addContext,
  deleteContext,
  deletedContexts,
  deleteGame,
  duplicateGame,
  renameContext,
  renameGame,
  revisionsOf,
  withContext,
} from "../../shared/workspace/games";
import type { Workspace } from "../../shared/workspace/workspace";
import { call } from "../bridge";
import { AppElement } from "../controls/element";
import { menu } from "../controls/menu";
import { nameBox } from "../controls/text-box";
import { formatDate, select } from "../controls/widgets";
import { runCommand } from "../shell/commands";
import { modal, undoOrDone } from "./modal";

/** The games, each with its tuning file and its contexts. */
@customElement("fb-games-dialog")
export class GamesDialog extends AppElement {
  /** A listener that makes the change as one undo step. */
  private edit(change: (workspace: Workspace, now: number) => Workspace): () => void {
    return () => this.app.editor.apply((workspace) => change(workspace, Date.now()));
  }

  private contextRow(context: Context): TemplateResult {
    const { editor } = this.app;
    const isCurrent = context === editor.current.context;
    const rename = (name: string): void => editor.apply((workspace) => renameContext(workspace, context, name));
    const earlier = revisionsOf(editor.game, context.name).map((revision) => {
      const restore = this.edit((workspace, now) => withContext(workspace, revision.context, now));
      return [restore, `Until ${formatDate(revision.replacedAt)}`] as const;
    });
    return html`<li class="row ${isCurrent ? "current" : ""}" aria-label=${context.name}>
      ${nameBox("Context name", context.name, rename)}
      ${isCurrent ? html`<span class="tag">being edited</span>` : html`<button @click=${() => editor.showContext(context)}>Edit</button>`}
      ${earlier.length > 0 ? menu("Restore", earlier) : nothing}
      <button @click=${this.edit((workspace, now) => addContext(workspace, context, now))}>Duplicate</button>
      <button
        ?disabled=${editor.game.contexts.length === 1}
        @click=${this.edit((workspace, now) => deleteContext(workspace, context, now))}
      >
        Delete
      </button>
    </li>`;
  }

  private addMenu(title: string, contexts: readonly Context[]): TemplateResult | typeof nothing {
    const items = contexts.map(
      (context) => [this.edit((workspace, now) => addContext(workspace, context, now)), context.name] as const,
    );
    return items.length > 0 ? menu(title, items) : nothing;
  }

  protected override render(): TemplateResult {
    const { editor, shell } = this.app;
    const { game, workspace } = editor;
    const games = workspace.games.map((each) => [each, each.name] as const);
    const rename = (name: string): void => editor.apply((before) => renameGame(before, game, name));
    return modal(
      this.app,
      "Games and contexts",
      html`<div class="row">
          ${select("Game", games, game, (chosen) => editor.showGame(chosen))}
          ${keyed(game.id, nameBox("Game name", game.name, rename))}
          <button @click=${() => (shell.dialog = "newGame")}>New game…</button>
          <button @click=${this.edit((before) => duplicateGame(before, game))}>Duplicate game</button>
          <button ?disabled=${games.length === 1} @click=${this.edit((before) => deleteGame(before, game))}>
            Delete game
          </button>
        </div>
        <div class="row">
          <span class="dim grow clip">Tuning file: ${shell.status.tuningFiles[game.id] ?? "none yet"}</span>
          <button @click=${() => call("chooseFiles")}>Open…</button>
          <button @click=${() => runCommand(this.app, "save")}>Save</button>
          <button @click=${() => runCommand(this.app, "saveAs")}>Save as…</button>
        </div>
        <div class="row">
          <h3>Contexts</h3>
          <span class="dim grow">A context is how the game answers in one situation, such as aiming or a menu.</span>
          ${this.addMenu("Bring back", deletedContexts(game))}
          ${this.addMenu("Add a context", [...CONTEXT_PRESETS, { name: "blank" }])}
        </div>
        <ul class="entries">
          ${repeat(
            game.contexts,
            ({ name }) => `${game.id} ${name}`,
            (context) => this.contextRow(context),
          )}
        </ul>`,
      undoOrDone(this.app),
    );
  }
}
