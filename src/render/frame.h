/* What every thread needs to know about the frame being drawn. */
#pragma once

#include "render/kernels/kernels.h"
#include "render/scene.h"

struct frame {
    const struct scene *scene;
    struct cast_view view;
    int horizon_half_rows;
    int32_t fade_per_tile; /* the share of the light that a tile of fog takes, of 2^24 */
    int64_t per_focal;     /* 1 / focal, with 32 fraction bits */
    int rooftop_light;     /* above walls and roofs, where no cell sets one */
    const struct billboard *billboards; /* the sprites in view, nearest first */
    int billboard_count;
    const struct billboard *held; /* or NULL */
};

struct frame frame_make(const struct scene *scene, int width, int height);

static inline const struct camera *frame_camera(const struct frame *frame) {
    return &frame->view.projection.camera;
}

static inline struct rows frame_rows(const struct frame *frame) {
    return (struct rows){0, frame->view.projection.height};
}

/* The first row whose centre is at or below a point `height` above the eye, within the frame. */
static inline int frame_project(const struct frame *frame, int scale, fixed height) {
    int64_t subpixels = frame->view.projection.horizon - (((int64_t)scale * height) >> FIXED_BITS);
    int64_t row = (subpixels + SUBPIXEL_ONE / 2 - 1) >> SUBPIXEL_BITS;
    int last = frame->view.projection.height;
    return row < 0 ? 0 : row > last ? last : (int)row;
}

/* A cell's light as a kernel's shade, before fog. */
static inline int frame_shade_of(const struct frame *frame, int light) {
    return int_min(light + frame->scene->extra_light, LIGHT_FULL) * SHADE_FULL / LIGHT_FULL;
}

static inline int frame_fade(const struct frame *frame, int shade, fixed depth) {
    int64_t faded = ((int64_t)depth * frame->fade_per_tile) >> 24;
    return faded >= FIXED_ONE ? 0 : (shade * (FIXED_ONE - (int)faded)) >> FIXED_BITS;
}
