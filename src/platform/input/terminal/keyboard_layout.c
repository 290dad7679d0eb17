#include "platform/input/terminal/keyboard_layout.h"

#include "base/array.h"

#include <stdlib.h>
#include <string.h>
#include <uchar.h>

struct placing {
    const char16_t *typed;
    const char *us;
};

static const struct placing azerty = {u"azqwm,AZQWM&é\"'(èç_à", "qwaz;mQWAZ:123457980"};
static const struct placing cyrillic[] = {
    {u"йцукенгшщзхъфывапролджэячсмитьбюё", "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"},
    {u"ЙЦУКЕНГШЩЗХЪФЫВАПРОЛДЖЭЯЧСМИТЬБЮЁ", "qwertyuiop[]asdfghjkl;'zxcvbnm,.`"},
    {u"іІїЇєЄўЎ", "ss]]''oo"}, /* Ukrainian and Belarusian */
};

static const char *first_set(const char *const *variables, int count) {
    for (int i = 0; i < count; i++) {
        const char *value = getenv(variables[i]);
        if (value && *value) {
            return value;
        }
    }
    return "";
}

enum keyboard_layout keyboard_layout_guess(void) {
    static const char *const variables[] = {"XKB_DEFAULT_LAYOUT", "LC_ALL", "LC_CTYPE", "LANG"};
    static const char *const azerty_names[] = {"fr", "be", "fr_FR", "fr_BE", "nl_BE"};
    const char *value = first_set(variables, ARRAY_LENGTH(variables));
    size_t length = strcspn(value, ",.@");
    for (int i = 0; i < ARRAY_LENGTH(azerty_names); i++) {
        if (strlen(azerty_names[i]) == length && strncmp(value, azerty_names[i], length) == 0) {
            return LAYOUT_AZERTY;
        }
    }
    return LAYOUT_QWERTY;
}

static int place(const struct placing *placing, int character) {
    for (int i = 0; placing->typed[i] != 0; i++) {
        if (placing->typed[i] == character) {
            return placing->us[i];
        }
    }
    return character;
}

int keyboard_layout_to_us(enum keyboard_layout layout, int character) {
    int placed = layout == LAYOUT_AZERTY ? place(&azerty, character) : character;
    for (int i = 0; i < ARRAY_LENGTH(cyrillic); i++) {
        placed = place(&cyrillic[i], placed);
    }
    return placed;
}
