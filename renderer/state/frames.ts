// The one animation loop. It runs only when asked, so a still window costs nothing. New samples ask for a frame, and
// so does a change to any tracked field that a painter read in the last one.
import { effect } from "@preact/signals-core";

/** Returns true to ask for another frame. */
export type Painter = (frameMs: number) => boolean | void;

export class Frames {
  private readonly painters = new Set<Painter>();
  private isRequested = false;
  private stopWatching?: () => void;

  /** Painters run in the order that they were added, until `life` aborts. */
  add(painter: Painter, life: AbortSignal): void {
    this.painters.add(painter);
    life.addEventListener("abort", () => this.painters.delete(painter));
    this.request();
  }

  request(): void {
    if (this.isRequested) return;
    this.isRequested = true;
    requestAnimationFrame((frameMs) => {
      this.isRequested = false;
      this.paint(frameMs);
    });
  }

  /** Paints within this frame, for a canvas that has just been cleared by a change of size. */
  paintNow(): void {
    this.paint(document.timeline.currentTime as number);
  }

  private paint(frameMs: number): void {
    this.stopWatching?.();
    // The effect's first run paints, and so learns what the painters read. A later run means that this has changed.
    let hasPainted = false;
    this.stopWatching = effect(() => {
      if (hasPainted) return this.request();
      hasPainted = true;
      for (const painter of this.painters) if (painter(frameMs)) this.request();
    });
  }
}
