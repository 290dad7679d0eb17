/* What it takes to load the largest map, with as many lights as are allowed. */
#include "base/limits.h"
#include "child.h"
#include "defs/def.h"
#include "game_run.h"
#include "sections.h"
#include "table.h"
#include "timing.h"

#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

enum {
    LOADS = 3,
    DEFAULT_RADIUS = 5, /* of a `glow` */
    PILLAR_SPACING = 8,
    LIGHT_SPACING = 16,
    LIGHTS_IN_A_ROW = MAX_MAP_SIDE / LIGHT_SPACING,
    AISLE = 4, /* a row and a column that miss the pillars */
};

_Static_assert(MAX_LIGHTS == LIGHTS_IN_A_ROW * LIGHTS_IN_A_ROW, "the map has every light allowed");

/* Pillars, so that each light has shadows to cast. */
static char glyph_at(int x, int y) {
    if (x % PILLAR_SPACING < 2 && y % PILLAR_SPACING < 2) {
        return '#';
    }
    if (x % LIGHT_SPACING == AISLE && y % LIGHT_SPACING == AISLE) {
        return '*';
    }
    return x == AISLE - 1 && y == AISLE ? '@' : '.';
}

static bool write_map(int radius) {
    FILE *file = fopen(LARGE_MAP_PATH, "w");
    if (file == NULL) {
        return false;
    }
    fprintf(file,
            "raybreach level 1\n[legend]\n# wall=brick\n. floor=tile top=2 light=15\n"
            "* like=. glow=#ffc080 radius=%d\n@ like=. start=east\n[map]\n",
            radius);
    for (int y = 0; y < MAX_MAP_SIDE; y++) {
        for (int x = 0; x < MAX_MAP_SIDE; x++) {
            fputc(glyph_at(x, y), file);
        }
        fputc('\n', file);
    }
    return fclose(file) == 0;
}

static bool time_loads(int radius, struct error *error) {
    if (!write_map(radius)) {
        return error_set(error, "%s: %s", LARGE_MAP_PATH, strerror(errno));
    }
    struct game_run run = {LARGE_MAP_PATH, TIMED_WIDTH, TIMED_HEIGHT,
                           "--screenshot=" SCREENSHOT_PATH};
    double times_ms[LOADS], peak_bytes = 0;
    for (int i = 0; i < LOADS; i++) {
        struct child_cost cost;
        if (!child_run(game_run_exec, &run, &cost)) {
            return error_set(error, "the large map did not load");
        }
        times_ms[i] = cost.ms;
        peak_bytes = fmax(peak_bytes, cost.peak_bytes);
    }
    char label[64];
    snprintf(label, sizeof label, "radius %d, time", radius);
    table_figure(label, percentile(times_ms, LOADS, 50) / 1000, "s", 5);
    snprintf(label, sizeof label, "radius %d, peak memory", radius);
    table_figure(label, peak_bytes / MEGABYTE, "MB", 500);
    return true;
}

bool section_load(struct error *error) {
    table_heading("load: a %dx%d map with %d lights, through --screenshot", MAX_MAP_SIDE,
                  MAX_MAP_SIDE, MAX_LIGHTS);
    return time_loads(DEFAULT_RADIUS, error) && time_loads(MAX_GLOW_RADIUS, error);
}
