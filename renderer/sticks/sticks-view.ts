import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { CONTROL_TITLES, CONTROLS, type PadControl } from "../../shared/input/controls";
import { angleDeg } from "../../shared/math/angles";
import { length } from "../../shared/math/numbers";
import { Moment } from "../../shared/replay/moment";
import type { Stage } from "../../shared/stages/stage";
import { stagesOf } from "../../shared/stages/stages";
import { withLeftOnRight } from "../../shared/tuning/copy-side";
import { CONTROLLER_PRESETS } from "../../shared/tuning/presets";
import type { Setup } from "../../shared/tuning/setup";
import { lacksCalibration, withSettings } from "../../shared/workspace/profiles";
import { setText, StudioPart } from "../controls/element";
import { menu } from "../controls/menu";
import type { StageControls } from "../controls/stage-controls";
import { legend, segmented } from "../controls/widgets";
import { editor, type Pinned } from "../state/editor";
import { onFrame } from "../state/frames";
import { input } from "../state/input";
import { memo } from "../state/observable";
import { shell } from "../state/shell";
import { largePlot } from "./large-plot";
import type { StagePlot } from "./stage-plot";
import { strip } from "./strip";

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

function wholeEdits(): TemplateResult {
  const presets = Object.entries(CONTROLLER_PRESETS).map(([name, preset]) => {
    const apply = (): void => editor.tune(({ controller }) => ({ controller: withSettings(controller, preset) }));
    return [apply, `${name} defaults`] as const;
  });
  return html`<button
      title="Copies both layers, but not this unit's centre and gate"
      @click=${() => editor.tune(withLeftOnRight)}
    >
      Copy L to R
    </button>
    ${menu("Profile preset", presets)}`;
}

function savedNotice(stage: Stage, { label }: Pinned): TemplateResult {
  return html`<h2>${stage.title}</h2>
    <p class="callout row">
      <span class="grow">B is a saved tuning (${label}), and is only shown.</span>
      <button @click=${() => editor.set({ savedB: undefined })}>Back to editing</button>
    </p>`;
}

/** The stick article's inspection display, made editable. */
@customElement("fb-sticks-view")
export class SticksView extends StudioPart {
  @state() private zoom = 1;
  @query("fb-stage-controls") private controls!: StageControls;
  private readonly edited = memo(momentsOf);
  private readonly pinned = memo((setup?: Setup) => setup && momentsOf(setup));

  /** What the plots last showed. */
  get moments(): Moments {
    return this.edited(editor.shownSetup);
  }

  private get selected(): { control: PadControl; stage: Stage } {
    const control = editor.selection.control === "mouse" ? "left" : editor.selection.control;
    const stages = stagesOf(CONTROLS[control]);
    return { control, stage: stages.find(({ key }) => key === editor.selection.stageKey) ?? stages[0] };
  }

  protected override firstUpdated(): void {
    onFrame(() => this.paint(), this.signal);
    this.signal.addEventListener("abort", () => editor.set({ savedB: undefined }));
  }

  private paint(): boolean {
    const { pad } = input;
    const nowMs = input.nowOn(pad);
    const [moments, pinned] = [this.moments, this.pinned(editor.pinnedSetup)];
    for (const control of PAD_CONTROLS) {
      for (const set of [moments, pinned])
        set?.[control].moveTo(pad, nowMs, CONTROLS[control] === "stick" ? TRAIL_MS : 0, shell.fps);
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
    // Live time goes on without reports, until the trail has run out and the look stage has finished its ramp.
    return (
      input.isLive(pad) && nowMs - moments.left.reportMs < TRAIL_MS + moments.right.memoryMs + moments.left.memoryMs
    );
  }

  private paintReadout(moments: Moments): void {
    const { control, stage } = this.selected;
    const { taps, turnDegPerS } = moments[control];
    const at = 2 * stagesOf(CONTROLS[control]).indexOf(stage);
    const isStick = CONTROLS[control] === "stick";
    const turn = `yaw ${signed(turnDegPerS.yaw, 0)}°/s  pitch ${signed(turnDegPerS.pitch, 0)}°/s`;
    const [before, after] = this.querySelectorAll(".readout output");
    setText(before, describe(taps, at, isStick));
    setText(after, stage.key === "look" ? turn : describe(taps, at + 2, isStick));
  }

  private tools(control: PadControl, stage: Stage): TemplateResult {
    const triggerStages = stagesOf("trigger").map(({ key, title }) => [key, title] as const);
    const show = (stageKey: string): void => editor.set({ selection: { control, stageKey } });
    const setZoom = (zoom: number): number => (this.zoom = zoom);
    return html`<div class="row">
      <strong>${CONTROL_TITLES[control]}</strong>
      ${CONTROLS[control] === "trigger" ? segmented("Stage", triggerStages, stage.key, show) : nothing}
      ${stage.plotsCurve ? nothing : segmented("Zoom into the centre", ZOOMS, this.zoom, setZoom)}
      <span class="grow"></span>
      ${editor.savedB ? nothing : wholeEdits()}
    </div>`;
  }

  private calibrationOffer(): TemplateResult | typeof nothing {
    const { subject, profile } = editor.current;
    if (!lacksCalibration(editor.workspace, subject)) return nothing;
    return html`<p class="callout row">
      <span class="grow">This profile was tuned with one unit's centre or gate, and this pad has none yet.</span>
      <button @click=${() => editor.tune(() => ({ controller: profile.controller }))}>It is the same pad</button>
      <button @click=${() => shell.show("checkup")}>Measure it</button>
    </p>`;
  }

  protected override render(): TemplateResult {
    const { control, stage } = this.selected;
    const controls = html`${this.calibrationOffer()}<fb-stage-controls
        .control=${control}
        .stage=${stage}
      ></fb-stage-controls>`;
    return html`${strip()}
      <section class="panel stage-editor" aria-label="The selected stage">
        ${largePlot(control, stage, (params, isFinal) => this.controls.propose(params, isFinal), stage.plotsCurve ? 1 : this.zoom)}
        <div class="stack">
          ${this.tools(control, stage)}
          <div class="stack grow scroll">${editor.savedB ? savedNotice(stage, editor.savedB) : controls}</div>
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
