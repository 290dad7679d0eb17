#include "bot/heights.h"

#include "game/mechanisms/events.h"

static const struct cell_kind *first_kind(const struct game *game, const struct cell_kind *kind) {
    return &game->world.level->kinds[kind - game->world.kinds];
}

void heights_to_come(const struct game *game, const struct cell_kind *kind,
                     fixed heights[HEIGHT_CHOICES]) {
    heights[0] = heights[1] = heights[2] = kind->floor_z;
    if (kind->is_lift) {
        heights[0] = first_kind(game, kind)->floor_z;
        heights[1] = heights[2] = kind->lift_z;
    } else if (kind->can_move) {
        struct slide floor = game->world.sectors[kind->tag].floor;
        const struct event_action *next = events_find_pending(game, VERB_FLOOR, kind->tag);
        heights[1] = floor.speed > 0 ? floor.goal : heights[0];
        heights[2] = next ? next->value : heights[1];
    }
}

struct cell_kind heights_apply(const struct game *game, const struct cell_kind *kind,
                               fixed floor_z) {
    struct cell_kind later = *kind;
    const struct sector_state *state = &game->world.sectors[kind->tag];
    later.floor_z = floor_z;
    if (state->ceiling.speed > 0) {
        later.top_z =
            int_max(kind->top_z, state->crusher == CRUSHER_OFF ? state->ceiling.goal
                                                               : first_kind(game, kind)->top_z);
    }
    return later;
}
