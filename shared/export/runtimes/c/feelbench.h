// A game's tuning, and the stick, trigger and mouse stages that run it. Exported by Feelbench; C99 or C++.
// Most games use it through feelbench_player.h: see feelbench-c.md. It needs no other file, so it also works alone.
// To change a number, change the tuning and export again. Names that end in _ are private.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
#ifndef FEELBENCH_H
#define FEELBENCH_H

#include <float.h>
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <string.h>

// Told of a mistake, such as a misspelt context. To use your own log, define this before including any of these files.
#ifndef FEEL_REPORT
#include <stdio.h>
#define FEEL_REPORT(problem, name) fprintf(stderr, "Feelbench: %s \"%s\"\n", problem, name)
#endif

// <constants>
// </constants>

typedef enum FeelSide { FEEL_LEFT, FEEL_RIGHT } FeelSide;

// ---- What a tuning is. It is plain data, and a stage whose `on` is false is left out. ----

typedef struct FeelPoint { double x, y; } FeelPoint;
typedef struct FeelCurve { int count; const FeelPoint *at; } FeelCurve; // from x to y; it is left out when empty
typedef struct FeelNumbers { int count; const double *at; } FeelNumbers;
typedef struct FeelIds { int count; const uint32_t *at; } FeelIds; // each is 0xVVVVPPPP: vendor and product

// <types>
// </types>

// The first profile serves any other pad. The first context has no name and no stages.
typedef struct FeelTuning {
    const FeelProfileParams *profiles;
    int profile_count;
    const FeelContextParams *contexts;
    int context_count;
} FeelTuning;

// ---- This game's tuning ----

#define FEEL_COUNT_(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define FEEL_LIST_(array) {FEEL_COUNT_(array), array}
#define FEEL_NO_LIST_ {0, NULL}

// <lists>
// </lists>

static const FeelProfileParams feel_profiles_[] = {
    // <profiles>
    // </profiles>
};

static const FeelContextParams feel_contexts_[] = {
    // <contexts>
    // </contexts>
};

static const FeelTuning feel_exported_tuning = {
    feel_profiles_, FEEL_COUNT_(feel_profiles_), feel_contexts_, FEEL_COUNT_(feel_contexts_),
};

// ---- Maths. It is in doubles: in floats, a steep curve or a threshold would not match the studio. ----

#define FEEL_PI_ 3.14159265358979323846

static inline double feel_min_(double a, double b) { return a < b ? a : b; }
static inline double feel_max_(double a, double b) { return a > b ? a : b; }
static inline double feel_clamp_(double value, double min, double max) { return feel_max_(min, feel_min_(value, max)); }
static inline double feel_length_(double x, double y) { return sqrt(x * x + y * y); }

// NaN, and whatever would overflow when squared, count as 0.
static inline double feel_finite_(double value) { return fabs(value) < 1e100 ? value : 0; }
// MinGW's isfinite warns under -Wconversion.
static inline bool feel_is_finite_(double value) { return fabs(value) <= DBL_MAX; }
// Time that runs backwards counts as none, and so does a step too short to divide by.
static inline double feel_duration_(double ms) { return ms > 1e-9 ? feel_finite_(ms) : 0; }

// Counter-clockwise from +X, at least 0 and less than 360. atan2 would give the same, more slowly.
static inline double feel_angle_deg_(double x, double y) {
    if (x == 0 && y == 0) return 0;
    if (x == 0) return y > 0 ? 90 : 270;
    const double deg = atan(y / x) * (180 / FEEL_PI_) + (x < 0 ? 180 : 0);
    if (deg >= 0) return deg;
    return deg + 360 < 360 ? deg + 360 : 0;
}

// For -360 to 720 degrees. It is turned from the nearest axis, so that on an axis the other coordinate is exactly 0.
static inline FeelPoint feel_direction_(double deg) {
    static const FeelPoint axes[] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
    deg = feel_clamp_(deg + 360, 0, 1080);
    const int quarters = (int)((deg + 45) * (1 / 90.0));
    const FeelPoint axis = axes[quarters % 4];
    const double sine = sin((deg - 90 * quarters) * (FEEL_PI_ / 180));
    const double cosine = sqrt(1 - sine * sine);
    const FeelPoint direction = {axis.x * cosine - axis.y * sine, axis.y * cosine + axis.x * sine};
    return direction;
}

// The shortest turn from one angle to another, from -180 up to 180.
static inline double feel_turn_deg_(double from_deg, double to_deg) {
    const double turn = to_deg - from_deg;
    return turn - 360 * floor((turn + 180) / 360);
}

// A curve is a monotone cubic spline (PCHIP) through its points. Segment i runs from point i to the next.
static inline double feel_width_(const FeelCurve *curve, int i) { return curve->at[i + 1].x - curve->at[i].x; }

static inline double feel_secant_(const FeelCurve *curve, int i) {
    return (curve->at[i + 1].y - curve->at[i].y) / feel_width_(curve, i);
}

// From the two segments at that end, limited so that the curve does not overshoot.
static inline double feel_end_slope_(const FeelCurve *curve, int outer, int inner) {
    const double outer_width = feel_width_(curve, outer), inner_width = feel_width_(curve, inner);
    const double a = feel_secant_(curve, outer), b = feel_secant_(curve, inner);
    const double slope = ((2 * outer_width + inner_width) * a - outer_width * b) / (outer_width + inner_width);
    if (slope * a <= 0) return 0;
    return a * b < 0 && fabs(slope) > 3 * fabs(a) ? 3 * a : slope;
}

static inline double feel_slope_(const FeelCurve *curve, int point) {
    const int last = curve->count - 1;
    if (last == 1) return feel_secant_(curve, 0);
    if (point == 0) return feel_end_slope_(curve, 0, 1);
    if (point == last) return feel_end_slope_(curve, last - 1, last - 2);
    // A weighted harmonic mean of the secants on either side, and 0 at a peak.
    const double before = feel_width_(curve, point - 1), after = feel_width_(curve, point);
    const double a = feel_secant_(curve, point - 1), b = feel_secant_(curve, point);
    if (a * b <= 0) return 0;
    return 3 * (before + after) * a * b / ((2 * after + before) * b + (after + 2 * before) * a);
}

static inline double feel_curve_(const FeelCurve *curve, double input) {
    int i = curve->count - 1;
    if (input >= curve->at[i].x) return curve->at[i].y;
    while (i > 0 && input < curve->at[i].x) i--;
    const double offset = input - curve->at[i].x;
    if (offset <= 0) return curve->at[i].y;
    const double t = offset / feel_width_(curve, i), secant = feel_secant_(curve, i);
    const double from = feel_slope_(curve, i), to = feel_slope_(curve, i + 1);
    return curve->at[i].y + offset * (from + t * (3 * secant - 2 * from - to + t * (from + to - 2 * secant)));
}

// A stick or trigger at rest stays at rest, wherever its curve starts.
static inline double feel_remap_(const FeelCurve *curve, double length) {
    return curve->count > 0 && length > 0 ? feel_curve_(curve, length) : length;
}

static inline double feel_factor_(const FeelCurve *curve, double input) {
    return curve->count > 0 ? feel_curve_(curve, input) : 1;
}

static inline double feel_dead_zone_(double length, double inner, double outer) {
    return length > inner ? feel_min_((length - inner) / (1 - outer - inner), 1) : 0;
}

// ---- A stick's stages ----

// One physical stick's calibration: where it rests, and its rim's radii at equal angles from +X (or none).
typedef struct FeelUnit {
    double center_x, center_y;
    const double *gate_radii;
    int gate_count;
} FeelUnit;

// Most stages change only a stick's length, so that is kept apart from its direction.
typedef struct FeelPolar_ {
    double length;
    FeelPoint direction; // 1 long, unless the stick is at rest
    double deg;          // the direction's angle, or FEEL_NO_ANGLE_ until a stage has needed it
} FeelPolar_;
#define FEEL_NO_ANGLE_ (-1.0)

typedef struct FeelSnapback_ {
    int phase;
    FeelPoint direction;
    double ceiling, elapsed_ms;
} FeelSnapback_;

static inline FeelPolar_ feel_polar_(double x, double y) {
    FeelPolar_ stick = {feel_length_(x, y), {0, 0}, FEEL_NO_ANGLE_};
    if (stick.length == 0) return stick;
    stick.direction.x = x / stick.length;
    stick.direction.y = y / stick.length;
    return stick;
}

static inline double feel_center_(double value, double rest) {
    return (value - rest) / (value > rest ? 1 - rest : 1 + rest);
}

static inline double feel_gate_radius_(const FeelUnit *unit, double deg) {
    const double position = deg * (unit->gate_count / 360.0);
    const int i = (int)position;
    const double from = unit->gate_radii[i < unit->gate_count ? i : 0];
    const double to = unit->gate_radii[i + 1 < unit->gate_count ? i + 1 : 0];
    return from + (to - from) * (position - i);
}

// A released stick swings past the centre. Each swing is a bounce, unless it lasts or reaches more than one can.
static inline bool feel_is_bounce_(FeelSnapback_ *state, const FeelSnapbackParams *params, FeelPolar_ stick,
                                   double dt_ms) {
    enum { idle, pushed, returning, swinging };
    const double return_ms = 50;         // a slower return is a thumb, and no spring
    const double swing_decay = 0.6;      // each swing is at most this share of the one before
    const double smallest_swing = 0.05;  // smaller ones are the dead zone's job
    const double opposite_cosine = -0.5; // a swing points within 60 degrees of straight back
    if (stick.length >= params->max_bounce) {
        state->phase = pushed;
        state->direction = stick.direction;
        state->ceiling = params->max_bounce;
        state->elapsed_ms = 0;
        return false;
    }
    if (state->phase == idle) return false;
    if (state->phase == pushed) state->phase = returning;
    else state->elapsed_ms += dt_ms;

    const double cosine = stick.direction.x * state->direction.x + stick.direction.y * state->direction.y;
    if (cosine < opposite_cosine && state->elapsed_ms <= return_ms) {
        if (state->phase == swinging) state->ceiling *= swing_decay;
        state->phase = swinging;
        state->direction.x = -state->direction.x;
        state->direction.y = -state->direction.y;
        state->elapsed_ms = 0;
    }
    if (state->phase == returning) {
        if (state->elapsed_ms > return_ms) state->phase = idle;
    } else {
        const bool is_too_far = stick.length > state->ceiling || state->ceiling < smallest_swing;
        if (is_too_far || state->elapsed_ms >= params->window_ms) state->phase = idle;
    }
    return state->phase == swinging;
}

static inline double feel_axial_zone_(const FeelAxialDeadZoneParams *zone, double value) {
    const double size = fabs(value);
    if (size <= zone->inner) return 0;
    if (zone->rescale) return copysign(feel_dead_zone_(size, zone->inner, zone->outer), value);
    return size >= 1 - zone->outer ? copysign(1, value) : value;
}

// A profile's stages. The radial zone is given apart, since a player may replace it. `unit` may be NULL.
static inline FeelPolar_ feel_profile_stick_(FeelSnapback_ *snapback, const FeelProfileStickParams *params,
                                             const FeelRadialDeadZoneParams *zone, const FeelUnit *unit, double x,
                                             double y, double dt_ms) {
    x = feel_finite_(x);
    y = feel_finite_(y);
    if (unit) {
        x = feel_finite_(feel_center_(x, unit->center_x));
        y = feel_finite_(feel_center_(y, unit->center_y));
    }
    FeelPolar_ stick = feel_polar_(x, y);
    if (unit && unit->gate_count > 0) {
        stick.deg = feel_angle_deg_(x, y);
        stick.length = feel_finite_(stick.length / feel_gate_radius_(unit, stick.deg));
    } else if (params->shape.on) {
        stick.length = feel_max_(fabs(x), fabs(y));
    }
    if (params->snapback.on && feel_is_bounce_(snapback, &params->snapback, stick, dt_ms)) stick.length = 0;
    if (params->axial_dead_zone.on) {
        x = feel_axial_zone_(&params->axial_dead_zone, stick.direction.x * stick.length);
        y = feel_axial_zone_(&params->axial_dead_zone, stick.direction.y * stick.length);
        stick = feel_polar_(x, y);
    }
    stick.length = feel_remap_(&params->magnitude_curve, feel_dead_zone_(stick.length, zone->inner, zone->outer));
    return stick;
}

// Within a zone the stick points exactly along its direction. The angles between zones stretch to fill the gap.
static inline void feel_angular_zones_(FeelPolar_ *stick, const FeelAngularDeadZonesParams *zones) {
    const double tie_deg = 1e-9; // absorbs rounding, so that zones which touch in theory also touch here
    const double *directions = zones->directions_deg.at;
    const int count = zones->directions_deg.count;
    const double deg = stick->deg >= 0 ? stick->deg : feel_angle_deg_(stick->direction.x, stick->direction.y);
    const double half_width = zones->half_width_deg * feel_factor_(&zones->width_curve, stick->length);
    int next = 0;
    while (next < count && directions[next] <= deg) next++;
    const double from = next > 0 ? directions[next - 1] : directions[count - 1] - 360;
    const double to = next < count ? directions[next] : directions[0] + 360;
    const double past = deg - from, gap = to - from;
    double turned = from;
    if (gap - past <= half_width + tie_deg) turned = to;
    else if (past > half_width + tie_deg) turned += gap * (past - half_width) / (gap - 2 * half_width);
    stick->direction = feel_direction_(turned);
    stick->deg = FEEL_NO_ANGLE_;
}

// A context's stages, up to the output. `exponent` is the player's.
static inline FeelPolar_ feel_context_stick_(FeelPolar_ stick, const FeelContextStickParams *params, double exponent) {
    if (stick.length == 0) return stick;
    if (params->angular_dead_zones.on) feel_angular_zones_(&stick, &params->angular_dead_zones);
    if (exponent != 1) stick.length = pow(stick.length, exponent);
    stick.length = feel_remap_(&params->sensitivity_curve, stick.length);
    return stick;
}

// Degrees right and up in this step. The boost is integrated over the step, so it is the same at every frame rate.
static inline FeelPoint feel_look_(double *at_rim_ms, const FeelLookParams *look, FeelPolar_ stick, double dt_ms) {
    const double rim = 0.949999999; // 0.95, which rounds below that at some angles
    const FeelBoostParams *boost = &look->boost;
    double boosted_ms = 0;
    if (stick.length >= rim) {
        const double full_at_ms = boost->delay_ms + boost->ramp_ms;
        const double before = feel_min_(*at_rim_ms, full_at_ms), after = before + dt_ms;
        const double ramp_from = feel_max_(before - boost->delay_ms, 0);
        const double ramp_to = feel_min_(after - boost->delay_ms, boost->ramp_ms);
        if (ramp_to > ramp_from) boosted_ms = (ramp_to - ramp_from) * (ramp_to + ramp_from) / (2 * boost->ramp_ms);
        boosted_ms += feel_max_(after - full_at_ms, 0);
        *at_rim_ms = feel_min_(after, full_at_ms);
    } else {
        *at_rim_ms = 0;
    }
    const double yaw_deg = (look->yaw_deg_per_s * dt_ms + boost->yaw_deg_per_s * boosted_ms) * 0.001;
    const double pitch_deg = (look->pitch_deg_per_s * dt_ms + boost->pitch_deg_per_s * boosted_ms) * 0.001;
    FeelPoint turn = {stick.direction.x * stick.length * yaw_deg, stick.direction.y * stick.length * pitch_deg};
    if (look->invert_y) turn.y = -turn.y;
    return turn;
}

// ---- The mouse's stages ----

#define FEEL_LONGEST_HISTORY_ 256
#define FEEL_MOST_CONTEXTS_ 4 // that can count at once, after switches in quick succession

// Every filter pays out the movement that it owes, so no distance is lost.
typedef struct FeelFilterAxis_ { double owed, speed, history[FEEL_LONGEST_HISTORY_]; } FeelFilterAxis_;

typedef struct FeelFilter_ {
    int context;
    bool started;
    int frames_left;      // until a weighted history is empty
    double counts_per_ms; // of its last output
    FeelFilterAxis_ x, y;
} FeelFilter_;

// Keep one for each mouse. It starts as zeros.
typedef struct FeelMouse {
    double x, y;               // X right and Y down, fractional
    double yaw_deg, pitch_deg; // turned right and up in this step
    int pixels_x, pixels_y;    // x and y in whole pixels; the remainder is carried
    FeelPoint remainder_;
    FeelPoint due_, due_deg_; // movement that is paid in the next step, whatever the filter
    FeelFilter_ filter_;
    FeelFilter_ tails_[FEEL_MOST_CONTEXTS_]; // the filters of contexts that were left while they owed movement
} FeelMouse;

// The share of what is owed that a lag of `lag_ms` pays in a step, and the share of the step's own movement.
typedef struct FeelLag_ { double of_owed, of_moved; } FeelLag_;

static inline FeelLag_ feel_fixed_lag_(double lag_ms, double dt_ms) {
    FeelLag_ shares = {1, 1};
    if (lag_ms == 0) return shares;
    shares.of_owed = -expm1(-dt_ms / lag_ms);
    shares.of_moved = dt_ms > 0 ? 1 - lag_ms / dt_ms * shares.of_owed : 0;
    return shares;
}

static inline double feel_weighted_history_(double *history, const FeelSmoothingParams *params, double moved) {
    double sum = 0, weights = 0;
    for (int age = params->size - 1; age >= 0; age--) {
        history[age] = age > 0 ? history[age - 1] : moved;
        sum = sum * params->weight + history[age];
        weights = weights * params->weight + 1;
    }
    return sum / weights;
}

// The 1 Euro filter of Casiez, Roussel and Vogel (CHI 2012): a low-pass whose cutoff rises with speed.
static inline double feel_one_euro_(double *speed, const FeelSmoothingParams *params, double owed, double dt_ms) {
    const double radians_per_hz = 0.002 * FEEL_PI_ * dt_ms;
    const double speed_rate = radians_per_hz * params->derivative_cutoff_hz;
    *speed += speed_rate / (speed_rate + 1) * (owed * 1000 / dt_ms - *speed);
    const double rate = radians_per_hz * (params->min_cutoff_hz + params->beta * fabs(*speed));
    return owed * rate / (rate + 1);
}

static inline double feel_paid_(FeelFilterAxis_ *axis, const FeelSmoothingParams *params, double moved, double dt_ms) {
    const double owed = axis->owed + moved;
    if (params->kind == FEEL_SMOOTHING_WEIGHTED_HISTORY) return feel_weighted_history_(axis->history, params, moved);
    if (params->kind == FEEL_SMOOTHING_FIXED_LAG) {
        const FeelLag_ shares = feel_fixed_lag_(params->lag_ms, dt_ms);
        return axis->owed * shares.of_owed + moved * shares.of_moved;
    }
    if (dt_ms == 0) return 0;
    if (params->kind == FEEL_SMOOTHING_ONE_EURO) return feel_one_euro_(&axis->speed, params, owed, dt_ms);
    return params->half_life_ms > 0 ? owed * (1 - exp2(-dt_ms / params->half_life_ms)) : owed;
}

static inline FeelPoint feel_smooth_(FeelFilter_ *filter, const FeelSmoothingParams *params, FeelPoint moved,
                                     double dt_ms) {
    FeelPoint paid = moved;
    // The 1 Euro filter passes its first step on as it is.
    if (params->on && (filter->started || params->kind != FEEL_SMOOTHING_ONE_EURO)) {
        paid.x = feel_paid_(&filter->x, params, moved.x, dt_ms);
        paid.y = feel_paid_(&filter->y, params, moved.y, dt_ms);
        filter->x.owed += moved.x - paid.x;
        filter->y.owed += moved.y - paid.y;
        if (moved.x != 0 || moved.y != 0) filter->frames_left = params->size;
        if (filter->frames_left > 0) filter->frames_left--;
    }
    filter->started = true;
    // A step of no time has no speed of its own.
    if (dt_ms > 0) filter->counts_per_ms = feel_length_(paid.x, paid.y) / dt_ms;
    return paid;
}

static inline double feel_owed_(const FeelFilter_ *filter) { return feel_length_(filter->x.owed, filter->y.owed); }

static inline bool feel_owes_(const FeelFilter_ *filter) {
    return filter->frames_left > 0 || feel_owed_(filter) >= 1e-7;
}

static inline void feel_empty_filter_(FeelFilter_ *filter) {
    filter->started = false;
    filter->frames_left = 0;
    memset(&filter->x, 0, sizeof filter->x);
    memset(&filter->y, 0, sizeof filter->y);
}

static inline double feel_gain_(const FeelSensitivityParams *params, const FeelFilter_ *filter, bool accelerates) {
    return params->gain * (accelerates ? feel_factor_(&params->speed_curve, filter->counts_per_ms) : 1);
}

static inline void feel_add_due_(FeelMouse *mouse, FeelPoint counts, double gain, double degrees_per_count) {
    mouse->due_.x += counts.x * gain;
    mouse->due_.y += counts.y * gain;
    mouse->due_deg_.x += counts.x * gain * degrees_per_count;
    mouse->due_deg_.y -= counts.y * gain * degrees_per_count;
}

// For a filter that cannot go on: all that it owes is paid in the next step.
static inline void feel_settle_(FeelMouse *mouse, FeelFilter_ *filter, const FeelTuning *tuning) {
    const FeelSensitivityParams *params = &tuning->contexts[filter->context].mouse.sensitivity;
    const FeelPoint owed = {filter->x.owed, filter->y.owed};
    if (feel_owes_(filter)) feel_add_due_(mouse, owed, params->gain, params->degrees_per_count);
    feel_empty_filter_(filter);
}

static inline void feel_add_filter_axis_(FeelFilterAxis_ *sum, const FeelFilterAxis_ *axis) {
    sum->owed += axis->owed;
    sum->speed += axis->speed;
    for (int age = 0; age < FEEL_LONGEST_HISTORY_; age++) sum->history[age] += axis->history[age];
}

// The context's own tail if it still has one, else the one that owes least, emptied.
static inline FeelFilter_ *feel_tail_for_(FeelMouse *mouse, const FeelTuning *tuning, int context) {
    FeelFilter_ *least = &mouse->tails_[0];
    for (int i = 0; i < FEEL_MOST_CONTEXTS_; i++) {
        FeelFilter_ *tail = &mouse->tails_[i];
        if (feel_owes_(tail) && tail->context == context) return tail;
        if (feel_owes_(least) && (!feel_owes_(tail) || feel_owed_(tail) < feel_owed_(least))) least = tail;
    }
    feel_settle_(mouse, least, tuning);
    least->context = context;
    return least;
}

// What the old context still owes is paid out by its own filter, at its own gain, so a flick lands where it was aimed.
static inline void feel_switch_mouse_(FeelMouse *mouse, const FeelTuning *tuning, int context) {
    FeelFilter_ *filter = &mouse->filter_;
    FeelFilter_ *tail = feel_tail_for_(mouse, tuning, filter->context);
    feel_add_filter_axis_(&tail->x, &filter->x);
    feel_add_filter_axis_(&tail->y, &filter->y);
    if (filter->frames_left > tail->frames_left) tail->frames_left = filter->frames_left;
    tail->started = true;
    tail->counts_per_ms = filter->counts_per_ms;
    feel_empty_filter_(filter);
    filter->context = context;
}

static inline void feel_pay_tails_(FeelMouse *mouse, const FeelTuning *tuning, bool accelerates, double dt_ms) {
    const FeelPoint still = {0, 0};
    for (int i = 0; i < FEEL_MOST_CONTEXTS_; i++) {
        FeelFilter_ *tail = &mouse->tails_[i];
        if (!feel_owes_(tail)) continue;
        const FeelContextMouseParams *params = &tuning->contexts[tail->context].mouse;
        const FeelPoint paid = feel_smooth_(tail, &params->smoothing, still, dt_ms);
        const double gain = feel_gain_(&params->sensitivity, tail, accelerates);
        feel_add_due_(mouse, paid, gain, params->sensitivity.degrees_per_count);
    }
}

static inline int feel_whole_pixels_(double *remainder, double moved) {
    const double owed = *remainder + moved, whole = floor(owed + 0.5);
    *remainder = owed - whole;
    return (int)feel_clamp_(whole, -INT32_MAX, INT32_MAX);
}

// Ends a step: what is due becomes the output, times the player's factors.
static inline void feel_pay_due_(FeelMouse *mouse, FeelPoint factors) {
    mouse->x = mouse->due_.x * factors.x;
    mouse->y = mouse->due_.y * factors.y;
    mouse->yaw_deg = mouse->due_deg_.x * factors.x;
    mouse->pitch_deg = mouse->due_deg_.y * factors.y;
    mouse->pixels_x = feel_whole_pixels_(&mouse->remainder_.x, mouse->x);
    mouse->pixels_y = feel_whole_pixels_(&mouse->remainder_.y, mouse->y);
    mouse->due_.x = mouse->due_.y = mouse->due_deg_.x = mouse->due_deg_.y = 0;
}

// ---- One control at a time. A look-up that finds nothing gives FEEL_PROFILE_UNKNOWN or FEEL_CONTEXT_NONE. ----

// Keep one for each stick. It starts as zeros.
typedef struct FeelStick {
    double x, y;               // X right and Y up, at most 1 long
    double yaw_deg, pitch_deg; // turned right and up in this step
    FeelSnapback_ snapback_;
    double at_rim_ms_;
} FeelStick;

static inline int feel_find_ids_(const FeelTuning *tuning, uint16_t vendor, uint16_t product) {
    const uint32_t id = (uint32_t)vendor << 16 | product;
    for (int i = 0; i < tuning->profile_count; i++)
        for (int k = 0; k < tuning->profiles[i].ids.count; k++)
            if (tuning->profiles[i].ids.at[k] == id) return i;
    return 0;
}

static inline int feel_find_family_(const FeelTuning *tuning, FeelFamily family) {
    for (int i = 0; i < tuning->profile_count; i++)
        if (tuning->profiles[i].family == family) return i;
    return 0;
}

static inline int feel_find_profile_(const FeelTuning *tuning, const char *model) {
    for (int i = 0; model && i < tuning->profile_count; i++)
        if (strcmp(tuning->profiles[i].model, model) == 0) return i;
    return 0;
}

static inline int feel_find_context_(const FeelTuning *tuning, const char *name) {
    for (int i = 0; name && i < tuning->context_count; i++)
        if (strcmp(tuning->contexts[i].name, name) == 0) return i;
    return 0;
}

static inline const FeelProfileParams *feel_profile_(FeelProfile profile) {
    return &feel_profiles_[(unsigned)profile < (unsigned)FEEL_COUNT_(feel_profiles_) ? (int)profile : 0];
}

static inline const FeelContextParams *feel_context_(FeelContext context) {
    return &feel_contexts_[(unsigned)context < (unsigned)FEEL_COUNT_(feel_contexts_) ? (int)context : 0];
}

static inline FeelProfile feel_profile_for_ids(uint16_t vendor, uint16_t product) {
    return (FeelProfile)feel_find_ids_(&feel_exported_tuning, vendor, product);
}

static inline FeelProfile feel_profile_for_family(FeelFamily family) {
    return (FeelProfile)feel_find_family_(&feel_exported_tuning, family);
}

static inline FeelProfile feel_profile_named(const char *utf8_model) {
    return (FeelProfile)feel_find_profile_(&feel_exported_tuning, utf8_model);
}

static inline FeelContext feel_context_named(const char *utf8_name) {
    const int context = feel_find_context_(&feel_exported_tuning, utf8_name);
    if (context == 0 && utf8_name && utf8_name[0]) FEEL_REPORT("no context is named", utf8_name);
    return (FeelContext)context;
}

static inline void feel_reset_stick(FeelStick *stick) { memset(stick, 0, sizeof *stick); }
static inline void feel_reset_mouse(FeelMouse *mouse) { memset(mouse, 0, sizeof *mouse); }

// Call once a frame, moved or not, with the raw position: -1..1, Y up. `unit` may be NULL.
static inline void feel_step_stick(FeelStick *stick, FeelProfile profile, FeelContext context, FeelSide side,
                                   double x, double y, double dt_ms, const FeelUnit *unit) {
    const FeelProfileParams *pad = feel_profile_(profile);
    const FeelContextParams *game = feel_context_(context);
    const FeelProfileStickParams *hardware = side == FEEL_LEFT ? &pad->left : &pad->right;
    const FeelContextStickParams *intent = side == FEEL_LEFT ? &game->left : &game->right;
    dt_ms = feel_duration_(dt_ms);
    FeelPolar_ at = feel_profile_stick_(&stick->snapback_, hardware, &hardware->radial_dead_zone, unit, x, y, dt_ms);
    at = feel_context_stick_(at, intent, 1);
    const FeelPoint turn = feel_look_(&stick->at_rim_ms_, &intent->look, at, dt_ms);
    stick->x = at.direction.x * at.length;
    stick->y = at.direction.y * at.length;
    stick->yaw_deg = turn.x;
    stick->pitch_deg = turn.y;
}

// From the raw pull to the game's, both 0..1.
static inline double feel_trigger(FeelProfile profile, FeelContext context, FeelSide side, double pull) {
    const FeelProfileParams *pad = feel_profile_(profile);
    const FeelContextParams *game = feel_context_(context);
    const FeelDeadZoneParams *zone = side == FEEL_LEFT ? &pad->left_trigger.dead_zone : &pad->right_trigger.dead_zone;
    const FeelContextTriggerParams *intent = side == FEEL_LEFT ? &game->left_trigger : &game->right_trigger;
    return feel_remap_(&intent->sensitivity_curve, feel_dead_zone_(feel_finite_(pull), zone->inner, zone->outer));
}

// Call once a frame, moved or not, with the sum of that frame's raw counts, Y down.
static inline void feel_step_mouse(FeelMouse *mouse, FeelContext context, double dx, double dy, double dt_ms) {
    const FeelContextParams *game = feel_context_(context);
    const FeelSensitivityParams *sensitivity = &game->mouse.sensitivity;
    const FeelPoint moved = {feel_finite_(dx), feel_finite_(dy)}, unscaled = {1, 1};
    const int index = (int)(game - feel_contexts_);
    if (index != mouse->filter_.context) feel_switch_mouse_(mouse, &feel_exported_tuning, index);
    dt_ms = feel_duration_(dt_ms);
    const FeelPoint paid = feel_smooth_(&mouse->filter_, &game->mouse.smoothing, moved, dt_ms);
    feel_add_due_(mouse, paid, feel_gain_(sensitivity, &mouse->filter_, true), sensitivity->degrees_per_count);
    feel_pay_tails_(mouse, &feel_exported_tuning, true, dt_ms);
    feel_pay_due_(mouse, unscaled);
}

#endif
