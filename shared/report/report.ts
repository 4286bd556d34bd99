// A check-up to share: one HTML file that loads nothing and runs nothing.
import { CONTROL_TITLES, type Side, SIDES } from "../input/controls";
import type { Checkup } from "../measure/analyze";
import { describeNumbers } from "../recommend/engines";
import { type Fit, FIT_PURPOSES, FIT_TITLES, type StickFit } from "../recommend/fit";
import { describeEffect } from "../recommend/recommendation";
import { deviceFigures, type Figure, NOT_MEASURED, stickFigures, withoutRepeatedAdvice } from "./figures";
import { intervalPlot, restPlot, rimPlot } from "./plots";

const STYLE = `
:root { color-scheme: light dark; --text: #1c2128; --soft: #59636e; --line: #d1d9e0; --page: #fff; --in: #0a62c9; --out: #b85200 }
@media (prefers-color-scheme: dark) {
  :root { --text: #e6edf3; --soft: #9aa4af; --line: #39414b; --page: #12161b; --in: #62adff; --out: #ffa657 }
}
body { max-width: 68rem; margin: 2rem auto; padding: 0 1.5rem; background: var(--page); color: var(--text);
  font: 14px/1.45 system-ui, sans-serif; font-variant-numeric: tabular-nums }
h1 { margin: 0; font-size: 1.6rem; overflow-wrap: anywhere }
h2 { margin: 2rem 0 .5rem; font-size: 1.15rem }
h3 { margin: .75rem 0 .5rem; font-size: 1rem }
p { margin: 0 }
p, small, figcaption, .missing { color: var(--soft) }
small { display: block; font-size: .8rem }
.pair { display: grid; grid-template-columns: repeat(auto-fit, minmax(min(22rem, 100%), 1fr)); gap: 0 2.5rem }
.plots { display: flex; gap: 1rem; margin-bottom: .75rem }
figure { flex: 1; margin: 0 }
figcaption { font-size: .8rem }
table { width: 100%; border-collapse: collapse; align-self: start }
th, td { padding: .3rem 0; border-top: 1px solid var(--line); text-align: left; vertical-align: top; overflow-wrap: anywhere }
th { width: 11rem; font-weight: 500 }
svg { display: block; width: 100%; margin-bottom: .25rem; border: 1px solid var(--line); border-radius: 4px }
text { fill: var(--soft); font-size: 10px }
.grid { fill: none; stroke: var(--soft); stroke-opacity: .45 }
.reach { fill: none; stroke: var(--in); stroke-width: 1.5 }
.dip { fill: none; stroke: var(--out); stroke-width: 1.5; stroke-dasharray: 4 3 }
.zone { fill: var(--out); fill-opacity: .12; stroke: var(--out) }
.dot { fill: var(--in) }`;

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

function table(figures: readonly Figure[]): string {
  const rows = figures.map(({ label, value, advice }) => {
    const cell = `${escaped(value)}${advice ? `<small>${escaped(advice)}</small>` : ""}`;
    return `<tr><th scope="row">${escaped(label)}</th><td${value === NOT_MEASURED ? ' class="missing"' : ""}>${cell}</td></tr>`;
  });
  return `<table>\n${rows.join("\n")}\n</table>`;
}

const captioned = (plot: string, caption: string): string =>
  `<figure>${plot}<figcaption>${caption}</figcaption></figure>`;

/** One column for each stick that gives one. */
function bySide(column: (side: Side) => string | null): string {
  const columns = SIDES.map((side) => {
    const content = column(side);
    return content === null ? "" : `<section><h3>${CONTROL_TITLES[side]}</h3>\n${content}</section>`;
  });
  return `<div class="pair">${columns.join("\n")}</div>`;
}

function stickColumn(checkup: Checkup, side: Side, inner: number): string {
  const stick = checkup[side];
  const legend = stick.rim ? "Solid: farthest reach. Dashed: lowest dip." : "The farthest sample in each sector.";
  const plots = [
    captioned(rimPlot(stick), legend),
    captioned(restPlot(stick, inner), "Rest points, in the plain inner zone."),
  ];
  const figures = withoutRepeatedAdvice(stickFigures(stick, checkup.reportRateHz));
  return `<div class="plots">${plots.join("")}</div>\n${table(figures)}`;
}

function fitColumn({ recommendations, engines }: StickFit): string {
  const advice = recommendations.map(({ title, value, reason, margin, effect }) => ({
    label: title,
    value,
    advice: effect ? `${reason} Margin: ${margin}. ${describeEffect(effect)}.` : reason,
  }));
  const numbers = engines.map((entry) => ({ label: entry.engine, value: describeNumbers(entry) }));
  return `${table(advice)}\n<h3>Without centre or shape</h3>\n${table(numbers)}`;
}

/** `fits` are usually the unit's and the one to ship. A mouse has none. */
export function reportHtml(checkup: Checkup, fits: readonly Fit[]): string {
  const { device, intervals } = checkup;
  const name = escaped(device.name.trim() || "Unnamed device");
  const measured = bySide((side) =>
    checkup[side].axes > 0 ? stickColumn(checkup, side, fits[0]?.[side]?.plain.inner ?? 0) : null,
  );
  const advice = fits
    .filter(({ left, right }) => left ?? right)
    .map(
      (fit) =>
        `<h2>${FIT_TITLES[fit.kind]}</h2>\n<p>${FIT_PURPOSES[fit.kind]}</p>\n${bySide((side) => fit[side] && fitColumn(fit[side]))}`,
    );
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Check-up: ${name}</title>
<style>${STYLE}
</style>
</head>
<body>
<h1>${name}</h1>
<p>Feelbench check-up${device.usbId ? ` · ${escaped(device.usbId)}` : ""}</p>
<h2>Measured</h2>
<div class="pair">
${table(withoutRepeatedAdvice(deviceFigures(checkup)))}
${intervals ? captioned(intervalPlot(intervals), "Intervals between reports.") : ""}
</div>
${measured}
${advice.join("\n")}
</body>
</html>
`;
}
