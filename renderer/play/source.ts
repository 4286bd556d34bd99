// Who is playing: a live pad, the mouse, a replay or the demo pad.
import { call } from "../bridge";
import type { AppState } from "../state/app-state";

/** Only a pad in somebody's hands gives commands. A replay and the demo pad press buttons too. */
export function isPadInHand({ input }: AppState): boolean {
  return input.isLive(input.pad) && input.pad !== input.demoPad;
}

export function inputName({ input }: AppState): string {
  if (input.playback) return `Replay: ${input.playback.entry.name}`;
  return document.pointerLockElement ? "Mouse" : input.pad.device.name;
}

/** Recorded input starts again with each run. The demo pad stands aside for the mouse. */
export function cueInput({ input }: AppState): void {
  const { playback } = input;
  if (playback) {
    // The scene's time is the replay's, so a replay that ran out would leave the run unfinished.
    playback.isLooping = true;
    playback.seek(playback.range?.[0] ?? 0);
    if (!playback.isPlaying) playback.toggle();
  } else if (input.pad === input.demoPad) void call("playDemo", document.pointerLockElement ? "pause" : "restart");
}
