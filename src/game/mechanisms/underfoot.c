#include "game/mechanisms/underfoot.h"

#include "game/emit.h"
#include "game/mechanisms/events.h"

#define TRIGGER_HEIGHT FIXED(3, 4) /* so that no jump clears one */

enum {
    TELEPORT_FLASH_TICKS = 24
};

static const struct glow teleport_glow = {0x60b0ff, .radius = FIXED(4, 1)};

static void step_on_exit(struct game *game, const struct cell_kind *kind) {
    if (!entities_include_live_boss(game)) {
        game->outcome = OUTCOME_FINISHED;
        game->mechanisms.has_taken_secret_exit = kind->is_secret_exit;
        emit_player_sound(game, SOUND_LEVEL_DONE);
    } else if (game->clock % TICKS_PER_SECOND == 0) {
        game->output.message = "The exit is sealed until the boss falls";
    }
}

static void step_on_trigger(struct game *game, const struct cell_kind *kind) {
    struct event_state *event = &game->mechanisms.events[kind->trigger];
    if (kind->trigger != EVENT_NONE && kind->trigger != game->mechanisms.trigger_underfoot &&
        (kind->trigger_repeats || !event->has_been_triggered)) {
        event->has_been_triggered = true;
        event_fire(game, kind->trigger);
    }
    game->mechanisms.trigger_underfoot = kind->trigger;
}

/* An ordinary enemy there is destroyed. Anything else makes the teleporter wait. */
static bool clear_arrival(struct game *game, struct cell_position cell) {
    const struct world *world = &game->world;
    struct body body = {cell_centre(cell.x), cell_centre(cell.y),
                        world_kind_at(world, cell.x, cell.y)->floor_z, PLAYER_RADIUS,
                        PLAYER_CROUCHED_HEIGHT};
    if (!body_fits(world, &body)) {
        return false;
    }
    struct entity *occupant = entity_in_cell(game, cell.x, cell.y);
    if (occupant && entity_is_enemy(occupant) && !occupant->def->is_boss) {
        entity_hurt(game, occupant, occupant->health, true);
    }
    return !entity_in_cell(game, cell.x, cell.y);
}

static void teleport(struct game *game, tag_id tag) {
    const struct level *level = game->world.level;
    struct cell_position cell = level->sectors[tag].arrival;
    if (!clear_arrival(game, cell)) {
        return;
    }
    const struct tag_name *target = &level->tags[tag];
    game_place_player(game, cell_centre(cell.x), cell_centre(cell.y),
                      target->has_facing ? ANGLE_DEGREES(target->facing_degrees)
                                         : game->player.pose.heading);
    game->mechanisms.pad_underfoot = level_kind_at(level, cell.x, cell.y)->teleport;
    game->mechanisms.revision++;
    flash_start(game, teleport_glow, player_eye(&game->player), TELEPORT_FLASH_TICKS);
    emit_player_sound(game, SOUND_TELEPORT);
}

void underfoot_tick(struct game *game) {
    int x = fixed_floor(game->player.pose.x), y = fixed_floor(game->player.pose.y);
    const struct cell_kind *kind = world_kind_at(&game->world, x, y);
    fixed height = game->player.feet_z - kind->floor_z;
    if (game->outcome != OUTCOME_PLAYING || height > TRIGGER_HEIGHT) {
        return;
    }
    step_on_trigger(game, kind);
    if (kind->is_secret && height <= STEP_JUMPED) {
        secrets_discover(game, x, y);
    }
    if (kind->is_exit && height <= STEP_JUMPED) {
        step_on_exit(game, kind);
    } else if (kind->teleport != game->mechanisms.pad_underfoot) {
        game->mechanisms.pad_underfoot = TAG_NONE;
        if (kind->teleport != TAG_NONE) {
            teleport(game, kind->teleport);
        }
    }
}
