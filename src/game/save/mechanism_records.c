#include "game/save/mechanism_records.h"

#include "game/save/fields.h"
#include "world/sector.h"

static void print_events(const struct game *game, FILE *stream) {
    const struct level *level = game->world.level;
    for (int id = EVENT_NONE + 1; id < level->event_count; id++) {
        const struct event_state *state = &game->mechanisms.events[id];
        if (state->wait_ticks > 0 || state->has_been_triggered) {
            fprintf(stream, "event name=%s", level->events[id].name);
            record_end_with_fields(stream, event_fields, state);
        }
    }
}

static void print_sectors(const struct world *world, FILE *stream) {
    const struct level *level = world->level;
    for (int id = TAG_NONE + 1; id < level->sector_count; id++) {
        const struct sector_state *state = &world->sectors[id];
        if (sector_is_lift(level, id)) {
            struct cell_position cell = level->sectors[id].cells.at[0];
            fprintf(stream, "lift x=%d y=%d", cell.x, cell.y);
        } else {
            fprintf(stream, "sector tag=%s", level->tags[id].text);
        }
        record_end_with_fields(stream, sector_fields, state);
    }
}

void mechanism_records_print(const struct game *game, FILE *stream) {
    const struct level *level = game->world.level;
    fprintf(stream, "mechanisms timer-event=%s", level->events[game->mechanisms.timer_event].name);
    record_end_with_fields(stream, mechanisms_fields, &game->mechanisms);
    print_events(game, stream);
    print_sectors(&game->world, stream);
    for (int i = 0; i < level->control_count; i++) {
        if (game->world.switches[i].is_on) {
            fprintf(stream, "switch x=%d y=%d", level->controls[i].x, level->controls[i].y);
            record_end_with_fields(stream, switch_fields, &game->world.switches[i]);
        }
    }
    for (int i = 0; i < level->thing_count; i++) {
        if (game->mechanisms.arrivals[i] != ARRIVAL_NONE) {
            fprintf(stream, "arrival slot=%d called=%s\n", i,
                    game->mechanisms.arrivals[i] == ARRIVAL_AWAITS_ROOM ? "yes" : "no");
        }
    }
}

static bool read_mechanisms(struct game *game, struct span pairs) {
    const struct level *level = game->world.level;
    record_read_fields(pairs, mechanisms_fields, &game->mechanisms);
    game->mechanisms.timer_event = level_find_event(level, record_value(pairs, "timer-event"));
    return game->mechanisms.reading <= level->control_count;
}

static bool read_event(struct game *game, struct span pairs) {
    event_id id = level_find_event(game->world.level, record_value(pairs, "name"));
    record_read_fields(pairs, event_fields, &game->mechanisms.events[id]);
    return id != EVENT_NONE;
}

static bool read_sector(struct world *world, sector_id id, struct span pairs) {
    if (id != TAG_NONE) {
        record_read_fields(pairs, sector_fields, &world->sectors[id]);
        sector_apply_state(world, id);
    }
    return id != TAG_NONE;
}

static bool read_cell(const struct world *world, struct span pairs, int *x, int *y) {
    return span_to_int(record_value(pairs, "x"), x) && span_to_int(record_value(pairs, "y"), y) &&
           grid_contains(&world->grid, *x, *y);
}

static bool read_lift(struct world *world, struct span pairs) {
    int x = 0, y = 0;
    return read_cell(world, pairs, &x, &y) &&
           read_sector(world, level_kind_at(world->level, x, y)->lift, pairs);
}

static bool read_switch(struct world *world, struct span pairs) {
    int x = 0, y = 0;
    int index = read_cell(world, pairs, &x, &y) ? level_find_control(world->level, x, y) : -1;
    if (index >= 0) {
        record_read_fields(pairs, switch_fields, &world->switches[index]);
    }
    return index >= 0;
}

static bool read_arrival(struct game *game, struct span pairs) {
    int slot = 0;
    if (!span_to_int(record_value(pairs, "slot"), &slot) ||
        slot >= game->world.level->thing_count) {
        return false;
    }
    bool is_called = span_is(record_value(pairs, "called"), "yes");
    game->mechanisms.arrivals[slot] = is_called ? ARRIVAL_AWAITS_ROOM : ARRIVAL_AWAITS_EVENT;
    return true;
}

bool mechanism_records_read(struct game *game, struct span word, struct span pairs) {
    struct world *world = &game->world;
    return span_is(word, "mechanisms") ? read_mechanisms(game, pairs)
           : span_is(word, "event")    ? read_event(game, pairs)
           : span_is(word, "sector")
               ? read_sector(world, level_find_tag(world->level, record_value(pairs, "tag")), pairs)
           : span_is(word, "lift")    ? read_lift(world, pairs)
           : span_is(word, "switch")  ? read_switch(world, pairs)
           : span_is(word, "arrival") ? read_arrival(game, pairs)
                                      : true;
}

void mechanism_records_finish(struct game *game) {
    for (int i = 0; i < game->world.level->thing_count; i++) {
        if (game->entities[i].state != ENTITY_ABSENT) {
            game->mechanisms.arrivals[i] = ARRIVAL_NONE;
        }
    }
}
