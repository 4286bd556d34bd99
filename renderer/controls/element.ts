// What every component is built on. They render into the page itself, with no shadow root, so that one style sheet
// and plain labels serve all.
import { SignalWatcher } from "@lit-labs/preact-signals";
import { consume } from "@lit/context";
import { LitElement } from "lit";
import { appContext } from "../state/app-context";
import type { AppState } from "../state/app-state";

/** A component that takes properties and emits events, and knows nothing else of the app. */
export class PlainElement extends LitElement {
  private life = new AbortController();

  /** Aborts when the element leaves the page. */
  protected get signal(): AbortSignal {
    return this.life.signal;
  }

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.life.abort();
    this.life = new AbortController();
  }

  protected emit<T>(name: string, detail: T): void {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }
}

/** A component that shows the app's state. It is rendered and painted again when something that it read changes. */
export class AppElement extends SignalWatcher(PlainElement) {
  /** There once the element is in the page, so not yet while its fields are initialised. */
  @consume({ context: appContext }) protected app!: AppState;

  protected override updated(): void {
    this.app.frames.request();
  }
}

/** The detail of an "edit" event. During a drag it comes many times with `isFinal` false, and then once with true. */
export interface Edit<T> {
  value: T;
  isFinal: boolean;
}

/** Writes a figure that changes with every frame, without a render. The element must hold no Lit binding. */
export function setText(element: Element | null, text: string): void {
  if (element && element.textContent !== text) element.textContent = text;
}
