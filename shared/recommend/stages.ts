// The stages that come before the dead zone: centre, shape and snapback. Each is left out where it would not help.
import { clamp, type Point, round } from "../math/numbers";
import { outcomeOf } from "../measure/outcome";
import { largest, shareOf } from "../measure/statistics";
import type { Evidence } from "../measure/stick/evidence";
import { bridged, knownRadii } from "../measure/stick/outline";
import { lowestRolled } from "../measure/stick/rim";
import { radiiIn, through } from "../measure/trace";
import { fixed, pair, percent } from "../measure/wording";
import type { Shape } from "../stages/stick/shape";
import { snapback } from "../stages/stick/snapback";
import { counted } from "../text";
import type { Effect, ProfileSettings, Recommendation } from "./recommendation";
import type { Measured } from "./zones";

/** A rim this close to the unit circle is left to the outer dead zone. Chosen by feel. */
const ROUND_WITHIN = 0.025;
/** Readings beyond 1 on both axes are a wrong range, not a gate. */
const LARGEST_GATE = 1.5;
/** Reports catch a bounce somewhere below its peak, and miss both of its ends. Chosen on simulated pads. */
const [BOUNCE_SCALE, BOUNCE_MARGIN, WINDOW_MARGIN_MS] = [1.25, 0.1, 8];
/** The filter also needs the stick to have been this far out, which a low rim must still manage. */
const [LEAST_MAX_BOUNCE, MOST_MAX_BOUNCE] = [0.4, 0.85];

const NO_MARGIN = "none; the dead zones carry it";

export function recommendCenter({ trace, rests, center: measured }: Evidence): Recommendation[] {
  if (!measured) return [];
  const center: Point = [round(measured[0], 4), round(measured[1], 4)];
  const [before, after] = [{}, { center }].map((settings) => fixed(largest(radiiIn(through(trace, settings), rests))));
  return [
    {
      stage: "center",
      params: center,
      title: "Centre",
      value: pair(center),
      reason: `The mean of ${counted(rests.length, "rest")}; moving it to zero lets the inner zone be smaller.`,
      margin: NO_MARGIN,
      effect: { label: "Farthest rest", before, after },
    },
  ];
}

function shapeEffect({ trace, rolls }: Evidence, earlier: ProfileSettings, shape: Shape): Effect {
  const [before, after] = [earlier, { ...earlier, shape }].map((settings) => {
    const radii = knownRadii(lowestRolled(through(trace, settings), rolls));
    return `${fixed(Math.min(...radii), 2)} to ${fixed(Math.max(...radii), 2)}`;
  });
  return { label: "Sure reach around the rim", before, after };
}

/** A square range belongs to the model, so it can ship. */
export function recommendSquare(sticks: readonly Evidence[], earlier: ProfileSettings): Recommendation[] {
  const swept = sticks.filter(({ rim }) => rim);
  if (swept.length === 0 || swept.some(({ rim }) => rim?.range !== "square")) return [];
  const params: Shape = { kind: "square" };
  const reason = "Its range is a square, so diagonals would reach full length early.";
  const effect = shapeEffect(swept[0], earlier, params);
  return [{ stage: "shape", params, title: "Shape", value: "square", reason, margin: NO_MARGIN, effect }];
}

/** The gate follows the lowest dips. One on the farthest reach would make every direction pay for the worst dip. */
export function recommendShape(evidence: Evidence, earlier: ProfileSettings): Recommendation[] {
  if (evidence.rim?.range !== "round") return recommendSquare([evidence], earlier);
  const outline = bridged(lowestRolled(through(evidence.trace, earlier), evidence.rolls));
  if (outline.every((radius) => Math.abs(radius - 1) <= ROUND_WITHIN)) return [];
  const params: Shape = { kind: "gate", radii: outline.map((radius) => round(Math.min(radius, LARGEST_GATE), 3)) };
  return [
    {
      stage: "shape",
      params,
      title: "Shape",
      value: `gate of ${outline.length} radii`,
      reason: "Its rim is not the unit circle; the gate gives every direction the same travel.",
      margin: NO_MARGIN,
      effect: shapeEffect(evidence, earlier, params),
    },
  ];
}

/** `settings` holds every other fitted stage, and `sticks` the lengths that reach its dead zone. */
export function recommendSnapback(sticks: readonly Measured[], settings: ProfileSettings): Recommendation[] {
  const peaks = sticks.flatMap(({ outcome }) => outcome.inBounces);
  const peak = largest(peaks);
  const inner = settings.radialDeadZone?.inner ?? 0;
  if (peak <= inner) return [];
  const longestMs = largest(sticks.flatMap(({ evidence }) => evidence.releases.map(({ bounceMs }) => bounceMs)));
  const params = {
    // A real reversal waits for the window, so it never grows beyond the stage's own.
    windowMs: Math.min(Math.ceil(longestMs + WINDOW_MARGIN_MS), snapback.initial.windowMs),
    maxBounce: round(clamp(BOUNCE_SCALE * peak + BOUNCE_MARGIN, LEAST_MAX_BOUNCE, MOST_MAX_BOUNCE), 2),
  };
  const left = sticks.flatMap(({ evidence }) => outcomeOf(evidence, { ...settings, snapback: params }).inBounces);
  return [
    {
      stage: "snapback",
      params,
      title: "Snapback",
      value: `${params.windowMs} ms, up to ${fixed(params.maxBounce, 2)}`,
      reason: `Released, it bounces to ${fixed(peak, 2)} for ${fixed(longestMs, 0)} ms, beyond the inner zone.`,
      margin: `${fixed(params.maxBounce - peak, 2)} and ${fixed(params.windowMs - longestMs, 0)} ms beyond the worst`,
      effect: {
        label: "Bounces that move the game",
        before: percent(shareOf(peaks, (length) => length > inner)),
        after: percent(shareOf(left, (length) => length > 0)),
      },
    },
  ];
}
