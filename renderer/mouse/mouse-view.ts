import { html, nothing, type TemplateResult } from "lit";
import { customElement, state } from "lit/decorators.js";
import { guard } from "lit/directives/guard.js";
import { demoMouseTrack } from "../../shared/demo/demo";
import { describeSource } from "../../shared/input/device";
import { countOf, sliceOf, timeOf, type Track } from "../../shared/input/samples";
import { AS_IT_IS, coarsened, type Coarseness } from "../../shared/measure/mouse/coarse";
import { motionOf } from "../../shared/measure/mouse/motion";
import type { Study } from "../../shared/measure/mouse/study";
import { activeSettings, stagesOf } from "../../shared/stages/stages";
import type { Setup } from "../../shared/tuning/setup";
import "../charts/chart";
import type { Chart } from "../charts/chart";
import { StudioPart } from "../controls/element";
import { pinControls } from "../controls/pin";
import "../controls/stage-controls";
import { labelled, legend, segmented, select } from "../controls/widgets";
import { frameRateSelect } from "../scenes/frame-rate";
import { listenToMouse } from "../scenes/mouse-lock";
import { editor } from "../state/editor";
import { onFrame } from "../state/frames";
import { input } from "../state/input";
import { memo } from "../state/observable";
import { recentRate } from "../state/recent-rate";
import { shell } from "../state/shell";
import { Lane } from "../work/lane";
import "./evidence";
import "./look-scene";
import { pathChart, speedChart, stepChart, weightsChart } from "./mouse-charts";

const TRACE_MS = 8000;
const CHARTED_MS = 3000;
/** Charting and measuring a moving trace must leave the scene its frames. */
const REFRESH_MS = { charts: 120, study: 800 };
const DEMO_TRACE = demoMouseTrack();
const NO_TRACE = { device: DEMO_TRACE.device, rows: new Float64Array() };

const REPORT_RATES = [undefined, 500, 125, 60, 40].map((hz) => [hz, hz ? `${hz} Hz` : "Its own rate"] as const);
const RESOLUTIONS = [1, 2, 4, 8, 16].map(
  (counts) => [counts, counts > 1 ? `1/${counts} resolution` : "Full resolution"] as const,
);

/** The mouse lab: smoothing to feel in a scene, and to measure on a trace. */
@customElement("fb-mouse-view")
export class MouseView extends StudioPart {
  /** Undefined follows the live mouse. An open session's mouse goes before either. */
  @state() private heldTrace?: Track = DEMO_TRACE;
  @state() private coarseness = AS_IT_IS;
  @state() private study?: Study;
  private lastLook?: Track;
  private readonly lane = new Lane("Measuring the trace");
  private readonly shown = { charts: { atMs: -Infinity, untilMs: 0 }, study: { atMs: -Infinity, untilMs: 0 } };

  private readonly traceOf = memo((track: Track, untilMs: number, coarseness: Coarseness): Track => {
    const { device, rows } = sliceOf(track, untilMs - TRACE_MS, untilMs);
    return coarsened({ device, rows: rows.slice() }, coarseness);
  });

  private readonly measure = memo(
    async (track: Track, untilMs: number, coarseness: Coarseness, setup: Setup, fps: number) => {
      const trace = this.traceOf(track, untilMs, coarseness);
      const result = await this.lane.run("studySmoothing", trace, fps, activeSettings(setup.mouse).smoothing);
      if (result !== undefined) this.study = result ?? undefined;
    },
  );

  private readonly chart = memo(
    (track: Track, toMs: number, coarseness: Coarseness, setup: Setup, pinned: Setup | undefined, fps: number) => {
      const trace = this.traceOf(track, toMs, coarseness);
      const motionWith = ({ mouse }: Setup): ReturnType<typeof motionOf> =>
        motionOf(trace, mouse, { fromMs: toMs - CHARTED_MS, toMs, fps });
      const motions = [motionWith(setup), pinned && motionWith(pinned)] as const;
      this.querySelector<Chart>(".speed")?.draw(speedChart(...motions));
      this.querySelector<Chart>(".path")?.draw(pathChart(...motions));
    },
  );

  protected override firstUpdated(): void {
    listenToMouse(this.signal);
    onFrame((frameMs) => this.paint(frameMs), this.signal);
    this.signal.addEventListener("abort", this.lane.cancel);
  }

  private paint(frameMs: number): boolean {
    const track = input.replayedMouse ?? this.heldTrace ?? input.mouse ?? NO_TRACE;
    const untilMs = input.replayedMouse
      ? Math.max(input.nowOn(track), CHARTED_MS)
      : timeOf(track, countOf(track) - 1) || 0;
    for (const key of ["charts", "study"] as const) {
      const { atMs, untilMs: shownMs } = this.shown[key];
      if (shownMs !== untilMs && frameMs - atMs >= REFRESH_MS[key]) this.shown[key] = { atMs: frameMs, untilMs };
    }
    const { setup } = editor.current;
    this.chart(track, this.shown.charts.untilMs, this.coarseness, setup, editor.pinnedSetup, shell.fps);
    void this.measure(track, this.shown.study.untilMs, this.coarseness, setup, shell.fps);
    return this.shown.study.untilMs !== untilMs || this.shown.charts.untilMs !== untilMs;
  }

  /** Looking around makes the trace. It is then held, so that reaching for a control does not change it. */
  private onLock(isLocked: boolean): void {
    const { mouse } = input;
    if (!isLocked && mouse && input.isLive(mouse) && countOf(mouse) > 0)
      this.lastLook = { device: mouse.device, rows: mouse.rows.slice() };
    this.heldTrace = isLocked ? undefined : (this.lastLook ?? DEMO_TRACE);
  }

  private traceChoice(): TemplateResult {
    if (input.replayedMouse) return html`<span>The open session, up to the playhead</span>`;
    const options = [
      [DEMO_TRACE, "Demo (synthetic)"],
      ...(this.lastLook ? [[this.lastLook, "Last look"] as const] : []),
      [undefined, "Live"],
    ] as const;
    return segmented("Trace", options, this.heldTrace, (trace) => (this.heldTrace = trace));
  }

  private sourceLine(): string {
    const { mouse } = input;
    if (mouse)
      return [mouse.device.name, describeSource(mouse.device).label, recentRate(mouse)].filter(Boolean).join(" · ");
    const reason = shell.status.mouse?.reason;
    return reason ? `Heard only while you look around: ${reason}.` : "Listening for the mouse.";
  }

  protected override render(): TemplateResult {
    const { smoothing } = activeSettings(editor.current.setup.mouse);
    const pinned = editor.pinnedSetup;
    const { fps } = shell;
    const { rateHz, stepCounts } = this.coarseness;
    const tile = (title: string, chart: TemplateResult, key: unknown = nothing): TemplateResult =>
      html`<section class="panel stack tight tile" aria-label=${title}>
        <div class="row">
          <h3 class="grow clip">${title}</h3>
          ${key}
        </div>
        ${chart}
      </section>`;
    return html`<fb-look-scene
        class="scene"
        .coarseness=${this.coarseness}
        @lock=${({ detail }: CustomEvent<boolean>) => this.onLock(detail)}
      ></fb-look-scene>
      <section class="panel stack tight evidence" aria-label="Lag against jitter">
        <div class="row">
          <h3>Trace</h3>
          ${this.traceChoice()}
        </div>
        <fb-mouse-evidence class="stack tight grow" .study=${this.study}></fb-mouse-evidence>
      </section>
      <section class="panel stack scroll settings" aria-label="Mouse stages">
        ${stagesOf("mouse").map((stage) => html`<fb-stage-controls .control=${"mouse"} .stage=${stage}></fb-stage-controls>`)}
        <div class="stack tight">
          <h2>Conditions</h2>
          ${labelled("Frame rate", frameRateSelect())}
          ${labelled(
            "Coarse mouse",
            select("Coarse report rate", REPORT_RATES, rateHz, (hz) => (this.coarseness = { rateHz: hz, stepCounts })),
          )}
          ${labelled(
            "",
            select(
              "Coarse resolution",
              RESOLUTIONS,
              stepCounts,
              (counts) => (this.coarseness = { rateHz, stepCounts: counts }),
            ),
          )}
          ${pinControls()}
          <p class="dim source">${this.sourceLine()}</p>
        </div>
      </section>
      <div class="tiles">
        ${tile("Speed, counts/ms", html`<fb-chart class="speed" label="Raw and filtered speed over time"></fb-chart>`)}
        ${tile("Path", html`<fb-chart class="path" label="Raw and filtered path"></fb-chart>`, legend(["input", "raw"], ["output", "filtered"]))}
        ${tile("Weights", html`<fb-chart label="The share of each earlier frame" .spec=${guard([smoothing, fps], () => weightsChart(smoothing, fps))}></fb-chart>`)}
        ${tile(
          "Step response",
          html`<fb-chart
            label="How a sudden move arrives"
            .spec=${guard([smoothing, fps, pinned], () => stepChart(smoothing, fps, pinned && activeSettings(pinned.mouse)))}
          ></fb-chart>`,
        )}
      </div>`;
  }
}
