// What a take showed: its plots and figures.
import { html, nothing, type TemplateResult } from "lit";
import { guard } from "lit/directives/guard.js";
import { repeat } from "lit/directives/repeat.js";
import { unsafeHTML } from "lit/directives/unsafe-html.js";
import type { Side } from "../../shared/input/controls";
import { intervalBars, type Intervals } from "../../shared/measure/rate";
import { fixed } from "../../shared/measure/wording";
import type { Examination } from "../../shared/recommend/examine";
import { type Figure, figuresOf, NOT_MEASURED } from "../../shared/report/figures";
import { restPlot, rimPlot } from "../../shared/report/plots";
import { counted } from "../../shared/text";
import "../charts/chart";
import type { ChartSpec } from "../charts/chart";

function histogram(intervals: Intervals): ChartSpec {
  const bars = intervalBars(intervals);
  const points = bars.map(({ ms, count }) => ({ x: ms, y: count }));
  return {
    series: [{ label: "Intervals", points, color: "input", kind: "bars" }],
    x: { min: 0, max: bars.length * intervals.barMs },
    y: { min: 0, format: (count) => count.toLocaleString("en", { notation: "compact" }) },
    describe: (_, bar) => [
      `${bar === bars.length - 1 ? "Longer" : `${fixed(bars[bar].ms, 2)} ms`}: ${counted(bars[bar].count, "report")}`,
    ],
  };
}

function intervalFigure(intervals: Intervals | null): TemplateResult | typeof nothing {
  if (!intervals) return nothing;
  return html`<figure>
    <fb-chart
      label="Histogram of the intervals between reports"
      .spec=${guard([intervals], () => histogram(intervals))}
    ></fb-chart>
    <figcaption>Intervals between reports, ms</figcaption>
  </figure>`;
}

/** The plots' markup holds only numbers and fixed words. */
function stickPlots({ checkup, unit }: Examination, side: Side): TemplateResult {
  const stick = checkup[side];
  const legend = stick.rim
    ? html`<span class="reach">farthest</span> <span class="dip">lowest dip</span>`
    : "Farthest in each sector";
  return html`<figure>
      ${unsafeHTML(rimPlot(stick))}
      <figcaption>${legend}</figcaption>
    </figure>
    <figure>
      ${unsafeHTML(restPlot(stick, unit?.[side]?.plain.inner ?? 0))}
      <figcaption>Rests, in the plain inner zone</figcaption>
    </figure>`;
}

function figureList(title: string, figures: readonly Figure[]): TemplateResult {
  return html`<h3>${title}</h3>
    <dl class="checkup-list">
      ${repeat(
        figures,
        ({ label }) => label,
        ({ label, value, advice }) =>
          html`<div>
            <dt>${label}</dt>
            <dd class=${value === NOT_MEASURED ? "missing" : ""}>${value}</dd>
            ${advice ? html`<dd class="advice">${advice}</dd>` : nothing}
          </div>`,
      )}
    </dl>`;
}

/** `side` is undefined for a device with no stick. */
export function measured(examination: Examination, side: Side | undefined): TemplateResult {
  const { checkup } = examination;
  return html`<section class="panel checkup-measured ${side ? "" : "alone"}" aria-label="Measured">
    <div class="checkup-plots">
      ${side ? stickPlots(examination, side) : nothing}${intervalFigure(checkup.intervals)}
    </div>
    <div class="stack tight scroll" tabindex="0" role="group" aria-label="Figures">
      <h2>Measured</h2>
      ${figuresOf(checkup)
        .filter(({ part }) => part === side || (part !== "left" && part !== "right"))
        .map(({ title, figures }) => figureList(title, figures))}
    </div>
  </section>`;
}
