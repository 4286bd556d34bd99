// What the studio asks of the decoupled pointer, and what it hears back.
import * as z from "zod";
import { SIDES } from "../input/controls";
import { fpsSchema } from "../pipeline/frames";
import { contextSchema, controllerSchema } from "../tuning/tuning";

const pixels = z.number().min(-1e5).max(1e5);
const rectSchema = z.strictObject({ x: pixels, y: pixels, width: pixels, height: pixels });

export const overlaySchema = z.strictObject({
  scope: z.enum(["scene", "desktop"]),
  mode: z.enum(["direct", "smoothed", "stick"]),
  trail: z.boolean(),
  /** The Pointer view's scene within the studio's page, while that is showing. */
  scene: rectSchema.optional(),
  fps: fpsSchema,
  padId: z.int(),
  side: z.enum(SIDES),
  controller: controllerSchema,
  context: contextSchema,
});
export type OverlaySettings = z.infer<typeof overlaySchema>;

export interface OverlayStatus {
  isOn: boolean;
  /** Why the desktop cannot show an overlay, so that the pointer is drawn inside the window. */
  insetReason?: string;
}

/** One drawn frame of a pointer: when the oldest and the newest move that it was first to show were made. */
export const drawnSchema = z.strictObject({ oldestMs: z.number(), newestMs: z.number() });
export type Drawn = z.infer<typeof drawnSchema> & { drawnMs: number };

/** Where an overlay page draws, in its own pixels. */
export interface PointerFrame {
  x: number;
  y: number;
  isVisible: boolean;
  trail: boolean;
  movedAtMs: number;
}

export const OVERLAY_SHORTCUT = "CommandOrControl+Alt+P";
