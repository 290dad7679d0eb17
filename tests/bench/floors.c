/* Usage: bench-floors [COUNT [DRAWN]]
 * Generates COUNT floors, with seeds from 1 and depths from 1 to 20 in turn. It checks each, lets
 * the autopilot play it without enemies, and times the frames of the first DRAWN of them. */
#include "app/modes/attract.h"
#include "base/array.h"
#include "bot/check.h"
#include "bot/trial.h"
#include "generate/generate.h"
#include "play.h"
#include "table.h"
#include "world/light/upkeep.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    DEFAULT_COUNT = 1000,
    DEFAULT_DRAWN = 40,
    MAX_DEPTH = 20,
    FRAMES = 90, /* of a floor, a second apart */
};

struct results {
    int with_findings, unfinished;
    double *load_ms, *seconds, *frame_ratios; /* by floor */
};

static int depth_of(int index) {
    return index % MAX_DEPTH + 1;
}

static bool play_through(const struct level *level, int index, struct results *results,
                         struct error *error) {
    struct game_options options = {DIFFICULTY_NORMAL, .no_enemies = true};
    struct game *game = game_create(level, &options, error);
    struct trial trial;
    bool has_run = game != NULL && trial_run(&trial, game, false, error);
    if (has_run && trial.verdict != VERDICT_FINISHED) {
        printf("  seed %d, depth %d: unfinished while %s\n", index + 1, depth_of(index),
               trial.intention.text);
        results->unfinished++;
    }
    results->seconds[index] = has_run ? (double)game->tally.ticks / TICKS_PER_SECOND : 0;
    game_destroy(game);
    return has_run;
}

/* Its median frame, as a multiple of the typical level's. */
static bool time_floor(const char *text, double *ratio, struct error *error) {
    struct play_options options = {0};
    struct workload workloads[] = {
        play_demo(TIMEDEMO_LEVEL, TIMEDEMO_FRAMES / FRAMES, options, error),
        play_text(text, TICKS_PER_SECOND, options, error),
    };
    bool has_run = time_in_turns(workloads, ARRAY_LENGTH(workloads), FRAMES, error);
    *ratio = workloads[1].median_ms / workloads[0].median_ms;
    return has_run;
}

static bool measure(int index, bool is_drawn, struct results *results, struct error *error) {
    double start_ms = thread_time_ms();
    size_t length = 0;
    char *text = generate_floor((uint32_t)index + 1, depth_of(index), &length, error);
    if (text == NULL) {
        return false;
    }
    struct report report = {0};
    struct level level;
    bool is_parsed =
        level_parse(&level, text, length, &report) || report_to_error(&report, "a floor", error);
    struct lightmap *lightmap = is_parsed ? lightmap_create(&level, error) : NULL;
    results->load_ms[index] = thread_time_ms() - start_ms;
    bool is_done = lightmap != NULL;
    if (is_done) {
        check_level(&level, &report);
        results->with_findings += report.count > 0;
        is_done = play_through(&level, index, results, error) &&
                  (!is_drawn || time_floor(text, &results->frame_ratios[index], error));
    }
    lightmap_destroy(lightmap);
    level_destroy(&level);
    report_destroy(&report);
    free(text);
    return is_done;
}

static void print_results(const struct results *results, int count, int drawn) {
    table_heading("floors: %d, of which %d have an error or a note and %d were not finished", count,
                  results->with_findings, results->unfinished);
    table_figure("generating and lighting, median", percentile(results->load_ms, count, 50), "ms",
                 NO_TARGET);
    table_figure("the same, 99th percentile", percentile(results->load_ms, count, 99), "ms", 300);
    table_figure("autopilot without enemies, median", percentile(results->seconds, count, 50), "s",
                 NO_TARGET);
    if (drawn > 0) {
        table_heading("frames: %d floors, each against level %d", drawn, TIMEDEMO_LEVEL);
        table_figure("the median floor", percentile(results->frame_ratios, drawn, 50), "x", 1.2);
        table_figure("the slowest floor", results->frame_ratios[drawn - 1], "x", 1.2);
    }
}

int main(int argc, char **argv) {
    int count = argc > 1 ? int_max((int)strtol(argv[1], NULL, 10), 1) : DEFAULT_COUNT;
    int drawn = int_clamp(argc > 2 ? (int)strtol(argv[2], NULL, 10) : DEFAULT_DRAWN, 0, count);
    double *figures = calloc(count, 3 * sizeof *figures);
    if (figures == NULL) {
        fputs("out of memory\n", stderr);
        return EXIT_FAILURE;
    }
    struct results results = {
        .load_ms = figures, .seconds = figures + count, .frame_ratios = figures + count + count};
    struct error error;
    bool is_done = true;
    for (int i = 0; i < count && is_done; i++) {
        is_done = measure(i, i < drawn, &results, &error);
    }
    if (is_done) {
        print_results(&results, count, drawn);
    } else {
        fprintf(stderr, "%s\n", error.text);
    }
    free(figures);
    return is_done ? EXIT_SUCCESS : EXIT_FAILURE;
}
