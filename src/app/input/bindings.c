#include "app/input/bindings.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#define EMPTY_LIST "none"

static const struct {
    const char *key, *label;
    int controls[MAX_ACTION_CONTROLS];
} actions[ACTION_COUNT] = {
    [ACTION_FORWARD] = {"forward", "Forward", {KEY_W, KEY_UP, CONTROL_LEFT_STICK_UP, BTN_DPAD_UP}},
    [ACTION_BACK] = {"back", "Back", {KEY_S, KEY_DOWN, CONTROL_LEFT_STICK_DOWN, BTN_DPAD_DOWN}},
    [ACTION_TURN_LEFT] = {"turn-left",
                          "Turn left",
                          {KEY_LEFT, CONTROL_RIGHT_STICK_LEFT, BTN_DPAD_LEFT}},
    [ACTION_TURN_RIGHT] = {"turn-right",
                           "Turn right",
                           {KEY_RIGHT, CONTROL_RIGHT_STICK_RIGHT, BTN_DPAD_RIGHT}},
    [ACTION_STRAFE_LEFT] = {"strafe-left", "Strafe left", {KEY_A, CONTROL_LEFT_STICK_LEFT}},
    [ACTION_STRAFE_RIGHT] = {"strafe-right", "Strafe right", {KEY_D, CONTROL_LEFT_STICK_RIGHT}},
    [ACTION_LOOK_UP] = {"look-up", "Look up", {KEY_PAGEUP, CONTROL_RIGHT_STICK_UP}},
    [ACTION_LOOK_DOWN] = {"look-down", "Look down", {KEY_PAGEDOWN, CONTROL_RIGHT_STICK_DOWN}},
    [ACTION_FIRE] = {"fire", "Fire", {KEY_X, KEY_LEFTCTRL, BTN_LEFT, KEY_RIGHTCTRL, BTN_TR2}},
    [ACTION_RAISE] = {"raise", "Raise the gun", {KEY_E, BTN_RIGHT, BTN_TL2}},
    [ACTION_USE] = {"use", "Use", {KEY_F, KEY_ENTER, BTN_WEST}},
    [ACTION_JUMP] = {"jump", "Jump", {KEY_SPACE, BTN_SOUTH}},
    [ACTION_CROUCH] = {"crouch", "Crouch", {KEY_Z, BTN_EAST}},
    [ACTION_RUN] = {"run", "Run", {KEY_LEFTSHIFT, KEY_RIGHTSHIFT}},
    [ACTION_ALWAYS_RUN] = {"always-run", "Always run", {KEY_R, BTN_THUMBL}},
    [ACTION_WEAPON_1] = {"weapon-1", "Pistol", {KEY_1}},
    [ACTION_WEAPON_2] = {"weapon-2", "Shotgun", {KEY_2}},
    [ACTION_WEAPON_3] = {"weapon-3", "Rifle", {KEY_3}},
    [ACTION_WEAPON_4] = {"weapon-4", "Breacher", {KEY_4}},
    [ACTION_WEAPON_5] = {"weapon-5", "Wrench", {KEY_5}},
    [ACTION_WEAPON_6] = {"weapon-6", "Ray gun", {KEY_6}},
    [ACTION_NEXT_WEAPON] = {"next-weapon", "Next weapon", {KEY_Q, CONTROL_WHEEL_DOWN, BTN_TR}},
    [ACTION_PREVIOUS_WEAPON] = {"previous-weapon", "Previous weapon", {CONTROL_WHEEL_UP, BTN_TL}},
    [ACTION_XRAY] = {"xray", "X-ray", {KEY_G, BTN_NORTH}},
    [ACTION_AUTOMAP] = {"automap", "Automap", {KEY_TAB, BTN_SELECT}},
    [ACTION_MENU] = {"menu", "Menu", {KEY_ESC, BTN_START}},
    [ACTION_QUICK_SAVE] = {"quick-save", "Quick save", {KEY_F5}},
    [ACTION_QUICK_LOAD] = {"quick-load", "Quick load", {KEY_F9}},
    [ACTION_SWITCH_CASTER] = {"switch-caster", "Switch caster", {KEY_F2}},
    [ACTION_LAB] = {"lab", "Lab views", {KEY_F3}},
    [ACTION_FRAME_TIMES] = {"frame-times", "Frame times", {KEY_F4}},
    [ACTION_SCREENSHOT] = {"screenshot", "Screenshot", {KEY_F12}},
    [ACTION_EDIT] = {"edit", "Edit the level", {KEY_F6}},
};

const char *action_key(enum player_action action) {
    return actions[action].key;
}

const char *action_label(enum player_action action) {
    return actions[action].label;
}

struct bindings bindings_default(void) {
    struct bindings bindings;
    for (int action = 0; action < ACTION_COUNT; action++) {
        memcpy(bindings.controls[action], actions[action].controls, sizeof actions->controls);
    }
    return bindings;
}

static int find_place(const int *controls, int control) {
    int place = 0;
    while (place < MAX_ACTION_CONTROLS && controls[place] != control) {
        place++;
    }
    return place;
}

enum player_action bindings_action(const struct bindings *bindings, int control) {
    for (int action = 0; action < ACTION_COUNT && control != CONTROL_NONE; action++) {
        if (find_place(bindings->controls[action], control) < MAX_ACTION_CONTROLS) {
            return action;
        }
    }
    return ACTION_UNBOUND;
}

void bindings_remove(struct bindings *bindings, int control) {
    enum player_action action = bindings_action(bindings, control);
    if (action == ACTION_UNBOUND) {
        return;
    }
    int *controls = bindings->controls[action];
    for (int place = find_place(controls, control); place < MAX_ACTION_CONTROLS - 1; place++) {
        controls[place] = controls[place + 1];
    }
    controls[MAX_ACTION_CONTROLS - 1] = CONTROL_NONE;
}

bool bindings_add(struct bindings *bindings, enum player_action action, int control) {
    int *controls = bindings->controls[action];
    if (controls[MAX_ACTION_CONTROLS - 1] != CONTROL_NONE) {
        return false;
    }
    bindings_remove(bindings, control);
    controls[find_place(controls, CONTROL_NONE)] = control;
    return true;
}

void bindings_apply_changes(struct bindings *bindings, const struct bindings *before,
                            const struct bindings *after) {
    for (int action = 0; action < ACTION_COUNT; action++) {
        const int *wanted = after->controls[action];
        if (memcmp(wanted, before->controls[action], sizeof after->controls[action]) != 0) {
            for (int place = 0; place < MAX_ACTION_CONTROLS; place++) {
                bindings_remove(bindings, wanted[place]);
            }
            memcpy(bindings->controls[action], wanted, sizeof after->controls[action]);
        }
    }
}

struct control_list bindings_list(const struct bindings *bindings, enum player_action action,
                                  enum control_devices devices) {
    struct control_list list = {EMPTY_LIST};
    size_t length = 0;
    for (int place = 0; place < MAX_ACTION_CONTROLS; place++) {
        int control = bindings->controls[action][place];
        if (control != CONTROL_NONE &&
            (devices & (control_is_on_pad(control) ? DEVICES_PAD : DEVICES_DESK))) {
            length += snprintf(list.text + length, sizeof list.text - length, "%s%s",
                               length > 0 ? ", " : "", control_name(control).text);
        }
    }
    return list;
}

static bool add_by_name(struct bindings *bindings, enum player_action action, const char *name,
                        struct error *error) {
    int control = control_from_name(name);
    if (control == CONTROL_NONE) {
        return error_set(error, "no key or button is called '%s'", name);
    }
    if (control_is_reserved(control)) {
        return error_set(error, "%s is kept for quitting and switching consoles", name);
    }
    if (bindings->controls[action][MAX_ACTION_CONTROLS - 1] != CONTROL_NONE) {
        return error_set(error, "an action takes at most %d controls", MAX_ACTION_CONTROLS);
    }
    bool is_default = find_place(actions[action].controls, control) < MAX_ACTION_CONTROLS;
    if (!is_default || bindings_action(bindings, control) == ACTION_UNBOUND) {
        bindings_add(bindings, action, control);
    }
    return true;
}

bool bindings_parse(struct bindings *bindings, enum player_action action, const char *list,
                    struct error *error) {
    const char *separators = ", \t";
    struct bindings changed = *bindings;
    memset(changed.controls[action], 0, sizeof changed.controls[action]);
    for (list += strspn(list, separators); *list != '\0'; list += strspn(list, separators)) {
        int length = (int)strcspn(list, separators);
        char name[sizeof error->text]; /* whole, for the message */
        snprintf(name, sizeof name, "%.*s", length, list);
        if (strcasecmp(name, EMPTY_LIST) != 0 && !add_by_name(&changed, action, name, error)) {
            return false;
        }
        list += length;
    }
    *bindings = changed;
    return true;
}
