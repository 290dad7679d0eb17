/* Feeds the level parsers. What they accept must have a usable start, is checked, and is played,
 * saved and loaded. */
#include "bot/check.h"
#include "game/mechanisms/events.h"
#include "play.h"

static void check_playable(const struct level *level) {
    for (int i = 0; i < level->kind_count; i++) {
        const struct cell_kind *kind = &level->kinds[i];
        require(kind->floor < level->texture_count && kind->side < level->texture_count);
        require(cell_kind_has_sky(kind) || kind->ceiling < level->texture_count);
        require(kind->shape == CELL_WALL || kind->floor_z <= kind->top_z);
        require(cell_kind_has_sky(kind) || kind->top_z <= kind->roof_z);
    }
    struct world world;
    struct error error;
    require(world_create(&world, level, &error));
    struct body player = {
        .x = fixed_from_int(level->start_x) + FIXED_HALF,
        .y = fixed_from_int(level->start_y) + FIXED_HALF,
        .z = level_kind_at(level, level->start_x, level->start_y)->floor_z,
        .radius = PLAYER_RADIUS,
        .height = PLAYER_CROUCHED_HEIGHT,
    };
    require(body_fits(&world, &player));
    world_destroy(&world);
}

static void check_saves(const struct level *level, uint32_t seed) {
    struct inventory kit = {MAX_HEALTH, .ammo = {9, 9, 9}, .has_weapon = {true, true, true, true}};
    struct game_options options = {seed % DIFFICULTY_COUNT, .seed = seed, .carried = &kit};
    struct error error;
    struct game *game = game_create(level, &options, &error);
    require(game != NULL);
    /* Random play seldom finds a switch. */
    for (int id = EVENT_NONE + 1; id < level->event_count; id++) {
        event_fire(game, (seed + id) % 3 != 0 ? (event_id)id : EVENT_NONE);
    }
    play_at_random(game, seed, (int)(seed % 100));
    require_round_trip(game, seed);
    game_destroy(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct level level;
    struct report report = {0};
    bool is_parsed = level_parse(&level, (const char *)data, size, &report);
    require(is_parsed == (report.error_count == 0));
    if (is_parsed) {
        check_playable(&level);
        check_level(&level, &report);
        check_saves(&level, (uint32_t)size);
    }
    level_destroy(&level);
    report_destroy(&report);
    return 0;
}
