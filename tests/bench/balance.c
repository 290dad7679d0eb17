/* Usage: bench-balance [SEEDS]
 * How long and how hard the campaign is, as both pilots find it. Nothing here is timed. */
#include "base/array.h"
#include "bot/trial.h"
#include "level/campaign.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    DEFAULT_SEEDS = 10
};

static const struct pilot {
    bool is_clumsy;
    enum difficulty difficulty;
} pilots[] = {
    {false, DIFFICULTY_EASY},  {false, DIFFICULTY_NORMAL}, {true, DIFFICULTY_EASY},
    {true, DIFFICULTY_NORMAL}, {true, DIFFICULTY_HARD},
};

struct totals {
    int verdicts[VERDICT_STUCK + 1];
    int ticks, boss_ticks, ammo_percent; /* of the runs that finished */
};

/* The mean over the kinds that the player has a weapon for. */
static int ammo_percent(const struct game *game) {
    const struct defs *defs = game_defs(game);
    const struct inventory *inventory = &game->player.inventory;
    int total = 0, count = 0;
    for (int i = 0; i < defs->counts[DEF_WEAPON]; i++) {
        const struct ammo_def *ammo = defs->weapons[i].ammo;
        if (inventory->has_weapon[i] && ammo != NULL) {
            total += 100 * inventory->ammo[ammo->base.index] / ammo->capacity;
            count++;
        }
    }
    return total / int_max(count, 1);
}

/* After a death the pilot goes on to the next level with what it had, as if it had tried again. */
static bool play(const struct level *level, struct pilot pilot, uint32_t seed,
                 struct inventory *carried, struct totals *totals, struct error *error) {
    struct game_options options = {pilot.difficulty, .seed = seed, .carried = carried};
    struct game *game = game_create(level, &options, error);
    struct trial trial;
    if (game == NULL || !trial_run(&trial, game, pilot.is_clumsy, error)) {
        game_destroy(game);
        return false;
    }
    totals->verdicts[trial.verdict]++;
    if (trial.verdict == VERDICT_FINISHED) {
        totals->ticks += game->tally.ticks;
        totals->boss_ticks += trial.boss_ticks;
        totals->ammo_percent += ammo_percent(game);
    } else if (trial.verdict == VERDICT_STUCK) {
        printf("    stuck with seed %u in cell %d,%d while %s\n", seed,
               fixed_floor(game->player.pose.x), fixed_floor(game->player.pose.y),
               trial.intention.text);
    }
    *carried = game->player.inventory;
    game_destroy(game);
    return true;
}

static void print_row(const char *name, const struct totals *totals) {
    int finished = int_max(totals->verdicts[VERDICT_FINISHED], 1);
    printf("  %-26s %8d %5d %5d %7d %5d %5d%%\n", name, totals->verdicts[VERDICT_FINISHED],
           totals->verdicts[VERDICT_DIED], totals->verdicts[VERDICT_STUCK],
           totals->ticks / finished / TICKS_PER_SECOND,
           totals->boss_ticks / finished / TICKS_PER_SECOND, totals->ammo_percent / finished);
    fflush(stdout);
}

/* `carried` has an inventory for each seed. */
static bool play_level(int number, struct pilot pilot, int seeds, struct inventory *carried,
                       struct error *error) {
    const struct embedded_file *file = &campaign_levels[number - 1];
    struct report report = {0};
    struct level level;
    bool is_parsed = level_parse(&level, file->text, file->length, &report);
    report_destroy(&report);
    if (!is_parsed) {
        return error_set(error, "%s does not load", file->file_name);
    }
    struct totals totals = {0};
    bool is_done = true;
    for (int i = 0; i < seeds && is_done; i++) {
        is_done = play(&level, pilot, (uint32_t)i + 1, &carried[i], &totals, error);
    }
    print_row(file->file_name, &totals);
    level_destroy(&level);
    return is_done;
}

static bool play_campaign(struct pilot pilot, int seeds, struct error *error) {
    struct inventory *carried = calloc(seeds, sizeof *carried);
    if (carried == NULL) {
        return error_set(error, "out of memory");
    }
    for (int i = 0; i < seeds; i++) {
        carried[i] = inventory_new();
    }
    printf("%-9s pilot on %-9s finished  died stuck seconds  boss   ammo\n",
           pilot.is_clumsy ? "clumsy" : "skilled", difficulty_names[pilot.difficulty]);
    bool is_done = true;
    for (int number = 1; number <= campaign_level_count && is_done; number++) {
        is_done = play_level(number, pilot, seeds, carried, error);
    }
    free(carried);
    return is_done;
}

int main(int argc, char **argv) {
    int seeds = argc > 1 ? int_max((int)strtol(argv[1], NULL, 10), 1) : DEFAULT_SEEDS;
    struct error error;
    for (int i = 0; i < ARRAY_LENGTH(pilots); i++) {
        if (!play_campaign(pilots[i], seeds, &error)) {
            fprintf(stderr, "%s\n", error.text);
            return EXIT_FAILURE;
        }
    }
    return EXIT_SUCCESS;
}
