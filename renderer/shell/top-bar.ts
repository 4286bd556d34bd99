import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { describeSource } from "../../shared/input/device";
import { hasGyro } from "../../shared/input/kinds";
import type { Track } from "../../shared/input/samples";
import { profileById, servingProfile } from "../../shared/workspace/profiles";
import { AppElement } from "../controls/element";
import { formatTime, iconButton, select, toggle } from "../controls/widgets";
import "../link/link-control";
import { recentRate } from "../state/recent-rate";
import { toggleRecording } from "./commands";

/** Which pad, profile and context are being tuned; undo; and recording. */
@customElement("fb-top-bar")
export class TopBar extends AppElement {
  @state() private rate = "";
  @state() private elapsed = "";
  private ratedPad?: Track;

  override connectedCallback(): void {
    super.connectedCallback();
    const { clock } = this.app;
    const timer = setInterval(() => {
      this.measureRate();
      const { recording } = this.app.shell.status;
      this.elapsed = formatTime(recording ? clock.nowMs() - recording.sinceMs : 0);
    }, 1000);
    this.signal.addEventListener("abort", () => clearInterval(timer));
  }

  /** A live pad with a gyro is never silent. When nothing comes from it, it lies still, and keeps the rate that it had. */
  private measureRate(): void {
    const { input } = this.app;
    const { pad } = input;
    const keepsItsRate = pad === this.ratedPad && input.isLive(pad) && hasGyro(pad.device);
    this.rate = recentRate(this.app, pad) || (keepsItsRate ? this.rate : "");
    this.ratedPad = pad;
  }

  private source(): TemplateResult {
    const { input } = this.app;
    const { pad, playback, livePads } = input;
    const twinNumber = (track: Track, all: Track[]): string => {
      const twins = all.filter(({ device }) => device.name === track.device.name);
      return twins.length > 1 ? ` #${twins.indexOf(track) + 1}` : "";
    };
    const recorded = playback?.session.tracks.filter(({ device }) => device.kind === "pad") ?? [];
    const options = [
      ...recorded.map((track) => [track, `Replay: ${track.device.name}${twinNumber(track, recorded)}`] as const),
      ...livePads.map((track) => [track, track.device.name + twinNumber(track, livePads)] as const),
    ];
    const facts = [input.isLive(pad) ? "live" : "replay", describeSource(pad.device).label, pad.device.usbId, this.rate]
      .filter(Boolean)
      .join(" · ");
    return html`${select<Track>("Controller", options, pad, (track) => input.choose(track))}
      <span class="facts dim clip" title=${facts}>${facts}</span>
      ${playback ? html`<button @click=${() => input.play(undefined)}>Back to live</button>` : nothing}`;
  }

  /** The profile being edited, tagged if it is not the one that the game gives this pad. */
  private profile(): TemplateResult {
    const { editor, shell } = this.app;
    const { subject, profile } = editor.current;
    const { model } = profile.controller;
    const served = servingProfile(editor.workspace, subject).profile.controller.model;
    let tag: string | undefined;
    let title = "Controller profiles";
    if (profile.isSpare) {
      tag = "spare";
      title = "No pad gets a spare, and it does not ship.";
    } else if (!profileById(editor.workspace, profile.id)) {
      tag = "not tuned";
      title = `${model} gets “${served}”. An edit gives it a profile of its own.`;
    } else if (model !== served && subject.device.source !== "synthetic") {
      tag = "not this pad's";
      title = `In the game, ${subject.device.name} gets “${served}”.`;
    }
    return html`<button class="quiet profile" title=${title} @click=${() => (shell.dialog = "profiles")}>
      <span class="dim">Profile</span><span class="clip">${model}</span>
      ${tag ? html`<span class="tag unchanged">${tag}</span>` : nothing}
    </button>`;
  }

  protected override render(): TemplateResult {
    const { editor, link, shell } = this.app;
    const { context } = editor.current;
    const contexts = editor.game.contexts.map((each) => [each, each.name] as const);
    const { isRecording } = this.app.library;
    return html`<h1>Feelbench</h1>
      ${this.source()}
      <span class="grow"></span>
      ${this.profile()}
      <button class="quiet dim" title="Games and contexts" @click=${() => (shell.dialog = "games")}>Context…</button>
      ${select("Context", contexts, context, (chosen) => link.chooseContext(chosen))}
      <div class="row tight">
        ${iconButton("undo", "Undo", () => editor.undo(), { disabled: !editor.canUndo })}
        ${iconButton("redo", "Redo", () => editor.redo(), { disabled: !editor.canRedo })}
      </div>
      <fb-link-control></fb-link-control>
      <button class="record ${isRecording ? "on" : ""}" @click=${() => toggleRecording(this.app)}>
        ${isRecording ? `Stop ${this.elapsed}` : "Record"}
      </button>
      ${isRecording || link.shownGame ? nothing : toggle("with mouse", shell.recordsMouse, (mouseChoice) => (shell.mouseChoice = mouseChoice))}`;
  }
}
