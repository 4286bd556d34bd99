// The player's options: what a game's options menu sets and saves. Build the menu from feel_option_table.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
#ifndef FEELBENCH_OPTIONS_H
#define FEELBENCH_OPTIONS_H

#include <stdio.h>

#include "feelbench.h"

// <optionConstants>
// </optionConstants>

// Every value is a number: a toggle is 0 or 1, and a select is a place among its choices.
typedef enum FeelOptionKind { FEEL_KIND_TOGGLE, FEEL_KIND_NUMBER, FEEL_KIND_SELECT } FeelOptionKind;

typedef struct FeelOptionInfo {
    const char *key;             // its name in a save
    const char *section, *label; // in English
    FeelOptionKind kind;
    double min, max, step;
    bool has_default; // if not, the tuning's own value holds until the player sets one: see feel_player_option
    double default_value;
    const char *choices[4];
} FeelOptionInfo;

static const FeelOptionInfo feel_option_table[FEEL_OPTION_COUNT] = {
    // <options>
    // </options>
};

// All zeros sets nothing, and gives exactly the tuning. Save it as text: a later export may have more options.
typedef struct FeelOptions {
    bool is_set[FEEL_OPTION_COUNT];
    double values_[FEEL_OPTION_COUNT];
} FeelOptions;

// A value out of range is clamped, and one that is not finite is ignored.
static inline void feel_set_option(FeelOptions *options, FeelOption option, double value) {
    if ((unsigned)option >= (unsigned)FEEL_OPTION_COUNT || !feel_is_finite_(value)) return;
    const FeelOptionInfo *info = &feel_option_table[option];
    if (info->kind != FEEL_KIND_NUMBER) value = floor(value + 0.5);
    options->values_[option] = feel_clamp_(value, info->min, info->max);
    options->is_set[option] = true;
}

static inline void feel_clear_option(FeelOptions *options, FeelOption option) {
    if ((unsigned)option < (unsigned)FEEL_OPTION_COUNT) options->is_set[option] = false;
}

static inline double feel_option_or_(const FeelOptions *options, int option, double fallback) {
    return options->is_set[option] ? options->values_[option] : fallback;
}

static inline double feel_option_(const FeelOptions *options, int option) {
    return feel_option_or_(options, option, feel_option_table[option].default_value);
}

static inline bool feel_is_on_(const FeelOptions *options, int option) { return feel_option_(options, option) != 0; }

// ---- The saved form: JSON, as `feelbench replay --player` reads it. No locale changes it. ----

#define FEEL_SAVED_OPTIONS_SIZE 2048 // bytes that hold any options

typedef struct FeelText_ { char *start; size_t size, length; } FeelText_;

static inline void feel_write_part_(FeelText_ *text, const char *part, size_t length) {
    for (size_t i = 0; i < length; i++, text->length++)
        if (text->length < text->size) text->start[text->length] = part[i];
}

static inline void feel_write_(FeelText_ *text, const char *part) { feel_write_part_(text, part, strlen(part)); }

static inline void feel_write_key_(FeelText_ *text, const char *name, size_t length) {
    feel_write_(text, "\"");
    feel_write_part_(text, name, length);
    feel_write_(text, "\":");
}

static inline void feel_write_value_(FeelText_ *text, const FeelOptionInfo *info, double value) {
    if (info->kind == FEEL_KIND_TOGGLE) {
        feel_write_(text, value != 0 ? "true" : "false");
    } else if (info->kind == FEEL_KIND_SELECT) {
        feel_write_(text, "\"");
        feel_write_(text, info->choices[(int)value]);
        feel_write_(text, "\"");
    } else {
        char digits[48];
        const long millionths = lround(value * 1e6); // no option is negative
        snprintf(digits, sizeof digits, "%ld.%06ld", millionths / 1000000, millionths % 1000000);
        size_t length = strlen(digits);
        while (digits[length - 1] == '0') length--;
        feel_write_part_(text, digits, digits[length - 1] == '.' ? length - 1 : length);
    }
}

// Writes the options that are set. False, and no text, if `size` is too small.
static inline bool feel_save_options(const FeelOptions *options, char *buffer, size_t size) {
    FeelText_ text = {buffer, size, 0};
    const char *group = ""; // the start of the last key, up to and with its dot
    size_t group_length = 0;
    const char *separator = "";
    feel_write_(&text, "{");
    for (int i = 0; i < FEEL_OPTION_COUNT; i++) {
        if (!options->is_set[i]) continue;
        const char *key = feel_option_table[i].key, *dot = strchr(key, '.');
        const char *name = dot ? dot + 1 : key;
        const bool is_new_group = (size_t)(name - key) != group_length || strncmp(key, group, group_length) != 0;
        if (is_new_group && group_length > 0) feel_write_(&text, "}");
        feel_write_(&text, separator);
        if (is_new_group && dot) {
            feel_write_key_(&text, key, (size_t)(dot - key));
            feel_write_(&text, "{");
        }
        feel_write_key_(&text, name, strlen(name));
        feel_write_value_(&text, &feel_option_table[i], options->values_[i]);
        group = key;
        group_length = (size_t)(name - key);
        separator = ",";
    }
    feel_write_(&text, group_length > 0 ? "}}" : "}");
    const bool fits = text.length < size;
    if (size > 0) buffer[fits ? text.length : 0] = '\0';
    return fits;
}

// A piece of JSON: one mark, a word or number, or a string with its quotes. It is empty at the end of the text.
typedef struct FeelToken_ { const char *start; size_t length; } FeelToken_;

static inline FeelToken_ feel_next_token_(FeelToken_ previous) {
    const char *start = previous.start + previous.length;
    start += strspn(start, " \t\r\n");
    const char *end = start;
    if (*start == '"') {
        for (end++; *end && *end != '"'; end++)
            if (end[0] == '\\' && end[1]) end++;
    } else {
        end += strcspn(start, " \t\r\n{}[]:,\"");
    }
    if (*end && (end == start || *start == '"')) end++;
    const FeelToken_ token = {start, (size_t)(end - start)};
    return token;
}

static inline bool feel_is_word_(FeelToken_ token, const char *word) {
    return token.length == strlen(word) && strncmp(token.start, word, token.length) == 0;
}

static inline bool feel_is_string_(FeelToken_ token, const char *text, size_t length) {
    return token.length == length + 2 && token.start[0] == '"' && strncmp(token.start + 1, text, length) == 0;
}

// Reads a run of digits onto the end of `*value`, and says how many there were.
static inline int feel_read_digits_(const char **at, double *value) {
    int count = 0;
    for (; **at >= '0' && **at <= '9'; ++*at, count++) *value = *value * 10 + (**at - '0');
    return count;
}

// False if it is no number. The library's strtod would follow the locale.
static inline bool feel_read_number_(FeelToken_ token, double *number) {
    const char *at = token.start;
    double digits = 0, exponent = 0;
    const bool is_negative = *at == '-';
    if (is_negative) at++;
    if (feel_read_digits_(&at, &digits) == 0) return false;
    int decimals = 0;
    if (*at == '.') {
        at++;
        decimals = feel_read_digits_(&at, &digits);
    }
    if (*at == 'e' || *at == 'E') {
        const bool is_small = *++at == '-';
        if (*at == '-' || *at == '+') at++;
        feel_read_digits_(&at, &exponent);
        if (is_small) exponent = -exponent;
    }
    *number = (is_negative ? -digits : digits) / pow(10, decimals - exponent);
    return at == token.start + token.length;
}

static inline void feel_load_value_(FeelOptions *options, FeelOption option, FeelToken_ token) {
    const FeelOptionInfo *info = &feel_option_table[option];
    double number;
    if (info->kind == FEEL_KIND_NUMBER) {
        if (feel_read_number_(token, &number)) feel_set_option(options, option, number);
    } else if (info->kind == FEEL_KIND_TOGGLE) {
        if (feel_is_word_(token, "true")) feel_set_option(options, option, 1);
        if (feel_is_word_(token, "false")) feel_set_option(options, option, 0);
    } else {
        for (int i = 0; i <= (int)info->max; i++)
            if (feel_is_string_(token, info->choices[i], strlen(info->choices[i]))) feel_set_option(options, option, i);
    }
}

// `group` is NULL for a name at the top level.
static inline bool feel_is_key_(const char *key, const FeelToken_ *group, FeelToken_ name) {
    const char *dot = strchr(key, '.');
    if (!dot) return !group && feel_is_string_(name, key, strlen(key));
    const bool is_in_group = group && feel_is_string_(*group, key, (size_t)(dot - key));
    return is_in_group && feel_is_string_(name, dot + 1, strlen(dot + 1));
}

// False if the text is not one whole JSON object.
static inline bool feel_read_options_(FeelOptions *options, const char *json) {
    const FeelToken_ start = {json, 0};
    FeelToken_ token = feel_next_token_(start), previous = start, name = start, group = start;
    int objects = 0, lists = 0;
    for (; token.length > 0; previous = token, token = feel_next_token_(token)) {
        if (*token.start == ':') name = previous;
        else if (*token.start == '[') lists++;
        else if (*token.start == ']') lists--;
        else if (*token.start == '{' && ++objects == 2) group = name;
        else if (*token.start == '}' && --objects == 0) return lists == 0;
        if (!feel_is_word_(previous, ":") || lists > 0 || objects > 2) continue;
        for (int i = 0; i < FEEL_OPTION_COUNT; i++)
            if (feel_is_key_(feel_option_table[i].key, objects == 2 ? &group : NULL, name))
                feel_load_value_(options, (FeelOption)i, token);
    }
    return false;
}

// Replaces all the options. An unknown key or a value of the wrong kind is passed over, so a save from any other
// export loads. False, with nothing set, for NULL or for text that is not a whole JSON object.
static inline bool feel_load_options(FeelOptions *options, const char *json) {
    memset(options, 0, sizeof *options);
    if (json && feel_read_options_(options, json)) return true;
    memset(options, 0, sizeof *options);
    return false;
}

#endif
