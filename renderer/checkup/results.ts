// Which take's results are showing, and the work that gives them. It outlasts the view.
import type { Side } from "../../shared/input/controls";
import type { Device } from "../../shared/input/device";
import type { Examination } from "../../shared/recommend/examine";
import type { Fit } from "../../shared/recommend/fit";
import { profileOf, type Subject } from "../../shared/workspace/profiles";
import { type Take, takesOf, takesOfModel } from "../../shared/workspace/takes";
import type { AppState } from "../state/app-state";
import { tracked } from "../state/signals";
import { BackgroundWork } from "../work/background-work";

/** The demo pad's results, which need no session. */
export const EXAMPLE = "example";

export const keyOf = (sessionId: string, { id }: Device): string => `${sessionId} ${id}`;
export const keyOfTake = ({ entry, device }: Take): string => keyOf(entry.id, device);

export interface Findings extends Examination {
  /** Follows the rest, since it reads every session of the model. */
  ship?: Fit;
}

export class Results {
  /** The stick that the user asked to see. */
  @tracked wantedSide: Side = "left";
  @tracked findings?: Findings;
  @tracked isWorking = false;
  @tracked private chosenKey?: string;
  /** The takes measured since the studio opened. Only for these is a pad with no serial number known again. */
  @tracked private liveKeys: ReadonlySet<string> = new Set();
  @tracked private request?: { key: string; sources: string };
  private readonly work: BackgroundWork;

  constructor(private readonly app: AppState) {
    this.work = new BackgroundWork(app.shell, "Measuring the session");
  }

  get takes(): Take[] {
    return takesOf(this.app.library.entries ?? []);
  }

  /** The chosen take, else the newest. Undefined for the example. */
  get take(): Take | undefined {
    if (this.chosenKey === EXAMPLE) return undefined;
    const { takes } = this;
    return takes.find((take) => keyOfTake(take) === this.chosenKey) ?? takes[0];
  }

  get key(): string {
    const { take } = this;
    return take ? keyOfTake(take) : EXAMPLE;
  }

  /** The pad that was measured, whichever is plugged in now. */
  get subject(): Subject {
    return { device: this.take?.device ?? this.app.input.demoPad.device, isLive: this.liveKeys.has(this.key) };
  }

  choose(key: string, { wasLive = false } = {}): void {
    this.chosenKey = key;
    if (wasLive) this.liveKeys = new Set(this.liveKeys).add(key);
  }

  /** Does nothing unless the take, or the sessions of its model, have changed. */
  async update(): Promise<void> {
    const { editor, library } = this.app;
    if (!library.entries) return;
    const { take, key } = this;
    const { controller } = profileOf(editor.workspace, this.subject.device);
    const ofModel = takesOfModel(library.entries, editor.workspace, controller);
    const sources = ofModel.map((each) => `${keyOfTake(each)} ${each.entry.durationMs}`).join();
    if (key === this.request?.key && sources === this.request.sources) return;
    if (key !== this.request?.key) this.findings = undefined;
    const request = (this.request = { key, sources });
    this.isWorking = true;
    try {
      const findings = await (take ? this.work.run("examineTake", take) : this.work.run("examineDemo"));
      if (request !== this.request) return;
      this.findings = findings;
      if (!take || !findings?.unit) return;
      const ship = await this.work.run("fitTakes", ofModel);
      if (request === this.request) this.findings = { ...findings, ship };
    } finally {
      if (request === this.request) this.isWorking = false;
    }
  }

  /** After work that failed or was cancelled. */
  retry(): void {
    this.request = undefined;
  }
}
