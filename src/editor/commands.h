/* All that a user can tell the editor to do. The app decides which key or button does each. */
#pragma once

enum editor_command {
    EDIT_NOTHING,
    /* In the order of the menu. */
    EDIT_PLAY,
    EDIT_SWITCH_VIEW,
    EDIT_WALL,
    EDIT_RAISE,
    EDIT_LOWER,
    EDIT_TEXTURE,
    EDIT_THING,
    EDIT_DOOR,
    EDIT_LIGHT,
    EDIT_AGAIN,
    EDIT_TURN,
    EDIT_REMOVE,
    EDIT_UNDO,
    EDIT_REDO,
    EDIT_SELECT,
    EDIT_COPY,
    EDIT_PASTE,
    EDIT_LINK,
    EDIT_LIFT,
    EDIT_START,
    EDIT_EXIT,
    EDIT_SECRET,
    EDIT_RAISE_CEILING,
    EDIT_LOWER_CEILING,
    EDIT_BRIGHTEN,
    EDIT_DARKEN,
    EDIT_ERASE,
    EDIT_CLOSER, /* zooms in, or flies down */
    EDIT_FURTHER,
    EDIT_ATTRIBUTES,
    EDIT_SETTINGS,
    EDIT_EVENTS,
    EDIT_FINDINGS,
    EDIT_SAVE,
    EDIT_QUIT,
    /* The rest are not in the menu. */
    EDIT_MENU,
    EDIT_CHOOSE,
    EDIT_BACK,
    EDIT_UP, /* these four are in the order of the directions */
    EDIT_RIGHT,
    EDIT_DOWN,
    EDIT_LEFT,
    EDIT_PAGE_UP,
    EDIT_PAGE_DOWN,
    EDIT_HOME,
    EDIT_END,
    EDIT_NEXT_SURFACE,
    EDIT_BACKSPACE, /* the character before the caret, */
    EDIT_DELETE,    /* or the one after it */
    EDIT_COMMAND_COUNT,
};

/* What is taking the user's commands. */
enum editor_focus {
    FOCUS_WORLD,
    FOCUS_ABOVE,
    FOCUS_LIST,
    FOCUS_SHEET, /* typing narrows it down */
    FOCUS_PROMPT,
};

/* Of the keys or buttons in use, for the present focus. NULL for a command that has none. */
struct command_names {
    const char *commands[EDIT_COMMAND_COUNT];
    const char *moving, *looking;
};

const char *command_label(enum editor_command command);
const char *command_word(enum editor_command command); /* shorter */
