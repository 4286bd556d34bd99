// Which contexts count in a frame, and by how much. Used by feelbench-player.ts.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
import * as feel from "./feelbench.js";
import { at } from "./feelbench.js";

/** A context that counts: the current one, or one that is fading out. */
class Layer {
  context = at(feel.EXPORTED_TUNING.contexts, 0);
  /** When the transition began, and in this frame. */
  startWeight = 0;
  weight = 0;
  readonly left = new feel.GameStick();
  readonly right = new feel.GameStick();
}

/** After a switch, the weights go linearly from where they stood to the current context alone. */
export class Blend {
  /** The first `count` count, and the current context comes first. */
  readonly layers = Array.from({ length: feel.MOST_CONTEXTS }, () => new Layer());
  count = 1;
  private elapsedMs = 0;
  private transitionMs = 0;

  get current(): feel.ContextParams {
    return at(this.layers, 0).context;
  }

  jumpTo(context: feel.ContextParams): void {
    at(this.layers, 0).context = context;
    this.count = 1;
    this.transitionMs = 0;
  }

  switchTo(context: feel.ContextParams): void {
    const { layers } = this;
    const from = at(layers, 0);
    for (let i = 0; i < layers.length; i++) at(layers, i).startWeight = this.weightAt(i, this.elapsedMs);
    const chosen = this.layerFor(context);
    const next = at(layers, chosen);
    if (next.startWeight === 0 || next.context !== context) {
      next.context = context;
      next.left.atRimMs = from.left.atRimMs;
      next.right.atRimMs = from.right.atRimMs;
    }
    layers[chosen] = from;
    layers[0] = next;
    this.count = Math.max(this.count, chosen + 1);
    this.elapsedMs = 0;
    this.transitionMs = context.transitionMs;
  }

  /** The contexts are mixed as they stand at the frame's midpoint. */
  advance(dtMs: number): void {
    const midpointMs = this.elapsedMs + dtMs / 2;
    if (midpointMs >= this.transitionMs) this.count = 1;
    for (let i = 0; i < this.count; i++) at(this.layers, i).weight = this.weightAt(i, midpointMs);
    this.elapsedMs = Math.min(this.elapsedMs + dtMs, this.transitionMs);
  }

  /** A context that still counts keeps its layer. Any other takes the faintest, with whatever weight that has left. */
  private layerFor(context: feel.ContextParams): number {
    let faintest = 0;
    for (let i = 0; i < this.layers.length; i++) {
      const layer = at(this.layers, i);
      if (layer.startWeight > 0 && layer.context === context) return i;
      if (layer.startWeight < at(this.layers, faintest).startWeight) faintest = i;
    }
    return faintest;
  }

  private weightAt(layer: number, elapsedMs: number): number {
    const target = layer === 0 ? 1 : 0;
    if (layer >= this.count || elapsedMs >= this.transitionMs) return target;
    const start = at(this.layers, layer).startWeight;
    return start + ((target - start) * elapsedMs) / this.transitionMs;
  }
}
