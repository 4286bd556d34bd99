import { AS_IT_IS, CoarseMouse, type Coarseness } from "../../shared/measure/mouse/coarse";
import { type FrameInput, Rig } from "../../shared/play/rig";
import type { Setup } from "../../shared/tuning/setup";
import { input } from "../state/input";
import { memo } from "../state/observable";
import { shell } from "../state/shell";
import { isMousePlaying } from "./mouse-lock";

/** A frame may come this much early, so that a cap equal to the display's rate does not skip frames. */
const CAP_SLACK_MS = 2;
/** A longer gap is a pause, not a slow frame. */
const PAUSE_MS = 250;

/** Feeds a scene as a game at the chosen frame rate would be fed: by the live pad and mouse, or by the replay. */
export class GameLoop {
  private readonly padRows = input.follow("pad");
  private readonly mouseRows = input.follow("mouse");
  private readonly coarseMouse = memo((coarseness: Coarseness) => new CoarseMouse(coarseness));
  private readonly rigFor = memo((setup: Setup): Rig => (this.rig = new Rig(setup, this.rig)));
  private rig?: Rig;
  private steppedAtMs = -Infinity;
  private dueMs = -Infinity;

  /**
   * Call it once per painted frame. It gives no game frame when the cap skips this one, and several when the game
   * runs faster than the display.
   */
  advance(frameMs: number, setup: Setup, coarseness = AS_IT_IS): FrameInput[] {
    if (frameMs < this.dueMs - CAP_SLACK_MS) return [];
    const periodMs = 1000 / shell.fps;
    const wasPaused = frameMs - this.steppedAtMs > periodMs + PAUSE_MS;
    const elapsedMs = wasPaused ? periodMs : frameMs - this.steppedAtMs;
    this.steppedAtMs = frameMs;
    this.dueMs = Math.max(this.dueMs, frameMs - CAP_SLACK_MS) + periodMs;

    const { playback, mouse } = input;
    const pace = playback ? (playback.isPlaying ? playback.speed : 0) : 1;
    // A mouse that is working the controls must not also move the game.
    const moves = this.mouseRows();
    const heard = moves && isMousePlaying() ? moves.rows : new Float64Array();
    const mouseRows = this.coarseMouse(coarseness).convert(heard, mouse ? input.nowOn(mouse) : 0);
    const count = Math.max(Math.round(elapsedMs / periodMs), 1);
    return this.rigFor(setup).run(this.padRows(), mouseRows, elapsedMs * pace, count);
  }
}
