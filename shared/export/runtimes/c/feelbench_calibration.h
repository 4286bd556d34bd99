// Measures the sticks of the pad in the player's hands, so that a healthy one need not play with a worn one's zones:
//
//   FeelCalibrator calibrator = {0};
//   FeelCalibrationPhase phase = feel_calibrate(&calibrator, &player.input, dt_ms); // once a frame
//   show(feel_calibration_prompt(phase));
//   if (phase == FEEL_CALIBRATION_DONE) feel_apply_calibration(&calibrator, &player);
//
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
#ifndef FEELBENCH_CALIBRATION_H
#define FEELBENCH_CALIBRATION_H

#include "feelbench_player.h"

// What the player is asked to do. From FLICK on there is a result, so a game may stop there; the flicks show how far
// apart a worn stick lands, and so allow a smaller zone. REFUSED: a thumb was on a stick that should have been at rest.
typedef enum FeelCalibrationPhase {
    FEEL_CALIBRATION_REST,
    FEEL_CALIBRATION_ROLL,
    FEEL_CALIBRATION_LET_GO,
    FEEL_CALIBRATION_FLICK,
    FEEL_CALIBRATION_DONE,
    FEEL_CALIBRATION_REFUSED
} FeelCalibrationPhase;

// The limits and margins were chosen on simulated worn pads.
#define FEEL_SETTLE_MS_ 400 // for the hand to leave the pad
#define FEEL_FIRST_REST_MS_ 1000
#define FEEL_RING_MS_ 150 // a released stick rings for this long
#define FEEL_LANDING_MS_ 250
#define FEEL_BLOCK_MS_ 100 // a mean over this long has little of the sensor's noise left, and still shows a thumb
#define FEEL_STILL_WITHIN_ 0.015
#define FEEL_MOST_NOISE_ 0.06
#define FEEL_FARTHEST_REST_ 0.4
#define FEEL_PUSHED_ 0.6
#define FEEL_LANDS_WITHIN_ 0.11 // of the first rest
#define FEEL_RESTS_ 7
#define FEEL_LAPS_ONE_WAY_ 3
#define FEEL_INNER_MARGIN_ 0.03
#define FEEL_OUTER_MARGIN_ 0.03

// The mean of the samples of one stretch of time, and the box that holds them.
typedef struct FeelStretch_ {
    int count;
    double ms;
    FeelPoint mean, min, max;
} FeelStretch_;

typedef struct FeelStickCalibrator {
    FeelCalibrationPhase phase;
    FeelStickCalibration result;

    double waited_ms_, noise_;
    bool was_pushed_;
    FeelStretch_ rest_, block_;
    int rest_count_;
    FeelPoint rests_[FEEL_RESTS_];
    double ray_, radius_; // the last point on the rim; its angle is counted in rays
    int points_on_rim_, rays_crossed_;
    // The farthest reach along each ray. A worn rim can be lower one way round than the other.
    double clockwise_[FEEL_RIM_RAYS], counter_clockwise_[FEEL_RIM_RAYS];
} FeelStickCalibrator;

// It starts, and starts again, as zeros.
typedef struct FeelCalibrator { FeelStickCalibrator left, right; } FeelCalibrator;

static inline double feel_apart_(FeelPoint a, FeelPoint b) { return feel_length_(a.x - b.x, a.y - b.y); }

static inline void feel_add_sample_(FeelStretch_ *stretch, FeelPoint at, double dt_ms) {
    if (stretch->count == 0) {
        stretch->mean = stretch->min = stretch->max = at;
        stretch->ms = 0;
    }
    stretch->count++;
    stretch->ms += dt_ms;
    stretch->mean.x += (at.x - stretch->mean.x) / stretch->count;
    stretch->mean.y += (at.y - stretch->mean.y) / stretch->count;
    stretch->min.x = feel_min_(stretch->min.x, at.x);
    stretch->min.y = feel_min_(stretch->min.y, at.y);
    stretch->max.x = feel_max_(stretch->max.x, at.x);
    stretch->max.y = feel_max_(stretch->max.y, at.y);
}

// How far the samples reach from the middle of their box.
static inline double feel_reach_(const FeelStretch_ *stretch) { return feel_apart_(stretch->min, stretch->max) / 2; }

// Adds a sample to the present rest. False if the stick has moved.
static inline bool feel_stays_still_(FeelStickCalibrator *stick, FeelPoint at, double dt_ms) {
    feel_add_sample_(&stick->rest_, at, dt_ms);
    feel_add_sample_(&stick->block_, at, dt_ms);
    if (feel_length_(at.x, at.y) > FEEL_FARTHEST_REST_ || feel_reach_(&stick->rest_) > FEEL_MOST_NOISE_) return false;
    if (stick->block_.ms < FEEL_BLOCK_MS_) return true;
    stick->block_.count = 0;
    return feel_apart_(stick->block_.mean, stick->rest_.mean) <= FEEL_STILL_WITHIN_;
}

static inline void feel_clear_rest_(FeelStickCalibrator *stick) { stick->rest_.count = stick->block_.count = 0; }

static inline void feel_await_landing_(FeelStickCalibrator *stick) {
    stick->was_pushed_ = true;
    stick->waited_ms_ = 0;
    feel_clear_rest_(stick);
}

static inline void feel_keep_rest_(FeelStickCalibrator *stick) {
    stick->rests_[stick->rest_count_++] = stick->rest_.mean;
    stick->noise_ = feel_max_(stick->noise_, feel_reach_(&stick->rest_));
    stick->was_pushed_ = false;
}

static inline void feel_watch_first_rest_(FeelStickCalibrator *stick, FeelPoint at, double dt_ms) {
    if (stick->waited_ms_ < FEEL_SETTLE_MS_) {
        stick->waited_ms_ += dt_ms;
    } else if (!feel_stays_still_(stick, at, dt_ms)) {
        stick->phase = FEEL_CALIBRATION_REFUSED;
    } else if (stick->rest_.ms >= FEEL_FIRST_REST_MS_) {
        feel_keep_rest_(stick);
        stick->phase = FEEL_CALIBRATION_ROLL;
    }
}

// Every ray that the stick has passed since the last point reaches at least this far.
static inline void feel_cross_rays_(FeelStickCalibrator *stick, double turn, double radius) {
    double *reach = turn > 0 ? stick->counter_clockwise_ : stick->clockwise_;
    const double last = feel_max_(stick->ray_, stick->ray_ + turn);
    for (int ray = (int)ceil(feel_min_(stick->ray_, stick->ray_ + turn)); ray < last; ray++) {
        const int i = (ray + FEEL_RIM_RAYS) % FEEL_RIM_RAYS;
        reach[i] = feel_max_(reach[i], radius);
        stick->rays_crossed_++;
    }
}

// The lower of the two ways round, or the only one. 0 where the stick has not been.
static inline double feel_rim_at_(const FeelStickCalibrator *stick, int ray) {
    const double a = stick->clockwise_[ray], b = stick->counter_clockwise_[ray];
    return a > 0 && b > 0 ? feel_min_(a, b) : feel_max_(a, b);
}

static inline bool feel_is_rim_known_(const FeelStickCalibrator *stick) {
    const bool is_one_way_enough = stick->rays_crossed_ >= FEEL_LAPS_ONE_WAY_ * FEEL_RIM_RAYS;
    for (int ray = 0; ray < FEEL_RIM_RAYS; ray++) {
        const bool both_ways = stick->clockwise_[ray] > 0 && stick->counter_clockwise_[ray] > 0;
        if (!both_ways && !(is_one_way_enough && feel_rim_at_(stick, ray) > 0)) return false;
    }
    return true;
}

static inline void feel_watch_roll_(FeelStickCalibrator *stick, FeelPoint at) {
    const double x = feel_center_(at.x, stick->rests_[0].x), y = feel_center_(at.y, stick->rests_[0].y);
    const double radius = feel_length_(x, y), ray = atan2(y, x) / (2 * FEEL_PI_) * FEEL_RIM_RAYS;
    const double turn = ray - stick->ray_ - FEEL_RIM_RAYS * floor((ray - stick->ray_) / FEEL_RIM_RAYS + 0.5);
    if (radius < FEEL_PUSHED_ || fabs(turn) > FEEL_RIM_RAYS / 4.0) stick->points_on_rim_ = 0;
    else if (stick->points_on_rim_ > 0 && fabs(turn) < 0.5) return;
    // The first point of a roll is still on its way out.
    if (stick->points_on_rim_ >= 2) feel_cross_rays_(stick, turn, feel_min_(radius, stick->radius_));
    if (radius >= FEEL_PUSHED_) stick->points_on_rim_++;
    stick->ray_ = ray;
    stick->radius_ = radius;
    if (!feel_is_rim_known_(stick)) return;
    stick->phase = FEEL_CALIBRATION_LET_GO;
    feel_await_landing_(stick);
}

static inline void feel_fit_(FeelStickCalibrator *stick) {
    FeelStickCalibration *result = &stick->result;
    FeelPoint center = {0, 0};
    double scatter = 0, lowest_rim = 2;
    for (int i = 0; i < stick->rest_count_; i++) {
        center.x += stick->rests_[i].x / stick->rest_count_;
        center.y += stick->rests_[i].y / stick->rest_count_;
    }
    for (int i = 0; i < stick->rest_count_; i++) scatter = feel_max_(scatter, feel_apart_(stick->rests_[i], center));
    for (int ray = 0; ray < FEEL_RIM_RAYS; ray++) {
        result->gate_radii[ray] = feel_rim_at_(stick, ray);
        lowest_rim = feel_min_(lowest_rim, result->gate_radii[ray]);
    }
    // The next rest may lie beyond those seen. While those are few, an offset or noise is taken as a sign of wear.
    const double wear = feel_min_(0.5 * feel_length_(center.x, center.y) + stick->noise_, 0.05);
    const double unseen = wear * (FEEL_RESTS_ - stick->rest_count_) / (FEEL_RESTS_ - 2);
    const double farthest = 1.3 * scatter + stick->noise_ + unseen;
    // The centre and the gate both magnify what reaches the dead zone.
    const double travel = (1 - feel_max_(fabs(center.x), fabs(center.y))) * lowest_rim;
    // The rim was measured around the first rest.
    const double shift = feel_apart_(center, stick->rests_[0]);
    result->center_x = center.x;
    result->center_y = center.y;
    result->inner = feel_min_(FEEL_INNER_MARGIN_ + farthest / travel, 0.55);
    result->outer = feel_min_(FEEL_OUTER_MARGIN_ + stick->noise_ + shift / 2, 0.4);
}

static inline void feel_land_(FeelStickCalibrator *stick) {
    // A thumb can hold a stick still, but not where its spring puts it.
    if (feel_apart_(stick->rest_.mean, stick->rests_[0]) > FEEL_LANDS_WITHIN_) {
        stick->phase = FEEL_CALIBRATION_REFUSED;
        return;
    }
    feel_keep_rest_(stick);
    feel_fit_(stick);
    stick->phase = stick->rest_count_ < FEEL_RESTS_ ? FEEL_CALIBRATION_FLICK : FEEL_CALIBRATION_DONE;
}

static inline void feel_watch_landing_(FeelStickCalibrator *stick, FeelPoint at, double dt_ms) {
    if (feel_length_(at.x, at.y) > FEEL_PUSHED_) feel_await_landing_(stick);
    else if (!stick->was_pushed_) return;
    else if (stick->waited_ms_ < FEEL_RING_MS_) stick->waited_ms_ += dt_ms;
    else if (!feel_stays_still_(stick, at, dt_ms)) feel_clear_rest_(stick);
    else if (stick->rest_.ms >= FEEL_LANDING_MS_) feel_land_(stick);
}

// For one stick by itself. Takes the raw position: -1..1, Y up.
static inline void feel_calibrate_stick(FeelStickCalibrator *stick, double x, double y, double dt_ms) {
    const FeelPoint at = {x, y};
    if (!feel_is_finite_(x + y + dt_ms) || dt_ms <= 0 || stick->phase >= FEEL_CALIBRATION_DONE) return;
    if (stick->phase == FEEL_CALIBRATION_REST) feel_watch_first_rest_(stick, at, dt_ms);
    else if (stick->phase == FEEL_CALIBRATION_ROLL) feel_watch_roll_(stick, at);
    else feel_watch_landing_(stick, at, dt_ms);
}

// That of the stick which is behind.
static inline FeelCalibrationPhase feel_calibration_phase(const FeelCalibrator *calibrator) {
    const FeelCalibrationPhase left = calibrator->left.phase, right = calibrator->right.phase;
    if (left == FEEL_CALIBRATION_REFUSED || right == FEEL_CALIBRATION_REFUSED) return FEEL_CALIBRATION_REFUSED;
    return left < right ? left : right;
}

static inline FeelCalibrationPhase feel_calibrate(FeelCalibrator *calibrator, const FeelInput *input, double dt_ms) {
    feel_calibrate_stick(&calibrator->left, input->left_x, input->left_y, dt_ms);
    feel_calibrate_stick(&calibrator->right, input->right_x, input->right_y, dt_ms);
    return feel_calibration_phase(calibrator);
}

// In English.
static inline const char *feel_calibration_prompt(FeelCalibrationPhase phase) {
    static const char *const prompts[] = {
        "Let go of both sticks.",
        "Roll each stick around its rim, one way and then the other.",
        "Let go of both sticks again.",
        "Flick each stick and let it spring back, a few times.",
        "Done.",
        "A stick was touched while it should have been at rest. Try again.",
    };
    return prompts[phase];
}

// False, and nothing changes, while there is no result.
static inline bool feel_apply_calibration(const FeelCalibrator *calibrator, FeelPlayer *player) {
    const FeelCalibrationPhase phase = feel_calibration_phase(calibrator);
    if (phase != FEEL_CALIBRATION_FLICK && phase != FEEL_CALIBRATION_DONE) return false;
    const bool has_left = feel_player_set_calibration(player, FEEL_LEFT, &calibrator->left.result);
    return feel_player_set_calibration(player, FEEL_RIGHT, &calibrator->right.result) && has_left;
}

#endif
