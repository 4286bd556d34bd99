import type { Summary } from "./session";

/** A saved session, as the library lists it. */
export interface SessionEntry extends Omit<Summary, "tuning" | "padProfiles"> {
  id: string;
  bytes: number;
  modifiedAt: number;
  /** Why it cannot be opened. */
  problem?: string;
}

/** In milliseconds since 1970. */
export function madeAt({ startedAt, modifiedAt }: SessionEntry): number {
  return Date.parse(startedAt ?? "") || modifiedAt;
}
