#include "render/frame.h"

struct frame frame_make(const struct scene *scene, int width, int height) {
    struct camera camera = scene->camera;
    if (scene->caster->round_camera != NULL) {
        scene->caster->round_camera(&camera, scene->precision);
    }
    const struct level *level = scene->world->level;
    struct projection projection = projection_make(&camera, width, height);
    fixed fog = level->fog_distance;
    return (struct frame){
        .scene = scene,
        .view = {projection, scene->world->grid, level->view_distance, scene->precision},
        .horizon = projection.horizon / (SUBPIXEL_ONE / 2),
        .fade_per_tile = fog == 0 ? 0 : (int32_t)((1LL << 40) / int_max(fog, FIXED(1, 64))),
        .per_focal = (1LL << 48) / projection.focal,
    };
}
