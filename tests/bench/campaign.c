/* Every level from its start to its exit, and the slowest frames of them all. */
#include "level/campaign.h"
#include "base/array.h"
#include "fill.h"
#include "game/command.h"
#include "play.h"
#include "sections.h"
#include "table.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    FRAMES = MAX_TIMED_FRAMES, /* of each level, spread evenly */
    MAX_TICKS = 15 * 60 * TICKS_PER_SECOND,
};

/* Keeps the frames' times, FRAMES for each caster. */
static bool time_level(int level, double *float_ms, double *fixed_ms, struct error *error) {
    int ticks = play_demo_length(level, MAX_TICKS, error);
    if (ticks == 0) {
        return false;
    }
    int ticks_per_frame = (ticks + FRAMES - 1) / FRAMES;
    struct workload workloads[] = {
        fill_workload(),
        play_demo(level, ticks_per_frame, (struct play_options){0}, error),
        play_demo(level, ticks_per_frame, (struct play_options){.is_fixed = true}, error),
    };
    const struct workload *fill = &workloads[0], *by_float = &workloads[1],
                          *by_fixed = &workloads[2];
    if (!time_in_turns(workloads, ARRAY_LENGTH(workloads), FRAMES, error)) {
        return false;
    }
    memcpy(float_ms, by_float->times_ms, sizeof by_float->times_ms);
    memcpy(fixed_ms, by_fixed->times_ms, sizeof by_fixed->times_ms);
    printf("  %-24s %7d %7.1f %8.3f %6.2f %8.3f %6.2f %8.3f\n",
           campaign_levels[level - 1].file_name, ticks / TICKS_PER_SECOND, by_float->mean_sprites,
           by_float->median_ms, by_float->median_ms / fill->median_ms, by_fixed->median_ms,
           by_fixed->median_ms / fill->median_ms, percentile(float_ms, FRAMES, 99));
    return true;
}

static void print_slowest(const char *label, double *times_ms, int count) {
    table_ratio(label, percentile(times_ms, count, 99), "median", percentile(times_ms, count, 50),
                2.2);
}

bool section_campaign(struct error *error) {
    int count = campaign_level_count * FRAMES;
    double *float_ms = calloc(count, 2 * sizeof *float_ms);
    if (float_ms == NULL) {
        return error_set(error, "out of memory");
    }
    double *fixed_ms = float_ms + count;
    table_heading("%-26s seconds sprites float ms x fill fixed ms x fill float p99",
                  "campaign: one thread");
    bool is_done = true;
    for (int i = 0; i < campaign_level_count && is_done; i++) {
        is_done = time_level(i + 1, &float_ms[i * FRAMES], &fixed_ms[i * FRAMES], error);
    }
    if (is_done) {
        print_slowest("99th percentile, float", float_ms, count);
        print_slowest("99th percentile, fixed", fixed_ms, count);
    }
    free(float_ms);
    return is_done;
}
