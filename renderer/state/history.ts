import { tracked } from "./signals";

const MAX_STEPS = 200;

/** The values before and after the present one, for Undo and Redo. */
export class History<T> {
  @tracked private past: readonly T[] = [];
  @tracked private future: readonly T[] = [];

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Notes the value that an edit has just replaced. */
  push(replaced: T): void {
    this.past = [...this.past, replaced].slice(-MAX_STEPS);
    this.future = [];
  }

  /** Gives the value before `present`, if there is one. */
  undo(present: T): T | undefined {
    const earlier = this.past.at(-1);
    if (earlier === undefined) return undefined;
    this.past = this.past.slice(0, -1);
    this.future = [...this.future, present];
    return earlier;
  }

  redo(present: T): T | undefined {
    const later = this.future.at(-1);
    if (later === undefined) return undefined;
    this.future = this.future.slice(0, -1);
    this.past = [...this.past, present];
    return later;
  }
}
