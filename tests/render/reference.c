#include "reference.h"

#include <math.h>

struct line {
    const struct scene *scene;
    double eye[3], along[3]; /* the point at depth t is eye + t * along */
    double forward[2];
    double focal;
    bool is_unsure;
    bool has_passed_a_door; /* through a hole, which leaves x-ray nothing more to see through */
};

/* The nearest thing met so far. */
struct sight {
    double depth;
    uint16_t texel;
    double light; /* 0 to 1 */
    bool is_minified;
    bool is_solid; /* x-ray goes on through it */
    bool has_holes;
};

/* Where the line is. */
struct place {
    int cell[2];
    double from; /* the depth at which it came in */
    double floor, ceiling, light;
    texture_id floor_texture, ceiling_texture;
    bool is_rooftop, is_inside_wall;
};

static double real(fixed value) {
    return value / 65536.0;
}

static double at(const struct line *line, int axis, double depth) {
    return line->eye[axis] + depth * line->along[axis];
}

static double fog(const struct line *line, double depth) {
    fixed distance = line->scene->world->level->fog_distance;
    return distance == 0 ? 1 : fmax(0, 1 - depth / real(distance));
}

static cell_code cell_at(const struct line *line, const struct place *place) {
    return *grid_cell(&line->scene->world->grid, place->cell[0], place->cell[1]);
}

static const struct cell_kind *kind_at(const struct line *line, const struct place *place) {
    return world_kind(line->scene->world, cell_at(line, place));
}

static struct sight look_up(const struct line *line, texture_id id, double u, double v,
                            double depth, double tiles_per_pixel, double light) {
    const struct image *image = &line->scene->textures->textures[id].mipmaps[0][0];
    int x = (int)floor(fmod(u, 1) * image->width) & (image->width - 1);
    int y = (int)floor(fmod(v, 1) * image->height) & (image->height - 1);
    return (struct sight){depth, image_row(image, y)[x], light * fog(line, depth),
                          .is_minified =
                              tiles_per_pixel * image->width > 0.2 || depth < real(HIT_MIN_DEPTH)};
}

static enum direction facing(const struct line *line, int axis) {
    if (axis == 0) {
        return line->along[0] < 0 ? WEST : EAST;
    }
    return line->along[1] < 0 ? NORTH : SOUTH;
}

static struct sight see_face(const struct line *line, const struct place *place, texture_id id,
                             int axis, double depth, double slide, double base) {
    double lateral = at(line, !axis, depth) - slide;
    enum direction direction = facing(line, axis);
    /* A bundle shares the mipmap of its far end, up to 16 pixels on. */
    double steepness = fmax(fabs(line->along[axis]) - 16 / line->focal, 1e-9);
    double far = depth * fabs(line->along[axis]) / steepness;
    return look_up(line, id, direction == NORTH || direction == EAST ? lateral : -lateral,
                   base - at(line, 2, depth), depth, far / line->focal / fmin(steepness, 1) / 4,
                   place->light * (axis == 0 ? 0.75 : 1));
}

static void offer(struct sight *nearest, struct sight sight, double from) {
    if (sight.depth >= from && sight.depth < nearest->depth) {
        *nearest = sight;
    }
}

static void see_flats(const struct line *line, const struct place *place, struct sight *nearest) {
    bool is_down = line->along[2] <= 0;
    texture_id id = is_down ? place->floor_texture : place->ceiling_texture;
    if (id != TEXTURE_SKY) {
        double slope = fmax(fabs(line->along[2]), 1e-9);
        double depth =
            (is_down ? line->eye[2] - place->floor : place->ceiling - line->eye[2]) / slope;
        offer(nearest,
              look_up(line, id, at(line, 0, depth), at(line, 1, depth), depth,
                      depth / line->focal / fmin(4 * slope, 1) / 2, place->light),
              place->from);
    }
}

static void see_sprite(const struct line *line, const struct sprite *sprite, double from,
                       struct sight *nearest) {
    double depth = (real(sprite->x) - line->eye[0]) * line->forward[0] +
                   (real(sprite->y) - line->eye[1]) * line->forward[1];
    double right = (at(line, 1, depth) - real(sprite->y)) * line->forward[0] -
                   (at(line, 0, depth) - real(sprite->x)) * line->forward[1];
    double u = sprite->frame.width / 2.0 + right * SPRITE_TEXELS_PER_TILE;
    double v =
        sprite->frame.height - (at(line, 2, depth) - real(sprite->z)) * SPRITE_TEXELS_PER_TILE;
    if (depth >= 0.125 && u >= 0 && u < sprite->frame.width && v >= 0 && v < sprite->frame.height) {
        uint16_t texel = image_row(&sprite->frame, (int)v)[(int)u];
        struct place home = {.cell = {fixed_floor(sprite->x), fixed_floor(sprite->y)}};
        double light =
            sprite->is_glowing ? 1 : kind_at(line, &home)->light / 255.0 * fog(line, depth);
        if (texel < TEXEL_TRANSPARENT) {
            offer(nearest, (struct sight){depth, texel, .light = light}, from);
        }
    }
}

static bool has_transparent_texel(const struct line *line, texture_id id) {
    const struct image *image = &line->scene->textures->textures[id].mipmaps[0][0];
    for (int i = 0; i < image->width * image->height; i++) {
        if (image_row(image, i / image->width)[i % image->width] >= TEXEL_TRANSPARENT) {
            return true;
        }
    }
    return false;
}

static void see_leaf(struct line *line, const struct place *place, struct sight *nearest) {
    const struct cell_kind *kind = kind_at(line, place);
    int axis = (int)kind->axis;
    double gap = real(world_door_gap(line->scene->world, cell_at(line, place)));
    double depth = (place->cell[axis] + 0.5 - line->eye[axis]) / line->along[axis];
    if (depth < place->from || depth >= nearest->depth ||
        at(line, !axis, depth) < place->cell[!axis] + gap ||
        at(line, 2, depth) > real(kind->top_z)) {
        return;
    }
    struct sight sight = see_face(line, place, kind->faces[facing(line, axis)], axis, depth, gap,
                                  real(kind->floor_z));
    bool has_holes = has_transparent_texel(line, kind->faces[facing(line, axis)]);
    bool is_door = kind->shape == CELL_DOOR;
    line->is_unsure |= has_holes && sight.is_minified;
    sight.is_solid = is_door && !line->has_passed_a_door;
    sight.has_holes = has_holes;
    line->has_passed_a_door |= is_door;
    if (sight.texel < TEXEL_TRANSPARENT) {
        *nearest = sight;
    }
}

static void see_moving_wall(const struct line *line, const struct place *place,
                            struct sight *nearest) {
    const struct mover *wall = world_mover(line->scene->world, cell_at(line, place), MOVER_WALL);
    double slide[2] = {direction_dx(wall->direction) * real(wall->travelled),
                       direction_dy(wall->direction) * real(wall->travelled)};
    double corner[2] = {wall->x + slide[0], wall->y + slide[1]};
    for (int axis = 0; axis < 2; axis++) {
        double depth =
            (corner[axis] + (line->along[axis] < 0) - line->eye[axis]) / line->along[axis];
        double lateral = at(line, !axis, depth) - corner[!axis];
        if (lateral >= 0 && lateral < 1) {
            texture_id id = world_kind(line->scene->world, wall->kind)->faces[facing(line, axis)];
            struct sight sight = see_face(line, place, id, axis, depth, slide[!axis], 0);
            sight.is_solid = !line->has_passed_a_door;
            offer(nearest, sight, place->from - 1e-9);
        }
    }
}

static struct sight see_sky(const struct line *line) {
    const struct image *sky = &line->scene->textures->sky;
    double turn = atan2(line->along[0], -line->along[1]) / (2 * M_PI);
    int y = (int)fmin(fmax((1 - line->along[2]) * sky->height, 0), sky->height - 1);
    return (struct sight){INFINITY,
                          image_row(sky, y)[(int)((turn - floor(turn)) * sky->width) % sky->width],
                          .light = 1};
}

static void enter(struct place *place, const struct cell_kind *kind) {
    place->floor = real(kind->floor_z);
    place->ceiling = cell_kind_has_sky(kind) ? INFINITY : real(kind->top_z);
    place->floor_texture = kind->floor;
    place->ceiling_texture = kind->ceiling;
    place->light = kind->light / 255.0;
    place->is_rooftop = place->is_inside_wall = false;
}

static void climb_on(const struct line *line, struct place *place, const struct cell_kind *kind) {
    const struct level *level = line->scene->world->level;
    double total = 0;
    int count = 0;
    for (int i = 0; i < level->kind_count; i++) {
        bool is_outdoors =
            level->kinds[i].shape == CELL_OPEN && cell_kind_has_sky(&level->kinds[i]);
        total += is_outdoors ? level->kinds[i].light / 255.0 : 0;
        count += is_outdoors;
    }
    place->light = count > 0 ? total / count : 1;
    place->floor = real(kind->roof_z);
    place->floor_texture = kind->side;
    place->is_rooftop = true;
}

/* Steps into the next cell, unless something on the line between them is in the way. */
static bool step(const struct line *line, struct place *place, int axis, struct sight *blocker) {
    const struct cell_kind *left = kind_at(line, place);
    place->cell[axis] += line->along[axis] < 0 ? -1 : 1;
    const struct cell_kind *kind = kind_at(line, place);
    double z = at(line, 2, place->from);
    bool is_wall = kind->shape == CELL_WALL;
    bool is_roofed = !is_wall && !cell_kind_has_sky(kind);
    if (cell_at(line, place) == GRID_EDGE || (is_wall && place->is_inside_wall)) {
        return true;
    }
    if ((is_wall || is_roofed) && place->ceiling_texture == TEXTURE_SKY && z > real(kind->roof_z)) {
        climb_on(line, place, kind);
        place->is_inside_wall = false;
        return true;
    }
    if (is_wall) {
        bool is_jamb = left->shape == CELL_DOOR && (int)left->axis != axis;
        *blocker = see_face(line, place, is_jamb ? left->jamb : kind->faces[facing(line, axis)],
                            axis, place->from, 0, is_jamb ? real(left->floor_z) : 0);
        blocker->is_solid = !line->has_passed_a_door;
        return false;
    }
    if (z < real(kind->floor_z) || (is_roofed && (place->is_rooftop || z > real(kind->top_z)))) {
        *blocker = see_face(line, place, kind->side, axis, place->from, 0, 0);
        return false;
    }
    enter(place, kind);
    return true;
}

/* Leaves `place` at what was seen, so that x-ray can carry on from there. */
static struct sight follow(struct line *line, struct place *place) {
    for (;;) {
        double exits[2];
        for (int axis = 0; axis < 2; axis++) {
            exits[axis] = fabs((place->cell[axis] + (line->along[axis] >= 0) - line->eye[axis]) /
                               line->along[axis]);
        }
        int axis = exits[0] < exits[1] ? 0 : 1;
        bool is_last = cell_at(line, place) == GRID_EDGE;
        double limit = is_last ? INFINITY : exits[axis];
        struct sight nearest = {.depth = limit};
        see_flats(line, place, &nearest);
        for (int i = 0; i < line->scene->sprite_count; i++) {
            see_sprite(line, &line->scene->sprites[i], place->from, &nearest);
        }
        enum cell_shape shape = kind_at(line, place)->shape;
        if (!place->is_rooftop && !place->is_inside_wall) {
            if (shape == CELL_DOOR || shape == CELL_GRATE) {
                see_leaf(line, place, &nearest);
            } else if (cell_mover_number(cell_at(line, place)) != 0) {
                see_moving_wall(line, place, &nearest);
            }
        }
        place->from = nearest.depth;
        if (nearest.depth < limit) {
            return nearest;
        }
        if (is_last) {
            return see_sky(line);
        }
        if (!step(line, place, axis, &nearest)) {
            return nearest;
        }
    }
}

static struct reference_layer layer_of(struct sight sight) {
    struct reference_layer layer = {.depth = sight.depth, .is_minified = sight.is_minified};
    for (int i = 0; i < 3; i++) {
        layer.channels[i] = (sight.texel >> (10 - 5 * i) & 31) * sight.light * 255 / 31;
    }
    return layer;
}

struct reference_pixel reference_trace(const struct scene *scene, int width, int height, double x,
                                       double y) {
    const struct camera *camera = &scene->camera;
    double heading = ldexp(camera->heading, -31) * M_PI;
    double focal = width / 2.0 / tan(ldexp(camera->fov, -32) * M_PI);
    double offset = (x - width / 2.0) / focal;
    double horizon = height / 2.0 + round(focal * real(camera->pitch));
    struct line line = {
        .scene = scene,
        .eye = {real(camera->x), real(camera->y), real(camera->z)},
        .along = {sin(heading) + offset * cos(heading), -cos(heading) + offset * sin(heading),
                  (horizon - y) / focal},
        .forward = {sin(heading), -cos(heading)},
        .focal = focal,
    };
    struct place place = {.cell = {fixed_floor(camera->x), fixed_floor(camera->y)}};
    enter(&place, kind_at(&line, &place));
    struct sight front = follow(&line, &place);
    struct sight behind = front;
    if (scene->xray && front.is_solid) {
        place.is_inside_wall = !front.has_holes;
        place.from += front.has_holes ? 1e-9 : 0;
        behind = follow(&line, &place);
    }
    return (struct reference_pixel){layer_of(front), layer_of(behind), line.is_unsure};
}
