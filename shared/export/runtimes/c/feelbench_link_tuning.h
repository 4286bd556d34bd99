// For feelbench_link.h: reads the JSON of a tuning into the structs of feelbench.h, whole or not at all.
// One from a later Feelbench may have stages that this export lacks.
// SPDX-License-Identifier: MIT-0 (use it in any game; no credit is needed)
#ifndef FEELBENCH_LINK_TUNING_H
#define FEELBENCH_LINK_TUNING_H

#include <stddef.h>
#include <stdio.h>

#include "feelbench_options.h"

#define FEEL_MOST_ENTRIES_ 257
#define FEEL_LARGEST_INTEGER_ 256 // no whole number of a tuning is larger, and the mouse's history has this many frames
#define FEEL_STORE_BYTES_ (4 << 20)

typedef enum FeelFieldKind_ {
    FEEL_FIELD_NUMBER_, FEEL_FIELD_INTEGER_, FEEL_FIELD_BOOLEAN_, FEEL_FIELD_TEXT_, FEEL_FIELD_FAMILY_,
    FEEL_FIELD_CHOICE_, FEEL_FIELD_CURVE_, FEEL_FIELD_NUMBERS_, FEEL_FIELD_IDS_, FEEL_FIELD_RECORD_
} FeelFieldKind_;

// One member of a struct, and the key that it has in JSON.
typedef struct FeelField_ {
    const char *key;
    FeelFieldKind_ kind;
    size_t offset, size;
    bool is_optional;                // an optional record starts with `on`
    unsigned kinds;                  // in a record of several kinds, a bit for each that has it; else 0
    const struct FeelField_ *fields; // of a record
    const char *const *choices;
} FeelField_;
#define FEEL_MEMBER_(type, member) offsetof(type, member), sizeof(((type *)0)->member)
#define FEEL_LAST_FIELD_ {NULL, FEEL_FIELD_NUMBER_, 0, 0, false, 0, NULL, NULL}

// <linkRecords>
// </linkRecords>

// A tuning, with everything that it points to.
typedef struct FeelTuningStore_ {
    FeelTuning tuning;
    FeelProfileParams profiles[FEEL_MOST_ENTRIES_];
    FeelContextParams contexts[FEEL_MOST_ENTRIES_];
    size_t used;
    double lists_and_names[FEEL_STORE_BYTES_ / sizeof(double)]; // as doubles, for their alignment
} FeelTuningStore_;

typedef struct FeelReader_ {
    FeelToken_ token; // the next one to read
    FeelTuningStore_ *store;
    double revision;     // 0 until it has been read
    char path[160];      // where the reader stands, and so after a failure where that was
    const char *problem; // what is wrong there
} FeelReader_;

// ---- JSON. Every function here returns false if it does not find what it reads. ----

static inline void feel_advance_(FeelReader_ *reader) { reader->token = feel_next_token_(reader->token); }

static inline bool feel_take_(FeelReader_ *reader, const char *word) {
    if (!feel_is_word_(reader->token, word)) return false;
    feel_advance_(reader);
    return true;
}

static inline bool feel_take_number_(FeelReader_ *reader, double *number) {
    if (!feel_read_number_(reader->token, number) || !feel_is_finite_(*number)) return false;
    feel_advance_(reader);
    return true;
}

static inline bool feel_take_whole_(FeelReader_ *reader, double min, double max, double *number) {
    return feel_take_number_(reader, number) && *number >= min && *number <= max && *number == floor(*number);
}

static inline bool feel_take_choice_(FeelReader_ *reader, const char *const *choices, double *place) {
    for (int i = 0; choices[i]; i++) {
        if (!feel_is_string_(reader->token, choices[i], strlen(choices[i]))) continue;
        *place = i;
        feel_advance_(reader);
        return true;
    }
    return false;
}

// Where the next list or name will lie.
static inline void *feel_start_stored_(FeelTuningStore_ *store) {
    const size_t index = (store->used + sizeof(double) - 1) / sizeof(double);
    store->used = index * sizeof(double);
    return store->lists_and_names + index;
}

static inline bool feel_store_(FeelTuningStore_ *store, const void *bytes, size_t size) {
    if (size > FEEL_STORE_BYTES_ - store->used) return false;
    memcpy((char *)store->lists_and_names + store->used, bytes, size);
    store->used += size;
    return true;
}

// Reads what follows a backslash, and moves to its last character. The studio writes \u for control characters only.
static inline bool feel_unescape_(const char **at, char *result) {
    static const char written[] = "\"\\/bfnrt", meant[] = "\"\\/\b\f\n\r\t", hex[] = "0123456789abcdef";
    const char *simple = **at ? strchr(written, **at) : NULL;
    if (simple) {
        *result = meant[simple - written];
        return true;
    }
    if (strncmp(*at, "u00", 3) != 0 || strspn(*at + 3, "01234567") < 1 || strspn(*at + 4, hex) < 1) return false;
    *result = (char)(16 * ((*at)[3] - '0') + (strchr(hex, (*at)[4]) - hex));
    *at += 4;
    return true;
}

static inline bool feel_take_text_(FeelReader_ *reader, const char **text) {
    const char *at = reader->token.start;
    if (*at != '"') return false;
    *text = (const char *)feel_start_stored_(reader->store);
    for (at++; *at != '"'; at++) {
        char next = *at;
        if (next == '\0') return false;
        if (next == '\\') {
            at++;
            if (!feel_unescape_(&at, &next)) return false;
        }
        if (!feel_store_(reader->store, &next, 1)) return false;
    }
    feel_advance_(reader);
    return feel_store_(reader->store, "", 1);
}

// ---- A tuning's values ----

// `last_input` is that of the curve's point before, since the inputs must rise.
static inline bool feel_take_item_(FeelReader_ *reader, FeelFieldKind_ list, double *last_input) {
    FeelPoint point = {0, 0};
    if (list == FEEL_FIELD_NUMBERS_)
        return feel_take_number_(reader, &point.x) && feel_store_(reader->store, &point.x, sizeof point.x);
    if (list == FEEL_FIELD_IDS_) {
        if (!feel_take_whole_(reader, 0, UINT32_MAX, &point.x)) return false;
        const uint32_t id = (uint32_t)point.x;
        return feel_store_(reader->store, &id, sizeof id);
    }
    if (!feel_take_(reader, "[") || !feel_take_number_(reader, &point.x) || !feel_take_(reader, ",")) return false;
    if (!feel_take_number_(reader, &point.y) || !feel_take_(reader, "]") || point.x <= *last_input) return false;
    *last_input = point.x;
    return feel_store_(reader->store, &point, sizeof point);
}

static inline bool feel_take_list_(FeelReader_ *reader, FeelFieldKind_ list, void *member) {
    const void *items = feel_start_stored_(reader->store);
    double last_input = -HUGE_VAL;
    int count = 0;
    if (!feel_take_(reader, "[")) return false;
    for (; !feel_take_(reader, "]"); count++) {
        if (count > 0 && !feel_take_(reader, ",")) return false;
        if (!feel_take_item_(reader, list, &last_input)) return false;
    }
    if (list == FEEL_FIELD_CURVE_) {
        const FeelCurve curve = {count, (const FeelPoint *)items};
        *(FeelCurve *)member = curve;
        return count >= 2;
    }
    if (list == FEEL_FIELD_NUMBERS_) {
        const FeelNumbers numbers = {count, (const double *)items};
        *(FeelNumbers *)member = numbers;
        return count >= 1;
    }
    const FeelIds ids = {count, (const uint32_t *)items};
    *(FeelIds *)member = ids;
    return true;
}

// For an int or an enum. A compiler may keep an enum in one byte.
static inline void feel_set_whole_(void *member, size_t size, double value) {
    const int as_int = (int)value;
    const unsigned char as_byte = (unsigned char)as_int;
    memcpy(member, size == 1 ? (const void *)&as_byte : (const void *)&as_int, size);
}

static inline bool feel_take_record_(FeelReader_ *reader, const FeelField_ *fields, char *record);

// A whole number or a choice is also given in `*whole`.
static inline bool feel_take_field_(FeelReader_ *reader, const FeelField_ *field, void *member, double *whole) {
    const FeelFieldKind_ kind = field->kind;
    if (kind == FEEL_FIELD_NUMBER_) return feel_take_number_(reader, (double *)member);
    if (kind == FEEL_FIELD_TEXT_) return feel_take_text_(reader, (const char **)member);
    if (kind == FEEL_FIELD_BOOLEAN_) {
        *(bool *)member = feel_take_(reader, "true");
        return *(bool *)member || feel_take_(reader, "false");
    }
    if (kind == FEEL_FIELD_RECORD_) {
        if (field->is_optional) *(bool *)member = true;
        return feel_take_record_(reader, field->fields, (char *)member);
    }
    if (kind == FEEL_FIELD_CURVE_ || kind == FEEL_FIELD_NUMBERS_ || kind == FEEL_FIELD_IDS_)
        return feel_take_list_(reader, kind, member);

    if (kind == FEEL_FIELD_INTEGER_ && !feel_take_whole_(reader, 1, FEEL_LARGEST_INTEGER_, whole)) return false;
    if (kind == FEEL_FIELD_FAMILY_ && !feel_take_whole_(reader, 0, FEEL_LAST_FAMILY_, whole)) return false;
    if (kind == FEEL_FIELD_CHOICE_ && !feel_take_choice_(reader, field->choices, whole)) return false;
    feel_set_whole_(member, field->size, *whole);
    return true;
}

// Makes the path its first `start` characters, and then this key.
static inline void feel_stand_at_(FeelReader_ *reader, size_t start, const char *key, size_t length) {
    snprintf(reader->path + start, sizeof reader->path - start, ".%.*s", (int)(length < 40 ? length : 40), key);
}

static inline bool feel_fail_(FeelReader_ *reader, const char *problem) {
    reader->problem = problem;
    return false;
}

// `seen` has a bit for each field that was there.
static inline bool feel_has_its_fields_(FeelReader_ *reader, const FeelField_ *fields, unsigned seen, int kind) {
    for (int i = 0; fields[i].key; i++) {
        const bool was_seen = (seen >> i & 1) != 0;
        const bool belongs = fields[i].kinds == 0 || (fields[i].kinds >> kind & 1) != 0;
        if (was_seen ? belongs : !belongs || fields[i].is_optional) continue;
        feel_stand_at_(reader, strlen(reader->path), fields[i].key, strlen(fields[i].key));
        return feel_fail_(reader, was_seen ? "is unknown" : "is missing");
    }
    return true;
}

// The record must be all zeros. Records nest only as deep as the tables do, whatever the text holds.
static inline bool feel_take_record_(FeelReader_ *reader, const FeelField_ *fields, char *record) {
    const size_t path_length = strlen(reader->path);
    unsigned seen = 0;
    int kind = 0;
    if (!feel_take_(reader, "{")) return false;
    while (!feel_take_(reader, "}")) {
        if (seen != 0 && !feel_take_(reader, ",")) return false;
        const FeelToken_ key = reader->token;
        if (key.length < 2 || key.start[0] != '"') return false;
        feel_stand_at_(reader, path_length, key.start + 1, key.length - 2);
        int i = 0;
        while (fields[i].key && !feel_is_string_(key, fields[i].key, strlen(fields[i].key))) i++;
        if (!fields[i].key) return feel_fail_(reader, "is unknown");
        if (seen >> i & 1) return feel_fail_(reader, "is there twice");
        seen |= 1u << i;

        double whole = 0;
        feel_advance_(reader);
        if (!feel_take_(reader, ":") || !feel_take_field_(reader, &fields[i], record + fields[i].offset, &whole)) return false;
        if (strcmp(fields[i].key, "kind") == 0) kind = (int)whole;
        reader->path[path_length] = '\0';
    }
    return feel_has_its_fields_(reader, fields, seen, kind);
}

// Reads `, "name": [...]` into an array of records of that size.
static inline bool feel_take_entries_(FeelReader_ *reader, const char *name, const FeelField_ *fields, void *entries,
                                      size_t size, int *count) {
    snprintf(reader->path, sizeof reader->path, "%s", name);
    if (!feel_take_(reader, ",") || !feel_is_string_(reader->token, name, strlen(name))) return false;
    feel_advance_(reader);
    if (!feel_take_(reader, ":") || !feel_take_(reader, "[")) return false;
    for (*count = 0; *count == 0 || feel_take_(reader, ","); ++*count) {
        if (*count == FEEL_MOST_ENTRIES_) return false;
        char *entry = (char *)entries + size * (size_t)*count;
        memset(entry, 0, size);
        snprintf(reader->path, sizeof reader->path, "%s[%d]", name, *count);
        if (!feel_take_record_(reader, fields, entry)) return false;
    }
    return feel_take_(reader, "]");
}

// Reads a message into `store`, which no player may be using. `json[length]` must be 0.
static inline bool feel_read_tuning_(FeelReader_ *reader, FeelTuningStore_ *store, const char *json, size_t length) {
    static const char *const opening[] = {"{", "\"type\"", ":", "\"tuning\"", ",", "\"revision\"", ":"};
    const FeelToken_ start = {json, 0};
    FeelTuning *tuning = &store->tuning;
    double revision = 0;
    reader->token = feel_next_token_(start);
    reader->store = store;
    reader->revision = 0;
    reader->problem = "is not valid";
    snprintf(reader->path, sizeof reader->path, "the message");
    store->used = 0;
    tuning->profiles = store->profiles;
    tuning->contexts = store->contexts;

    for (int i = 0; i < FEEL_COUNT_(opening); i++)
        if (!feel_take_(reader, opening[i])) return false;
    if (!feel_take_whole_(reader, 1, INT32_MAX, &revision)) return false;
    reader->revision = revision;
    if (!feel_take_entries_(reader, "profiles", feel_profile_fields_, store->profiles, sizeof store->profiles[0],
                            &tuning->profile_count)) return false;
    if (!feel_take_entries_(reader, "contexts", feel_context_fields_, store->contexts, sizeof store->contexts[0],
                            &tuning->context_count)) return false;
    snprintf(reader->path, sizeof reader->path, "the end of the message");
    return feel_take_(reader, "}") && reader->token.start == json + length;
}

#endif
