/* What a tick costs with 200 awake enemies round a player who runs and fires: on a small map, and
 * on the largest, with as many things as are allowed. */
#include "base/clock.h"
#include "game/game.h"

#include <stdio.h>

enum {
    ENEMY_COUNT = 200,
    BATTLEFIELD_SIDE = 48,
    TICKS = 60 * TICKS_PER_SECOND,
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
    struct report report = {0};
    bool is_made = fclose(stream) == 0 && level_parse(level, text, length, &report);
    report_print(&report, "", "level", stderr);
    report_destroy(&report);
    free(text);
    return is_made;
}

/* Unlike the time of day, this does not count what other programs take. */
static int64_t thread_time_ns(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return now.tv_sec * NS_PER_SECOND + now.tv_nsec;
}

/* Nobody dies, so that the load stays the same. */
static void heal_everyone(struct game *game) {
    game->player.inventory.health = MAX_HEALTH;
    for (int i = 0; i < game->entity_count; i++) {
        game->entities[i].health = species_of(game->entities[i].kind)->health;
    }
}

static int compare_times(const void *a, const void *b) {
    return (*(const int64_t *)a > *(const int64_t *)b) -
           (*(const int64_t *)a < *(const int64_t *)b);
}

static bool measure(struct game *game) {
    for (int i = 0; i < game->entity_count; i++) {
        entity_hurt(game, &game->entities[i], 1, false);
    }
    int64_t times[TICKS], total = 0;
    for (int tick = 0; tick < TICKS; tick++) {
        struct command command = {COMMAND_RUN | COMMAND_FIRE | COMMAND_JUMP, FIXED_ONE,
                                  .turn = FIXED_HALF};
        heal_everyone(game);
        int64_t start = thread_time_ns();
        game_tick(game, &command);
        times[tick] = thread_time_ns() - start;
        total += times[tick];
    }
    qsort(times, TICKS, sizeof *times, compare_times);
    int64_t median = times[TICKS / 2], p99 = times[TICKS * 99 / 100];
    printf("map=%d things=%d awake_enemies=%d mean_us=%.1f median_us=%.1f p99_us=%.1f\n",
           game->world.grid.width, game->entity_count, game->tally.enemies - game->tally.kills,
           (double)total / TICKS / 1000, (double)median / 1000, (double)p99 / 1000);
    return game->outcome == OUTCOME_PLAYING &&
           game->tally.enemies - game->tally.kills == ENEMY_COUNT;
}

static bool run(int side) {
    struct error error;
    struct level level = {0};
    struct game_options options = {.difficulty = DIFFICULTY_NORMAL};
    struct game *game = make_level(&level, side) ? game_create(&level, &options, &error) : NULL;
    bool is_valid = game && measure(game);
    game_destroy(game);
    level_destroy(&level);
    return is_valid;
}

int main(void) {
    return run(BATTLEFIELD_SIDE) && run(MAX_MAP_SIDE) ? EXIT_SUCCESS : EXIT_FAILURE;
}
