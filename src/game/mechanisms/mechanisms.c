#include "game/actors/actor.h"
#include "game/mechanisms/controls.h"
#include "game/mechanisms/motion.h"
#include "game/mechanisms/movers.h"
#include "game/mechanisms/underfoot.h"

#include <string.h>

bool mechanisms_create(struct mechanisms *mechanisms, const struct level *level) {
    *mechanisms = (struct mechanisms){
        .events = calloc(level->event_count, sizeof *mechanisms->events),
        .arrivals = calloc(level->thing_count + 1, sizeof *mechanisms->arrivals),
        .music = level->music,
        .pad_underfoot = level_kind_at(level, level->start_x, level->start_y)->teleport,
    };
    return mechanisms->events && mechanisms->arrivals;
}

void mechanisms_destroy(struct mechanisms *mechanisms) {
    free(mechanisms->events);
    free(mechanisms->arrivals);
}

void mechanisms_clear(struct game *game) {
    const struct level *level = game->world.level;
    memset(game->mechanisms.events, 0, level->event_count * sizeof *game->mechanisms.events);
    memset(game->mechanisms.arrivals, ARRIVAL_NONE, level->thing_count);
}

void mechanisms_tick(struct game *game) {
    if (world_has_moving_wall(&game->world)) {
        actors_forget_paths(game);
    }
    struct world_observer observer = movers_observer(game);
    world_tick(&game->world, &observer);
    motion_tick(game);
    controls_tick(game);
    underfoot_tick(game);
}

enum map_feature game_feature_at(const struct game *game, int x, int y) {
    const struct level *level = game->world.level;
    const struct cell_kind *kind = world_kind_at(&game->world, x, y);
    int index = level_find_control(level, x, y);
    if (index >= 0 && control_is_present(game, &level->controls[index])) {
        return level->controls[index].event == EVENT_NONE ? FEATURE_TERMINAL
               : game->world.switches[index].is_on        ? FEATURE_SWITCH_ON
                                                          : FEATURE_SWITCH_OFF;
    }
    return kind->teleport != TAG_NONE           ? FEATURE_TELEPORTER
           : kind->is_lift                      ? FEATURE_LIFT
           : kind->door_control != DOOR_BY_HAND ? FEATURE_EVENT_DOOR
                                                : FEATURE_NONE;
}
