// A game's input layer: once per frame it takes the new reports and steps every chain, as exported code would.
import { padColumnsOf, SIDES } from "../input/controls";
import { BASIC_MOUSE, BASIC_PAD, MOUSE, PAD, strideOf } from "../input/kinds";
import type { Track } from "../input/samples";
import type { Chain } from "../stages/chain";
import { look } from "../stages/stick/look";
import { chainOf, sensitivityOf, type Setup } from "../tuning/setup";

export interface FrameInput {
  dtMs: number;
  /** The tuned sticks, Y up. */
  left: { x: number; y: number };
  right: { x: number; y: number };
  /** The tuned mouse's movement in counts, Y down. */
  mouse: { x: number; y: number };
  /** Degrees turned right and up by the mouse and the right stick together. */
  yawDeg: number;
  pitchDeg: number;
  /** The mouse's part of that. */
  mouseYawDeg: number;
  mousePitchDeg: number;
  /** Buttons that went down in this frame, as bits. */
  padPresses: number;
  mousePresses: number;
}

export class Rig {
  private readonly sticks: Chain[];
  private readonly mouse: Chain;
  private readonly degreesPerCount: number;
  private readonly pad: Float64Array;
  private mouseButtons: number;

  /** When the tuning changes in mid-play, the held sticks and buttons are taken over from `previous`. */
  constructor(setup: Setup, previous?: Rig) {
    this.pad = previous?.pad ?? new Float64Array(strideOf(BASIC_PAD));
    this.mouseButtons = previous?.mouseButtons ?? 0;
    // A right stick with no `look` stage gets the default one, so that it can always turn a camera.
    const withLook = { ...setup, right: { look: look.initial, ...setup.right } };
    this.sticks = SIDES.map((side) => chainOf(withLook, side));
    this.mouse = chainOf(setup, "mouse");
    this.degreesPerCount = sensitivityOf(setup.mouse).degreesPerCount;
  }

  /** `count` frames over `elapsedMs`. The rows are the reports since the last call, and are shared out evenly. */
  run(pad: Track | undefined, mouseRows: Float64Array, elapsedMs: number, count: number): FrameInput[] {
    const padRows = pad?.rows ?? new Float64Array();
    const padStride = strideOf(pad?.device ?? BASIC_PAD);
    const shareOf = (rows: Float64Array, stride: number, frame: number): Float64Array =>
      rows.subarray(...[frame, frame + 1].map((edge) => stride * Math.round((rows.length / stride) * (edge / count))));
    return Array.from({ length: count }, (_, frame) =>
      this.step(
        shareOf(padRows, padStride, frame),
        padStride,
        shareOf(mouseRows, strideOf(BASIC_MOUSE), frame),
        elapsedMs / count,
      ),
    );
  }

  private step(padRows: Float64Array, padStride: number, mouseRows: Float64Array, dtMs: number): FrameInput {
    let [padPresses, mousePresses, dx, dy] = [0, 0, 0, 0];
    for (let at = 0, held = this.pad[PAD.buttons]; at < padRows.length; at += padStride) {
      padPresses |= padRows[at + PAD.buttons] & ~held;
      held = padRows[at + PAD.buttons];
    }
    this.pad.set(padRows.subarray(-padStride).subarray(0, this.pad.length));
    for (let at = 0; at < mouseRows.length; at += strideOf(BASIC_MOUSE)) {
      dx += mouseRows[at + MOUSE.dx];
      dy += mouseRows[at + MOUSE.dy];
      mousePresses |= mouseRows[at + MOUSE.buttons] & ~this.mouseButtons;
      this.mouseButtons = mouseRows[at + MOUSE.buttons];
    }
    const [left, right] = SIDES.map((side, i) => {
      const [x, y] = padColumnsOf(side);
      return this.sticks[i].step(this.pad[x], this.pad[y], dtMs);
    });
    const mouse = this.mouse.step(dx, dy, dtMs);
    const [mouseYawDeg, mousePitchDeg] = [mouse.x * this.degreesPerCount, -mouse.y * this.degreesPerCount];
    return {
      dtMs,
      left: { x: left.x, y: left.y },
      right: { x: right.x, y: right.y },
      mouse: { x: mouse.x, y: mouse.y },
      yawDeg: right.yawDeg + mouseYawDeg,
      pitchDeg: right.pitchDeg + mousePitchDeg,
      mouseYawDeg,
      mousePitchDeg,
      padPresses,
      mousePresses,
    };
  }
}
