import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { keyed } from "lit/directives/keyed.js";
import { live } from "lit/directives/live.js";
import { repeat } from "lit/directives/repeat.js";
import type { Control } from "../../shared/input/controls";
import type { CurvePoints } from "../../shared/stages/curve-points";
import { valueAt, withBypass, withParams, withValueAt } from "../../shared/stages/edit";
import type { Field, Stage } from "../../shared/stages/stage";
import { isActive } from "../../shared/stages/stages";
import type { Setup } from "../../shared/tuning/setup";
import { check } from "../../shared/validate";
import { curveField } from "./curve-field";
import { AppElement } from "./element";
import { menu } from "./menu";
import { numberBox, numberListBox } from "./text-box";
import { labelled, select, toggle } from "./widgets";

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

  /** Takes the parameters if they are possible, and otherwise says why not. */
  propose(params: unknown, isFinal = true, label?: string): void {
    const { editor } = this.app;
    const { stage } = this;
    const checked = check(stage.schema, params);
    // A drag that ends on an impossible value keeps the last possible one.
    const kept = checked.ok ? checked.value : valueAt(editor.current.setup[this.control], [stage.key]);
    if (checked.ok || isFinal)
      editor.editChain(this.control, stage.layer, (settings) => withParams(settings, stage.key, kept), isFinal);
    this.refusal = checked.ok ? undefined : { label, reason: checked.reason, setup: editor.current.setup };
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
    const { label } = field;
    const value = valueAt(this.params, field.path);
    const change = (next: unknown, isFinal = true): void =>
      this.propose(withValueAt(this.params, field.path, next), isFinal, label);
    const typed = (event: Event): string => (event.target as HTMLInputElement).value;
    switch (field.kind) {
      case "number":
        return labelled(
          label,
          html`<input
              type="range"
              aria-label="${label} slider"
              min=${field.min}
              max=${field.max}
              step=${field.step}
              .value=${live(String(value))}
              @input=${(event: Event) => change(Number(typed(event)), false)}
              @change=${(event: Event) => change(Number(typed(event)))}
            />${numberBox(label, value as number, field.step, change, field.unit)}<span class="unit"
              >${field.unit}</span
            >`,
        );
      case "list":
        return labelled(
          label,
          html`${numberListBox(label, value as number[], change)}<span class="unit">${field.unit}</span>`,
        );
      case "toggle":
        return toggle(label, value === true, change);
      case "select": {
        const options = field.options.map((option) => [option, option] as const);
        return labelled(label, select(label, options, value, change));
      }
      case "optional":
        return toggle(label, value !== undefined, (isOn) => change(isOn ? field.initial : undefined));
      case "choice": {
        const current = field.options.find((option) => option.value.kind === valueAt(value, ["kind"]))?.value;
        const options = field.options.map((option) => [option.value, option.label] as const);
        return labelled(label, select(label, options, current, change));
      }
      case "curve":
        return curveField(field, value as CurvePoints, change);
    }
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
    const presets = Object.entries(stage.presets ?? {}).map(
      ([name, params]) => [() => this.propose(params), name] as const,
    );
    const reset = (): void => editor.editChain(control, stage.layer, (old) => withParams(old, stage.key, undefined));
    return html`<header class="row">
        <h2>${stage.title}</h2>
        ${toggle(isOn ? "On" : "Bypassed", isOn, (wanted) => this.switchTo(wanted))}
        <span class="grow"></span>
        ${presets.length > 0 ? menu("Preset", presets) : nothing}
        <button class="quiet" ?disabled=${!(stage.key in settings)} @click=${reset}>Clear</button>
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
