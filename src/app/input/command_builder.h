/* Gathers input events into one command for each tick. */
#pragma once

#include "app/input/bindings.h"
#include "base/angle.h"
#include "base/input.h"
#include "game/command.h"

enum {
    /* One mouse count at 100% turns 0.08 degrees, and pitches by the tangent of that. */
    TURN_PER_COUNT = ANGLE_DEGREES(8) / 100,
    LOOK_PER_COUNT = 92,
};

/* All zero has nothing held. */
struct command_builder {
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
int command_builder_track(struct command_builder *builder, const struct user_input *event);

/* For a press that a menu has used, so that the game does not see it held. */
void command_builder_forget(struct command_builder *builder, int control);

/* What a press of `control`, or any other event, adds to the next command. */
void command_builder_play(struct command_builder *builder, const struct bindings *bindings,
                          struct aim_settings aim, const struct user_input *event, int control);

struct command command_builder_take_command(struct command_builder *builder,
                                            const struct bindings *bindings,
                                            struct aim_settings aim);

/* The kind of device that was used last. */
static inline enum control_devices command_builder_devices(const struct command_builder *builder) {
    return builder->is_pad_latest ? DEVICES_PAD : DEVICES_DESK;
}

/* Where that is a toggle, as it is in a terminal. */
void command_builder_lower_gun(struct command_builder *builder);

/* Stands up and lowers the gun, for a new level. */
void command_builder_reset_stance(struct command_builder *builder);
