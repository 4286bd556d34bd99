import type { GyroTap, GyroTrace } from "../../shared/replay/gyro-trace";
import type { ChartSeries, ChartSpec } from "../charts/chart";

export const CHARTED_MS = 3000;

export interface GyroStage {
  title: string;
  purpose: string;
  before: GyroTap;
  after: GyroTap;
}

export const GYRO_STAGES: readonly GyroStage[] = [
  { title: "Calibration", purpose: "A still pad should read 0", before: "raw", after: "calibrated" },
  { title: "Space", purpose: "Which turn counts", before: "calibrated", after: "inSpace" },
  { title: "Tightening", purpose: "Slow turns count for less", before: "inSpace", after: "tightened" },
  { title: "Sensitivity", purpose: "Camera for each degree", before: "tightened", after: "scaled" },
  { title: "Smoothing", purpose: "Slow turns are evened out", before: "scaled", after: "output" },
];

// A bias of 1°/s and a sweep of 100°/s must show on one chart. So the scale is even up to 1, and logarithmic beyond.
const TOP = 3.4;
const toScale = (rate: number): number =>
  Math.abs(rate) <= 1 ? rate : Math.sign(rate) * (1 + Math.log10(Math.abs(rate)));
const fromScale = (y: number): number => (Math.abs(y) <= 1 ? y : Math.sign(y) * 10 ** (Math.abs(y) - 1));

export function stageChart({ before, after }: GyroStage, trace: GyroTrace, untilMs: number): ChartSpec {
  const line = (label: string, tap: GyroTap, color: ChartSeries["color"]): ChartSeries => ({
    label,
    color,
    points: trace[tap].map(({ x, y }) => ({ x: (x - untilMs) / 1000, y: toScale(y) })),
  });
  return {
    series: [line("After", after, "output"), { ...line("Before", before, "input"), isDashed: true }],
    x: { min: -CHARTED_MS / 1000, max: 0, format: (seconds) => `${seconds} s` },
    y: { min: -TOP, max: TOP, step: 1, format: (y) => String(fromScale(y)) },
  };
}
