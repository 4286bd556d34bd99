// When a profile or a context keeps its earlier state. Undo ends with the window; revisions are stored.

/** For each profile and each context. */
export const MAX_REVISIONS = 30;
/** Small edits this close together count as one revision. */
const SITTING_MS = 60_000;

export interface EditKind {
  /** A drag or a typed number. Anything else, such as a preset or a fit, always keeps what it replaces. */
  isSmall?: boolean;
}

/** `latest` is the newest revision so far, and `now` is in ms since 1970. */
export function keepsRevision(latest: { replacedAt: number } | undefined, now: number, { isSmall }: EditKind): boolean {
  return !isSmall || !latest || now - latest.replacedAt > SITTING_MS;
}
