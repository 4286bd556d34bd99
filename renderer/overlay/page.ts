// The decoupled pointer's page. It moves one small layer, and does nothing between moves.
import { html, render } from "lit";
import type { PointerFrame } from "../../shared/pointer/overlay";
import { call, on } from "../bridge";
import { ARROW_PATH } from "../pointer/arrow";

const TRAIL_MS = 250;

class Pointer {
  private readonly arrow = document.querySelector(".arrow") as SVGElement;
  private readonly trailLine = document.querySelector("polyline") as SVGElement;
  private trail: { x: number; y: number; atMs: number }[] = [];
  /** The moves that the next frame will show. */
  private undrawn?: { oldestMs: number; newestMs: number };
  private isRequested = false;

  private countFrame(): void {
    if (this.undrawn) void call("pointerDrawn", this.undrawn);
    this.undrawn = undefined;
    if (this.trail.length > 0) {
      this.trail = this.trail.filter(({ atMs }) => performance.now() - atMs < TRAIL_MS);
      this.trailLine.setAttribute("points", this.trail.map(({ x, y }) => `${x},${y}`).join(" "));
    }
    this.isRequested = this.trail.length > 0;
    if (this.isRequested) requestAnimationFrame(() => this.countFrame());
  }

  show(frame: PointerFrame): void {
    const { x, y, isVisible, movedAtMs } = frame;
    this.arrow.toggleAttribute("hidden", !isVisible);
    this.arrow.style.translate = `${x}px ${y}px`;
    if (isVisible && x >= 0 && y >= 0 && x < innerWidth && y < innerHeight) {
      this.undrawn = { oldestMs: this.undrawn?.oldestMs ?? movedAtMs, newestMs: movedAtMs };
    }
    if (isVisible && frame.trail) this.trail.push({ x, y, atMs: performance.now() });
    if (!this.isRequested) requestAnimationFrame(() => this.countFrame());
    this.isRequested = true;
  }
}

function start(): void {
  render(
    html`<svg class="trail"><polyline /></svg><svg class="arrow" hidden><path d=${ARROW_PATH} /></svg>`,
    document.body,
  );
  const pointer = new Pointer();
  on("pointerFrame", (frame) => pointer.show(frame));

  // Only the page that lies inside the studio's window ever gets mouse events.
  const forward = ({ clientX, clientY, type }: PointerEvent): unknown =>
    call("insetMouse", { x: clientX, y: clientY, isClick: type === "pointerdown" });
  window.addEventListener("pointerrawupdate", (event) => forward(event as PointerEvent));
  window.addEventListener("pointerdown", forward);
}

start();
