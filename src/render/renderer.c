#include "render/renderer.h"

#include "render/painter.h"
#include "render/surfaces/billboard.h"
#include "render/surfaces/floor_shadow.h"
#include "render/surfaces/perspective.h"
#include "render/thread_pool.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/mman.h>

enum {
    MAX_AUTOMATIC_THREADS = 8 /* memory, not the cores, limits any more */
};

struct renderer {
    const struct kernels *kernels;
    struct thread_pool *pool;
    int thread_count;
    const struct paint_job *job;
    atomic_int next_panel;
    bool has_painted[RENDERER_MAX_THREADS];
    struct perspective perspective;
    struct placed_decal decals[MAX_DECALS];
    struct placed_shadow shadows[MAX_SPRITES];
    struct billboard billboards[MAX_SPRITES];
    struct painter painters[];
};

static int count_cores(void) {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? CPU_COUNT(&cores) : 1;
}

static size_t renderer_size(int threads) {
    return sizeof(struct renderer) + threads * sizeof(struct painter);
}

struct renderer *renderer_create(int threads, const char *simd, struct error *error) {
    const struct kernels *kernels = kernels_select(simd, error);
    if (kernels == NULL) {
        return NULL;
    }
    threads = threads > 0 ? int_min(threads, RENDERER_MAX_THREADS)
                          : int_min(count_cores(), MAX_AUTOMATIC_THREADS);
    /* Sized for the worst frame: a mapping is aligned, zeroed, and costs only what is touched. */
    struct renderer *renderer = mmap(NULL, renderer_size(threads), PROT_READ | PROT_WRITE,
                                     MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (renderer == MAP_FAILED) {
        error_set(error, "out of memory for %d threads; ask for fewer with --threads", threads);
        return NULL;
    }
    madvise(renderer, renderer_size(threads), MADV_NOHUGEPAGE);
    renderer->kernels = kernels;
    renderer->thread_count = threads;
    renderer->pool = thread_pool_create(threads, error);
    if (renderer->pool == NULL) {
        renderer_destroy(renderer);
        return NULL;
    }
    return renderer;
}

void renderer_destroy(struct renderer *renderer) {
    if (renderer != NULL) {
        thread_pool_destroy(renderer->pool);
        munmap(renderer, renderer_size(renderer->thread_count));
    }
}

const char *renderer_simd_name(const struct renderer *renderer) {
    return renderer->kernels->name;
}

static void paint_panels(void *context, int thread) {
    struct renderer *renderer = context;
    struct painter *painter = &renderer->painters[thread];
    renderer->has_painted[thread] = true;
    painter_begin(painter, renderer->job);
    for (int panel = renderer->next_panel++; panel * PANEL_WIDTH < renderer->job->target->width;
         panel = renderer->next_panel++) {
        painter_paint_panel(painter, panel);
    }
    painter_end(painter);
}

static void run(struct renderer *renderer, const struct paint_job *job) {
    renderer->job = job;
    renderer->next_panel = 0;
    for (int thread = 0; thread < renderer->thread_count; thread++) {
        renderer->has_painted[thread] = false;
    }
    thread_pool_run(renderer->pool, paint_panels, renderer);
    renderer->job = NULL;
}

static struct render_stats gather_stats(struct renderer *renderer, int billboard_count) {
    struct render_stats total = {0};
    bool *drawn = renderer->painters[0].tracer.billboards_drawn;
    for (int thread = 0; thread < renderer->thread_count; thread++) {
        const struct painter *painter = &renderer->painters[thread];
        if (renderer->has_painted[thread]) {
            total.cast_ns += painter->stats.cast_ns;
            total.draw_ns += painter->stats.draw_ns;
            for (int i = 0; i < billboard_count; i++) {
                drawn[i] |= painter->tracer.billboards_drawn[i];
            }
        }
    }
    for (int i = 0; i < billboard_count; i++) {
        total.sprites_drawn += drawn[i];
    }
    return total;
}

struct render_stats renderer_draw(struct renderer *renderer, const struct scene *scene,
                                  const struct overlay *overlay, const struct surface *target) {
    struct frame frame = frame_make(scene, target->width, target->height);
    frame.billboards = renderer->billboards;
    frame.billboard_count = billboards_project(renderer->billboards, &frame);
    struct billboard held;
    frame.held = billboard_project_held(&held, &frame) ? &held : NULL;
    frame.decals = renderer->decals;
    frame.decal_count = decals_place(renderer->decals, &frame);
    frame.shadows = renderer->shadows;
    frame.shadow_count = floor_shadows_place(renderer->shadows, &frame);
    frame.perspective = &renderer->perspective;
    perspective_update(&renderer->perspective, &frame);
    run(renderer, &(struct paint_job){renderer->kernels, &frame, NULL, overlay, target});
    return gather_stats(renderer, frame.billboard_count);
}

void renderer_compose(struct renderer *renderer, const struct surface *backdrop,
                      const struct overlay *overlay, const struct surface *target) {
    run(renderer, &(struct paint_job){renderer->kernels, NULL, backdrop, overlay, target});
}
