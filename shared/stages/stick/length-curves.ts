// The article's two remapping curves: the same operation, once for the hardware and once for the game.
import { Curve } from "../../math/curve";
import { length, type Point, spaced } from "../../math/numbers";
import { addPoint, type CurvePoints, curveSchema, movePoint } from "../curve-points";
import type { StickSignal } from "../signals";
import { defineStickStage, type Layer, type Stage } from "../stage";

const RANGE = { maxInput: 1, maxOutput: 1 };

// The curve is drawn across the plot's whole square, as in the article.
export const curveToPlot = ([input, output]: Point): Point => [2 * input - 1, 2 * output - 1];
export const plotToCurve = ([x, y]: Point): Point => [(x + 1) / 2, (y + 1) / 2];

const through = (...between: Point[]): CurvePoints => [[0, 0], ...between, [1, 1]];

const lengthCurve: Omit<Stage<CurvePoints, string, Layer, StickSignal>, "key" | "layer" | "title" | "purpose"> = {
  schema: curveSchema(RANGE),
  initial: through(),
  initialIsNeutral: true,
  presets: {
    Linear: through(),
    Gentle: through([0.6, 0.45]),
    Precise: through([0.5, 0.22], [0.8, 0.58]),
    Eager: through([0.4, 0.58]),
  },
  plotsCurve: true,
  fields: () => [{ kind: "curve", path: [], label: "Points", inputLabel: "In", outputLabel: "Out", ...RANGE }],
  guides: (points) => {
    const curve = new Curve(points);
    return [{ kind: "line", points: spaced(0, 1, 101).map((input) => curveToPlot([input, curve.at(input)])) }];
  },
  handles: (points) =>
    points.map((point, i) => ({
      label: `Point ${i + 1}`,
      at: curveToPlot(point),
      move: (to) => movePoint(points, i, plotToCurve(to), RANGE),
      remove: points.length > 2 ? () => points.toSpliced(i, 1) : undefined,
    })),
  add: (points, at) => addPoint(points, plotToCurve(at), RANGE),
  create: (points) => {
    const curve = new Curve(points);
    return {
      step(signal) {
        const magnitude = length(signal.x, signal.y);
        if (magnitude === 0) return;
        // Dividing first lets the processor do that while it works out the curve.
        const unitX = signal.x / magnitude;
        const unitY = signal.y / magnitude;
        const mapped = curve.at(magnitude);
        signal.x = unitX * mapped;
        signal.y = unitY * mapped;
      },
    };
  },
};

export const magnitudeCurve = defineStickStage({
  ...lengthCurve,
  key: "magnitudeCurve",
  layer: "controller",
  title: "Pad curve",
  purpose: "Makes what feels like half a push give the same length on every controller model.",
});

export const sensitivityCurve = defineStickStage({
  ...lengthCurve,
  key: "sensitivityCurve",
  layer: "context",
  title: "Game curve",
  purpose: "Shapes the game's response. Start low for fine control; a first point above 0 skips useless speeds.",
});
