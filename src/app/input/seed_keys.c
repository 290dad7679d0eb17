#include "app/input/seed_keys.h"

#include "app/input/control.h"
#include "app/input/fixed_controls.h"
#include "base/array.h"

/* -1 for none. The top row counts whatever it types, since AZERTY has its digits under Shift. */
static int digit_of(const struct user_input *event, int control) {
    static const int keypad[] = {KEY_KP0, KEY_KP1, KEY_KP2, KEY_KP3, KEY_KP4,
                                 KEY_KP5, KEY_KP6, KEY_KP7, KEY_KP8, KEY_KP9};
    for (int digit = 0; digit < ARRAY_LENGTH(keypad); digit++) {
        if (control == keypad[digit]) {
            return digit;
        }
    }
    if (event->character >= '0' && event->character <= '9') {
        return event->character - '0';
    }
    return control >= KEY_1 && control <= KEY_0 ? (control - KEY_1 + 1) % 10 : -1;
}

bool find_seed_edit(const struct seed_entry *entry, const struct user_input *event, int control,
                    int *edit) {
    static const int arrow_edits[] = {[MENU_UP] = SEED_EDIT_RAISE,
                                      [MENU_DOWN] = SEED_EDIT_LOWER,
                                      [MENU_LEFT] = SEED_EDIT_REMOVE,
                                      [MENU_RIGHT] = 0};
    enum menu_input input = MENU_BACK;
    *edit = digit_of(event, control);
    if (*edit < 0 && control == KEY_BACKSPACE && entry->digits[0] != '\0') {
        *edit = SEED_EDIT_REMOVE;
    } else if (*edit < 0 && find_menu_input(control, &input) && input <= MENU_RIGHT) {
        *edit = arrow_edits[input];
    }
    return *edit >= 0;
}
