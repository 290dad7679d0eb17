#include "game/emit.h"

#define MAX_FALL_SPEED SPEED(200)
#define HARD_LANDING_SPEED SPEED(25)

#define DEAD_EYE_HEIGHT FIXED(1, 8)
#define EYE_CLEARANCE FIXED(1, 16)
#define GRAZE FIXED(1, 32) /* of overlap with a thing, so that rounding never stops a slide */
#define STRIDE_LENGTH FIXED(5, 2)

enum {
    /* Each tick closes one part in this many of the gap to the wanted velocity. */
    GROUND_INERTIA = 6,
    AIR_INERTIA = 14,
};

void player_place(struct game *game, fixed x, fixed y, angle heading) {
    struct player *player = &game->player;
    player->pose = (struct pose){.x = x, .y = y, .heading = heading};
    struct body body = player_body(player);
    struct headroom room = body_headroom(&game->world, &body);
    fixed gap = room.ceiling_z - room.floor_z;
    player->is_crouched = gap < PLAYER_HEIGHT;
    player->feet_z = player->ground_z = room.floor_z;
    player->eye_height = gap > PLAYER_EYE_HEIGHT ? PLAYER_EYE_HEIGHT : PLAYER_CROUCHED_EYE_HEIGHT;
    player->pose.z = room.floor_z + player->eye_height;
    player->previous_pose = player->pose;
    player->velocity = (struct point3){0};
    player->air_ticks = player->dip_ticks = player->eye_lag = 0;
}

static void change_stance(struct game *game, bool wants_to_crouch) {
    struct player *player = &game->player;
    struct body body = player_body(player);
    if (wants_to_crouch || player->is_crouched) {
        player->is_crouched = wants_to_crouch ||
                              body_headroom(&game->world, &body).ceiling_z < body.z + PLAYER_HEIGHT;
    }
}

static fixed top_speed(const struct game *game, const struct command *command) {
    const struct player *player = &game->player;
    fixed speed = game_apply_bonus(game, BONUS_SPEED,
                                   command->buttons & COMMAND_RUN ? RUN_SPEED : WALK_SPEED);
    if (player->is_crouched && player->air_ticks == 0) {
        speed = speed * 3 / 5;
    }
    return speed - fixed_mul(speed, player->gun.raised / 3);
}

static fixed ease(fixed value, fixed goal, int inertia) {
    return approach(value, goal, abs(goal - value) / inertia + 8);
}

static void accelerate(struct game *game, const struct command *command) {
    struct player *player = &game->player;
    fixed forward = int_clamp(command->forward, -FIXED_ONE, FIXED_ONE);
    fixed right = int_clamp(command->strafe, -FIXED_ONE, FIXED_ONE);
    /* Going diagonally is no faster. */
    fixed push = int_max(fixed_hypot(forward, right), FIXED_ONE);
    fixed speed = fixed_div(top_speed(game, command), push);
    fixed dx = angle_dx(player->pose.heading), dy = angle_dy(player->pose.heading);
    fixed wanted_x = fixed_mul(fixed_mul(dx, forward) - fixed_mul(dy, right), speed);
    fixed wanted_y = fixed_mul(fixed_mul(dy, forward) + fixed_mul(dx, right), speed);
    int inertia = player->air_ticks == 0 ? GROUND_INERTIA : AIR_INERTIA;
    player->velocity.x = ease(player->velocity.x, wanted_x, inertia);
    player->velocity.y = ease(player->velocity.y, wanted_y, inertia);
}

/* Takes away the part of the velocity that leads into a solid thing. */
static void slide_round(struct player *player, const struct entity *thing) {
    struct body body = player_body(player);
    struct point3 *velocity = &player->velocity;
    body.x += velocity->x;
    body.y += velocity->y;
    if (!entity_touches_body(thing, &body)) {
        return;
    }
    angle towards = point_bearing(player_eye(player), thing->at);
    fixed dx = angle_dx(towards), dy = angle_dy(towards);
    fixed closing = int_max(offset_facing(velocity->x, velocity->y, dx, dy).ahead, 0);
    velocity->x -= fixed_mul(dx, closing);
    velocity->y -= fixed_mul(dy, closing);
}

static void avoid_things(struct game *game) {
    struct player *player = &game->player;
    struct entity *near[MAX_NEAR_ENTITIES];
    int count = entities_near(game, player_eye(player), near);
    for (int i = 0; i < count; i++) {
        slide_round(player, near[i]);
    }
}

/* Sliding along a wall, or round another thing, can turn a move back into a thing. */
static bool presses_into_thing(const struct game *game, struct body body) {
    struct point3 from = player_eye(&game->player);
    struct point3 to = {body.x, body.y, from.z};
    struct entity *near[MAX_NEAR_ENTITIES];
    int count = entities_near(game, from, near);
    body.radius -= GRAZE;
    for (int i = 0; i < count; i++) {
        if (entity_touches_body(near[i], &body) &&
            point_distance_squared(to, near[i]->at) < point_distance_squared(from, near[i]->at)) {
            return true;
        }
    }
    return false;
}

static void move_along_ground(struct game *game) {
    struct player *player = &game->player;
    struct body body = player_body(player);
    /* In the air one still scrambles onto ledges, but no higher than a jump allows. */
    fixed step_up = int_clamp(player->ground_z + STEP_JUMPED - body.z, 0, STEP_WALKED);
    unsigned blocked =
        body_move(&game->world, &body, player->velocity.x, player->velocity.y, step_up);
    if (presses_into_thing(game, body)) {
        player->velocity.x = player->velocity.y = 0;
        return;
    }
    player->velocity.x = blocked & BODY_BLOCKED_X ? 0 : player->velocity.x;
    player->velocity.y = blocked & BODY_BLOCKED_Y ? 0 : player->velocity.y;
    const struct grid *grid = &game->world.grid;
    player->pose.x = int_clamp(body.x, 0, fixed_from_int(grid->width) - 1);
    player->pose.y = int_clamp(body.y, 0, fixed_from_int(grid->height) - 1);
    player->eye_lag += player->feet_z - body.z;
    player->feet_z = body.z;
}

static void land(struct game *game, fixed floor_z) {
    struct player *player = &game->player;
    if (-player->velocity.z > HARD_LANDING_SPEED) {
        player->dip_depth = int_min(-player->velocity.z * 3 / 4, FIXED(1, 6));
        player->dip_ticks = DIP_TICKS;
        emit_player_sound(game, SOUND_LAND);
    }
    player->feet_z = player->ground_z = floor_z;
    player->velocity.z = 0;
    player->air_ticks = 0;
}

static void rise_or_fall(struct game *game, struct headroom room, bool wants_to_jump) {
    struct player *player = &game->player;
    if (wants_to_jump && player->air_ticks < COYOTE_TICKS) {
        player->velocity.z = JUMP_SPEED;
        player->air_ticks = COYOTE_TICKS;
        emit_player_sound(game, SOUND_JUMP);
    }
    if (player->air_ticks == 0 && player->feet_z - room.floor_z <= STEP_WALKED) {
        player->eye_lag += player->feet_z - room.floor_z; /* feet keep to stairs going down */
        land(game, room.floor_z);
        return;
    }
    player->air_ticks = int_min(player->air_ticks + 1, COYOTE_TICKS);
    player->velocity.z = int_max(player->velocity.z - PLAYER_GRAVITY, -MAX_FALL_SPEED);
    player->feet_z += player->velocity.z;
    fixed highest = room.ceiling_z - player_body(player).height;
    if (player->feet_z > highest) {
        player->feet_z = highest;
        player->velocity.z = int_min(player->velocity.z, 0);
    }
    if (player->feet_z <= room.floor_z) {
        land(game, room.floor_z);
    }
}

static void place_eye(struct player *player, struct headroom room) {
    fixed height = player->is_crouched ? PLAYER_CROUCHED_EYE_HEIGHT : PLAYER_EYE_HEIGHT;
    player->eye_height = player->inventory.health > 0
                             ? ease(player->eye_height, height, 4)
                             : ease(player->eye_height, DEAD_EYE_HEIGHT, 12);
    player->eye_lag = ease(int_clamp(player->eye_lag, -STEP_JUMPED, STEP_JUMPED), 0, 6);
    count_down(&player->dip_ticks);
    fixed dip =
        fixed_mul(player->dip_depth, angle_dx(ANGLE_HALF_TURN / DIP_TICKS * player->dip_ticks));
    player->pose.z = int_clamp(player->feet_z + player->eye_height + player->eye_lag - dip,
                               room.floor_z + EYE_CLEARANCE, room.ceiling_z - EYE_CLEARANCE);
}

static void stride(struct game *game) {
    struct player *player = &game->player;
    struct gait_cycle *walk = &player->walk;
    fixed speed = player->air_ticks == 0 ? int_min(player_speed(player), RUN_SPEED) : 0;
    walk->bob = ease(walk->bob, fixed_div(speed, RUN_SPEED), 8);
    angle before = walk->stride;
    walk->stride += (angle)fixed_div(speed, STRIDE_LENGTH) << FIXED_BITS;
    if ((before ^ walk->stride) & ANGLE_HALF_TURN && !player->is_crouched) {
        emit_player_sound(game, SOUND_FOOTSTEP);
    }
}

void player_move(struct game *game, const struct command *command) {
    struct player *player = &game->player;
    change_stance(game, command->buttons & COMMAND_CROUCH);
    accelerate(game, command);
    avoid_things(game);
    move_along_ground(game);
    struct body body = player_body(player);
    struct headroom room = body_headroom(&game->world, &body);
    rise_or_fall(game, room, command->buttons & COMMAND_JUMP);
    place_eye(player, room);
    stride(game);
    player_take_floor_damage(game);
}
