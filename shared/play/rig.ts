// A game's input layer: once a frame it takes the new reports and steps the pipeline, as exported code would.
import { BASIC_MOUSE, BASIC_PAD, hasGyro, MOUSE, PAD, strideOf, TIME } from "../input/kinds";
import type { Track } from "../input/samples";
import { Pipeline } from "../pipeline/pipeline";
import { StepInput } from "../pipeline/step-input";
import type { Setup } from "../tuning/setup";

export interface FrameInput {
  dtMs: number;
  /** The tuned sticks, Y up. */
  left: { x: number; y: number };
  right: { x: number; y: number };
  /** The tuned mouse's movement in counts, Y down. */
  mouse: { x: number; y: number };
  /** Degrees turned right and up by the sticks, the mouse and the gyro together. */
  yawDeg: number;
  pitchDeg: number;
  /** Buttons that went down in this frame, as bits. */
  padPresses: number;
  mousePresses: number;
}

const MOUSE_STRIDE = strideOf(BASIC_MOUSE);
const PAD_AT_REST = new Float64Array(strideOf(BASIC_PAD));

/** One of `count` equal shares of the rows. */
function shareOf(rows: Float64Array, stride: number, index: number, count: number): Float64Array {
  const edge = (share: number): number => stride * Math.round((rows.length / stride) * (share / count));
  return rows.subarray(edge(index), edge(index + 1));
}

export class Rig {
  readonly pipeline: Pipeline;
  /** Where the devices stand, which an edit of the tuning does not change. */
  private readonly held: { input: StepInput; padButtons: number; mouseButtons: number; padAtMs?: number };

  /** When the tuning changes in mid-play, held sticks and buttons and the gyro's bias are taken over from `previous`. */
  constructor(setup: Setup, previous?: Rig) {
    this.pipeline = new Pipeline([setup]);
    this.held = previous?.held ?? { input: new StepInput(), padButtons: 0, mouseButtons: 0 };
    if (previous) this.pipeline.keepCalibrationOf(previous.pipeline);
  }

  /** While true the gyro turns nothing, as when a game pauses it for a button. */
  set isGyroPaused(isPaused: boolean) {
    this.held.input.isGyroPaused = isPaused;
  }

  /**
   * `count` frames over `elapsedMs`. The rows are the reports since the last call, and are shared out evenly.
   * With no pad, the sticks are at rest.
   */
  run(pad: Track | undefined, mouseRows: Float64Array, elapsedMs: number, count: number): FrameInput[] {
    if (!pad) this.letGoOfPad();
    return Array.from({ length: count }, (_, frame) => {
      const padShare = pad && { device: pad.device, rows: shareOf(pad.rows, strideOf(pad.device), frame, count) };
      const padPresses = padShare ? this.takePad(padShare) : 0;
      const mousePresses = this.takeMouse(shareOf(mouseRows, MOUSE_STRIDE, frame, count));
      return { ...this.step(elapsedMs / count), padPresses, mousePresses };
    });
  }

  private letGoOfPad(): void {
    this.held.input.addPadReport(PAD_AT_REST, 0);
    this.held.padAtMs = undefined;
  }

  /** Gives the buttons that went down. */
  private takePad({ device, rows }: Track): number {
    const { held } = this;
    const stride = strideOf(device);
    const hasMotion = hasGyro(device);
    let presses = 0;
    for (let at = 0; at < rows.length; at += stride) {
      held.input.addPadReport(rows, at);
      if (hasMotion) held.input.addMotionReport(rows, at, held.padAtMs);
      presses |= rows[at + PAD.buttons] & ~held.padButtons;
      held.padButtons = rows[at + PAD.buttons];
      held.padAtMs = rows[at + TIME];
    }
    return presses;
  }

  /** Gives the buttons that went down. */
  private takeMouse(rows: Float64Array): number {
    const { held } = this;
    let presses = 0;
    for (let at = 0; at < rows.length; at += MOUSE_STRIDE) {
      held.input.addMouseReport(rows, at);
      presses |= rows[at + MOUSE.buttons] & ~held.mouseButtons;
      held.mouseButtons = rows[at + MOUSE.buttons];
    }
    return presses;
  }

  private step(dtMs: number): Omit<FrameInput, "padPresses" | "mousePresses"> {
    const { pipeline } = this;
    const { input } = this.held;
    input.dtMs = dtMs;
    pipeline.step(input);
    input.clearMovement();
    const { left, right, mouse } = pipeline;
    return {
      dtMs,
      left: { x: left.output.x, y: left.output.y },
      right: { x: right.output.x, y: right.output.y },
      mouse: { x: mouse.output.dx, y: mouse.output.dy },
      ...pipeline.turn,
    };
  }
}
