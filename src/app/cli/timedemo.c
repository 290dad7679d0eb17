#include "app/cli/timedemo.h"

#include "app/cli/headless.h"
#include "app/modes/attract.h"
#include "base/clock.h"
#include "platform/display.h"

#include <stdlib.h>

static int compare_times(const void *first, const void *second) {
    int64_t a = *(const int64_t *)first;
    int64_t b = *(const int64_t *)second;
    return (a > b) - (a < b);
}

static bool time_frames(struct attract *attract, struct view *view, struct view_request request,
                        const struct surface frames[2], struct error *error) {
    int64_t times_ns[TIMEDEMO_FRAMES];
    int sprites = 0;
    for (int i = 0; i < TIMEDEMO_FRAMES; i++) {
        if (!attract_advance(attract, view, error)) {
            return false;
        }
        int64_t start_ns = clock_now_ns();
        sprites += attract_draw(attract, view, request, &frames[i % 2]).sprites_drawn;
        times_ns[i] = clock_now_ns() - start_ns;
    }
    qsort(times_ns, TIMEDEMO_FRAMES, sizeof *times_ns, compare_times);
    int64_t median_ns = times_ns[TIMEDEMO_FRAMES / 2];
    int64_t p99_ns = times_ns[TIMEDEMO_FRAMES * 99 / 100];
    printf("size=%dx%d mean_sprites=%.1f\n", frames->width, frames->height,
           (double)sprites / TIMEDEMO_FRAMES);
    printf("frames=%d median_ms=%.3f p99_ms=%.3f\n", TIMEDEMO_FRAMES, (double)median_ns / NS_PER_MS,
           (double)p99_ns / NS_PER_MS);
    return true;
}

bool timedemo_run(const struct options *options, struct loaded_level *loaded, struct view *view,
                  struct error *error) {
    int width = side_at_scale(options->width, headless_scale(options));
    int height = side_at_scale(options->height, headless_scale(options));
    struct surface frames[2] = {0};
    struct lab lab;
    struct attract *attract = attract_create(loaded, &options->start, error);
    bool is_done = attract != NULL && surface_create(&frames[0], width, height, error) &&
                   surface_create(&frames[1], width, height, error) &&
                   time_frames(attract, view, headless_request(options, &lab), frames, error);
    surface_destroy(&frames[0]);
    surface_destroy(&frames[1]);
    attract_destroy(attract);
    return is_done;
}
