// Damages the studio's messages at random, feeds them to the link as if they had come over its socket, and plays with
// whatever it takes. Build it with sanitizers. Arguments: the number of rounds, and a file that holds a sound message.
#define FEEL_REPORT(problem, name) ((void)(problem), (void)(name))
#include "feelbench_link.h"

#define MOST_BYTES (1 << 16)

static uint32_t seed = 17;

static size_t below(size_t limit) {
    seed ^= seed << 13;
    seed ^= seed >> 17;
    seed ^= seed << 5;
    return limit > 0 ? seed % limit : 0;
}

static size_t replace(char *text, size_t length, size_t at, size_t removed, const char *added, size_t added_length) {
    if (removed > length - at) removed = length - at;
    if (length - removed + added_length > MOST_BYTES) return length;
    memmove(text + at + added_length, text + at + removed, length - at - removed);
    memcpy(text + at, added, added_length);
    return length - removed + added_length;
}

static size_t damage(char *text, size_t length, const char *sound, size_t sound_length) {
    static const char *const numbers[] = {"0", "-1", "1", "256", "257", "1e308", "-1e308", "1e-320", "1e999", "4294967296", "0.5"};
    static const char *const pieces[] = {"[", "]", "{", "}", ",", ":", "\"", "\\", "\\u", "\\u00", "\\u001f", "[]", "{}", "null", "true"};
    size_t at = below(length);
    const char byte = (char)below(256), *word = pieces[below((size_t)FEEL_COUNT_(pieces))];
    const size_t from = below(sound_length);
    switch (below(8)) {
    case 0: return replace(text, length, at, 1, &byte, 1);
    case 1: return replace(text, length, at, below(3), word, strlen(word));
    case 2: return replace(text, length, at, below(60), "", 0);
    case 3: return replace(text, length, at, 0, sound + from, below(sound_length - from));
    case 4: return at;
    default: // Another number keeps the JSON whole, and so reaches the stages.
        while (at < length && !strchr(":[,", text[at])) at++;
        if (at + 1 >= length || text[at + 1] < '0' || text[at + 1] > '9') return length;
        size_t end = at + 1;
        while (end < length && strchr("0123456789.", text[end])) end++;
        word = numbers[below((size_t)FEEL_COUNT_(numbers))];
        return replace(text, length, at + 1, end - at - 1, word, strlen(word));
    }
}

static void play(FeelPlayer *player) {
    const FeelTuning *tuning = feel_player_tuning(player);
    for (int frame = 0; frame < 4 * tuning->context_count; frame++) {
        const double x = (double)below(201) / 100 - 1, y = (double)below(201) / 100 - 1;
        const FeelGyroSample sample = {4, 50 * x, 50 * y, 1, 0, 1, 0};
        const FeelInput input = {x, y, y, x, x, y, 100 * x, 100 * y, &sample, 1, false};
        feel_player_set_profile(player, tuning->profiles[below((size_t)tuning->profile_count)].model);
        feel_player_set_context(player, tuning->contexts[frame / 4].name);
        feel_player_update(player, &input, 16);
    }
}

// In a block of exactly its size, so that a read past its end is caught.
static void read_alone(FeelLink_ *link, FeelPlayer *player, const char *text, size_t length) {
    char *exact = (char *)calloc(length + 1, 1);
    memcpy(exact, text, length);
    feel_link_take_tuning_(link, player, exact, length);
    free(exact);
}

// With the handshake's answer and the WebSocket's head, which are damaged too, and in pieces of any size.
static void read_from_wire(FeelLink_ *link, FeelPlayer *player, const char *text, size_t length) {
    static char stream[MOST_BYTES + 64];
    FeelWire_ *wire = &link->wire;
    size_t size = (size_t)sprintf(stream, "HTTP/1.1 101 \r\n\r\n\x81\x7f");
    for (int shift = 56; shift >= 0; shift -= 8) stream[size++] = (char)((uint64_t)length >> shift);
    if (below(2) == 0) stream[below(size)] = (char)below(256);
    memcpy(stream + size, text, length);
    size += length;
    wire->state = FEEL_WIRE_OPENING_;
    wire->in_length = 0;
    for (size_t at = 0, piece; at < size && wire->state != FEEL_WIRE_CLOSED_; at += piece) {
        piece = 1 + below(at < 30 ? 5 : size - at);
        if (piece > size - at) piece = size - at;
        memcpy(wire->in + wire->in_length, stream + at, piece);
        wire->in_length += piece;
        if (wire->state == FEEL_WIRE_OPENING_) feel_wire_take_answer_(wire);
        if (wire->state == FEEL_WIRE_OPEN_) feel_link_take_messages_(link, player);
    }
}

int main(int count, char **arguments) {
    static char sound[MOST_BYTES], text[MOST_BYTES];
    static FeelLink_ link;
    static FeelPlayer player;
    FILE *file = count > 2 ? fopen(arguments[2], "rb") : NULL;
    if (!file) return 1;
    const size_t sound_length = fread(sound, 1, sizeof sound, file);
    fclose(file);
    const int rounds = atoi(arguments[1]);
    int taken = 0;
    link.wire.handle = -1;
    for (int round = 0; round < rounds; round++) {
        const FeelTuning *before = feel_player_tuning(&player);
        size_t length = sound_length;
        memcpy(text, sound, length);
        for (size_t left = 1 + below(4); left > 0; left--) length = damage(text, length, sound, sound_length);
        link.frame_ms += 16;
        link.wire.out_length = 0;
        if (round % 2 == 0) read_alone(&link, &player, text, length);
        else read_from_wire(&link, &player, text, length);
        taken += feel_player_tuning(&player) != before;
        play(&player);
        feel_link_say_state_(&link, &player);
    }
    printf("took %d of %d\n", taken, rounds);
    return 0;
}
