// The four steps from a pad to a game, always in sight, with the next one offered.
import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { View } from "../../shared/workspace/preferences";
import { nextStep, type Step, STEPS } from "../../shared/workspace/steps";
import { AppElement } from "../controls/element";
import { icon } from "../controls/widgets";

const DESCRIPTIONS: Record<Step, { title: string; view: View; invitation: string; meaning: string }> = {
  measure: {
    title: "Measure",
    view: "checkup",
    invitation: "measure this pad",
    meaning: "Find the dead zones that the pad needs, and apply them",
  },
  tune: {
    title: "Tune",
    view: "sticks",
    invitation: "shape how it answers",
    meaning: "Shape the game's curves and turn rates",
  },
  feel: { title: "Feel", view: "play", invitation: "feel it in a scene", meaning: "Play with the tuning" },
  ship: {
    title: "Ship",
    view: "export",
    invitation: "export it to your game",
    meaning: "Save the code for your engine",
  },
};

@customElement("fb-way-through")
export class WayThrough extends AppElement {
  private step(step: Step, index: number): TemplateResult {
    const { shell, progress } = this.app;
    const { title, view, meaning } = DESCRIPTIONS[step];
    const isDone = progress.done.includes(step);
    return html`<li>
      <button
        class="quiet ${isDone ? "done" : ""} ${view === shell.view ? "here" : ""}"
        aria-label="Step ${index + 1}: ${title}${isDone ? ", done" : ""}"
        title=${meaning}
        @click=${() => shell.show(view)}
      >
        <span class="mark" data-number=${isDone ? nothing : index + 1}>${isDone ? icon("tick") : nothing}</span>${title}
      </button>
    </li>`;
  }

  private invitation(): TemplateResult | typeof nothing {
    const { shell, progress } = this.app;
    const next = nextStep(progress.done);
    if (!next || DESCRIPTIONS[next].view === shell.view) return nothing;
    const { view, invitation } = DESCRIPTIONS[next];
    return html`<button class="link" data-opens-view @click=${() => shell.show(view)}>Next: ${invitation} →</button>`;
  }

  protected override render(): TemplateResult {
    const { shell, editor, progress } = this.app;
    const isNewcomer = editor.workspace.games.length === 1 && progress.done.length === 0;
    return html`${isNewcomer ? html`<button class="link" @click=${() => (shell.dialog = "newGame")}>Start from a genre…</button>` : nothing}
      <ol class="row tight" aria-label="The way through">
        ${repeat(
          STEPS,
          (step) => step,
          (step, index) => this.step(step, index),
        )}
      </ol>
      ${this.invitation()}`;
  }
}
