#include "world/light/sun.h"

/* Each can be halved twice without rounding. */
static const struct point3 rays[SUN_RAYS] = {
    {-FIXED(67, 16), FIXED(105, 16), FIXED(112, 16)},
    {-FIXED(73, 16), FIXED(101, 16), FIXED(106, 16)},
    {-FIXED(61, 16), FIXED(109, 16), FIXED(102, 16)},
};

#define LEAST_RISE FIXED(14, 15) /* of those, for each tile southwards */

/* Of 256. One meets a wall that faces the sun by looking north or east. */
static const int strengths[SIDE_COUNT] = {[NORTH] = 120, [EAST] = 104, [SIDE_FLOOR] = 120};

struct skyline sun_survey(const struct world *world, int x, int y) {
    struct skyline skyline = {-SKY_Z, -SKY_Z, false};
    for (int dy = 0; dy <= SHADOW_CELLS_NORTH && world->level->sun_rgb != 0; dy++) {
        /* Only the cells near the line towards the sun. */
        for (int dx = int_max(dy / 2 - 1, 0); dx <= int_min(dy * 3 / 4 + 2, SHADOW_CELLS_EAST);
             dx++) {
            cell_code cell = world_cell(world, x - dx, y + dy);
            const struct cell_kind *kind = world_kind(world, cell);
            bool is_moving = cell_mover_number(cell) != 0;
            fixed top = is_moving ? SKY_Z : cell_kind_height(kind);
            skyline.top = int_max(skyline.top, top);
            skyline.shadow_top = int_max(skyline.shadow_top, top - int_max(dy - 1, 0) * LEAST_RISE);
            skyline.has_sky |= kind->shape != CELL_WALL && cell_kind_has_sky(kind);
        }
    }
    return skyline;
}

static bool ray_reaches(const struct world *world, const struct skyline *skyline,
                        const struct spot *spot, struct point3 ray) {
    for (int i = 0; i < 2 && spot->at.z + ray.z / 2 > skyline->top; i++) {
        ray = (struct point3){ray.x / 2, ray.y / 2, ray.z / 2};
    }
    struct point3 end = {spot->at.x + ray.x, spot->at.y + ray.y, spot->at.z + ray.z};
    const struct cell_kind *last = world_kind_at(world, fixed_floor(end.x), fixed_floor(end.y));
    return (cell_kind_has_sky(last) || end.z >= last->roof_z) && spot_sees(world, spot, end);
}

int sun_count_rays(const struct world *world, const struct skyline *skyline,
                   const struct spot *spot) {
    if (!skyline->has_sky || strengths[spot->side] == 0) {
        return 0;
    }
    /* A face's rows may run on above its ceiling. */
    const struct cell_kind *kind = world_kind_at(world, spot->x, spot->y);
    struct spot seen = *spot;
    seen.at.z = int_clamp(spot->at.z, kind->floor_z, cell_kind_ceiling_z(kind) - SPOT_INSET);
    int count = 0;
    for (int i = 0; i < SUN_RAYS; i++) {
        count += seen.at.z >= skyline->shadow_top || ray_reaches(world, skyline, &seen, rays[i]);
    }
    return count;
}

struct colour sun_on_side(const struct level *level, int side, int sunlight, int ray_count) {
    int strength = strengths[side] * sunlight * ray_count / SUN_RAYS;
    struct colour colour;
    for (int i = 0; i < COLOUR_COUNT; i++) {
        colour.channels[i] = rgb_channel(level->sun_rgb, i) * strength / ((1 << 24) / SAMPLE_ONE);
    }
    return colour;
}
