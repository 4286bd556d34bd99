// Where each game's code goes, and how those folders stand.
import * as z from "zod";

export const exportPlanSchema = z.object({
  /** By target id. */
  folders: z.record(z.string(), z.string()),
  /** Exports after every finished edit. */
  isAutomatic: z.boolean(),
});
export type ExportPlan = z.infer<typeof exportPlanSchema>;

export const NO_EXPORT_PLAN: ExportPlan = { folders: {}, isAutomatic: false };

export interface FolderStatus {
  target: string;
  path: string;
  state: "checking" | "current" | "stale" | "unusable";
  /** The files that are out of date, or why the folder is unusable. */
  detail?: string;
}

export interface ExportStatus {
  gameId: number;
  isAutomatic: boolean;
  folders: FolderStatus[];
}

export function isOutOfDate(status: ExportStatus | undefined): boolean {
  return status?.folders.some(({ state }) => state === "stale" || state === "unusable") ?? false;
}
