// One player's input, from the raw pad and mouse to movement, turn, triggers and menu steps:
//
//   const player = new Player(); // one for each player
//   player.setPad(vendor, product);
//   player.setContext("on foot");
//   player.update(input, dtMs); // once a frame; then read player.left.x, player.yawDeg...
//
// Input passes through the pad's profile, the game's context and the player's options. A frame makes no objects.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
import { Blend } from "./feelbench-blend.js";
import { Aim, Sensor } from "./feelbench-gyro.js";
import { Input } from "./feelbench-input.js";
import { type OptionKey, Options, type OptionValue } from "./feelbench-options.js";
import { Flick, Steps } from "./feelbench-steps-and-flick.js";
import * as feel from "./feelbench.js";
import { at, Family, Side } from "./feelbench.js";

export { Input };

export class StickOutput {
  /** X right and Y up, at most 1 long. */
  x = 0;
  y = 0;
  /** Turned right and up in this frame, by the look stage. */
  yawDeg = 0;
  pitchDeg = 0;
  /** Turned right in this frame, by flick stick. */
  flickDeg = 0;
  /** A move through a menu: -1, 0 or 1. */
  stepX = 0;
  stepY = 0;
}

/** One physical stick, as feelbench-calibration.ts measures it. Its zones take the place of the profile's radial ones. */
export interface StickCalibration extends Required<feel.Unit> {
  inner: number;
  outer: number;
}

/** From ids, 0xVVVVPPPP, to the family of a pad that Feelbench knows. */
const KNOWN_PADS = new Map<number, Family>([
  // <knownPads>
  // </knownPads>
]);

// The options' keys are put together once, so that a frame makes no strings.
type ZoneKeys = { inner: OptionKey; outer: OptionKey };
type AxisKeys = { scale: OptionKey; invert: OptionKey };

function zoneKeys(group: "left" | "right" | "leftTrigger" | "rightTrigger"): ZoneKeys {
  return { inner: `${group}.innerDeadZone`, outer: `${group}.outerDeadZone` };
}

function axisKeys(group: "left" | "right" | "mouse" | "gyro", axis: "X" | "Y"): AxisKeys {
  return { scale: `${group}.scale${axis}`, invert: `${group}.invert${axis}` };
}

const MOUSE_X = axisKeys("mouse", "X");
const MOUSE_Y = axisKeys("mouse", "Y");
const GYRO_X = axisKeys("gyro", "X");
const GYRO_Y = axisKeys("gyro", "Y");

/** All that belongs to the left or the right: its keys in the tuning and the options, and its state. */
class Hand {
  readonly stick: "left" | "right";
  readonly trigger: "leftTrigger" | "rightTrigger";
  readonly stickZone: ZoneKeys;
  readonly triggerZone: ZoneKeys;
  readonly exponent: OptionKey;
  readonly axisX: AxisKeys;
  readonly axisY: AxisKeys;
  calibration: StickCalibration | undefined;
  readonly pad = new feel.PadStick();
  readonly flick = new Flick();
  readonly steps = new Steps();

  constructor(side: "left" | "right") {
    this.stick = side;
    this.trigger = `${side}Trigger`;
    this.stickZone = zoneKeys(side);
    this.triggerZone = zoneKeys(this.trigger);
    this.exponent = `${side}.exponent`;
    this.axisX = axisKeys(side, "X");
    this.axisY = axisKeys(side, "Y");
  }
}

function isSound({ centerX, centerY, inner, outer, gateRadii }: StickCalibration): boolean {
  if (!Array.isArray(gateRadii) || !gateRadii.every((radius) => radius >= 0.1 && radius <= 2)) return false;
  if (![centerX, centerY, inner, outer].every(Number.isFinite)) return false;
  return Math.abs(centerX) < 1 && Math.abs(centerY) < 1 && inner >= 0 && outer >= 0 && inner + outer < 1;
}

export class Player {
  // The last frame's results.
  readonly left = new StickOutput();
  readonly right = new StickOutput();
  leftTrigger = 0;
  rightTrigger = 0;
  readonly mouse = new feel.Mouse();
  readonly gyro = { yawDeg: 0, pitchDeg: 0 };
  /** The camera's whole turn, right and up: both sticks, the mouse and the gyro. */
  yawDeg = 0;
  pitchDeg = 0;

  // What the last frame was given.
  readonly input = new Input();
  dtMs = 0;

  /** May be changed at any time. */
  readonly options = new Options();
  /** The pad's gyro: its bias, and which way is up. */
  sensor = new Sensor();

  private activeTuning = feel.EXPORTED_TUNING;
  private activeProfile = at(feel.EXPORTED_TUNING.profiles, 0);
  private padId = 0;
  private padFamily: Family = Family.Unknown;
  private namedModel: string | undefined;
  private hasPlayed = false;
  private misspelt: string | undefined;
  private readonly hands = [new Hand("left"), new Hand("right")] as const;
  private readonly blend = new Blend();
  private readonly aim = new Aim();
  private readonly zone = { inner: 0, outer: 0 };

  /** It starts in the tuning's first context, with the profile for any other pad. */
  constructor(tuning = feel.EXPORTED_TUNING) {
    this.setTuning(tuning);
  }

  get tuning(): feel.Tuning {
    return this.activeTuning;
  }

  /** As `setPad` was given them, with the family that the ids imply. */
  get padIds(): { vendor: number; product: number; family: Family } {
    return { vendor: Math.floor(this.padId / 0x10000), product: this.padId % 0x10000, family: this.padFamily };
  }

  get profile(): feel.ProfileParams {
    return this.activeProfile;
  }

  get context(): feel.ContextParams {
    return this.blend.current;
  }

  /** Call when the player takes up a pad; give 0 for what is not known. The last pad's calibration is dropped. */
  setPad(vendor: number, product: number, family: Family = Family.Unknown): void {
    this.padId = vendor * 0x10000 + product;
    this.padFamily = KNOWN_PADS.get(this.padId) ?? family;
    this.namedModel = undefined;
    this.chooseProfile();
    this.sensor = new Sensor();
    for (const hand of this.hands) {
      hand.calibration = undefined;
      hand.pad.reset();
    }
  }

  /** Overrules the look-up until the next pad. A name that the tuning lacks is reported, and changes nothing. */
  setProfile(model: string): boolean {
    if (!model || !this.tuning.profiles.some((entry) => entry.model === model)) return this.refuse("profile", model);
    this.namedModel = model;
    this.chooseProfile();
    return true;
  }

  /**
   * Blends to that context over its transition; calling it in every frame is fine.
   * A name that the tuning lacks is reported, and the player stays in the context that it was in.
   */
  setContext(nameOrConstant: string | feel.Context): boolean {
    const name =
      typeof nameOrConstant === "string" ? nameOrConstant : feel.EXPORTED_TUNING.contexts[nameOrConstant]?.name;
    if (name && name === this.context.name) return true;
    const context = this.contextNamed(name);
    if (!context) return this.refuse("context", name ?? String(nameOrConstant));
    for (const hand of this.hands) if (!context[hand.stick].steps) hand.steps.isHeld = false;
    this.mouse._switchTo(context);
    if (this.hasPlayed) this.blend.switchTo(context);
    else this.blend.jumpTo(context);
    return true;
  }

  /** Plays on with another tuning. The profile and context are found again; options and calibration stay. */
  setTuning(tuning: feel.Tuning): void {
    const { name } = this.context;
    this.activeTuning = tuning;
    this.chooseProfile();
    const same = this.contextNamed(name);
    if (name && !same && this.hasPlayed) this.refuse("context", name);
    this.blend.jumpTo(same ?? tuning.contexts[1] ?? at(tuning.contexts, 0));
    this.mouse._retune(this.context);
  }

  /** False, and the stick goes uncalibrated, for nothing or for numbers that no stick has, as from a damaged save. */
  setCalibration(side: Side, stick: StickCalibration | undefined): boolean {
    const hand = this.hands[side];
    hand.calibration = stick && isSound(stick) ? stick : undefined;
    return hand.calibration !== undefined;
  }

  calibration(side: Side): StickCalibration | undefined {
    return this.hands[side].calibration;
  }

  /** The value in force, for a menu to show: the player's own, else the option's default, else the tuning's. */
  option(key: OptionKey): OptionValue {
    const value = this.options.get(key);
    if (value !== undefined) return value;
    for (const hand of this.hands) {
      if (key === hand.stickZone.inner) return this.stickZone(hand).inner;
      if (key === hand.stickZone.outer) return this.stickZone(hand).outer;
      if (key === hand.triggerZone.inner) return this.triggerZone(hand).inner;
      if (key === hand.triggerZone.outer) return this.triggerZone(hand).outer;
    }
    // That leaves the gyro's space. A menu has no gyro aim of its own.
    return (this.context.gyro ?? this.tuning.contexts.find(({ gyro }) => gyro)?.gyro)?.space ?? "player";
  }

  /** Call once a frame, whether anything moved or not. Input that is not finite counts as 0. */
  update(input: Input, dtMs: number): void {
    const { left, right, mouse, gyro } = this;
    const leftHand = this.hands[Side.Left];
    const rightHand = this.hands[Side.Right];
    this.hasPlayed = true;
    this.input.copyFrom(input);
    this.dtMs = feel.duration(dtMs);
    this.blend.advance(this.dtMs);

    this.readStick(leftHand, input.leftX, input.leftY);
    this.readStick(rightHand, input.rightX, input.rightY);
    const isSwapped = this.isOn("swapSticks");
    this.playStick(leftHand, isSwapped ? rightHand.pad : leftHand.pad, left);
    this.playStick(rightHand, isSwapped ? leftHand.pad : rightHand.pad, right);
    this.leftTrigger = this.playTrigger(leftHand, input.leftTrigger);
    this.rightTrigger = this.playTrigger(rightHand, input.rightTrigger);
    this.playMouse(input);
    this.playGyro(input);

    this.yawDeg = left.yawDeg + left.flickDeg + right.yawDeg + right.flickDeg + mouse.yawDeg + gyro.yawDeg;
    this.pitchDeg = left.pitchDeg + right.pitchDeg + mouse.pitchDeg + gyro.pitchDeg;
  }

  /** The profile that lists the pad's ids, else the first of its family, else the one for any other pad. */
  private chooseProfile(): void {
    const { profiles } = this.tuning;
    this.activeProfile =
      profiles.find(({ model }) => model === this.namedModel) ??
      profiles.find(({ ids }) => ids.includes(this.padId)) ??
      profiles.find(({ family }) => family === this.padFamily) ??
      at(profiles, 0);
  }

  private contextNamed(name: string | undefined): feel.ContextParams | undefined {
    for (const context of this.tuning.contexts) if (name && context.name === name) return context;
    return undefined;
  }

  /** A game may set a name in every frame, so each mistake is reported once. */
  private refuse(what: string, name: string): false {
    if (name !== this.misspelt) feel.mistakes.report(`no ${what} is named`, name);
    this.misspelt = name;
    return false;
  }

  private isOn(key: OptionKey): boolean {
    return this.options.get(key) === true;
  }

  /** What an axis is multiplied by, for its scale and its inversion together. */
  private factor({ scale, invert }: AxisKeys): number {
    return (this.options.get(scale) as number) * (this.isOn(invert) ? -1 : 1);
  }

  /** The player's zones where those are set. Some travel is always left. It is valid until the next call. */
  private zoneOf(keys: ZoneKeys, tuned: feel.DeadZoneParams | undefined): feel.DeadZoneParams {
    const { zone, options } = this;
    zone.inner = (options.get(keys.inner) as number | undefined) ?? tuned?.inner ?? 0;
    zone.outer = (options.get(keys.outer) as number | undefined) ?? tuned?.outer ?? 0;
    if (zone.inner + zone.outer >= 1) zone.outer = (1 - zone.inner) / 2;
    return zone;
  }

  private stickZone(hand: Hand): feel.DeadZoneParams {
    return this.zoneOf(hand.stickZone, hand.calibration ?? this.profile[hand.stick].radialDeadZone);
  }

  private triggerZone(hand: Hand): feel.DeadZoneParams {
    return this.zoneOf(hand.triggerZone, this.profile[hand.trigger].deadZone);
  }

  /** One physical stick, through its calibration and the profile. */
  private readStick(hand: Hand, x: number, y: number): void {
    hand.pad.step(this.profile[hand.stick], this.stickZone(hand), hand.calibration, x, y, this.dtMs);
  }

  /** Where a context has both a look and a flick, the player's choice runs. */
  private flickOf({ flick, look }: feel.ContextStickParams): feel.FlickParams | undefined {
    return !look || this.isOn("flickStick") ? flick : undefined;
  }

  /** One of the game's sticks. Flick and menu steps cannot be mixed, so they follow the current context alone. */
  private playStick(hand: Hand, stick: feel.Polar, output: StickOutput): void {
    const { blend, dtMs } = this;
    const current = this.context[hand.stick];
    output.flickDeg = hand.flick.step(this.flickOf(current), stick, dtMs);

    output.x = output.y = output.yawDeg = output.pitchDeg = output.stepX = output.stepY = 0;
    for (let i = 0; i < blend.count; i++) {
      const layer = at(blend.layers, i);
      const params = layer.context[hand.stick];
      const shaped = layer[hand.stick];
      shaped.shape(stick, params, this.options.get(hand.exponent) as number);
      shaped.look(this.flickOf(params) ? undefined : params.look, dtMs);
      output.x += layer.weight * shaped.directionX * shaped.length;
      output.y += layer.weight * shaped.directionY * shaped.length;
      output.yawDeg += layer.weight * shaped.yawDeg;
      output.pitchDeg += layer.weight * shaped.pitchDeg;
    }

    if (hand.steps.fires(current.steps, output.x, output.y, dtMs)) {
      output.stepX = Math.round(Math.cos(hand.steps.directionDeg * (Math.PI / 180))) + 0;
      output.stepY = Math.round(Math.sin(hand.steps.directionDeg * (Math.PI / 180))) + 0;
    }
    const factorX = this.factor(hand.axisX);
    const factorY = this.factor(hand.axisY);
    output.x *= Math.sign(factorX);
    output.y *= Math.sign(factorY);
    output.yawDeg *= factorX;
    output.pitchDeg *= factorY;
  }

  private playTrigger(hand: Hand, rawPull: number): number {
    const pull = feel.pastDeadZone(feel.finite(rawPull), this.triggerZone(hand));
    let output = 0;
    for (let i = 0; i < this.blend.count; i++) {
      const { context, weight } = at(this.blend.layers, i);
      output += weight * feel.remap(context[hand.trigger].sensitivityCurve, pull);
    }
    return output;
  }

  /** New movement goes through the current context's smoothing, and then every context's sensitivity, mixed. */
  private playMouse(input: Input): void {
    const { mouse, blend, dtMs } = this;
    const accelerates = this.isOn("mouse.acceleration");
    mouse._smooth(this.isOn("mouse.smoothing"), input.mouseX, input.mouseY, dtMs);
    for (let i = 0; i < blend.count; i++) {
      const { context, weight } = at(blend.layers, i);
      mouse._scale(context.mouse.sensitivity, weight, accelerates);
    }
    mouse._finish(this.factor(MOUSE_X), this.factor(MOUSE_Y), accelerates, dtMs);
  }

  /** Every sample is calibrated, and then turned into aim by each context that counts. */
  private playGyro(input: Input): void {
    const { sensor, aim, blend } = this;
    const isAiming = !input.gyroPaused && this.isOn("gyro.enabled");
    const chosenSpace = this.options.get("gyro.space") as feel.Space | undefined;
    for (let k = 0; k < input.gyroCount; k++) {
      sensor._step(at(input.gyro, k), this.profile.gyro.autoCalibrate);
      for (let i = 0; isAiming && i < blend.count; i++) {
        const { context, weight } = at(blend.layers, i);
        if (context.gyro) aim.add(sensor, context.gyro, chosenSpace ?? context.gyro.space, weight);
      }
    }
    aim.finish(this.dtMs);
    this.gyro.yawDeg = aim.yawDeg * this.factor(GYRO_X);
    this.gyro.pitchDeg = aim.pitchDeg * this.factor(GYRO_Y);
  }
}
