#include "game/player/player.h"

/* Each for a tick. */
#define KEY_TURN_FIRST (ANGLE_DEGREES(18) / TICKS_PER_SECOND)
#define KEY_TURN_FULL (ANGLE_DEGREES(180) / TICKS_PER_SECOND)

enum {
    DYING_TURN_INERTIA = 12 /* each tick turns one part in this many of what is left */
};

static int key_axis(const struct command *command, uint32_t positive, uint32_t negative) {
    return ((command->buttons & positive) != 0) - ((command->buttons & negative) != 0);
}

/* Squared, so that a small push aims finely. */
static fixed stick_response(fixed value) {
    value = int_clamp(value, -FIXED_ONE, FIXED_ONE);
    return (fixed)((int64_t)value * abs(value) / FIXED_ONE);
}

static int32_t key_turn(struct player *player, int direction) {
    int held = int_max(player->turn_ticks * direction, 0);
    player->turn_ticks = direction * int_min(held + 1, TURN_RAMP_TICKS);
    angle rate = KEY_TURN_FIRST + (KEY_TURN_FULL - KEY_TURN_FIRST) / TURN_RAMP_TICKS * held;
    return direction * (int32_t)rate;
}

static void change_pitch(struct pose *pose, fixed change) {
    pose->pitch = int_clamp(pose->pitch + change, -PLAYER_MAX_PITCH, PLAYER_MAX_PITCH);
}

/* A mouse's motion is on screen before a tick takes it, so frames must not interpolate it again. */
static void follow_mouse(struct player *player, const struct command *command) {
    player->pose.heading += (angle)command->turn_by;
    change_pitch(&player->pose, int_clamp(command->look_by, -2 * FIXED_ONE, 2 * FIXED_ONE));
    player->previous_pose.heading = player->pose.heading;
    player->previous_pose.pitch = player->pose.pitch;
}

/* So that the player sees what killed them. */
static void turn_to_killer(struct player *player) {
    if (player->damage_has_source) {
        int32_t left = angle_between(player->pose.heading, player->damage_heading);
        player->pose.heading += (angle)(left / DYING_TURN_INERTIA);
    }
    player->pose.pitch = approach(player->pose.pitch, 0, LOOK_RATE);
}

void player_look(struct player *player, const struct command *command) {
    if (player->inventory.health == 0) {
        turn_to_killer(player);
        return;
    }
    follow_mouse(player, command);
    /* The narrower view through the sights would otherwise seem to turn faster. */
    fixed sensitivity = FIXED_ONE - player->gun.raised * 2 / 5;
    int64_t turn = key_turn(player, key_axis(command, COMMAND_TURN_RIGHT, COMMAND_TURN_LEFT));
    turn += (int64_t)stick_response(command->turn) * STICK_TURN / FIXED_ONE;
    player->pose.heading += (angle)(turn * sensitivity / FIXED_ONE);

    int keys = key_axis(command, COMMAND_LOOK_UP, COMMAND_LOOK_DOWN);
    fixed look = keys * FIXED_ONE + stick_response(command->look);
    if (look != 0 || command->look_by != 0) {
        player->recentres_pitch = keys != 0;
        change_pitch(&player->pose, look * fixed_mul(LOOK_RATE, sensitivity) / FIXED_ONE);
    } else if (player->recentres_pitch && command->forward != 0) {
        player->pose.pitch = approach(player->pose.pitch, 0, LOOK_RATE);
    }
}
