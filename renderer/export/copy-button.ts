import { html, type TemplateResult } from "lit";
import { call } from "../bridge";
import type { AppState } from "../state/app-state";

/** `what` names the text in the message that follows. */
export function copyButton({ shell }: AppState, label: string, what: string, text: string): TemplateResult {
  const copy = async (): Promise<void> => {
    await call("copyText", text);
    shell.notify({ level: "info", text: `Copied ${what}.` });
  };
  return html`<button @click=${copy}>${label}</button>`;
}
