// What a Player is given in each frame. An adapter fills it in, or else the game does.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
import type { GyroSample } from "./feelbench-gyro.js";
import { at } from "./feelbench.js";

/** One frame's raw input, with no dead zone applied. */
export class Input {
  /** -1..1, X right and Y up. */
  leftX = 0;
  leftY = 0;
  rightX = 0;
  rightY = 0;
  /** 0..1. */
  leftTrigger = 0;
  rightTrigger = 0;
  /** The sum of this frame's counts, Y down. */
  mouseX = 0;
  mouseY = 0;
  /** The first `gyroCount` are this frame's. The objects are used again. */
  readonly gyro: GyroSample[] = [];
  gyroCount = 0;
  /** The gyro then turns nothing, but goes on calibrating. */
  gyroPaused = false;

  /** Copies the sample. Add every one since the last frame. */
  addGyro(sample: GyroSample): void {
    if (this.gyroCount === this.gyro.length) this.gyro.push({ dtMs: 0, gx: 0, gy: 0, gz: 0, ax: 0, ay: 0, az: 0 });
    // Field by field, since Object.assign puts each number on the heap.
    const copy = at(this.gyro, this.gyroCount++);
    copy.dtMs = sample.dtMs;
    copy.gx = sample.gx;
    copy.gy = sample.gy;
    copy.gz = sample.gz;
    copy.ax = sample.ax;
    copy.ay = sample.ay;
    copy.az = sample.az;
  }

  /** Between frames: movement counts once, while a position holds. */
  clearMovement(): void {
    this.mouseX = this.mouseY = this.gyroCount = 0;
  }

  copyFrom(other: Input): void {
    this.leftX = other.leftX;
    this.leftY = other.leftY;
    this.rightX = other.rightX;
    this.rightY = other.rightY;
    this.leftTrigger = other.leftTrigger;
    this.rightTrigger = other.rightTrigger;
    this.mouseX = other.mouseX;
    this.mouseY = other.mouseY;
    this.gyroPaused = other.gyroPaused;
    const count = other.gyroCount;
    this.gyroCount = 0;
    for (let i = 0; i < count; i++) this.addGyro(at(other.gyro, i));
  }
}
