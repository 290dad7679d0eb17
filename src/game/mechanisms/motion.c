#include "game/mechanisms/motion.h"

#include "game/actors/actor.h"
#include "game/emit.h"
#include "game/mechanisms/riders.h"
#include "world/sector.h"

#define LIFT_SPEED SPEED(20)
#define CALL_RANGE FIXED(11, 4) /* from its edge: as far as a leap onto it */

enum {
    BOARDING_TICKS = TICKS_PER_SECOND / 2,
    ALIGHTING_TICKS = 5 * TICKS_PER_SECOND / 2, /* before it takes the player back */
    LIFT_BLOCKED_TICKS = TICKS_PER_SECOND,      /* before one that is blocked turns back */
    GRIND_TICKS = TICKS_PER_SECOND / 2,
};

enum progress {
    AT_GOAL,
    MOVED,
    BLOCKED,
};

struct point3 motion_nearest_point(const struct game *game, sector_id id) {
    const struct sector *sector = &game->world.level->sectors[id];
    struct point3 eye = player_eye(&game->player);
    return (struct point3){
        int_clamp(eye.x, fixed_from_int(sector->left), fixed_from_int(sector->right + 1)),
        int_clamp(eye.y, fixed_from_int(sector->top), fixed_from_int(sector->bottom + 1)), eye.z};
}

void motion_note_change(struct game *game, sector_id id) {
    sector_apply_state(&game->world, id);
    actors_forget_paths(game);
    game->mechanisms.revision += !sector_is_lift(game->world.level, id);
}

static void emit_sector_sound(struct game *game, sector_id id, enum sound sound) {
    emit_sound(game, sound, motion_nearest_point(game, id));
}

static enum progress advance(struct game *game, sector_id id, enum sector_surface surface) {
    enum sector_step step = sector_step(&game->world, id, surface);
    if (step != STEP_NARROWS || riders_fit(game, id)) {
        return step == STEP_NOWHERE ? AT_GOAL : MOVED;
    }
    bool is_crushing =
        surface == SECTOR_CEILING && game->world.sectors[id].crusher == CRUSHER_FALLING;
    if (is_crushing) {
        riders_crush(game, id);
    }
    bool is_player_caught = riders_include_caught_player(game, id);
    sector_undo_step(&game->world, id);
    if (is_player_caught && !is_crushing) {
        riders_nudge_player(game);
    }
    return BLOCKED;
}

/* It strikes whatever stops it, and goes back up, so that nothing stays pinned. */
static void tick_crusher(struct game *game, sector_id id) {
    struct sector_state *state = &game->world.sectors[id];
    if (state->crusher == CRUSHER_FALLING && state->wait_ticks > 0) {
        state->wait_ticks--;
    } else if (advance(game, id, SECTOR_CEILING) == MOVED) {
        return;
    } else if (state->crusher == CRUSHER_FALLING) {
        state->crusher = CRUSHER_RISING;
        emit_sector_sound(game, id, SOUND_CRUSH);
    } else if (state->crusher == CRUSHER_RISING) {
        state->crusher = CRUSHER_FALLING;
        state->wait_ticks = CRUSHER_PAUSE_TICKS;
    } else {
        state->crusher = CRUSHER_OFF;
        state->ceiling.speed = 0;
        motion_note_change(game, id);
    }
}

/* A floor and its ceiling stop together, since either may be waiting for the other to make room. */
static void tick_slides(struct game *game, sector_id id) {
    struct sector_state *state = &game->world.sectors[id];
    bool has_floor = state->floor.speed > 0;
    bool has_ceiling = state->ceiling.speed > 0 && state->crusher == CRUSHER_OFF;
    enum progress floor = has_floor ? advance(game, id, SECTOR_FLOOR) : AT_GOAL;
    enum progress ceiling = has_ceiling ? advance(game, id, SECTOR_CEILING) : AT_GOAL;
    if ((floor == MOVED || ceiling == MOVED) && (game->clock + id) % GRIND_TICKS == 0) {
        emit_sector_sound(game, id, SOUND_GRIND);
    }
    if (floor == AT_GOAL && ceiling == AT_GOAL && (has_floor || has_ceiling)) {
        state->floor.speed = 0;
        state->ceiling.speed = has_ceiling ? 0 : state->ceiling.speed;
        emit_sector_sound(game, id, SOUND_LIFT_STOP);
        motion_note_change(game, id);
    }
}

static fixed other_end(const struct level *level, sector_id id, fixed z) {
    const struct cell_kind *kind = &level->kinds[level->sectors[id].kinds[0]];
    return abs(z - kind->floor_z) <= abs(z - kind->lift_z) ? kind->lift_z : kind->floor_z;
}

static void tick_moving_lift(struct game *game, sector_id id) {
    struct sector_state *state = &game->world.sectors[id];
    enum progress progress = advance(game, id, SECTOR_FLOOR);
    state->wait_ticks = progress == BLOCKED ? state->wait_ticks + 1 : 0;
    if (state->wait_ticks > LIFT_BLOCKED_TICKS) {
        state->floor.goal = other_end(game->world.level, id, state->floor.goal);
    } else if (progress == MOVED && (game->clock + id) % GRIND_TICKS == 0) {
        emit_sector_sound(game, id, SOUND_GRIND);
    } else if (progress == AT_GOAL) {
        *state = (struct sector_state){.wait_ticks = BOARDING_TICKS - ALIGHTING_TICKS};
        emit_sector_sound(game, id, SOUND_LIFT_STOP);
        motion_note_change(game, id);
    }
}

/* `wait_ticks` counts how long the player has stood on it, from below 0 after a ride. */
static void tick_resting_lift(struct game *game, sector_id id) {
    const struct player *player = &game->player;
    struct sector_state *state = &game->world.sectors[id];
    if (game->outcome != OUTCOME_PLAYING ||
        !point_is_within(motion_nearest_point(game, id), player_eye(player), CALL_RANGE)) {
        state->wait_ticks = 0;
        return;
    }
    fixed z = sector_kind(&game->world, id)->floor_z, goal = other_end(game->world.level, id, z);
    const struct cell_kind *under = kind_under(&game->world, player_eye(player));
    bool is_aboard = under->lift == id && player->ground_z == z;
    fixed off_goal = abs(player->feet_z - goal);
    bool is_called = !is_aboard && player->air_ticks == 0 && off_goal <= STEP_JUMPED &&
                     off_goal < abs(player->feet_z - z);
    state->wait_ticks = is_aboard ? state->wait_ticks + 1 : 0;
    if (goal != z && (is_called || state->wait_ticks >= BOARDING_TICKS)) {
        *state = (struct sector_state){.floor = {goal, LIFT_SPEED}};
        emit_sector_sound(game, id, SOUND_LIFT_START);
        motion_note_change(game, id);
    }
}

void motion_tick(struct game *game) {
    const struct level *level = game->world.level;
    bool has_moved = false;
    for (int id = TAG_NONE + 1; id < level->sector_count; id++) {
        const struct sector_state *state = &game->world.sectors[id];
        bool is_moving = sector_is_moving(state);
        has_moved |= is_moving;
        if (sector_is_lift(level, id)) {
            (is_moving ? tick_moving_lift : tick_resting_lift)(game, (sector_id)id);
        } else if (is_moving) {
            tick_slides(game, (sector_id)id);
        }
        if (state->crusher != CRUSHER_OFF) {
            tick_crusher(game, (sector_id)id);
        }
    }
    if (has_moved) {
        riders_follow(game);
    }
}
