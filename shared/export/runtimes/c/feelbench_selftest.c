// Checks that the exported code, built by your compiler, agrees with the studio. See feelbench-c.md.
#include <stdio.h>

#include "feelbench_calibration.h"
#include "feelbench_player.h"
#include "feelbench_vectors.h"

enum {
    RESET, STICK, CALIBRATED_STICK, TRIGGER, MOUSE, IDS, FAMILY,
    NEW_PLAYER, SET_PAD, SET_CONTEXT, SET_OPTION, SET_CALIBRATION, GYRO_SAMPLES, FRAME, EXPECT_STICK, EXPECT_TURN,
    NEW_CALIBRATOR, CALIBRATOR_FRAMES, EXPECT_CALIBRATION, CALIBRATE_GYRO
};

static FeelUnit unit;
static FeelStick stick;
static FeelMouse mouse;
static FeelPlayer player;
static FeelStickCalibrator calibrator;
static FeelGyroCalibrator gyro_calibrator;
static FeelGyroSample samples[64];
static int sample_count;
static double carried_x, carried_y, worst_pad, worst_mouse;

static bool agrees(bool is_mouse, const double *expected, const double *results, int count) {
    double *worst = is_mouse ? &worst_mouse : &worst_pad;
    for (int i = 0; i < count; i++) {
        const double error = fabs(results[i] - expected[i]) / (is_mouse ? fmax(fabs(expected[i]), 0.01) : 1);
        *worst = fmax(*worst, error);
        if (!(error <= (is_mouse ? 1e-4 : 1e-5))) return false;
    }
    return true;
}

// The columns are profile, context, side, x, y, dt_ms, and then what is expected.
static bool control_passes(int call, const double *at) {
    const FeelProfile profile = (FeelProfile)(int)at[0];
    const FeelContext context = (FeelContext)(int)at[1];
    const FeelSide side = (FeelSide)(int)at[2];
    const double x = at[3], y = at[4], dt_ms = at[5], *expected = &at[6];
    if (call == STICK || call == CALIBRATED_STICK) {
        feel_step_stick(&stick, profile, context, side, x, y, dt_ms, call == STICK ? NULL : &unit);
        const double results[] = {stick.x, stick.y, stick.yaw_deg, stick.pitch_deg};
        return agrees(false, expected, results, FEEL_COUNT_(results));
    }
    if (call == TRIGGER) {
        const double pull = feel_trigger(profile, context, side, x);
        return agrees(false, expected, &pull, 1);
    }
    if (call == MOUSE) {
        feel_step_mouse(&mouse, context, x, y, dt_ms);
        const double results[] = {mouse.x, mouse.y, mouse.yaw_deg, mouse.pitch_deg};
        carried_x += mouse.x - mouse.pixels_x;
        carried_y += mouse.y - mouse.pixels_y;
        return agrees(true, expected, results, FEEL_COUNT_(results)) && fmax(fabs(carried_x), fabs(carried_y)) < 0.501;
    }
    if (call == IDS) return (int)feel_profile_for_ids((uint16_t)x, (uint16_t)y) == (int)*expected;
    if (call == FAMILY) return (int)feel_profile_for_family((FeelFamily)(int)x) == (int)*expected;
    feel_reset_stick(&stick);
    feel_reset_mouse(&mouse);
    carried_x = carried_y = 0;
    return true;
}

static bool set_context(double context) {
    return feel_player_set_context(&player, feel_context_name((FeelContext)(int)context));
}

static bool new_player(int profile, double context) {
    memset(&player, 0, sizeof player);
    memset(&gyro_calibrator, 0, sizeof gyro_calibrator);
    if (profile > 0 && !feel_player_set_profile(&player, feel_profile_((FeelProfile)profile)->model)) return false;
    return context == 0 || set_context(context);
}

static bool set_calibration(FeelSide side, double inner, double outer) {
    FeelStickCalibration own = {unit.center_x, unit.center_y, inner, outer, {0}};
    for (int ray = 0; ray < FEEL_RIM_RAYS; ray++)
        own.gate_radii[ray] = feel_gate_radius_(&unit, 360.0 * ray / FEEL_RIM_RAYS);
    return feel_player_set_calibration(&player, side, &own);
}

static bool add_samples(int count, const double *at) {
    const FeelGyroSample sample = {at[0], at[1], at[2], at[3], at[4], at[5], at[6]};
    if (sample_count + count > FEEL_COUNT_(samples)) return false;
    for (int i = 0; i < count; i++) samples[sample_count++] = sample;
    return true;
}

static void play_frame(double dt_ms, const double *at) {
    const FeelInput input = {at[0], at[1], at[2], at[3], at[4], at[5], at[6], at[7], samples, sample_count, at[8] != 0};
    feel_player_update(&player, &input, dt_ms);
    sample_count = 0;
}

static bool stick_agrees(FeelSide side, const double *expected) {
    const FeelStickOutput out = side == FEEL_LEFT ? player.left : player.right;
    const double pull = side == FEEL_LEFT ? player.left_trigger : player.right_trigger;
    const double results[] = {
        out.x, out.y, out.yaw_deg, out.pitch_deg, out.flick_deg, (double)out.step_x, (double)out.step_y, pull,
    };
    return agrees(false, expected, results, FEEL_COUNT_(results));
}

static bool turn_agrees(const double *expected) {
    const FeelTurn gyro = player.gyro;
    const double results[] = {
        player.mouse.x, player.mouse.y, gyro.yaw_deg, gyro.pitch_deg, player.yaw_deg, player.pitch_deg,
    };
    return agrees(true, expected, results, FEEL_COUNT_(results));
}

static bool calibration_agrees(const double *expected) {
    const FeelStickCalibration *own = &calibrator.result;
    double mean_radius = 0;
    for (int ray = 0; ray < FEEL_RIM_RAYS; ray++) mean_radius += own->gate_radii[ray] / FEEL_RIM_RAYS;
    const double results[] = {own->center_x, own->center_y, own->inner, own->outer, mean_radius};
    return agrees(false, expected, results, FEEL_COUNT_(results));
}

// `at` is the columns after the call's.
static bool passes(int call, const double *at) {
    const int first = (int)at[0];
    switch (call) {
    case NEW_PLAYER: return new_player(first, at[1]);
    case SET_PAD:
        feel_player_set_pad(&player, (uint16_t)first, (uint16_t)at[1], (FeelFamily)(int)at[2]);
        return feel_player_profile(&player) == feel_profile_((FeelProfile)(int)at[3]);
    case SET_CONTEXT: return set_context(at[0]);
    case SET_OPTION: feel_set_option(&player.options, (FeelOption)first, at[1]); return true;
    case SET_CALIBRATION: return set_calibration((FeelSide)first, at[1], at[2]);
    case GYRO_SAMPLES: return add_samples(first, &at[1]);
    case FRAME: play_frame(at[0], &at[1]); return true;
    case EXPECT_STICK: return stick_agrees((FeelSide)first, &at[1]);
    case EXPECT_TURN: return turn_agrees(at);
    case NEW_CALIBRATOR: memset(&calibrator, 0, sizeof calibrator); return true;
    case CALIBRATOR_FRAMES:
        for (int i = 0; i < first; i++) feel_calibrate_stick(&calibrator, at[1], at[2], at[3]);
        return (int)calibrator.phase == (int)at[4];
    case EXPECT_CALIBRATION: return calibration_agrees(at);
    case CALIBRATE_GYRO:
        feel_calibrate_gyro(&gyro_calibrator, &player.sensor, samples, sample_count);
        sample_count = 0;
        return (int)gyro_calibrator.phase == first;
    default: return call <= FAMILY && control_passes(call, at);
    }
}

int main(void) {
    const FeelUnit sample_unit = {unit_center[0], unit_center[1], unit_radii, FEEL_COUNT_(unit_radii)};
    unit = sample_unit;
    for (int i = 0; i < FEEL_COUNT_(vectors); i++) {
        if (passes((int)vectors[i][0], &vectors[i][1])) continue;
        printf("FAILED at vector %d\n", i + 1);
        return 1;
    }
    printf("passed %d vectors; worst error %.1e (pad), %.1e (mouse)\n", FEEL_COUNT_(vectors), worst_pad, worst_mouse);
    return 0;
}
