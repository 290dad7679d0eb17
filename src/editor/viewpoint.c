#include "editor/viewpoint.h"

#include "level/dimensions.h"

#include <stdlib.h>

#define USUAL_HEIGHT FIXED(3, 4)
#define USUAL_PITCH (-FIXED(1, 4)) /* which aims at the floor three cells ahead */
#define TILES_PER_TICK FIXED(1, 15)
#define TURN_PER_TICK ANGLE_DEGREES(2)
#define PITCH_PER_TICK FIXED(1, 50)
enum {
    RAMP_TICKS = 12, /* a key turns slowly at first, so that a tap aims finely */
    APPROACH_CELLS = 3,
};

static const struct cell_kind *kind_under(const struct world *world, fixed x, fixed y) {
    return world_kind_at(world, fixed_floor(x), fixed_floor(y));
}

static bool has_room(const struct cell_kind *kind) {
    return !is_solid(kind) && cell_kind_ceiling_z(kind) - kind->floor_z >= 2 * VIEWPOINT_CLEARANCE;
}

/* `share` of the way to its height. */
static void hover(struct viewpoint *viewpoint, const struct world *world, fixed share) {
    struct camera *camera = &viewpoint->camera;
    const struct cell_kind *kind = kind_under(world, camera->x, camera->y);
    fixed z = fixed_lerp(camera->z, kind->floor_z + viewpoint->height, share);
    camera->z = int_clamp(z, kind->floor_z + VIEWPOINT_CLEARANCE,
                          cell_kind_ceiling_z(kind) - VIEWPOINT_CLEARANCE);
}

void viewpoint_settle(struct viewpoint *viewpoint, const struct world *world) {
    struct camera *camera = &viewpoint->camera;
    int from_x = fixed_floor(camera->x), from_y = fixed_floor(camera->y);
    int least = has_room(world_kind_at(world, from_x, from_y)) ? 0 : INT32_MAX;
    for (int i = 0; least > 0 && i < world->grid.width * world->grid.height; i++) {
        int x = i % world->grid.width, y = i / world->grid.width;
        int distance = abs(x - from_x) + abs(y - from_y);
        if (distance < least && has_room(world_kind_at(world, x, y))) {
            least = distance;
            camera->x = fixed_from_int(x) + FIXED_HALF;
            camera->y = fixed_from_int(y) + FIXED_HALF;
        }
    }
    hover(viewpoint, world, least > 0 ? FIXED_ONE : 0);
}

struct viewpoint viewpoint_make(const struct world *world, fixed x, fixed y, angle heading) {
    struct viewpoint viewpoint = {{x, y, .heading = heading, .pitch = USUAL_PITCH},
                                  .height = USUAL_HEIGHT};
    viewpoint_settle(&viewpoint, world);
    hover(&viewpoint, world, FIXED_ONE);
    return viewpoint;
}

void viewpoint_approach(struct viewpoint *viewpoint, const struct world *world, int x, int y) {
    enum direction facing = direction_of(viewpoint->camera.heading);
    int best = 0;
    for (int turn = 0, first = facing; turn < DIRECTION_COUNT; turn++) {
        enum direction look = (first + turn) % DIRECTION_COUNT;
        int cells = 0;
        for (; cells < APPROACH_CELLS; cells++) {
            const struct cell_kind *next = world_kind_at(
                world, x - (cells + 1) * direction_dx(look), y - (cells + 1) * direction_dy(look));
            if (next->shape != CELL_OPEN || !has_room(next)) {
                break;
            }
        }
        facing = cells > best ? look : facing;
        best = int_max(best, cells);
    }
    *viewpoint = viewpoint_make(world, fixed_from_int(x - best * direction_dx(facing)) + FIXED_HALF,
                                fixed_from_int(y - best * direction_dy(facing)) + FIXED_HALF,
                                facing * ANGLE_QUARTER_TURN);
    const struct cell_kind *kind = world_kind_at(world, x, y);
    if (best > 0) {
        fixed drop = kind->shape == CELL_OPEN ? kind->floor_z - viewpoint->camera.z : 0;
        viewpoint->camera.pitch = int_clamp(drop / best, -FIXED_ONE, FIXED_ONE);
    }
}

static fixed sign_of(uint32_t buttons, uint32_t positive, uint32_t negative) {
    return ((buttons & positive) != 0) - ((buttons & negative) != 0);
}

static void turn(struct viewpoint *viewpoint, const struct command *command) {
    struct camera *camera = &viewpoint->camera;
    int across = sign_of(command->buttons, COMMAND_TURN_RIGHT, COMMAND_TURN_LEFT);
    int up = sign_of(command->buttons, COMMAND_LOOK_UP, COMMAND_LOOK_DOWN);
    viewpoint->turning_ticks =
        across != 0 || up != 0 ? int_min(viewpoint->turning_ticks + 1, RAMP_TICKS) : 0;
    fixed ramp = FIXED(RAMP_TICKS / 2 + viewpoint->turning_ticks, RAMP_TICKS * 3 / 2);
    fixed turn = across * ramp + fixed_mul(command->turn, abs(command->turn));
    fixed look = up * ramp + fixed_mul(command->look, abs(command->look));
    camera->heading += (angle)command->turn_by + (angle)((int64_t)TURN_PER_TICK * turn / FIXED_ONE);
    camera->pitch = int_clamp(camera->pitch + command->look_by + fixed_mul(look, PITCH_PER_TICK),
                              -FIXED_ONE, FIXED_ONE);
}

static fixed with_clearance(fixed step) {
    return step + (step > 0 ? VIEWPOINT_CLEARANCE : -VIEWPOINT_CLEARANCE);
}

bool viewpoint_steer(struct viewpoint *viewpoint, const struct world *world,
                     const struct command *command) {
    struct camera *camera = &viewpoint->camera;
    const struct camera before = *camera;
    turn(viewpoint, command);
    fixed speed = (command->buttons & COMMAND_RUN) != 0 ? 2 * TILES_PER_TICK : TILES_PER_TICK;
    fixed forward = fixed_mul(command->forward, speed), strafe = fixed_mul(command->strafe, speed);
    fixed along_x = angle_dx(camera->heading), along_y = angle_dy(camera->heading);
    fixed dx = fixed_mul(forward, along_x) - fixed_mul(strafe, along_y);
    fixed dy = fixed_mul(forward, along_y) + fixed_mul(strafe, along_x);
    if (has_room(kind_under(world, camera->x + with_clearance(dx), camera->y))) {
        camera->x += dx;
    }
    if (has_room(kind_under(world, camera->x, camera->y + with_clearance(dy)))) {
        camera->y += dy;
    }
    hover(viewpoint, world, FIXED(1, 4));
    return camera->x != before.x || camera->y != before.y || camera->heading != before.heading ||
           camera->pitch != before.pitch;
}

void viewpoint_climb(struct viewpoint *viewpoint, const struct world *world, fixed by) {
    const struct cell_kind *kind = kind_under(world, viewpoint->camera.x, viewpoint->camera.y);
    fixed room = int_min(cell_kind_ceiling_z(kind) - kind->floor_z, FIXED(16, 1));
    viewpoint->height = int_max(int_min(viewpoint->height + by, room), USUAL_HEIGHT);
}
