#include "reference.h"

#include "test_scene.h"

#include <math.h>

enum {
    BLOCK_TEXELS = 8 /* of a test's sprites and marks, which mipmaps up to this size leave whole */
};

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
    struct reference_point point;
    bool is_minified;
    bool is_solid; /* x-ray goes on through it */
    bool has_holes;
};

/* Where the line is. */
struct place {
    int cell[2];
    double from; /* the depth at which it came in */
    double floor, ceiling, scroll[2];
    int kind;
    texture_id floor_texture, ceiling_texture;
    bool is_rooftop, is_inside_wall;
};

static double real(fixed value) {
    return value / 65536.0;
}

static double at(const struct line *line, int axis, double depth) {
    return line->eye[axis] + depth * line->along[axis];
}

static double scrolled(const struct line *line, fixed speed) {
    return real(speed) * (line->scene->ticks + real(line->scene->tick_fraction)) / 60;
}

static const struct image *image_of(const struct line *line, texture_id id) {
    const struct animation *animation = &line->scene->textures->animations[id];
    return animation->textures[line->scene->ticks / 10 % animation->count].mipmaps[0];
}

static cell_code cell_at(const struct line *line, const struct place *place) {
    return *grid_cell(&line->scene->world->grid, place->cell[0], place->cell[1]);
}

static const struct cell_kind *kind_at(const struct line *line, const struct place *place) {
    return world_kind(line->scene->world, cell_at(line, place));
}

static struct sight look_up(const struct line *line, const struct place *place, int side,
                            texture_id id, double u, double v, double depth,
                            double tiles_per_pixel) {
    const struct image *image = image_of(line, id);
    int x = (int)floor(fmod(u, 1) * image->width) & (image->width - 1);
    int y = (int)floor(fmod(v, 1) * image->height) & (image->height - 1);
    return (struct sight){depth,
                          image_row(image, y)[x],
                          {place->is_rooftop       ? LIT_AS_ROOFTOP
                           : place->is_inside_wall ? LIT_AS_KIND
                                                   : LIT_AS_SIDE,
                           side,
                           place->kind,
                           {at(line, 0, depth), at(line, 1, depth), at(line, 2, depth)},
                           depth},
                          .is_minified = tiles_per_pixel * SET_TEXTURE_SIDE > 0.2 ||
                                         depth < real(HIT_MIN_DEPTH)};
}

static enum direction facing(const struct line *line, int axis) {
    if (axis == 0) {
        return line->along[0] < 0 ? WEST : EAST;
    }
    return line->along[1] < 0 ? NORTH : SOUTH;
}

/* Across a face. A bundle shares the mipmap of its far end, up to 16 pixels on. */
static double tiles_per_pixel(const struct line *line, int axis, double depth) {
    double steepness = fmax(fabs(line->along[axis]) - 16 / line->focal, 1e-9);
    return depth * fabs(line->along[axis]) / steepness / line->focal / fmin(steepness, 1);
}

static double rightwards(const struct line *line, int axis, double lateral) {
    return facing(line, axis) == NORTH || facing(line, axis) == EAST ? lateral : -lateral;
}

static struct sight see_face(const struct line *line, const struct place *place, texture_id id,
                             int axis, double depth, double slide, double base) {
    return look_up(line, place, facing(line, axis), id,
                   rightwards(line, axis, at(line, !axis, depth) - slide),
                   base - at(line, 2, depth), depth, tiles_per_pixel(line, axis, depth) / 4);
}

static void see_marks(struct line *line, int axis, struct sight *wall) {
    for (const struct decal *mark = line->scene->marks;
         mark < line->scene->marks + line->scene->mark_count; mark++) {
        const double middle[] = {real(mark->at.x), real(mark->at.y), real(mark->at.z)};
        const struct image *image = mark->frame.sheet->levels;
        double texels_per_tile = image->width / real(mark->width);
        double u = image->width / 2.0 +
                   rightwards(line, axis, wall->point.at[!axis] - middle[!axis]) * texels_per_tile;
        double v = image->height / 2.0 + (middle[2] - wall->point.at[2]) * texels_per_tile;
        if ((mark->facing + 2) % 4 == facing(line, axis) &&
            fabs(middle[axis] - wall->point.at[axis]) < 0.01 && u >= 0 && u < image->width &&
            v >= 0 && v < image->height) {
            uint16_t texel = image_row(image, (int)v)[(int)u];
            line->is_unsure |=
                tiles_per_pixel(line, axis, wall->depth) * texels_per_tile > BLOCK_TEXELS;
            wall->texel = texel != TEXEL_HOLE ? texel : wall->texel;
        }
    }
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
              look_up(line, place, is_down ? SIDE_FLOOR : SIDE_CEILING, id,
                      at(line, 0, depth) - is_down * place->scroll[0],
                      at(line, 1, depth) - is_down * place->scroll[1], depth,
                      depth / line->focal / fmin(4 * slope, 1) / 2),
              place->from);
    }
}

static void see_sprite(struct line *line, const struct sprite *sprite, double from,
                       struct sight *nearest) {
    double depth = (real(sprite->x) - line->eye[0]) * line->forward[0] +
                   (real(sprite->y) - line->eye[1]) * line->forward[1];
    bool is_next = depth >= from && depth >= 0.125 && depth < nearest->depth;
    if (!is_next) {
        return;
    }
    double right = (at(line, 1, depth) - real(sprite->y)) * line->forward[0] -
                   (at(line, 0, depth) - real(sprite->x)) * line->forward[1];
    const struct image *image = sprite->frame.sheet->levels;
    double u = image->width / 2.0 + right * sprite->frame.sheet->texels_per_tile;
    double v = image->height -
               (at(line, 2, depth) - real(sprite->z)) * sprite->frame.sheet->texels_per_tile;
    if (u >= 0 && u < image->width && v >= 0 && v < image->height) {
        uint16_t texel = image_row(image, (int)v)[(int)u];
        struct reference_point point = {sprite->is_glowing ? LIT_FULLY : LIT_AS_SPRITE,
                                        .at = {real(sprite->x), real(sprite->y)}, .depth = depth};
        line->is_unsure |=
            depth / line->focal * sprite->frame.sheet->texels_per_tile > 1.45 * BLOCK_TEXELS;
        if (texel != TEXEL_HOLE) {
            *nearest = (struct sight){depth, texel, .point = point};
        }
    }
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
    bool has_holes =
        line->scene->textures->animations[kind->faces[facing(line, axis)]].textures->has_holes;
    bool is_door = kind->shape == CELL_DOOR;
    line->is_unsure |= has_holes && sight.is_minified;
    sight.is_solid = is_door && !line->has_passed_a_door;
    sight.has_holes = has_holes;
    sight.point.lit = LIT_AS_PANE;
    line->has_passed_a_door |= is_door;
    if (sight.texel != TEXEL_HOLE) {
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
            sight.point.lit = LIT_AS_PANE;
            offer(nearest, sight, place->from - 1e-9);
        }
    }
}

static struct sight see_sky(const struct line *line) {
    const struct image *sky = line->scene->textures->sky.levels;
    double turn = atan2(line->along[0], -line->along[1]) / (2 * M_PI);
    int y = (int)fmin(fmax((1 - line->along[2]) * sky->height, 0), sky->height - 1);
    return (struct sight){INFINITY,
                          image_row(sky, y)[(int)((turn - floor(turn)) * sky->width) % sky->width],
                          .point = {LIT_FULLY, .depth = INFINITY}};
}

static void enter(const struct line *line, struct place *place, const struct cell_kind *kind) {
    place->floor = real(kind->floor_z);
    place->ceiling = cell_kind_has_sky(kind) ? INFINITY : real(kind->top_z);
    place->floor_texture = kind->floor;
    place->ceiling_texture = kind->ceiling;
    place->kind = (int)(kind - line->scene->world->kinds);
    place->scroll[0] = scrolled(line, kind->scroll[0]);
    place->scroll[1] = scrolled(line, kind->scroll[1]);
    place->is_rooftop = place->is_inside_wall = false;
}

static void climb_on(struct place *place, const struct cell_kind *kind) {
    place->scroll[0] = place->scroll[1] = 0;
    place->floor = real(kind->roof_z);
    place->floor_texture = kind->side;
    place->is_rooftop = true;
}

/* Steps into the next cell, unless something on the line between them is in the way. */
static bool step(struct line *line, struct place *place, int axis, struct sight *blocker) {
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
        climb_on(place, kind);
        place->is_inside_wall = false;
        return true;
    }
    if (is_wall) {
        bool is_jamb = left->shape == CELL_DOOR && (int)left->axis != axis;
        *blocker = see_face(line, place, is_jamb ? left->jamb : kind->faces[facing(line, axis)],
                            axis, place->from,
                            is_jamb ? 0 : rightwards(line, axis, scrolled(line, kind->scroll[0])),
                            is_jamb ? real(left->floor_z) : -scrolled(line, kind->scroll[1]));
        see_marks(line, axis, blocker);
        blocker->is_solid = !line->has_passed_a_door;
        return false;
    }
    if (z < real(kind->floor_z) || (is_roofed && (place->is_rooftop || z > real(kind->top_z)))) {
        *blocker = see_face(line, place, kind->side, axis, place->from, 0, 0);
        see_marks(line, axis, blocker);
        return false;
    }
    enter(line, place, kind);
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
    return (struct reference_layer){sight.point, sight.texel, sight.is_minified};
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
    enter(&line, &place, kind_at(&line, &place));
    struct sight front = follow(&line, &place);
    struct sight behind = front;
    if (scene->xray && front.is_solid) {
        place.is_inside_wall = !front.has_holes;
        place.from += front.has_holes ? 1e-9 : 0;
        behind = follow(&line, &place);
    }
    return (struct reference_pixel){layer_of(front), layer_of(behind), line.is_unsure};
}
