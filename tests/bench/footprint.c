/* What the program takes besides frames: time to start, memory and disk. */
#include "app/modes/attract.h"
#include "child.h"
#include "game_run.h"
#include "level/campaign.h"
#include "play.h"
#include "sections.h"
#include "table.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum {
    STARTS = 11,
    DISPLAY_BUFFER_BYTES = sizeof(uint32_t) * 2 * TIMED_WIDTH * TIMED_HEIGHT,
};

static bool run_level(int level, struct game_run run, struct error *error) {
    char option[32];
    snprintf(option, sizeof option, "--level=%d", level);
    run.level = option;
    return game_run_exec(&run, error);
}

/* These three are jobs for child_run(), and take a level's number. */
static bool run_timedemo(const void *level, struct error *error) {
    struct game_run run = {.width = TIMED_WIDTH, .height = TIMED_HEIGHT, .mode = "--timedemo"};
    return run_level(*(const int *)level, run, error);
}

static bool save_small_screenshot(const void *level, struct error *error) {
    struct game_run run = {.width = 160, .height = 120, .mode = "--screenshot=" SCREENSHOT_PATH};
    return run_level(*(const int *)level, run, error);
}

/* Everything up to a full-size frame, without the PNG that --screenshot would make of it. */
static bool draw_first_frame(const void *level, struct error *error) {
    struct surface frame;
    if (!surface_create(&frame, TIMED_WIDTH, TIMED_HEIGHT, error)) {
        return false;
    }
    struct workload play = play_demo(*(const int *)level, 1, (struct play_options){0}, error);
    if (play.draw != NULL) {
        play.draw(play.state, &frame);
        play.destroy(play.state);
    }
    surface_destroy(&frame);
    return play.draw != NULL;
}

static void print_start(const char *what, const char *which, int level, double ms) {
    char label[64];
    snprintf(label, sizeof label, "%s, %s (%d)", what, which, level);
    table_figure(label, ms, "ms", 100);
}

static bool time_starts(const char *what, bool (*job)(const void *, struct error *),
                        struct error *error) {
    int slowest = 0;
    double slowest_ms = 0;
    for (int level = 1; level <= campaign_level_count; level++) {
        double times_ms[STARTS];
        for (int i = 0; i < STARTS; i++) {
            struct child_cost cost;
            if (!child_run(job, &level, &cost)) {
                return error_set(error, "level %d did not start", level);
            }
            times_ms[i] = cost.ms;
        }
        double median_ms = percentile(times_ms, STARTS, 50);
        if (level == TIMEDEMO_LEVEL) {
            print_start(what, "typical", level, median_ms);
        }
        if (median_ms > slowest_ms) {
            slowest = level;
            slowest_ms = median_ms;
        }
    }
    print_start(what, "slowest", slowest, slowest_ms);
    return true;
}

bool section_start(struct error *error) {
    table_heading("start: a new process, through a level's first frame, to its exit");
    return time_starts("160x120 screenshot", save_small_screenshot, error) &&
           time_starts("1920x1080, no exec", draw_first_frame, error);
}

bool section_memory(struct error *error) {
    double peak_bytes = 0;
    for (int level = 1; level <= campaign_level_count; level++) {
        struct child_cost cost;
        if (!child_run(run_timedemo, &level, &cost)) {
            return error_set(error, "--timedemo failed on level %d", level);
        }
        peak_bytes = fmax(peak_bytes, cost.peak_bytes);
    }
    struct stat stripped;
    if (stat(STRIPPED_GAME_PATH, &stripped) != 0) {
        return error_set(error, "%s: %s", STRIPPED_GAME_PATH, strerror(errno));
    }
    table_heading("memory: the most that --timedemo has resident on any level");
    table_figure("beyond the display buffers", (peak_bytes - DISPLAY_BUFFER_BYTES) / MEGABYTE, "MB",
                 32);
    table_figure("stripped binary", (double)stripped.st_size / MEGABYTE, "MB", 8);
    return true;
}
