// The top of the Sticks view: the pad's four controls, and the stages that the chosen one goes through, left to right.
import { html, nothing, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { CONTROL_TITLES, CONTROLS, isSide, type PadControl, SIDES, TRIGGERS } from "../../shared/input/controls";
import type { Layer, Stage } from "../../shared/stages/stage";
import { stagesOf } from "../../shared/stages/stages";
import { transitionControl } from "../controls/transition";
import type { AppState } from "../state/app-state";
import "./add-stage";
import { livePlot } from "./live-plot";
import { SticksState } from "./sticks-state";
import { summaryOf, whyIdle } from "./summaries";

const ADD_LABELS = { controller: "Add a stage for this pad", context: "Add a stage for the game" };

function controlButton(app: AppState, control: PadControl): TemplateResult {
  const sticks = app.stateOf(SticksState);
  const meters = html`<span class="meters" data-trigger=${control}><i class="input"></i><i class="output"></i></span>`;
  return html`<button class="tile" aria-pressed=${sticks.control === control} @click=${() => sticks.show(control)}>
    <span>${CONTROL_TITLES[control]}</span>${isSide(control) ? livePlot(app, control) : meters}
  </button>`;
}

function stageCard(app: AppState, stage: Stage): TemplateResult {
  const sticks = app.stateOf(SticksState);
  const { control } = sticks;
  const { shownSetup } = app.editor;
  const summary = summaryOf(shownSetup, control, stage);
  return html`<button
    class="tile ${whyIdle(shownSetup, control, stage) ? "idle" : ""}"
    title="${stage.title}, ${summary}. ${stage.purpose}"
    aria-pressed=${stage === sticks.stage}
    @click=${() => sticks.show(control, stage.key)}
  >
    <strong>${stage.title}</strong>${livePlot(app, control, stage)}
    <span class="summary dim">${summary}</span>
  </button>`;
}

function outputCard(app: AppState, control: PadControl): TemplateResult {
  return html`<div class="tile">
    <strong>Output</strong>${livePlot(app, control)}<span class="summary dim">what the game gets</span>
  </div>`;
}

/** One layer's heading and cards, with the width of each of its columns. */
function layerOf(app: AppState, layer: Layer, heading: TemplateResult): { columns: string[]; cards: TemplateResult } {
  const { control, stagesInUse } = app.stateOf(SticksState);
  const used = stagesInUse.filter((stage) => stage.layer === layer);
  const unused = stagesOf(CONTROLS[control]).filter((stage) => stage.layer === layer && !used.includes(stage));
  const canAdd = unused.length > 0 && !app.editor.savedB;
  const hasOutput = layer === "context" && isSide(control);
  // An empty layer still needs room for its heading.
  const addWidth = used.length > 0 ? "var(--add)" : "var(--card)";
  const columns = [
    ...used.map(() => "var(--card)"),
    ...(canAdd || used.length === 0 ? [addWidth] : []),
    ...(hasOutput ? ["var(--card)"] : []),
    layer === "context" ? "1fr" : "0",
  ];
  const cards = html`<div class="layer" .style=${`grid-column: span ${columns.length}`}>
    <div class="row heading">${heading}</div>
    ${repeat(
      used,
      ({ key }) => key,
      (stage) => stageCard(app, stage),
    )}
    ${canAdd ? html`<fb-add-stage .label=${ADD_LABELS[layer]} .control=${control} .stages=${unused}></fb-add-stage>` : nothing}
    ${hasOutput ? outputCard(app, control) : nothing}
  </div>`;
  return { columns, cards };
}

export function strip(app: AppState): TemplateResult {
  const { editor } = app;
  const { controller, context } = editor.savedB ?? editor.current;
  const padHeading = html`<h2 class="clip" title="Brings this model of pad into a common space, in every game">
    This pad <span>${controller?.model}</span>
  </h2>`;
  const gameHeading = html`<h2 class="clip grow" title="What the game wants in this context, from every pad">
      The game <span>${editor.game.name}, ${context?.name ?? "no context"}</span>
    </h2>
    ${editor.savedB ? nothing : transitionControl(app)}`;
  const layers = [layerOf(app, "controller", padHeading), layerOf(app, "context", gameHeading)];
  const columns = layers.flatMap((layer) => layer.columns);
  return html`<section class="strip panel" aria-label="Stages">
    <div class="pad-controls" role="group" aria-label="Control">
      ${[...SIDES, ...TRIGGERS].map((control) => controlButton(app, control))}
    </div>
    <div class="chain" .style=${`grid-template-columns: ${columns.join(" ")}`}>${layers.map(({ cards }) => cards)}</div>
  </section>`;
}
