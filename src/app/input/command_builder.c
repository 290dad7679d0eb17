#include "app/input/command_builder.h"

#include "base/array.h"

#include <string.h>

/* The gap stops a trembling stick from pressing twice. */
#define STICK_PRESSED FIXED(6, 10)
#define STICK_RELEASED FIXED(4, 10)

enum {
    RAISED_PERCENT = 60 /* of the mouse's speed, down the sights */
};

static const struct {
    enum player_action action;
    enum command_button button;
} buttons[] = {
    {ACTION_FIRE, COMMAND_FIRE},     {ACTION_USE, COMMAND_USE}, {ACTION_JUMP, COMMAND_JUMP},
    {ACTION_CROUCH, COMMAND_CROUCH}, {ACTION_RUN, COMMAND_RUN}, {ACTION_RAISE, COMMAND_RAISE},
    {ACTION_XRAY, COMMAND_XRAY},
};

static bool is_stick(int control) {
    return control >= CONTROL_LEFT_STICK_LEFT;
}

static int track_stick(struct command_builder *builder, int negative, fixed value) {
    int pressed = CONTROL_NONE;
    for (int control = negative; control <= negative + 1; control++) {
        fixed amount = int_clamp(control == negative ? -value : value, 0, FIXED_ONE);
        bool was_pressed = builder->is_pressed[control];
        builder->amounts[control] = amount;
        builder->is_pressed[control] = amount > (was_pressed ? STICK_RELEASED : STICK_PRESSED);
        if (builder->is_pressed[control] && !was_pressed) {
            pressed = control;
        }
    }
    return pressed;
}

/* A terminal cannot tell a tap from a held key until that repeats, half a second later. Walking at
 * half speed until then keeps a tap to about one tile. */
static void track_button(fixed *amount, const struct user_input *event) {
    if (event->value == 0) {
        *amount = 0;
    } else if (!event->is_repeat) {
        *amount = event->release_is_guessed ? FIXED_HALF : FIXED_ONE;
    } else if (*amount != 0) { /* One that a menu has used stays forgotten. */
        *amount = FIXED_ONE;
    }
}

static int track_event(struct command_builder *builder, const struct user_input *event) {
    static const int sticks[] = {[ABS_X] = CONTROL_LEFT_STICK_LEFT,
                                 [ABS_Y] = CONTROL_LEFT_STICK_UP,
                                 [ABS_RX] = CONTROL_RIGHT_STICK_LEFT,
                                 [ABS_RY] = CONTROL_RIGHT_STICK_UP};
    if (event->kind == INPUT_STICK) {
        return track_stick(builder, sticks[event->code], event->value);
    }
    if (event->kind == INPUT_MOTION) {
        bool is_wheel = event->code == REL_WHEEL && event->value != 0;
        return is_wheel ? CONTROL_WHEEL_DOWN + (event->value > 0) : CONTROL_NONE;
    }
    track_button(&builder->amounts[event->code], event);
    return event->value != 0 ? event->code : CONTROL_NONE;
}

int command_builder_track(struct command_builder *builder, const struct user_input *event) {
    int control = track_event(builder, event);
    if (control != CONTROL_NONE) {
        builder->is_pad_latest = control_is_on_pad(control);
    }
    return control;
}

void command_builder_forget(struct command_builder *builder, int control) {
    builder->amounts[control] = 0;
}

/* Of the action's sticks, or of its buttons. */
static fixed amount_of(const struct command_builder *builder, const struct bindings *bindings,
                       enum player_action action, bool of_sticks) {
    fixed amount =
        !of_sticks && (builder->is_tapped[action] || builder->is_toggled[action]) ? FIXED_ONE : 0;
    for (int place = 0; place < MAX_ACTION_CONTROLS; place++) {
        int control = bindings->controls[action][place];
        if (is_stick(control) == of_sticks) {
            amount = int_max(amount, builder->amounts[control]);
        }
    }
    return amount;
}

static fixed push_of(const struct command_builder *builder, const struct bindings *bindings,
                     enum player_action action) {
    return int_max(amount_of(builder, bindings, action, true),
                   amount_of(builder, bindings, action, false));
}

static bool is_active(const struct command_builder *builder, const struct bindings *bindings,
                      enum player_action action) {
    return push_of(builder, bindings, action) > STICK_RELEASED;
}

static void add_motion(struct command_builder *builder, const struct bindings *bindings,
                       struct aim_settings aim, const struct user_input *event) {
    int percent = is_active(builder, bindings, ACTION_RAISE)
                      ? aim.sensitivity * RAISED_PERCENT / 100
                      : aim.sensitivity;
    int64_t counts = (int64_t)event->value * percent; /* in hundredths */
    struct command *pending = &builder->pending;
    if (event->code == REL_X) {
        pending->turn_by =
            (int32_t)((angle)pending->turn_by + (angle)(counts * (TURN_PER_COUNT / 100)));
    } else if (event->code == REL_Y) {
        const fixed limit = 2 * FIXED_ONE; /* from straight down to straight up */
        int64_t look =
            pending->look_by + (aim.is_inverted ? counts : -counts) * LOOK_PER_COUNT / 100;
        pending->look_by = (fixed)(look > limit ? limit : look < -limit ? -limit : look);
    }
}

static bool is_stance(enum player_action action) {
    return action == ACTION_RAISE || action == ACTION_CROUCH || action == ACTION_RUN;
}

static void add_press(struct command_builder *builder, enum player_action action, int control,
                      bool must_toggle) {
    if (action == ACTION_ALWAYS_RUN || (is_stance(action) && must_toggle)) {
        builder->is_toggled[action] = !builder->is_toggled[action];
        command_builder_forget(builder, control);
    } else if (action >= ACTION_WEAPON_1 && action <= ACTION_WEAPON_4) {
        builder->pending.weapon_slot = (int)(action - ACTION_WEAPON_1) + 1;
    } else if (action == ACTION_NEXT_WEAPON || action == ACTION_PREVIOUS_WEAPON) {
        builder->pending.weapon_step += action == ACTION_NEXT_WEAPON ? 1 : -1;
    } else if (!is_stick(control)) {
        builder->is_tapped[action] = true;
        builder->is_toggled[action] = false;
    }
}

/* A key held in a terminal comes as a press, a second press after the keyboard's delay, and then
 * repeats. The first repeat undoes the second press, so that holding toggles once. */
static bool counts_as_press(struct command_builder *builder, enum player_action action,
                            const struct user_input *event) {
    bool is_first_repeat = event->is_repeat && !builder->is_repeating[action];
    builder->is_repeating[action] = event->is_repeat;
    return !event->is_repeat || (is_first_repeat && event->release_is_guessed && is_stance(action));
}

void command_builder_play(struct command_builder *builder, const struct bindings *bindings,
                          struct aim_settings aim, const struct user_input *event, int control) {
    enum player_action action = bindings_action(bindings, control);
    if (action != ACTION_UNBOUND && counts_as_press(builder, action, event)) {
        /* A wheel cannot be held either. */
        add_press(builder, action, control,
                  event->release_is_guessed || event->kind == INPUT_MOTION);
    }
    if (event->kind == INPUT_MOTION) {
        add_motion(builder, bindings, aim, event);
    }
}

/* Keys turn at the game's own ramp, and sticks by how far they are pushed. */
static void add_aim(struct command *command, const struct command_builder *builder,
                    const struct bindings *bindings, struct aim_settings aim) {
    static const struct {
        enum player_action action;
        enum command_button button;
        int turn, look;
    } aims[] = {
        {ACTION_TURN_LEFT, COMMAND_TURN_LEFT, -1, 0},
        {ACTION_TURN_RIGHT, COMMAND_TURN_RIGHT, 1, 0},
        {ACTION_LOOK_UP, COMMAND_LOOK_UP, 0, 1},
        {ACTION_LOOK_DOWN, COMMAND_LOOK_DOWN, 0, -1},
    };
    for (int i = 0; i < ARRAY_LENGTH(aims); i++) {
        if (amount_of(builder, bindings, aims[i].action, false) > 0) {
            command->buttons |= aims[i].button;
        }
        fixed push = amount_of(builder, bindings, aims[i].action, true) * aim.sensitivity / 100;
        command->turn += aims[i].turn * push;
        command->look += aims[i].look * (aim.is_inverted ? -push : push);
    }
}

struct command command_builder_take_command(struct command_builder *builder,
                                            const struct bindings *bindings,
                                            struct aim_settings aim) {
    struct command command = builder->pending;
    for (int i = 0; i < ARRAY_LENGTH(buttons); i++) {
        if (is_active(builder, bindings, buttons[i].action)) {
            command.buttons |= buttons[i].button;
        }
    }
    if (builder->is_toggled[ACTION_ALWAYS_RUN]) {
        command.buttons ^= COMMAND_RUN;
    }
    command.forward =
        push_of(builder, bindings, ACTION_FORWARD) - push_of(builder, bindings, ACTION_BACK);
    command.strafe = push_of(builder, bindings, ACTION_STRAFE_RIGHT) -
                     push_of(builder, bindings, ACTION_STRAFE_LEFT);
    add_aim(&command, builder, bindings, aim);

    builder->pending = (struct command){0};
    memset(builder->is_tapped, 0, sizeof builder->is_tapped);
    return command;
}

void command_builder_lower_gun(struct command_builder *builder) {
    builder->is_toggled[ACTION_RAISE] = false;
}

void command_builder_reset_stance(struct command_builder *builder) {
    builder->is_toggled[ACTION_RAISE] = builder->is_toggled[ACTION_CROUCH] = false;
}
