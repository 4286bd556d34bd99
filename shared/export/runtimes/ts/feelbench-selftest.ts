// Checks that the exported code agrees with the studio, and throws if it does not. See feelbench-ts.md.
import { StickCalibrator } from "./feelbench-calibration.js";
import { GyroCalibrator } from "./feelbench-gyro.js";
import { OPTION_TABLE } from "./feelbench-options.js";
import { Input, Player } from "./feelbench-player.js";
import { UNIT_CENTER, UNIT_RADII, VECTORS } from "./feelbench-vectors.js";
import * as feel from "./feelbench.js";
import { at } from "./feelbench.js";

const [centerX = 0, centerY = 0] = UNIT_CENTER;
const unit = { centerX, centerY, gateRadii: UNIT_RADII };
const stick = new feel.Stick();
const mouse = new feel.Mouse();
const carried = { x: 0, y: 0 };
const input = new Input();
let player = new Player();
let calibrator = new StickCalibrator();
let gyroCalibrator = new GyroCalibrator();
const worst = { pad: 0, mouse: 0 };

function agrees(kind: "pad" | "mouse", expected: number[], results: number[]): boolean {
  return results.every((result, i) => {
    const wanted = at(expected, i);
    const error = Math.abs(result - wanted) / (kind === "mouse" ? Math.max(Math.abs(wanted), 0.01) : 1);
    worst[kind] = Math.max(worst[kind], error);
    return error <= (kind === "mouse" ? 1e-4 : 1e-5);
  });
}

/** The columns after the first. A call that returns false has failed. */
type Columns = [number, number, number, number, number, number, number, number, number, number];
type Call = (columns: Columns) => boolean | void;

const asProfile = (value: number): feel.Profile => value as feel.Profile;
const asContext = (value: number): feel.Context => value as feel.Context;
const asSide = (value: number): feel.Side => value as feel.Side;

function stepStick([profile, context, side, x, y, dtMs, ...expected]: Columns, calibration?: feel.Unit): boolean {
  feel.stepStick(stick, asProfile(profile), asContext(context), asSide(side), x, y, dtMs, calibration);
  return agrees("pad", expected, [stick.x, stick.y, stick.yawDeg, stick.pitchDeg]);
}

/** In the order of their numbers. */
const CALLS: Record<string, Call> = {
  reset() {
    feel.resetStick(stick);
    feel.resetMouse(mouse);
    carried.x = carried.y = 0;
  },
  stick: (columns) => stepStick(columns),
  calibratedStick: (columns) => stepStick(columns, unit),
  trigger: ([profile, context, side, pull, , , expected]) =>
    agrees("pad", [expected], [feel.trigger(asProfile(profile), asContext(context), asSide(side), pull)]),
  mouse([, context, , dx, dy, dtMs, ...expected]) {
    feel.stepMouse(mouse, asContext(context), dx, dy, dtMs);
    carried.x += mouse.x - mouse.pixelsX;
    carried.y += mouse.y - mouse.pixelsY;
    const carriesLittle = Math.max(Math.abs(carried.x), Math.abs(carried.y)) < 0.501;
    return carriesLittle && agrees("mouse", expected, [mouse.x, mouse.y, mouse.yawDeg, mouse.pitchDeg]);
  },
  ids: ([, , , vendor, product, , expected]) => feel.profileForIds(vendor, product) === expected,
  family: ([, , , family, , , expected]) => feel.profileForFamily(family as feel.Family) === expected,

  newPlayer([profile, context]) {
    player = new Player();
    gyroCalibrator = new GyroCalibrator();
    if (profile > 0) player.setProfile(at(player.tuning.profiles, profile).model);
    if (context > 0) player.setContext(asContext(context));
  },
  setPad([vendor, product, family, expected]) {
    player.setPad(vendor, product, family as feel.Family);
    return player.profile === player.tuning.profiles[expected];
  },
  setContext: ([context]) => player.setContext(asContext(context)),
  setOption([index, value]) {
    const info = at(OPTION_TABLE, index);
    if (info.kind === "select") player.options.set(info.key, at(info.choices, value));
    else player.options.set(info.key, info.kind === "toggle" ? value === 1 : value);
  },
  setCalibration: ([side, inner, outer]) => player.setCalibration(asSide(side), { ...unit, inner, outer }),
  gyroSamples([count, dtMs, gx, gy, gz, ax, ay, az]) {
    for (let i = 0; i < count; i++) input.addGyro({ dtMs, gx, gy, gz, ax, ay, az });
  },
  frame([dtMs, leftX, leftY, rightX, rightY, leftTrigger, rightTrigger, mouseX, mouseY, paused]) {
    Object.assign(input, { leftX, leftY, rightX, rightY, leftTrigger, rightTrigger, mouseX, mouseY });
    input.gyroPaused = paused === 1;
    player.update(input, dtMs);
    input.clearMovement();
  },
  expectStick([side, ...expected]) {
    const { x, y, yawDeg, pitchDeg, flickDeg, stepX, stepY } = side === feel.Side.Left ? player.left : player.right;
    const pull = side === feel.Side.Left ? player.leftTrigger : player.rightTrigger;
    return agrees("pad", expected, [x, y, yawDeg, pitchDeg, flickDeg, stepX, stepY, pull]);
  },
  expectTurn(expected) {
    const { gyro, yawDeg, pitchDeg } = player;
    return agrees("mouse", expected, [player.mouse.x, player.mouse.y, gyro.yawDeg, gyro.pitchDeg, yawDeg, pitchDeg]);
  },

  newCalibrator() {
    calibrator = new StickCalibrator();
  },
  calibratorFrames([count, x, y, dtMs, expected]) {
    for (let i = 0; i < count; i++) calibrator.update(x, y, dtMs);
    return calibrator.phase === expected;
  },
  expectCalibration(expected) {
    const { result } = calibrator;
    if (!result) return false;
    const meanRadius = result.gateRadii.reduce((sum, radius) => sum + radius) / result.gateRadii.length;
    return agrees("pad", expected, [result.centerX, result.centerY, result.inner, result.outer, meanRadius]);
  },
  calibrateGyro([expected]) {
    const phase = gyroCalibrator.update(player, input);
    input.clearMovement();
    return phase === expected;
  },
};

const calls = Object.values(CALLS);
const failedAt = VECTORS.findIndex(([call = 0, ...columns]) => at(calls, call)(columns as Columns) === false);
if (failedAt >= 0) throw new Error(`FAILED at vector ${failedAt + 1}`);
const errors = `${worst.pad.toExponential(1)} (pad), ${worst.mouse.toExponential(1)} (mouse)`;
globalThis.console.log(`passed ${VECTORS.length} vectors; worst error ${errors}`);
