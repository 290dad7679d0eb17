/* Finds what the eye is looking at. */
#include "editor/viewpoint.h"

#include <stdlib.h>

#define REACH FIXED(64, 1)
#define THING_RADIUS FIXED(3, 10)
#define LEAST_THING_HEIGHT FIXED(3, 10)

/* The nearest that the line of sight crosses before `depth`; NULL for none. */
static const struct placed_thing *find_thing(const struct camera *camera, const struct world *world,
                                             fixed depth) {
    const struct level *level = world->level;
    const struct placed_thing *nearest = NULL;
    fixed along_x = angle_dx(camera->heading), along_y = angle_dy(camera->heading);
    for (const struct placed_thing *thing = level->things;
         thing < level->things + level->thing_count; thing++) {
        fixed dx = fixed_from_int(thing->x) + FIXED_HALF - camera->x;
        fixed dy = fixed_from_int(thing->y) + FIXED_HALF - camera->y;
        fixed ahead = fixed_mul(dx, along_x) + fixed_mul(dy, along_y);
        fixed aside = fixed_mul(dy, along_x) - fixed_mul(dx, along_y);
        fixed z = camera->z + fixed_mul(camera->pitch, ahead) -
                  world_kind_at(world, thing->x, thing->y)->floor_z;
        if (ahead > FIXED_HALF && ahead < depth && abs(aside) < THING_RADIUS && z >= 0 &&
            z <= int_max(thing->def->hover + thing->def->height, LEAST_THING_HEIGHT)) {
            depth = ahead;
            nearest = thing;
        }
    }
    return nearest;
}

static struct target target_of_hit(const struct camera *camera, const struct world *world,
                                   const struct sight_hit *hit) {
    const struct cell_kind *kind = world_kind_at(world, hit->cell_x, hit->cell_y);
    struct target target = target_of_cell(hit->cell_x, hit->cell_y, AIMED_WALL);
    if (hit->surface == SIGHT_HIT_FLOOR || hit->surface == SIGHT_HIT_CEILING) {
        bool is_floor = hit->surface == SIGHT_HIT_FLOOR;
        target.surface = kind->shape == CELL_WALL ? AIMED_WALL
                         : !is_floor              ? AIMED_CEILING
                         : hit->point.z > kind->floor_z + VIEWPOINT_CLEARANCE
                             ? AIMED_LINTEL /* the roof */
                             : AIMED_FLOOR;
        return target;
    }
    if (hit->surface == SIGHT_HIT_RISER) {
        target.surface = hit->point.z <= kind->floor_z ? AIMED_STEP : AIMED_LINTEL;
    }
    fixed dx = hit->point.x - fixed_from_int(hit->cell_x) - FIXED_HALF;
    fixed dy = hit->point.y - fixed_from_int(hit->cell_y) - FIXED_HALF;
    bool is_across_x = hit->surface == SIGHT_HIT_DOOR ? kind->axis == AXIS_X : abs(dx) > abs(dy);
    target.has_face = true;
    target.face = is_across_x ? (angle_dx(camera->heading) > 0 ? WEST : EAST)
                              : (angle_dy(camera->heading) > 0 ? NORTH : SOUTH);
    return target;
}

struct target viewpoint_aim(const struct viewpoint *viewpoint, const struct world *world) {
    const struct camera *camera = &viewpoint->camera;
    fixed dx = angle_dx(camera->heading), dy = angle_dy(camera->heading);
    struct point3 eye = {camera->x, camera->y, camera->z};
    struct point3 end = {eye.x + fixed_mul(dx, REACH), eye.y + fixed_mul(dy, REACH),
                         eye.z + fixed_mul(camera->pitch, REACH)};
    struct sight_hit hit;
    bool has_hit = sight_find_hit(world, eye, end, &hit);
    const struct placed_thing *thing =
        find_thing(camera, world, has_hit ? fixed_mul(hit.fraction, REACH) : REACH);
    if (thing != NULL) {
        return target_of_cell(thing->x, thing->y, AIMED_FLOOR);
    }
    return has_hit ? target_of_hit(camera, world, &hit)
                   : target_of_cell(fixed_floor(eye.x + 2 * dx), fixed_floor(eye.y + 2 * dy),
                                    AIMED_CEILING);
}
