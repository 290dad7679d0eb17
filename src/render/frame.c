#include "render/frame.h"

static fixed height_of(const struct cell_kind *kind) {
    if (kind->shape == CELL_WALL || !cell_kind_has_sky(kind)) {
        return kind->roof_z;
    }
    return kind->shape == CELL_DOOR || kind->shape == CELL_GRATE ? kind->top_z : kind->floor_z;
}

/* The mean over the kinds of cell that lie under the sky. */
static int find_rooftop_light(const struct level *level) {
    int total = 0;
    int count = 0;
    for (const struct cell_kind *kind = level->kinds; kind < level->kinds + level->kind_count;
         kind++) {
        if (kind->shape == CELL_OPEN && cell_kind_has_sky(kind)) {
            total += kind->light;
            count++;
        }
    }
    return count == 0 ? LIGHT_FULL : total / count;
}

struct frame frame_make(const struct scene *scene, int width, int height) {
    struct camera camera = scene->camera;
    if (scene->caster->round_camera != NULL) {
        scene->caster->round_camera(&camera, scene->precision);
    }
    const struct level *level = scene->world->level;
    struct projection projection = projection_make(&camera, width, height);
    fixed fog = level->fog_distance;
    struct frame frame = {
        .scene = scene,
        .view = {projection, scene->world->grid, level->view_distance,
                 .precision = scene->precision},
        .horizon_half_rows = projection.horizon / (SUBPIXEL_ONE / 2),
        .fade_per_tile = fog == 0 ? 0 : (int32_t)((1LL << 40) / int_max(fog, FIXED(1, 64))),
        .per_focal = (1LL << 48) / projection.focal,
        .rooftop_light = find_rooftop_light(level),
    };
    for (int i = 0; i < level->kind_count; i++) {
        frame.view.heights[i] = i == GRID_EDGE ? INT32_MAX : height_of(&scene->world->kinds[i]);
    }
    return frame;
}
