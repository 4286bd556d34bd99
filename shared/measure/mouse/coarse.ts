// Makes a good mouse report like a poor one, to bring back the problem that smoothing solves.
import { BASIC_MOUSE, MOUSE, strideOf, TIME } from "../../input/kinds";
import { RowBuffer, type Track } from "../../input/samples";
import { WholePixels } from "../../stages/mouse/whole-pixels";

export interface Coarseness {
  /** Undefined keeps the mouse's own rate. */
  rateHz?: number;
  /** Movement is reported in multiples of this many counts. */
  stepCounts: number;
}

export const AS_IT_IS: Coarseness = { stepCounts: 1 };

/** It delays and rounds movement, and carries what is left over. */
export class CoarseMouse {
  private readonly buffer = new RowBuffer(BASIC_MOUSE);
  private readonly axes = [new WholePixels(), new WholePixels()];
  private readonly owed = { x: 0, y: 0, dueMs: Infinity };

  constructor(private readonly coarseness: Coarseness) {}

  /** Takes the real reports since the last call, and gives the coarse ones that are due by `nowMs`. */
  convert(rows: Float64Array, nowMs: number): Float64Array {
    const { rateHz, stepCounts } = this.coarseness;
    if (rateHz === undefined && stepCounts === 1) return rows;
    const { owed } = this;
    for (let at = 0; at < rows.length; at += strideOf(BASIC_MOUSE)) {
      const timeMs = rows[at + TIME];
      if (timeMs > owed.dueMs) this.report();
      owed.x += rows[at + MOUSE.dx];
      owed.y += rows[at + MOUSE.dy];
      owed.dueMs = rateHz ? (Math.ceil((timeMs * rateHz) / 1000) * 1000) / rateHz : timeMs;
      this.buffer.row[MOUSE.buttons] = rows[at + MOUSE.buttons];
    }
    if (nowMs >= owed.dueMs && owed.dueMs < Infinity) this.report();
    return this.buffer.take();
  }

  private report(): void {
    const { owed, buffer, axes } = this;
    const { stepCounts } = this.coarseness;
    buffer.row[TIME] = owed.dueMs;
    buffer.row[MOUSE.dx] = stepCounts * axes[0].take(owed.x / stepCounts);
    buffer.row[MOUSE.dy] = stepCounts * axes[1].take(owed.y / stepCounts);
    buffer.push();
    owed.x = owed.y = 0;
    owed.dueMs = Infinity;
  }
}

export function coarsened({ device, rows }: Track, coarseness: Coarseness): Track {
  return { device, rows: new CoarseMouse(coarseness).convert(rows, Infinity) };
}
