// Where a stick rolled along its rim. Only there does a low radius say something about the hardware: anywhere
// else it is the thumb on its way in or out. The limits are chosen by trial on real recordings and simulated pads.
import { angleDeg, RAD_PER_DEG, turnDeg } from "../../math/angles";
import { quantile } from "../../math/numbers";
import { radiusAt, type Span, type Trace } from "../trace";
import { knownRadii, outlineOf, sectorOf } from "./outline";

const SMALLEST_RIM = 0.6;
/** The path is judged at waypoints this far apart, which noise at a high report rate cannot fake. */
const WAYPOINT_DEG = 4;
/** Two turns a second, read at 30 Hz, step 24°. Twice that is a jump. */
const LONGEST_STEP_DEG = 48;
/** Change of radius per unit of arc. A square's corner has 1. */
const STEEPEST_RIM = 1.5;
/** Between two waypoints the stick may sink this far below both. */
const DEEPEST_SAG = 0.1;
/** A straight cut across a quarter turn passes at 0.71, so no roll this long is one. */
const SHORTEST_ROLL_DEG = 90;
const REACH_SECTORS = 72;
/** Shares of the farthest reach in the same direction: off the rim, a roll's least median, and surely on the rim. */
const [OFF_RIM, TYPICAL_ROLL, ON_RIM] = [0.72, 0.9, 0.97];
/** A spiral in or out is followed for as long as it gains this share within this many waypoints. */
const [SPIRAL_GAIN, SPIRAL_WAYPOINTS] = [0.01, 5];

interface Waypoint {
  index: number;
  deg: number;
  /** The angle with whole turns kept. */
  turnedDeg: number;
  radius: number;
}

export interface Roll extends Span {
  counterClockwiseDeg: number;
  clockwiseDeg: number;
}

function isLong(path: readonly Waypoint[]): boolean {
  let [low, high] = [Infinity, -Infinity];
  for (const { turnedDeg } of path) [low, high] = [Math.min(low, turnedDeg), Math.max(high, turnedDeg)];
  return high - low >= SHORTEST_ROLL_DEG;
}

/** Stretches that go round more than they go in or out. */
function circlingPaths(trace: Trace): Waypoint[][] {
  const paths: Waypoint[][] = [];
  let path: Waypoint[] = [];
  let lowest = Infinity;
  const close = (): void => {
    if (isLong(path)) paths.push(path);
    path = [];
  };
  for (let index = 0; index < trace.timeMs.length; index++) {
    const radius = radiusAt(trace, index);
    const from = path.at(-1);
    if (radius < SMALLEST_RIM) {
      if (from) close();
      continue;
    }
    const deg = angleDeg(trace.x[index], trace.y[index]);
    const turn = from ? turnDeg(from.deg, deg) : 0;
    if (from) {
      lowest = Math.min(lowest, radius);
      if (Math.abs(turn) < WAYPOINT_DEG) continue;
      const isSteep = Math.abs(radius - from.radius) > STEEPEST_RIM * radius * Math.abs(turn) * RAD_PER_DEG;
      const sagged = lowest < Math.min(radius, from.radius) - DEEPEST_SAG;
      if (isSteep || sagged || Math.abs(turn) > LONGEST_STEP_DEG) close();
    }
    path.push({ index, deg, turnedDeg: (from?.turnedDeg ?? 0) + turn, radius });
    lowest = radius;
  }
  close();
  return paths;
}

/** How many waypoints at the start belong to the way out to the rim. The first always does. */
function spiralLength(shares: readonly number[]): number {
  const gainsAfter = (k: number): boolean =>
    shares.slice(k + 1, k + 1 + SPIRAL_WAYPOINTS).some((share) => share > shares[k] + SPIRAL_GAIN);
  let k = 0;
  while (shares[k] < ON_RIM && gainsAfter(k)) k++;
  return Math.max(k, 1);
}

function spanOf(path: readonly Waypoint[]): Span {
  return { first: path[0].index, last: path[path.length - 1].index };
}

function rollOf(path: readonly Waypoint[]): Roll {
  const roll = { ...spanOf(path), counterClockwiseDeg: 0, clockwiseDeg: 0 };
  for (let k = 1; k < path.length; k++) {
    const turn = path[k].turnedDeg - path[k - 1].turnedDeg;
    roll[turn > 0 ? "counterClockwiseDeg" : "clockwiseDeg"] += Math.abs(turn);
  }
  return roll;
}

export function findRolls(trace: Trace): Roll[] {
  const paths = circlingPaths(trace);
  const reach = outlineOf(trace, paths.map(spanOf), REACH_SECTORS, Math.max);
  const floor = OFF_RIM * quantile(knownRadii(reach), 0.5);
  const shareOfReach = ({ deg, radius }: Waypoint): number => radius / (reach[sectorOf(deg, REACH_SECTORS)] ?? radius);
  const pieces: Waypoint[][] = [];
  for (const path of paths) {
    pieces.push([]);
    for (const waypoint of path) {
      if (waypoint.radius < floor || shareOfReach(waypoint) < OFF_RIM) pieces.push([]);
      else pieces[pieces.length - 1].push(waypoint);
    }
  }
  return pieces
    .map((piece) => {
      const shares = piece.map(shareOfReach);
      return piece.slice(spiralLength(shares), -spiralLength(shares.toReversed()));
    })
    .filter((piece) => isLong(piece) && quantile(piece.map(shareOfReach), 0.5) >= TYPICAL_ROLL)
    .map(rollOf);
}
