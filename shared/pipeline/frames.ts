import * as z from "zod";

export const fpsSchema = z.number().min(1).max(1000);

/** Keeps a report stamped on a frame's first instant in that frame, despite rounding. */
const EDGE_FRAMES = 1e-7;

/** Frame k takes the reports in [k/fps, (k+1)/fps) seconds. */
export function frameOf(timeMs: number, fps: number): number {
  return Math.floor((timeMs * fps) / 1000 + EDGE_FRAMES);
}
