// Boxes to type into. A box always ends up showing the value that is in force: text that is refused is taken out
// again, and the reason is shown under the box until the value or the text changes.
import { html, nothing, type PropertyValues, type TemplateResult } from "lit";
import { customElement, property, query, state } from "lit/decorators.js";
import { InputError, messageOf, quoted } from "../../shared/errors";
import { round } from "../../shared/math/numbers";
import { parseTyped, parseTypedList } from "../../shared/stages/edit";
import { MAX_NAME_LENGTH } from "../../shared/tuning/tuning";
import { PlainElement } from "./element";

/** How many steps an arrow key takes with Shift held. */
const LARGE_STEP = 10;
/** A reason covers what lies under its box, so it does not stay for ever. Chosen by feel. */
const REASON_SHOWN_MS = 8000;

@customElement("fb-text-box")
export class TextBox extends PlainElement {
  /** For screen readers. */
  @property() label = "";
  @property() kind: "name" | "number" | "plain" = "plain";
  @property() placeholder = "";
  /** The value in force. */
  @property() text = "";
  /** Gets what was typed, on Enter or when the box is left. To refuse it, it throws, or shows why itself and returns false. */
  @property({ attribute: false }) take!: (typed: string) => unknown;
  /** Gets the arrow keys: 1 for Up and -1 for Down, or ten times that. */
  @property({ attribute: false }) step?: (steps: number) => unknown;
  @state() private reason?: string;
  @query("input") private input!: HTMLInputElement;
  private reasonTimer?: number;

  /** Takes what has been typed so far. False if it was refused. */
  async commit(): Promise<boolean> {
    const typed = this.input.value;
    return typed === this.text || this.attempt(() => this.take(typed));
  }

  private async attempt(change: () => unknown): Promise<boolean> {
    clearTimeout(this.reasonTimer);
    this.reason = undefined;
    try {
      return (await change()) !== false;
    } catch (error) {
      this.reason = messageOf(error);
      this.reasonTimer = window.setTimeout(() => (this.reason = undefined), REASON_SHOWN_MS);
      return false;
    } finally {
      this.input.value = this.text;
    }
  }

  private key(event: KeyboardEvent): void {
    const sign = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (sign && this.step) {
      event.preventDefault();
      void this.attempt(() => this.step?.(event.shiftKey ? LARGE_STEP * sign : sign));
    } else if (event.key === "Escape" && this.input.value !== this.text) {
      // This Escape drops the typing, and must not also close a dialog.
      event.preventDefault();
      this.input.value = this.text;
    }
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has("text")) this.reason = undefined;
  }

  protected override render(): TemplateResult {
    return html`<input
        class=${this.kind}
        aria-label=${this.label}
        inputmode=${this.kind === "number" ? "decimal" : nothing}
        maxlength=${this.kind === "name" ? MAX_NAME_LENGTH : nothing}
        placeholder=${this.placeholder || nothing}
        .value=${this.text}
        @input=${() => (this.reason = undefined)}
        @change=${() => this.commit()}
        @keydown=${(event: KeyboardEvent) => this.key(event)}
      />${this.reason ? html`<span class="refusal" role="alert">${this.reason}</span>` : nothing}`;
  }
}

/** Whether a box holds text that has not been taken yet. */
export function isTyping(): boolean {
  const box = document.activeElement?.closest<TextBox>("fb-text-box");
  return box ? box.querySelector("input")?.value !== box.text : false;
}

/** Takes the text of the box that is being typed in, before anything is saved. False if it was refused. */
export async function commitTyping(): Promise<boolean> {
  const box = document.activeElement?.closest<TextBox>("fb-text-box");
  return box ? box.commit() : true;
}

/** Leaves the box that is being typed in, which takes its text. For when the box is about to stand for something else. */
export function endTyping(): void {
  if (isTyping()) (document.activeElement as HTMLElement).blur();
}

/** `take` throws an `InputError` to refuse the text. */
export function textBox(
  label: string,
  text: string,
  take: (typed: string) => unknown,
  placeholder = "",
): TemplateResult {
  return html`<fb-text-box .label=${label} .text=${text} .take=${take} .placeholder=${placeholder}></fb-text-box>`;
}

export function nameBox(label: string, name: string, rename: (typed: string) => unknown): TemplateResult {
  return html`<fb-text-box kind="name" .label=${label} .text=${name} .take=${rename}></fb-text-box>`;
}

/** An exact number, with a point or a comma, and with or without its `unit`. The arrow keys step it. */
export function numberBox(
  label: string,
  value: number,
  step: number,
  onChange: (value: number) => unknown,
  unit = "",
): TemplateResult {
  const take = (typed: string): unknown => {
    const text = typed.trim();
    const number = parseTyped(unit && text.endsWith(unit) ? text.slice(0, -unit.length) : text);
    if (!Number.isFinite(number)) throw new InputError(`${quoted(typed)} is not a number.`);
    return onChange(number);
  };
  return html`<fb-text-box
    kind="number"
    .label=${label}
    .text=${String(round(value, 6))}
    .take=${take}
    .step=${(steps: number) => onChange(round(value + steps * step, 6))}
  ></fb-text-box>`;
}

export function numberListBox(
  label: string,
  values: number[],
  onChange: (values: number[]) => unknown,
): TemplateResult {
  return textBox(label, values.join(", "), (typed) => {
    const numbers = parseTypedList(typed);
    if (!numbers.every(Number.isFinite)) throw new InputError(`${quoted(typed)} is not a list of numbers.`);
    return onChange(numbers);
  });
}
