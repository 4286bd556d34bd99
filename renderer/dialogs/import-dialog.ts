import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { type Hints, TIME_UNITS } from "../../shared/import/hints";
import type { Preview } from "../../shared/import/preview";
import type { Remark } from "../../shared/import/remarks";
import { CHANNELS } from "../../shared/input/kinds";
import type { Offer } from "../../shared/ipc";
import { parseTyped } from "../../shared/stages/edit";
import { counted } from "../../shared/text";
import { call } from "../bridge";
import "../charts/chart";
import type { ChartSpec } from "../charts/chart";
import { AppElement } from "../controls/element";
import { formatTime, labelled, select } from "../controls/widgets";
import { closeModal, modal } from "./modal";

const COLUMNS = ["time", ...CHANNELS] as const;

function asSentence({ text }: Remark): string {
  return `${text[0].toUpperCase()}${text.slice(1)}.`;
}

function sketchChart({ kind, points }: NonNullable<Preview["sketch"]>): ChartSpec {
  const axis = kind === "pad" ? { min: -1.2, max: 1.2 } : {};
  const series = [{ label: "As read", points: points.map(([x, y]) => ({ x, y })), color: "input" as const }];
  return { series, x: axis, y: { ...axis, isReversed: kind === "mouse" } };
}

/** How a log would be read, with each guess open to correction. A file that leaves no doubt is opened at once. */
@customElement("fb-import-dialog")
export class ImportDialog extends AppElement {
  @property({ attribute: false }) offer!: Offer;
  @state() private preview?: Preview;
  @state() private hints: Hints = {};

  protected override async firstUpdated(): Promise<void> {
    try {
      const preview = await call("previewImport", { token: this.offer.token, hints: {} });
      if (!preview) return closeModal(this.app);
      if (preview.isCertain && !preview.problem) return await this.import();
      this.preview = preview;
    } catch (error) {
      if (this.isConnected) closeModal(this.app);
      this.app.shell.fail(error);
    }
  }

  private async correct(change: Hints): Promise<void> {
    const hints = (this.hints = { ...this.hints, ...change });
    const preview = await call("previewImport", { token: this.offer.token, hints });
    if (preview && hints === this.hints) this.preview = preview;
  }

  private async import(): Promise<void> {
    const { library, shell } = this.app;
    closeModal(this.app);
    const id = await call("importFile", { token: this.offer.token, hints: this.hints });
    if (!id) return;
    await (shell.view === "sessions" || shell.view === "checkup" ? library.open(id) : library.retune(id));
  }

  private rangeBox(label: string, key: "range" | "triggerRange", guess: Hints): TemplateResult {
    const change = ({ target }: Event & { target: HTMLInputElement }): void => {
      const [min, max] = target.value.split(/ to |:|\.\./).map(parseTyped);
      target.setCustomValidity(target.value === "" || min < max ? "" : "Give the two ends, such as 0 to 255.");
      if (target.reportValidity()) void this.correct({ [key]: min < max ? [min, max] : undefined });
    };
    return labelled(
      label,
      html`<input
        aria-label=${label}
        placeholder="0 to 255"
        .value=${guess[key]?.join(" to ") ?? ""}
        @change=${change}
      />`,
    );
  }

  private corrections({ available, guess: guessed, hasButtonColumns }: Preview): TemplateResult {
    const guess = { ...guessed, ...this.hints };
    const choice = <K extends "timeUnit" | "y" | "decimal">(
      label: string,
      key: K,
      values: readonly Hints[K][],
    ): TemplateResult => {
      const options = [undefined, ...values].map((value) => [value, value ?? "automatic"] as const);
      return labelled(
        label,
        select(label, options, guess[key], (value) => this.correct({ [key]: value })),
      );
    };
    const names = ["", ...available].map((name) => [name, name || "none"] as const);
    const columns = { ...guessed.columns, ...this.hints.columns };
    const column = (channel: (typeof COLUMNS)[number]): TemplateResult => {
      // Only what was chosen is sent, so that the other columns can follow it to its pad.
      const choose = (name?: string): unknown => this.correct({ columns: { ...this.hints.columns, [channel]: name } });
      const label = `Column for ${channel}`;
      return channel === "buttons" && hasButtonColumns
        ? select<string | undefined>(label, [[undefined, "a column each"], ...names], undefined, choose)
        : select(label, names, columns[channel] ?? "", choose);
    };
    const setRate = ({ target }: Event & { target: HTMLInputElement }): unknown =>
      this.correct({ rateHz: parseTyped(target.value) > 0 ? parseTyped(target.value) : undefined });
    return html`<div class="corrections">
        ${choice("Time unit", "timeUnit", TIME_UNITS)} ${choice("Positive Y is", "y", ["up", "down"])}
        ${choice("Decimal mark", "decimal", ["point", "comma"])} ${this.rangeBox("Stick range", "range", guess)}
        ${this.rangeBox("Trigger range", "triggerRange", guess)}
        ${labelled("Rows a second", html`<input aria-label="Rows a second" placeholder="if no time" @change=${setRate} />`)}
      </div>
      <div class="corrections columns">${COLUMNS.map((channel) => labelled(channel, column(channel)))}</div>`;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { preview } = this;
    if (!preview) return nothing;
    const { format, available, firstRows, remarks, problem, sketch } = preview;
    const rows = html`<div class="scroll sample" tabindex="0">
      <table class="left">
        <thead>
          <tr>
            ${available.map((name) => html`<th scope="col">${name}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${firstRows.slice(0, 3).map(
            (cells) =>
              html`<tr>
                ${cells.map((cell) => html`<td>${cell}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>`;
    return modal(
      this.app,
      `Import ${this.offer.name}`,
      html`${problem ? html`<p class="refusal" role="alert">It cannot be read like this. ${asSentence(problem)}</p>` : nothing}
        <div class="row top">
          <div class="stack tight grow">
            <strong
              >${format}${sketch ? `: ${counted(sketch.count, "report")} over ${formatTime(sketch.durationMs, 1)}` : ""}</strong
            >
            <ul class="notes">
              ${repeat(
                remarks,
                ({ text }) => text,
                (remark) => html`<li>${asSentence(remark)}</li>`,
              )}
            </ul>
          </div>
          ${sketch ? html`<fb-chart class="sketch" label="The movement as it would be read" .spec=${sketchChart(sketch)}></fb-chart>` : nothing}
        </div>
        ${firstRows.length > 0 ? rows : nothing} ${available.length > 0 ? this.corrections(preview) : nothing}`,
      html`<button @click=${() => closeModal(this.app)}>Cancel</button>
        <button class="primary" ?disabled=${Boolean(problem)} @click=${() => this.import()}>Import</button>`,
    );
  }
}
