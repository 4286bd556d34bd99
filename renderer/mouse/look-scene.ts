import { html, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { round } from "../../shared/math/numbers";
import { afterArticleKey } from "../../shared/measure/mouse/article-keys";
import { AS_IT_IS } from "../../shared/measure/mouse/coarse";
import { describeSmoothing } from "../../shared/measure/mouse/describe";
import { Tally } from "../../shared/measure/mouse/motion";
import { isStirring } from "../../shared/play/feed";
import { type Gaze, turn } from "../../shared/play/gaze";
import { activeSettings } from "../../shared/stages/stages";
import { counted } from "../../shared/text";
import type { Setup } from "../../shared/tuning/setup";
import { Surface } from "../charts/surface";
import { AppElement, setText } from "../controls/element";
import { drawFirstPerson } from "../scenes/first-person";
import { GameLoop, type GameSettings } from "../scenes/game-loop";
import { isShortcut, letterOf } from "../scenes/keys";
import { MouseLock } from "../scenes/mouse-lock";
import { NewReports } from "../state/new-reports";
import { derived, tracked } from "../state/signals";

const RAW_KEY = "KeyR";
/** The loop runs on this long after the last movement, for the frames that the cap and a coarse mouse hold back. */
const RUN_ON_MS = 300;
const TARGETS = [-28, 0, 34, 90, 180, 270].map((yawDeg, i) => ({ yawDeg, pitchDeg: 3 + 4 * (i % 3), radiusDeg: 1.1 }));

/** The yard to look around in, with the article's keys. */
@customElement("fb-look-scene")
export class LookScene extends AppElement {
  @property({ attribute: false }) coarseness = AS_IT_IS;
  @tracked private isRaw = false;
  gaze: Gaze = { yawDeg: 0, pitchDeg: 0 };
  private readonly tally = new Tally();
  private mouseReports!: NewReports;
  private padReports!: NewReports;
  private loop!: GameLoop;
  private movedAtMs = -Infinity;

  @derived private get setup(): Setup {
    const setup = this.app.editor.shownSetup;
    return this.isRaw ? { ...setup, mouse: { ...setup.mouse, smoothing: undefined } } : setup;
  }

  private get gameSettings(): GameSettings {
    const { input, shell } = this.app;
    // The demo pad would only whirl the view round.
    const hearsPad = input.pad.device.source !== "synthetic";
    const hearsMouse = this.app.stateOf(MouseLock).isHeld || input.replayedMouse !== undefined;
    return { setup: this.setup, fps: shell.fps, hearsPad, hearsMouse, coarseness: this.coarseness };
  }

  protected override firstUpdated(): void {
    this.mouseReports = new NewReports(this.app, "mouse");
    this.padReports = new NewReports(this.app, "pad");
    this.loop = new GameLoop(this.app);
    const { signal } = this;
    const surface = new Surface(this.app, this.querySelector("canvas") as HTMLCanvasElement, signal);
    this.app.frames.add((frameMs) => this.paint(surface, frameMs), signal);
    for (const name of ["keydown", "keyup"] as const)
      window.addEventListener(name, (event) => this.key(event), { signal });
    window.addEventListener("blur", () => (this.isRaw = false), { signal });
  }

  private key(event: KeyboardEvent): void {
    const { editor } = this.app;
    const isDown = event.type === "keydown";
    if (isDown && !isShortcut(event)) return;
    if (event.code === RAW_KEY) this.isRaw = isDown;
    const smoothing = isDown && afterArticleKey(letterOf(event), editor.current.setup.mouse.smoothing);
    if (smoothing) editor.adoptSmoothing(smoothing);
    // A focused drop-down would take the letter as a choice.
    if (smoothing || event.code === RAW_KEY) event.preventDefault();
  }

  private paint(surface: Surface, frameMs: number): boolean {
    const { tally } = this;
    const reports = this.mouseReports.take()?.rows ?? new Float64Array();
    tally.add(reports);
    setText(
      this.querySelector(".tally"),
      `${counted(tally.reports, "report")}, total ${round(tally.x, 2)}, ${round(tally.y, 2)}`,
    );
    for (const frame of this.loop.advance(frameMs, this.gameSettings)) {
      this.gaze = turn(this.gaze, frame);
      if (isStirring(frame)) this.movedAtMs = frameMs;
    }
    if (reports.length + (this.padReports.take()?.rows.length ?? 0) > 0) this.movedAtMs = frameMs;
    drawFirstPerson(surface, this.gaze, TARGETS);
    return frameMs - this.movedAtMs < RUN_ON_MS;
  }

  protected override render(): TemplateResult {
    const { mouse, player } = this.app.editor.shownSetup;
    const smoothing = player.mouse?.smoothing === false ? undefined : activeSettings(mouse).smoothing;
    const mouseLock = this.app.stateOf(MouseLock);
    const lock = (): unknown => mouseLock.take(this.querySelector("canvas") as HTMLCanvasElement);
    const invitation = mouseLock.isWaiting ? "Taking the mouse…" : "Click to look, or use the right stick";
    return html`<canvas role="img" aria-label="A yard to look around in" @click=${lock}></canvas>
      ${
        mouseLock.isHeld
          ? html`<span class="hud invitation"><kbd>Esc</kbd> lets go</span>`
          : html`<button class="hud invitation" @click=${lock}>${invitation}</button>`
      }
      <span class="hud tally dim"></span>
      <div class="hud values">
        <strong>${this.isRaw ? "Raw input" : describeSmoothing(smoothing)}</strong> at ${this.app.shell.fps} fps<br />
        <span class="dim"
          >${smoothing?.kind === "weighted-history" ? "" : "For a weighted history: "}<kbd>f</kbd> <kbd>F</kbd> size ·
          <kbd>c</kbd> <kbd>C</kbd> weight · hold <kbd>R</kbd> for raw</span
        >
      </div>`;
  }
}
