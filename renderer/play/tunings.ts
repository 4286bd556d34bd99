// What each scene is played with.
import type { Setups } from "../../shared/play/felt";
import { defaultAimingContext, defaultContext, type Scene } from "../../shared/play/scenes";
import { type Setup, setupOf } from "../../shared/tuning/setup";
import type { Context, Controller } from "../../shared/tuning/tuning";
import type { Editor } from "../state/editor";
import { derived, tracked } from "../state/signals";

export class Tunings {
  /** The name of the context that the user chose for aiming. Null is none, and undefined the default. */
  @tracked aimingName?: string | null;
  /** The contexts that the user chose for scenes, by name. */
  private readonly chosenNames = new Map<Scene, string>();

  constructor(
    private readonly editor: Editor,
    private readonly sceneOnShow: () => Scene,
  ) {}

  /** The context that the first-person scene blends to while the player aims down sights. */
  @derived get aimingContext(): Context | undefined {
    const { game, current } = this.editor;
    if (!this.sceneOnShow().turnsCamera || this.aimingName === null) return undefined;
    const others = game.contexts.filter((context) => context !== current.context);
    return others.find(({ name }) => name === this.aimingName) ?? defaultAimingContext(others);
  }

  /** Tuning B. */
  @derived get edited(): Setups {
    return this.withAiming(this.editor.shownSetup, this.editor.current.controller);
  }

  /** Tuning A, which holds one context. It aims with the same one as B. */
  @derived get pinned(): Setups | undefined {
    const { pinned, pinnedSetup } = this.editor;
    return pinnedSetup && this.withAiming(pinnedSetup, pinned?.controller);
  }

  contextOf(scene: Scene): Context {
    const { contexts } = this.editor.game;
    return contexts.find(({ name }) => name === this.chosenNames.get(scene)) ?? defaultContext(scene, contexts);
  }

  /** Only a choice is remembered, so that a better default can still turn up among new contexts. */
  rememberContextOf(scene: Scene): void {
    const { context } = this.editor.current;
    if (context !== this.contextOf(scene)) this.chosenNames.set(scene, context.name);
  }

  forgetChoices(): void {
    this.chosenNames.clear();
    this.aimingName = undefined;
  }

  private withAiming(setup: Setup, controller: Controller | undefined): Setups {
    const { aimingContext } = this;
    return { setup, aiming: aimingContext && setupOf(controller, aimingContext, setup.player) };
  }
}
