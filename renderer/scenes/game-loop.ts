import { AS_IT_IS, CoarseMouse, type Coarseness } from "../../shared/measure/mouse/coarse";
import { type FrameInput, Rig } from "../../shared/play/rig";
import type { Setup } from "../../shared/tuning/setup";
import type { AppState } from "../state/app-state";
import { NewReports } from "../state/new-reports";
import { isMousePlaying } from "./mouse-lock";

/** A frame may come this much early, so that a cap equal to the display's rate does not skip frames. */
const CAP_SLACK_MS = 2;
/** A longer gap is a pause, not a slow frame. */
const PAUSE_MS = 250;

/** Feeds a scene as a game at the chosen frame rate would be fed: by the live pad and mouse, or by the replay. */
export class GameLoop {
  private readonly padReports: NewReports;
  private readonly mouseReports: NewReports;
  /** Each with what it was made for. */
  private coarse?: { coarseness: Coarseness; mouse: CoarseMouse };
  private tuned?: { setup: Setup; rig: Rig };
  private steppedAtMs = -Infinity;
  private dueMs = -Infinity;

  constructor(private readonly app: AppState) {
    this.padReports = new NewReports(app, "pad");
    this.mouseReports = new NewReports(app, "mouse");
  }

  /**
   * Call it once per painted frame. It gives no game frame when the cap skips this one, and several when the game
   * runs faster than the display.
   */
  advance(frameMs: number, setup: Setup, coarseness = AS_IT_IS): FrameInput[] {
    const { input } = this.app;
    if (frameMs < this.dueMs - CAP_SLACK_MS) return [];
    const periodMs = 1000 / this.app.shell.fps;
    const wasPaused = frameMs - this.steppedAtMs > periodMs + PAUSE_MS;
    const elapsedMs = wasPaused ? periodMs : frameMs - this.steppedAtMs;
    this.steppedAtMs = frameMs;
    this.dueMs = Math.max(this.dueMs, frameMs - CAP_SLACK_MS) + periodMs;

    const { playback, mouse } = input;
    const pace = playback ? (playback.isPlaying ? playback.speed : 0) : 1;
    // A mouse that is working the controls must not also move the game.
    const moves = this.mouseReports.take();
    const heard = moves && isMousePlaying(this.app) ? moves.rows : new Float64Array();
    if (this.coarse?.coarseness !== coarseness) this.coarse = { coarseness, mouse: new CoarseMouse(coarseness) };
    const mouseRows = this.coarse.mouse.convert(heard, mouse ? input.nowOn(mouse) : 0);
    const count = Math.max(Math.round(elapsedMs / periodMs), 1);
    if (this.tuned?.setup !== setup) this.tuned = { setup, rig: new Rig(setup, this.tuned?.rig) };
    return this.tuned.rig.run(this.padReports.take(), mouseRows, elapsedMs * pace, count);
  }
}
