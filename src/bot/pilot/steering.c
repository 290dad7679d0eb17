#include "bot/pilot/steering.h"

#define TURN_ACCELERATION ((int32_t)(ANGLE_DEGREES(1) * 3 / 4))

enum {
    BRAKING_TICKS = 6,
    TURNING_TICKS = 4,
    LOOKING_TICKS = 10,
};

void steering_move_to(struct steering *steering, struct point3 point, fixed speed) {
    const struct player *player = &steering->game->player;
    struct point3 eye = player_eye(player);
    int braking_ticks = player->air_ticks > 0 ? 2 * BRAKING_TICKS : BRAKING_TICKS;
    speed = int_min(speed, point_distance(eye, point) / braking_ticks);
    struct point3 wanted =
        point_along((struct point3){0}, (struct aim){point_bearing(eye, point), 0}, speed);
    /* Pushing harder against any error overcomes the body's inertia. */
    struct offset push =
        offset_facing(3 * wanted.x - 2 * player->velocity.x, 3 * wanted.y - 2 * player->velocity.y,
                      angle_dx(player->pose.heading), angle_dy(player->pose.heading));
    fixed full = int_max(fixed_hypot(push.ahead, push.right), RUN_SPEED);
    steering->command.forward = fixed_div(push.ahead, full);
    steering->command.strafe = fixed_div(push.right, full);
    steering->command.buttons |= COMMAND_RUN;
}

/* The push that gives a share of a stick's full rate, which goes by its square. */
static fixed stick_for(int32_t rate, int32_t full_rate) {
    fixed push = (fixed)int_sqrt(((uint64_t)abs(rate) << 2 * FIXED_BITS) / (uint32_t)full_rate);
    return rate < 0 ? -push : push;
}

angle steering_look_at(struct steering *steering, struct point3 point) {
    const struct pose *pose = &steering->game->player.pose;
    struct aim aim = aim_between(player_eye(&steering->game->player), point);
    int32_t rate = int_clamp(angle_between(pose->heading, aim.heading) / TURNING_TICKS,
                             -(int32_t)STICK_TURN, (int32_t)STICK_TURN);
    steering->turn_rate = approach(steering->turn_rate, rate, TURN_ACCELERATION);
    steering->command.turn = stick_for(steering->turn_rate, STICK_TURN);
    fixed pitch = int_clamp(aim.slope, -FIXED_HALF, FIXED_HALF);
    steering->command.look = stick_for((pitch - pose->pitch) / LOOKING_TICKS, LOOK_RATE);
    return angle_apart(pose->heading, aim.heading);
}

void steering_fire(struct steering *steering) {
    const struct player *player = &steering->game->player;
    if (player->gun.cooldown_ticks <= 1 || player->held_buttons & COMMAND_FIRE) {
        steering->command.buttons |= COMMAND_FIRE;
    }
}

void steering_shoot_at(struct steering *steering, struct point3 point,
                       const struct weapon_def *weapon, bool may_fire) {
    const struct player *player = &steering->game->player;
    struct aim aim = aim_between(player_eye(player), point);
    bool is_in_line =
        steering_look_at(steering, point) < ANGLE_DEGREES(2) &&
        abs(int_clamp(aim.slope, -FIXED_HALF, FIXED_HALF) - player->pose.pitch) < FIXED(1, 25);
    steering->command.weapon_slot = weapon->base.index + 1;
    if (may_fire && is_in_line && game_weapon_in_hand(steering->game) == weapon &&
        inventory_can_fire(&player->inventory, weapon)) {
        steering_fire(steering);
    }
}

void steering_use(struct steering *steering) {
    steering->command.buttons |= ~steering->game->player.held_buttons & COMMAND_USE;
}
