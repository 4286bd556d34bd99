import { html, nothing, type TemplateResult } from "lit";
import { customElement, query } from "lit/decorators.js";
import { CONTROL_TITLES, CONTROLS, type PadControl } from "../../shared/input/controls";
import { angleDeg } from "../../shared/math/angles";
import { length } from "../../shared/math/numbers";
import { Moment } from "../../shared/replay/moment";
import type { Stage } from "../../shared/stages/stage";
import { stagesOf } from "../../shared/stages/stages";
import { CONTROLLER_PRESETS } from "../../shared/tuning/presets";
import type { Setup } from "../../shared/tuning/setup";
import { lacksCalibration } from "../../shared/workspace/profiles";
import { AppElement, setText } from "../controls/element";
import { menu } from "../controls/menu";
import type { StageControls } from "../controls/stage-controls";
import { legend, segmented } from "../controls/widgets";
import type { AppState } from "../state/app-state";
import type { Pinned } from "../state/editor";
import { derived } from "../state/signals";
import { largePlot } from "./large-plot";
import type { StagePlot } from "./stage-plot";
import { SticksState } from "./sticks-state";
import { strip } from "./strip";

/** The sliders of a boost's delay and ramp reach a second each. */
const LONGEST_RAMP_MS = 2000;
const TRAIL_MS = 350;
const PAD_CONTROLS = ["left", "right", "leftTrigger", "rightTrigger"] as const;
const ZOOMS = [1, 4, 10].map((zoom) => [zoom, `${zoom}×`] as const);

type Moments = Record<PadControl, Moment>;
const momentsOf = (setup: Setup): Moments =>
  Object.fromEntries(PAD_CONTROLS.map((control) => [control, new Moment(setup, control)])) as Moments;

const signed = (value: number, decimals = 3): string => (value < 0 ? "−" : "+") + Math.abs(value).toFixed(decimals);

function describe(taps: Float64Array, at: number, isStick: boolean): string {
  const [x, y] = [taps[at], taps[at + 1]];
  if (!isStick) return x.toFixed(3);
  return `${signed(x)} ${signed(y)}  ${length(x, y).toFixed(3)} ${angleDeg(x, y).toFixed(1).padStart(5)}°`;
}

function wholeEdits({ editor }: AppState): TemplateResult {
  const presets = Object.entries(CONTROLLER_PRESETS).map(([name, preset]) => {
    const apply = (): void => editor.adoptPreset(preset);
    return [apply, `${name} defaults`] as const;
  });
  return html`<button
      title="Copies both layers, but not this unit's centre and gate"
      @click=${() => editor.copyLeftToRight()}
    >
      Copy L to R
    </button>
    ${menu("Profile preset", presets)}`;
}

function savedNotice({ editor }: AppState, stage: Stage, { label }: Pinned): TemplateResult {
  return html`<h2>${stage.title}</h2>
    <p class="callout row">
      <span class="grow">B is a saved tuning (${label}), and is only shown.</span>
      <button @click=${() => (editor.savedB = undefined)}>Back to editing</button>
    </p>`;
}

/** The stick article's inspection display, made editable. */
@customElement("fb-sticks-view")
export class SticksView extends AppElement {
  @query("fb-stage-controls") private controls!: StageControls;

  /** What the plots last showed. */
  @derived get moments(): Moments {
    return momentsOf(this.app.editor.shownSetup);
  }

  @derived private get pinnedMoments(): Moments | undefined {
    const { editor } = this.app;
    return editor.pinnedSetup && momentsOf(editor.pinnedSetup);
  }

  protected override firstUpdated(): void {
    this.app.frames.add(() => this.paint(), this.signal);
    this.signal.addEventListener("abort", () => (this.app.editor.savedB = undefined));
  }

  private paint(): boolean {
    const { input } = this.app;
    const { pad } = input;
    const nowMs = input.nowOn(pad);
    const { moments, pinnedMoments: pinned } = this;
    for (const control of PAD_CONTROLS) {
      for (const set of [moments, pinned])
        set?.[control].moveTo(pad, nowMs, CONTROLS[control] === "stick" ? TRAIL_MS : 0, this.app.shell.fps);
    }
    for (const plot of this.querySelectorAll<StagePlot>("fb-stage-plot")) {
      const control = plot.dataset.control as PadControl;
      plot.paint(moments[control], pinned?.[control]);
    }
    for (const meters of this.querySelectorAll<HTMLElement>(".meters")) {
      const { taps } = moments[meters.dataset.trigger as PadControl];
      [taps[0], taps[taps.length - 2]].forEach(
        (pull, i) => ((meters.children[i] as HTMLElement).style.scale = `1 ${pull}`),
      );
    }
    this.paintReadout(moments);
    const isCatchingUp = Object.values(moments).some(({ isExact }) => !isExact);
    // Live time goes on without reports, until the trail has run out and the look stage has finished its ramp.
    return isCatchingUp || (input.isLive(pad) && nowMs - moments.left.reportMs < TRAIL_MS + LONGEST_RAMP_MS);
  }

  private paintReadout(moments: Moments): void {
    const { control, stage } = this.app.stateOf(SticksState);
    const { taps, turnDegPerS } = moments[control];
    const at = 2 * stagesOf(CONTROLS[control]).indexOf(stage);
    const isStick = CONTROLS[control] === "stick";
    const turn = `yaw ${signed(turnDegPerS.yaw, 0)}°/s  pitch ${signed(turnDegPerS.pitch, 0)}°/s`;
    const [before, after] = this.querySelectorAll(".readout output");
    setText(before, describe(taps, at, isStick));
    setText(after, stage.key === "look" ? turn : describe(taps, at + 2, isStick));
  }

  private tools(control: PadControl, stage: Stage): TemplateResult {
    const { editor } = this.app;
    const sticks = this.app.stateOf(SticksState);
    const triggerStages = stagesOf("trigger").map(({ key, title }) => [key, title] as const);
    const show = (stageKey: string): unknown => (editor.selection = { control, stageKey });
    const setZoom = (zoom: number): number => (sticks.zoom = zoom);
    return html`<div class="row">
      <strong>${CONTROL_TITLES[control]}</strong>
      ${CONTROLS[control] === "trigger" ? segmented("Stage", triggerStages, stage.key, show) : nothing}
      ${stage.plotsCurve ? nothing : segmented("Zoom into the centre", ZOOMS, sticks.zoom, setZoom)}
      <span class="grow"></span>
      ${editor.savedB ? nothing : wholeEdits(this.app)}
    </div>`;
  }

  private calibrationOffer(): TemplateResult | typeof nothing {
    const { editor } = this.app;
    const { subject, profile } = editor.current;
    if (!lacksCalibration(editor.workspace, subject)) return nothing;
    return html`<p class="callout row">
      <span class="grow">This profile was tuned with one unit's centre or gate, and this pad has none yet.</span>
      <button @click=${() => editor.tune(() => ({ controller: profile.controller }))}>It is the same pad</button>
      <button @click=${() => this.app.shell.show("checkup")}>Measure it</button>
    </p>`;
  }

  protected override render(): TemplateResult {
    const { editor } = this.app;
    const sticks = this.app.stateOf(SticksState);
    const { control, stage } = sticks;
    const controls = html`${this.calibrationOffer()}<fb-stage-controls
        .control=${control}
        .stage=${stage}
      ></fb-stage-controls>`;
    return html`${strip(this.app)}
      <section class="panel stage-editor" aria-label="The selected stage">
        ${largePlot(this.app, control, stage, (params, isFinal) => this.controls.propose(params, isFinal), stage.plotsCurve ? 1 : sticks.zoom)}
        <div class="stack">
          ${this.tools(control, stage)}
          <div class="stack grow scroll">${editor.savedB ? savedNotice(this.app, stage, editor.savedB) : controls}</div>
          <div class="readout">
            ${legend(["input", "in"])}<output aria-live="off"></output>${legend(["output", "out"])}<output
              aria-live="off"
            ></output>
          </div>
        </div>
      </section>
      <fb-findings class="panel" .control=${control}></fb-findings>`;
  }
}
