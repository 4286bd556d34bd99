import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { valueAt, withValueAt } from "../../shared/stages/edit";
import type { Field, StageDescription } from "../../shared/stages/stage";
import type { Setup } from "../../shared/tuning/setup";
import { check } from "../../shared/validate";
import { AppElement } from "../controls/element";
import { fieldControl } from "../controls/field";
import { toggle } from "../controls/widgets";

/** The numbers of the profile's `gyro` or of the context's, from its description. It edits the current tuning. */
@customElement("fb-gyro-controls")
export class GyroControls extends AppElement {
  @property({ attribute: false }) stage!: StageDescription;
  /** Why the last value was refused. It shows until the tuning is no longer `setup`. */
  @state() private refusal?: { reason: string; setup: Setup };

  private get held(): unknown {
    return this.app.editor.current[this.stage.layer].gyro;
  }

  /** Undefined takes the stage out. */
  private set(params: unknown, isFinal = true): void {
    const { layer, key } = this.stage;
    this.app.editor.tune((layers) => ({ [layer]: withValueAt(layers[layer], [key], params) }), isFinal);
  }

  private field(field: Field, params: unknown): TemplateResult {
    return fieldControl(field, valueAt(params, field.path), (value, isFinal = true) => {
      const checked = check(this.stage.schema, withValueAt(params, field.path, value));
      // A drag that ends on an impossible value keeps the last possible one.
      if (checked.ok || isFinal) this.set(checked.ok ? checked.value : this.held, isFinal);
      this.refusal = checked.ok ? undefined : { reason: checked.reason, setup: this.app.editor.current.setup };
    });
  }

  protected override render(): TemplateResult {
    const { stage, held, refusal } = this;
    const params = held ?? stage.initial;
    const isOn = held !== undefined;
    const onOff = toggle(isOn ? "On" : "Off", isOn, (wanted) => this.set(wanted ? stage.initial : undefined));
    const isRefused = refusal?.setup === this.app.editor.current.setup;
    return html`<header class="row">
        <h2>${stage.title}</h2>
        ${stage.initialIsNeutral ? nothing : onOff}
      </header>
      <p class="dim">${stage.purpose}</p>
      ${isRefused ? html`<p class="refusal" role="alert">Not taken: ${refusal.reason}.</p>` : nothing}
      ${repeat(
        stage.fields(params),
        ({ label }) => label,
        (field) => this.field(field, params),
      )}`;
  }
}
