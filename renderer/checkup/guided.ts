// The guided check-up in progress. It is no part of the view, so that it goes on while another view shows.
import { isSame } from "../../shared/equal";
import type { Track } from "../../shared/input/samples";
import { Guide, GUIDE_STEPS, type GuideStatus } from "../../shared/measure/guide";
import { call } from "../bridge";
import { input } from "../state/input";
import { library } from "../state/library";
import { Observable } from "../state/observable";
import { shell } from "../state/shell";
import { keyOf, results } from "./results";
import { tabs } from "./tabs";

/** A timer, not reports or frames: a still pad sends nothing, and a hidden window has no frames. */
export const TICK_MS = 50;

export interface Run {
  pad: Track;
  guide: Guide;
  /** What was last shown. */
  status: GuideStatus;
  timer: number;
}

class Guided extends Observable {
  run?: Run;
  /** The recording is being started or saved. */
  isBusy = false;

  start(): Promise<void> {
    return this.whileBusy(async () => {
      input.play(undefined);
      const { pad } = input;
      const isDemo = pad === input.demoPad;
      // Stopped first, or its jump back to the start would be recorded as a release.
      if (isDemo) await call("playDemo", "pause");
      const time = new Date().toLocaleTimeString(undefined, { timeStyle: "short" });
      await library.record(`Check-up: ${pad.device.name.slice(0, 150)}, ${time}`, { mouse: false });
      if (isDemo) await call("playDemo", "restart");
      const [guide, newReports] = [new Guide(pad.device), input.follow("pad")];
      const run: Run = {
        pad,
        guide,
        status: guide.status,
        timer: window.setInterval(() => this.tick(run, () => newReports()?.rows ?? new Float64Array()), TICK_MS),
      };
      this.run = run;
      tabs.set({ current: "measure" });
      void call("markRecording", GUIDE_STEPS[0].title);
    });
  }

  skip(): void {
    const { run } = this;
    if (run) this.show(run, run.guide.skip(input.nowOn(run.pad)));
  }

  /** The take is not kept, since it would count as one more unit of its model. */
  cancel(): Promise<void> {
    return this.whileBusy(async () => {
      const id = await this.stop();
      if (id) await call("trashSession", id);
    });
  }

  private tick(run: Run, newRows: () => Float64Array): void {
    const { pad, guide } = run;
    if (!input.live.has(pad.device.id)) return void this.finish(run, "the controller was unplugged");
    if (!library.isRecording) return void this.finish(run, "its recording was stopped");
    // It waits while the studio shows another pad or a replay.
    if (input.pad !== pad) return;
    // A demo that was interrupted has missed some of the movements, and goes round again.
    if (pad === input.demoPad && !shell.status.isDemoPlaying && shell.view === "checkup")
      void call("playDemo", "resume");
    this.show(run, guide.update(newRows(), input.nowOn(pad)));
  }

  private show(run: Run, status: GuideStatus): void {
    if (status.isFinished) return void this.finish(run);
    if (isSame(status, run.status)) return;
    if (status.stepIndex !== run.status.stepIndex) void call("markRecording", GUIDE_STEPS[status.stepIndex].title);
    run.status = status;
    this.changed();
  }

  private finish({ pad }: Run, interruption?: string): Promise<void> {
    return this.whileBusy(async () => {
      const id = await this.stop();
      if (!id) return;
      await library.refresh();
      results.choose(keyOf(id, pad.device), { wasLive: true });
      tabs.set({ current: "results" });
      if (interruption) {
        shell.notify({ level: "info", text: `The check-up ended early: ${interruption}. What it measured is saved.` });
      } else if (shell.view !== "checkup") {
        shell.notify({ level: "info", text: "The check-up is done. Its results are in Check-up." });
      }
    });
  }

  private stop(): Promise<string | undefined> {
    clearInterval(this.run?.timer);
    this.run = undefined;
    return library.stopRecording();
  }

  private async whileBusy(work: () => Promise<void>): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    this.changed();
    try {
      await work();
    } finally {
      this.isBusy = false;
      this.changed();
    }
  }
}

export const guided = new Guided();
