import { html, type TemplateResult } from "lit";
import { ref } from "lit/directives/ref.js";
import { iconButton } from "../controls/widgets";
import { notices } from "../shell/notices";
import type { AppState } from "../state/app-state";

function show(dialog?: Element): void {
  queueMicrotask(() => dialog instanceof HTMLDialogElement && dialog.isConnected && !dialog.open && dialog.showModal());
}

/** Goes on to the next offered file, or back to the studio. */
export function closeModal({ shell }: AppState): void {
  if (shell.offers.length > 0) shell.offers = shell.offers.slice(1);
  else shell.dialog = undefined;
}

/** The actions of a dialog whose edits take effect at once. */
export function undoOrDone(app: AppState): TemplateResult {
  const { editor } = app;
  return html`<button data-repeats ?disabled=${!editor.canUndo} @click=${() => editor.undo()}>Undo</button>
    <button class="primary" @click=${() => closeModal(app)}>Done</button>`;
}

export function modal(app: AppState, title: string, body: TemplateResult, actions: TemplateResult): TemplateResult {
  return html`<dialog class="panel" aria-label=${title} ${ref(show)} @close=${() => closeModal(app)}>
    <div class="row">
      <h2 class="grow clip">${title}</h2>
      ${iconButton("close", "Close", () => closeModal(app))}
    </div>
    <div class="stack scroll">${body}</div>
    <div class="row actions">${actions}</div>
    ${notices(app)}
  </dialog>`;
}
