import { html, type TemplateResult } from "lit";
import { InputError } from "../../shared/errors";
import { contextSchema } from "../../shared/tuning/tuning";
import { check } from "../../shared/validate";
import type { AppState } from "../state/app-state";
import { numberBox } from "./text-box";

const STEP_MS = 10;

/** How long a switch to the current context takes. */
export function transitionControl({ editor }: AppState): TemplateResult {
  const change = (ms: number): void => {
    const checked = check(contextSchema.shape.transitionMs, ms);
    if (!checked.ok) throw new InputError(`The time ${checked.reason}.`);
    editor.tune(({ context: { transitionMs, ...context } }) => ({
      context: ms > 0 ? { ...context, transitionMs: ms } : context,
    }));
  };
  return html`<label
    class="row transition dim"
    title="When the game switches to this context, the one before fades into it over this time"
  >
    Blends in over ${numberBox("Blends in over", editor.current.context.transitionMs ?? 0, STEP_MS, change, "ms")} ms
  </label>`;
}
