import { demoMouseTrack } from "../../shared/demo/demo";
import type { Track } from "../../shared/input/samples";
import { AS_IT_IS } from "../../shared/measure/mouse/coarse";
import { tracked } from "../state/signals";

/** The Mouse view's settings. */
export class MouseState {
  readonly demoTrace: Track = demoMouseTrack();
  /** Undefined follows the live mouse. An open session's mouse goes before either. */
  @tracked heldTrace?: Track = this.demoTrace;
  /** The movement of the last time that the user looked around. */
  @tracked lastLook?: Track;
  @tracked coarseness = AS_IT_IS;
  /** The limit for "smoothest within". */
  @tracked maxLagMs = 12;
}
