import { sourceOf } from "../sticks/live-plot";
import { html, nothing, type TemplateResult } from "lit";
import { customElement, query } from "lit/decorators.js";
import { type Control, CONTROL_TITLES, CONTROLS, type PadControl } from "../../shared/input/controls";
import { stagesIn } from "../../shared/play/scenes";
import { Moment } from "../../shared/replay/moment";
import type { Stage } from "../../shared/stages/stage";
import { AppElement } from "../controls/element";
import "../controls/stage-controls";
import type { StageControls } from "../controls/stage-controls";
import { labelled, segmented, select } from "../controls/widgets";
import { derived } from "../state/signals";
import { largePlot } from "../sticks/large-plot";
import type { StagePlot } from "../sticks/stage-plot";
import { Play } from "./state";

/** One stage at a time, out of those that the scene plays with. An edit takes effect at once, even in mid-run. */
@customElement("fb-play-tuning")
export class PlayTuning extends AppElement {
  @query("fb-stage-controls") private controls!: StageControls;

  private get selected(): { control: Control; stage: Stage } {
    const { scene } = this.app.stateOf(Play);
    const { selection } = this.app.editor;
    const control = scene.controls.includes(selection.control) ? selection.control : scene.controls[0];
    const stages = stagesIn(scene, control);
    const withKey = (wanted: string): Stage | undefined => stages.find(({ key }) => key === wanted);
    return { control, stage: withKey(selection.stageKey) ?? withKey(scene.stageKey) ?? stages[0] };
  }

  /** Undefined for the mouse, which has no plot. */
  @derived private get moment(): Moment | undefined {
    const { control, stage } = this.selected;
    return control === "mouse" ? undefined : new Moment(this.app.editor.shownSetup, sourceOf(this.app, control, stage));
  }

  protected override firstUpdated(): void {
    this.app.frames.add(() => this.paint(), this.signal);
  }

  private paint(): void {
    const { input } = this.app;
    const { moment } = this;
    if (!moment) return;
    moment.moveTo(input.pad, input.nowOn(input.pad), 0, this.app.shell.fps);
    this.querySelector<StagePlot>("fb-stage-plot")?.paint(moment, undefined);
  }

  private plot(control: PadControl, stage: Stage): TemplateResult {
    const plot = largePlot(this.app, control, stage, (params, isFinal) => this.controls.propose(params, isFinal));
    return html`<div class="plot-room grow">${plot}</div>`;
  }

  protected override render(): TemplateResult {
    const { editor } = this.app;
    const play = this.app.stateOf(Play);
    const { control, stage } = this.selected;
    const show = (control: Control, stageKey: string): unknown => (editor.selection = { control, stageKey });
    const controls = (Object.keys(CONTROLS) as Control[])
      .filter((each) => play.scene.controls.includes(each))
      .map((each) => [each, CONTROL_TITLES[each]] as const);
    const owners = { controller: "this controller", context: editor.current.context.name };
    const stages = stagesIn(play.scene, control).map(
      ({ key, title, layer }) => [key, `${title} (${owners[layer]})`] as const,
    );
    return html`${segmented("Control", controls, control, (chosen) => show(chosen, stage.key))}
      ${labelled(
        "Stage",
        select("Stage", stages, stage.key, (key) => show(control, key)),
      )}
      <div class="stack grow scroll">
        <fb-stage-controls .control=${control} .stage=${stage}></fb-stage-controls>
        ${control === "mouse" ? nothing : this.plot(control, stage)}
      </div>`;
  }
}
