import { CONTROLS, type PadControl } from "../../shared/input/controls";
import { valueAt, withParams } from "../../shared/stages/edit";
import type { Stage } from "../../shared/stages/stage";
import { stagesOf } from "../../shared/stages/stages";
import type { AppState } from "../state/app-state";
import { derived, tracked } from "../state/signals";
import { paramsInForce } from "./pictures/pictures";

/** What the Sticks view is looking at. */
export class SticksState {
  @tracked zoom = 1;
  @tracked panel: "audit" | "compare" | "player" = "audit";

  constructor(private readonly app: AppState) {}

  /** The selected control, unless that is the mouse, which another view shows. */
  @derived get control(): PadControl {
    const { control } = this.app.editor.selection;
    return control === "mouse" ? "left" : control;
  }

  /** The stages that have a card: those that the tuning holds, and those that tuning A or a player's option runs. */
  @derived get stagesInUse(): Stage[] {
    const { control } = this;
    const { shownSetup, pinnedSetup } = this.app.editor;
    const setups = pinnedSetup ? [shownSetup, pinnedSetup] : [shownSetup];
    return stagesOf(CONTROLS[control]).filter(
      (stage) =>
        valueAt(shownSetup[control], [stage.key]) !== undefined ||
        setups.some((setup) => paramsInForce(setup, control, stage) !== undefined),
    );
  }

  /** The selected stage if it is in use, else the first that is. Undefined while there is none. */
  @derived get stage(): Stage | undefined {
    const { stagesInUse } = this;
    return stagesInUse.find(({ key }) => key === this.app.editor.selection.stageKey) ?? stagesInUse[0];
  }

  show(control: PadControl, stageKey = this.app.editor.selection.stageKey): void {
    this.app.editor.selection = { control, stageKey };
  }

  add(stage: Stage): void {
    const { control } = this;
    this.app.editor.editChain(control, stage.layer, (settings) => withParams(settings, stage.key, stage.initial));
    this.show(control, stage.key);
  }
}
