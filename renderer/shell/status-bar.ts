import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { describeSource, SOURCES } from "../../shared/input/device";
import { call } from "../bridge";
import { AppElement } from "../controls/element";
import "./way-through";

/** The source in use and what it cannot measure; work in progress; and the way through. */
@customElement("fb-status-bar")
export class StatusBar extends AppElement {
  private sourceNote(): string {
    const { input, shell } = this.app;
    const { pads } = shell.status;
    const { device } = (shell.view === "mouse" && input.mouse) || input.pad;
    const { label, limits } = describeSource(device);
    const clock =
      device.source === "sdl" && device.clock === "poll" ? " Timestamps measure our polling, not the pad." : "";
    if (device !== input.demoPad.device || pads.source === "starting") return `Source: ${label}. ${limits}${clock}`;
    const listening = SOURCES[pads.source];
    const fallback = pads.reason ? ` SDL3 is not available. ${listening.limits}` : "";
    return `The demo pad is synthetic. Listening for controllers through ${listening.label}.${fallback}`;
  }

  protected override render(): TemplateResult {
    const { shell } = this.app;
    const { job } = shell.status;
    const work = [...shell.work, ...(job ? [{ ...job, cancel: () => void call("cancelJob") }] : [])];
    const note = this.sourceNote();
    return html`<span class="grow clip dim" title="${note} ${shell.status.pads.reason ?? ""}">${note}</span> ${repeat(
        work,
        ({ label }) => label,
        ({ label, share, cancel }) =>
          html`<label class="row">${label}<progress value=${share ?? nothing}></progress></label>
            <button class="link" @click=${cancel}>Cancel</button>`,
      )} <fb-way-through class="row"></fb-way-through>`;
  }
}
