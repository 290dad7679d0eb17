/* How long the editor takes from a command until its result, light included, is ready to draw. */
#include "base/array.h"
#include "base/clock.h"
#include "base/random.h"
#include "editor/panels/choosing.h"
#include "editor/state.h"
#include "level/campaign.h"

#include <stdlib.h>

enum {
    EDITS = 60
};

/* Of this thread's own processor time, so that other work on the machine does not count. */
static double now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e3 + (double)now.tv_nsec / NS_PER_MS;
}

static int compare_times(const void *one, const void *other) {
    double a = *(const double *)one, b = *(const double *)other;
    return (a > b) - (a < b);
}

static void edit(struct editor *editor, int turn) {
    static const enum editor_command commands[] = {EDIT_RAISE, EDIT_WALL, EDIT_DOOR, EDIT_UNDO};
    static const struct brush brushes[] = {{PANEL_TEXTURES, ATTRIBUTE_FLOOR, "marble"},
                                           {PANEL_THINGS, .value = "sniper"},
                                           {PANEL_LIGHTS, .value = "glow=#ff8020"}};
    int which = turn % (ARRAY_LENGTH(commands) + ARRAY_LENGTH(brushes));
    if (which < ARRAY_LENGTH(commands)) {
        editor_command(editor, commands[which]);
    } else {
        brush_apply(editor, brushes[which - ARRAY_LENGTH(commands)]);
    }
}

static void measure(struct editor *editor, const char *name, double opening_ms) {
    struct random random = {1};
    double times[EDITS];
    editor_command(editor, EDIT_SWITCH_VIEW);
    for (int done = 0; done < EDITS;) {
        const struct level *level = editor_level(editor);
        int x = random_between(&random, 0, level->grid.width - 1);
        int y = random_between(&random, 0, level->grid.height - 1);
        if (level_kind_at(level, x, y)->shape == CELL_OPEN) {
            editor_aim_at(editor, x, y);
            double start = now_ms();
            edit(editor, done);
            times[done++] = now_ms() - start;
        }
    }
    qsort(times, EDITS, sizeof *times, compare_times);
    double start = now_ms();
    findings_finish(&editor->findings, &editor->draft);
    const struct grid *grid = &editor_level(editor)->grid;
    printf("%-28s %3dx%-3d %7.0f %7.1f %7.1f %7.1f\n", name, grid->width, grid->height, opening_ms,
           times[EDITS / 2], times[EDITS - 1], now_ms() - start);
}

int main(void) {
    printf("%-28s %7s %7s %7s %7s %7s\n", "Milliseconds", "cells", "opening", "median", "slowest",
           "check");
    for (int i = 0; i < campaign_level_count; i++) {
        const struct embedded_file *file = &campaign_levels[i];
        struct error error;
        double start = now_ms();
        /* Nothing is saved, since no time passes. */
        struct editor *editor = editor_open(
            &(struct editor_source){file->file_name, file->text, file->length, "."}, &error);
        if (editor == NULL) {
            fprintf(stderr, "%s\n", error.text);
            return EXIT_FAILURE;
        }
        measure(editor, file->file_name, now_ms() - start);
        editor_close(editor);
    }
    return EXIT_SUCCESS;
}
