import { isSame } from "../../shared/equal";
import type { Control } from "../../shared/input/controls";
import type { Device } from "../../shared/input/device";
import { withBypass, withParams } from "../../shared/stages/edit";
import type { Smoothing } from "../../shared/stages/mouse/smoothing";
import type { Layer } from "../../shared/stages/stage";
import type { AnySettings } from "../../shared/stages/stages";
import { type Setup, setupOf } from "../../shared/tuning/setup";
import type { Context, Controller } from "../../shared/tuning/tuning";
import { currentContext, withContext } from "../../shared/workspace/games";
import { controllerOf, profileOf, type Subject, withController } from "../../shared/workspace/profiles";
import { NEW_WORKSPACE, type Profile, type Workspace } from "../../shared/workspace/workspace";
import { call } from "../bridge";
import { input } from "./input";
import { memo, Observable } from "./observable";

const MAX_UNDO_STEPS = 200;

/** A tuning held for comparing, which edits do not change. */
export interface Pinned {
  label: string;
  controller: Controller | undefined;
  context: Context | undefined;
}

const setupOfPinned = (pinned?: Pinned): Setup | undefined => pinned && setupOf(pinned.controller, pinned.context);

/** The workspace being edited, its history, and what it means for the current pad. */
class Editor extends Observable {
  /** Includes a drag in progress. */
  workspace = NEW_WORKSPACE;
  /** Tuning A. */
  pinned?: Pinned;
  /** Tuning B, while the Sticks view shows a saved one in place of the one being edited. */
  savedB?: Pinned;
  /** What the stage controls and the timeline show. */
  selection: { control: Control; stageKey: string } = { control: "left", stageKey: "radialDeadZone" };
  /** A held key edits like a drag, or it would soon push all else out of the history. */
  isKeyRepeating = false;
  private committed = NEW_WORKSPACE;
  private past: Workspace[] = [];
  private future: Workspace[] = [];

  private readonly derive = memo((workspace: Workspace, device: Device, isLive: boolean) => {
    const subject = { device, isLive };
    const [controller, context] = [controllerOf(workspace, subject), currentContext(workspace)];
    return { subject, profile: profileOf(workspace, device), controller, context, setup: setupOf(controller, context) };
  });
  private readonly derivePinned = memo(setupOfPinned);
  private readonly deriveSavedB = memo(setupOfPinned);

  /** The same object until the workspace or the pad changes. */
  get current(): { subject: Subject; profile: Profile; controller: Controller; context: Context; setup: Setup } {
    return this.derive(this.workspace, input.pad.device, input.isLive(input.pad));
  }

  get pinnedSetup(): Setup | undefined {
    return this.derivePinned(this.pinned);
  }

  /** Tuning B, for whatever only draws or measures it. */
  get shownSetup(): Setup {
    return this.deriveSavedB(this.savedB) ?? this.current.setup;
  }

  /** What shows is not saved yet. */
  get isDragging(): boolean {
    return this.workspace !== this.committed;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  load(workspace: Workspace): void {
    this.workspace = this.committed = workspace;
  }

  /** One undo step, saved at once. With `isFinal` false it is only shown, as during a drag. */
  apply(change: (workspace: Workspace) => Workspace, isFinal = true): void {
    this.workspace = change(this.committed);
    if (!isFinal || this.isKeyRepeating) return this.changed();
    if (isSame(this.workspace, this.committed)) {
      this.workspace = this.committed;
      return this.changed();
    }
    this.past = [...this.past, this.committed].slice(-MAX_UNDO_STEPS);
    this.future = [];
    this.commit(this.workspace);
  }

  /** Edits both layers as one step. */
  tune(
    change: (tuning: {
      controller: Controller;
      context: Context;
    }) => Partial<{ controller: Controller; context: Context }>,
    isFinal = true,
  ): void {
    const { subject } = this.current;
    this.apply((workspace) => {
      const { controller, context } = change({
        controller: controllerOf(workspace, subject),
        context: currentContext(workspace),
      });
      const revised = controller ? withController(workspace, subject, controller, Date.now()) : workspace;
      return context ? withContext(revised, context) : revised;
    }, isFinal);
  }

  editChain(control: Control, layer: Layer, change: (settings: AnySettings) => AnySettings, isFinal = true): void {
    this.tune((tuning) => {
      const holder: Partial<Record<Control, AnySettings>> = tuning[layer];
      return { [layer]: { ...holder, [control]: change(holder[control] ?? {}) } };
    }, isFinal);
  }

  adoptSmoothing(smoothing: Smoothing): void {
    this.editChain("mouse", "context", (settings) =>
      withBypass(withParams(settings, "smoothing", smoothing), "smoothing", false),
    );
  }

  /** The pointer or key is up: what is only being shown becomes one undo step. */
  release(): void {
    this.isKeyRepeating = false;
    if (this.isDragging) this.apply(() => this.workspace);
  }

  undo(): void {
    this.travel(this.past, this.future);
  }

  redo(): void {
    this.travel(this.future, this.past);
  }

  pinCurrent(): void {
    const { controller, context } = this.current;
    this.pinned = this.savedB ?? { label: `${context.name}, ${controller.model}`, controller, context };
    this.changed();
  }

  private travel(from: Workspace[], to: Workspace[]): void {
    const workspace = from.pop();
    if (!workspace) return;
    to.push(this.committed);
    this.commit({ ...workspace, nextId: Math.max(workspace.nextId, this.committed.nextId) });
  }

  private commit(workspace: Workspace): void {
    this.workspace = this.committed = workspace;
    // An edit must show.
    this.savedB = undefined;
    void call("saveWorkspace", workspace);
    this.changed();
  }
}

export const editor = new Editor();
