import * as z from "zod";
import { fpsSchema } from "../pipeline/frames";

export const VIEWS = {
  sticks: "Sticks",
  mouse: "Mouse",
  pointer: "Pointer",
  checkup: "Check-up",
  play: "Play",
  sessions: "Sessions",
  export: "Export",
} as const;
export type View = keyof typeof VIEWS;

export const THEMES = ["system", "light", "dark"] as const;

export const viewSchema = z.enum(Object.keys(VIEWS) as View[]);

/** How the app was left. A value that no longer makes sense falls back to its default. */
export const preferencesSchema = z.object({
  view: viewSchema.catch("sticks"),
  theme: z.enum(THEMES).catch("system"),
  /** The frame rate of the game being tuned for. */
  fps: fpsSchema.catch(60),
  window: z
    .object({ x: z.int(), y: z.int(), width: z.int(), height: z.int(), isMaximized: z.boolean() })
    .optional()
    .catch(undefined),
  recentFiles: z.array(z.string()).catch([]),
  /** Each game's tuning file by game id, with the file's hash and the game's `openedAt` when it was last read or written. */
  tuningFiles: z
    .record(z.string(), z.object({ path: z.string(), hash: z.string(), openedAt: z.number().optional() }))
    .catch({}),
});
export type Preferences = z.infer<typeof preferencesSchema>;
