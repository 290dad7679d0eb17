/* Most terminals send a key once, then nothing for the repeat delay, then quick repeats of the last
 * key pressed alone, and never a release. From that:
 * - A walking key is held across the delay, so that walking does not stutter.
 * - Any other key is held briefly, so that a tap turns the view by a few degrees.
 * - A walking key that was surely down stays down while other keys hide its repeats.
 */
#include "platform/input/terminal/terminal_keys.h"

#include "base/clock.h"
#include "platform/input/terminal/keystroke.h"

#include <linux/input-event-codes.h>
#include <string.h>

#define REPORTED INT64_MAX
#define LONE_ESCAPE_NS (50 * NS_PER_MS)
#define BROKEN_SEQUENCE_NS (500 * NS_PER_MS)
#define TAP_NS (90 * NS_PER_MS)
#define REPEAT_GAP_NS (110 * NS_PER_MS) /* auto-repeat is quicker than this, and fingers slower */
#define WALK_ON_NS (160 * NS_PER_MS)    /* after a repeat */
#define USUAL_DELAY_NS (500 * NS_PER_MS)
#define MIN_DELAY_NS (180 * NS_PER_MS)
#define MAX_DELAY_NS (750 * NS_PER_MS)
#define DELAY_MARGIN_NS (50 * NS_PER_MS)

enum {
    ESCAPE = '\033'
};

enum heading {
    NOT_WALKING = 0,
    AHEAD = 1,
    BACK = -AHEAD,
    RIGHT = 2,
    LEFT = -RIGHT,
};

static int key_heading(uint16_t code) {
    switch (code) {
    case KEY_W:
    case KEY_UP:
        return AHEAD;
    case KEY_S:
    case KEY_DOWN:
        return BACK;
    case KEY_D:
        return RIGHT;
    case KEY_A:
        return LEFT;
    default:
        return NOT_WALKING;
    }
}

void terminal_keys_init(struct terminal_keys *keys, struct terminal_key_sink sink) {
    *keys = (struct terminal_keys){.sink = sink, .repeat_delay_ns = USUAL_DELAY_NS};
}

static void report(const struct terminal_keys *keys, const struct terminal_held_key *key, int value,
                   bool is_repeat) {
    struct user_input event = {INPUT_BUTTON, key->code,
                               value,        key->release_ns != REPORTED,
                               is_repeat,    value != 0 ? key->character : 0};
    keys->sink.key(keys->sink.context, event);
}

static struct terminal_held_key *find_held(struct terminal_keys *keys, uint16_t code) {
    for (int i = 0; i < keys->held_count; i++) {
        if (keys->held[i].code == code) {
            return &keys->held[i];
        }
    }
    return NULL;
}

/* The last key takes its place, so loops that release run backwards. */
static void release(struct terminal_keys *keys, struct terminal_held_key *key) {
    report(keys, key, 0, false);
    *key = keys->held[--keys->held_count];
}

static void hold(struct terminal_keys *keys, struct terminal_held_key key) {
    struct terminal_held_key *slot = find_held(keys, key.code);
    bool is_repeat = slot != NULL;
    if (!is_repeat) {
        if (keys->held_count == TERMINAL_KEYS_MAX_HELD) {
            release(keys, &keys->held[0]);
        }
        slot = &keys->held[keys->held_count++];
    }
    *slot = key;
    report(keys, slot, 1, is_repeat);
}

/* True for an auto-repeat. The gap before a run of them is the keyboard's repeat delay. */
static bool note_timing(struct terminal_keys *keys, uint16_t code, int64_t now_ns) {
    int64_t gap_ns = code == keys->last_code ? now_ns - keys->last_ns : INT64_MAX;
    bool is_repeat = gap_ns <= REPEAT_GAP_NS;
    if (is_repeat && keys->last_gap_ns >= MIN_DELAY_NS && keys->last_gap_ns <= MAX_DELAY_NS) {
        keys->repeat_delay_ns = keys->last_gap_ns;
    }
    keys->last_code = code;
    keys->last_ns = now_ns;
    keys->last_gap_ns = gap_ns;
    return is_repeat;
}

/* Another key has come. The opposite one stops a walk; any other carries it on until `until_ns`. */
static void steer_walking(struct terminal_keys *keys, uint16_t code, int64_t now_ns,
                          int64_t until_ns) {
    for (int i = keys->held_count - 1; i >= 0; i--) {
        struct terminal_held_key *key = &keys->held[i];
        int heading = key_heading(key->code);
        if (heading == NOT_WALKING || key->code == code || key->release_ns == REPORTED) {
            continue;
        }
        key->is_surely_held |= now_ns - key->seen_ns <= REPEAT_GAP_NS; /* pressed together */
        if (heading == -key_heading(code)) {
            release(keys, key);
        } else if (key->is_surely_held && key->release_ns < until_ns) {
            key->release_ns = until_ns;
        }
    }
}

static void press_and_guess(struct terminal_keys *keys, struct keystroke stroke, int64_t now_ns) {
    uint16_t code = stroke.code;
    bool is_repeat = note_timing(keys, code, now_ns);
    int64_t walk_ns = is_repeat ? WALK_ON_NS : keys->repeat_delay_ns + DELAY_MARGIN_NS;
    int64_t other_ns = is_repeat ? REPEAT_GAP_NS : TAP_NS;
    int64_t hold_ns = key_heading(code) == NOT_WALKING ? other_ns : walk_ns;
    steer_walking(keys, code, now_ns, now_ns + walk_ns);
    hold(keys,
         (struct terminal_held_key){code, is_repeat, now_ns, now_ns + hold_ns, stroke.character});
}

/* Only a key that came as a sequence can have its release reported. */
static void take_stroke(struct terminal_keys *keys, struct keystroke stroke, bool is_sequence,
                        int64_t now_ns) {
    struct terminal_held_key *held = find_held(keys, stroke.code);
    keys->reports_releases |= stroke.kind == KEYSTROKE_RELEASES_OFFERED ||
                              stroke.kind == KEYSTROKE_REPEAT || stroke.kind == KEYSTROKE_RELEASE;
    if (stroke.kind == KEYSTROKE_PRESS && !(is_sequence && keys->reports_releases)) {
        press_and_guess(keys, stroke, now_ns);
    } else if (stroke.kind == KEYSTROKE_PRESS || (stroke.kind == KEYSTROKE_REPEAT && held)) {
        hold(keys,
             (struct terminal_held_key){stroke.code, true, now_ns, REPORTED, stroke.character});
    } else if (stroke.kind == KEYSTROKE_RELEASE && held) {
        release(keys, held);
    } else if (stroke.kind == KEYSTROKE_FOCUS_LOST) {
        terminal_keys_release_all(keys); /* their releases will go to another window */
    } else if (stroke.kind == KEYSTROKE_QUIT) {
        keys->sink.quit(keys->sink.context);
    }
}

/* An answer is ESC P, a digit and some text. It runs up to the ESC of the ESC \ that ends it. */
static bool is_in_answer(const struct terminal_keys *keys) {
    return keys->sequence_length > 1 && keys->sequence[1] == 'P';
}

/* An ESC with nothing after it is the key; the start of a longer sequence is dropped. */
static void abandon_sequence(struct terminal_keys *keys, int64_t now_ns) {
    bool is_lone_escape = keys->sequence_length == 1;
    keys->has_24_bit_colour |= is_in_answer(keys) && (strstr(keys->sequence, ":1:2:3") != NULL ||
                                                      strstr(keys->sequence, ";1;2;3") != NULL);
    keys->sequence_length = 0;
    if (is_lone_escape) {
        take_stroke(keys, keystroke_from_character(ESCAPE), false, now_ns);
    }
}

static bool continues_sequence(const struct terminal_keys *keys, unsigned char byte) {
    if (keys->sequence_length == 1) {
        return byte == '[' || byte == 'O' || byte == 'P' || byte == '\\';
    }
    if (keys->sequence_length == 2 && is_in_answer(keys)) {
        return byte == '0' || byte == '1';
    }
    return keys->sequence_length > 1 && byte >= ' ' && byte <= '~';
}

/* One too long to keep is still followed to its end, and then dropped. */
static void extend_sequence(struct terminal_keys *keys, unsigned char byte, int64_t now_ns) {
    int length = keys->sequence_length;
    bool ends_answer = length == 1 && byte == '\\';
    bool is_final =
        length > 1 && byte >= '@' && !(length == 2 && byte == '[') && !is_in_answer(keys);
    bool fits = length < TERMINAL_KEYS_MAX_SEQUENCE - 1;
    keys->sequence_ns = now_ns;
    if (fits) {
        keys->sequence[keys->sequence_length++] = byte;
        keys->sequence[keys->sequence_length] = '\0';
    }
    if (is_final || ends_answer) {
        keys->sequence_length = 0;
    }
    if (is_final && fits) {
        take_stroke(keys, keystroke_from_sequence(keys->sequence + 1), true, now_ns);
    }
}

/* True when that completes a character. A broken one is dropped. */
static bool extend_character(struct terminal_keys *keys, unsigned char byte) {
    if (byte < 0x80 || byte >= 0xc0) {
        keys->bytes_missing = byte < 0x80 ? 0 : byte < 0xe0 ? 1 : byte < 0xf0 ? 2 : 3;
        keys->character = byte < 0x80 ? byte : byte & (0x3f >> keys->bytes_missing);
        return byte < 0x80;
    }
    if (keys->bytes_missing == 0) {
        return false;
    }
    keys->character = keys->character << 6 | (byte & 0x3f);
    return --keys->bytes_missing == 0 && keys->character >= 0x80;
}

void terminal_keys_feed(struct terminal_keys *keys, const char *bytes, size_t count,
                        int64_t now_ns) {
    for (size_t i = 0; i < count; i++) {
        unsigned char byte = bytes[i];
        if (!continues_sequence(keys, byte)) {
            abandon_sequence(keys, now_ns);
        }
        if (keys->sequence_length > 0 || byte == ESCAPE) {
            keys->bytes_missing = 0;
            extend_sequence(keys, byte, now_ns);
        } else if (extend_character(keys, byte)) {
            int character = keyboard_layout_to_us(keys->layout, keys->character);
            struct keystroke stroke = keystroke_from_character(character);
            stroke.character = keys->character;
            take_stroke(keys, stroke, false, now_ns);
        }
    }
}

/* A terminal that reports releases spells Esc out, so there a lone ESC is a split sequence. */
static int64_t sequence_deadline(const struct terminal_keys *keys) {
    if (keys->sequence_length == 0) {
        return INT64_MAX;
    }
    bool may_be_key = keys->sequence_length == 1 && !keys->reports_releases;
    return keys->sequence_ns + (may_be_key ? LONE_ESCAPE_NS : BROKEN_SEQUENCE_NS);
}

int64_t terminal_keys_deadline(const struct terminal_keys *keys) {
    int64_t deadline_ns = sequence_deadline(keys);
    for (int i = 0; i < keys->held_count; i++) {
        if (keys->held[i].release_ns < deadline_ns) {
            deadline_ns = keys->held[i].release_ns;
        }
    }
    return deadline_ns;
}

void terminal_keys_advance(struct terminal_keys *keys, int64_t now_ns) {
    for (int i = keys->held_count - 1; i >= 0; i--) {
        if (keys->held[i].release_ns <= now_ns) {
            release(keys, &keys->held[i]);
        }
    }
    if (now_ns >= sequence_deadline(keys)) {
        abandon_sequence(keys, now_ns);
    }
}

void terminal_keys_release_all(struct terminal_keys *keys) {
    keys->sequence_length = 0;
    while (keys->held_count > 0) {
        release(keys, &keys->held[keys->held_count - 1]);
    }
}
