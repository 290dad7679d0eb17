/* A terminal without the kitty protocol sends characters, not keys. This puts them back where a US
 * keyboard has them, so that WASD keeps its shape. */
#pragma once

enum keyboard_layout {
    LAYOUT_QWERTY,
    LAYOUT_AZERTY,
};

/* Latin letters do not say which layout typed them, so this goes by XKB_DEFAULT_LAYOUT, or else by
 * the locale. */
enum keyboard_layout keyboard_layout_guess(void);

/* The character on the same key of a US keyboard. Cyrillic is understood in either layout. Any
 * other code point comes back as it is. */
int keyboard_layout_to_us(enum keyboard_layout layout, int character);
