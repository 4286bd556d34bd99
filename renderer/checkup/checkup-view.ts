import { html, nothing, type TemplateResult } from "lit";
import { customElement } from "lit/decorators.js";
import { CONTROL_TITLES, type Side, SIDES } from "../../shared/input/controls";
import { FIT_TITLES } from "../../shared/recommend/fit";
import { reportHtml } from "../../shared/report/report";
import { call } from "../bridge";
import { AppElement } from "../controls/element";
import { segmented, select } from "../controls/widgets";
import { answer } from "./answer";
import "./guide-panel";
import "./match-panel";
import { Matching } from "./matching";
import { measured } from "./measured";
import { EXAMPLE, type Findings, keyOfTake, Results } from "./results";
import { Tabs, TABS } from "./tabs";

function saveReport({ checkup, unit, ship }: Findings): Promise<void> {
  const fits = [unit, ship].filter((fit) => fit !== undefined);
  return call("saveReport", { name: `${checkup.device.name} check-up`, html: reportHtml(checkup, fits) });
}

function sideSwitch(sides: readonly Side[], current: Side, choose: (side: Side) => unknown): TemplateResult {
  return segmented(
    "Stick",
    sides.map((side) => [side, CONTROL_TITLES[side]] as const),
    current,
    choose,
  );
}

/** Measuring a controller, what it showed and which numbers to use; and matching one controller to another. */
@customElement("fb-checkup-view")
export class CheckupView extends AppElement {
  override connectedCallback(): void {
    super.connectedCallback();
    void this.app.library.refresh();
  }

  /** The sticks that the take has. */
  private get sides(): Side[] {
    return SIDES.filter((side) => this.app.stateOf(Results).findings?.unit?.[side]);
  }

  private get side(): Side | undefined {
    const results = this.app.stateOf(Results);
    return this.sides.includes(results.wantedSide) ? results.wantedSide : this.sides[0];
  }

  private resultTools(): TemplateResult {
    const results = this.app.stateOf(Results);
    const { findings, takes, isWorking } = results;
    const options = takes.map((take) => {
      const { entry, device } = take;
      return [keyOfTake(take), entry.devices.length > 1 ? `${entry.name} · ${device.name}` : entry.name] as const;
    });
    return html`${select("Session", [...options, [EXAMPLE, "Example (synthetic)"]], results.key, (key) => results.choose(key))}
      ${this.side ? sideSwitch(this.sides, this.side, (side) => (results.wantedSide = side)) : nothing}
      <span class="grow"></span>
      <button ?disabled=${!findings || isWorking} @click=${() => findings && saveReport(findings)}>Save report…</button>
      <button @click=${() => this.app.shell.show("export")}>On to Export →</button>`;
  }

  private pending(label: string): TemplateResult {
    const results = this.app.stateOf(Results);
    const stopped = html`<p>This was not worked out.</p>
      <button @click=${() => results.retry()}>Try again</button>`;
    return html`<section class="panel empty" aria-label=${label}>
      ${results.isWorking || !this.app.library.entries ? html`<p class="dim">Measuring…</p>` : stopped}
    </section>`;
  }

  private results(): TemplateResult {
    const { findings, subject, take } = this.app.stateOf(Results);
    const { side } = this;
    if (!findings) return this.pending("Results");
    const { unit, ship } = findings;
    const example = html`<p class="callout row">
      <span class="grow">These are the results of a synthetic worn pad. Measuring your own takes about a minute.</span>
      <button class="link" @click=${() => this.choose("measure")}>Measure a controller →</button>
    </p>`;
    const answers =
      unit && side
        ? [
            answer(this.app, unit, side, subject),
            ship ? answer(this.app, ship, side, subject) : this.pending(FIT_TITLES.ship),
          ]
        : nothing;
    return html`<div class="stack">
      ${take ? nothing : example}
      <div class="checkup-results grow">${measured(findings, side)}${answers}</div>
    </div>`;
  }

  private choose(tab: Tabs["current"]): void {
    // Only a live pad can be measured.
    if (tab === "measure") this.app.input.play(undefined);
    this.app.stateOf(Tabs).current = tab;
  }

  protected override willUpdate(): void {
    if (this.app.stateOf(Tabs).current === "results") void this.app.stateOf(Results).update();
  }

  protected override render(): TemplateResult {
    const matching = this.app.stateOf(Matching);
    const tabs = this.app.stateOf(Tabs);
    const parts = {
      measure: () => [nothing, html`<fb-checkup-guide></fb-checkup-guide>`],
      results: () => [this.resultTools(), this.results()],
      match: () => [
        sideSwitch(SIDES, matching.side, (side) => matching.chooseSide(side)),
        html`<fb-checkup-match></fb-checkup-match>`,
      ],
    };
    const [tools, body] = parts[tabs.current]();
    return html`<div class="row">${segmented("Check-up", TABS, tabs.current, (tab) => this.choose(tab))}${tools}</div>
      ${body}`;
  }
}
