/* Gathers input events into one command for each tick. */
#pragma once

#include "app/bindings.h"
#include "base/input.h"
#include "game/command.h"

/* All zero has nothing held. */
struct controls {
    fixed amounts[CONTROL_COUNT];   /* how far each is pushed, 0 to FIXED_ONE */
    bool is_pressed[CONTROL_COUNT]; /* for a stick: pushed far enough to count as a button */
    bool is_tapped[ACTION_COUNT];   /* since the last command */
    bool is_toggled[ACTION_COUNT];
    bool is_repeating[ACTION_COUNT];
    bool is_pad_latest;
    struct command pending; /* the mouse's motion and the choice of weapon */
};

struct aim_settings {
    int sensitivity; /* percent */
    bool is_inverted;
};

/* Keeps track of what is held. Returns the control that the event presses or repeats, or
 * CONTROL_NONE. */
int controls_track(struct controls *controls, const struct user_input *event);

/* For a press that a menu has used, so that the game does not see it held. */
void controls_forget(struct controls *controls, int control);

/* What a press of `control`, or any other event, adds to the next command. */
void controls_play(struct controls *controls, const struct bindings *bindings,
                   struct aim_settings aim, const struct user_input *event, int control);

struct command controls_take_command(struct controls *controls, const struct bindings *bindings,
                                     struct aim_settings aim);

/* Stands up and lowers the gun, for a new level. */
void controls_reset_stance(struct controls *controls);
