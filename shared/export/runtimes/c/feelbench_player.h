// One player's input, from the raw pad and mouse to movement, turn, triggers and menu steps:
//
//   static FeelPlayer player;                      // one for each player; it starts as zeros
//   feel_player_set_pad(&player, vendor, product, FEEL_FAMILY_UNKNOWN);
//   feel_player_set_context(&player, "on foot");
//   feel_player_update(&player, &input, dt_ms);    // once a frame; then read player.left.x, player.yaw_deg...
//
// Input passes through the pad's profile, the game's context and the player's options. Nothing here allocates.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
#ifndef FEELBENCH_PLAYER_H
#define FEELBENCH_PLAYER_H

#include "feelbench.h"
#include "feelbench_blend.h"
#include "feelbench_gyro.h"
#include "feelbench_options.h"
#include "feelbench_steps_and_flick.h"

// One frame's raw input, with no dead zone applied.
typedef struct FeelInput {
    double left_x, left_y, right_x, right_y; // -1..1, X right and Y up
    double left_trigger, right_trigger;      // 0..1
    double mouse_x, mouse_y;                 // the sum of this frame's counts, Y down
    const FeelGyroSample *gyro;              // every sample since the last frame
    int gyro_count;
    bool gyro_paused; // the gyro then turns nothing, but goes on calibrating
} FeelInput;

typedef struct FeelStickOutput {
    double x, y;               // X right and Y up, at most 1 long
    double yaw_deg, pitch_deg; // turned right and up in this frame, by the look stage
    double flick_deg;          // turned right in this frame, by flick stick
    int step_x, step_y;        // a move through a menu: -1, 0 or 1
} FeelStickOutput;

#define FEEL_RIM_RAYS 48

// One physical stick, as feelbench_calibration.h measures it. It is plain numbers, which a game can save.
typedef struct FeelStickCalibration {
    double center_x, center_y;
    double inner, outer;              // its dead zones, in place of the profile's radial ones
    double gate_radii[FEEL_RIM_RAYS]; // at equal angles from +X
} FeelStickCalibration;

typedef struct FeelPlayer {
    // The last frame's results.
    FeelStickOutput left, right;
    double left_trigger, right_trigger;
    FeelMouse mouse;
    FeelTurn gyro;
    double yaw_deg, pitch_deg; // the camera's whole turn, right and up: both sticks, the mouse and the gyro

    // What the last frame was given.
    FeelInput input;
    double dt_ms;

    FeelOptions options; // may be changed at any time
    FeelSensor sensor;   // the pad's gyro: its bias, and which way is up

    const FeelTuning *tuning_; // NULL for the exported one
    uint16_t vendor_, product_;
    FeelFamily family_;
    int profile_;
    bool is_profile_named_, has_played_;
    char misspelt_[64]; // the start of the last name that was reported
    bool is_calibrated_[2];
    FeelStickCalibration calibration_[2];
    FeelSnapback_ snapback_[2];
    FeelFlick_ flick_[2];
    FeelSteps_ steps_[2];
    FeelTurn gyro_owed_;
    FeelBlend_ blend_;
} FeelPlayer;

// ---- Which tuning, profile and context ----

static inline const FeelTuning *feel_player_tuning(const FeelPlayer *player) {
    return player->tuning_ ? player->tuning_ : &feel_exported_tuning;
}

static inline const FeelProfileParams *feel_player_profile(const FeelPlayer *player) {
    return &feel_player_tuning(player)->profiles[player->profile_];
}

// Until one is set, it is the tuning's first.
static inline int feel_context_or_first_(const FeelTuning *tuning, int context) {
    return context == 0 && tuning->context_count > 1 ? 1 : context;
}

static inline const FeelContextParams *feel_layer_context_(const FeelPlayer *player, int layer) {
    const FeelTuning *tuning = feel_player_tuning(player);
    return &tuning->contexts[feel_context_or_first_(tuning, player->blend_.layers[layer].context)];
}

static inline const FeelContextParams *feel_player_context(const FeelPlayer *player) {
    return feel_layer_context_(player, 0);
}

// For a game that would rather have its compiler check the name.
static inline const char *feel_context_name(FeelContext context) { return feel_context_(context)->name; }

static inline FeelFamily feel_family_of_ids_(uint16_t vendor, uint16_t product, FeelFamily otherwise) {
    static const struct { uint32_t id; FeelFamily family; } known[] = {
        // <knownPads>
        // </knownPads>
    };
    for (int i = 0; i < FEEL_COUNT_(known); i++)
        if (known[i].id == ((uint32_t)vendor << 16 | product)) return known[i].family;
    return otherwise;
}

// The profile that lists the pad's ids, else the first of its family, else the one for any other pad.
static inline int feel_choose_profile_(const FeelPlayer *player) {
    const FeelTuning *tuning = feel_player_tuning(player);
    const int listed = feel_find_ids_(tuning, player->vendor_, player->product_);
    return listed > 0 ? listed : feel_find_family_(tuning, player->family_);
}

// Call when the player takes up a pad; give 0 for what is not known. The last pad's calibration is dropped.
static inline void feel_player_set_pad(FeelPlayer *player, uint16_t vendor, uint16_t product, FeelFamily family) {
    player->vendor_ = vendor;
    player->product_ = product;
    player->family_ = feel_family_of_ids_(vendor, product, family);
    player->profile_ = feel_choose_profile_(player);
    player->is_profile_named_ = false;
    player->is_calibrated_[FEEL_LEFT] = player->is_calibrated_[FEEL_RIGHT] = false;
    memset(player->snapback_, 0, sizeof player->snapback_);
    memset(&player->sensor, 0, sizeof player->sensor);
}

// A game may set a name in every frame, so each mistake is reported once.
static inline void feel_report_once_(FeelPlayer *player, const char *problem, const char *name) {
    if (!name || !name[0]) name = "(nothing)";
    if (strncmp(player->misspelt_, name, sizeof player->misspelt_ - 1) == 0) return;
    snprintf(player->misspelt_, sizeof player->misspelt_, "%.63s", name);
    FEEL_REPORT(problem, name);
    (void)problem; // FEEL_REPORT may be defined as nothing
}

// Overrules the look-up until the next pad. A name that the tuning lacks is reported, and changes nothing.
static inline bool feel_player_set_profile(FeelPlayer *player, const char *utf8_model) {
    const int profile = feel_find_profile_(feel_player_tuning(player), utf8_model);
    if (profile == 0) {
        feel_report_once_(player, "no profile is named", utf8_model);
        return false;
    }
    player->profile_ = profile;
    player->is_profile_named_ = true;
    return true;
}

// False, and the stick goes uncalibrated, for NULL or for numbers that no stick has, as from a damaged save.
static inline bool feel_player_set_calibration(FeelPlayer *player, FeelSide side, const FeelStickCalibration *stick) {
    bool is_sound = stick && fabs(stick->center_x) < 1 && fabs(stick->center_y) < 1;
    is_sound = is_sound && stick->inner >= 0 && stick->outer >= 0 && stick->inner + stick->outer < 1;
    for (int ray = 0; is_sound && ray < FEEL_RIM_RAYS; ray++)
        is_sound = stick->gate_radii[ray] >= 0.1 && stick->gate_radii[ray] <= 2;
    if (is_sound) player->calibration_[side] = *stick;
    player->is_calibrated_[side] = is_sound;
    return is_sound;
}

// NULL while that stick is not calibrated.
static inline const FeelStickCalibration *feel_player_calibration(const FeelPlayer *player, FeelSide side) {
    return player->is_calibrated_[side] ? &player->calibration_[side] : NULL;
}

// Blends to that context over its transition; calling it in every frame is fine.
// A name that the tuning lacks is reported, and the player stays in the context that it was in.
static inline bool feel_player_set_context(FeelPlayer *player, const char *utf8_name) {
    const FeelTuning *tuning = feel_player_tuning(player);
    const int context = feel_find_context_(tuning, utf8_name);
    if (context == 0) {
        feel_report_once_(player, "no context is named", utf8_name);
        return false;
    }
    if (context == player->blend_.layers[0].context) return true;
    const FeelContextParams *params = &tuning->contexts[context];
    if (!params->left.steps.on) player->steps_[FEEL_LEFT].is_held = false;
    if (!params->right.steps.on) player->steps_[FEEL_RIGHT].is_held = false;
    feel_switch_mouse_(&player->mouse, tuning, context);
    if (player->has_played_) feel_blend_to_(&player->blend_, context, params->transition_ms);
    else feel_jump_to_(&player->blend_, context);
    return true;
}

// Plays on with another tuning, or with the exported one for NULL. The profile and context are found again, and
// options and calibration stay. The player keeps the pointer, and reads the old tuning for the last time in this call.
static inline void feel_player_set_tuning(FeelPlayer *player, const FeelTuning *tuning) {
    const FeelTuning *old = feel_player_tuning(player);
    const FeelContextParams *old_context = feel_player_context(player);
    const char *model = feel_player_profile(player)->model;
    player->tuning_ = tuning;
    tuning = feel_player_tuning(player);

    const int named = player->is_profile_named_ ? feel_find_profile_(tuning, model) : 0;
    player->is_profile_named_ = named > 0;
    player->profile_ = named > 0 ? named : feel_choose_profile_(player);

    const int found = feel_find_context_(tuning, old_context->name);
    const bool was_in_a_context = player->blend_.layers[0].context > 0;
    if (found == 0 && was_in_a_context) feel_report_once_(player, "no context is named", old_context->name);
    const int context = feel_context_or_first_(tuning, found);
    feel_jump_to_(&player->blend_, context);

    FeelMouse *mouse = &player->mouse;
    const FeelSmoothingParams *was = &old_context->mouse.smoothing, *now = &tuning->contexts[context].mouse.smoothing;
    const bool can_play_on = was->on == now->on && was->kind == now->kind && was->size == now->size;
    if (!can_play_on) feel_settle_(mouse, &mouse->filter_, old);
    mouse->filter_.context = context;
    for (int i = 0; i < FEEL_MOST_CONTEXTS_; i++) {
        feel_settle_(mouse, &mouse->tails_[i], old);
        mouse->tails_[i].context = 0;
    }
}

// ---- The player's options ----

// Both sides have the same options, in the same order.
static inline int feel_stick_option_(FeelOption left_option, int side) {
    return (int)left_option + side * (FEEL_OPTION_RIGHT_INNER_DEAD_ZONE - FEEL_OPTION_LEFT_INNER_DEAD_ZONE);
}

// The player's zones where those are set; the outer one's option follows the inner one's. Some travel is always left.
static inline FeelRadialDeadZoneParams feel_zone_(const FeelOptions *options, int inner_option, double inner,
                                                  double outer) {
    FeelRadialDeadZoneParams zone;
    zone.on = true;
    zone.inner = feel_option_or_(options, inner_option, inner);
    zone.outer = feel_option_or_(options, inner_option + 1, outer);
    if (zone.inner + zone.outer >= 1) zone.outer = (1 - zone.inner) / 2;
    return zone;
}

static inline FeelRadialDeadZoneParams feel_stick_zone_(const FeelPlayer *player, int side) {
    const int option = feel_stick_option_(FEEL_OPTION_LEFT_INNER_DEAD_ZONE, side);
    const FeelStickCalibration *own = &player->calibration_[side];
    if (player->is_calibrated_[side]) return feel_zone_(&player->options, option, own->inner, own->outer);
    const FeelProfileParams *pad = feel_player_profile(player);
    const FeelRadialDeadZoneParams *zone = &(side == FEEL_LEFT ? &pad->left : &pad->right)->radial_dead_zone;
    return feel_zone_(&player->options, option, zone->inner, zone->outer);
}

static inline FeelRadialDeadZoneParams feel_trigger_zone_(const FeelPlayer *player, int side) {
    const FeelProfileParams *pad = feel_player_profile(player);
    const FeelDeadZoneParams *zone = side == FEEL_LEFT ? &pad->left_trigger.dead_zone : &pad->right_trigger.dead_zone;
    const int option =
        side == FEEL_LEFT ? FEEL_OPTION_LEFT_TRIGGER_INNER_DEAD_ZONE : FEEL_OPTION_RIGHT_TRIGGER_INNER_DEAD_ZONE;
    return feel_zone_(&player->options, option, zone->inner, zone->outer);
}

// What X and Y are multiplied by. The options from `scale_x` on are scale X and Y, and then invert X and Y.
static inline FeelPoint feel_factors_(const FeelOptions *options, int scale_x) {
    FeelPoint factors = {feel_option_(options, scale_x), feel_option_(options, scale_x + 1)};
    if (feel_is_on_(options, scale_x + 2)) factors.x = -factors.x;
    if (feel_is_on_(options, scale_x + 3)) factors.y = -factors.y;
    return factors;
}

// The current context's gyro aim, else the first that the tuning has, since a menu has none. It may be NULL.
static inline const FeelContextGyroParams *feel_tuned_gyro_(const FeelPlayer *player) {
    const FeelTuning *tuning = feel_player_tuning(player);
    const FeelContextGyroParams *gyro = &feel_player_context(player)->gyro;
    for (int i = 0; !gyro->on && i < tuning->context_count; i++) gyro = &tuning->contexts[i].gyro;
    return gyro->on ? gyro : NULL;
}

// Whether the pad's sensors are worth switching on.
static inline bool feel_player_uses_gyro(const FeelPlayer *player) {
    return feel_tuned_gyro_(player) && feel_is_on_(&player->options, FEEL_OPTION_GYRO_ENABLED);
}

static inline FeelSpace feel_tuned_space_(const FeelPlayer *player) {
    const FeelContextGyroParams *gyro = feel_tuned_gyro_(player);
    return gyro ? gyro->space : FEEL_SPACE_PLAYER;
}

// The value in force, for a menu to show: the player's own, else the option's default, else the tuning's.
static inline double feel_player_option(const FeelPlayer *player, FeelOption option) {
    if ((unsigned)option >= (unsigned)FEEL_OPTION_COUNT) return 0;
    if (player->options.is_set[option]) return feel_option_(&player->options, (int)option);
    switch (option) {
    case FEEL_OPTION_LEFT_INNER_DEAD_ZONE: return feel_stick_zone_(player, FEEL_LEFT).inner;
    case FEEL_OPTION_LEFT_OUTER_DEAD_ZONE: return feel_stick_zone_(player, FEEL_LEFT).outer;
    case FEEL_OPTION_RIGHT_INNER_DEAD_ZONE: return feel_stick_zone_(player, FEEL_RIGHT).inner;
    case FEEL_OPTION_RIGHT_OUTER_DEAD_ZONE: return feel_stick_zone_(player, FEEL_RIGHT).outer;
    case FEEL_OPTION_LEFT_TRIGGER_INNER_DEAD_ZONE: return feel_trigger_zone_(player, FEEL_LEFT).inner;
    case FEEL_OPTION_LEFT_TRIGGER_OUTER_DEAD_ZONE: return feel_trigger_zone_(player, FEEL_LEFT).outer;
    case FEEL_OPTION_RIGHT_TRIGGER_INNER_DEAD_ZONE: return feel_trigger_zone_(player, FEEL_RIGHT).inner;
    case FEEL_OPTION_RIGHT_TRIGGER_OUTER_DEAD_ZONE: return feel_trigger_zone_(player, FEEL_RIGHT).outer;
    case FEEL_OPTION_GYRO_SPACE: return (double)feel_tuned_space_(player);
    default: return feel_option_(&player->options, (int)option);
    }
}

// ---- A frame ----

static inline const FeelContextStickParams *feel_layer_stick_(const FeelPlayer *player, int layer, int side) {
    const FeelContextParams *context = feel_layer_context_(player, layer);
    return side == FEEL_LEFT ? &context->left : &context->right;
}

// Where a context has both a look and a flick, the player's choice runs.
static inline bool feel_flicks_(const FeelPlayer *player, const FeelContextStickParams *params) {
    return params->flick.on && (!params->look.on || feel_is_on_(&player->options, FEEL_OPTION_FLICK_STICK));
}

// One physical stick, through its calibration and the profile.
static inline FeelPolar_ feel_read_stick_(FeelPlayer *player, int side, double x, double y) {
    const FeelProfileParams *pad = feel_player_profile(player);
    const FeelStickCalibration *own = &player->calibration_[side];
    const FeelUnit unit = {own->center_x, own->center_y, own->gate_radii, FEEL_RIM_RAYS};
    const FeelRadialDeadZoneParams zone = feel_stick_zone_(player, side);
    return feel_profile_stick_(&player->snapback_[side], side == FEEL_LEFT ? &pad->left : &pad->right, &zone,
                               player->is_calibrated_[side] ? &unit : NULL, x, y, player->dt_ms);
}

// One of the game's sticks: flick, each context's shaping mixed, menu steps, and the player's invert and scale.
// Flick and steps cannot be mixed, so they follow the current context alone.
static inline FeelStickOutput feel_play_stick_(FeelPlayer *player, int side, FeelPolar_ stick) {
    const FeelContextStickParams *current = feel_layer_stick_(player, 0, side);
    const double exponent = feel_option_(&player->options, feel_stick_option_(FEEL_OPTION_LEFT_EXPONENT, side));
    const double dt_ms = player->dt_ms;
    FeelStickOutput output = {0, 0, 0, 0, 0, 0, 0};
    const FeelFlickParams *flick = feel_flicks_(player, current) ? &current->flick : NULL;
    output.flick_deg = feel_flick_(&player->flick_[side], flick, stick, dt_ms);

    for (int i = 0; i <= player->blend_.last; i++) {
        FeelLayer_ *layer = &player->blend_.layers[i];
        const FeelContextStickParams *params = feel_layer_stick_(player, i, side);
        const FeelPolar_ shaped = feel_context_stick_(stick, params, exponent);
        output.x += layer->weight * shaped.direction.x * shaped.length;
        output.y += layer->weight * shaped.direction.y * shaped.length;
        if (feel_flicks_(player, params)) {
            layer->at_rim_ms[side] = 0;
            continue;
        }
        const FeelPoint turn = feel_look_(&layer->at_rim_ms[side], &params->look, shaped, dt_ms);
        output.yaw_deg += layer->weight * turn.x;
        output.pitch_deg += layer->weight * turn.y;
    }

    FeelSteps_ *steps = &player->steps_[side];
    if (feel_steps_(steps, &current->steps, output.x, output.y, dt_ms)) {
        const FeelPoint direction = feel_direction_(steps->direction_deg);
        output.step_x = (int)lround(direction.x);
        output.step_y = (int)lround(direction.y);
    }
    const FeelPoint factors = feel_factors_(&player->options, feel_stick_option_(FEEL_OPTION_LEFT_SCALE_X, side));
    if (factors.x < 0) output.x = -output.x;
    if (factors.y < 0) output.y = -output.y;
    output.yaw_deg *= factors.x;
    output.pitch_deg *= factors.y;
    return output;
}

static inline double feel_play_trigger_(const FeelPlayer *player, int side, double pull) {
    const FeelRadialDeadZoneParams zone = feel_trigger_zone_(player, side);
    double output = 0;
    pull = feel_dead_zone_(feel_finite_(pull), zone.inner, zone.outer);
    for (int i = 0; i <= player->blend_.last; i++) {
        const FeelContextParams *context = feel_layer_context_(player, i);
        const FeelContextTriggerParams *params = side == FEEL_LEFT ? &context->left_trigger : &context->right_trigger;
        output += player->blend_.layers[i].weight * feel_remap_(&params->sensitivity_curve, pull);
    }
    return output;
}

// New movement goes through the current context's smoothing, and then every context's sensitivity, mixed.
static inline void feel_play_mouse_(FeelPlayer *player) {
    const FeelTuning *tuning = feel_player_tuning(player);
    const bool accelerates = feel_is_on_(&player->options, FEEL_OPTION_MOUSE_ACCELERATION);
    const FeelPoint moved = {feel_finite_(player->input.mouse_x), feel_finite_(player->input.mouse_y)};
    FeelMouse *mouse = &player->mouse;
    FeelSmoothingParams smoothing = feel_player_context(player)->mouse.smoothing;
    if (!feel_is_on_(&player->options, FEEL_OPTION_MOUSE_SMOOTHING)) {
        smoothing.on = false;
        if (feel_owes_(&mouse->filter_)) feel_settle_(mouse, &mouse->filter_, tuning);
    }
    const FeelPoint paid = feel_smooth_(&mouse->filter_, &smoothing, moved, player->dt_ms);
    for (int i = 0; i <= player->blend_.last; i++) {
        const FeelSensitivityParams *params = &feel_layer_context_(player, i)->mouse.sensitivity;
        const double gain = player->blend_.layers[i].weight * feel_gain_(params, &mouse->filter_, accelerates);
        feel_add_due_(mouse, paid, gain, params->degrees_per_count);
    }
    feel_pay_tails_(mouse, tuning, accelerates, player->dt_ms);
    feel_pay_due_(mouse, feel_factors_(&player->options, FEEL_OPTION_MOUSE_SCALE_X));
}

// Every sample is calibrated, and then turned into aim by each context that counts.
static inline void feel_play_gyro_(FeelPlayer *player) {
    const FeelInput *input = &player->input;
    const bool is_aiming = !input->gyro_paused && feel_is_on_(&player->options, FEEL_OPTION_GYRO_ENABLED);
    const bool auto_calibrate = feel_player_profile(player)->gyro.auto_calibrate;
    FeelAim_ aim = {{0, 0}, {0, 0}};
    for (int k = 0; input->gyro && k < input->gyro_count; k++) {
        feel_sense_(&player->sensor, &input->gyro[k], auto_calibrate);
        for (int i = 0; is_aiming && i <= player->blend_.last; i++) {
            const FeelContextGyroParams *params = &feel_layer_context_(player, i)->gyro;
            if (!params->on) continue;
            const int space = (int)feel_option_or_(&player->options, FEEL_OPTION_GYRO_SPACE, (double)params->space);
            feel_add_aim_(&aim, &player->sensor, params, (FeelSpace)space, player->blend_.layers[i].weight);
        }
    }
    const FeelPoint factors = feel_factors_(&player->options, FEEL_OPTION_GYRO_SCALE_X);
    player->gyro = feel_smooth_aim_(&player->gyro_owed_, &aim, player->dt_ms);
    player->gyro.yaw_deg *= factors.x;
    player->gyro.pitch_deg *= factors.y;
}

// Call once a frame, whether anything moved or not. Input that is not finite counts as 0.
static inline void feel_player_update(FeelPlayer *player, const FeelInput *input, double dt_ms) {
    if (!player->has_played_) {
        const int context = feel_context_or_first_(feel_player_tuning(player), player->blend_.layers[0].context);
        player->blend_.layers[0].context = player->mouse.filter_.context = context;
        player->has_played_ = true;
    }
    player->input = *input;
    player->dt_ms = feel_duration_(dt_ms);
    feel_advance_blend_(&player->blend_, player->dt_ms);

    const FeelPolar_ left = feel_read_stick_(player, FEEL_LEFT, input->left_x, input->left_y);
    const FeelPolar_ right = feel_read_stick_(player, FEEL_RIGHT, input->right_x, input->right_y);
    const bool is_swapped = feel_is_on_(&player->options, FEEL_OPTION_SWAP_STICKS);
    player->left = feel_play_stick_(player, FEEL_LEFT, is_swapped ? right : left);
    player->right = feel_play_stick_(player, FEEL_RIGHT, is_swapped ? left : right);
    player->left_trigger = feel_play_trigger_(player, FEEL_LEFT, input->left_trigger);
    player->right_trigger = feel_play_trigger_(player, FEEL_RIGHT, input->right_trigger);
    feel_play_mouse_(player);
    feel_play_gyro_(player);

    player->yaw_deg = player->left.yaw_deg + player->right.yaw_deg + player->mouse.yaw_deg + player->gyro.yaw_deg;
    player->yaw_deg += player->left.flick_deg + player->right.flick_deg;
    player->pitch_deg = player->left.pitch_deg + player->right.pitch_deg;
    player->pitch_deg += player->mouse.pitch_deg + player->gyro.pitch_deg;
}

#endif
