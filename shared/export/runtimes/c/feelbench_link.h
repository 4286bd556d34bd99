// The live link: while Feelbench's link is on, each change of the tuning reaches the player at once, and the studio
// sees what the player receives. Once a frame, right after each player's update:
//
//   FEEL_LINK(&player, "My game");
//
// Under NDEBUG that line is nothing, and this file declares nothing. Define FEEL_LINK_ENABLED as 1 or 0 to decide
// otherwise. It never waits, and keeps trying while no studio listens. Use it from one thread and one source file.
// With MinGW, link with -lws2_32.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
#ifndef FEELBENCH_LINK_H
#define FEELBENCH_LINK_H

#ifndef FEEL_LINK_ENABLED
#ifdef NDEBUG
#define FEEL_LINK_ENABLED 0
#else
#define FEEL_LINK_ENABLED 1
#endif
#endif

#if !FEEL_LINK_ENABLED
#define FEEL_LINK(player, utf8_name) ((void)0)
#else
#define FEEL_LINK(player, utf8_name) feel_link_(player, utf8_name)

#include <stdlib.h>

#include "feelbench_link_tuning.h"
#include "feelbench_link_wire.h"
#include "feelbench_player.h"

// The environment variable FEELBENCH_LINK_PORT overrules it.
#ifndef FEEL_LINK_PORT
#define FEEL_LINK_PORT 23335
#endif

#define FEEL_RETRY_MS_ 500
#define FEEL_PATIENCE_MS_ 2000 // for the studio's answer, and for the next frame of another player
#define FEEL_MOST_MESSAGES_PER_SECOND_ 1000
#define FEEL_MOST_UNSENT_BYTES_ (256 << 10)
#define FEEL_MOST_LINKS_ 64
#define FEEL_MOST_LINKED_SAMPLES_ 1024
#define FEEL_FRAME_NUMBERS_ 28
#define FEEL_SAMPLE_NUMBERS_ 7
#define FEEL_STATE_BYTES_ 8192

typedef struct FeelLink_ {
    const FeelPlayer *player;
    double frame_ms, tried_ms, second_start_ms; // the clock at the last frame, attempt, and start of a count
    int messages_this_second;
    const FeelTuning *tuning; // the last that was taken, if any
    int revision;             // its number, or 0 if it came over an earlier connection
    char sent_state[FEEL_STATE_BYTES_];
    double numbers[FEEL_FRAME_NUMBERS_ + FEEL_SAMPLE_NUMBERS_ * FEEL_MOST_LINKED_SAMPLES_];
    FeelTuningStore_ stores[2]; // the one in use, and one to read the next into
    FeelWire_ wire;
} FeelLink_;

// ---- To the studio ----

// As JSON, with its quotes, and no more than `most` bytes of it.
static inline void feel_write_quoted_(FeelText_ *text, const char *utf8, size_t most) {
    feel_write_(text, "\"");
    for (size_t i = 0; utf8 && i < most && utf8[i]; i++) {
        const unsigned char code = (unsigned char)utf8[i];
        char escape[8];
        snprintf(escape, sizeof escape, "\\u%04x", code);
        if (code < 0x20 || code == '"' || code == '\\') feel_write_(text, escape);
        else feel_write_part_(text, &utf8[i], 1);
    }
    feel_write_(text, "\"");
}

// In billionths, since the decimal mark of %f follows the locale. It is for numbers up to a thousand or so.
static inline void feel_write_fraction_(FeelText_ *text, const char *before, double value) {
    char digits[48];
    snprintf(digits, sizeof digits, "%.0fe-9", value * 1e9);
    feel_write_(text, before);
    feel_write_(text, digits);
}

static inline void feel_write_whole_(FeelText_ *text, const char *before, int value) {
    char digits[16];
    snprintf(digits, sizeof digits, "%d", value);
    feel_write_(text, before);
    feel_write_(text, digits);
}

static inline void feel_write_calibration_(FeelText_ *text, const char *before, const FeelStickCalibration *stick) {
    if (!stick) return;
    feel_write_(text, before);
    feel_write_fraction_(text, "{\"centerX\":", stick->center_x);
    feel_write_fraction_(text, ",\"centerY\":", stick->center_y);
    feel_write_fraction_(text, ",\"inner\":", stick->inner);
    feel_write_fraction_(text, ",\"outer\":", stick->outer);
    for (int ray = 0; ray < FEEL_RIM_RAYS; ray++)
        feel_write_fraction_(text, ray == 0 ? ",\"gateRadii\":[" : ",", stick->gate_radii[ray]);
    feel_write_(text, "]}");
}

// Ends the object and sends it. Unlike a frame it may not be lost, so without room the link starts again.
static inline void feel_link_say_(FeelLink_ *link, FeelText_ *text) {
    feel_write_(text, "}");
    if (text->length > text->size || !feel_wire_queue_(&link->wire, FEEL_TEXT_, text->start, text->length))
        feel_wire_close_(&link->wire);
}

static inline void feel_link_say_hello_(FeelLink_ *link, const char *utf8_name) {
    char buffer[2048];
    FeelText_ text = {buffer, sizeof buffer, 0};
    feel_write_(&text, "{\"type\":\"hello\",\"protocol\":1,\"target\":\"c\",\"name\":");
    feel_write_quoted_(&text, utf8_name, 200);
    feel_link_say_(link, &text);
    link->revision = link->messages_this_second = 0;
    link->sent_state[0] = '\0';
}

static inline void feel_link_say_state_(FeelLink_ *link, const FeelPlayer *player) {
    char buffer[FEEL_STATE_BYTES_] = {0}, options[FEEL_SAVED_OPTIONS_SIZE];
    FeelText_ text = {buffer, sizeof buffer - 1, 0};
    feel_save_options(&player->options, options, sizeof options);
    feel_write_whole_(&text, "{\"type\":\"state\",\"revision\":", feel_player_tuning(player) == link->tuning ? link->revision : 0);
    feel_write_whole_(&text, ",\"vendor\":", player->vendor_);
    feel_write_whole_(&text, ",\"product\":", player->product_);
    feel_write_whole_(&text, ",\"family\":", (int)player->family_);
    feel_write_(&text, ",\"profile\":");
    feel_write_quoted_(&text, feel_player_profile(player)->model, 800);
    feel_write_(&text, ",\"context\":");
    feel_write_quoted_(&text, feel_player_context(player)->name, 800);
    feel_write_(&text, ",\"options\":");
    feel_write_(&text, options);
    feel_write_calibration_(&text, ",\"left\":", feel_player_calibration(player, FEEL_LEFT));
    feel_write_calibration_(&text, ",\"right\":", feel_player_calibration(player, FEEL_RIGHT));
    if (strcmp(buffer, link->sent_state) == 0) return;
    memcpy(link->sent_state, buffer, sizeof buffer);
    feel_link_say_(link, &text);
}

// The doubles go as they are, since every system that runs the studio is little-endian.
static inline void feel_link_send_frame_(FeelLink_ *link, const FeelPlayer *player) {
    const FeelInput *input = &player->input;
    const FeelStickOutput *left = &player->left, *right = &player->right;
    const double frame[FEEL_FRAME_NUMBERS_] = {
        link->frame_ms, player->dt_ms,
        input->left_x, input->left_y, input->right_x, input->right_y, input->left_trigger, input->right_trigger,
        input->mouse_x, input->mouse_y, input->gyro_paused ? 1.0 : 0.0,
        left->x, left->y, left->yaw_deg + left->flick_deg, left->pitch_deg,
        right->x, right->y, right->yaw_deg + right->flick_deg, right->pitch_deg,
        player->left_trigger, player->right_trigger,
        player->mouse.yaw_deg, player->mouse.pitch_deg, player->gyro.yaw_deg, player->gyro.pitch_deg,
        player->sensor.bias.x, player->sensor.bias.y, player->sensor.bias.z,
    };
    size_t count = FEEL_FRAME_NUMBERS_;
    memcpy(link->numbers, frame, sizeof frame);
    for (int i = 0; input->gyro && i < input->gyro_count && i < FEEL_MOST_LINKED_SAMPLES_; i++) {
        const FeelGyroSample *at = &input->gyro[i];
        const double sample[FEEL_SAMPLE_NUMBERS_] = {at->dt_ms, at->gx, at->gy, at->gz, at->ax, at->ay, at->az};
        memcpy(link->numbers + count, sample, sizeof sample);
        count += FEEL_SAMPLE_NUMBERS_;
    }
    feel_wire_queue_(&link->wire, FEEL_BINARY_, link->numbers, count * sizeof(double));
}

// ---- From the studio ----

static inline void feel_link_refuse_(FeelLink_ *link, const FeelReader_ *reader) {
    char reason[200], buffer[2048];
    FeelText_ text = {buffer, sizeof buffer, 0};
    snprintf(reason, sizeof reason, "%s %.30s", reader->path, reader->problem);
    FEEL_REPORT("a tuning was refused, so export again:", reason);
    feel_write_whole_(&text, "{\"type\":\"refused\",\"revision\":", (int)reader->revision);
    feel_write_(&text, ",\"reason\":");
    feel_write_quoted_(&text, reason, sizeof reason);
    feel_link_say_(link, &text);
}

static inline void feel_link_take_tuning_(FeelLink_ *link, FeelPlayer *player, const char *json, size_t length) {
    FeelTuningStore_ *spare = &link->stores[link->tuning == &link->stores[0].tuning ? 1 : 0];
    FeelReader_ reader;
    if (!feel_read_tuning_(&reader, spare, json, length)) {
        feel_link_refuse_(link, &reader);
        return;
    }
    link->tuning = &spare->tuning;
    link->revision = (int)reader.revision;
    feel_player_set_tuning(player, link->tuning);
}

// Of the messages that have come whole, only the last is read: each is a whole tuning.
static inline void feel_link_take_messages_(FeelLink_ *link, FeelPlayer *player) {
    FeelWire_ *wire = &link->wire;
    FeelMessage_ last = {0, 0, NULL}, next = feel_wire_message_at_(wire, 0);
    if (fabs(link->frame_ms - link->second_start_ms) >= 1000) {
        link->second_start_ms = link->frame_ms;
        link->messages_this_second = 0;
    }
    while (next.end > 0 && !next.fault) {
        last = next;
        next = feel_wire_message_at_(wire, last.end);
        if (++link->messages_this_second > FEEL_MOST_MESSAGES_PER_SECOND_) next.fault = "too many messages";
    }
    if (next.fault) {
        FEEL_REPORT("the link was dropped after", next.fault);
        feel_wire_close_(wire);
    } else if (last.end > 0) {
        const char following = wire->in[last.end];
        wire->in[last.end] = '\0';
        feel_link_take_tuning_(link, player, wire->in + last.start, last.end - last.start);
        wire->in[last.end] = following;
        if (wire->state == FEEL_WIRE_OPEN_) feel_wire_consume_(wire, last.end);
    }
}

// ---- A frame ----

static inline void feel_link_connect_(FeelLink_ *link, const char *utf8_name) {
    FeelWire_ *wire = &link->wire;
    const double waited_ms = fabs(link->frame_ms - link->tried_ms);
    if (wire->state == FEEL_WIRE_CLOSED_ && waited_ms >= FEEL_RETRY_MS_) {
        const char *port = getenv("FEELBENCH_LINK_PORT");
        link->tried_ms = link->frame_ms;
        feel_wire_open_(wire, (uint16_t)(port && port[0] ? strtol(port, NULL, 10) : FEEL_LINK_PORT));
    } else if (wire->state == FEEL_WIRE_OPENING_) {
        feel_wire_receive_(wire);
        feel_wire_take_answer_(wire);
        if (wire->state == FEEL_WIRE_OPEN_) feel_link_say_hello_(link, utf8_name);
        else if (waited_ms >= FEEL_PATIENCE_MS_) feel_wire_close_(wire);
    }
}

static inline void feel_link_listen_(FeelLink_ *link, FeelPlayer *player) {
    // A game that has set its player back to zeros, as for a new level, plays on with the studio's tuning.
    if (link->tuning && feel_player_tuning(player) != link->tuning) feel_player_set_tuning(player, link->tuning);
    if (link->wire.state != FEEL_WIRE_OPEN_) return;
    feel_wire_receive_(&link->wire);
    feel_link_take_messages_(link, player);
}

static inline void feel_link_step_(FeelLink_ *link, FeelPlayer *player, const char *utf8_name) {
    FeelWire_ *wire = &link->wire;
    if (wire->state != FEEL_WIRE_OPEN_) feel_link_connect_(link, utf8_name);
    // The state goes before any new tuning is taken, so that it is true of this frame.
    if (wire->state == FEEL_WIRE_OPEN_ && wire->out_length < FEEL_MOST_UNSENT_BYTES_) {
        feel_link_say_state_(link, player);
        if (wire->state == FEEL_WIRE_OPEN_) feel_link_send_frame_(link, player);
    }
    feel_link_listen_(link, player);
    feel_wire_send_(wire);
}

// A player is known by its address. Its link is never freed, since the player may point to a tuning there.
static FeelLink_ *feel_links_[FEEL_MOST_LINKS_];
static int feel_link_count_;

static inline FeelLink_ *feel_link_of_(const FeelPlayer *player) {
    for (int i = 0; i < feel_link_count_; i++)
        if (feel_links_[i]->player == player) return feel_links_[i];
    return NULL;
}

static inline FeelLink_ *feel_new_link_(const FeelPlayer *player, const char *utf8_name) {
    if (feel_link_count_ == FEEL_MOST_LINKS_) return NULL;
    FeelLink_ *link = (FeelLink_ *)calloc(1, sizeof *link); // some 10 MiB, of which little is ever touched
    if (!link) return NULL;
    link->player = player;
    feel_links_[feel_link_count_++] = link;
    if (feel_link_count_ == FEEL_MOST_LINKS_) FEEL_REPORT("no more players can be linked in", utf8_name);
    (void)utf8_name; // FEEL_REPORT may be defined as nothing
    return link;
}

static inline void feel_link_(FeelPlayer *player, const char *utf8_name) {
    FeelLink_ *link = feel_link_of_(player);
    if (!link) link = feel_new_link_(player, utf8_name);
    if (!link) return;
    link->frame_ms = feel_clock_ms_();
    // A player who is no longer updated has left the game.
    for (int i = 0; i < feel_link_count_; i++)
        if (link->frame_ms - feel_links_[i]->frame_ms > FEEL_PATIENCE_MS_) feel_wire_close_(&feel_links_[i]->wire);
    feel_link_step_(link, player, utf8_name);
}

// Code that follows this header takes a new tuning just before its update, and so a frame sooner than FEEL_LINK would.
static inline void feel_linked_update_(FeelPlayer *player, const FeelInput *input, double dt_ms) {
    FeelLink_ *link = feel_link_of_(player);
    if (link) feel_link_listen_(link, player);
    feel_player_update(player, input, dt_ms);
}
#define feel_player_update feel_linked_update_

#endif
#endif
