import { html } from "lit";
import { customElement, property } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import { clamp, type Point, round } from "../../shared/math/numbers";
import type { Handle } from "../../shared/stages/stage";
import { drag } from "./drag";
import { type Edit, PlainElement } from "./element";

/** The plot's coordinates at the element's edges. */
export interface Extent {
  x: readonly [left: number, right: number];
  y: readonly [bottom: number, top: number];
}

/** The share of the plot that one press of an arrow key moves a handle by. */
const NUDGE = 1 / 224;
const ARROWS: Partial<Record<string, Point>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, 1],
  ArrowDown: [0, -1],
};

export function pointIn(element: Element, { x, y }: Extent, event: MouseEvent): Point {
  const box = element.getBoundingClientRect();
  return [
    x[0] + ((event.clientX - box.left) / box.width) * (x[1] - x[0]),
    y[1] - ((event.clientY - box.top) / box.height) * (y[1] - y[0]),
  ];
}

/**
 * Points laid over a plot, to drag or to move with the arrow keys. Delete or a right click removes one.
 * @fires edit - `Edit<P>`: the parameters after the move.
 */
@customElement("fb-handles")
export class Handles<P> extends PlainElement {
  @property({ attribute: false }) handles: Handle<P>[] = [];
  @property({ attribute: false }) extent!: Extent;

  private edit(value: P, isFinal: boolean): void {
    this.emit<Edit<P>>("edit", { value, isFinal });
  }

  private press(press: PointerEvent, handle: Handle<P>): void {
    if (press.button !== 0) return;
    const [startX, startY] = pointIn(this, this.extent, press);
    drag(press, (event, isFinal) => {
      if (event === press) return;
      const [x, y] = pointIn(this, this.extent, event);
      this.edit(handle.move([handle.at[0] + x - startX, handle.at[1] + y - startY]), isFinal);
    });
  }

  private key(event: KeyboardEvent, handle: Handle<P>): void {
    const arrow = ARROWS[event.key];
    if (event.key === "Delete" || event.key === "Backspace") this.removeHandle(handle);
    if (!arrow) return;
    event.preventDefault();
    const { x, y } = this.extent;
    const share = NUDGE * (event.shiftKey ? 10 : 1);
    this.edit(
      handle.move([handle.at[0] + arrow[0] * share * (x[1] - x[0]), handle.at[1] + arrow[1] * share * (y[1] - y[0])]),
      true,
    );
  }

  private removeHandle(handle: Handle<P>): void {
    if (handle.remove) this.edit(handle.remove(), true);
  }

  protected override render(): unknown {
    const { x, y } = this.extent;
    return repeat(
      this.handles,
      ({ label }) => label,
      (handle) => {
        const place = [(handle.at[0] - x[0]) / (x[1] - x[0]), (y[1] - handle.at[1]) / (y[1] - y[0])];
        const [left, top] = place.map((share) => round(100 * clamp(share, 0, 1), 2));
        return html`<button
          class="handle"
          aria-label=${handle.label}
          title="${handle.label}: drag it, or use the arrow keys${handle.remove ? ". Delete removes it" : ""}"
          .style=${`left: ${left}%; top: ${top}%`}
          @pointerdown=${(event: PointerEvent) => this.press(event, handle)}
          @keydown=${(event: KeyboardEvent) => this.key(event, handle)}
          @contextmenu=${() => this.removeHandle(handle)}
        ></button>`;
      },
    );
  }
}
