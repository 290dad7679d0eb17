#include "race.h"

#include "base/clock.h"
#include "base/fixed.h"

#include <stdlib.h>

/* In play nothing else empties the caches between two frames. So a turn is a burst of frames, after
 * an untimed one into each buffer. */
enum {
    BURST_FRAMES = 15,
    BUFFER_COUNT = 2,
};

double thread_time_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)(now.tv_sec * NS_PER_SECOND + now.tv_nsec) / NS_PER_MS;
}

static int compare_values(const void *first, const void *second) {
    double a = *(const double *)first;
    double b = *(const double *)second;
    return (a > b) - (a < b);
}

double percentile(double *values, int count, int percent) {
    qsort(values, count, sizeof *values, compare_values);
    return values[count * percent / 100];
}

static double now_ms(const struct contender *contender) {
    return contender->is_threaded ? (double)clock_now_ns() / NS_PER_MS : thread_time_ms();
}

/* The start of the buffer, with no gaps between the rows. */
static struct surface target_in(const struct surface *buffer, const struct contender *contender) {
    return (struct surface){buffer->pixels, contender->width, contender->height, contender->width};
}

static bool run_burst(struct contender *contender, const struct surface *buffers, int first,
                      int frames, struct error *error) {
    for (int frame = first - BUFFER_COUNT; frame < int_min(first + BURST_FRAMES, frames); frame++) {
        bool is_timed = frame >= first;
        if (is_timed && contender->advance != NULL &&
            !contender->advance(contender->state, error)) {
            return false;
        }
        struct surface target = target_in(&buffers[abs(frame) % BUFFER_COUNT], contender);
        double start_ms = now_ms(contender);
        int sprites = contender->draw(contender->state, &target);
        if (is_timed) {
            contender->times_ms[frame] = now_ms(contender) - start_ms;
            contender->mean_sprites += (double)sprites / frames;
        }
    }
    return true;
}

static bool create_buffers(struct surface *buffers, struct contender *contenders, int count,
                           struct error *error) {
    int width = 0, height = 0;
    for (struct contender *contender = contenders; contender < contenders + count; contender++) {
        if (contender->draw == NULL) {
            return false;
        }
        if (contender->width == 0) {
            contender->width = RACE_WIDTH;
            contender->height = RACE_HEIGHT;
        }
        width = int_max(width, contender->width);
        height = int_max(height, contender->height);
    }
    return surface_create(&buffers[0], width, height, error) &&
           surface_create(&buffers[1], width, height, error);
}

bool race_run(struct contender *contenders, int count, int frames, struct error *error) {
    struct surface buffers[BUFFER_COUNT] = {0};
    bool is_done = create_buffers(buffers, contenders, count, error);
    for (int first = 0; first < frames; first += BURST_FRAMES) {
        for (int i = 0; i < count; i++) {
            is_done = is_done && run_burst(&contenders[i], buffers, first, frames, error);
        }
    }
    for (int i = 0; i < count; i++) {
        contenders[i].median_ms = percentile(contenders[i].times_ms, frames, 50);
        if (contenders[i].destroy != NULL) {
            contenders[i].destroy(contenders[i].state);
        }
    }
    surface_destroy(&buffers[0]);
    surface_destroy(&buffers[1]);
    return is_done;
}
