#include "render/surfaces/flat_light.h"

#include "world/light/lookup.h"

#include <stdlib.h>

#define NUDGE FIXED(1, 32)

/* Rounding can put a pixel at the very edge of a surface in the next cell. Beyond the map there
 * are no cells at all. */
__attribute__((noinline)) static struct light read_nearby(const struct frame *frame,
                                                          const struct flat_surface *surface,
                                                          int side, fixed x, fixed y, int clarity) {
    const struct lightmap *map = frame->scene->lightmap;
    for (int i = 0; i < 4 && lightmap_contains(map, fixed_floor(x), fixed_floor(y)); i++) {
        fixed near_x = x + (i % 2 == 0 ? NUDGE : -NUDGE),
              near_y = y + (i / 2 == 0 ? NUDGE : -NUDGE);
        const struct sample_grid *grid = lightmap_grid(map, side, near_x, near_y);
        if (grid != NULL && grid->z == surface->z) {
            return lightmap_on_flat(map, grid, near_x, near_y, clarity);
        }
    }
    const struct camera *camera = frame_camera(frame);
    cell_code own = world_cell(frame->scene->world, fixed_floor(camera->x), fixed_floor(camera->y));
    return light_from_sample(map->means[surface->is_outdoors ? GRID_EDGE : cell_kind_id(own)][side],
                             clarity);
}

static struct light read_light(const struct frame *frame, const struct flat_surface *surface,
                               const struct flat_row *row, int column) {
    const struct camera *camera = frame_camera(frame);
    const struct lightmap *map = frame->scene->lightmap;
    int side = surface->z < camera->z ? SIDE_FLOOR : SIDE_CEILING;
    fixed x = camera->x + (fixed)((int64_t)row->depth * (frame->first_ray[AXIS_X] +
                                                         column * frame->ray_step[AXIS_X]) >>
                                  FRAME_RAY_BITS);
    fixed y = camera->y + (fixed)((int64_t)row->depth * (frame->first_ray[AXIS_Y] +
                                                         column * frame->ray_step[AXIS_Y]) >>
                                  FRAME_RAY_BITS);
    const struct sample_grid *grid = lightmap_grid(map, side, x, y);
    return grid != NULL && grid->z == surface->z
               ? lightmap_on_flat(map, grid, x, y, row->clarity)
               : read_nearby(frame, surface, side, x, y, row->clarity);
}

/* Towards the horizon a row covers more ground. Knots keep to the same rows in every bundle, or
 * their seams would show. */
static int next_knot_row(const struct frame *frame, int y) {
    int from_horizon = abs(y - (frame->horizon_half_rows >> 1));
    int gap = from_horizon < 12    ? 1
              : from_horizon < 80  ? 4
              : from_horizon < 160 ? 8
              : from_horizon < 320 ? 16
                                   : MAX_KNOT_GAP;
    return (y & -gap) + gap;
}

void flat_light_begin(struct flat_light *light, const struct frame *frame) {
    light->frame = frame;
    memset(light->edges, 0, sizeof light->edges);
}

/* False if the patch covers none of the row, as can happen in a thin, steep one. */
static bool read_row(struct flat_light *light, struct light_knot *knot, const struct patch *patch,
                     const struct flat *flat, int y) {
    const struct flat_surface *surface = &patch->flat;
    int first = patch->lanes.first, last = patch->lanes.end - 1;
    if (y < patch->core.top || y >= patch->core.bottom) {
        while (first < last && !window_covers(&patch->window, first, y)) {
            first++;
        }
        while (first < last && !window_covers(&patch->window, last, y)) {
            last--;
        }
        if (!window_covers(&patch->window, first, y)) {
            return false;
        }
    }
    struct edge_reading *edge = &light->edges[(unsigned)y % TILE_HEIGHT];
    uint32_t place = (uint32_t)y << 16 | (uint32_t)flat->column;
    bool is_known = edge->place == place + last + 1 && edge->z == surface->z &&
                    edge->texture == surface->texture;
    knot->right = is_known ? edge->light
                           : read_light(light->frame, surface, &flat->rows[y], flat->column + last);
    knot->left = read_light(light->frame, surface, &flat->rows[y], flat->column + first);
    knot->first_lane = (uint8_t)first;
    knot->last_lane = (uint8_t)last;
    edge->light = knot->left;
    edge->place = place + first;
    edge->z = surface->z;
    edge->texture = surface->texture;
    return true;
}

const struct light_knot *flat_light_find_knots(struct flat_light *light, const struct patch *patch,
                                               const struct flat *flat, struct rows rows) {
    struct light_knot *knot = light->knots;
    for (int row = rows.top;;
         row = int_min(next_knot_row(light->frame, row), rows.bottom), knot++) {
        int y = int_min(row, rows.bottom - 1);
        while (y < rows.bottom && !read_row(light, knot, patch, flat, y)) {
            y++;
        }
        if (y == rows.bottom) {
            *knot = knot > light->knots ? knot[-1] : (struct light_knot){0};
        }
        knot->row = row;
        if (row == rows.bottom) {
            return light->knots;
        }
    }
}
