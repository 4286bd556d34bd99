import { deepEqual } from "fast-equals";

/** Whether two values would be saved alike: a key that is undefined counts as absent, and the keys' order is free. */
export function isSame(a: unknown, b: unknown): boolean {
  return a === b || deepEqual(asSaved(a), asSaved(b));
}

function asSaved(value: unknown): unknown {
  return JSON.parse(JSON.stringify(value ?? null));
}
