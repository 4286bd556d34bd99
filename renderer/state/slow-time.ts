import { tracked } from "./signals";

/** Follows a time that moves with every frame, but only every so often. */
export class SlowTime {
  @tracked ms = 0;
  private movedAtMs = -Infinity;

  constructor(private readonly everyMs: number) {}

  follow(ms: number, frameMs: number): void {
    if (ms === this.ms || frameMs - this.movedAtMs < this.everyMs) return;
    this.ms = ms;
    this.movedAtMs = frameMs;
  }
}
