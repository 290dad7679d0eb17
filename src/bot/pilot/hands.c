#include "bot/pilot/hands.h"

#define TURN_ACCELERATION ((int32_t)(ANGLE_DEGREES(1) * 3 / 4))

enum {
    BRAKING_TICKS = 6,
    TURNING_TICKS = 4,
    LOOKING_TICKS = 10,
};

void hands_move_to(struct hands *hands, struct point3 point, fixed speed) {
    const struct player *player = &hands->game->player;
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
    hands->command.forward = fixed_div(push.ahead, full);
    hands->command.strafe = fixed_div(push.right, full);
    hands->command.buttons |= COMMAND_RUN;
}

/* The push that gives a share of a stick's full rate, which goes by its square. */
static fixed stick_for(int32_t rate, int32_t full_rate) {
    fixed push = (fixed)int_sqrt(((uint64_t)abs(rate) << 2 * FIXED_BITS) / (uint32_t)full_rate);
    return rate < 0 ? -push : push;
}

angle hands_look_at(struct hands *hands, struct point3 point) {
    const struct pose *pose = &hands->game->player.pose;
    struct aim aim = aim_between(player_eye(&hands->game->player), point);
    int32_t rate = int_clamp(angle_between(pose->heading, aim.heading) / TURNING_TICKS,
                             -(int32_t)STICK_TURN, (int32_t)STICK_TURN);
    hands->turn_rate = approach(hands->turn_rate, rate, TURN_ACCELERATION);
    hands->command.turn = stick_for(hands->turn_rate, STICK_TURN);
    fixed pitch = int_clamp(aim.slope, -FIXED_HALF, FIXED_HALF);
    hands->command.look = stick_for((pitch - pose->pitch) / LOOKING_TICKS, LOOK_RATE);
    return angle_apart(pose->heading, aim.heading);
}

void hands_shoot_at(struct hands *hands, struct point3 point, enum weapon weapon, bool may_fire) {
    const struct player *player = &hands->game->player;
    struct aim aim = aim_between(player_eye(player), point);
    bool is_in_line =
        hands_look_at(hands, point) < ANGLE_DEGREES(2) &&
        abs(int_clamp(aim.slope, -FIXED_HALF, FIXED_HALF) - player->pose.pitch) < FIXED(1, 25);
    hands->command.weapon_slot = (int)weapon + 1;
    if (may_fire && is_in_line && player->inventory.weapon == weapon &&
        inventory_can_fire(&player->inventory, weapon)) {
        hands->command.buttons |= COMMAND_FIRE;
    }
}

void hands_use(struct hands *hands) {
    hands->command.buttons |= ~hands->game->player.held_buttons & COMMAND_USE;
}
