import type { TargetId } from "../../shared/export/export";
import type { ExportStatus } from "../../shared/workspace/export-plan";
import type { AppState } from "../state/app-state";
import { derived, tracked } from "../state/signals";
import { BackgroundWork } from "../work/background-work";

/** The Export view's settings. */
export class ExportState {
  /** The name of the file on show. Any other means the main one. */
  @tracked fileName?: string;
  readonly fitting: BackgroundWork;
  @tracked private chosen?: { gameId: number; target: TargetId };

  constructor(private readonly app: AppState) {
    this.fitting = new BackgroundWork(app.shell, "Fitting to ship");
  }

  /** The current game's folders. */
  @derived get status(): ExportStatus {
    const { exports } = this.app.shell.status;
    const gameId = this.app.editor.game.id;
    return exports?.gameId === gameId ? exports : { gameId, isAutomatic: false, folders: [] };
  }

  /** The one on show: the user's choice, or else the one that the game is exported to. */
  @derived get target(): TargetId {
    const { gameId, folders } = this.status;
    if (this.chosen?.gameId === gameId) return this.chosen.target;
    return (folders.at(0)?.target as TargetId | undefined) ?? "ts";
  }

  get notesName(): string {
    return `feelbench-${this.target}.md`;
  }

  choose(target: TargetId): void {
    this.chosen = { gameId: this.status.gameId, target };
  }
}
