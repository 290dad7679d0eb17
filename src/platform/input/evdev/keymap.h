/* The character that each key of an evdev keyboard types, which evdev itself does not say. */
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum keymap_modifier {
    KEYMAP_SHIFT = 1 << 0,
    KEYMAP_ALT_GR = 1 << 1,
    KEYMAP_TABLES = 1 << 2,
};

enum {
    KEYMAP_KEYS = 128
};

struct keymap {
    uint16_t characters[KEYMAP_TABLES][KEYMAP_KEYS]; /* by modifiers; 0 for none */
};

/* That of the virtual terminal `fd`, as loadkeys set it; a US keyboard's if that is -1. */
void keymap_read(struct keymap *keymap, int fd);

int keymap_character(const struct keymap *keymap, unsigned code, unsigned modifiers);
