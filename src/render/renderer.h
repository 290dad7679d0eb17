/* Turns a scene into pixels. The picture is the same for every kernel set and thread count.
 * Drawing allocates nothing, never reads the target, and writes each of its pixels once. */
#pragma once

#include "render/overlay/overlay.h"
#include "render/scene.h"
#include "render/stats.h"

enum {
    RENDERER_MAX_THREADS = 64
};

struct renderer;

/* `threads` is 0 for one per core. `simd` is a name for kernels_select(). */
struct renderer *renderer_create(int threads, const char *simd, struct error *error);
void renderer_destroy(struct renderer *renderer);

const char *renderer_simd_name(const struct renderer *renderer);

/* `overlay` may be NULL. */
struct render_stats renderer_draw(struct renderer *renderer, const struct scene *scene,
                                  const struct overlay *overlay, const struct surface *target);

/* The same with a finished picture of the target's size in place of a scene; black for NULL. */
void renderer_compose(struct renderer *renderer, const struct surface *backdrop,
                      const struct overlay *overlay, const struct surface *target);
