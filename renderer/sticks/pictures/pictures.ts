// Which picture each stage gets. A stage that is not listed here gets its own guides, on the plane or as a curve.
import { CONTROLS, type PadControl } from "../../../shared/input/controls";
import { withPlayerZone } from "../../../shared/pipeline/route";
import { valueAt } from "../../../shared/stages/edit";
import type { Stage } from "../../../shared/stages/stage";
import { activeSettings } from "../../../shared/stages/stages";
import { radialDeadZone } from "../../../shared/stages/stick/radial-dead-zone";
import { triggerDeadZone } from "../../../shared/stages/trigger";
import type { Setup } from "../../../shared/tuning/setup";
import { curvePicture, turnRatePicture } from "./graphs";
import type { Depicted, Picture } from "./picture";
import { axialPicture, centerPicture, flickPicture, planePicture, snapbackPicture, stepsPicture } from "./planes";

const PICTURES: Partial<Record<string, (depicted: Depicted<never>) => Picture>> = {
  center: centerPicture,
  snapback: snapbackPicture,
  axialDeadZone: axialPicture,
  flick: flickPicture,
  look: turnRatePicture,
  steps: stepsPicture,
};

/** What the stage runs with, a player's dead zones included. Undefined when it does not run. */
export function paramsInForce(setup: Setup, control: PadControl, stage: Stage): unknown {
  const zone = CONTROLS[control] === "stick" ? radialDeadZone : triggerDeadZone;
  return activeSettings(withPlayerZone(setup[control], zone.key, setup.player[control]))[stage.key];
}

/** A stage that does not run is drawn as it would be if it were switched on. */
export function pictureOf(control: PadControl, stage: Stage, setup: Setup, pinnedSetup?: Setup): Picture {
  const params = paramsInForce(setup, control, stage) ?? valueAt(setup[control], [stage.key]) ?? stage.initial;
  const pinned = pinnedSetup && { setup: pinnedSetup, params: paramsInForce(pinnedSetup, control, stage) };
  const draw = PICTURES[stage.key] ?? (stage.plotsCurve ? curvePicture : planePicture);
  return draw({ control, stage, params, setup, pinned } as Depicted<never>);
}

/** True when the plot's square stands for the stick's travel, so that its centre can be zoomed into. */
export function isOnPlane(stage: Stage): boolean {
  return !stage.plotsCurve && PICTURES[stage.key] !== turnRatePicture;
}
