import { html, nothing, type TemplateResult } from "lit";
import { customElement, query } from "lit/decorators.js";
import { isStirring } from "../../shared/play/feed";
import { formatSeconds } from "../../shared/play/figures";
import { FirstPerson } from "../../shared/play/first-person";
import { Movement } from "../../shared/play/movement";
import { COUNTDOWN_MS } from "../../shared/play/run";
import { TwinStick } from "../../shared/play/twin-stick";
import { Surface } from "../charts/surface";
import { AppElement, setText } from "../controls/element";
import { GameLoop } from "../scenes/game-loop";
import { lockMouse } from "../scenes/mouse-lock";
import { actionButton, onKey, onPadPresses, runActions } from "./actions";
import { card } from "./cards";
import { drawAim } from "./draw-aim";
import { drawMovement, drawTwinStick } from "./draw-top-down";
import { inputName } from "./source";
import { Play } from "./state";

/** Frames go on this long after the last input, for a shot to leave and fade, and a walker to reach the cursor. */
const LINGER_MS = 700;
const COUNTDOWN_BEATS = 3;

/** The playing field: it steps the game, draws it, and shows what to do next. */
@customElement("fb-play-scene")
export class PlayScene extends AppElement {
  @query("canvas") private canvas!: HTMLCanvasElement;
  private loop!: GameLoop;
  private stirredAtMs = -Infinity;

  protected override firstUpdated(): void {
    const play = this.app.stateOf(Play);
    const { signal } = this;
    this.loop = new GameLoop(this.app);
    const surface = new Surface(this.app, this.canvas, signal);
    this.app.frames.add((frameMs) => this.paint(surface, frameMs), signal);
    window.addEventListener("keydown", (event) => onKey(this.app, event), { signal });
    document.addEventListener("pointerlockchange", () => this.requestUpdate(), { signal });
    signal.addEventListener("abort", () => play.isRunning && play.stop());
  }

  private get canStart(): boolean {
    const play = this.app.stateOf(Play);
    return !play.isRunning && (!play.trial || play.trial.test.next !== undefined);
  }

  private async takeMouse(): Promise<void> {
    const play = this.app.stateOf(Play);
    if (this.app.input.playback || !(play.isRunning || this.canStart)) return;
    await lockMouse(this.app, this.canvas);
    if (this.canStart) play.start();
  }

  private paint(surface: Surface, frameMs: number): boolean {
    const play = this.app.stateOf(Play);
    const steps = this.loop.advance(frameMs, play.setup);
    for (const frame of steps) {
      play.step(frame);
      onPadPresses(this.app, frame.padPresses);
    }
    const { course, run } = play;
    if (course instanceof Movement) drawMovement(surface, course, run);
    else if (course instanceof TwinStick) drawTwinStick(surface, course, run);
    else if (course instanceof FirstPerson) drawAim(surface, course, run);
    this.paintClocks();
    if (steps.some((frame) => frame.dtMs > 0 && (play.isRunning || isStirring(frame)))) this.stirredAtMs = frameMs;
    // A frame that the cap skipped may have left a button press unread.
    return steps.length === 0 || frameMs - this.stirredAtMs < LINGER_MS;
  }

  private paintClocks(): void {
    const { run } = this.app.stateOf(Play);
    if (!run?.task) return;
    const beat = Math.ceil((COUNTDOWN_BEATS * run.countdownMs) / COUNTDOWN_MS);
    setText(this.querySelector(".countdown"), beat > 0 ? String(beat) : "");
    setText(this.querySelector(".run-clock"), formatSeconds(run.timeMs));
    this.querySelector<HTMLElement>(".time-left")?.style.setProperty("scale", `${1 - run.taskMs / run.task.limitMs} 1`);
  }

  private heading(): TemplateResult {
    const play = this.app.stateOf(Play);
    const { run, scene } = play;
    if (!run?.task) return html`<span class="grow clip dim" title=${scene.purpose}>${scene.purpose}</span>`;
    // A blind run shows no clock, which would let the score answer for the feel.
    return html`<strong>${run.task.title}</strong>
      <span class="grow clip">${run.task.hint}</span>
      <span class="dim">${run.splits.length + 1} of ${run.course.tasks.length}</span>
      ${play.isBlind ? nothing : html`<span class="run-clock" aria-live="off"></span>`}`;
  }

  private sourceNote(): string {
    const { input } = this.app;
    if (input.playback)
      return input.playback.isPlaying ? inputName(this.app) : "The replay is paused, and the scene with it.";
    if (document.pointerLockElement) return "Mouse. Esc gives the pointer back.";
    return `Played by: ${inputName(this.app)}. Click the scene to use the mouse.`;
  }

  protected override render(): TemplateResult {
    const play = this.app.stateOf(Play);
    const isAsking = play.trial?.test.isAsking;
    const hasPrimary = !play.isRunning && !isAsking;
    const buttons = runActions(this.app).map((action, i) =>
      actionButton(this.app, action, hasPrimary && i === 0 ? "primary" : ""),
    );
    return html`<div class="row task" role="status">${this.heading()}</div>
      <div class="scene grow">
        <canvas role="img" aria-label="The ${play.scene.title} scene" @click=${() => this.takeMouse()}></canvas>
        ${play.isRunning ? html`<i class="time-left"></i><b class="countdown"></b>` : card(this.app, buttons)}
      </div>
      <div class="row controls">
        <span class="grow clip dim">${this.sourceNote()}</span>${play.trial && !play.isRunning ? nothing : buttons}
      </div>`;
  }
}
