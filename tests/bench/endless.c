/* Usage: bench-endless [SEEDS [DIFFICULTY]]
 * How deep the clumsy pilot gets in endless runs. Nothing here is timed. */
#include "app/endless/run_trial.h"
#include "base/parse.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    DEFAULT_SEEDS = 41,
    /* What the median depth should be on normal. */
    LOWEST_MEDIAN = 4,
    HIGHEST_MEDIAN = 8,
};

/* How many runs had each verdict on each floor. */
struct totals {
    int verdicts[RUN_TRIAL_FLOORS + 1][VERDICT_STUCK + 1];
};

static void count_floor(void *totals, const struct loaded_level *floor, const struct trial *trial) {
    ((struct totals *)totals)->verdicts[run_depth(&floor->run)][trial->verdict]++;
    if (trial->verdict == VERDICT_STUCK) {
        printf("stuck on floor %d of seed %u while %s\n", run_depth(&floor->run), floor->run.seed,
               trial->intention.text);
    }
}

/* Returns the deepest floor that more than half of the runs reached. */
static int print_totals(const struct totals *totals, int seeds) {
    int median = 0;
    printf("floor  reached  died  stuck\n");
    for (int depth = 1; depth <= RUN_TRIAL_FLOORS; depth++) {
        const int *verdicts = totals->verdicts[depth];
        int reached = verdicts[VERDICT_FINISHED] + verdicts[VERDICT_DIED] + verdicts[VERDICT_STUCK];
        if (reached > 0) {
            printf("%5d %8d %5d %6d\n", depth, reached, verdicts[VERDICT_DIED],
                   verdicts[VERDICT_STUCK]);
        }
        median = 2 * reached > seeds ? depth : median;
    }
    return median;
}

int main(int argc, char **argv) {
    int seeds = DEFAULT_SEEDS;
    int difficulty = DIFFICULTY_NORMAL;
    if ((argc > 1 && !parse_int(argv[1], 1, INT32_MAX / 2, &seeds)) ||
        (argc > 2 && !parse_choice(argv[2], difficulty_names, &difficulty))) {
        fputs("Usage: bench-endless [SEEDS [DIFFICULTY]]\n", stderr);
        return EXIT_FAILURE;
    }
    struct totals totals = {0};
    for (int seed = 1; seed <= seeds; seed++) {
        struct run_trial run = {seed, .start.game.difficulty = difficulty, .is_clumsy = true,
                                .after_floor = count_floor, .context = &totals};
        struct error error;
        if (!run_trial_play(&run, &error)) {
            fprintf(stderr, "seed %d: %s\n", seed, error.text);
            return EXIT_FAILURE;
        }
    }
    int median = print_totals(&totals, seeds);
    printf("seeds=%d difficulty=%s median_depth=%d\n", seeds, difficulty_names[difficulty], median);
    bool is_in_range = median >= LOWEST_MEDIAN && median <= HIGHEST_MEDIAN;
    return is_in_range || difficulty != DIFFICULTY_NORMAL ? EXIT_SUCCESS : EXIT_FAILURE;
}
