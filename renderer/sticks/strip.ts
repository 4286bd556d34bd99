// Both sticks through every stage, side by side.
import { html, type TemplateResult } from "lit";
import { repeat } from "lit/directives/repeat.js";
import { CONTROL_TITLES, CONTROLS, type PadControl, type Side, SIDES } from "../../shared/input/controls";
import type { Point } from "../../shared/math/numbers";
import { valueAt } from "../../shared/stages/edit";
import type { Stage } from "../../shared/stages/stage";
import { isActive, stagesOf } from "../../shared/stages/stages";
import type { Setup } from "../../shared/tuning/setup";
import { call } from "../bridge";
import { drag } from "../controls/drag";
import { type Extent, pointIn } from "../controls/handles";
import type { AppState } from "../state/app-state";
import { PLOT_EXTENT } from "./stage-plot";

/** A curve that is left out is still drawn, as the straight line that it amounts to. */
function activeParams(setup: Setup | undefined, control: PadControl, stage: Stage | undefined): unknown {
  if (!setup || !stage) return undefined;
  if (isActive(setup[control], stage.key)) return valueAt(setup[control], [stage.key]);
  return stage.plotsCurve ? stage.initial : undefined;
}

/** Without a stage, the final output. The view paints every plot that it finds by `data-control`. */
export function stagePlot(
  { editor }: AppState,
  control: PadControl,
  stage: Stage | undefined,
  zoom = 1,
): TemplateResult {
  const stages = stagesOf(CONTROLS[control]);
  return html`<fb-stage-plot
    data-control=${control}
    .stage=${stage}
    .index=${stage ? stages.indexOf(stage) : stages.length}
    .params=${activeParams(editor.shownSetup, control, stage)}
    .pinnedParams=${activeParams(editor.pinnedSetup, control, stage)}
    .zoom=${zoom}
    .hasPlane=${CONTROLS[control] === "stick"}
  ></fb-stage-plot>`;
}

export function extentAt(zoom: number): Extent {
  const reach = [-PLOT_EXTENT / zoom, PLOT_EXTENT / zoom] as const;
  return { x: reach, y: reach };
}

/** With the demo pad showing, a drag on a plot moves its stick. */
export function dragDemoStick({ input }: AppState, press: PointerEvent, side: Side, zoom = 1): void {
  if (input.pad !== input.demoPad || press.button !== 0) return;
  const plot = press.currentTarget as HTMLElement;
  drag(press, (event, isFinal) => {
    if (event === press) return;
    const [x, y]: Point = pointIn(plot, extentAt(zoom), event);
    const scale = 1 / Math.max(Math.hypot(x, y), 1);
    void call("dragStick", { side, at: isFinal ? undefined : [x * scale, y * scale] });
  });
}

function cell(app: AppState, side: Side, stage: Stage): TemplateResult {
  const { editor } = app;
  const { control, stageKey } = editor.selection;
  return html`<button
    class="cell ${isActive(editor.shownSetup[side], stage.key) ? "" : "unused"}"
    aria-label="${CONTROL_TITLES[side]}: ${stage.title}"
    title=${stage.purpose}
    aria-pressed=${control === side && stageKey === stage.key}
    @click=${() => (editor.selection = { control: side, stageKey: stage.key })}
    @pointerdown=${(event: PointerEvent) => dragDemoStick(app, event, side)}
  >
    ${stagePlot(app, side, stage)}
  </button>`;
}

function row(app: AppState, side: Side): TemplateResult {
  const { editor } = app;
  const trigger = `${side}Trigger` as const;
  return html`<div class="cells">
    <span class="side">${side[0].toUpperCase()}</span>
    ${repeat(
      stagesOf("stick"),
      ({ key }) => key,
      (stage) => cell(app, side, stage),
    )}
    <div class="cell" @pointerdown=${(event: PointerEvent) => dragDemoStick(app, event, side)}>
      ${stagePlot(app, side, undefined)}
    </div>
    <button
      class="cell meters"
      data-trigger=${trigger}
      aria-label=${CONTROL_TITLES[trigger]}
      aria-pressed=${editor.selection.control === trigger}
      @click=${() => (editor.selection = { control: trigger, stageKey: stagesOf("trigger")[0].key })}
    >
      <i class="input"></i><i class="output"></i>
    </button>
  </div>`;
}

export function strip(app: AppState): TemplateResult {
  const { editor } = app;
  const stages = stagesOf("stick");
  const ownCount = stages.filter(({ layer }) => layer === "controller").length;
  const { controller, context } = editor.savedB ?? editor.current;
  return html`<section class="strip panel" aria-label="Stages" .style=${`--plots: ${stages.length + 1}`}>
    <h2 class="layer" .style=${`grid-column: 2 / span ${ownCount}`}>
      This controller <span>${controller?.model}</span>
    </h2>
    <h2 class="layer" .style=${`grid-column: span ${stages.length + 1 - ownCount}`}>
      The game <span>${editor.game.name}, ${context?.name ?? "no context"}</span>
    </h2>
    <div class="cells">
      ${["", ...stages.map(({ title }) => title), "Output", "Trigger"].map((title) => html`<span class="title">${title}</span>`)}
    </div>
    ${repeat(
      SIDES,
      (side) => side,
      (side) => row(app, side),
    )}
  </section>`;
}
