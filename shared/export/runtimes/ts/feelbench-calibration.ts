// Measures the sticks of the pad in the player's hands, so that a healthy one need not play with a worn one's zones.
//
//   const calibrator = new Calibrator();
//   calibrator.update(player.input, dtMs); // once a frame, and show calibrator.prompt
//   if (calibrator.phase === CalibrationPhase.Done) calibrator.applyTo(player);
//
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)

/**
 * What the player is asked to do. From `Flick` on there is a result, so a game may stop there; the flicks show how far
 * apart a worn stick lands, and so allow a smaller zone. `Refused`: a thumb was on a stick that should have been at rest.
 */
export const CalibrationPhase = { Rest: 0, Roll: 1, LetGo: 2, Flick: 3, Done: 4, Refused: 5 } as const;
export type CalibrationPhase = (typeof CalibrationPhase)[keyof typeof CalibrationPhase];

const PROMPTS = [
  "Let go of both sticks.",
  "Roll each stick around its rim, one way and then the other.",
  "Let go of both sticks again.",
  "Flick each stick and let it spring back, a few times.",
  "Done.",
  "A stick was touched while it should have been at rest. Try again.",
];

// The limits and margins were chosen on simulated worn pads.
const SETTLE_MS = 400; // for the hand to leave the pad
const FIRST_REST_MS = 1000;
const RING_MS = 150; // a released stick rings for this long
const LANDING_MS = 250;
const BLOCK_MS = 100; // a mean over this long has little of the sensor's noise left, and still shows a thumb
const STILL_WITHIN = 0.015;
const MOST_NOISE = 0.06;
const FARTHEST_REST = 0.4;
const PUSHED = 0.6;
const LANDS_WITHIN = 0.11; // of the first rest
const RESTS = 7;
const RAYS = 48;
const LAPS_ONE_WAY = 3;
const INNER_MARGIN = 0.03;
const OUTER_MARGIN = 0.03;

/** For an index that is known to be in range, under `noUncheckedIndexedAccess`. */
const at = (list: ArrayLike<number>, index: number): number => list[index] as number;
const lengthOf = (x: number, y: number): number => Math.sqrt(x * x + y * y);
const centered = (value: number, rest: number): number => (value - rest) / (value > rest ? 1 - rest : 1 + rest);

type Result = { centerX: number; centerY: number; gateRadii: number[]; inner: number; outer: number };

/** The mean of the samples of one stretch of time, and the box that holds them. */
class Stretch {
  ms = 0;
  x = 0;
  y = 0;
  private count = 0;
  private minX = 0;
  private maxX = 0;
  private minY = 0;
  private maxY = 0;

  clear(): void {
    this.ms = this.count = 0;
  }

  add(x: number, y: number, dtMs: number): void {
    if (this.count === 0) {
      this.x = this.minX = this.maxX = x;
      this.y = this.minY = this.maxY = y;
    }
    this.count++;
    this.ms += dtMs;
    this.x += (x - this.x) / this.count;
    this.y += (y - this.y) / this.count;
    this.minX = Math.min(this.minX, x);
    this.maxX = Math.max(this.maxX, x);
    this.minY = Math.min(this.minY, y);
    this.maxY = Math.max(this.maxY, y);
  }

  /** How far the samples reach from the middle of their box. */
  reach(): number {
    return lengthOf(this.maxX - this.minX, this.maxY - this.minY) / 2;
  }
}

export class StickCalibrator {
  phase: CalibrationPhase = CalibrationPhase.Rest;
  /** Plain data, which a game can save with the pad's serial number. */
  result: Result | undefined;

  private waitedMs = 0;
  private wasPushed = false;
  private readonly rest = new Stretch();
  private readonly block = new Stretch();
  private restCount = 0;
  private readonly restsX = new Float64Array(RESTS);
  private readonly restsY = new Float64Array(RESTS);
  private noise = 0;

  /** The last point on the rim: its angle, counted in rays, and its radius. */
  private ray = 0;
  private radius = 0;
  private pointsOnRim = 0;
  private raysCrossed = 0;
  /** The farthest reach along each ray. A worn rim can be lower one way round than the other. */
  private readonly clockwise = new Float64Array(RAYS);
  private readonly counterClockwise = new Float64Array(RAYS);

  /** Takes the raw position: -1..1, Y up. */
  update(x: number, y: number, dtMs: number): void {
    if (!Number.isFinite(x + y + dtMs) || dtMs <= 0 || this.phase >= CalibrationPhase.Done) return;
    if (this.phase === CalibrationPhase.Rest) this.watchFirstRest(x, y, dtMs);
    else if (this.phase === CalibrationPhase.Roll) this.watchRoll(x, y);
    else this.watchLanding(x, y, dtMs);
  }

  /** Adds a sample to the present rest. False if the stick has moved. */
  private staysStill(x: number, y: number, dtMs: number): boolean {
    const { rest, block } = this;
    rest.add(x, y, dtMs);
    block.add(x, y, dtMs);
    if (lengthOf(x, y) > FARTHEST_REST || rest.reach() > MOST_NOISE) return false;
    if (block.ms < BLOCK_MS) return true;
    block.clear();
    return lengthOf(block.x - rest.x, block.y - rest.y) <= STILL_WITHIN;
  }

  private clearRest(): void {
    this.rest.clear();
    this.block.clear();
  }

  private awaitLanding(): void {
    this.wasPushed = true;
    this.waitedMs = 0;
    this.clearRest();
  }

  private keepRest(): void {
    this.restsX[this.restCount] = this.rest.x;
    this.restsY[this.restCount] = this.rest.y;
    this.restCount++;
    this.noise = Math.max(this.noise, this.rest.reach());
    this.wasPushed = false;
  }

  private watchFirstRest(x: number, y: number, dtMs: number): void {
    if (this.waitedMs < SETTLE_MS) this.waitedMs += dtMs;
    else if (!this.staysStill(x, y, dtMs)) this.phase = CalibrationPhase.Refused;
    else if (this.rest.ms >= FIRST_REST_MS) {
      this.keepRest();
      this.phase = CalibrationPhase.Roll;
    }
  }

  private watchRoll(rawX: number, rawY: number): void {
    const x = centered(rawX, at(this.restsX, 0));
    const y = centered(rawY, at(this.restsY, 0));
    const radius = lengthOf(x, y);
    const ray = (Math.atan2(y, x) / (2 * Math.PI)) * RAYS;
    const turn = ray - this.ray - RAYS * Math.floor((ray - this.ray) / RAYS + 0.5);
    if (radius < PUSHED || Math.abs(turn) > RAYS / 4) this.pointsOnRim = 0;
    else if (this.pointsOnRim > 0 && Math.abs(turn) < 0.5) return;
    // The first point of a roll is still on its way out.
    if (this.pointsOnRim >= 2) this.cross(turn, Math.min(radius, this.radius));
    if (radius >= PUSHED) this.pointsOnRim++;
    this.ray = ray;
    this.radius = radius;
    if (!this.isRimKnown()) return;
    this.phase = CalibrationPhase.LetGo;
    this.awaitLanding();
  }

  /** Every ray that the stick has passed since the last point reaches at least this far. */
  private cross(turn: number, radius: number): void {
    const reach = turn > 0 ? this.counterClockwise : this.clockwise;
    const last = Math.max(this.ray, this.ray + turn);
    for (let ray = Math.ceil(Math.min(this.ray, this.ray + turn)); ray < last; ray++) {
      const i = (ray + RAYS) % RAYS;
      reach[i] = Math.max(at(reach, i), radius);
      this.raysCrossed++;
    }
  }

  /** The lower of the two ways round, or the only one. 0 where the stick has not been. */
  private rimAt(ray: number): number {
    const a = at(this.clockwise, ray);
    const b = at(this.counterClockwise, ray);
    return a > 0 && b > 0 ? Math.min(a, b) : Math.max(a, b);
  }

  private isRimKnown(): boolean {
    const isOneWayEnough = this.raysCrossed >= LAPS_ONE_WAY * RAYS;
    for (let ray = 0; ray < RAYS; ray++) {
      const bothWays = at(this.clockwise, ray) > 0 && at(this.counterClockwise, ray) > 0;
      if (!bothWays && !(isOneWayEnough && this.rimAt(ray) > 0)) return false;
    }
    return true;
  }

  private watchLanding(x: number, y: number, dtMs: number): void {
    if (lengthOf(x, y) > PUSHED) this.awaitLanding();
    else if (!this.wasPushed) return;
    else if (this.waitedMs < RING_MS) this.waitedMs += dtMs;
    else if (!this.staysStill(x, y, dtMs)) this.clearRest();
    else if (this.rest.ms >= LANDING_MS) this.land();
  }

  private land(): void {
    // A thumb can hold a stick still, but not where its spring puts it.
    if (lengthOf(this.rest.x - at(this.restsX, 0), this.rest.y - at(this.restsY, 0)) > LANDS_WITHIN) {
      this.phase = CalibrationPhase.Refused;
      this.result = undefined;
      return;
    }
    this.keepRest();
    this.fit();
    this.phase = this.restCount < RESTS ? CalibrationPhase.Flick : CalibrationPhase.Done;
  }

  private fit(): void {
    const { restsX, restsY, restCount, noise } = this;
    let centerX = 0;
    let centerY = 0;
    for (let i = 0; i < restCount; i++) {
      centerX += at(restsX, i) / restCount;
      centerY += at(restsY, i) / restCount;
    }
    let scatter = 0;
    for (let i = 0; i < restCount; i++) {
      scatter = Math.max(scatter, lengthOf(at(restsX, i) - centerX, at(restsY, i) - centerY));
    }
    // The next rest may lie beyond those seen. While those are few, an offset or noise is taken as a sign of wear.
    const wear = Math.min(0.5 * lengthOf(centerX, centerY) + noise, 0.05);
    const farthest = 1.3 * scatter + noise + (wear * (RESTS - restCount)) / (RESTS - 2);
    const gateRadii = Array.from({ length: RAYS }, (_, ray) => this.rimAt(ray));
    // The centre and the gate both magnify what reaches the dead zone.
    const travel = (1 - Math.max(Math.abs(centerX), Math.abs(centerY))) * Math.min(...gateRadii);
    // The rim was measured around the first rest.
    const shift = lengthOf(centerX - at(restsX, 0), centerY - at(restsY, 0));
    const inner = Math.min(INNER_MARGIN + farthest / travel, 0.55);
    const outer = Math.min(OUTER_MARGIN + noise + shift / 2, 0.4);
    this.result = { centerX, centerY, gateRadii, inner, outer };
  }
}

/** Both sticks at once. To start again, make a new one. */
export class Calibrator {
  readonly left = new StickCalibrator();
  readonly right = new StickCalibrator();

  /** That of the stick which is behind. */
  get phase(): CalibrationPhase {
    const { left, right } = this;
    if (Math.max(left.phase, right.phase) === CalibrationPhase.Refused) return CalibrationPhase.Refused;
    return Math.min(left.phase, right.phase) as CalibrationPhase;
  }

  /** In English. Go by `phase` for words of your own. */
  get prompt(): string {
    return PROMPTS[this.phase] ?? "";
  }

  update(input: { leftX: number; leftY: number; rightX: number; rightY: number }, dtMs: number): void {
    this.left.update(input.leftX, input.leftY, dtMs);
    this.right.update(input.rightX, input.rightY, dtMs);
  }

  /** False, and nothing changes, while there is no result. */
  applyTo(player: { setCalibration(side: 0 | 1, stick: Result): boolean }): boolean {
    const { left, right } = this;
    if (!left.result || !right.result) return false;
    const hasLeft = player.setCalibration(0, left.result);
    return player.setCalibration(1, right.result) && hasLeft;
  }
}
