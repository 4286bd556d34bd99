// What lies over the scene between runs: a run's splits, or the blind test's next step.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import type { BlindTest, Tally } from "../../shared/play/blind-test";
import { bestOf, FIGURES, formatFigure, formatSeconds } from "../../shared/play/figures";
import type { Run } from "../../shared/play/run";
import { differences } from "../../shared/play/scenes";
import { formatP } from "../../shared/play/sign-test";
import { counted } from "../../shared/text";
import { legend } from "../controls/widgets";
import type { AppState } from "../state/app-state";
import { figureCells, figureHeads } from "./panels";
import { Play } from "./state";
import type { Trial } from "./state";

function splits(app: AppState, run: Run): TemplateResult {
  const play = app.stateOf(Play);
  const [latest] = play.runs;
  const best = bestOf(play.runs);
  const standing =
    latest.missed > 0 || !best
      ? html`<span class="dim">${counted(latest.missed, "task")} ran out of time</span>`
      : best === latest
        ? html`<span class="tag added">Best time</span>`
        : html`<span class="dim">${formatSeconds(latest.timeMs - best.timeMs)} off your best</span>`;
  return html`<div class="row">
      <h2>${formatSeconds(latest.timeMs)}</h2>
      ${standing}
    </div>
    <table>
      <thead>
        <tr>
          <th scope="col">Task</th>
          ${figureHeads()}
        </tr>
      </thead>
      <tbody>
        ${repeat(
          run.summary,
          ({ title }) => title,
          (split) =>
            html`<tr>
              <th scope="row">${split.title}</th>
              ${figureCells(app, split)}
            </tr>`,
        )}
      </tbody>
    </table>`;
}

function prompt(test: BlindTest): TemplateResult {
  const [title, text] = test.isAsking
    ? ["Which felt better?", "Go by feel. The scores come at the end."]
    : test.played.length === 0
      ? ["The first tuning", "You play one course twice, with A and B in a hidden order."]
      : ["The second tuning", "The same course again, with the other tuning."];
  return html`<h3>Round ${test.rounds.length + 1} of ${test.length}</h3>
    <h2>${title}</h2>
    <p class="dim">${text}</p>`;
}

function result(app: AppState, { test, setups }: Trial): TemplateResult {
  const play = app.stateOf(Play);
  const { verdict, preference } = test;
  const row = (label: string, values: string[], { A, B, ties, p }: Tally): TemplateResult =>
    html`<tr>
      <th scope="row">${label}</th>
      ${[...values, `${A} : ${B}`, ties, formatP(p)].map((value) => html`<td>${value}</td>`)}
    </tr>`;
  const heads = [legend(["pinned", "A"]), legend(["output", "B, edited"]), "Won, A : B", "Tied", "Sign test p"];
  const areSame = differences(play.scene, setups.A, setups.B).length === 0;
  return html`<h2>${verdict.headline}</h2>
    <p>${verdict.detail}</p>
    ${areSame ? html`<p class="callout">A and B were the same in this scene, so any difference is chance.</p>` : nothing}
    <table>
      <thead>
        <tr>
          <th scope="col">${counted(test.rounds.length, "round")}</th>
          ${heads.map((head) => html`<th scope="col">${head}</th>`)}
        </tr>
      </thead>
      <tbody>
        ${row(
          "Felt better",
          [preference.A, preference.B].map((count) => counted(count, "time")),
          preference,
        )}
        ${FIGURES.map(([key, label]) => {
          const { means, tally } = test.compare(key);
          return row(
            label,
            [means.A, means.B].map((mean) => formatFigure(play.scene, key, mean)),
            tally,
          );
        })}
      </tbody>
    </table>`;
}

export function card(app: AppState, buttons: TemplateResult[]): TemplateResult | typeof nothing {
  const { trial, run } = app.stateOf(Play);
  if (!trial)
    return run ? html`<div class="card splits panel stack tight" role="status">${splits(app, run)}</div>` : nothing;
  return html`<div class="card trial panel stack">
    <div class="stack tight" role="status">${trial.test.isOver ? result(app, trial) : prompt(trial.test)}</div>
    <div class="row wrap">${buttons}</div>
  </div>`;
}
