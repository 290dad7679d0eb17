#include "platform/input/evdev/keymap.h"

#include "platform/input/terminal/keystroke.h"

#include <linux/kd.h>
#include <linux/keyboard.h>
#include <sys/ioctl.h>

enum {
    UNICODE_MARK = 0xf000, /* the kernel flips these bits of a code point */
    KEY_TYPES = KT_BRL + 1,
};

static int character_of(unsigned value) {
    if (KTYP(value) >= KEY_TYPES) {
        return (int)(value ^ UNICODE_MARK);
    }
    return KTYP(value) == KT_LATIN || KTYP(value) == KT_LETTER ? (int)KVAL(value) : 0;
}

void keymap_read(struct keymap *keymap, int fd) {
    for (int table = 0; table < KEYMAP_TABLES; table++) {
        for (int code = 0; code < KEYMAP_KEYS; code++) {
            struct kbentry entry = {.kb_table = table, .kb_index = code};
            keymap->characters[table][code] =
                (uint16_t)(ioctl(fd, KDGKBENT, &entry) == 0
                               ? character_of(entry.kb_value)
                               : keystroke_us_character(code, (table & KEYMAP_SHIFT) != 0));
        }
    }
}

int keymap_character(const struct keymap *keymap, unsigned code, unsigned modifiers) {
    return code < KEYMAP_KEYS ? keymap->characters[modifiers][code] : 0;
}
