#include "render/surfaces/decal.h"

#include "render/surfaces/upright.h"
#include "render/surfaces/wall.h"

#include <stdlib.h>

#define LEAST_SIDE FIXED(1, 64)
#define NEAREST_DEPTH FIXED(1, 64)

static int column_of(const struct frame *frame, struct camera_offset offset) {
    const struct projection *projection = &frame->view.projection;
    int64_t pixels = (int64_t)offset.right * projection->focal / offset.depth >> FIXED_BITS;
    return projection->width / 2 + (int)(llabs(pixels) < MAX_FRAME_WIDTH ? pixels
                                         : pixels < 0                    ? -MAX_FRAME_WIDTH
                                                                         : MAX_FRAME_WIDTH);
}

static bool find_columns(struct placed_decal *decal, const struct frame *frame) {
    bool is_x = direction_axis(decal->plane.direction) == AXIS_X;
    fixed position = decal->plane.position;
    struct camera_offset a =
        frame_offset_to(frame, is_x ? position : decal->from, is_x ? decal->from : position);
    struct camera_offset b =
        frame_offset_to(frame, is_x ? position : decal->to, is_x ? decal->to : position);
    fixed nearest = int_min(a.depth, b.depth);
    if (int_max(a.depth, b.depth) <= 0 || nearest > frame->view.view_distance) {
        return false;
    }
    decal->left = 0;
    decal->right = frame->view.projection.width;
    if (nearest >= NEAREST_DEPTH) {
        int one = column_of(frame, a), other = column_of(frame, b);
        decal->left = int_max(int_min(one, other) - 1, decal->left);
        decal->right = int_min(int_max(one, other) + 2, decal->right);
    }
    return decal->left < decal->right;
}

static bool place(struct placed_decal *out, const struct frame *frame, const struct decal *decal) {
    enum direction look = (decal->facing + 2) % DIRECTION_COUNT;
    bool is_x = direction_axis(look) == AXIS_X;
    struct plane plane = {look, is_x ? decal->at.x : decal->at.y};
    if (plane_distance(plane, frame_camera(frame)) <= 0) {
        return false;
    }
    const struct image *image = decal->frame.sheet->levels;
    fixed width = int_max(decal->width, LEAST_SIDE);
    fixed from = (is_x ? decal->at.y : decal->at.x) - width / 2;
    *out = (struct placed_decal){decal->frame, plane, from, .to = from + width};
    if (!find_columns(out, frame)) {
        return false;
    }
    fixed height = int_clamp((fixed)((uint32_t)width * image->height / image->width), LEAST_SIDE,
                             FIXED(MAX_HEIGHT, 1));
    out->top_z = decal->at.z + height / 2;
    out->bottom_z = out->top_z - height;
    return true;
}

/* One on a riser or lintel moves with it. */
static fixed height_of_picture(const struct world *world, const struct placed_picture *picture) {
    kind_id id = cell_kind_id(*grid_cell(&world->level->grid, picture->x, picture->y));
    const struct cell_kind *now = &world->kinds[id], *first = &world->level->kinds[id];
    return picture->z + (picture->z < first->floor_z ? now->floor_z - first->floor_z
                                                     : now->top_z - first->top_z);
}

static struct decal decal_of_picture(const struct scene *scene,
                                     const struct placed_picture *picture) {
    const struct world *world = scene->world;
    bool is_on = picture->picture_when_on != picture->picture &&
                 world->switches[level_find_control(world->level, picture->x, picture->y)].is_on;
    const struct animation *animation =
        &scene->textures->animations[is_on ? picture->picture_when_on : picture->picture];
    return (struct decal){
        .frame = {.sheet = &animation->pictures[animation_frame_at(animation, scene->ticks)]},
        .at = {fixed_from_int(picture->x) + (1 + direction_dx(picture->facing)) * FIXED_HALF,
               fixed_from_int(picture->y) + (1 + direction_dy(picture->facing)) * FIXED_HALF,
               height_of_picture(world, picture)},
        .facing = picture->facing,
        .width = picture->width != 0 ? picture->width : animation->width,
    };
}

int decals_place(struct placed_decal *decals, const struct frame *frame) {
    const struct scene *scene = frame->scene;
    const struct level *level = scene->world->level;
    int count = 0;
    for (int i = scene->mark_count - 1; i >= 0; i--) {
        count += place(&decals[count], frame, &scene->marks[i]);
    }
    for (int i = level->picture_count - 1; i >= 0; i--) {
        struct decal decal = decal_of_picture(scene, &level->pictures[i]);
        count += place(&decals[count], frame, &decal);
    }
    return count;
}

static bool is_hit(const struct placed_decal *decal, const struct hit *hit) {
    return hit->lateral >= decal->from && hit->lateral < decal->to;
}

struct lanes decal_find_lanes(const struct placed_decal *decal, struct lanes lanes,
                              const struct hit *hits) {
    while (lanes.first < lanes.end && !is_hit(decal, &hits[lanes.first])) {
        lanes.first++;
    }
    while (lanes.first < lanes.end && !is_hit(decal, &hits[lanes.end - 1])) {
        lanes.end--;
    }
    return lanes;
}

void decal_map(struct patch *patch, const struct frame *frame) {
    const struct placed_decal *decal = patch->face.decal;
    const struct sprite_sheet *sheet = decal->frame.sheet;
    struct upright *upright = &patch->upright;
    fixed width = decal->to - decal->from, height = decal->top_z - decal->bottom_z;
    struct pixel_size size = wall_pixel_size(patch, frame);
    int level = sprite_sheet_level_for(
        sheet, (size.upwards > size.across / 2 ? size.upwards : size.across / 2) / width *
                   sheet->levels->width);
    struct image image = sheet_frame_image(decal->frame, level);
    upright_set_image(upright, &image, sheet->has_glow);
    int64_t rows_per_tile = ((int64_t)image.height << 2 * FIXED_BITS) / height; /* in 16.16 */
    upright->horizon = frame->horizon_half_rows;
    upright->horizon_v =
        (decal->top_z - frame_camera(frame)->z) * rows_per_tile >> (2 * FIXED_BITS - TEXEL_BITS);
    fixed left_edge = int_min(plane_rightwards(decal->plane, decal->from),
                              plane_rightwards(decal->plane, decal->to - 1));
    uint32_t columns_per_tile = ((uint32_t)image.width << 20) / (uint32_t)width; /* in 28.4 */
    for (int lane = 0; lane < LANES; lane++) {
        fixed along = plane_rightwards(decal->plane, patch->laterals[lane]) - left_edge;
        upright->columns[lane] =
            (uint16_t)((uint32_t)int_clamp(along, 0, width - 1) * columns_per_tile >> 20);
    }
    /* Texels a pixel for each tile of depth, in 8.24. */
    uint64_t per_depth = (uint64_t)(frame->per_focal >> 8) * (uint64_t)rows_per_tile >> FIXED_BITS;
    wall_set_steps(patch, (uint32_t)per_depth, FIXED_BITS + 24 - (TEXEL_BITS - 1));
    wall_light(patch, frame, decal->top_z, int_max(height / image.height, 1));
}
