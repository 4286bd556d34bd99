// A mouse's counts per inch, from the length of its stroke on a ruler.
import { html, nothing, type TemplateResult } from "lit";
import { InputError } from "../../shared/errors";
import { round } from "../../shared/math/numbers";
import type { Checkup } from "../../shared/measure/analyze";
import { parseRulerCm } from "../../shared/measure/mouse/checkup";
import { figuresOf } from "../../shared/report/figures";
import { textBox } from "../controls/text-box";
import { labelled } from "../controls/widgets";
import { MouseState } from "../mouse/mouse-state";
import type { AppState } from "../state/app-state";
import { figureList } from "./measured";
import { Results } from "./results";

function dpiButton(app: AppState, countsPerInch: number): TemplateResult {
  const mouseState = app.stateOf(MouseState);
  const dpi = Math.max(Math.round(countsPerInch), 1);
  const isSet = mouseState.dpi === dpi;
  return html`<button
    class=${isSet ? "quiet checkup-applied" : "primary"}
    aria-disabled=${isSet}
    @click=${() => (mouseState.dpi = dpi)}
  >
    ${isSet ? "The Mouse view uses" : "Show cm per 360° at"} ${dpi} DPI
  </button>`;
}

export function ruler(app: AppState, checkup: Checkup): TemplateResult {
  const results = app.stateOf(Results);
  const { rulerCm } = results;
  const take = (typed: string): void => {
    const cm = parseRulerCm(typed);
    if (cm === undefined) throw new InputError("Give a length with its unit, such as 10 cm or 4 in.");
    results.rulerCm = cm;
  };
  const box = textBox("Stroke on the ruler", rulerCm ? `${round(rulerCm, 2)} cm` : "", take, "such as 10 cm");
  const { stroke, countsPerInch } = checkup.mouse ?? {};
  return html`<section class="panel stack scroll" aria-label="Measured" tabindex="0">
    ${figuresOf(checkup).map(figureList)} ${stroke ? labelled("On the ruler", box) : nothing}
    ${countsPerInch ? dpiButton(app, countsPerInch) : nothing}
  </section>`;
}
