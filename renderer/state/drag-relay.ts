import type { Tuning } from "../../shared/tuning/tuning";
import { call } from "../bridge";

/** Tells the main process of each step of a drag. While one is on its way, only the newest waits, so no queue grows. */
export class DragRelay {
  private waiting?: { tuning: Tuning | undefined };
  private isSending = false;

  /** Undefined says that the drag is over. */
  async send(tuning: Tuning | undefined): Promise<void> {
    this.waiting = { tuning };
    if (this.isSending) return;
    this.isSending = true;
    try {
      while (this.waiting) {
        const next = this.waiting;
        this.waiting = undefined;
        await call("dragTuning", next.tuning);
      }
    } finally {
      this.isSending = false;
    }
  }
}
