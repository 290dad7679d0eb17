#include "app/input/fixed_controls.h"

#include "app/input/control.h"
#include "base/array.h"

static const struct {
    enum menu_input input;
    int controls[5];
} menu_controls[] = {
    {MENU_UP, {KEY_UP, KEY_W, BTN_DPAD_UP, CONTROL_LEFT_STICK_UP, CONTROL_WHEEL_UP}},
    {MENU_DOWN, {KEY_DOWN, KEY_S, BTN_DPAD_DOWN, CONTROL_LEFT_STICK_DOWN, CONTROL_WHEEL_DOWN}},
    {MENU_LEFT,
     {KEY_LEFT, KEY_A, BTN_DPAD_LEFT, CONTROL_LEFT_STICK_LEFT, CONTROL_RIGHT_STICK_LEFT}},
    {MENU_RIGHT,
     {KEY_RIGHT, KEY_D, BTN_DPAD_RIGHT, CONTROL_LEFT_STICK_RIGHT, CONTROL_RIGHT_STICK_RIGHT}},
    {MENU_CHOOSE, {KEY_ENTER, KEY_KPENTER, KEY_SPACE, BTN_SOUTH, BTN_LEFT}},
    {MENU_BACK, {KEY_ESC, KEY_BACKSPACE, BTN_EAST, BTN_START, BTN_RIGHT}},
};

static const int lab_controls[] = {
    [LAB_KEY_LEFT_BRACKET] = KEY_LEFTBRACE,
    [LAB_KEY_RIGHT_BRACKET] = KEY_RIGHTBRACE,
    [LAB_KEY_COMMA] = KEY_COMMA,
    [LAB_KEY_FULL_STOP] = KEY_DOT,
    [LAB_KEY_MINUS] = KEY_MINUS,
    [LAB_KEY_EQUALS] = KEY_EQUAL,
};

bool find_menu_input(int control, enum menu_input *input) {
    for (int i = 0; i < ARRAY_LENGTH(menu_controls); i++) {
        for (int place = 0; place < ARRAY_LENGTH(menu_controls[i].controls); place++) {
            if (menu_controls[i].controls[place] == control) {
                *input = menu_controls[i].input;
                return true;
            }
        }
    }
    return false;
}

bool find_lab_key(int control, enum lab_key *key) {
    for (int i = 0; i < ARRAY_LENGTH(lab_controls); i++) {
        if (lab_controls[i] == control) {
            *key = i;
            return true;
        }
    }
    return false;
}
