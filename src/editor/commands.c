#include "editor/commands.h"

static const struct {
    const char *word, *label;
} names[EDIT_COMMAND_COUNT] = {
    [EDIT_PLAY] = {"play", "Play from here"},
    [EDIT_SWITCH_VIEW] = {"view", "First person, or from above"},
    [EDIT_WALL] = {"wall/dig", "Build a wall, or dig one out"},
    [EDIT_RAISE] = {"raise", "Raise"},
    [EDIT_LOWER] = {"lower", "Lower"},
    [EDIT_TEXTURE] = {"texture", "Texture or picture..."},
    [EDIT_THING] = {"thing", "Place a thing..."},
    [EDIT_DOOR] = {"door", "Door; again for locks or a grate"},
    [EDIT_LIGHT] = {"light", "Light..."},
    [EDIT_AGAIN] = {"again", "The same texture, thing or light"},
    [EDIT_TURN] = {"turn", "Turn a thing or the start"},
    [EDIT_REMOVE] = {"remove", "Remove a thing, light or switch"},
    [EDIT_UNDO] = {"undo", "Undo"},
    [EDIT_REDO] = {"redo", "Redo"},
    [EDIT_SELECT] = {"select", "Select a rectangle"},
    [EDIT_COPY] = {"copy", "Copy"},
    [EDIT_PASTE] = {"paste", "Paste"},
    [EDIT_LINK] = {"link", "Link a switch to what it works"},
    [EDIT_LIFT] = {"lift", "Lift"},
    [EDIT_START] = {"start", "Put the start here"},
    [EDIT_EXIT] = {"exit", "Put an exit here"},
    [EDIT_SECRET] = {"secret", "Secret: push wall, cracks or area"},
    [EDIT_RAISE_CEILING] = {"ceiling up", "Raise the ceiling"},
    [EDIT_LOWER_CEILING] = {"down", "Lower the ceiling"},
    [EDIT_BRIGHTEN] = {"brighter", "More ambient light"},
    [EDIT_DARKEN] = {"darker", "Less ambient light"},
    [EDIT_ERASE] = {"erase", "Erase, leaving outside ground"},
    [EDIT_CLOSER] = {"zoom in", "Zoom in, or fly down"},
    [EDIT_FURTHER] = {"zoom out", "Zoom out, or fly up"},
    [EDIT_ATTRIBUTES] = {"attributes", "Type attributes..."},
    [EDIT_SETTINGS] = {"settings", "Settings: name, sky, music..."},
    [EDIT_EVENTS] = {"events", "Events..."},
    [EDIT_FINDINGS] = {"problems", "Problems and notes..."},
    [EDIT_SAVE] = {"save", "Save now"},
    [EDIT_QUIT] = {"quit", "Save and quit"},
    [EDIT_MENU] = {"menu", ""},
    [EDIT_CHOOSE] = {"choose", ""},
    [EDIT_BACK] = {"cancel", ""},
    [EDIT_NEXT_SURFACE] = {"another surface", ""},
    [EDIT_BACKSPACE] = {"backspace", ""},
};

const char *command_label(enum editor_command command) {
    return names[command].label;
}

const char *command_word(enum editor_command command) {
    return names[command].word;
}
