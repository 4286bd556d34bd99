import { expect, test } from "vitest";
import { demoMouseTrack, demoPadTrack } from "../../../shared/demo/demo";
import { SYNTHETIC_PAD } from "../../../shared/demo/worn-pad";
import { analyzeTrack } from "../../../shared/measure/analyze";
import { fitShip, fitUnit } from "../../../shared/recommend/fit";
import { reportHtml } from "../../../shared/report/report";

const report = (track) => reportHtml(analyzeTrack(track), [fitUnit(track), ...fitShip([track])]);

test("it holds the plots, the figures and both answers, and loads nothing", () => {
  const html = report(demoPadTrack());
  expect(html.match(/<svg /g)).toHaveLength(5);
  for (const words of ["250.0 Hz", "Lowest dip", "For this unit", "Safe to ship"]) expect(html).toContain(words);
  expect(html).not.toMatch(/<script|<link|src=|href=|url\(/);
});

test("names stay text, and the serial number stays out", () => {
  const device = { ...demoPadTrack().device, name: '</title><img alt="x">', source: "<b>log</b>", serial: "SN-7741" };
  const html = report({ ...demoPadTrack(), device });
  expect(html).not.toMatch(/<img|<b>|SN-7741/);
  expect(html).toContain("<h1>&#60;/title&#62;&#60;img alt=&#34;x&#34;&#62;</h1>");
});

test.each([
  ["a mouse", demoMouseTrack()],
  ["one report", { device: SYNTHETIC_PAD, rows: new Float64Array(8) }],
])("%s leaves no holes in it", (_, track) => {
  expect(report(track)).not.toMatch(/NaN|Infinity|undefined|null/);
});
