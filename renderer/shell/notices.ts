import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { iconButton } from "../controls/widgets";
import type { AppState } from "../state/app-state";

/** The messages in the window's corner. An open dialog holds them, since it covers and disables all else. */
export function notices({ shell }: AppState): TemplateResult {
  return html`<aside class="notices" aria-label="Messages" aria-live="polite">
    ${repeat(
      shell.notices,
      (notice) => notice.text,
      (notice) =>
        html`<p class="notice ${notice.level}">
          <span>${notice.text}</span>${iconButton("close", "Dismiss", () => shell.dismiss(notice))}
        </p>`,
    )}
  </aside>`;
}
