import type { AppState } from "../state/app-state";
import type { Palette } from "./palette";

/** One observer follows every canvas's size, so that a change of layout is painted once. */
class SurfaceSizes {
  private readonly surfaces = new WeakMap<Element, Surface>();
  private readonly observer: ResizeObserver;

  constructor({ frames }: AppState) {
    this.observer = new ResizeObserver((entries) => {
      for (const entry of entries) this.surfaces.get(entry.target)?.resize(entry);
      frames.paintNow();
    });
  }

  follow(surface: Surface, life: AbortSignal): void {
    this.surfaces.set(surface.canvas, surface);
    this.observer.observe(surface.canvas, { box: "device-pixel-content-box" });
    life.addEventListener("abort", () => this.observer.unobserve(surface.canvas));
  }
}

/** A canvas with one pixel per device pixel, drawn on in CSS pixels. */
export class Surface {
  width = 0;
  height = 0;
  readonly context: CanvasRenderingContext2D;

  constructor(
    private readonly app: AppState,
    readonly canvas: HTMLCanvasElement,
    life: AbortSignal,
  ) {
    this.context = canvas.getContext("2d") as CanvasRenderingContext2D;
    app.stateOf(SurfaceSizes).follow(this, life);
  }

  get colors(): Palette {
    return this.app.theme.colors;
  }

  resize({ contentRect, devicePixelContentBoxSize }: ResizeObserverEntry): void {
    this.width = contentRect.width;
    this.height = contentRect.height;
    this.canvas.width = devicePixelContentBoxSize[0].inlineSize;
    this.canvas.height = devicePixelContentBoxSize[0].blockSize;
  }

  /** Clears it. Undefined while it has no size. */
  begin(): CanvasRenderingContext2D | undefined {
    const { context, canvas, width, height } = this;
    if (width === 0 || height === 0) return undefined;
    context.setTransform(canvas.width / width, 0, 0, canvas.height / height, 0, 0);
    context.clearRect(0, 0, width, height);
    return context;
  }
}
