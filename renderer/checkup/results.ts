// Which take's results are showing, and the work that gives them. It outlasts the view.
import type { Device } from "../../shared/input/device";
import type { Examination } from "../../shared/recommend/examine";
import type { Fit } from "../../shared/recommend/fit";
import { profileOf, type Subject } from "../../shared/workspace/profiles";
import { type Take, takesOf, takesOfModel } from "../../shared/workspace/takes";
import { editor } from "../state/editor";
import { input } from "../state/input";
import { library } from "../state/library";
import { Observable } from "../state/observable";
import { Lane } from "../work/lane";

/** The demo pad's results, which need no session. */
export const EXAMPLE = "example";

export const keyOf = (sessionId: string, { id }: Device): string => `${sessionId} ${id}`;
export const keyOfTake = ({ entry, device }: Take): string => keyOf(entry.id, device);

export interface Findings extends Examination {
  /** Follows the rest, since it reads every session of the model. */
  ship?: Fit;
}

class Results extends Observable {
  findings?: Findings;
  isWorking = false;
  private chosenKey?: string;
  /** The takes measured since the studio opened. Only for these is a pad with no serial number known again. */
  private readonly liveKeys = new Set<string>();
  private request?: { key: string; sources: string };
  private readonly lane = new Lane("Measuring the session");

  get takes(): Take[] {
    return takesOf(library.entries ?? []);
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
    return { device: this.take?.device ?? input.demoPad.device, isLive: this.liveKeys.has(this.key) };
  }

  choose(key: string, { wasLive = false } = {}): void {
    this.chosenKey = key;
    if (wasLive) this.liveKeys.add(key);
    this.changed();
  }

  /** Does nothing unless the take, or the sessions of its model, have changed. */
  async update(): Promise<void> {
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
      const findings = await (take ? this.lane.run("examineTake", take) : this.lane.run("examineDemo"));
      if (request !== this.request) return;
      this.findings = findings;
      if (!take || !findings?.unit) return;
      this.changed();
      const ship = await this.lane.run("fitTakes", ofModel);
      if (request === this.request) this.findings = { ...findings, ship };
    } finally {
      if (request === this.request) this.isWorking = false;
      this.changed();
    }
  }

  /** After work that failed or was cancelled. */
  retry(): void {
    this.request = undefined;
    this.changed();
  }
}

export const results = new Results();
