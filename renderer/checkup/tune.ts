// Edits go to the pad that was measured, which need not be the one that the studio is showing.
import { html, type TemplateResult } from "lit";
import type { Controller } from "../../shared/tuning/tuning";
import { controllerOf, type Subject, withController } from "../../shared/workspace/profiles";
import type { AppState } from "../state/app-state";

export interface Change {
  text: string;
  /** Tells it from the other buttons, for screen readers. */
  about: string;
  isPrimary?: boolean;
  isIn(controller: Controller): boolean;
  apply(controller: Controller): Controller;
}

/** One undoable step. Once applied the button says so, and keeps the keyboard's focus. */
export function applyButton(
  { editor, shell }: AppState,
  subject: Subject,
  { text, about, isPrimary, isIn, apply }: Change,
): TemplateResult {
  const isApplied = isIn(controllerOf(editor.workspace, subject));
  const click = (): void => {
    if (isApplied) return;
    try {
      editor.apply((workspace) =>
        withController(workspace, subject, apply(controllerOf(workspace, subject)), Date.now()),
      );
    } catch (error) {
      shell.fail(error);
    }
  };
  const shown = isApplied ? "Applied" : text;
  return html`<button
    class=${isApplied ? "quiet checkup-applied" : isPrimary ? "primary" : ""}
    aria-label="${shown}: ${about}"
    aria-disabled=${isApplied}
    @click=${click}
  >
    ${shown}
  </button>`;
}
