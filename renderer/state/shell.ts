import { messageOf } from "../../shared/errors";
import type { Notice, Offer, Status } from "../../shared/ipc";
import type { Preferences, View } from "../../shared/workspace/preferences";
import { upsert } from "../../shared/workspace/workspace";
import { call } from "../bridge";
import { tracked } from "./signals";

const INFO_SHOWN_MS = 6000;
/** The views in which a recording takes in the mouse unless told otherwise. */
const MOUSE_VIEWS: readonly View[] = ["mouse", "pointer", "play"];

export interface Work {
  label: string;
  /** How much of it is done, from 0 to 1, if that is known. */
  share?: number;
  cancel(): void;
}

/** What the window as a whole shows. */
export class Shell {
  @tracked view: View;
  /** The frame rate of the game being tuned for. */
  @tracked fps: number;
  @tracked status: Status;
  @tracked notices: Notice[] = [];
  @tracked dialog?: "profiles" | "games";
  /** Files waiting for the user's word. The first is showing. */
  @tracked offers: Offer[] = [];
  /** Work in the page's workers that has been going on for a while. */
  @tracked work: Work[] = [];
  /** The "with mouse" switch, once the user has set it. */
  @tracked mouseChoice?: boolean;

  constructor(status: Status, { view, fps }: Preferences) {
    this.status = status;
    this.view = view;
    this.fps = fps;
  }

  get recordsMouse(): boolean {
    return this.mouseChoice ?? MOUSE_VIEWS.includes(this.view);
  }

  show(view: View): void {
    this.view = view;
    void call("remember", { view });
  }

  setFps(fps: number): void {
    this.fps = fps;
    void call("remember", { fps });
  }

  /** Adds the work to the status bar, or updates it there. */
  showWork(work: Work): void {
    this.work = upsert(this.work, ({ cancel }) => cancel === work.cancel, work);
  }

  hideWork(cancel: Work["cancel"]): void {
    this.work = this.work.filter((work) => work.cancel !== cancel);
  }

  /** An error stays until it is dismissed. */
  notify(notice: Notice): void {
    this.notices = [...this.notices.filter(({ text }) => text !== notice.text), notice].slice(-4);
    if (notice.level === "info") setTimeout(() => this.dismiss(notice), INFO_SHOWN_MS);
  }

  fail(error: unknown): void {
    this.notify({ level: "error", text: messageOf(error) });
  }

  dismiss(notice: Notice): void {
    this.notices = this.notices.filter((other) => other !== notice);
  }
}
