/* What the program takes besides frames: time to start, memory and disk. */
#include "app/attract.h"
#include "child.h"
#include "level/campaign.h"
#include "play.h"
#include "sections.h"
#include "table.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    STARTS = 21,
    MEGABYTE = 1000 * 1000,
    DISPLAY_BUFFER_BYTES = sizeof(uint32_t) * 2 * RACE_WIDTH * RACE_HEIGHT,
};

struct game_run {
    int level;
    int width, height;
    const char *mode;
};

static bool run_game(const void *argument, struct error *error) {
    const struct game_run *run = argument;
    char level[32], size[32];
    snprintf(level, sizeof level, "--level=%d", run->level);
    snprintf(size, sizeof size, "--size=%dx%d", run->width, run->height);
    if (freopen("/dev/null", "w", stdout) != NULL) {
        execl(GAME_PATH, GAME_PATH, level, size, run->mode, (char *)NULL);
    }
    return error_set(error, "cannot run %s: %s", GAME_PATH, strerror(errno));
}

/* Everything up to a full-size frame, without the PNG that --screenshot would make of it. */
static bool draw_first_frame(const void *argument, struct error *error) {
    const struct game_run *run = argument;
    struct surface frame;
    if (!surface_create(&frame, run->width, run->height, error)) {
        return false;
    }
    struct contender play = play_demo(run->level, 1, (struct play_options){0}, error);
    if (play.draw != NULL) {
        play.draw(play.state, &frame);
        play.destroy(play.state);
    }
    surface_destroy(&frame);
    return play.draw != NULL;
}

static bool time_starts(const char *label, bool (*job)(const void *, struct error *),
                        struct game_run run, struct error *error) {
    double times_ms[STARTS];
    for (int i = 0; i < STARTS; i++) {
        struct child_cost cost;
        if (!child_run(job, &run, &cost)) {
            return error_set(error, "the game did not start");
        }
        times_ms[i] = cost.ms;
    }
    table_figure(label, percentile(times_ms, STARTS, 50), "ms", 50);
    return true;
}

bool section_start(struct error *error) {
    struct game_run small = {TIMEDEMO_LEVEL, 160, 120, "--screenshot=" SCREENSHOT_PATH};
    struct game_run full = {TIMEDEMO_LEVEL, RACE_WIDTH, RACE_HEIGHT, NULL};
    table_heading("start: a new process, through the typical level's first frame, to its exit");
    return time_starts("--screenshot at 160x120, saved", run_game, small, error) &&
           time_starts("1920x1080, no exec and no PNG", draw_first_frame, full, error);
}

bool section_memory(struct error *error) {
    double peak_bytes = 0;
    for (int level = 1; level <= campaign_level_count; level++) {
        struct game_run run = {level, RACE_WIDTH, RACE_HEIGHT, "--timedemo"};
        struct child_cost cost;
        if (!child_run(run_game, &run, &cost)) {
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
                 24);
    table_figure("stripped binary", (double)stripped.st_size / MEGABYTE, "MB", 4);
    return true;
}
