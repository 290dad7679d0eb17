/* Turns a terminal's bytes into key presses and releases. It does no I/O and reads no clock. */
#pragma once

#include "base/input.h"
#include "platform/input/terminal/keyboard_layout.h"

#include <stddef.h>

/* Asks for the kitty keyboard protocol's release reports, and for focus reports; terminals without
 * them ignore this. The terminal display sends both strings itself. Decoding works without them. */
#define TERMINAL_KEYS_REPORTS_ON "\033[>15u\033[?u\033[?1004h"
#define TERMINAL_KEYS_REPORTS_OFF "\033[?1004l\033[<u"

/* Sets a 24-bit colour and asks, by DECRQSS, what is set. The answer comes among the keys. */
#define TERMINAL_COLOUR_QUESTION "\033[48;2;1;2;3m\033P$qm\033\\\033[0m"

enum {
    TERMINAL_KEYS_MAX_SEQUENCE = 48,
    TERMINAL_KEYS_MAX_HELD = 16,
};

struct terminal_key_sink {
    void (*key)(void *context, struct user_input event);
    void (*quit)(void *context); /* Ctrl+C */
    void *context;
};

struct terminal_held_key {
    uint16_t code;
    bool is_surely_held;
    int64_t seen_ns;
    int64_t release_ns; /* INT64_MAX when the terminal will report it */
    int character;
};

/* The fields are private. */
struct terminal_keys {
    struct terminal_key_sink sink;
    char sequence[TERMINAL_KEYS_MAX_SEQUENCE]; /* an unfinished escape sequence */
    int sequence_length;
    int64_t sequence_ns;
    int character, bytes_missing; /* an unfinished UTF-8 character */
    enum keyboard_layout layout;
    bool reports_releases;
    bool has_24_bit_colour;
    struct terminal_held_key held[TERMINAL_KEYS_MAX_HELD];
    int held_count;
    uint16_t last_code; /* the last key without a release report, and its timing */
    int64_t last_ns, last_gap_ns;
    int64_t repeat_delay_ns; /* from a press to its first repeat, as learned */
};

void terminal_keys_init(struct terminal_keys *keys, struct terminal_key_sink sink);

/* It is QWERTY until this is called. */
static inline void terminal_keys_set_layout(struct terminal_keys *keys,
                                            enum keyboard_layout layout) {
    keys->layout = layout;
}

/* Takes what a read returned; a sequence may be split anywhere. */
void terminal_keys_feed(struct terminal_keys *keys, const char *bytes, size_t count,
                        int64_t now_ns);

/* When terminal_keys_advance() next has work to do, or INT64_MAX. */
int64_t terminal_keys_deadline(const struct terminal_keys *keys);

/* Sends what time alone decides: a lone Esc, and guessed releases. Call it after feeding. */
void terminal_keys_advance(struct terminal_keys *keys, int64_t now_ns);

static inline bool terminal_keys_are_reported(const struct terminal_keys *keys) {
    return keys->reports_releases;
}

static inline bool terminal_keys_heard_of_24_bit_colour(const struct terminal_keys *keys) {
    return keys->has_24_bit_colour;
}

/* For when the console goes away. */
void terminal_keys_release_all(struct terminal_keys *keys);
