// Flick stick and menu steps, which treat a stick as a button with a direction. Used by feelbench_player.h.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
#ifndef FEELBENCH_STEPS_AND_FLICK_H
#define FEELBENCH_STEPS_AND_FLICK_H

#include "feelbench.h"

typedef struct FeelFlick_ { bool is_held; double heading_deg, last_length, owed_deg, remaining_ms; } FeelFlick_;
typedef struct FeelSteps_ { bool is_held; double direction_deg, wait_ms; } FeelSteps_;

// A stick as a button. A length that was scaled to exactly a threshold may come out a rounding error below it.
static inline bool feel_is_held_(bool was_held, double length, double press, double release) {
    return length >= (was_held ? release : press) - 1e-9;
}

// Flick stick is Julian "Jibb" Smart's. With NULL no flick starts, but one that is under way is finished.
static inline double feel_flick_(FeelFlick_ *state, const FeelFlickParams *params, FeelPolar_ stick, double dt_ms) {
    const bool was_held = state->is_held;
    double rolled_deg = 0;
    state->is_held = params && feel_is_held_(was_held, stick.length, params->press, params->release);
    if (state->is_held) {
        // From straight up, with right as +90. Straight down is +180, whatever the sign of a zero.
        const double x = stick.direction.x == 0 ? 0 : stick.direction.x;
        const double heading_deg = atan2(x, stick.direction.y) * (180 / FEEL_PI_);
        if (was_held) {
            rolled_deg = heading_deg - state->heading_deg;
            if (fabs(rolled_deg) > 180) rolled_deg -= copysign(360, rolled_deg);
        } else if (!feel_is_held_(false, state->last_length, params->press, params->release)) {
            // Only a new push flicks. A stick that was already out at a switch of context just rolls.
            state->owed_deg += heading_deg;
            state->remaining_ms = params->flick_ms;
        }
        state->heading_deg = heading_deg;
    }
    state->last_length = stick.length;
    // What is owed falls with the square of the time left: a fast start and a soft landing, at any frame rate.
    const double remaining_ms = feel_max_(state->remaining_ms - dt_ms, 0);
    const double time_left = remaining_ms > 0 ? remaining_ms / state->remaining_ms : 0;
    const double paid_deg = state->owed_deg * (1 - time_left * time_left);
    state->owed_deg -= paid_deg;
    state->remaining_ms = remaining_ms;
    return rolled_deg + paid_deg;
}

// True when a step fires: at a push, at a new direction, and then repeatedly, like a held key.
static inline bool feel_steps_(FeelSteps_ *state, const FeelStepsParams *params, double x, double y, double dt_ms) {
    const double rounding_ms = 1e-6; // frame times are summed, and 24 frames at 60 fps must count as 400 ms
    const double tie = 1e-9;         // a stick that a zone has put exactly on a border falls the same way everywhere
    const bool was_held = state->is_held;
    state->is_held = params->on && feel_is_held_(was_held, feel_length_(x, y), params->press, params->release);
    if (!state->is_held) return false;

    const double deg = feel_angle_deg_(x, y), sector_deg = 360.0 / params->directions;
    if (!was_held || fabs(feel_turn_deg_(state->direction_deg, deg)) > sector_deg / 2 + params->sticky_deg + tie) {
        state->direction_deg = floor(deg / sector_deg + 0.5 + tie) * sector_deg;
        state->wait_ms = params->delay_ms;
        return true;
    }
    if (params->repeat_ms == 0) return false;
    state->wait_ms -= dt_ms;
    if (state->wait_ms > rounding_ms) return false;
    // The remainder is carried, but whole repeats that a long frame missed are not made up.
    state->wait_ms = params->repeat_ms - fmod(rounding_ms - state->wait_ms, params->repeat_ms) + rounding_ms;
    return true;
}

#endif
