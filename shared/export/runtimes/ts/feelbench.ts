// A game's tuning, and the stick, trigger and mouse stages that run it. Exported by Feelbench.
// Most games use it through feelbench-player.ts: see feelbench-ts.md. It imports nothing, so it also works alone.
// To change a number, change the tuning and export again. Members that start with _ are private.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)

// <constants>
export const Profile = { Unknown: 0 } as const;
export type Profile = number;
export const Context = { None: 0 } as const;
export type Context = number;
export const Family = { Unknown: 0, Xbox360: 1, XboxOne: 2, Ps3: 3, Ps4: 4, Ps5: 5, SwitchPro: 6 } as const;
export type Family = number;
// </constants>

export const Side = { Left: 0, Right: 1 } as const;
export type Side = (typeof Side)[keyof typeof Side];

// Declared here, so that this file builds with neither the DOM's types nor Node's.
declare const console: { warn(text: string): void };

/** Told of a mistake, such as a misspelt context. Replace `report` to use your own log. */
export const mistakes = {
  report: (problem: string, name: string): void => console.warn(`Feelbench: ${problem} "${name}"`),
};

// ---- What a tuning is. It is plain data, as JSON can hold it. ----

export type Curve = readonly (readonly [input: number, output: number])[];

// <types>
import type { AngularDeadZonesParams, AxialDeadZoneParams, BoostParams, ContextParams } from "../../params";
import type { ContextStickParams, DeadZoneParams, LookParams, ProfileParams, ProfileStickParams } from "../../params";
import type { SensitivityParams, SmoothingParams, SnapbackParams } from "../../params";
export type * from "../../params";
// </types>

/** The first profile serves any other pad. The first context has no name and no stages. An id is 0xVVVVPPPP. */
export interface Tuning {
  profiles: readonly ProfileParams[];
  contexts: readonly ContextParams[];
}

// ---- This game's tuning ----

export const EXPORTED_TUNING: Tuning = {
  profiles: [
    // <profiles>
    // </profiles>
  ],
  contexts: [
    // <contexts>
    // </contexts>
  ],
};

// ---- Maths, for the files of this export ----

/** For an index that is known to be in range, under `noUncheckedIndexedAccess`. */
export const at = <T>(list: ArrayLike<T>, index: number): T => list[index] as T;
/** NaN, and whatever would overflow when squared, count as 0. */
export const finite = (value: number): number => (value > -1e100 && value < 1e100 ? value : 0);
/** Time that runs backwards counts as none, and so does a step too short to divide by. */
export const duration = (ms: number): number => (ms > 1e-9 ? finite(ms) : 0);
export const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);
export const clamp = (value: number, min: number, max: number): number => Math.max(min, Math.min(value, max));

/** Counter-clockwise from +X, at least 0 and less than 360. */
export function angleDeg(x: number, y: number): number {
  const deg = Math.atan2(y, x) * (180 / Math.PI);
  return deg >= 0 ? deg : (deg + 360) % 360;
}

// A curve is a monotone cubic spline (PCHIP) through its points. Segment i runs from point i to the next.
// The parts below leave their results in fields and are used again, since a number that is returned may go on the heap.
class Segment {
  width = 0;
  secant = 0;

  of(curve: Curve, i: number): this {
    const from = at(curve, i);
    const to = at(curve, i + 1);
    this.width = to[0] - from[0];
    this.secant = (to[1] - from[1]) / this.width;
    return this;
  }
}

class Tangent {
  slope = 0;
  private readonly first = new Segment();
  private readonly second = new Segment();

  of(curve: Curve, point: number): this {
    const { first, second } = this;
    const last = curve.length - 1;
    if (last === 1) this.slope = first.of(curve, 0).secant;
    else if (point === 0) this.atEnd(first.of(curve, 0), second.of(curve, 1));
    else if (point === last) this.atEnd(first.of(curve, last - 1), second.of(curve, last - 2));
    else this.between(first.of(curve, point - 1), second.of(curve, point));
    return this;
  }

  /** From the two segments at that end, limited so that the curve does not overshoot. */
  private atEnd({ width: outerWidth, secant: a }: Segment, { width: innerWidth, secant: b }: Segment): void {
    const slope = ((2 * outerWidth + innerWidth) * a - outerWidth * b) / (outerWidth + innerWidth);
    if (slope * a <= 0) this.slope = 0;
    else this.slope = a * b < 0 && Math.abs(slope) > 3 * Math.abs(a) ? 3 * a : slope;
  }

  /** A weighted harmonic mean of the secants on either side, and 0 at a peak. */
  private between({ width: before, secant: a }: Segment, { width: after, secant: b }: Segment): void {
    if (a * b <= 0) this.slope = 0;
    else this.slope = (3 * (before + after) * a * b) / ((2 * after + before) * b + (after + 2 * before) * a);
  }
}

const segment = new Segment();
const tangent = new Tangent();

function curveAt(curve: Curve, input: number): number {
  let i = curve.length - 1;
  while (i > 0 && input < at(curve, i)[0]) i--;
  const offset = input - at(curve, i)[0];
  if (i === curve.length - 1 || offset <= 0) return at(curve, i)[1];
  const { width, secant } = segment.of(curve, i);
  const t = offset / width;
  const from = tangent.of(curve, i).slope;
  const to = tangent.of(curve, i + 1).slope;
  return at(curve, i)[1] + offset * (from + t * (3 * secant - 2 * from - to + t * (from + to - 2 * secant)));
}

/** A stick or trigger at rest stays at rest, wherever its curve starts. */
export function remap(curve: Curve | undefined, length: number): number {
  return curve && length > 0 ? curveAt(curve, length) : length;
}

export function factorAt(curve: Curve | undefined, input: number): number {
  return curve ? curveAt(curve, input) : 1;
}

export function pastDeadZone(length: number, zone: DeadZoneParams | undefined): number {
  const inner = zone?.inner ?? 0;
  return length > inner ? Math.min((length - inner) / (1 - (zone?.outer ?? 0) - inner), 1) : 0;
}

// ---- A stick's stages ----

/** One physical stick's calibration: where it rests, and its rim's radii at equal angles from +X. */
export interface Unit {
  centerX: number;
  centerY: number;
  gateRadii?: readonly number[];
}

/** Most stages change only a stick's length, so that is kept apart from its direction. */
export class Polar {
  length = 0;
  /** 1 long, unless the stick is at rest. */
  directionX = 0;
  directionY = 0;
}

const centered = (value: number, rest: number): number => (value - rest) / (value > rest ? 1 - rest : 1 + rest);
/** On an axis the other coordinate is exactly 0, which the cosine of 90 degrees is not. */
const exact = (value: number): number => (Math.abs(value) < 1e-12 ? 0 : value);

/** How far the stick's range reaches in this direction. */
function rimAt(x: number, y: number, params: ProfileStickParams, radii: readonly number[] | undefined): number {
  if (radii?.length) {
    const position = (angleDeg(x, y) / 360) * radii.length;
    const i = Math.floor(position);
    const from = at(radii, i % radii.length);
    return from + (at(radii, (i + 1) % radii.length) - from) * (position - i);
  }
  return params.shape && (x !== 0 || y !== 0) ? lengthOf(x, y) / Math.max(Math.abs(x), Math.abs(y)) : 1;
}

function axialZone(zone: AxialDeadZoneParams, value: number): number {
  const size = Math.abs(value);
  if (size <= zone.inner) return 0;
  if (zone.rescale) return Math.sign(value) * pastDeadZone(size, zone);
  return size >= 1 - zone.outer ? Math.sign(value) : value;
}

const RETURN_MS = 50; // a slower return is a thumb, and no spring
const SWING_DECAY = 0.6; // each swing is at most this share of the one before
const SMALLEST_SWING = 0.05; // smaller ones are the dead zone's job
const OPPOSITE_COSINE = -0.5; // a swing points within 60 degrees of straight back

/** One physical stick, through a profile's stages. */
export class PadStick extends Polar {
  private phase: "idle" | "pushed" | "returning" | "swinging" = "idle";
  private swingX = 0;
  private swingY = 0;
  private ceiling = 0;
  private elapsedMs = 0;

  reset(): void {
    this.phase = "idle";
  }

  /** The radial zone is given apart, since a player may replace it. */
  step(
    params: ProfileStickParams,
    zone: DeadZoneParams | undefined,
    unit: Unit | undefined,
    rawX: number,
    rawY: number,
    dtMs: number,
  ): void {
    let x = centered(finite(rawX), unit?.centerX ?? 0);
    let y = centered(finite(rawY), unit?.centerY ?? 0);
    const rim = rimAt(x, y, params, unit?.gateRadii);
    x /= rim;
    y /= rim;
    if (params.snapback && this.isBounce(params.snapback, x, y, dtMs)) x = y = 0;
    if (params.axialDeadZone) {
      x = axialZone(params.axialDeadZone, x);
      y = axialZone(params.axialDeadZone, y);
    }
    const length = finite(lengthOf(x, y));
    this.length = remap(params.magnitudeCurve, pastDeadZone(length, zone));
    this.directionX = this.length > 0 ? x / length : 0;
    this.directionY = this.length > 0 ? y / length : 0;
  }

  /** A released stick swings past the centre. Each swing is a bounce, unless it lasts or reaches more than one can. */
  private isBounce(params: SnapbackParams, x: number, y: number, dtMs: number): boolean {
    const length = lengthOf(x, y);
    if (length >= params.maxBounce) {
      this.phase = "pushed";
      this.swingX = x / length;
      this.swingY = y / length;
      this.ceiling = params.maxBounce;
      this.elapsedMs = 0;
      return false;
    }
    if (this.phase === "idle") return false;
    if (this.phase === "pushed") this.phase = "returning";
    else this.elapsedMs += dtMs;

    if (x * this.swingX + y * this.swingY < OPPOSITE_COSINE * length && this.elapsedMs <= RETURN_MS) {
      if (this.phase === "swinging") this.ceiling *= SWING_DECAY;
      this.phase = "swinging";
      this.swingX = -this.swingX;
      this.swingY = -this.swingY;
      this.elapsedMs = 0;
    }
    if (this.phase === "returning") {
      if (this.elapsedMs > RETURN_MS) this.phase = "idle";
    } else if (this.elapsedMs >= params.windowMs || length > this.ceiling || this.ceiling < SMALLEST_SWING) {
      this.phase = "idle";
    }
    return this.phase === "swinging";
  }
}

const TIE_DEG = 1e-9; // absorbs rounding, so that zones which touch in theory also touch here
const RIM = 0.949999999; // 0.95, which rounds below that at some angles
const NO_BOOST: BoostParams = { yawDegPerS: 0, pitchDegPerS: 0, delayMs: 0, rampMs: 0 };

/** One of the game's sticks, through a context's stages. */
export class GameStick extends Polar {
  yawDeg = 0;
  pitchDeg = 0;
  atRimMs = 0;

  /** `exponent` is the player's. */
  shape(stick: Polar, params: ContextStickParams, exponent: number): void {
    this.length = stick.length;
    this.directionX = stick.directionX;
    this.directionY = stick.directionY;
    if (stick.length === 0) return;
    if (params.angularDeadZones) this.snapToZones(params.angularDeadZones);
    this.length = remap(params.sensitivityCurve, stick.length ** exponent);
  }

  /** The boost is integrated over the step, so the turn is the same at every frame rate. */
  look(params: LookParams | undefined, dtMs: number): void {
    const boost = params?.boost ?? NO_BOOST;
    let boostedMs = 0;
    if (this.length >= RIM) {
      const fullAtMs = boost.delayMs + boost.rampMs;
      const before = Math.min(this.atRimMs, fullAtMs);
      const after = before + dtMs;
      const rampFrom = Math.max(before - boost.delayMs, 0);
      const rampTo = Math.min(after - boost.delayMs, boost.rampMs);
      if (rampTo > rampFrom) boostedMs = ((rampTo - rampFrom) * (rampTo + rampFrom)) / (2 * boost.rampMs);
      boostedMs += Math.max(after - fullAtMs, 0);
      this.atRimMs = Math.min(after, fullAtMs);
    } else {
      this.atRimMs = 0;
    }
    const fullYawDeg = ((params?.yawDegPerS ?? 0) * dtMs + boost.yawDegPerS * boostedMs) / 1000;
    const fullPitchDeg = ((params?.pitchDegPerS ?? 0) * dtMs + boost.pitchDegPerS * boostedMs) / 1000;
    this.yawDeg = this.directionX * this.length * fullYawDeg;
    this.pitchDeg = this.directionY * this.length * (params?.invertY ? -fullPitchDeg : fullPitchDeg);
  }

  /** Within a zone the stick points exactly along its direction. The angles between zones stretch to fill the gap. */
  private snapToZones({ directionsDeg, halfWidthDeg, widthCurve }: AngularDeadZonesParams): void {
    const count = directionsDeg.length;
    const deg = angleDeg(this.directionX, this.directionY);
    const halfWidth = halfWidthDeg * factorAt(widthCurve, this.length);
    let next = 0;
    while (next < count && at(directionsDeg, next) <= deg) next++;
    const from = next > 0 ? at(directionsDeg, next - 1) : at(directionsDeg, count - 1) - 360;
    const to = next < count ? at(directionsDeg, next) : at(directionsDeg, 0) + 360;
    const past = deg - from;
    const gap = to - from;
    let turned = from;
    if (gap - past <= halfWidth + TIE_DEG) turned = to;
    else if (past > halfWidth + TIE_DEG) turned += (gap * (past - halfWidth)) / (gap - 2 * halfWidth);
    this.directionX = exact(Math.cos(turned * (Math.PI / 180)));
    this.directionY = exact(Math.sin(turned * (Math.PI / 180)));
  }
}

// ---- The mouse's stages ----

const LONGEST_HISTORY = 256;
/** That can count at once, after switches in quick succession. */
export const MOST_CONTEXTS = 4;

/** What a lag of `lagMs` pays in a step, of what earlier steps left owing and of the step's own movement. */
export function fixedLag(lagMs: number, owed: number, moved: number, dtMs: number): number {
  if (lagMs === 0) return owed + moved;
  if (dtMs === 0) return 0;
  const owedShare = -Math.expm1(-dtMs / lagMs);
  return owed * owedShare + moved * (1 - (lagMs / dtMs) * owedShare);
}

/** Every filter pays out the movement that it owes, so no distance is lost. */
class FilterAxis {
  paid = 0;
  owed = 0;
  private speed = 0;
  private readonly history = new Float64Array(LONGEST_HISTORY);

  empty(): void {
    this.owed = this.speed = 0;
    this.history.fill(0);
  }

  add(other: FilterAxis): void {
    this.owed += other.owed;
    this.speed += other.speed;
    for (let age = 0; age < LONGEST_HISTORY; age++) this.history[age] = at(this.history, age) + at(other.history, age);
  }

  step(params: SmoothingParams | undefined, moved: number, dtMs: number): void {
    this.paid = params ? this.payment(params, moved, dtMs) : moved;
    this.owed += moved - this.paid;
  }

  private payment(params: SmoothingParams, moved: number, dtMs: number): number {
    if (params.kind === "weighted-history") return this.weightedHistory(params.size, params.weight, moved);
    if (params.kind === "fixed-lag") return fixedLag(params.lagMs, this.owed, moved, dtMs);
    if (dtMs === 0) return 0;
    const owed = this.owed + moved;
    if (params.kind === "half-life") return owed * (1 - 2 ** (-dtMs / params.halfLifeMs));
    // The 1 Euro filter of Casiez, Roussel and Vogel (CHI 2012): a low-pass whose cutoff rises with speed.
    const radiansPerHz = 0.002 * Math.PI * dtMs;
    const speedRate = radiansPerHz * params.derivativeCutoffHz;
    this.speed += (speedRate / (speedRate + 1)) * ((owed * 1000) / dtMs - this.speed);
    const rate = radiansPerHz * (params.minCutoffHz + params.beta * Math.abs(this.speed));
    return (owed * rate) / (rate + 1);
  }

  private weightedHistory(size: number, weight: number, moved: number): number {
    const { history } = this;
    let sum = 0;
    let weights = 0;
    for (let age = size - 1; age >= 0; age--) {
      history[age] = age > 0 ? at(history, age - 1) : moved;
      sum = sum * weight + at(history, age);
      weights = weights * weight + 1;
    }
    return sum / weights;
  }
}

const historySize = (params: SmoothingParams | undefined): number =>
  params?.kind === "weighted-history" ? params.size : 0;

class Filter {
  context = at(EXPORTED_TUNING.contexts, 0);
  /** Of its last output. */
  countsPerMs = 0;
  readonly x = new FilterAxis();
  readonly y = new FilterAxis();
  private started = false;
  /** Until a weighted history is empty. */
  private framesLeft = 0;

  owed(): number {
    return lengthOf(this.x.owed, this.y.owed);
  }

  owes(): boolean {
    return this.framesLeft > 0 || this.owed() >= 1e-7;
  }

  empty(): void {
    this.started = false;
    this.framesLeft = 0;
    this.x.empty();
    this.y.empty();
  }

  takeOver(other: Filter): void {
    this.context = other.context;
    this.x.add(other.x);
    this.y.add(other.y);
    this.framesLeft = Math.max(this.framesLeft, other.framesLeft);
    this.countsPerMs = other.countsPerMs;
    this.started = true;
    other.empty();
  }

  step(params: SmoothingParams | undefined, dx: number, dy: number, dtMs: number): void {
    // The 1 Euro filter passes its first step on as it is.
    const running = params?.kind === "one-euro" && !this.started ? undefined : params;
    this.x.step(running, dx, dtMs);
    this.y.step(running, dy, dtMs);
    this.started = true;
    if (dx !== 0 || dy !== 0) this.framesLeft = historySize(params);
    if (this.framesLeft > 0) this.framesLeft--;
    // A step of no time has no speed of its own.
    if (dtMs > 0) this.countsPerMs = lengthOf(this.x.paid, this.y.paid) / dtMs;
  }
}

/** Keep one for each mouse. A step is `_smooth`, `_scale` for each context that counts, and `_finish`. */
export class Mouse {
  /** X right and Y down, fractional. */
  x = 0;
  y = 0;
  /** Turned right and up in this step. */
  yawDeg = 0;
  pitchDeg = 0;
  /** `x` and `y` in whole pixels; the remainder is carried. */
  pixelsX = 0;
  pixelsY = 0;
  private readonly remainder = { x: 0, y: 0 };
  /** Movement that is paid at the end of the step. */
  private readonly due = { x: 0, y: 0, yawDeg: 0, pitchDeg: 0 };
  private readonly filter = new Filter();
  /** The filters of contexts that were left while they owed movement. */
  private readonly tails = Array.from({ length: MOST_CONTEXTS }, () => new Filter());

  _reset(): void {
    this.filter.empty();
    this.filter.countsPerMs = 0;
    for (const tail of this.tails) tail.empty();
    this.remainder.x = this.remainder.y = 0;
    this.clearDue();
    this._finish(1, 1, false, 0);
  }

  /** What the old context still owes is paid out by its own filter and gain, so a flick lands where it was aimed. */
  _switchTo(context: ContextParams): void {
    const { filter } = this;
    if (context === filter.context) return;
    this.tailFor(filter.context).takeOver(filter);
    filter.context = context;
  }

  /** For the same context in another tuning. A filter of the same kind plays on. */
  _retune(context: ContextParams): void {
    const was = this.filter.context.mouse.smoothing;
    const now = context.mouse.smoothing;
    if (was?.kind !== now?.kind || historySize(was) !== historySize(now)) this.settle(this.filter);
    this.filter.context = context;
    for (const tail of this.tails) this.settle(tail);
  }

  _smooth(smooths: boolean, dx: number, dy: number, dtMs: number): void {
    const { filter } = this;
    if (!smooths && filter.owes()) this.settle(filter);
    filter.step(smooths ? filter.context.mouse.smoothing : undefined, finite(dx), finite(dy), dtMs);
  }

  _scale(params: SensitivityParams, weight: number, accelerates: boolean, filter = this.filter): void {
    const gain = weight * params.gain * (accelerates ? factorAt(params.speedCurve, filter.countsPerMs) : 1);
    this.addDue(filter.x.paid * gain, filter.y.paid * gain, params.degreesPerCount);
  }

  /** The factors are the player's. */
  _finish(factorX: number, factorY: number, accelerates: boolean, dtMs: number): void {
    const { due, remainder } = this;
    for (const tail of this.tails) {
      if (!tail.owes()) continue;
      tail.step(tail.context.mouse.smoothing, 0, 0, dtMs);
      this._scale(tail.context.mouse.sensitivity, 1, accelerates, tail);
    }
    this.x = due.x * factorX;
    this.y = due.y * factorY;
    this.yawDeg = due.yawDeg * factorX;
    this.pitchDeg = due.pitchDeg * factorY;
    this.pixelsX = Math.floor(remainder.x + this.x + 0.5);
    this.pixelsY = Math.floor(remainder.y + this.y + 0.5);
    remainder.x += this.x - this.pixelsX;
    remainder.y += this.y - this.pixelsY;
    this.clearDue();
  }

  private clearDue(): void {
    this.due.x = this.due.y = this.due.yawDeg = this.due.pitchDeg = 0;
  }

  private addDue(x: number, y: number, degreesPerCount: number): void {
    this.due.x += x;
    this.due.y += y;
    this.due.yawDeg += x * degreesPerCount;
    this.due.pitchDeg -= y * degreesPerCount;
  }

  /** For a filter that cannot go on: all that it owes is paid in the next step. */
  private settle(filter: Filter): void {
    const { gain, degreesPerCount } = filter.context.mouse.sensitivity;
    if (filter.owes()) this.addDue(filter.x.owed * gain, filter.y.owed * gain, degreesPerCount);
    filter.empty();
  }

  /** The context's own tail if it still has one, else the one that owes least, emptied. */
  private tailFor(context: ContextParams): Filter {
    let least = at(this.tails, 0);
    for (const tail of this.tails) {
      if (tail.owes() && tail.context === context) return tail;
      if (least.owes() && (!tail.owes() || tail.owed() < least.owed())) least = tail;
    }
    this.settle(least);
    return least;
  }
}

// ---- One control at a time. A look-up that finds nothing gives Profile.Unknown or Context.None. ----

/** Keep one for each stick. */
export class Stick {
  /** X right and Y up, at most 1 long. */
  x = 0;
  y = 0;
  /** Turned right and up in this step. */
  yawDeg = 0;
  pitchDeg = 0;
  readonly _pad = new PadStick();
  readonly _game = new GameStick();
}

const indexOf = <T>(table: readonly T[], test: (entry: T) => boolean): number => Math.max(table.findIndex(test), 0);
const entryOf = <T>(table: readonly T[], index: number): T => table[index] ?? at(table, 0);

export function profileForIds(vendor: number, product: number): Profile {
  return indexOf(EXPORTED_TUNING.profiles, ({ ids }) => ids.includes(vendor * 0x10000 + product)) as Profile;
}

export function profileForFamily(family: Family): Profile {
  return indexOf(EXPORTED_TUNING.profiles, (entry) => entry.family === family) as Profile;
}

export function profileNamed(model: string): Profile {
  return indexOf(EXPORTED_TUNING.profiles, (entry) => entry.model === model) as Profile;
}

export function contextNamed(name: string): Context {
  const context = indexOf(EXPORTED_TUNING.contexts, (entry) => entry.name === name);
  if (context === 0 && name) mistakes.report("no context is named", name);
  return context as Context;
}

export function resetStick(stick: Stick): void {
  stick.x = stick.y = stick.yawDeg = stick.pitchDeg = stick._game.atRimMs = 0;
  stick._pad.reset();
}

export function resetMouse(mouse: Mouse): void {
  mouse._reset();
}

/** Call once a frame, moved or not, with the raw position: -1..1, Y up. */
export function stepStick(
  stick: Stick,
  profile: Profile,
  context: Context,
  side: Side,
  x: number,
  y: number,
  dtMs: number,
  unit?: Unit,
): void {
  const key = side === Side.Left ? "left" : "right";
  const hardware = entryOf(EXPORTED_TUNING.profiles, profile)[key];
  const intent = entryOf(EXPORTED_TUNING.contexts, context)[key];
  const game = stick._game;
  stick._pad.step(hardware, hardware.radialDeadZone, unit, x, y, duration(dtMs));
  game.shape(stick._pad, intent, 1);
  game.look(intent.look, duration(dtMs));
  stick.x = game.directionX * game.length;
  stick.y = game.directionY * game.length;
  stick.yawDeg = game.yawDeg;
  stick.pitchDeg = game.pitchDeg;
}

/** From the raw pull to the game's, both 0..1. */
export function trigger(profile: Profile, context: Context, side: Side, pull: number): number {
  const key = side === Side.Left ? "leftTrigger" : "rightTrigger";
  const live = pastDeadZone(finite(pull), entryOf(EXPORTED_TUNING.profiles, profile)[key].deadZone);
  return remap(entryOf(EXPORTED_TUNING.contexts, context)[key].sensitivityCurve, live);
}

/** Call once a frame, moved or not, with the sum of that frame's raw counts, Y down. */
export function stepMouse(mouse: Mouse, context: Context, dx: number, dy: number, dtMs: number): void {
  const params = entryOf(EXPORTED_TUNING.contexts, context);
  mouse._switchTo(params);
  mouse._smooth(true, dx, dy, duration(dtMs));
  mouse._scale(params.mouse.sensitivity, 1, true);
  mouse._finish(1, 1, true, duration(dtMs));
}
