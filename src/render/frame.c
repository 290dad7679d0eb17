#include "render/frame.h"

#include "world/light/brightness.h"

/* By default the fog is the sky's. Under a roof things fade into darkness instead, except as seen
 * from outdoors, where they would be black holes in the haze. */
static void choose_fog(struct frame *frame) {
    const struct scene *scene = frame->scene;
    const struct level *level = scene->world->level;
    uint32_t rgb = level->has_fog_colour ? level->fog_rgb : scene->textures->horizon_rgb;
    fixed share = level->has_fog_colour
                      ? FIXED_ONE
                      : outdoor_share_at(scene->world, scene->camera.x, scene->camera.y);
    frame->fog_rgbs[true] = rgb;
    for (int i = 0; i < COLOUR_COUNT; i++) {
        frame->fog_rgbs[false] |= (uint32_t)fixed_mul(rgb_channel(rgb, i), share) << 8 * i;
    }
}

struct frame frame_make(const struct scene *scene, int width, int height) {
    struct camera camera = scene->camera;
    if (scene->caster->round_camera != NULL) {
        scene->caster->round_camera(&camera, scene->precision);
    }
    const struct level *level = scene->world->level;
    struct projection projection = projection_make(&camera, width, height);
    fixed fog = level->fog_distance;
    int32_t sine = angle_sin_q30(camera.heading), cosine = angle_cos_q30(camera.heading);
    struct frame frame = {
        .scene = scene,
        .view = {projection, scene->world->grid, level->view_distance,
                 .precision = scene->precision},
        .horizon_half_rows = projection.horizon / (SUBPIXEL_ONE / 2),
        .fade_per_tile = fog == 0 ? 0 : (int32_t)((1LL << 40) / int_max(fog, FIXED(1, 64))),
        .per_focal = (1LL << 48) / projection.focal,
        .forward = {sine, -cosine},
        .right = {cosine, sine},
    };
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++) {
        int64_t step = frame.right[axis] * (frame.per_focal >> PER_FOCAL_SPARE_BITS) >>
                       (30 - PER_FOCAL_SPARE_BITS);
        frame.ray_step[axis] = (int32_t)(step >> (32 - FRAME_RAY_BITS));
        frame.first_ray[axis] = (frame.forward[axis] >> (30 - FRAME_RAY_BITS)) +
                                (int32_t)(step * (1 - width) >> (32 - FRAME_RAY_BITS + 1));
    }
    choose_fog(&frame);
    for (int i = 0; i < level->kind_count; i++) {
        frame.view.heights[i] =
            i == GRID_EDGE ? INT32_MAX : cell_kind_height(&scene->world->kinds[i]);
    }
    for (int id = 0; id < scene->textures->count; id++) {
        const struct animation *animation = &scene->textures->animations[id];
        if (animation->textures != NULL) {
            frame.textures[id] = &animation->textures[animation_frame_at(animation, scene->ticks)];
        }
    }
    return frame;
}
