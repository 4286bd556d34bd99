import { CONTROLS, type PadControl } from "../../shared/input/controls";
import type { Stage } from "../../shared/stages/stage";
import { stagesOf } from "../../shared/stages/stages";
import type { AppState } from "../state/app-state";
import { derived, tracked } from "../state/signals";

/** What the Sticks view is looking at. */
export class SticksState {
  @tracked zoom = 1;
  @tracked panel: "audit" | "compare" = "audit";

  constructor(private readonly app: AppState) {}

  /** The selected control, unless that is the mouse, which another view shows. */
  @derived get control(): PadControl {
    const { control } = this.app.editor.selection;
    return control === "mouse" ? "left" : control;
  }

  @derived get stage(): Stage {
    const stages = stagesOf(CONTROLS[this.control]);
    return stages.find(({ key }) => key === this.app.editor.selection.stageKey) ?? stages[0];
  }
}
