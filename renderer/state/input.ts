// Where the views' samples come from. They cannot tell a live device from a replay or the demo pad.
import type { Device } from "../../shared/input/device";
import { type DeviceKind, strideOf } from "../../shared/input/kinds";
import { countOf, countUntil, timeOf, type Track } from "../../shared/input/samples";
import type { LivePart } from "../../shared/ipc";
import { call } from "../bridge";
import { nowMs } from "../clock";
import { requestFrame } from "./frames";
import { LiveTrack } from "./live-track";
import { Observable } from "./observable";
import type { Playback } from "./playback";
import { shell } from "./shell";

/** How long after it was made a report may reach the page. */
const LATE_MS = 50;

class Input extends Observable {
  readonly live = new Map<number, LiveTrack>();
  playback?: Playback;
  demoPad!: LiveTrack;
  livePad!: LiveTrack;
  private liveMouse?: LiveTrack;
  private sessionTracks: Partial<Record<DeviceKind, Track>> = {};

  /** The open session's pad, else the chosen live one. */
  get pad(): Track {
    return this.sessionTracks.pad ?? this.livePad;
  }

  /** The open session's mouse, else the live one that moved last. */
  get mouse(): Track | undefined {
    return this.sessionTracks.mouse ?? this.liveMouse;
  }

  get replayedMouse(): Track | undefined {
    return this.sessionTracks.mouse;
  }

  get livePads(): LiveTrack[] {
    return [...this.live.values()].filter(({ device }) => device.kind === "pad");
  }

  isLive(track: Track): track is LiveTrack {
    return track instanceof LiveTrack;
  }

  /** The present moment on a track's own clock. */
  nowOn(track: Track): number {
    if (!this.isLive(track)) return this.playback?.playheadMs ?? 0;
    // Our view of main's clock can be a little behind, and the newest report must never lie in the future.
    return Math.max(nowMs(), timeOf(track, countOf(track) - 1) || 0);
  }

  start(demoPad: Device): void {
    this.demoPad = this.livePad = new LiveTrack(demoPad);
    this.live.set(demoPad.id, this.demoPad);
    void (async () => {
      for (;;) this.receive(await call("nextInput"));
    })();
  }

  /** A live pad, which closes the session; or one of the open session's tracks. */
  choose(track: Track): void {
    if (this.isLive(track)) {
      this.livePad = track;
      return this.play(undefined);
    }
    this.sessionTracks = { ...this.sessionTracks, [track.device.kind]: track };
    this.changed();
  }

  /** Undefined goes back to live input. */
  play(playback: Playback | undefined): void {
    this.playback?.close();
    this.playback = playback;
    playback?.watch(() => this.changed());
    const busiestLast = (playback?.session.tracks ?? []).filter(countOf).sort((a, b) => countOf(a) - countOf(b));
    this.sessionTracks = Object.fromEntries(busiestLast.map((track) => [track.device.kind, track]));
    this.changed();
  }

  /** Gives a function that returns the reports since it was last called. For a new pad it starts with its state. */
  follow(kind: DeviceKind): () => Track | undefined {
    let last = { track: undefined as Track | undefined, jumps: 0, end: 0, atMs: nowMs() };
    return () => {
      const track = this[kind];
      if (!track) return undefined;
      const [trimmed, jumps] = this.isLive(track) ? [track.trimmed, 0] : [0, this.playback?.jumps ?? 0];
      const end = countUntil(track, this.nowOn(track));
      // A mouse becomes the current one by moving, and that first move must count.
      const fresh = kind === "pad" ? end - 1 : this.isLive(track) ? countUntil(track, last.atMs - LATE_MS) : end;
      const start = Math.max(track === last.track && jumps === last.jumps ? last.end - trimmed : fresh, 0);
      last = { track, jumps, end: end + trimmed, atMs: nowMs() };
      const stride = strideOf(track.device);
      return { device: track.device, rows: track.rows.subarray(start * stride, end * stride) };
    };
  }

  private receive(parts: LivePart[]): void {
    for (const part of parts) {
      if (part.kind === "samples") this.append(part.deviceId, part.rows);
      else if (part.kind === "device") this.connect(part.device);
      else if (part.kind === "removed") this.disconnect(part.deviceId);
      else shell.notify({ level: "info", text: `Some reports are not shown: ${part.reason}.` });
    }
  }

  private append(deviceId: number, rows: Float64Array): void {
    const track = this.live.get(deviceId);
    track?.append(rows);
    if (track?.device.kind === "mouse" && track !== this.liveMouse) {
      this.liveMouse = track;
      this.changed();
    }
    if (track === this.pad || track === this.mouse) requestFrame();
  }

  private connect(device: Device): void {
    if (this.live.has(device.id)) return;
    const track = new LiveTrack(device);
    this.live.set(device.id, track);
    if (device.kind === "pad") this.livePad = track;
    this.changed();
  }

  private disconnect(deviceId: number): void {
    const track = this.live.get(deviceId);
    this.live.delete(deviceId);
    if (track === this.liveMouse) this.liveMouse = undefined;
    if (track?.device.kind === "pad") shell.notify({ level: "info", text: `${track.device.name} was disconnected.` });
    if (track === this.livePad) this.livePad = this.livePads.at(-1) ?? this.demoPad;
    this.changed();
  }
}

export const input = new Input();
