/* Sprites as the camera sees them. */
#pragma once

#include "render/patch.h"

struct billboard {
    struct image image; /* the mipmap that suits it */
    bool has_glow;
    fixed depth;
    int scale;       /* as in struct hit */
    int left, right; /* columns; `right` is the first one past it */
    struct rows rows;
    int32_t half_step; /* 12.20 texels for half a pixel, across or down */
    uint32_t left_u;
    int64_t horizon_v;
    struct light light;
    uint32_t haze;
};

/* Fills `billboards` with the scene's sprites that fall in the frame, nearest first. */
int billboards_project(struct billboard *billboards, const struct frame *frame);

/* False when the scene holds no picture, or none of it is in the frame. */
bool billboard_project_held(struct billboard *billboard, const struct frame *frame);

/* The row from which, down to the frame's edge, it hides all of the bundle at `column`. */
int billboard_find_solid_top(const struct frame *frame, const struct billboard *billboard,
                             int column);

/* Adds what `window` shows of the billboard, and says whether that is anything. */
bool billboard_add(const struct patch_site *site, const struct frame *frame,
                   const struct billboard *billboard, struct window window, int column);
