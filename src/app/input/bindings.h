/* Which controls do which action. A control does at most one. */
#pragma once

#include "app/input/control.h"
#include "base/error.h"

enum player_action {
    ACTION_FORWARD,
    ACTION_BACK,
    ACTION_TURN_LEFT,
    ACTION_TURN_RIGHT,
    ACTION_STRAFE_LEFT,
    ACTION_STRAFE_RIGHT,
    ACTION_LOOK_UP,
    ACTION_LOOK_DOWN,
    ACTION_FIRE,
    ACTION_RAISE,
    ACTION_USE,
    ACTION_JUMP,
    ACTION_CROUCH,
    ACTION_RUN,
    ACTION_ALWAYS_RUN,
    ACTION_WEAPON_1,
    ACTION_WEAPON_2,
    ACTION_WEAPON_3,
    ACTION_WEAPON_4,
    ACTION_WEAPON_5,
    ACTION_WEAPON_6,
    ACTION_NEXT_WEAPON,
    ACTION_PREVIOUS_WEAPON,
    ACTION_XRAY,
    ACTION_AUTOMAP,
    ACTION_MENU,
    ACTION_QUICK_SAVE,
    ACTION_QUICK_LOAD,
    ACTION_SWITCH_CASTER,
    ACTION_LAB,
    ACTION_FRAME_TIMES,
    ACTION_SCREENSHOT,
    ACTION_EDIT,
    ACTION_COUNT,
    ACTION_UNBOUND = ACTION_COUNT,
};

enum {
    MAX_ACTION_CONTROLS = 6
};

struct bindings {
    int controls[ACTION_COUNT][MAX_ACTION_CONTROLS]; /* unused places, last, are CONTROL_NONE */
};

struct control_list {
    char text[MAX_ACTION_CONTROLS * (sizeof(struct control_name) + 1)];
};

const char *action_key(enum player_action action);   /* in the settings file */
const char *action_label(enum player_action action); /* in menus */

struct bindings bindings_default(void);

/* ACTION_UNBOUND for an unbound control. */
enum player_action bindings_action(const struct bindings *bindings, int control);

/* Takes the control from any other action. False, and no change, if `action` is full. */
bool bindings_add(struct bindings *bindings, enum player_action action, int control);
void bindings_remove(struct bindings *bindings, int control);

/* Each action that differs between `before` and `after` gets the controls it has in `after`. */
void bindings_apply_changes(struct bindings *bindings, const struct bindings *before,
                            const struct bindings *after);

enum control_devices {
    DEVICES_DESK = 1, /* keyboard and mouse */
    DEVICES_PAD = 2,
    DEVICES_ALL = DEVICES_DESK | DEVICES_PAD,
};

/* Such as "W, Up"; "none" for none. */
struct control_list bindings_list(const struct bindings *bindings, enum player_action action,
                                  enum control_devices devices);

/* Replaces an action's controls with those in such a list. A bad list changes nothing. One of
 * its default controls that another action has is left there, since that is the player's edit. */
bool bindings_parse(struct bindings *bindings, enum player_action action, const char *list,
                    struct error *error);
