import { html, nothing, type TemplateResult } from "lit";
import type { AppState } from "../state/app-state";

/** Says that what is shown is not the plain tuning, wherever a player's options are in force. */
export function playerNotice({ editor, link }: AppState): TemplateResult | typeof nothing {
  if (Object.keys(editor.player).length === 0) return nothing;
  if (link.gameContext !== undefined) {
    return html`<p class="callout">The player's options from the game apply, on top of the tuning.</p>`;
  }
  return html`<p class="callout row">
    <span class="grow">A player's options are being tried, on top of the tuning.</span>
    <button class="link" @click=${() => (editor.player = {})}>Reset them</button>
  </p>`;
}
