#include "image/xpm_colour.h"

#include "base/array.h"
#include "image/bitmap.h"
#include "image/colour_names.h"

#include <ctype.h>

/* A colour may be given for several kinds of display. The best comes first: colour, grey, four
 * greys and monochrome. `s` is a name for programs to use, and some files give only "s None". */
static const char *const displays[] = {"c", "g", "g4", "m", "s", NULL};
static const char *const transparent_names[] = {"none", "transparent", NULL};

/* A value runs up to the next kind of display, since a name may have spaces in it. */
static struct span take_value(struct span *rest) {
    struct span value = span_take_word(rest, "");
    for (struct span ahead = *rest; ahead.length > 0; *rest = ahead) {
        struct span word = span_take_word(&ahead, "");
        if (span_find(word, displays) >= 0) {
            break;
        }
        value.length = (int)(word.text + word.length - value.text);
    }
    return value;
}

/* XPM42 names no display. */
static struct span best_value(struct span definition) {
    struct span best = definition;
    int best_display = ARRAY_LENGTH(displays);
    for (int display; (display = span_find(span_take_word(&definition, ""), displays)) >= 0;) {
        struct span value = take_value(&definition);
        if (display < best_display) {
            best = value;
            best_display = display;
        }
    }
    return best;
}

static uint32_t digit_value(char digit) {
    return isdigit((unsigned char)digit) ? digit - '0' : tolower((unsigned char)digit) - 'a' + 10;
}

/* One to four digits a channel, or XPM42's RRGGBBAA. */
static bool read_hexadecimal(struct span digits, uint32_t *rgb) {
    bool has_alpha = digits.length == 8;
    int width = digits.length / 3;
    if (width < 1 || width > 4 || (digits.length % 3 != 0 && !has_alpha) ||
        !span_has_only(digits, "0123456789abcdefABCDEF")) {
        return false;
    }
    *rgb = 0;
    for (int i = 0; i < 3; i++) {
        const char *channel = span_take(&digits, width).text;
        *rgb = *rgb << 8 | digit_value(channel[0]) << 4 | digit_value(channel[width > 1]);
    }
    if (has_alpha && digit_value(digits.text[0]) < 8) {
        *rgb = COLOUR_KEY_DEFAULT;
    }
    return true;
}

bool xpm_read_colour(struct span definition, uint32_t *rgb, struct error *error) {
    struct span value = best_value(span_trim(definition));
    struct span digits = value;
    bool has_hash = span_take_character(&digits, '#'); /* Some write "#None" too. */
    if (span_find(digits, transparent_names) >= 0) {
        *rgb = COLOUR_KEY_DEFAULT;
        return true;
    }
    bool is_known = has_hash ? read_hexadecimal(digits, rgb) : colour_from_name(value, rgb);
    return is_known || error_set(error, "unknown colour '%.*s'; write #rrggbb, an X11 name or None",
                                 SPAN_SHOWN(value));
}
