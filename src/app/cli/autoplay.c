#include "app/cli/autoplay.h"

void autoplay_print_result(const struct game *game, int number, const struct trial *result) {
    static const char *const verdicts[] = {
        [VERDICT_FINISHED] = "finished", [VERDICT_DIED] = "died", [VERDICT_STUCK] = "stuck"};
    const struct tally *tally = &game->tally;
    const struct inventory *inventory = &game->player.inventory;
    printf("outcome=%s seconds=%d kills=%d/%d secrets=%d/%d level=%d health=%d lowest-health=%d",
           verdicts[result->verdict], tally->ticks / TICKS_PER_SECOND, tally->kills, tally->enemies,
           tally->secrets_found, tally->secrets, number, inventory->health, result->lowest_health);
    for (int i = 0; i < game_defs(game)->counts[DEF_AMMO]; i++) {
        printf(" %s=%d", game_defs(game)->ammo[i].base.name, inventory->ammo[i]);
    }
    if (result->verdict != VERDICT_FINISHED) {
        printf(" cell=%d,%d doing=\"%s\"", fixed_floor(game->player.pose.x),
               fixed_floor(game->player.pose.y), result->intention.text);
    }
}

/* Never a secret level, whichever exit was taken. */
static struct level_source next_in_order(const struct loaded_level *loaded) {
    const struct manifest *manifest = &loaded_level_pack(loaded)->manifest;
    return (struct level_source){.number =
                                     manifest_next_level(manifest, loaded->source.number, false),
                                 .path = loaded->source.path};
}

/* NULL on failure. Takes `finished`. */
static struct loaded_level *start_next(struct loaded_level *finished, struct level_start start,
                                       struct error *error) {
    struct loaded_level *next = loaded_level_open(next_in_order(finished), error);
    start.pose.is_set = false;
    start.game.carried = &finished->game->player.inventory;
    if (next != NULL && !loaded_level_start(next, &start, error)) {
        loaded_level_destroy(next);
        next = NULL;
    }
    loaded_level_destroy(finished);
    return next;
}

bool autoplay_run(const struct options *options, struct loaded_level *loaded, bool *has_finished,
                  struct error *error) {
    bool is_whole_pack = options_name_whole_pack(options, loaded);
    struct level_start start = options->start;
    start.is_unseen = true;
    struct trial result;
    bool is_ready = loaded_level_begin(loaded, &start, error);
    while (is_ready && trial_run(&result, loaded->game, options->is_clumsy, error)) {
        autoplay_print_result(loaded->game, loaded->source.number, &result);
        putchar('\n');
        *has_finished = result.verdict == VERDICT_FINISHED;
        if (!*has_finished || !is_whole_pack || next_in_order(loaded).number == 0) {
            loaded_level_destroy(loaded);
            return true;
        }
        loaded = start_next(loaded, start, error);
        is_ready = loaded != NULL;
    }
    loaded_level_destroy(loaded);
    return false;
}
