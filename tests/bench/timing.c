#include "timing.h"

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

static double now_ms(const struct workload *workload) {
    return workload->is_threaded ? (double)clock_now_ns() / NS_PER_MS : thread_time_ms();
}

/* The start of the buffer, with no gaps between the rows. */
static struct surface target_in(const struct surface *buffer, const struct workload *workload) {
    return (struct surface){buffer->pixels, workload->width, workload->height, workload->width};
}

static bool run_burst(struct workload *workload, const struct surface *buffers, int first,
                      int frames, struct error *error) {
    for (int frame = first - BUFFER_COUNT; frame < int_min(first + BURST_FRAMES, frames); frame++) {
        bool is_timed = frame >= first;
        if (is_timed && workload->advance != NULL && !workload->advance(workload->state, error)) {
            return false;
        }
        struct surface target = target_in(&buffers[abs(frame) % BUFFER_COUNT], workload);
        double start_ms = now_ms(workload);
        int sprites = workload->draw(workload->state, &target);
        if (is_timed) {
            workload->times_ms[frame] = now_ms(workload) - start_ms;
            workload->mean_sprites += (double)sprites / frames;
        }
    }
    return true;
}

static bool create_buffers(struct surface *buffers, struct workload *workloads, int count,
                           struct error *error) {
    int width = 0, height = 0;
    for (struct workload *workload = workloads; workload < workloads + count; workload++) {
        if (workload->draw == NULL) {
            return false;
        }
        if (workload->width == 0) {
            workload->width = TIMED_WIDTH;
            workload->height = TIMED_HEIGHT;
        }
        width = int_max(width, workload->width);
        height = int_max(height, workload->height);
    }
    return surface_create(&buffers[0], width, height, error) &&
           surface_create(&buffers[1], width, height, error);
}

bool time_in_turns(struct workload *workloads, int count, int frames, struct error *error) {
    struct surface buffers[BUFFER_COUNT] = {0};
    bool is_done = create_buffers(buffers, workloads, count, error);
    for (int first = 0; first < frames; first += BURST_FRAMES) {
        for (int i = 0; i < count; i++) {
            is_done = is_done && run_burst(&workloads[i], buffers, first, frames, error);
        }
    }
    for (int i = 0; i < count; i++) {
        workloads[i].median_ms = percentile(workloads[i].times_ms, frames, 50);
        if (workloads[i].destroy != NULL) {
            workloads[i].destroy(workloads[i].state);
        }
    }
    surface_destroy(&buffers[0]);
    surface_destroy(&buffers[1]);
    return is_done;
}
