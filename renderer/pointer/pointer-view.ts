import { html, nothing, type TemplateResult } from "lit";
import { customElement, query, state } from "lit/decorators.js";
import { describeSmoothing } from "../../shared/measure/mouse/describe";
import { type Drawn, OVERLAY_SHORTCUT } from "../../shared/pointer/overlay";
import { activeSettings } from "../../shared/stages/stages";
import { StudioPart } from "../controls/element";
import { labelled, segmented, toggle } from "../controls/widgets";
import { editor } from "../state/editor";
import { shell } from "../state/shell";
import "./meters";
import type { PointerMeters } from "./meters";
import { overlayChoice as choice } from "./overlay-choice";
import "./slow-scene";

const RATES = [60, 30, 15, 10, 5, 2].map((fps) => [fps, `${fps}`] as const);
const LOADS = [
  [false, "Steady"],
  [true, "Hitches"],
] as const;
const SCOPES = [
  ["scene", "The scene"],
  ["desktop", "The whole desktop"],
] as const;
const MODES = [
  ["direct", "Cursor"],
  ["smoothed", "Smoothed"],
  ["stick", "Stick"],
] as const;
const STICKS = [
  ["left", "Left"],
  ["right", "Right"],
] as const;
const SHORTCUT = OVERLAY_SHORTCUT.replace("CommandOrControl", navigator.platform.startsWith("Mac") ? "Cmd" : "Ctrl");

/** The decoupled pointer article as an experiment. */
@customElement("fb-pointer-view")
export class PointerView extends StudioPart {
  @state() private fps = 10;
  @state() private hasHitches = false;
  @state() private showsInFrame = true;
  @query("fb-pointer-meters") private meters!: PointerMeters;

  override connectedCallback(): void {
    super.connectedCallback();
    choice.watch(() => this.requestUpdate(), this.signal);
    for (const name of ["focus", "blur"])
      window.addEventListener(name, () => this.requestUpdate(), { signal: this.signal });
    this.signal.addEventListener("abort", () => choice.set({ scene: undefined }));
  }

  private placeScene({ target }: Event): void {
    const { x, y, width, height } = (target as Element).getBoundingClientRect();
    choice.set({ scene: { x, y, width, height } });
  }

  private decoupledSettings(): TemplateResult {
    const { insetReason } = shell.status.overlay;
    const { smoothing } = activeSettings(editor.current.setup.mouse);
    const explanations = {
      direct: "Drawn where the system has the cursor.",
      smoothed: `${describeSmoothing(smoothing)}, at ${shell.fps} fps. It comes to rest on the cursor.`,
      stick: "Steered by the live pad's tuned stick.",
    };
    return html`<h2>The decoupled pointer</h2>
      ${labelled(
        "Follows",
        segmented("Follows", MODES, choice.mode, (mode) => choice.set({ mode })),
      )}
      ${
        choice.mode === "stick"
          ? labelled(
              "Stick",
              segmented("Stick", STICKS, choice.side, (side) => choice.set({ side })),
            )
          : nothing
      }
      <p class="dim">${explanations[choice.mode]}</p>
      ${
        insetReason
          ? html`<p class="callout">
              ${insetReason} So it is drawn inside this window, still by a process of its own.
            </p>`
          : labelled(
              "Over",
              segmented("Over", SCOPES, choice.scope, (scope) => choice.set({ scope })),
            )
      }
      ${toggle("Trail", choice.trail, (trail) => choice.set({ trail }))}
      <p class="dim"><kbd>${SHORTCUT}</kbd> turns it off, even while the studio is frozen.</p>`;
  }

  protected override render(): TemplateResult {
    const isOverlayShowing = choice.scope === "desktop" || shell.status.overlay.insetReason || document.hasFocus();
    const hasPointer = this.showsInFrame || (choice.isWanted && choice.mode !== "stick" && isOverlayShowing);
    return html`<fb-slow-scene
        class="scene ${hasPointer ? "no-cursor" : ""}"
        .fps=${this.fps}
        .hasHitches=${this.hasHitches}
        .drawsPointer=${this.showsInFrame}
        @drawn=${({ detail }: CustomEvent<Drawn>) => this.meters.inFrame.add(detail)}
        @resize=${this.placeScene}
      ></fb-slow-scene>
      <section class="panel stack scroll" aria-label="The experiment">
        <h2>The slow game</h2>
        <p class="dim">
          Its render loop is really blocked. A pointer drawn with the frame stutters with it; a decoupled one does not.
        </p>
        ${labelled(
          "Frames a second",
          segmented("Frames a second", RATES, this.fps, (fps) => (this.fps = fps)),
        )}
        ${labelled(
          "Load",
          segmented("Load", LOADS, this.hasHitches, (hasHitches) => (this.hasHitches = hasHitches)),
        )}
        <div class="row">
          ${toggle("In-frame pointer", this.showsInFrame, (isOn) => (this.showsInFrame = isOn))}
          ${toggle("Decoupled pointer", choice.isWanted, (isWanted) => choice.set({ isWanted }))}
        </div>
        ${this.decoupledSettings()}
      </section>
      <fb-pointer-meters></fb-pointer-meters>`;
  }
}
