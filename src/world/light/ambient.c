#include "world/light/ambient.h"

#include <string.h>

#define CORNER_REACH FIXED(1, 2)
#define CORNER_DARKNESS FIXED(2, 5)
#define LEAST_STEP FIXED(3, 16) /* lower ones make no corner */

/* What is left of the day in the shade, of 256: it comes from the blue of the sky. */
static const struct colour shade = {
    {[CHANNEL_BLUE] = 196, [CHANNEL_GREEN] = 168, [CHANNEL_RED] = 154}};

struct ambient ambient_of_kind(const struct level *level, const struct cell_kind *kind) {
    bool is_outdoors = cell_kind_has_sky(kind);
    int light = (kind->light * SAMPLE_ONE + LIGHT_FULL / 2) / LIGHT_FULL;
    struct ambient ambient = {.sunlight = is_outdoors ? kind->light : level->outdoor_light,
                              .sky = is_outdoors ? SAMPLE_ONE : 0};
    for (int i = 0; i < COLOUR_COUNT; i++) {
        ambient.colour.channels[i] =
            is_outdoors && level->sun_rgb != 0 ? light * shade.channels[i] >> 8 : light;
    }
    return ambient;
}

static struct ambient mix(struct ambient from, struct ambient to, fixed amount) {
    amount >>= 8;
    for (int i = 0; i < COLOUR_COUNT; i++) {
        from.colour.channels[i] +=
            ((to.colour.channels[i] - from.colour.channels[i]) * amount + 128) >> 8;
    }
    from.sunlight += ((to.sunlight - from.sunlight) * amount + 128) >> 8;
    from.sky += ((to.sky - from.sky) * amount + 128) >> 8;
    return from;
}

/* A door parts two rooms even while it is open. */
static bool share_air(const struct cell_kind *a, const struct cell_kind *b) {
    return b->shape != CELL_WALL && b->shape != CELL_DOOR &&
           int_max(a->floor_z, b->floor_z) <
               int_min(cell_kind_ceiling_z(a), cell_kind_ceiling_z(b));
}

/* The mean over those of a corner's four cells that the air joins to the first. The cells are in
 * order round the corner. */
static struct ambient mean_at_corner(const struct level *level,
                                     const struct cell_kind *const cells[4]) {
    bool is_joined[4] = {true};
    for (int way = 1; way <= 3; way += 2) {
        for (int at = 0, next = way; next != 0 && share_air(cells[at], cells[next]);
             at = next, next = (next + way) % 4) {
            is_joined[next] = true;
        }
    }
    struct ambient total = {0};
    int count = 0;
    for (int i = 0; i < 4; i++) {
        struct ambient each = is_joined[i] ? ambient_of_kind(level, cells[i]) : (struct ambient){0};
        for (int channel = 0; channel < COLOUR_COUNT; channel++) {
            total.colour.channels[channel] += each.colour.channels[channel];
        }
        total.sunlight += each.sunlight;
        total.sky += each.sky;
        count += is_joined[i];
    }
    for (int channel = 0; channel < COLOUR_COUNT; channel++) {
        total.colour.channels[channel] /= count;
    }
    return (struct ambient){total.colour, total.sunlight / count, total.sky / count};
}

/* `x` and `y` are 0 or 2: the diagonal neighbour. Each half of a door belongs to its room. */
static struct ambient find_corner(const struct level *level, const struct ambient_cell *cell, int x,
                                  int y) {
    const struct cell_kind *own = cell->around[1][1];
    const struct cell_kind *const ring[4] = {own, cell->around[1][x], cell->around[y][x],
                                             cell->around[y][1]};
    int room = own->axis == AXIS_X ? 1 : 3;
    if (own->shape != CELL_DOOR) {
        return mean_at_corner(level, ring);
    }
    if (!share_air(own, ring[room])) {
        return ambient_of_kind(level, own);
    }
    return mean_at_corner(level, (const struct cell_kind *const[]){ring[room], ring[(room + 1) % 4],
                                                                   ring[(room + 2) % 4],
                                                                   ring[(room + 3) % 4]});
}

void ambient_cell_survey(struct ambient_cell *cell, const struct world *world, int x, int y) {
    const struct cell_kind *own = world_kind_at(world, x, y);
    cell->is_even = own->shape != CELL_DOOR;
    for (int i = 0; i < 9; i++) {
        cell->around[i / 3][i % 3] = world_kind_at(world, x + i % 3 - 1, y + i / 3 - 1);
        cell->is_even &= cell->around[i / 3][i % 3] == own;
    }
    for (int i = 0; i < 4; i++) {
        cell->corners[i / 2][i % 2] = cell->is_even
                                          ? ambient_of_kind(world->level, own)
                                          : find_corner(world->level, cell, i % 2 * 2, i / 2 * 2);
    }
    cell->has_one_level = true;
    for (int i = 1; i < 4; i++) {
        cell->has_one_level &=
            memcmp(&cell->corners[i / 2][i % 2], cell->corners, sizeof cell->corners[0][0]) == 0;
    }
    cell->door_gap = world_door_gap(world, world_cell(world, x, y));
}

static struct ambient blend_corners(const struct ambient_cell *cell, const fixed within[2]) {
    return mix(mix(cell->corners[0][0], cell->corners[0][1], within[AXIS_X]),
               mix(cell->corners[1][0], cell->corners[1][1], within[AXIS_X]), within[AXIS_Y]);
}

struct ambient ambient_at(const struct ambient_cell *cell, const struct spot *spot) {
    const struct cell_kind *own = cell->around[1][1];
    if (cell->has_one_level) {
        return cell->corners[0][0];
    }
    fixed within[2] = {spot->at.x - fixed_from_int(spot->x), spot->at.y - fixed_from_int(spot->y)};
    struct ambient blended = blend_corners(cell, within);
    if (own->shape != CELL_DOOR) {
        return blended;
    }
    fixed through = within[own->axis];
    within[own->axis] = 0;
    struct ambient near = blend_corners(cell, within);
    within[own->axis] = FIXED_ONE;
    struct ambient far = blend_corners(cell, within);
    /* The line of the leaf is seen from both rooms, so it takes the darker. */
    bool is_near = through != FIXED_HALF
                       ? through < FIXED_HALF
                       : near.colour.channels[CHANNEL_GREEN] < far.colour.channels[CHANNEL_GREEN];
    return mix(is_near ? near : far, blended, cell->door_gap);
}

static fixed openness_at(fixed distance) {
    fixed nearness = int_clamp(FIXED_ONE - distance * (FIXED_ONE / CORNER_REACH), 0, FIXED_ONE);
    return FIXED_ONE - fixed_mul(CORNER_DARKNESS, fixed_mul(nearness, nearness));
}

static bool is_solid_at(const struct cell_kind *kind, fixed z, bool is_seen_outdoors) {
    bool is_built = kind->shape == CELL_WALL || z > cell_kind_ceiling_z(kind);
    return is_built ? !is_seen_outdoors || z < kind->roof_z : z < kind->floor_z;
}

fixed ambient_openness(const struct ambient_cell *cell, const struct spot *spot) {
    const struct cell_kind *own = cell->around[1][1];
    if (cell->is_even) {
        return FIXED_ONE;
    }
    bool is_outdoors = cell_kind_has_sky(own);
    fixed ceiling = cell_kind_ceiling_z(own);
    fixed z = int_clamp(spot->at.z, own->floor_z + LEAST_STEP, ceiling - LEAST_STEP);
    fixed across = spot->at.x - fixed_from_int(spot->x),
          down = spot->at.y - fixed_from_int(spot->y);
    int x = across < FIXED_HALF ? 0 : 2, y = down < FIXED_HALF ? 0 : 2;
    fixed to_x = int_min(across, FIXED_ONE - across), to_y = int_min(down, FIXED_ONE - down);
    fixed beside_x =
        is_solid_at(cell->around[1][x], z, is_outdoors) ? openness_at(to_x) : FIXED_ONE;
    fixed beside_y =
        is_solid_at(cell->around[y][1], z, is_outdoors) ? openness_at(to_y) : FIXED_ONE;
    if (spot->side < SIDE_FLOOR) {
        return fixed_mul(direction_axis(spot->side) == AXIS_X ? beside_y : beside_x,
                         openness_at(int_min(spot->at.z - own->floor_z, ceiling - spot->at.z)));
    }
    if (beside_x == FIXED_ONE && beside_y == FIXED_ONE &&
        is_solid_at(cell->around[y][x], z, is_outdoors)) {
        return openness_at(int_max(to_x, to_y) + int_min(to_x, to_y) / 2);
    }
    return fixed_mul(beside_x, beside_y);
}
