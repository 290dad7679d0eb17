#include "app/input/editor_keys.h"

#include "base/array.h"

enum {
    IN_WORLD = 1 << FOCUS_WORLD,
    FROM_ABOVE = 1 << FOCUS_ABOVE,
    IN_LIST = 1 << FOCUS_LIST,
    IN_SHEET = 1 << FOCUS_SHEET,
    IN_PROMPT = 1 << FOCUS_PROMPT,
    ON_MAP = IN_WORLD | FROM_ABOVE,
    IN_PICKER = IN_LIST | IN_SHEET,
    IN_PANEL = IN_PICKER | IN_PROMPT,
    AS_TOOL = ON_MAP | IN_LIST, /* the menu shows these, and takes them */
};

/* The first that fits a control counts, and the first named one of a command is shown. */
static const struct key {
    unsigned where;
    int control;
    enum editor_command command;
    const char *name;
} keys[] = {
    // clang-format off
    {IN_PANEL, KEY_ENTER, EDIT_CHOOSE, "Enter"}, {IN_PANEL, BTN_LEFT, EDIT_CHOOSE, NULL},
    {IN_PANEL, BTN_SOUTH, EDIT_CHOOSE, "South"},
    {IN_PANEL, BTN_RIGHT, EDIT_BACK, NULL},      {IN_PANEL, BTN_START, EDIT_BACK, NULL},
    {ON_MAP | IN_PANEL, KEY_ESC, EDIT_BACK, "Esc"},
    {ON_MAP | IN_PANEL, BTN_EAST, EDIT_BACK, "East"},
    {ON_MAP, KEY_ENTER, EDIT_MENU, "Enter"},     {ON_MAP, KEY_F1, EDIT_MENU, NULL},
    {ON_MAP, BTN_RIGHT, EDIT_MENU, NULL},        {ON_MAP, BTN_START, EDIT_MENU, "Start"},

    {IN_PROMPT, BTN_DPAD_UP, EDIT_PAGE_DOWN, NULL}, {IN_PROMPT, BTN_DPAD_DOWN, EDIT_PAGE_UP, NULL},
    {FROM_ABOVE | IN_PANEL, KEY_UP, EDIT_UP, NULL},     {FROM_ABOVE | IN_LIST, KEY_W, EDIT_UP, NULL},
    {FROM_ABOVE | IN_PANEL, KEY_DOWN, EDIT_DOWN, NULL}, {FROM_ABOVE | IN_LIST, KEY_S, EDIT_DOWN, NULL},
    {FROM_ABOVE | IN_PANEL, KEY_LEFT, EDIT_LEFT, NULL}, {FROM_ABOVE, KEY_A, EDIT_LEFT, NULL},
    {FROM_ABOVE | IN_PANEL, KEY_RIGHT, EDIT_RIGHT, NULL}, {FROM_ABOVE, KEY_D, EDIT_RIGHT, NULL},
    {FROM_ABOVE | IN_PANEL, BTN_DPAD_UP, EDIT_UP, NULL},
    {FROM_ABOVE | IN_PANEL, BTN_DPAD_DOWN, EDIT_DOWN, NULL},
    {FROM_ABOVE | IN_PANEL, BTN_DPAD_LEFT, EDIT_LEFT, NULL},
    {FROM_ABOVE | IN_PANEL, BTN_DPAD_RIGHT, EDIT_RIGHT, NULL},
    {FROM_ABOVE | IN_PANEL, CONTROL_LEFT_STICK_UP, EDIT_UP, NULL},
    {FROM_ABOVE | IN_PANEL, CONTROL_LEFT_STICK_DOWN, EDIT_DOWN, NULL},
    {FROM_ABOVE | IN_PANEL, CONTROL_LEFT_STICK_LEFT, EDIT_LEFT, NULL},
    {FROM_ABOVE | IN_PANEL, CONTROL_LEFT_STICK_RIGHT, EDIT_RIGHT, NULL},
    {IN_PICKER, CONTROL_WHEEL_UP, EDIT_UP, NULL}, {IN_PICKER, CONTROL_WHEEL_DOWN, EDIT_DOWN, NULL},
    {IN_PICKER, KEY_PAGEUP, EDIT_PAGE_UP, NULL},  {IN_PICKER, KEY_PAGEDOWN, EDIT_PAGE_DOWN, NULL},
    {IN_PANEL, KEY_HOME, EDIT_HOME, NULL},        {IN_PANEL, KEY_END, EDIT_END, NULL},
    {IN_SHEET, KEY_TAB, EDIT_NEXT_SURFACE, "Tab"}, {IN_SHEET, BTN_MIDDLE, EDIT_NEXT_SURFACE, NULL},
    {IN_SHEET, BTN_WEST, EDIT_NEXT_SURFACE, "West"},
    {IN_SHEET | IN_PROMPT, KEY_BACKSPACE, EDIT_BACKSPACE, NULL},
    {IN_PROMPT, BTN_WEST, EDIT_BACKSPACE, "West"},  {IN_PROMPT, KEY_DELETE, EDIT_DELETE, NULL},

    {AS_TOOL, KEY_F6, EDIT_PLAY, "F6"},          {AS_TOOL, BTN_THUMBR, EDIT_PLAY, "R3"},
    {AS_TOOL, KEY_TAB, EDIT_SWITCH_VIEW, "Tab"}, {AS_TOOL, BTN_SELECT, EDIT_SWITCH_VIEW, "Select"},
    {AS_TOOL, KEY_SPACE, EDIT_WALL, "Space"},    {ON_MAP, BTN_SOUTH, EDIT_WALL, "South"},
    {ON_MAP, BTN_LEFT, EDIT_WALL, NULL},
    {AS_TOOL, KEY_R, EDIT_RAISE, "R"},           {AS_TOOL, BTN_TR, EDIT_RAISE, "R1"},
    {AS_TOOL, KEY_F, EDIT_LOWER, "F"},           {AS_TOOL, BTN_TL, EDIT_LOWER, "L1"},
    {ON_MAP, CONTROL_WHEEL_UP, EDIT_RAISE, NULL}, {ON_MAP, CONTROL_WHEEL_DOWN, EDIT_LOWER, NULL},
    {AS_TOOL, KEY_T, EDIT_TEXTURE, "T"},         {AS_TOOL, BTN_WEST, EDIT_TEXTURE, "West"},
    {ON_MAP, BTN_MIDDLE, EDIT_TEXTURE, NULL},
    {AS_TOOL, KEY_E, EDIT_THING, "E"},           {AS_TOOL, BTN_NORTH, EDIT_THING, "North"},
    {AS_TOOL, KEY_G, EDIT_AGAIN, "G"},           {AS_TOOL, BTN_TR2, EDIT_AGAIN, "R2"},
    {AS_TOOL, KEY_Z, EDIT_UNDO, "Z"},            {AS_TOOL, BTN_THUMBL, EDIT_UNDO, "L3"},
    {AS_TOOL, KEY_M, EDIT_SELECT, "M"},          {AS_TOOL, BTN_TL2, EDIT_SELECT, "L2"},
    {AS_TOOL, KEY_DELETE, EDIT_REMOVE, "Del"},    {ON_MAP, KEY_BACKSPACE, EDIT_REMOVE, NULL},
    {AS_TOOL, KEY_O, EDIT_DOOR, "O"},            {AS_TOOL, KEY_L, EDIT_LIGHT, "L"},
    {AS_TOOL, KEY_Q, EDIT_TURN, "Q"},            {AS_TOOL, KEY_Y, EDIT_REDO, "Y"},
    {AS_TOOL, KEY_C, EDIT_COPY, "C"},            {AS_TOOL, KEY_V, EDIT_PASTE, "V"},
    {AS_TOOL, KEY_K, EDIT_LINK, "K"},            {AS_TOOL, KEY_U, EDIT_LIFT, "U"},
    {AS_TOOL, KEY_B, EDIT_START, "B"},           {AS_TOOL, KEY_X, EDIT_EXIT, "X"},
    {AS_TOOL, KEY_H, EDIT_SECRET, "H"},          {AS_TOOL, KEY_I, EDIT_ATTRIBUTES, "I"},
    {AS_TOOL, KEY_RIGHTBRACE, EDIT_RAISE_CEILING, "]"},
    {AS_TOOL, KEY_LEFTBRACE, EDIT_LOWER_CEILING, "["},
    {AS_TOOL, KEY_DOT, EDIT_BRIGHTEN, "."},      {AS_TOOL, KEY_COMMA, EDIT_DARKEN, ","},
    {AS_TOOL, KEY_EQUAL, EDIT_CLOSER, "="},      {AS_TOOL, KEY_MINUS, EDIT_FURTHER, "-"},
    {FROM_ABOVE, CONTROL_RIGHT_STICK_UP, EDIT_CLOSER, NULL},
    {FROM_ABOVE, CONTROL_RIGHT_STICK_DOWN, EDIT_FURTHER, NULL},
    {AS_TOOL, KEY_P, EDIT_SETTINGS, "P"},        {AS_TOOL, KEY_J, EDIT_EVENTS, "J"},
    {AS_TOOL, KEY_N, EDIT_FINDINGS, "N"},        {AS_TOOL, KEY_F5, EDIT_SAVE, "F5"},
    // clang-format on
};

enum editor_command editor_key_command(enum editor_focus focus, int control) {
    for (const struct key *key = keys; key < keys + ARRAY_LENGTH(keys); key++) {
        if (key->control == control && (key->where >> focus & 1) != 0) {
            return key->command;
        }
    }
    return EDIT_NOTHING;
}

bool editor_command_repeats(enum editor_command command) {
    switch (command) {
    case EDIT_RAISE:
    case EDIT_LOWER:
    case EDIT_AGAIN:
    case EDIT_TURN:
    case EDIT_UNDO:
    case EDIT_REDO:
    case EDIT_RAISE_CEILING:
    case EDIT_LOWER_CEILING:
    case EDIT_BRIGHTEN:
    case EDIT_DARKEN:
    case EDIT_CLOSER:
    case EDIT_FURTHER:
        return true;
    default:
        return command >= EDIT_UP && command != EDIT_NEXT_SURFACE;
    }
}

struct command_names editor_key_names(enum editor_focus focus, enum control_devices devices) {
    bool is_pad = devices == DEVICES_PAD;
    struct command_names names = {.moving = is_pad ? "D-pad" : "Arrows"};
    for (const struct key *key = keys; key < keys + ARRAY_LENGTH(keys); key++) {
        if ((key->where >> focus & 1) != 0 && control_is_on_pad(key->control) == is_pad &&
            names.commands[key->command] == NULL) {
            names.commands[key->command] = key->name;
        }
    }
    if (focus == FOCUS_WORLD) {
        names.moving = is_pad ? "Sticks" : "Arrows";
        names.looking = is_pad ? NULL : "PgUp/Dn";
    } else if (focus == FOCUS_PROMPT && is_pad) {
        names.moving = "Left/Right";
        names.looking = "Up/Down";
    }
    names.commands[EDIT_QUIT] = is_pad ? NULL : "Ctrl+C";
    return names;
}
