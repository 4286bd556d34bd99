import { html, nothing, type TemplateResult } from "lit";
import { customElement, property, state } from "lit/decorators.js";
import type { Scores } from "../../shared/audit/compare";
import type { Side } from "../../shared/input/controls";
import { countOf, sliceOf, type Track } from "../../shared/input/samples";
import type { TimedTrack } from "../../shared/measure/trace";
import type { Setup } from "../../shared/tuning/setup";
import { StudioPart } from "../controls/element";
import { pinControls } from "../controls/pin";
import { legend } from "../controls/widgets";
import { editor } from "../state/editor";
import { input } from "../state/input";
import { memo } from "../state/observable";
import type { Range } from "../state/playback";
import { Lane } from "../work/lane";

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

/** Tunings A and B on the same samples: the open session or its selected range, else the latest live input. */
@customElement("fb-compare-panel")
export class ComparePanel extends StudioPart {
  @property({ attribute: false }) side: Side = "left";
  @state() private scores: Scores[] = [];
  @state() private liveReports = 0;
  private request?: TimedTrack;
  private readonly lane = new Lane("Comparing");

  private readonly score = memo(
    async (track: Track, side: Side, edited: Setup, pinned?: Setup, range?: Range, _reports?: number) => {
      const isLive = input.isLive(track);
      const { device, rows } = range && !isLive ? sliceOf(track, ...range) : track;
      const endMs = isLive ? input.nowOn(track) : (range?.[1] ?? input.playback?.durationMs);
      const request = (this.request = { device, rows: isLive ? rows.slice() : rows, endMs });
      const scores = await this.lane.run("scoreSetups", request, side, pinned ? [edited, pinned] : [edited]);
      // After Cancel, the figures of an earlier tuning must not stand for this one.
      if (scores ?? request === this.request) this.scores = scores ?? [];
    },
  );

  override connectedCallback(): void {
    super.connectedCallback();
    const timer = setInterval(
      () => (this.liveReports = input.isLive(input.pad) ? countOf(input.pad) : 0),
      LIVE_REFRESH_MS,
    );
    this.signal.addEventListener("abort", () => {
      clearInterval(timer);
      this.lane.cancel();
    });
  }

  protected override willUpdate(): void {
    void this.score(
      input.pad,
      this.side,
      editor.shownSetup,
      editor.pinnedSetup,
      input.playback?.range,
      this.liveReports,
    );
  }

  protected override render(): TemplateResult {
    const [edited, pinned] = this.scores;
    const over = input.isLive(input.pad) ? "latest input" : input.playback?.range ? "selected range" : "whole session";
    return html`${pinControls()}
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
            ${ROWS.map(([key, label, meaning, format]) => {
              const cells = (editor.pinned ? [pinned, edited] : [edited]).map((scores) => scores?.[key]);
              return html`<tr title=${meaning}>
                <th scope="row">${label}</th>
                ${cells.map((value) => html`<td>${value === undefined ? "…" : value === null ? "not seen" : format(value)}</td>`)}
              </tr>`;
            })}
          </tbody>
        </table>
      </div>`;
  }
}
