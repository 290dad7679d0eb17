#include "app/cli/endless.h"

#include "app/cli/autoplay.h"
#include "app/endless/run_trial.h"
#include "generate/generate.h"

#include <inttypes.h>
#include <stdlib.h>

bool endless_print_floor(const struct options *options, struct error *error) {
    size_t length = 0;
    char *text = generate_floor(options->endless.seed, options->endless.depth, &length, error);
    if (text == NULL) {
        return false;
    }
    fwrite(text, 1, length, stdout);
    free(text);
    return true;
}

static void print_floor(void *has_finished, const struct loaded_level *floor,
                        const struct trial *trial) {
    struct run_result run = run_result_of(&floor->run, floor->game);
    const struct defs *defs = floor->level.defs;
    autoplay_print_result(floor->game, run.depth, trial);
    printf(" seed=%" PRIu32 " depth=%d score=%d upgrades=", run.seed, run.depth, run.score);
    const char *separator = "";
    for (int i = 0; i < defs->counts[DEF_UPGRADE]; i++) {
        int chosen =
            defs->upgrades[i].comes_each_floor ? 0 : floor->game->player.inventory.upgrades.of[i];
        for (int printed = 0; printed < chosen; printed++) {
            printf("%s%s", separator, defs->upgrades[i].base.name);
            separator = ",";
        }
    }
    puts(separator[0] == '\0' ? "none" : "");
    *(bool *)has_finished = trial->verdict == VERDICT_FINISHED;
}

bool endless_autoplay(const struct options *options, bool *has_finished, struct error *error) {
    struct run_trial trial = {options->endless.seed, options->start, options->is_clumsy,
                              .after_floor = print_floor, .context = has_finished};
    return run_trial_play(&trial, error);
}
