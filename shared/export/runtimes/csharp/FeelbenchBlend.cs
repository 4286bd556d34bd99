// How much each context counts after a switch. A part of FeelbenchPlayer.cs.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
using System;

namespace Feelbench.Internal
{
    // A context that counts: the current one, or one that is fading out.
    sealed class Layer
    {
        public ContextParams Context = FeelTuning.Exported.Contexts[0];
        public double StartWeight; // when the transition began
        public double Weight; // in this frame
        public readonly GameStick Left = new GameStick(), Right = new GameStick();
    }

    // After a switch, the weights go linearly from where they stood to the current context alone.
    sealed class Blend
    {
        // The first `Count` count, and the current context comes first.
        public readonly Layer[] Layers = new Layer[MouseStages.MostContexts];
        public int Count = 1;
        double elapsedMs, transitionMs;

        public Blend()
        {
            for (int i = 0; i < Layers.Length; i++) Layers[i] = new Layer();
        }

        public ContextParams Current => Layers[0].Context;

        public void JumpTo(ContextParams context)
        {
            Layers[0].Context = context;
            Count = 1;
            transitionMs = 0;
        }

        public void SwitchTo(ContextParams context)
        {
            for (int i = 0; i < Layers.Length; i++) Layers[i].StartWeight = WeightAt(i, elapsedMs);
            int chosen = LayerFor(context);
            Layer from = Layers[0], next = Layers[chosen];
            if (next.StartWeight == 0 || next.Context != context)
            {
                next.Context = context;
                next.Left.AtRimMs = from.Left.AtRimMs;
                next.Right.AtRimMs = from.Right.AtRimMs;
            }
            Layers[chosen] = from;
            Layers[0] = next;
            Count = Math.Max(Count, chosen + 1);
            elapsedMs = 0;
            transitionMs = context.TransitionMs;
        }

        // The contexts are mixed as they stand at the frame's midpoint.
        public void Advance(double dtMs)
        {
            double midpointMs = elapsedMs + dtMs / 2;
            if (midpointMs >= transitionMs) Count = 1;
            for (int i = 0; i < Count; i++) Layers[i].Weight = WeightAt(i, midpointMs);
            elapsedMs = Math.Min(elapsedMs + dtMs, transitionMs);
        }

        // A context that still counts carries on.
        // Any other takes the faintest layer, with whatever weight that has left.
        int LayerFor(ContextParams context)
        {
            int faintest = 0;
            for (int i = 0; i < Layers.Length; i++)
            {
                if (Layers[i].StartWeight > 0 && Layers[i].Context == context) return i;
                if (Layers[i].StartWeight < Layers[faintest].StartWeight) faintest = i;
            }
            return faintest;
        }

        double WeightAt(int layer, double atMs)
        {
            double target = layer == 0 ? 1 : 0;
            if (layer >= Count || atMs >= transitionMs) return target;
            double start = Layers[layer].StartWeight;
            return start + (target - start) * atMs / transitionMs;
        }
    }
}
