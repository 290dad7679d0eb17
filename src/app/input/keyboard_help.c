#include "app/input/keyboard_help.h"

#include "base/array.h"

static const struct {
    int key, stands_for;
} keypad[] = {
    {KEY_KP8, KEY_UP},     {KEY_KP2, KEY_DOWN},     {KEY_KP4, KEY_LEFT},      {KEY_KP6, KEY_RIGHT},
    {KEY_KP9, KEY_PAGEUP}, {KEY_KP3, KEY_PAGEDOWN}, {KEY_KPENTER, KEY_ENTER},
};

int keypad_stand_in(const struct bindings *bindings, int code) {
    for (int i = 0; i < ARRAY_LENGTH(keypad); i++) {
        if (keypad[i].key == code && bindings_action(bindings, code) == ACTION_UNBOUND) {
            return keypad[i].stands_for;
        }
    }
    return code;
}

bool suggests_other_layout(const struct user_input *event) {
    return event->release_is_guessed && event->value != 0 &&
           (event->code == KEY_Z || event->code == KEY_Q || event->code == KEY_UNKNOWN);
}
