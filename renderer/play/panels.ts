// The two panels under the scene: recent runs, and the setting up of a blind test.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { CONTROL_TITLES } from "../../shared/input/controls";
import { bestOf, FIGURES, formatFigure } from "../../shared/play/figures";
import type { Score } from "../../shared/play/run";
import { differences } from "../../shared/play/scenes";
import type { Setup } from "../../shared/tuning/setup";
import { pinControls } from "../controls/pin";
import { select } from "../controls/widgets";
import type { AppState } from "../state/app-state";
import { Play } from "./state";

/** Six is the fewest that can be significant; 9 and 12 are the fewest that allow one and two dissenting rounds. */
const ROUNDS = [6, 9, 12, 20].map((count) => [count, `${count} rounds`] as const);

export function figureHeads(): TemplateResult[] {
  return FIGURES.map(([, label]) => html`<th scope="col">${label}</th>`);
}

export function figureCells(app: AppState, score: Score): TemplateResult[] {
  return FIGURES.map(([key]) => html`<td>${formatFigure(app.stateOf(Play).scene, key, score[key])}</td>`);
}

export function runsPanel(app: AppState): TemplateResult {
  const { runs, scene } = app.stateOf(Play);
  const best = bestOf(runs);
  const rows = repeat(
    runs,
    ({ number }) => number,
    (run) =>
      html`<tr>
        <th scope="row">${run.number} ${run === best ? html`<span class="tag added">best</span>` : nothing}</th>
        ${[run.tuning, run.input].map((text) => html`<td class="name clip" title=${text}>${text}</td>`)}
        ${figureCells(app, run)}
      </tr>`,
  );
  const table = html`<div class="scroll" tabindex="0">
    <table>
      <thead>
        <tr>
          ${["Run", "Tuning", "Input"].map((head) => html`<th scope="col" class="name">${head}</th>`)}${figureHeads()}
        </tr>
      </thead>
      <tbody>
        ${rows}
      </tbody>
    </table>
  </div>`;
  return html`<section class="panel stack tight runs" aria-label="Recent runs">
    <h3>Recent runs: ${scene.title}</h3>
    ${runs.length > 0 ? table : html`<p class="empty dim">Warm up freely, then start a run. Its time, overshoot and path error are listed here.</p>`}
  </section>`;
}

function contrast(app: AppState, one: Setup, other: Setup): TemplateResult {
  const play = app.stateOf(Play);
  const names = differences(play.scene, one, other).map(({ control, stage }) =>
    `${CONTROL_TITLES[control]} ${stage.title}`.toLowerCase(),
  );
  return names.length > 0
    ? html`<p>A and B differ in: ${names.join(", ")}.</p>`
    : html`<p class="callout">
        A and B are the same in this scene.${play.isBlind ? "" : " Edit the tuning to make a B."}
      </p>`;
}

export function blindPanel(app: AppState): TemplateResult {
  const { editor } = app;
  const play = app.stateOf(Play);
  const { trial, isBlind, plannedRounds } = play;
  const pinned = editor.pinnedSetup;
  const body =
    trial && isBlind
      ? html`<label class="row">
            ${trial.test.rounds.length} of ${trial.test.length} answered
            <progress class="grow" max=${trial.test.length} value=${trial.test.rounds.length}></progress>
          </label>
          ${contrast(app, trial.setups.A, trial.setups.B)}`
      : html`${pinControls(app)}
        ${pinned ? contrast(app, pinned, editor.current.setup) : html`<p class="dim">Pin this tuning as A and edit it into B. Then play both without knowing which is which.</p>`}`;
  return html`<section class="panel stack tight" aria-label="Blind test">
    <div class="row">
      <h3 class="grow">Blind test</h3>
      ${isBlind ? nothing : select("Rounds", ROUNDS, plannedRounds, (count) => (play.plannedRounds = count))}
    </div>
    <div class="stack tight grow scroll" tabindex="0">${body}</div>
  </section>`;
}
