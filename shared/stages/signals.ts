// What flows through the stages. Each kind of control has a signal of its own, so that a position, a pull and
// counts cannot be taken for each other. A stage changes its signal in place.
//
// The time step travels inside the signal, and every field starts as NaN, so that V8 keeps them all as plain
// doubles and a step allocates nothing.

export interface Signal {
  dtMs: number;
  /** The value of the control's first or second channel, for code that plots or prints every control alike. */
  axis(index: number): number;
  /** Takes the other's value, but not its results. */
  copyValue(other: this): void;
}

/** A stick's position, X right and Y up, and the results that the stages draw from it. */
export class StickSignal implements Signal {
  x = NaN;
  y = NaN;
  dtMs = NaN;
  /** From `look`: degrees turned right and up in this step. */
  yawDeg = NaN;
  pitchDeg = NaN;
  /** From `flick`: degrees turned right in this step. */
  flickDeg = NaN;
  /** From `steps`: a move through a menu, -1, 0 or 1. */
  stepX = NaN;
  stepY = NaN;

  constructor() {
    this.start(0, 0, 0);
  }

  /** Begins a step, with no results yet. */
  start(x: number, y: number, dtMs: number): void {
    this.x = usable(x);
    this.y = usable(y);
    this.dtMs = usableStep(dtMs);
    this.yawDeg = this.pitchDeg = this.flickDeg = this.stepX = this.stepY = 0;
  }

  /** Ends a step: the output is never longer than 1, and never -0. */
  limit(): void {
    const squared = this.x * this.x + this.y * this.y;
    const scale = squared > 1 ? 1 / Math.sqrt(squared) : 1;
    this.x = this.x * scale || 0;
    this.y = this.y * scale || 0;
  }

  axis(index: number): number {
    return index === 0 ? this.x : this.y;
  }

  copyValue(other: StickSignal): void {
    this.x = other.x;
    this.y = other.y;
  }
}

/** How far a trigger is pulled, from 0 to 1. */
export class TriggerSignal implements Signal {
  pull = NaN;
  dtMs = NaN;

  constructor() {
    this.start(0);
  }

  start(pull: number): void {
    this.pull = Math.max(usable(pull), 0);
    this.dtMs = 0;
  }

  limit(): void {
    this.pull = Math.min(this.pull, 1);
  }

  axis(index: number): number {
    return index === 0 ? this.pull : 0;
  }

  copyValue(other: TriggerSignal): void {
    this.pull = other.pull;
  }
}

/** A mouse's movement in this step, in counts, X right and Y down. */
export class MouseSignal implements Signal {
  dx = NaN;
  dy = NaN;
  dtMs = NaN;
  /** From `sensitivity`: degrees turned right and up in this step. */
  yawDeg = NaN;
  pitchDeg = NaN;

  constructor() {
    this.start(0, 0, 0);
  }

  start(dx: number, dy: number, dtMs: number): void {
    this.dx = usable(dx);
    this.dy = usable(dy);
    this.dtMs = usableStep(dtMs);
    this.yawDeg = this.pitchDeg = 0;
  }

  axis(index: number): number {
    return index === 0 ? this.dx : this.dy;
  }

  copyValue(other: MouseSignal): void {
    this.dx = other.dx;
    this.dy = other.dy;
  }
}

/** Larger values would overflow when squared. */
const LARGEST_INPUT = 1e100;

/** Keeps NaN and infinities out of the stages' state. */
export function usable(value: number): number {
  return Math.abs(value) < LARGEST_INPUT ? value : 0;
}

/** Time that runs backwards, or is not finite, counts as none. */
export function usableStep(dtMs: number): number {
  return dtMs > 0 && dtMs < Infinity ? dtMs : 0;
}
