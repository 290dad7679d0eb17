/* What a frame costs: on the typical level, and in the hall. */
#include "app/modes/attract.h"
#include "base/array.h"
#include "fill.h"
#include "hall.h"
#include "play.h"
#include "render/kernels/kernels.h"
#include "sections.h"
#include "table.h"
#include "textbook.h"

#include <stdio.h>

enum {
    FRAMES = 2 * HALL_LAP_FRAMES,
    SMALL_MAP_SIDE = 64,
};

/* Frames spread evenly over those of --timedemo. */
static struct workload typical(struct play_options options, struct error *error) {
    return play_demo(TIMEDEMO_LEVEL, TIMEDEMO_FRAMES / FRAMES, options, error);
}

/* `pair` is the float caster and then the fixed one. */
static void print_pair(const char *what, const struct workload pair[2], const char *reference,
                       const struct workload *for_float, const struct workload *for_fixed,
                       double target) {
    char label[64];
    snprintf(label, sizeof label, "%s, float", what);
    table_ratio(label, pair[0].median_ms, reference, for_float->median_ms, target);
    snprintf(label, sizeof label, "%s, fixed", what);
    table_ratio(label, pair[1].median_ms, reference, for_fixed->median_ms, target);
}

bool section_typical(struct error *error) {
    struct workload workloads[] = {
        fill_workload(),
        typical((struct play_options){0}, error),
        typical((struct play_options){.is_fixed = true}, error),
        typical((struct play_options){.simple_light = true}, error),
        typical((struct play_options){.is_fixed = true, .simple_light = true}, error),
        typical((struct play_options){.threads = 2}, error),
        typical((struct play_options){.is_fixed = true, .threads = 2}, error),
    };
    const struct workload *fill = &workloads[0], *one = &workloads[1], *simple = &workloads[3],
                          *two = &workloads[5];
    if (!time_in_turns(workloads, ARRAY_LENGTH(workloads), FRAMES, error)) {
        return false;
    }
    table_heading("typical: level %d, %.1f sprites in view (at least 10%s)", TIMEDEMO_LEVEL,
                  one->mean_sprites, one->mean_sprites < 10 ? "  MISSED" : "");
    table_figure("fill", fill->median_ms, "ms", NO_TARGET);
    print_pair("one thread", one, "fill", fill, fill, NO_TARGET);
    print_pair("simple light", simple, "full light", &one[0], &one[1], NO_TARGET);
    print_pair("two threads", two, "fill", fill, fill, NO_TARGET);
    return true;
}

static bool time_against_textbook(const char *simd, struct error *error) {
    struct workload workloads[] = {
        textbook_workload(error),
        typical((struct play_options){.simd = simd}, error),
        typical((struct play_options){.is_fixed = true, .simd = simd}, error),
        typical((struct play_options){.simd = simd, .simple_light = true}, error),
        typical((struct play_options){.is_fixed = true, .simd = simd, .simple_light = true}, error),
    };
    const struct workload *book = &workloads[0], *full = &workloads[1], *simple = &workloads[3];
    if (!time_in_turns(workloads, ARRAY_LENGTH(workloads), FRAMES, error)) {
        return false;
    }
    table_heading("baseline: the typical level with --simd=%s, against a textbook's hall", simd);
    print_pair("full light", full, "textbook", book, book, NO_TARGET);
    print_pair("simple light", simple, "textbook", book, book, 1);
    return true;
}

bool section_baseline(struct error *error) {
    const struct kernels *sets[MAX_KERNEL_SETS];
    for (int i = kernels_list(sets) - 1; i >= 0; i--) {
        if (!time_against_textbook(sets[i]->name, error)) {
            return false;
        }
    }
    return true;
}

bool section_xray(struct error *error) {
    struct workload workloads[] = {
        typical((struct play_options){0}, error),
        typical((struct play_options){.is_fixed = true}, error),
        typical((struct play_options){.xray = true}, error),
        typical((struct play_options){.is_fixed = true, .xray = true}, error),
    };
    const struct workload *ordinary = &workloads[0], *xray = &workloads[2];
    if (!time_in_turns(workloads, ARRAY_LENGTH(workloads), FRAMES, error)) {
        return false;
    }
    table_heading("xray: the typical level");
    print_pair("x-ray", xray, "ordinary", &ordinary[0], &ordinary[1], 2.5);
    return true;
}

static double ms_per_megapixel(const struct workload *workload) {
    return workload->median_ms * 1e6 / workload->width / workload->height;
}

static bool time_sizes(bool is_fixed, struct error *error) {
    struct workload workloads[] = {
        typical((struct play_options){is_fixed, .width = 640, .height = 480}, error),
        typical((struct play_options){is_fixed, .width = 1280, .height = 720}, error),
        typical((struct play_options){is_fixed, .width = 1920, .height = 1080}, error),
        typical((struct play_options){is_fixed, .width = 3840, .height = 2160}, error),
    };
    if (!time_in_turns(workloads, ARRAY_LENGTH(workloads), FRAMES, error)) {
        return false;
    }
    double best = INFINITY;
    for (int i = 0; i < ARRAY_LENGTH(workloads); i++) {
        best = fmin(best, ms_per_megapixel(&workloads[i]));
    }
    for (int i = 0; i < ARRAY_LENGTH(workloads); i++) {
        char label[64];
        snprintf(label, sizeof label, "%dx%d, %s", workloads[i].width, workloads[i].height,
                 is_fixed ? "fixed" : "float");
        table_ratio(label, ms_per_megapixel(&workloads[i]), "best size", best, NO_TARGET);
    }
    return true;
}

bool section_sizes(struct error *error) {
    table_heading("sizes: the typical level, time per million pixels");
    return time_sizes(false, error) && time_sizes(true, error);
}

bool section_flat(struct error *error) {
    struct workload workloads[] = {
        fill_workload(),
        play_hall(HALL_SIDE, (struct play_options){0}, error),
        play_hall(HALL_SIDE, (struct play_options){.is_fixed = true}, error),
    };
    const struct workload *fill = &workloads[0], *hall = &workloads[1];
    if (!time_in_turns(workloads, ARRAY_LENGTH(workloads), FRAMES, error)) {
        return false;
    }
    table_heading("flat: the textbook's hall, with light, gun and HUD");
    print_pair("one thread", hall, "fill", fill, fill, NO_TARGET);
    return true;
}

bool section_map(struct error *error) {
    struct workload workloads[] = {
        play_hall(SMALL_MAP_SIDE, (struct play_options){0}, error),
        play_hall(SMALL_MAP_SIDE, (struct play_options){.is_fixed = true}, error),
        play_hall(MAX_MAP_SIDE, (struct play_options){0}, error),
        play_hall(MAX_MAP_SIDE, (struct play_options){.is_fixed = true}, error),
    };
    const struct workload *small = &workloads[0], *large = &workloads[2];
    if (!time_in_turns(workloads, ARRAY_LENGTH(workloads), FRAMES, error)) {
        return false;
    }
    table_heading("map: halls of two sizes, with a view of %d tiles", HALL_SIDE);
    print_pair("1024x1024", large, "64x64", &small[0], &small[1], 2);
    return true;
}
