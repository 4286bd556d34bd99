// Which contexts count in a frame, and by how much. Used by feelbench_player.h.
// After a switch, the weights go linearly from where they stood to the current context alone.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
#ifndef FEELBENCH_BLEND_H
#define FEELBENCH_BLEND_H

#include "feelbench.h"

// A context that counts: the current one, or one that is fading out.
typedef struct FeelLayer_ {
    int context;
    double start_weight, weight; // when the transition began, and in this frame
    double at_rim_ms[2];         // of each stick, for the look's boost
} FeelLayer_;

typedef struct FeelBlend_ {
    FeelLayer_ layers[FEEL_MOST_CONTEXTS_]; // the current context comes first
    int last;                               // the layers after this one do not count
    double elapsed_ms, transition_ms;
} FeelBlend_;

static inline double feel_weight_at_(const FeelBlend_ *blend, int layer, double elapsed_ms) {
    const double start = blend->layers[layer].start_weight, target = layer == 0 ? 1 : 0;
    if (layer > blend->last || elapsed_ms >= blend->transition_ms) return target;
    return start + (target - start) * elapsed_ms / blend->transition_ms;
}

static inline void feel_jump_to_(FeelBlend_ *blend, int context) {
    blend->layers[0].context = context;
    blend->last = 0;
    blend->transition_ms = 0;
}

// A context that still counts keeps its layer. Any other takes the faintest, with whatever weight that has left.
static inline int feel_layer_for_(const FeelBlend_ *blend, int context) {
    int faintest = 0;
    for (int i = 0; i < FEEL_MOST_CONTEXTS_; i++) {
        const FeelLayer_ *layer = &blend->layers[i];
        if (layer->start_weight > 0 && layer->context == context) return i;
        if (layer->start_weight < blend->layers[faintest].start_weight) faintest = i;
    }
    return faintest;
}

static inline void feel_blend_to_(FeelBlend_ *blend, int context, double transition_ms) {
    FeelLayer_ *layers = blend->layers;
    for (int i = 0; i < FEEL_MOST_CONTEXTS_; i++) layers[i].start_weight = feel_weight_at_(blend, i, blend->elapsed_ms);
    const int chosen = feel_layer_for_(blend, context);
    FeelLayer_ next = layers[chosen];
    if (next.start_weight == 0 || next.context != context) {
        next.context = context;
        memcpy(next.at_rim_ms, layers[0].at_rim_ms, sizeof next.at_rim_ms);
    }
    layers[chosen] = layers[0];
    layers[0] = next;
    if (chosen > blend->last) blend->last = chosen;
    blend->elapsed_ms = 0;
    blend->transition_ms = transition_ms;
}

// The contexts are mixed as they stand at the frame's midpoint.
static inline void feel_advance_blend_(FeelBlend_ *blend, double dt_ms) {
    const double midpoint_ms = blend->elapsed_ms + dt_ms / 2;
    if (midpoint_ms >= blend->transition_ms) blend->last = 0;
    for (int i = 0; i <= blend->last; i++) blend->layers[i].weight = feel_weight_at_(blend, i, midpoint_ms);
    blend->elapsed_ms = feel_min_(blend->elapsed_ms + dt_ms, blend->transition_ms);
}

#endif
