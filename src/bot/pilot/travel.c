#include "bot/pilot/travel.h"

#include "bot/pilot/demolition.h"
#include "world/sector.h"

#define TURNING_SPEED SPEED(22)
#define ARRIVAL_RADIUS FIXED(1, 5)
#define SHORT_CUT_RANGE FIXED(7, 1)
#define TAKE_OFF_DISTANCE FIXED(55, 100) /* past the middle of the last cell */
#define WIDE_ENOUGH_GAP FIXED(49, 100)   /* of a door, to start walking through */
#define LEVEL_ENOUGH FIXED(1, 32)        /* of a floor that it is waiting for */

enum {
    STALL_TICKS = 3 * TICKS_PER_SECOND,
    DEMOLITION_STALL_TICKS = 12 * TICKS_PER_SECOND, /* time for an empty weapon to refill */
    WAIT_TICKS = 60 * TICKS_PER_SECOND,
    BARRIER_LOOK_AHEAD = 5, /* waypoints */
};

static struct move move_to(const struct travel *travel, const struct game *game, int index) {
    const struct waypoint *to = &travel->route->points[index];
    if (index == 0) {
        return (struct move){.kind = MOVE_WALK};
    }
    struct move move = move_find(game, to[-1].x, to[-1].y, to->offset);
    return (move.needs & ~abilities_of(game)) == 0 ? move : (struct move){.kind = MOVE_NONE};
}

static bool is_at(const struct game *game, const struct waypoint *waypoint, fixed radius) {
    const struct player *player = &game->player;
    return point_is_within(player_eye(player), waypoint->point, radius) && player->air_ticks == 0 &&
           abs(player->feet_z - terrain_floor_z(game, waypoint->x, waypoint->y)) <= STEP_WALKED;
}

static bool is_same_way(struct move_offset a, struct move_offset b) {
    return move_offset_sign(a).dx == move_offset_sign(b).dx &&
           move_offset_sign(a).dy == move_offset_sign(b).dy;
}

/* Moves on from a waypoint once there, or as soon as the next can be walked to directly. */
static void advance(struct travel *travel, const struct game *game) {
    const struct route *route = travel->route;
    for (; travel->next + 1 < route->count;
         travel->next++, travel->stalled_ticks = travel->waited_ticks = 0) {
        const struct waypoint *here = &route->points[travel->next];
        struct move onward = move_to(travel, game, travel->next + 1);
        struct point3 further = here[1].point;
        bool goes_straight_on = onward.kind == MOVE_WALK &&
                                !lasting_obstacle_at(game, here->x, here->y) &&
                                is_same_way(here[1].offset, here->offset);
        bool has_short_cut = onward.kind == MOVE_WALK && game->player.air_ticks == 0 &&
                             point_is_within(player_eye(&game->player), further, SHORT_CUT_RANGE) &&
                             terrain_is_plain_line(game, further);
        if (!has_short_cut && !is_at(game, here, goes_straight_on ? FIXED(2, 5) : ARRIVAL_RADIUS)) {
            return;
        }
    }
}

/* Jumps at the edge, or under a low ceiling crouches first. */
static void jump_or_crouch(const struct travel *travel, struct steering *steering,
                           struct move move) {
    const struct game *game = steering->game;
    const struct waypoint *to = &travel->route->points[travel->next];
    struct point3 eye = player_eye(&game->player), goal = to->point;
    fixed covered = fixed_hypot(fixed_from_int(to->offset.dx), fixed_from_int(to->offset.dy)) -
                    point_distance(eye, goal);
    bool is_time_to_jump =
        move.kind == MOVE_LEAP
            ? covered > TAKE_OFF_DISTANCE && covered < FIXED_ONE
            : move.kind == MOVE_JUMP && game->player.feet_z < move.to_z - STEP_WALKED;
    if (is_time_to_jump) {
        steering->command.buttons |= COMMAND_JUMP;
    }
    if (move.crouches &&
        (move.kind != MOVE_LEAP || is_time_to_jump || game->player.air_ticks > 0)) {
        steering->command.buttons |= COMMAND_CROUCH;
    }
}

/* True if it has stopped to blow something up. */
static bool clear_way_ahead(const struct travel *travel, struct steering *steering) {
    const struct game *game = steering->game;
    int last = int_min(travel->next + BARRIER_LOOK_AHEAD, travel->route->count - 1);
    for (int i = travel->next; i <= last; i++) {
        const struct waypoint *to = &travel->route->points[i];
        enum barrier barrier = move_to(travel, game, i).barrier;
        if (barrier == BARRIER_CRACKED_WALL || barrier == BARRIER_THING) {
            return demolition_clear_way(steering, to);
        }
    }
    return false;
}

static bool is_shut(const struct travel *travel, const struct game *game, int index) {
    if (index >= travel->route->count) {
        return false;
    }
    const struct waypoint *to = &travel->route->points[index];
    return world_door_is_in_way(&game->world, to->x, to->y);
}

struct point3 travel_next_point(const struct travel *travel) {
    return travel->route->points[travel->next].point;
}

bool travel_is_walking_freely(const struct travel *travel, const struct game *game) {
    return travel->stalled_ticks == 1 && terrain_is_plain_line(game, travel_next_point(travel));
}

bool travel_needs_to_look(const struct travel *travel, const struct game *game) {
    enum barrier barrier = move_to(travel, game, travel->next).barrier;
    return barrier > BARRIER_DOOR || is_shut(travel, game, travel->next);
}

/* Looks down the route, a little beyond where it is walking to. */
static angle look_ahead(const struct travel *travel, struct steering *steering, struct move move) {
    const struct game *game = steering->game;
    struct point3 eye = player_eye(&game->player);
    int index = travel->next;
    while (index + 1 < travel->route->count && move.barrier != BARRIER_PUSH_WALL &&
           !is_shut(travel, game, index) &&
           point_is_within(eye, travel->route->points[index].point, FIXED(3, 2))) {
        index++;
    }
    struct point3 point = travel->route->points[index].point;
    if (point_is_within(eye, point, FIXED(2, 5))) {
        point = point_along(eye, (struct aim){game->player.pose.heading, 0}, FIXED_ONE);
    }
    point.z = eye.z;
    angle error = steering_look_at(steering, point);
    const struct waypoint *seen = &travel->route->points[index];
    bool is_by_hand = world_kind_at(&game->world, seen->x, seen->y)->door_control == DOOR_BY_HAND;
    bool is_usable =
        (is_shut(travel, game, index) && is_by_hand) || move.barrier == BARRIER_PUSH_WALL;
    if (is_usable && error < ANGLE_DEGREES(15) && point_is_within(eye, point, FIXED(8, 5))) {
        steering_use(steering);
    }
    return error;
}

/* It goes under a crusher only while that is rising, or has just risen. */
static bool is_crusher_in_way(const struct world *world, const struct cell_kind *from,
                              const struct cell_kind *to) {
    const struct sector_state *state = &world->sectors[to->tag];
    return world_is_crushing(world, to) && from->tag != to->tag &&
           state->crusher == CRUSHER_FALLING && state->wait_ticks < CRUSHER_PAUSE_TICKS * 3 / 4;
}

/* Whether a floor or ceiling has yet to come to where the move needs it. */
static bool must_wait(const struct game *game, const struct waypoint *to, struct move move) {
    const struct cell_kind *here = cleared_kind_at(game, to[-1].x, to[-1].y),
                           *there = cleared_kind_at(game, to->x, to->y);
    bool is_there =
        fixed_floor(game->player.pose.x) == to->x && fixed_floor(game->player.pose.y) == to->y;
    if (!(here->can_move || there->can_move) || game->player.air_ticks > 0 || is_there) {
        return false;
    }
    fixed gap = int_min(cell_kind_ceiling_z(here), cell_kind_ceiling_z(there)) -
                int_max(here->floor_z, there->floor_z);
    return abs(here->floor_z - move.from_z) > LEVEL_ENOUGH ||
           abs(there->floor_z - move.to_z) > LEVEL_ENOUGH ||
           (gap < (move.crouches ? PLAYER_CROUCHED_HEIGHT : PLAYER_HEIGHT) &&
            here->tag != there->tag) ||
           is_crusher_in_way(&game->world, here, there);
}

static enum travel_status wait_for_way(struct travel *travel, struct steering *steering,
                                       struct move move, bool can_look) {
    if (can_look) {
        look_ahead(travel, steering, move);
    }
    steering_move_to(steering, travel->route->points[travel->next - 1].point, RUN_SPEED);
    travel->stalled_ticks = 0;
    return ++travel->waited_ticks > WAIT_TICKS ? TRAVEL_STUCK : TRAVEL_UNDER_WAY;
}

enum travel_status travel_tick(struct travel *travel, struct steering *steering, bool can_look) {
    const struct game *game = steering->game;
    advance(travel, game);
    const struct waypoint *to = &travel->route->points[travel->next];
    struct point3 goal = to->point;
    struct move move = move_to(travel, game, travel->next);
    bool has_fallen = game->player.air_ticks == 0 && move.kind > MOVE_DROP &&
                      game->player.feet_z < terrain_floor_z(game, to[-1].x, to[-1].y) - STEP_WALKED;
    if (move.kind == MOVE_NONE || has_fallen) {
        return has_fallen ? TRAVEL_STUCK : TRAVEL_LOST;
    }
    if (travel->next == travel->route->count - 1 && is_at(game, to, ARRIVAL_RADIUS)) {
        return TRAVEL_ARRIVED;
    }
    if (travel->next > 0 && must_wait(game, to, move)) {
        return wait_for_way(travel, steering, move, can_look);
    }
    travel->stalled_ticks++;
    if (can_look && clear_way_ahead(travel, steering)) {
        return travel->stalled_ticks > DEMOLITION_STALL_TICKS ? TRAVEL_STUCK : TRAVEL_UNDER_WAY;
    }
    bool is_turning = can_look && look_ahead(travel, steering, move) > ANGLE_DEGREES(70);
    bool runs = travel->is_hurried || cleared_kind_at(game, to->x, to->y)->is_moving;
    fixed speed = move.kind == MOVE_LEAP || !can_look || runs ? RUN_SPEED
                  : is_turning                                ? TURNING_SPEED
                                                              : CRUISE_SPEED;
    bool waits =
        is_shut(travel, game, travel->next) && travel->next > 0 && move.kind != MOVE_LEAP &&
        world_door_gap(&game->world, world_cell(&game->world, to->x, to->y)) < WIDE_ENOUGH_GAP;
    bool is_in_mid_leap =
        move.kind == MOVE_LEAP && !point_is_within(player_eye(&game->player), goal, FIXED(4, 5));
    if (is_in_mid_leap) { /* no braking short of the far edge */
        goal.x += move_offset_sign(to->offset).dx * FIXED_ONE;
        goal.y += move_offset_sign(to->offset).dy * FIXED_ONE;
    }
    steering_move_to(steering, waits ? to[-1].point : goal, speed);
    jump_or_crouch(travel, steering, move);
    return travel->stalled_ticks > STALL_TICKS ? TRAVEL_STUCK : TRAVEL_UNDER_WAY;
}
