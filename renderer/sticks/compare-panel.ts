import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { repeat } from "lit/directives/repeat.js";
import type { Scores } from "../../shared/audit/compare";
import type { Side } from "../../shared/input/controls";
import { countOf, type Track } from "../../shared/input/samples";
import { during, type TimedTrack } from "../../shared/measure/trace";
import type { Setup } from "../../shared/tuning/setup";
import { timedTrackOf } from "../../shared/workspace/takes";
import { AppElement } from "../controls/element";
import { pinControls } from "../controls/pin";
import { legend } from "../controls/widgets";
import type { Range } from "../state/playback";
import { derived, tracked, watch } from "../state/signals";
import { BackgroundWork } from "../work/background-work";
import { SticksState } from "./sticks-state";

const LIVE_REFRESH_MS = 1000;

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;
const ROWS: [key: keyof Scores, label: string, meaning: string, format: (value: number) => string][] = [
  ["restOutput", "Output at rest", "The largest output while the stick was left alone", (value) => value.toFixed(3)],
  ["fullShare", "Time at full deflection", "The share of the time that the output's length was 1", percent],
  ["snappedShare", "Time snapped", "The share of the moving time spent exactly on a direction", percent],
  ["rangeLost", "Range lost", "The share of the travel over which the output does not change", percent],
  ["angleErrorDeg", "Angle error", "The mean turn from the raw direction, while moving", (deg) => `${deg.toFixed(1)}°`],
  ["addedLagMs", "Added lag", "The longest that snapback held back real movement", (ms) => `${ms.toFixed(0)} ms`],
];

interface Request {
  pad: Track;
  side: Side;
  /** B, and then A if there is one. */
  setups: Setup[];
  range?: Range;
  liveReports: number;
}

/** Tunings A and B on the same samples: the open session or its selected range, else the latest live input. */
@customElement("fb-compare-panel")
export class ComparePanel extends AppElement {
  @state() private scores: Scores[] = [];
  /** Follows the live pad's count of reports, but only now and then. */
  @tracked private liveReports = 0;

  /** What to score. It is another object whenever the figures must be worked out again. */
  @derived private get request(): Request {
    const { editor, input } = this.app;
    const { pad } = input;
    const side = this.app.stateOf(SticksState).control.startsWith("right") ? "right" : "left";
    const setups = editor.pinnedSetup ? [editor.shownSetup, editor.pinnedSetup] : [editor.shownSetup];
    return { pad, side, setups, range: input.playback?.range, liveReports: this.liveReports };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const { input } = this.app;
    const work = new BackgroundWork(this.app.shell, "Comparing", this.signal);
    watch(
      () => this.request,
      (request) => this.score(request, work),
      this.signal,
    );
    const timer = setInterval(
      () => (this.liveReports = input.isLive(input.pad) ? countOf(input.pad) : 0),
      LIVE_REFRESH_MS,
    );
    this.signal.addEventListener("abort", () => clearInterval(timer));
  }

  private samplesOf({ pad, range }: Request): TimedTrack {
    const { input } = this.app;
    if (input.isLive(pad)) return { device: pad.device, rows: pad.rows.slice(), endMs: input.nowOn(pad) };
    const whole = input.playback ? timedTrackOf(input.playback.session, pad.device.id) : pad;
    return range ? during(whole, ...range) : whole;
  }

  private async score(request: Request, work: BackgroundWork): Promise<void> {
    const scores = await work.run("scoreSetups", this.samplesOf(request), request.side, request.setups);
    if (scores) this.scores = scores;
    // After Cancel, the figures of an earlier tuning must not stand for this one.
    else if (request === this.request) this.scores = [];
  }

  protected override render(): TemplateResult {
    const { editor, input } = this.app;
    const [edited, pinned] = this.scores;
    const over = input.isLive(input.pad) ? "latest input" : input.playback?.range ? "selected range" : "whole session";
    return html`${pinControls(this.app)}
      <div class="scroll" tabindex="0">
        <table>
          <thead>
            <tr>
              <th scope="col">On the ${over}</th>
              ${editor.pinned ? html`<th scope="col">${legend(["pinned", "A"])}</th>` : nothing}
              <th scope="col">${legend(["output", editor.savedB ? "B, saved" : "B, edited"])}</th>
            </tr>
          </thead>
          <tbody>
            ${repeat(
              ROWS,
              ([key]) => key,
              ([key, label, meaning, format]) => {
                const cells = (editor.pinned ? [pinned, edited] : [edited]).map((scores) => scores?.[key]);
                return html`<tr title=${meaning}>
                  <th scope="row">${label}</th>
                  ${cells.map((value) => html`<td>${value === undefined ? "…" : value === null ? "not seen" : format(value)}</td>`)}
                </tr>`;
              },
            )}
          </tbody>
        </table>
      </div>`;
  }
}
