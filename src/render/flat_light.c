#include "render/flat_light.h"

#include "world/light/lookup.h"

#include <stdlib.h>

#define NUDGE FIXED(1, 32)

enum {
    RAY_BITS = 24
};

struct reader {
    const struct frame *frame;
    const struct lightmap *map;
    const struct flat_surface *surface;
    int side;
    fixed eye[2];
    int32_t ray[2], ray_step[2]; /* by axis: of the first lane, and from lane to lane */
};

/* Rounding can put a pixel at the very edge of a surface in the next cell. Beyond the map there
 * are no cells at all. */
static struct light read_nearby(const struct reader *reader, fixed x, fixed y, int clarity) {
    const struct lightmap *map = reader->map;
    for (int i = 0; i < 4 && lightmap_contains(map, fixed_floor(x), fixed_floor(y)); i++) {
        fixed near_x = x + (i % 2 == 0 ? NUDGE : -NUDGE),
              near_y = y + (i / 2 == 0 ? NUDGE : -NUDGE);
        const struct sample_grid *grid = lightmap_grid(map, reader->side, near_x, near_y);
        if (grid != NULL && grid->z == reader->surface->z) {
            return lightmap_on_flat(map, grid, near_x, near_y, clarity);
        }
    }
    cell_code own = world_cell(reader->frame->scene->world, fixed_floor(reader->eye[AXIS_X]),
                               fixed_floor(reader->eye[AXIS_Y]));
    return light_from_sample(
        map->means[reader->surface->is_outdoors ? GRID_EDGE : cell_kind_id(own)][reader->side],
        clarity);
}

static inline struct light read_light(const struct reader *reader, const struct flat_row *row,
                                      int lane) {
    fixed at[2];
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++) {
        at[axis] =
            reader->eye[axis] +
            (fixed)((int64_t)row->depth * (reader->ray[axis] + lane * reader->ray_step[axis]) >>
                    RAY_BITS);
    }
    const struct sample_grid *grid =
        lightmap_grid(reader->map, reader->side, at[AXIS_X], at[AXIS_Y]);
    return grid != NULL && grid->z == reader->surface->z
               ? lightmap_on_flat(reader->map, grid, at[AXIS_X], at[AXIS_Y], row->clarity)
               : read_nearby(reader, at[AXIS_X], at[AXIS_Y], row->clarity);
}

static struct reader reader_make(const struct frame *frame, const struct flat_surface *surface,
                                 int column) {
    const struct camera *camera = frame_camera(frame);
    struct reader reader = {frame, frame->scene->lightmap, surface,
                            surface->z < camera->z ? SIDE_FLOOR : SIDE_CEILING,
                            .eye = {camera->x, camera->y}};
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++) {
        int64_t step = frame->right[axis] * (frame->per_focal >> PER_FOCAL_SPARE_BITS) >>
                       (30 - PER_FOCAL_SPARE_BITS);
        reader.ray_step[axis] = (int32_t)(step >> (32 - RAY_BITS));
        reader.ray[axis] = (frame->forward[axis] >> (30 - RAY_BITS)) +
                           (int32_t)(step * (2 * column + 1 - frame->view.projection.width) >>
                                     (32 - RAY_BITS + 1));
    }
    return reader;
}

/* Towards the horizon a row covers more ground. Knots keep to the same rows in every bundle, or
 * their seams would show. */
static int next_knot_row(const struct frame *frame, int y) {
    int from_horizon = abs(y - (frame->horizon_half_rows >> 1));
    int gap = from_horizon < 12 ? 1 : from_horizon < 96 ? 4 : from_horizon < 192 ? 8 : 16;
    return (y & -gap) + gap;
}

void flat_light_find_knots(struct light_knot knots[MAX_FLAT_KNOTS], const struct frame *frame,
                           const struct patch *patch, const struct flat *flat, struct rows rows) {
    const struct reader reader = reader_make(frame, &patch->flat, flat->column);
    for (int row = rows.top;; row = int_min(next_knot_row(frame, row), rows.bottom), knots++) {
        int y = int_min(row, rows.bottom - 1);
        int first = patch->lanes.first, last = patch->lanes.end - 1;
        while (first < last && !window_covers(&patch->window, first, y)) {
            first++;
        }
        while (first < last && !window_covers(&patch->window, last, y)) {
            last--;
        }
        *knots = (struct light_knot){read_light(&reader, &flat->rows[y], first),
                                     read_light(&reader, &flat->rows[y], last), row, (uint8_t)first,
                                     (uint8_t)last};
        if (row == rows.bottom) {
            return;
        }
    }
}
