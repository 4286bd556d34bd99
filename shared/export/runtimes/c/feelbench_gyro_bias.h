// Finds a gyro's bias, the rate that it reports while it is still, during play. Used by feelbench_gyro.h.
//
// A pad that is held still and one that tracks a slow target both give a steady rate. So a few candidates are kept,
// and the most believable one is in force: one that comes back in every pause, was seen with little shaking, and is
// near the stored bias or zero. A reading that disagrees starts a rival, and so tracking steals no aim.
// The constants were chosen by trial, on simulated hands and real sensors.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
#ifndef FEELBENCH_GYRO_BIAS_H
#define FEELBENCH_GYRO_BIAS_H

#include "feelbench.h"

// On SDL's axes: X right, Y up, Z toward the player, by the right-hand rule.
typedef struct FeelVector { double x, y, z; } FeelVector;

static inline FeelVector feel_vector_(double x, double y, double z) {
    const FeelVector vector = {x, y, z};
    return vector;
}

static inline FeelVector feel_plus_(FeelVector a, FeelVector b) {
    return feel_vector_(a.x + b.x, a.y + b.y, a.z + b.z);
}

static inline FeelVector feel_minus_(FeelVector a, FeelVector b) {
    return feel_vector_(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline FeelVector feel_times_(FeelVector a, double k) { return feel_vector_(a.x * k, a.y * k, a.z * k); }
static inline double feel_dot_(FeelVector a, FeelVector b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
static inline double feel_norm_(FeelVector a) { return sqrt(feel_dot_(a, a)); }
static inline double feel_distance_(FeelVector a, FeelVector b) { return feel_norm_(feel_minus_(a, b)); }

static inline FeelVector feel_cross_(FeelVector a, FeelVector b) {
    return feel_vector_(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

// From `a`, that share of the way to `b`.
static inline FeelVector feel_toward_(FeelVector a, FeelVector b, double share) {
    return feel_plus_(a, feel_times_(feel_minus_(b, a), share));
}

// ---- Windows in which the pad turned steadily, or not at all ----

typedef struct FeelWindow_ {
    double elapsed_ms;
    FeelVector first, sum; // the sum is of each rate less the first one, times its duration
    double squares;
    double early_ms;
    FeelVector early, late; // gravity is summed over each half, to see a tilt
} FeelWindow_;

typedef struct FeelReading_ {
    FeelVector rate, up; // the means of the gyro and the accelerometer
    double spread;       // the rate's standard deviation on one axis
} FeelReading_;

// QUIET and SHAKY both end a window.
typedef enum FeelOutcome_ { FEEL_FILLING_, FEEL_QUIET_, FEEL_SHAKY_, FEEL_MOVED_ } FeelOutcome_;

static inline FeelOutcome_ feel_read_window_(const FeelWindow_ *window, FeelReading_ *reading) {
    const double least_spread = 0.02;       // below any real sensor's noise
    const double most_spread = 3;           // a window that shakes more says too little
    const double most_tilt_deg_per_s = 0.3; // up to this, plus the spread, a tilt may be the accelerometer's noise
    const double ms = window->elapsed_ms;
    const FeelVector mean = feel_times_(window->sum, 1 / ms);
    const double variance = (window->squares / ms - feel_dot_(mean, mean)) / 3;
    reading->rate = feel_plus_(window->first, mean);
    reading->up = feel_times_(feel_plus_(window->early, window->late), 1 / ms);
    reading->spread = sqrt(feel_max_(variance, least_spread * least_spread));

    const FeelVector early = feel_times_(window->early, 1 / window->early_ms);
    const FeelVector late = feel_times_(window->late, 1 / (ms - window->early_ms));
    const double tilt_deg_per_s = feel_distance_(early, late) * (180 / FEEL_PI_) / (ms / 2000);
    const bool is_quiet = reading->spread <= most_spread && tilt_deg_per_s <= most_tilt_deg_per_s + reading->spread;
    return is_quiet ? FEEL_QUIET_ : FEEL_SHAKY_;
}

static inline FeelOutcome_ feel_add_to_window_(FeelWindow_ *window, FeelVector rate, FeelVector accel, double dt_ms,
                                               FeelReading_ *reading) {
    const double window_ms = 1000;    // long enough for a hand's sway to cancel, and short enough to fit into a pause
    const double move_deg_per_s = 12; // a sample this far from the window's first is a move; tremor stays below it
    if (window->elapsed_ms == 0) window->first = rate;
    const FeelVector off = feel_minus_(rate, window->first);
    const double squared = feel_dot_(off, off);
    if (squared > move_deg_per_s * move_deg_per_s) {
        memset(window, 0, sizeof *window);
        return FEEL_MOVED_;
    }
    if (window->elapsed_ms < window_ms / 2) {
        window->early_ms += dt_ms;
        window->early = feel_plus_(window->early, feel_times_(accel, dt_ms));
    } else {
        window->late = feel_plus_(window->late, feel_times_(accel, dt_ms));
    }
    window->sum = feel_plus_(window->sum, feel_times_(off, dt_ms));
    window->squares += squared * dt_ms;
    window->elapsed_ms += dt_ms;
    // Half a millisecond short, so that the rounding of a sum cannot decide where a window ends.
    if (window->elapsed_ms < window_ms - 0.5) return FEEL_FILLING_;
    const FeelOutcome_ outcome = feel_read_window_(window, reading);
    memset(window, 0, sizeof *window);
    return outcome;
}

// ---- The candidates. Rates are in degrees a second. ----

#define FEEL_CANDIDATES_ 4

// One with no support is an empty place.
typedef struct FeelCandidate_ {
    FeelVector rate;
    double variance, support;
    double spread; // the least shaking that it was seen with
    double run;    // its readings in the present pause
} FeelCandidate_;

typedef struct FeelEstimate_ {
    FeelCandidate_ candidates[FEEL_CANDIDATES_]; // the first is in force
    FeelWindow_ window;
    FeelVector stored;
    bool has_stored;
    double since_reading_ms;
} FeelEstimate_;

static inline bool feel_knows_bias_(const FeelEstimate_ *estimate) { return estimate->candidates[0].support > 0; }

// Three standard errors, and some slack.
static inline double feel_allowed_gap_(const FeelCandidate_ *candidate, double variance) {
    return 3 * sqrt(candidate->variance + variance) + 0.1;
}

static inline double feel_belief_(const FeelEstimate_ *estimate, const FeelCandidate_ *candidate) {
    const double usual_bias = 2;
    const double stillness_worth = 3; // of having been seen with e times less shaking
    if (candidate->support == 0) return -1e300;
    const double from_stored = feel_distance_(candidate->rate, estimate->stored);
    const double unusualness = feel_min_(from_stored, feel_norm_(candidate->rate)) / usual_bias;
    return candidate->support - stillness_worth * log(candidate->spread) - unusualness * unusualness / 2;
}

static inline void feel_age_candidates_(FeelEstimate_ *estimate) {
    const double warming_variance_per_s = 0.00009; // how fast warming makes a candidate uncertain
    const double evidence_life_s = 900;            // evidence fades, so that a bias which has moved can be overtaken
    const double elapsed_s = estimate->since_reading_ms / 1000;
    const double fading = 1 + elapsed_s / evidence_life_s;
    estimate->since_reading_ms = 0;
    for (int i = 0; i < FEEL_CANDIDATES_; i++) {
        estimate->candidates[i].variance += warming_variance_per_s * elapsed_s;
        estimate->candidates[i].support /= fading;
        estimate->candidates[i].spread *= fading;
    }
}

// NULL if none agrees.
static inline FeelCandidate_ *feel_nearest_agreeing_(FeelEstimate_ *estimate, FeelVector rate, double variance) {
    FeelCandidate_ *nearest = NULL;
    for (int i = 0; i < FEEL_CANDIDATES_; i++) {
        FeelCandidate_ *candidate = &estimate->candidates[i];
        const double apart = feel_distance_(rate, candidate->rate);
        if (candidate->support == 0 || apart > feel_allowed_gap_(candidate, variance)) continue;
        if (!nearest || apart < feel_distance_(rate, nearest->rate)) nearest = candidate;
    }
    return nearest;
}

static inline FeelCandidate_ *feel_weakest_rival_(FeelEstimate_ *estimate) {
    FeelCandidate_ *weakest = &estimate->candidates[1];
    for (int i = 2; i < FEEL_CANDIDATES_; i++) {
        FeelCandidate_ *rival = &estimate->candidates[i];
        if (feel_belief_(estimate, rival) < feel_belief_(estimate, weakest)) weakest = rival;
    }
    return weakest;
}

// The candidate that a reading counts for: one that it agrees with, or else a new one.
static inline FeelCandidate_ *feel_take_reading_(FeelEstimate_ *estimate, const FeelReading_ *reading,
                                                 double variance) {
    FeelCandidate_ *candidate = feel_nearest_agreeing_(estimate, reading->rate, variance);
    if (!candidate) {
        const FeelCandidate_ fresh = {reading->rate, variance, 0, reading->spread, 0};
        candidate = feel_knows_bias_(estimate) ? feel_weakest_rival_(estimate) : &estimate->candidates[0];
        *candidate = fresh;
        return candidate;
    }
    // A Kalman update: the reading and the candidate each count by how certain they are.
    const double share = candidate->variance / (candidate->variance + variance);
    candidate->rate = feel_toward_(candidate->rate, reading->rate, share);
    candidate->variance *= 1 - share;
    candidate->spread = feel_min_(candidate->spread, reading->spread);
    return candidate;
}

// A stored bias counts like a pause in the hands that hold the pad now, but for less than a pad on a table.
static inline FeelCandidate_ feel_stored_candidate_(const FeelEstimate_ *estimate, const FeelReading_ *reading) {
    const double variance = 0.01, support = 1.5, steadiest_hands = 0.1;
    const FeelCandidate_ stored = {estimate->stored, variance, support, feel_max_(reading->spread, steadiest_hands), 0};
    return stored;
}

static inline void feel_weigh_reading_(FeelEstimate_ *estimate, const FeelReading_ *reading) {
    const double most_bias = 8;               // from where it is expected
    const double error_per_spread = 0.22;     // the error of a window's mean, as a share of its spread
    const double run_kept = 0.95;             // of a candidate's run, after a reading for another
    const double refuted_support_kept = 0.65; // after a reading that shows a candidate wrong
    const double run_discount = 4;            // how much less each further second of one pause counts
    const double least_support = 0.08;        // that a second adds, so a very long pause wins in the end
    const double takeover_margin = 2.2;       // by which a rival must be more believable
    FeelCandidate_ *in_force = &estimate->candidates[0];
    if (feel_distance_(reading->rate, estimate->stored) > most_bias) return;
    if (estimate->has_stored && !feel_knows_bias_(estimate)) *in_force = feel_stored_candidate_(estimate, reading);
    feel_age_candidates_(estimate);

    const double error = error_per_spread * reading->spread, variance = error * error;
    FeelCandidate_ *winner = feel_take_reading_(estimate, reading, variance);
    for (int i = 0; i < FEEL_CANDIDATES_; i++) {
        FeelCandidate_ *other = &estimate->candidates[i];
        if (other == winner) continue;
        other->run *= run_kept;
        // The pad did not tilt, so it only turned about gravity. Any other difference is the candidate's error.
        const double across = feel_norm_(feel_cross_(feel_minus_(reading->rate, other->rate), reading->up));
        if (across > feel_allowed_gap_(other, variance)) other->support *= refuted_support_kept;
    }
    // Each further second of one pause counts for less, since a long tracking is no more the bias than a short one.
    winner->support += feel_max_(1 / (1 + run_discount * winner->run), least_support);
    winner->run++;
    if (feel_belief_(estimate, winner) > feel_belief_(estimate, in_force) + takeover_margin) {
        const FeelCandidate_ beaten = *in_force;
        *in_force = *winner;
        *winner = beaten;
    }
}

static inline void feel_estimate_bias_(FeelEstimate_ *estimate, FeelVector rate, FeelVector accel, double dt_ms) {
    FeelReading_ reading;
    estimate->since_reading_ms += dt_ms;
    const FeelOutcome_ outcome = feel_add_to_window_(&estimate->window, rate, accel, dt_ms, &reading);
    if (outcome == FEEL_QUIET_) feel_weigh_reading_(estimate, &reading);
    if (outcome != FEEL_MOVED_) return;
    for (int i = 0; i < FEEL_CANDIDATES_; i++) estimate->candidates[i].run = 0;
}

#endif
