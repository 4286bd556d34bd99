import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { repeat } from "lit/directives/repeat.js";
import type { Control } from "../../shared/input/controls";
import { valueAt, withBypass, withParams, withValueAt } from "../../shared/stages/edit";
import type { Field, Stage } from "../../shared/stages/stage";
import { isActive } from "../../shared/stages/stages";
import type { Setup } from "../../shared/tuning/setup";
import { check } from "../../shared/validate";
import { AppElement } from "./element";
import { fieldControl } from "./field";
import { menu } from "./menu";
import { toggle } from "./widgets";

/** A stage's switch, presets and numbers, all from its description. It edits the current tuning. */
@customElement("fb-stage-controls")
export class StageControls extends AppElement {
  @property({ attribute: false }) control!: Control;
  @property({ attribute: false }) stage!: Stage;
  /** Why the last value was refused, and at which control. It shows until the tuning is no longer `setup`. */
  @state() private refusal?: { label?: string; reason: string; setup: Setup };

  get params(): unknown {
    return valueAt(this.app.editor.current.setup[this.control], [this.stage.key]) ?? this.stage.initial;
  }

  /** Takes the parameters if they are possible, and otherwise says why not and returns false. */
  propose(params: unknown, isFinal = true, label?: string): boolean {
    const { editor } = this.app;
    const { stage } = this;
    const checked = check(stage.schema, params);
    // A drag that ends on an impossible value keeps the last possible one.
    const kept = checked.ok ? checked.value : valueAt(editor.current.setup[this.control], [stage.key]);
    if (checked.ok || isFinal)
      editor.editChain(this.control, stage.layer, (settings) => withParams(settings, stage.key, kept), isFinal);
    this.refusal = checked.ok ? undefined : { label, reason: checked.reason, setup: editor.current.setup };
    return checked.ok;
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

  private field(field: Field): TemplateResult {
    const change = (value: unknown, isFinal = true): boolean =>
      this.propose(withValueAt(this.params, field.path, value), isFinal, field.label);
    return fieldControl(field, valueAt(this.params, field.path), change);
  }

  private refusalAt(label: string | undefined): TemplateResult | typeof nothing {
    const { refusal } = this;
    return refusal?.setup === this.app.editor.current.setup && refusal.label === label
      ? html`<p class="refusal" role="alert">Not taken: ${refusal.reason}.</p>`
      : nothing;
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
    const remove = (): void => editor.editChain(control, stage.layer, (old) => withParams(old, stage.key, undefined));
    return html`<header class="row">
        <h2>${stage.title}</h2>
        ${toggle(isOn ? "On" : offLabel, isOn, (wanted) => this.switchTo(wanted))}
        <span class="grow"></span>
        ${presets.length > 0 ? menu("Preset", presets) : nothing}
        <button class="quiet" ?disabled=${!isHeld} @click=${remove}>Remove</button>
      </header>
      <p class="dim">${stage.purpose}</p>
      ${this.refusalAt(undefined)}
      ${keyed(
        `${control} ${stage.key}`,
        repeat(
          stage.fields(this.params),
          ({ kind, label }) => `${kind} ${label}`,
          (field) => html`${this.field(field)}${this.refusalAt(field.label)}`,
        ),
      )}`;
  }
}
