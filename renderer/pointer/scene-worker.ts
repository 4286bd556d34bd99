// A game's render loop that is really too slow. It has a thread to itself, so the controls around it stay usable.
import { ARROW_PATH } from "./arrow";
import {
  MOUSE_SLOT,
  type MouseMove,
  moveMouse,
  type SceneSettings,
  type SceneStart,
  TARGET_RADIUS,
} from "./scene-messages";

const FULL_RATE_FPS = 60;
const HITCH_EVERY_MS = 1000;

class SlowLoop {
  private readonly arrow = new Path2D(ARROW_PATH);
  private settings!: SceneSettings;
  private isRequested = false;
  private blockedUntilMs = 0;

  constructor(
    private readonly context: OffscreenCanvasRenderingContext2D,
    private readonly mouse: Float64Array,
  ) {}

  show(settings: SceneSettings): void {
    this.settings = settings;
    if (!this.isRequested) requestAnimationFrame(() => this.frame());
    this.isRequested = true;
  }

  private block(startMs: number): void {
    const periodMs = 1000 / this.settings.fps;
    if (
      this.settings.fps >= FULL_RATE_FPS ||
      (this.settings.hasHitches && startMs - this.blockedUntilMs < HITCH_EVERY_MS)
    )
      return;
    // Counting from the last frame's end keeps the wait for the display out of the frame rate.
    this.blockedUntilMs = periodMs + (startMs - this.blockedUntilMs < periodMs ? this.blockedUntilMs : startMs);
    while (performance.now() < this.blockedUntilMs);
  }

  private drawWorld(timeMs: number): void {
    const { context } = this;
    const { width, height, colors, target } = this.settings;
    context.clearRect(0, 0, width, height);
    context.fillStyle = colors.line;
    // Three bands that drift at their own speeds show the scene's frame rate.
    for (const band of [1, 2, 3]) {
      for (let x = ((timeMs * band) / 25) % 120; x < width + 120; x += 120)
        context.fillRect(x - 120, height - 18 * band, 60, 6);
    }
    for (const [share, color] of [
      [1, colors.accent],
      [0.66, colors.well],
      [0.33, colors.accent],
    ] as const) {
      context.fillStyle = color;
      context.beginPath();
      context.arc(target[0] * width, target[1] * height, TARGET_RADIUS * share, 0, 2 * Math.PI);
      context.fill();
    }
  }

  private frame(): void {
    const { context, mouse } = this;
    const { width, height, pixelRatio, colors } = this.settings;
    const startMs = performance.now();
    const size = { width: Math.round(width * pixelRatio), height: Math.round(height * pixelRatio) };
    if (context.canvas.width !== size.width || context.canvas.height !== size.height)
      Object.assign(context.canvas, size);
    context.setTransform(pixelRatio, 0, 0, pixelRatio, 0, 0);
    this.drawWorld(startMs);
    this.block(startMs);

    // To be fair to it, the pointer takes the newest position there is, after the frame's work.
    const [x, y, oldestMs, newestMs] = mouse;
    mouse[MOUSE_SLOT.oldestMs] = NaN;
    const isInside = !Number.isNaN(x);
    if (isInside && this.settings.drawsPointer) {
      context.translate(x, y);
      context.strokeStyle = colors.well;
      context.fillStyle = colors.input;
      context.lineWidth = 2;
      context.stroke(this.arrow);
      context.fill(this.arrow);
      if (!Number.isNaN(oldestMs)) postMessage({ oldestMs, newestMs });
    }
    // With the mouse elsewhere there is nothing to show, and no reason to keep a core busy.
    this.isRequested = isInside;
    if (this.isRequested) requestAnimationFrame(() => this.frame());
  }
}

// The first message hands the canvas over, and each later one gives the settings.
// Where memory cannot be shared, the mouse's moves come as messages too.
onmessage = ({ data: { canvas, mouse } }: MessageEvent<SceneStart>) => {
  const loop = new SlowLoop(canvas.getContext("2d") as OffscreenCanvasRenderingContext2D, mouse);
  onmessage = ({ data }: MessageEvent<SceneSettings | MouseMove>) => {
    if ("timeMs" in data) moveMouse(mouse, data);
    else loop.show(data);
  };
};
