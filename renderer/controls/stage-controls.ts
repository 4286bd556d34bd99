import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import type { Control } from "../../shared/input/controls";
import { valueAt, withBypass, withParams } from "../../shared/stages/edit";
import type { Stage } from "../../shared/stages/stage";
import { isActive } from "../../shared/stages/stages";
import { menu } from "./menu";
import { ParamsEditor } from "./params-editor";
import { toggle } from "./widgets";

/** A stage's switch, presets and numbers, for one stick, trigger or the mouse. */
@customElement("fb-stage-controls")
export class StageControls extends ParamsEditor {
  @property({ attribute: false }) control!: Control;
  @property({ attribute: false }) stage!: Stage;

  protected get held(): unknown {
    return valueAt(this.app.editor.current.setup[this.control], [this.stage.key]);
  }

  protected hold(params: unknown, isFinal = true): void {
    const { layer, key } = this.stage;
    this.app.editor.editChain(this.control, layer, (settings) => withParams(settings, key, params), isFinal);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("stage") || changed.has("control")) this.refusal = undefined;
  }

  private switchTo(isOn: boolean): void {
    const { stage, params } = this;
    this.app.editor.editChain(this.control, stage.layer, (settings) =>
      withBypass(withParams(settings, stage.key, params), stage.key, !isOn),
    );
  }

  protected override render(): TemplateResult {
    const { editor } = this.app;
    const { stage, control } = this;
    const settings = editor.current.setup[control];
    const isOn = isActive(settings, stage.key) || (stage.initialIsNeutral && !settings.bypass?.includes(stage.key));
    const isHeld = stage.key in settings;
    const offLabel = isHeld ? "Bypassed" : "Off";
    const presets = Object.entries(stage.presets ?? {}).map(
      ([name, params]) => [() => this.propose(params), name] as const,
    );
    return html`<header class="row">
        <h2>${stage.title}</h2>
        ${toggle(isOn ? "On" : offLabel, isOn, (wanted) => this.switchTo(wanted))}
        <span class="grow"></span>
        ${presets.length > 0 ? menu("Preset", presets) : nothing}
        <button class="quiet" ?disabled=${!isHeld} @click=${() => this.hold(undefined)}>Remove</button>
      </header>
      <p class="dim">${stage.purpose}</p>
      ${keyed(`${control} ${stage.key}`, this.fields())}`;
  }
}
