import { html, nothing, type PropertyValues, svg, type SVGTemplateResult, type TemplateResult } from "lit";
import { customElement, property } from "lit/decorators.js";
import { length, type Point } from "../../shared/math/numbers";
import type { Moment } from "../../shared/replay/moment";
import type { Guide, Stage } from "../../shared/stages/stage";
import { curveToPlot } from "../../shared/stages/stick/length-curves";
import { Surface } from "../charts/surface";
import { AppElement } from "../controls/element";

/** The plot shows a little more than the unit square, since a stage's input can lie outside it. */
export const PLOT_EXTENT = 1.12;

const pointsOf = (points: readonly Point[]): string =>
  points.map(([x, y]) => `${x.toFixed(4)},${(-y).toFixed(4)}`).join(" ");

function guideShape(guide: Guide, extraClass: string): SVGTemplateResult {
  if (guide.kind === "line") return svg`<polyline class="guide ${extraClass}" points=${pointsOf(guide.points)} />`;
  return svg`<path class="zone ${extraClass}" d=${guide.outlines.map((outline) => `M${pointsOf(outline)}Z`).join("")} />`;
}

/** One stage of the article's inspection display. What holds still is SVG; the moving signal is painted over it. */
@customElement("fb-stage-plot")
export class StagePlot extends AppElement {
  /** Without one, the plot shows the final output. */
  @property({ attribute: false }) stage?: Stage;
  /** The stage's place in its chain. Its input is the tap of that number, and its output the next. */
  @property({ attribute: false }) index = 0;
  /** Undefined while the stage is left out. */
  @property({ attribute: false }) params: unknown;
  @property({ attribute: false }) pinnedParams: unknown;
  @property({ attribute: false }) zoom = 1;
  /** A trigger has no plane, only a curve. */
  @property({ attribute: false }) hasPlane = true;
  private surface?: Surface;

  paint(moment: Moment, pinned: Moment | undefined): void {
    const context = this.surface?.begin();
    if (!context || !this.surface) return;
    const { width, colors } = this.surface;
    const scale = (this.zoom * width) / 2 / PLOT_EXTENT;
    const size = Math.max(width / 110, 1) ** 0.5;
    const [before, after] = [2 * this.index, 2 * this.index + 2];
    const { taps } = moment;
    const circle = (x: number, y: number, radius: number): void => {
      context.beginPath();
      context.arc(x * scale, -y * scale, radius * size, 0, 2 * Math.PI);
    };
    context.translate(width / 2, width / 2);
    context.strokeStyle = context.fillStyle = colors.input;
    context.lineWidth = 1;

    if (this.stage?.plotsCurve) {
      const [x, y] = curveToPlot([
        Math.min(length(taps[before], taps[before + 1]), 1),
        length(taps[after], taps[after + 1]),
      ]);
      context.fillRect(x * scale - 0.5, -scale, 1, 2 * scale);
      context.fillStyle = colors.output;
      circle(x, y, 2.5);
      context.fill();
    }
    if (this.hasPlane) {
      context.strokeStyle = context.fillStyle = this.stage ? colors.input : colors.output;
      this.paintTrail(context, moment, this.stage ? before : after, scale, size);
      context.fillStyle = colors.input;
      // The output plot's input is the raw stick, so that it shows the whole translation.
      const from = this.stage ? before : 0;
      circle(taps[from], taps[from + 1], 3);
      context.fill();
      context.strokeStyle = colors.output;
      context.lineWidth = 1.75;
      circle(taps[after], taps[after + 1], 5);
      context.stroke();
    }
    if (pinned) {
      const [x, y] = this.hasPlane
        ? pinned.taps.subarray(after)
        : curveToPlot([pinned.taps[before], pinned.taps[after]]);
      const reach = 5 * size;
      context.strokeStyle = colors.pinned;
      context.lineWidth = 1.25;
      context.translate(x * scale, -y * scale);
      context.rotate(Math.PI / 4);
      context.strokeRect(-reach, -reach, 2 * reach, 2 * reach);
    }
  }

  /** Real samples joined by lines. One that would land on the one before is left out. */
  private paintTrail(
    context: CanvasRenderingContext2D,
    { trail, trailCount, taps }: Moment,
    tap: number,
    scale: number,
    size: number,
  ): void {
    const dot = 1.6 * size;
    context.globalAlpha = 0.55;
    context.beginPath();
    for (let i = 0, lastX = Infinity, lastY = Infinity; i < trailCount; i++) {
      const x = trail[i * taps.length + tap] * scale;
      const y = -trail[i * taps.length + tap + 1] * scale;
      if (Math.abs(x - lastX) + Math.abs(y - lastY) < 2.5 * dot) continue;
      context.lineTo(x, y);
      context.fillRect(x - dot / 2, y - dot / 2, dot, dot);
      lastX = x;
      lastY = y;
    }
    context.globalAlpha = 0.4;
    context.stroke();
    context.globalAlpha = 1;
  }

  protected override firstUpdated(_changed: PropertyValues): void {
    this.surface = new Surface(this.app, this.querySelector("canvas") as HTMLCanvasElement, this.signal);
  }

  protected override render(): TemplateResult {
    const half = PLOT_EXTENT / this.zoom;
    const guides = (params: unknown, extraClass: string): SVGTemplateResult[] =>
      (params === undefined ? [] : (this.stage?.guides?.(params) ?? [])).map((guide) => guideShape(guide, extraClass));
    return html`<svg viewBox="${-half} ${-half} ${2 * half} ${2 * half}" aria-hidden="true">
        <path class="axes" d="M-1 -1H1V1H-1ZM-1 0H1M0 -1V1" />
        ${this.hasPlane ? svg`<circle class="axes unit" r="1" />` : nothing}
        ${this.zoom > 1 ? [0.05, 0.1, 0.2].map((radius) => svg`<circle class="axes" r=${radius} />`) : nothing}
        ${guides(this.pinnedParams, "pinned")}${guides(this.params, "")}
      </svg>
      <canvas aria-hidden="true"></canvas>`;
  }
}
