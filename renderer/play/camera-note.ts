// The first-person scene turns by the tuning alone, as the game will. This says what the tuning leaves out.
import { html, nothing, type TemplateResult } from "lit";
import { SIDES } from "../../shared/input/controls";
import { hasGyro } from "../../shared/input/kinds";
import { aimsWithGyro, wayToTurn } from "../../shared/play/felt";
import { withBypass, withParams } from "../../shared/stages/edit";
import { look } from "../../shared/stages/stick/look";
import type { AppState } from "../state/app-state";

function switchLookOn({ editor }: AppState): void {
  editor.editChain("right", look.layer, (settings) =>
    withBypass(withParams(settings, look.key, settings.look ?? look.initial), look.key, false),
  );
  editor.selection = { control: "right", stageKey: look.key };
}

export function cameraNote(app: AppState): TemplateResult | typeof nothing {
  const { shownSetup, current } = app.editor;
  const ways = SIDES.map((side) => wayToTurn(shownSetup, side));
  const turnsByGyro = aimsWithGyro(shownSetup) && hasGyro(app.input.pad.device);
  if (ways.includes("look") || turnsByGyro) return nothing;
  if (ways.includes("flick")) {
    return html`<p class="callout">
      Flick stick turns only left and right. Aiming up and down takes gyro aim, and a pad with a gyro.
    </p>`;
  }
  return html`<p class="callout row">
    <span class="grow">“${current.context.name}” has no Look, so no stick turns the camera, here or in your game.</span>
    <button @click=${() => switchLookOn(app)}>Add Look</button>
  </p>`;
}
