/* What every thread needs to know about the frame being drawn. */
#pragma once

#include "render/kernels/kernels.h"
#include "render/scene.h"

enum {
    FRAME_RAY_BITS = 24,
    PER_FOCAL_SPARE_BITS = 3, /* without which it fits 32 bits, even in a frame one pixel wide */
};

struct frame {
    const struct scene *scene;
    struct cast_view view;
    int horizon_half_rows;
    int32_t fade_per_tile;        /* the share of the light that a tile of fog takes, of 2^24 */
    int64_t per_focal;            /* 1 / focal, with 32 fraction bits */
    uint32_t fog_rgbs[2];         /* for what is indoors, and for what is under the sky */
    int32_t forward[2], right[2]; /* the heading and the camera plane, by axis, in 2.30 */
    int32_t first_ray[2], ray_step[2]; /* by axis: of column 0, and from column to column */
    const struct texture *textures[MAX_LEVEL_TEXTURES + MAX_DEFAULT_TEXTURES]; /* as they are now */
    const struct perspective *perspective;
    const struct billboard *billboards; /* the sprites in view, nearest first */
    int billboard_count;
    const struct billboard *held;      /* or NULL */
    const struct placed_decal *decals; /* those in view, the topmost first */
    int decal_count;
    const struct placed_shadow *shadows;
    int shadow_count;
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
    const int fraction_bits = FIXED_BITS + SUBPIXEL_BITS;
    int64_t horizon = (int64_t)(frame->view.projection.horizon + SUBPIXEL_ONE / 2) * FIXED_ONE - 1;
    int row = (int)((horizon - (int64_t)scale * height) >> fraction_bits);
    return int_clamp(row, 0, frame->view.projection.height);
}

/* What the fog leaves of something, and what it adds of its own. */
struct fog {
    int clarity;
    uint32_t haze;
};

static inline struct fog frame_fog(const struct frame *frame, fixed depth, bool is_outdoors) {
    int64_t share = ((int64_t)depth * frame->fade_per_tile) >> 32;
    uint32_t amount = share < 256 ? (uint32_t)share : 256;
    uint32_t rgb = frame->fog_rgbs[is_outdoors];
    return (struct fog){(int)((256 - amount) * CLARITY_FULL >> 8),
                        ((rgb & 0xff00ff) * amount >> 8 & 0xff00ff) |
                            ((rgb & 0xff00) * amount >> 8 & 0xff00)};
}

/* How far, within a tile, a texture has moved at this many tiles a second. */
static inline uint16_t frame_scroll(const struct frame *frame, fixed speed) {
    fixed per_tick = speed / TICKS_PER_SECOND;
    return speed == 0 ? 0
                      : (uint16_t)((uint32_t)per_tick * frame->scene->ticks +
                                   (uint32_t)fixed_mul(per_tick, frame->scene->tick_fraction));
}

/* A point as the camera sees it: how far ahead, and how far to the right. */
struct camera_offset {
    fixed depth, right;
};

static inline struct camera_offset frame_offset_to(const struct frame *frame, fixed x, fixed y) {
    int64_t dx = x - frame_camera(frame)->x, dy = y - frame_camera(frame)->y;
    return (struct camera_offset){
        (fixed)((dx * frame->forward[AXIS_X] + dy * frame->forward[AXIS_Y]) >> 30),
        (fixed)((dx * frame->right[AXIS_X] + dy * frame->right[AXIS_Y]) >> 30)};
}
