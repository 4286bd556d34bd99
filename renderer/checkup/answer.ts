// One answer to "what value should I use?": for this unit, or safe to ship.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { Side } from "../../shared/input/controls";
import { describeNumbers } from "../../shared/recommend/engines";
import { applyFit, type Fit, FIT_PURPOSES, FIT_TITLES } from "../../shared/recommend/fit";
import type { Recommendation } from "../../shared/recommend/recommendation";
import { counted } from "../../shared/text";
import { hasFit, hasRecommendation, withPrerequisites, withRecommendation } from "../../shared/workspace/apply-advice";
import { profileOf, type Subject } from "../../shared/workspace/profiles";
import type { AppState } from "../state/app-state";
import { applyButton } from "./tune";

function advice(app: AppState, fit: Fit, side: Side, subject: Subject, recommendation: Recommendation): TemplateResult {
  const { title, value, reason, margin, effect } = recommendation;
  const needed = withPrerequisites(fit[side]?.recommendations ?? [], recommendation);
  const button = applyButton(app, subject, {
    text: "Apply",
    about: `${title}, ${FIT_TITLES[fit.kind].toLowerCase()}`,
    isIn: (controller) => needed.every((each) => hasRecommendation(controller, side, each)),
    apply: (controller) => needed.reduce((tuned, each) => withRecommendation(tuned, side, each), controller),
  });
  return html`<li>
    <div class="row"><strong>${title}</strong><span class="value grow">${value}</span>${button}</div>
    <p>${reason} <span class="dim">Margin: ${margin}.</span></p>
    ${effect ? html`<p><span class="dim">${effect.label}:</span> ${effect.before} → <b>${effect.after}</b></p>` : nothing}
  </li>`;
}

/** What follows from a pad that cannot be told from others of its model. */
function caveat({ kind, units }: Fit, { device, isLive }: Subject): string {
  if (device.serial || device.source === "synthetic") return "";
  if (kind === "ship")
    return units > 1 ? "With no serial number, a pad that is plugged in again counts as another unit." : "";
  return isLive
    ? "With no serial number, it keeps them only until it is unplugged."
    : "With no serial number, only replays get them, and no live pad.";
}

export function answer(app: AppState, fit: Fit, side: Side, subject: Subject): TemplateResult {
  const title = FIT_TITLES[fit.kind];
  const { recommendations = [], engines = [] } = fit[side] ?? {};
  const applyAll = applyButton(app, subject, {
    text: "Apply all",
    about: `both sticks, ${title.toLowerCase()}`,
    isPrimary: fit.kind === "ship",
    isIn: (controller) => hasFit(controller, fit),
    apply: (controller) => applyFit(controller, fit),
  });
  return html`<section class="panel stack tight checkup-answer ${fit.kind}" aria-label=${title}>
    <div class="row">
      <h2>${title}</h2>
      ${fit.kind === "ship" ? html`<span class="tag added">${counted(fit.units, "unit")}</span>` : nothing}
      <span class="grow"></span>${applyAll}
    </div>
    <div class="stack tight scroll grow" tabindex="0" role="group" aria-label="${title}: recommendations">
      <p class="dim">
        ${FIT_PURPOSES[fit.kind]} ${caveat(fit, subject)} Applies to the profile
        <b>${profileOf(app.editor.workspace, subject.device).controller.model}</b>.
      </p>
      <ul>
        ${repeat(
          recommendations,
          ({ title }) => `${side} ${title}`,
          (recommendation) => advice(app, fit, side, subject, recommendation),
        )}
      </ul>
      <h3>Plain numbers, with no centre or shape</h3>
      <dl class="checkup-list">
        ${repeat(
          engines,
          ({ engine }) => engine,
          (entry) =>
            html`<div>
              <dt>${entry.engine}</dt>
              <dd>${describeNumbers(entry)}</dd>
            </div>`,
        )}
      </dl>
    </div>
  </section>`;
}
