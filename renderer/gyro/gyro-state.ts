import type { Track } from "../../shared/input/samples";
import type { TurnAxis } from "../../shared/replay/gyro-trace";
import { Walker } from "../../shared/replay/walk";
import { gyroAim } from "../../shared/stages/gyro/aim";
import type { Setup } from "../../shared/tuning/setup";
import type { AppState } from "../state/app-state";
import { derived, tracked } from "../state/signals";

/** What the Gyro view is looking at. */
export class GyroState {
  @tracked axis: TurnAxis = "yaw";
  @tracked isComparing = false;
  private latest?: { track: Track; walker: Walker };

  constructor(private readonly app: AppState) {}

  /** True while the context has no gyro aim, and the view shows what the default one would do. */
  @derived get isPreview(): boolean {
    return this.app.editor.shownSetup.gyro.aim === undefined;
  }

  @derived get setup(): Setup {
    const setup = this.app.editor.shownSetup;
    return { ...setup, gyro: { ...setup.gyro, aim: setup.gyro.aim ?? gyroAim.initial } };
  }

  /** An edit makes a new one. It must not make the same pad calibrate again. */
  @derived get walker(): Walker {
    const track = this.app.input.pad;
    const walker = new Walker(this.setup, "gyro");
    if (this.latest?.track === track && this.app.input.isLive(track)) walker.keepCalibrationOf(this.latest.walker);
    this.latest = { track, walker };
    return walker;
  }
}
