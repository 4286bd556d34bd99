import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { auditStick, auditTrigger } from "../../shared/audit/controls";
import { hasFault } from "../../shared/audit/finding";
import { responseOf } from "../../shared/audit/maps";
import type { Setup } from "../../shared/tuning/setup";
import type { PadControl } from "../../shared/input/controls";
import "../charts/chart";
import type { ChartSeries, ChartSpec } from "../charts/chart";
import { StudioPart } from "../controls/element";
import { menuOfB } from "../controls/pin";
import { segmented } from "../controls/widgets";
import { editor } from "../state/editor";
import { memo } from "../state/observable";
import "./compare-panel";
import "./plane-map";

const TABS = [
  ["audit", "Audit"],
  ["compare", "Compare A/B"],
] as const;

const RESPONSE_STEPS = 100;

function responseChart(control: PadControl, setup: Setup, pinned: Setup | undefined): ChartSpec {
  const series: ChartSeries[] = [
    { label: "Output", points: responseOf(setup, control, RESPONSE_STEPS), color: "output" },
  ];
  if (pinned)
    series.push({ label: "A", points: responseOf(pinned, control, RESPONSE_STEPS), color: "pinned", isDashed: true });
  return { series, x: { min: 0, max: 1 }, y: { min: 0, max: 1.02 } };
}

/** Beside the stages: what the whole chain does over the whole input plane, and how it compares with tuning A. */
@customElement("fb-findings")
export class Findings extends StudioPart {
  @property({ attribute: false }) control: PadControl = "left";
  @state() private tab: (typeof TABS)[number][0] = "audit";
  private readonly findings = memo((setup: Setup, control: PadControl) =>
    control === "left" || control === "right" ? auditStick(setup[control]) : auditTrigger(setup[control]),
  );

  private audit(): TemplateResult {
    const { control } = this;
    const { shownSetup: setup, pinnedSetup: pinned } = editor;
    const findings = this.findings(setup, control);
    const maps =
      control === "left" || control === "right"
        ? html`<fb-plane-map .settings=${setup[control]} .isDragged=${editor.isDragging} shows="length"></fb-plane-map>
            <fb-plane-map
              .settings=${setup[control]}
              .isDragged=${editor.isDragging}
              shows="angleErrorDeg"
            ></fb-plane-map>`
        : nothing;
    return html`<div class="maps">
        <figure>
          <fb-chart
            label="Output length against input length"
            .spec=${guard([control, setup, pinned], () => responseChart(control, setup, pinned))}
          ></fb-chart>
          <figcaption>Response</figcaption>
        </figure>
        ${maps}
      </div>
      <ul class="findings scroll" tabindex="0" aria-label="Findings">
        ${findings.map(({ severity, message }) => html`<li class=${severity}><b>${severity}</b> ${message}</li>`)}
        ${hasFault(findings) ? nothing : html`<li class="fine"><b>no faults</b> No unwanted jump, nothing out of reach.</li>`}
      </ul>`;
  }

  protected override render(): TemplateResult {
    return html`<div class="row">
        ${segmented("Panel", TABS, this.tab, (tab) => (this.tab = tab))}<span class="grow"></span
        >${this.tab === "compare" ? menuOfB() : nothing}
      </div>
      ${this.tab === "audit" ? this.audit() : html`<fb-compare-panel .side=${this.control.startsWith("right") ? "right" : "left"}></fb-compare-panel>`}`;
  }
}
