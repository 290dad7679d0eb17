/* What one character or one whole escape sequence from a terminal means. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum keystroke_kind {
    KEYSTROKE_NONE,
    KEYSTROKE_PRESS, /* or a repeat, from a terminal that does not tell them apart */
    KEYSTROKE_REPEAT,
    KEYSTROKE_RELEASE,
    KEYSTROKE_QUIT,
    KEYSTROKE_FOCUS_LOST,
    KEYSTROKE_RELEASES_OFFERED, /* the terminal's answer to TERMINAL_KEYS_REPORTS_ON */
};

struct keystroke {
    enum keystroke_kind kind;
    uint16_t code; /* from <linux/input-event-codes.h> */
    int character; /* that it types, or 0 */
};

/* Characters are placed as on a US keyboard; Shift and Ctrl are dropped. A code point beyond
 * ASCII is KEY_UNKNOWN. */
struct keystroke keystroke_from_character(int character);

/* What that key of a US keyboard types; 0 for nothing printable. */
int keystroke_us_character(int code, bool is_shifted);

/* `sequence` is what follows the ESC, from its '[' or 'O' to its final byte. */
struct keystroke keystroke_from_sequence(const char *sequence);
