// What the window knows of the game behind the pad on show: a linked one, or the one that a playtest recorded.
import { asInGame, type Calibrations } from "../../shared/link/calibration";
import type { GameStatus } from "../../shared/link/status";
import { type RecordedSwitch, switchesOf } from "../../shared/session/session";
import type { Context, PadSettings } from "../../shared/tuning/tuning";
import type { AppState } from "../state/app-state";
import { derived, tracked } from "../state/signals";

const NO_SWITCHES: readonly RecordedSwitch[] = [];

export class Link {
  /** Whether the context being edited changes when the game's does. */
  @tracked followsContext = true;
  /** The context at a playtest's playhead. */
  @tracked playedContext?: string;

  constructor(private readonly app: AppState) {}

  /** The linked game whose pad is on show. */
  @derived get shownGame(): GameStatus | undefined {
    const { input, shell } = this.app;
    if (!input.isLive(input.pad)) return undefined;
    return shell.status.link?.games.find(({ deviceId }) => deviceId === input.pad.device.id);
  }

  /** The context that the game is in, or was in at the playhead. */
  @derived get gameContext(): string | undefined {
    return this.switches.length > 0 ? this.playedContext : this.shownGame?.context;
  }

  /** The open playtest's switches. The first holds from the very start. */
  @derived get switches(): readonly RecordedSwitch[] {
    const { playback, pad } = this.app.input;
    const recorded = playback && !this.app.input.isLive(pad) ? switchesOf(playback.session, pad.device) : [];
    return recorded.length > 0 ? recorded.with(0, { ...recorded[0], timeMs: 0 }) : NO_SWITCHES;
  }

  /** As text, so that a new status with the same calibrations changes nothing that depends on them. */
  @derived private get calibrationsJson(): string {
    return JSON.stringify(this.shownGame?.calibrations ?? {});
  }

  /** For a game's pad, the profile as that game applies it. */
  asInGame(profile: PadSettings): PadSettings {
    if (this.app.input.pad.device.source !== "game") return profile;
    return asInGame(profile, JSON.parse(this.calibrationsJson) as Calibrations);
  }

  /** A context that the user picks stays, whatever the game does. Picking the game's own follows it again. */
  chooseContext(context: Context): void {
    if (this.gameContext !== undefined) this.followsContext = context.name === this.gameContext;
    this.app.editor.showContext(context);
  }
}
