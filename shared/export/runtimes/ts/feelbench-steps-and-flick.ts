// Flick stick and menu steps, which treat a stick as a button with a direction. Used by feelbench-player.ts.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
import * as feel from "./feelbench.js";

/** A stick as a button. A length that was scaled to exactly a threshold may come out a rounding error below it. */
function isHeld(wasHeld: boolean, length: number, params: { press: number; release: number }): boolean {
  return length >= (wasHeld ? params.release : params.press) - 1e-9;
}

/** Flick stick is Julian "Jibb" Smart's. */
export class Flick {
  private isHeld = false;
  private headingDeg = 0;
  private lastLength = 0;
  private owedDeg = 0;
  private remainingMs = 0;

  /** Degrees turned right. With no `params` no flick starts, but one that is under way is finished. */
  step(params: feel.FlickParams | undefined, stick: feel.Polar, dtMs: number): number {
    const wasHeld = this.isHeld;
    let rolledDeg = 0;
    this.isHeld = params !== undefined && isHeld(wasHeld, stick.length, params);
    if (params && this.isHeld) {
      // From straight up, with right as +90. Straight down is +180, whatever the sign of a zero.
      const headingDeg = Math.atan2(stick.directionX + 0, stick.directionY) * (180 / Math.PI);
      if (wasHeld) {
        rolledDeg = headingDeg - this.headingDeg;
        if (Math.abs(rolledDeg) > 180) rolledDeg -= 360 * Math.sign(rolledDeg);
      } else if (!isHeld(false, this.lastLength, params)) {
        // Only a new push flicks. A stick that was already out at a switch of context just rolls.
        this.owedDeg += headingDeg;
        this.remainingMs = params.flickMs;
      }
      this.headingDeg = headingDeg;
    }
    this.lastLength = stick.length;
    // What is owed falls with the square of the time left: a fast start and a soft landing, at any frame rate.
    const remainingMs = Math.max(this.remainingMs - dtMs, 0);
    const paidDeg = this.owedDeg * (remainingMs > 0 ? 1 - (remainingMs / this.remainingMs) ** 2 : 1);
    this.owedDeg -= paidDeg;
    this.remainingMs = remainingMs;
    return rolledDeg + paidDeg;
  }
}

const ROUNDING_MS = 1e-6; // frame times are summed, and 24 frames at 60 fps must count as 400 ms
const TIE = 1e-9; // a stick that a zone has put exactly on a border falls the same way everywhere

export class Steps {
  isHeld = false;
  directionDeg = 0;
  private waitMs = 0;

  /** At a push, at a new direction, and then repeatedly, like a held key. */
  fires(params: feel.StepsParams | undefined, x: number, y: number, dtMs: number): boolean {
    const wasHeld = this.isHeld;
    this.isHeld = params !== undefined && isHeld(wasHeld, feel.lengthOf(x, y), params);
    if (!params || !this.isHeld) return false;

    const deg = feel.angleDeg(x, y);
    const sectorDeg = 360 / params.directions;
    const offDeg = Math.abs(((deg - this.directionDeg + 540) % 360) - 180);
    if (!wasHeld || offDeg > sectorDeg / 2 + params.stickyDeg + TIE) {
      this.directionDeg = Math.round(deg / sectorDeg + TIE) * sectorDeg;
      this.waitMs = params.delayMs;
      return true;
    }
    if (params.repeatMs === 0) return false;
    this.waitMs -= dtMs;
    if (this.waitMs > ROUNDING_MS) return false;
    // The remainder is carried, but whole repeats that a long frame missed are not made up.
    this.waitMs = params.repeatMs - ((ROUNDING_MS - this.waitMs) % params.repeatMs) + ROUNDING_MS;
    return true;
  }
}
