/* What a tick costs with 200 awake enemies and 50 movers round a player who runs and fires: on a
 * small map, and on the largest, with as many things as are allowed. */
#include "app/modes/attract.h"
#include "play.h"
#include "sections.h"
#include "table.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    ENEMY_COUNT = 200,
    ENEMY_HEALTH = 10000, /* more than their stray shots take in a tick */
    MOVER_COUNT = 50,
    BATTLEFIELD_SIDE = 48,
    TICKS = 60 * TICKS_PER_SECOND,
    FRAMES = 150,
};

static const char legend[] = "raybreach level 1\n[legend]\n# wall=brick\n. top=2\n1 like=. z=0.25\n"
                             "@ like=. start=east\ng like=. thing=guard\nu like=. thing=rusher\n"
                             "d like=. thing=drone\nt like=. thing=turret\nv like=. thing=heavy\n"
                             "s like=. thing=shells\n[map]\n";

/* Pillars and steps, with the battle in one corner and pick-ups scattered over the rest. */
static char glyph_at(int x, int y, int *enemies, int *pickups) {
    if (x % 6 < 2 && y % 6 < 2) {
        return (x / 6 + y / 6) % 3 ? '#' : '1';
    }
    if (x == BATTLEFIELD_SIDE / 2 + 3 && y == BATTLEFIELD_SIDE / 2 + 3) {
        return '@';
    }
    if (x < BATTLEFIELD_SIDE && y < BATTLEFIELD_SIDE) {
        return x % 3 == 2 && y % 3 == 2 && *enemies > 0 ? "ggudgudtgv"[--*enemies % 10] : '.';
    }
    return x % 15 == 2 && y % 15 == 2 && (*pickups)-- > 0 ? 's' : '.';
}

/* Floors and ceilings of 2x2 cells among the pillars, which never rest for long. */
static void print_movers(FILE *stream) {
    fputs("[places]\n", stream);
    for (int i = 0; i < MOVER_COUNT; i++) {
        int x = i % 8 * 6 + 3, y = i / 8 * 6;
        fprintf(stream, "%d,%d..%d,%d tag=m%d\n", x, y, x + 1, y + 1, i);
    }
    fputs("[events]\nstart = e0\n", stream);
    for (int i = 0; i < MOVER_COUNT; i++) {
        fprintf(stream, i + 1 < MOVER_COUNT ? "e%d = wait 0.05, e%d, " : "e%d = ", i, i + 1);
        fprintf(stream, "m%d\nm%d = ", i, i);
        if (i % 5 == 0) {
            fprintf(stream, "ceiling m%d 1.5 0.25, wait 2.1, ceiling m%d 2 0.25, wait 2.1, m%d\n",
                    i, i, i);
        } else {
            fprintf(stream, "floor m%d 0.5 0.25, wait 2.1, floor m%d 0 0.25, wait 2.1, m%d\n", i, i,
                    i);
        }
    }
}

static bool make_level(struct level *level, int side) {
    char *text = NULL;
    size_t length;
    FILE *stream = open_memstream(&text, &length);
    if (!stream) {
        return false;
    }
    int enemies = ENEMY_COUNT, pickups = MAX_THINGS - ENEMY_COUNT;
    fputs(legend, stream);
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            fputc(glyph_at(x, y, &enemies, &pickups), stream);
        }
        fputc('\n', stream);
    }
    print_movers(stream);
    struct report report = {0};
    bool is_made = fclose(stream) == 0 && level_parse(level, text, length, &report);
    report_print(&report, "", "level", stderr);
    report_destroy(&report);
    free(text);
    return is_made;
}

/* Nobody dies, so that the load stays the same. */
static void heal_everyone(struct game *game) {
    game->player.inventory.health = MAX_HEALTH;
    for (int i = 0; i < game->entity_count; i++) {
        game->entities[i].health = ENEMY_HEALTH;
    }
}

static bool measure(struct game *game, double frame_ms, struct error *error) {
    for (int i = 0; i < game->entity_count; i++) {
        entity_hurt(game, &game->entities[i], 1, false);
    }
    double times_ms[TICKS];
    for (int tick = 0; tick < TICKS; tick++) {
        struct command command = {COMMAND_RUN | COMMAND_FIRE | COMMAND_JUMP, FIXED_ONE,
                                  .turn = FIXED_HALF};
        heal_everyone(game);
        double start_ms = thread_time_ms();
        game_tick(game, &command);
        times_ms[tick] = thread_time_ms() - start_ms;
    }
    if (game->outcome != OUTCOME_PLAYING ||
        game->tally.enemies - game->tally.kills != ENEMY_COUNT) {
        return error_set(error, "the battle did not last");
    }
    char label[64];
    snprintf(label, sizeof label, "%dx%d map, %d things", game->world.grid.width,
             game->world.grid.height, game->entity_count);
    table_ratio(label, percentile(times_ms, TICKS, 50), "frame", frame_ms, 0.1);
    table_ratio("  99th percentile", percentile(times_ms, TICKS, 99), "frame", frame_ms, NO_TARGET);
    return true;
}

static bool fight(int side, double frame_ms, struct error *error) {
    struct level level = {0};
    struct game_options options = {.difficulty = DIFFICULTY_NORMAL};
    bool is_made = make_level(&level, side) || error_set(error, "cannot make the battlefield");
    struct game *game = is_made ? game_create(&level, &options, error) : NULL;
    bool is_done = game != NULL && measure(game, frame_ms, error);
    game_destroy(game);
    level_destroy(&level);
    return is_done;
}

bool section_tick(struct error *error) {
    struct workload frame =
        play_demo(TIMEDEMO_LEVEL, TIMEDEMO_FRAMES / FRAMES, (struct play_options){0}, error);
    table_heading("tick: %d awake enemies and %d movers, after timing the typical frame",
                  ENEMY_COUNT, MOVER_COUNT);
    return time_in_turns(&frame, 1, FRAMES, error) &&
           fight(BATTLEFIELD_SIDE, frame.median_ms, error) &&
           fight(MAX_MAP_SIDE, frame.median_ms, error);
}
