#include "platform/input/terminal/keystroke.h"

#include "base/array.h"
#include "base/input.h"

#include <linux/input-event-codes.h>
#include <stdbool.h>
#include <string.h>

enum {
    CTRL_C = 3,
    ASCII_END = 128,
    MAX_PARAMETER = 0x10ffff,
    MODIFIER_SHIFT = 1,
    MODIFIER_CTRL = 4,
    MODIFIER_CAPS_LOCK = 64,
    KITTY_FIRST_NAMED_KEY = 0xe000,
    KITTY_REPEAT = 2,
    KITTY_RELEASE = 3,
    KITTY_FLAG_EVENT_TYPES = 2,
};

struct key_name {
    int name;
    uint16_t code;
};

/* ESC [ key : shifted key : key on a US layout ; modifiers + 1 : event type, then a final byte. */
struct parameters {
    int key, shifted_key, us_key, modifiers, event;
    char final;
};

static const struct key_name control_keys[] = {
    {'\t', KEY_TAB},       {'\r', KEY_ENTER},    {'\n', KEY_ENTER}, {'\033', KEY_ESC},
    {'\b', KEY_BACKSPACE}, {127, KEY_BACKSPACE}, {' ', KEY_SPACE},
};

/* By the final byte. */
static const struct key_name letter_keys[] = {
    {'A', KEY_UP},   {'B', KEY_DOWN}, {'C', KEY_RIGHT}, {'D', KEY_LEFT},
    {'H', KEY_HOME}, {'F', KEY_END},  {'P', KEY_F1},    {'Q', KEY_F2},
    {'R', KEY_F3},   {'S', KEY_F4},   {'Z', KEY_TAB},
};

/* By the number before a '~'. */
static const struct key_name tilde_keys[] = {
    {1, KEY_HOME},     {2, KEY_INSERT}, {3, KEY_DELETE}, {4, KEY_END},  {5, KEY_PAGEUP},
    {6, KEY_PAGEDOWN}, {7, KEY_HOME},   {8, KEY_END},    {11, KEY_F1},  {12, KEY_F2},
    {13, KEY_F3},      {14, KEY_F4},    {15, KEY_F5},    {17, KEY_F6},  {18, KEY_F7},
    {19, KEY_F8},      {20, KEY_F9},    {21, KEY_F10},   {23, KEY_F11}, {24, KEY_F12},
};

/* The kitty protocol's numbers for keys that have no character. */
static const struct key_name kitty_keys[] = {
    {57399, KEY_KP0},        {57400, KEY_KP1},       {57401, KEY_KP2},      {57402, KEY_KP3},
    {57403, KEY_KP4},        {57404, KEY_KP5},       {57405, KEY_KP6},      {57406, KEY_KP7},
    {57407, KEY_KP8},        {57408, KEY_KP9},       {57414, KEY_ENTER},    {57417, KEY_LEFT},
    {57418, KEY_RIGHT},      {57419, KEY_UP},        {57420, KEY_DOWN},     {57421, KEY_PAGEUP},
    {57422, KEY_PAGEDOWN},   {57441, KEY_LEFTSHIFT}, {57442, KEY_LEFTCTRL}, {57443, KEY_LEFTALT},
    {57447, KEY_RIGHTSHIFT}, {57448, KEY_RIGHTCTRL}, {57449, KEY_RIGHTALT},
};

/* Key codes count along the rows of a keyboard. */
static const struct {
    uint16_t first_code;
    const char *plain, *shifted;
} keyboard_rows[] = {
    {KEY_1, "1234567890-=", "!@#$%^&*()_+"},
    {KEY_Q, "qwertyuiop[]", "QWERTYUIOP{}"},
    {KEY_A, "asdfghjkl;'`", "ASDFGHJKL:\"~"},
    {KEY_BACKSLASH, "\\zxcvbnm,./", "|ZXCVBNM<>?"},
};

static uint16_t look_up(const struct key_name *keys, int count, int name) {
    for (int i = 0; i < count; i++) {
        if (keys[i].name == name) {
            return keys[i].code;
        }
    }
    return KEY_RESERVED;
}

static uint16_t character_code(int character) {
    for (int row = 0; row < ARRAY_LENGTH(keyboard_rows); row++) {
        for (int i = 0; keyboard_rows[row].plain[i] != '\0'; i++) {
            if (keyboard_rows[row].plain[i] == character ||
                keyboard_rows[row].shifted[i] == character) {
                return keyboard_rows[row].first_code + i;
            }
        }
    }
    return look_up(control_keys, ARRAY_LENGTH(control_keys), character);
}

int keystroke_us_character(int code, bool is_shifted) {
    for (int row = 0; row < ARRAY_LENGTH(keyboard_rows); row++) {
        int place = code - keyboard_rows[row].first_code;
        if (place >= 0 && place < (int)strlen(keyboard_rows[row].plain)) {
            return (is_shifted ? keyboard_rows[row].shifted : keyboard_rows[row].plain)[place];
        }
    }
    return code == KEY_SPACE ? ' ' : 0;
}

static struct keystroke stroke_of(enum keystroke_kind kind, uint16_t code) {
    return (struct keystroke){code == KEY_RESERVED ? KEYSTROKE_NONE : kind, code, 0};
}

struct keystroke keystroke_from_character(int character) {
    if (character == CTRL_C) {
        return (struct keystroke){.kind = KEYSTROKE_QUIT};
    }
    uint16_t code = character < ASCII_END ? character_code(character) : KEY_UNKNOWN;
    if (code == KEY_RESERVED && character >= 1 && character <= 'z' - 'a' + 1) {
        code = character_code('a' + character - 1); /* Ctrl and a letter */
    }
    return stroke_of(KEYSTROKE_PRESS, code);
}

static struct parameters parse_parameters(const char *text) {
    int values[2][3] = {{0}};
    int field = 0;
    int part = 0;
    for (; *text >= '0' && *text <= ';'; text++) {
        if (*text == ';') {
            field++;
            part = 0;
        } else if (*text == ':') {
            part++;
        } else if (field < 2 && part < 3 && values[field][part] <= MAX_PARAMETER) {
            values[field][part] = 10 * values[field][part] + (*text - '0');
        }
    }
    int modifiers = values[1][0] > 0 ? values[1][0] - 1 : 0;
    return (struct parameters){values[0][0], values[0][1], values[0][2],
                               modifiers,    values[1][1], *text};
}

/* Like evdev, this goes by where a key is, so WASD is the same shape on every layout. */
static uint16_t parameters_code(struct parameters parameters) {
    int key = parameters.us_key != 0 ? parameters.us_key : parameters.key;
    switch (parameters.final) {
    case 'u':
        return key < ASCII_END ? character_code(key)
                               : look_up(kitty_keys, ARRAY_LENGTH(kitty_keys), key);
    case '~':
        return look_up(tilde_keys, ARRAY_LENGTH(tilde_keys), key);
    default:
        return look_up(letter_keys, ARRAY_LENGTH(letter_keys), parameters.final);
    }
}

static int parameters_character(struct parameters parameters) {
    bool is_shifted = (parameters.modifiers & MODIFIER_SHIFT) && parameters.shifted_key != 0;
    int key = is_shifted ? parameters.shifted_key : parameters.key;
    return parameters.final == 'u' && key < KITTY_FIRST_NAMED_KEY
               ? character_modified(key, parameters.modifiers & MODIFIER_CTRL,
                                    parameters.modifiers & MODIFIER_CAPS_LOCK)
               : 0;
}

/* But Ctrl+C goes by the letter on the key, where the layout has Latin letters. */
static bool is_ctrl_c(struct parameters parameters) {
    int letter = parameters.key < ASCII_END ? parameters.key : parameters.us_key;
    return parameters.final == 'u' && letter == 'c' && (parameters.modifiers & MODIFIER_CTRL) &&
           parameters.event != KITTY_RELEASE;
}

struct keystroke keystroke_from_sequence(const char *sequence) {
    if (strcmp(sequence, "[O") == 0) {
        return (struct keystroke){.kind = KEYSTROKE_FOCUS_LOST};
    }
    if (sequence[1] == '[') { /* the Linux console's F1 to F5 */
        bool is_known = sequence[2] >= 'A' && sequence[2] <= 'E';
        return stroke_of(KEYSTROKE_PRESS, is_known ? KEY_F1 + sequence[2] - 'A' : KEY_RESERVED);
    }
    if (sequence[1] == '?') {
        struct parameters answer = parse_parameters(sequence + 2);
        bool offered = answer.final == 'u' && (answer.key & KITTY_FLAG_EVENT_TYPES);
        return (struct keystroke){.kind = offered ? KEYSTROKE_RELEASES_OFFERED : KEYSTROKE_NONE};
    }
    struct parameters parameters = parse_parameters(sequence + 1);
    if (is_ctrl_c(parameters)) {
        return (struct keystroke){.kind = KEYSTROKE_QUIT};
    }
    enum keystroke_kind kind = parameters.event == KITTY_RELEASE  ? KEYSTROKE_RELEASE
                               : parameters.event == KITTY_REPEAT ? KEYSTROKE_REPEAT
                                                                  : KEYSTROKE_PRESS;
    struct keystroke stroke = stroke_of(kind, parameters_code(parameters));
    stroke.character = parameters_character(parameters);
    return stroke;
}
