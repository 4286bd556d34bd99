// Gyro aim: from a pad's sensors to the camera's turn. A FeelPlayer runs it; a game needs only the calibration here.
// Player space, tightening and tiered smoothing are Julian "Jibb" Smart's, as he describes them on GyroWiki.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
#ifndef FEELBENCH_GYRO_H
#define FEELBENCH_GYRO_H

#include "feelbench_gyro_bias.h"

// One reading of a pad's sensors, on SDL's axes.
typedef struct FeelGyroSample {
    double dt_ms;      // the time since the sample before
    double gx, gy, gz; // degrees a second
    double ax, ay, az; // in g: a pad that lies flat reads (0, 1, 0), and one with no accelerometer all zeros
} FeelGyroSample;

typedef struct FeelTurn { double yaw_deg, pitch_deg; } FeelTurn; // right and up

// One physical pad's sensors. Its vectors are in the pad's axes, as of the last sample.
typedef struct FeelSensor {
    FeelVector bias; // degrees a second; a game may save it with the pad's serial number, for feel_set_gyro_bias
    FeelVector rate; // degrees a second, without the bias
    FeelVector up;   // 1 long; with no accelerometer, the pad is taken to lie flat
    double dt_ms_;
    bool knows_up_;
    FeelEstimate_ estimate_;
} FeelSensor;

// Starts again from a known bias. False, and nothing changes, for one that no pad has, as from a damaged save.
static inline bool feel_set_gyro_bias(FeelSensor *sensor, FeelVector bias) {
    if (!(fabs(bias.x) <= 100 && fabs(bias.y) <= 100 && fabs(bias.z) <= 100)) return false;
    memset(&sensor->estimate_, 0, sizeof sensor->estimate_);
    sensor->estimate_.has_stored = true;
    sensor->bias = sensor->estimate_.stored = bias;
    return true;
}

static inline FeelVector feel_finite_vector_(double x, double y, double z) {
    return feel_vector_(feel_finite_(x), feel_finite_(y), feel_finite_(z));
}

// A silence of over 100 ms is a dropped link, in which nobody knows how the pad turned.
static inline double feel_sample_ms_(const FeelGyroSample *sample) {
    return feel_min_(feel_duration_(sample->dt_ms), 100);
}

// The gyro follows quick turns, and the accelerometer, which also feels the hand, slowly pulls back to true.
static inline void feel_track_gravity_(FeelSensor *sensor, FeelVector accel, double dt_ms) {
    const double settling_ms = 1000;       // in which most of an error is corrected
    const double most_squared_error = 0.5; // a reading whose square is this far from 1 g is mostly the hand
    const double trust = feel_max_(1 - fabs(feel_dot_(accel, accel) - 1) / most_squared_error, 0);
    if (!sensor->knows_up_ && trust == 0) {
        sensor->up = feel_vector_(0, 1, 0);
        return;
    }
    const double pull = sensor->knows_up_ ? trust * dt_ms / (settling_ms + dt_ms) : 1;
    // Seen from the pad, the world turns the other way.
    const FeelVector turn = feel_times_(feel_cross_(sensor->up, sensor->rate), dt_ms * (FEEL_PI_ / 180 / 1000));
    const FeelVector up = feel_toward_(feel_plus_(sensor->up, turn), accel, pull);
    sensor->up = feel_times_(up, 1 / feel_norm_(up));
    sensor->knows_up_ = true;
}

static inline void feel_sense_(FeelSensor *sensor, const FeelGyroSample *sample, bool auto_calibrate) {
    const FeelVector rate = feel_finite_vector_(sample->gx, sample->gy, sample->gz);
    const FeelVector accel = feel_finite_vector_(sample->ax, sample->ay, sample->az);
    sensor->dt_ms_ = feel_sample_ms_(sample);
    if (auto_calibrate) feel_estimate_bias_(&sensor->estimate_, rate, accel, sensor->dt_ms_);
    if (feel_knows_bias_(&sensor->estimate_)) sensor->bias = sensor->estimate_.candidates[0].rate;
    sensor->rate = feel_minus_(rate, sensor->bias);
    feel_track_gravity_(sensor, accel, sensor->dt_ms_);
}

// ---- Aim ----

static inline double feel_yaw_deg_per_s_(const FeelSensor *sensor, FeelSpace space) {
    const double leeway = 1.41; // the pad may lean 45 degrees from a turn about gravity, and turn the camera in full
    const FeelVector rate = sensor->rate, up = sensor->up;
    if (space == FEEL_SPACE_LOCAL) return -rate.y;
    if (space == FEEL_SPACE_WORLD) return -feel_dot_(rate, up);
    const double about_up = rate.y * up.y + rate.z * up.z;
    return -copysign(feel_min_(leeway * fabs(about_up), feel_length_(rate.y, rate.z)), about_up);
}

static inline double feel_pitch_deg_per_s_(const FeelSensor *sensor, FeelSpace space) {
    const double on_side = 0.125, clear_of_side = 0.25; // how much of "up" is left in the pad's Y or Z
    const FeelVector rate = sensor->rate, up = sensor->up;
    if (space != FEEL_SPACE_WORLD) return rate.x;
    // About the pad's X axis made level, fading out as the pad is held on its side.
    const double fade = feel_min_((feel_max_(fabs(up.y), fabs(up.z)) - on_side) / (clear_of_side - on_side), 1);
    return fade > 0 ? fade * (rate.x - up.x * feel_dot_(rate, up)) / feel_length_(up.y, up.z) : 0;
}

// A frame's turn: the part that is passed on at once, and the slow part, which is smoothed.
typedef struct FeelAim_ { FeelTurn direct, slow; } FeelAim_;

static inline void feel_add_aim_(FeelAim_ *aim, const FeelSensor *sensor, const FeelContextGyroParams *params,
                                 FeelSpace space, double weight) {
    const double yaw = feel_yaw_deg_per_s_(sensor, space), pitch = feel_pitch_deg_per_s_(sensor, space);
    const double speed = feel_length_(yaw, pitch);
    const double tightening = speed < params->tighten_deg_per_s ? speed / params->tighten_deg_per_s : 1;
    const double gain = params->sensitivity * feel_factor_(&params->speed_curve, speed);
    const double scale = weight * tightening * gain * sensor->dt_ms_ * 0.001;
    // All of it is smoothed up to half the threshold, and none from the threshold on.
    const double threshold = params->smooth_deg_per_s;
    const double smoothed = speed < threshold ? feel_min_(2 - 2 * speed / threshold, 1) : 0;
    aim->slow.yaw_deg += yaw * scale * smoothed;
    aim->slow.pitch_deg += pitch * scale * smoothed;
    aim->direct.yaw_deg += yaw * scale * (1 - smoothed);
    aim->direct.pitch_deg += pitch * scale * (1 - smoothed);
}

// What the smoothing holds back is owed, and paid later, so no angle is lost.
static inline FeelTurn feel_smooth_aim_(FeelTurn *owed, const FeelAim_ *aim, double dt_ms) {
    const double lag_ms = 60;
    const FeelLag_ shares = feel_fixed_lag_(lag_ms, dt_ms);
    const double paid_yaw_deg = owed->yaw_deg * shares.of_owed + aim->slow.yaw_deg * shares.of_moved;
    const double paid_pitch_deg = owed->pitch_deg * shares.of_owed + aim->slow.pitch_deg * shares.of_moved;
    const FeelTurn turn = {aim->direct.yaw_deg + paid_yaw_deg, aim->direct.pitch_deg + paid_pitch_deg};
    owed->yaw_deg += aim->slow.yaw_deg - paid_yaw_deg;
    owed->pitch_deg += aim->slow.pitch_deg - paid_pitch_deg;
    return turn;
}

// ---- Manual calibration, behind "put the pad down". It takes 2.5 s, and refuses a pad that moves. ----

typedef enum FeelGyroPhase { FEEL_GYRO_MEASURING, FEEL_GYRO_DONE, FEEL_GYRO_REFUSED } FeelGyroPhase;

// It starts, and starts again, as zeros.
typedef struct FeelGyroCalibrator {
    FeelGyroPhase phase;
    double waited_ms_;
    FeelWindow_ window_;
    bool has_first_reading_;
    FeelVector bias_;
} FeelGyroCalibrator;

// It wants two quiet windows that agree.
static inline FeelGyroPhase feel_gyro_phase_after_(FeelGyroCalibrator *calibrator, const FeelGyroSample *sample) {
    const double put_down_ms = 500; // for the hand to leave the pad
    const double most_spread = 0.5; // in degrees a second; sensors are quieter than this, and hands are not
    const double most_rate = 10, same_bias = 0.2;
    const FeelVector rate = feel_finite_vector_(sample->gx, sample->gy, sample->gz);
    const FeelVector accel = feel_finite_vector_(sample->ax, sample->ay, sample->az);
    const double dt_ms = feel_sample_ms_(sample);
    FeelReading_ reading;
    if (calibrator->waited_ms_ < put_down_ms) {
        calibrator->waited_ms_ += dt_ms;
        return FEEL_GYRO_MEASURING;
    }
    const FeelOutcome_ outcome = feel_add_to_window_(&calibrator->window_, rate, accel, dt_ms, &reading);
    if (outcome == FEEL_FILLING_) return FEEL_GYRO_MEASURING;
    if (outcome != FEEL_QUIET_ || reading.spread > most_spread || feel_norm_(reading.rate) > most_rate)
        return FEEL_GYRO_REFUSED;
    if (!calibrator->has_first_reading_) {
        calibrator->has_first_reading_ = true;
        calibrator->bias_ = reading.rate;
        return FEEL_GYRO_MEASURING;
    }
    if (feel_distance_(reading.rate, calibrator->bias_) > same_bias) return FEEL_GYRO_REFUSED;
    calibrator->bias_ = feel_toward_(calibrator->bias_, reading.rate, 0.5);
    return FEEL_GYRO_DONE;
}

// Call once a frame, with that frame's samples. Once it is done, the sensor has the bias.
static inline FeelGyroPhase feel_calibrate_gyro(FeelGyroCalibrator *calibrator, FeelSensor *sensor,
                                                const FeelGyroSample *samples, int count) {
    for (int i = 0; i < count && calibrator->phase == FEEL_GYRO_MEASURING; i++) {
        calibrator->phase = feel_gyro_phase_after_(calibrator, &samples[i]);
        if (calibrator->phase == FEEL_GYRO_DONE) feel_set_gyro_bias(sensor, calibrator->bias_);
    }
    return calibrator->phase;
}

#endif
