#include "world/body.h"

#include "world/obstacle.h"

#include <stdlib.h>

static bool body_touches_box(const struct body *body, const struct box *box) {
    return body->x + body->radius > box->low[AXIS_X] &&
           body->x - body->radius < box->high[AXIS_X] &&
           body->y + body->radius > box->low[AXIS_Y] && body->y - body->radius < box->high[AXIS_Y];
}

/* Whatever the heights. The whole cell ahead of a push wall blocks, so that it hits nobody. */
static bool cell_blocks(const struct world *world, int x, int y, const struct body *body) {
    cell_code cell = world_cell(world, x, y);
    const struct cell_kind *kind = world_kind(world, cell);
    const struct mover *wall = world_mover(world, cell, MOVER_WALL);
    struct box box;
    if (wall != NULL) {
        box = moving_wall_box(wall);
        return x != wall->x || y != wall->y || body_touches_box(body, &box);
    }
    if (kind->shape == CELL_DOOR || kind->shape == CELL_GRATE) {
        return leaf_box(world, x, y, &box) && body_touches_box(body, &box);
    }
    return kind->shape != CELL_OPEN;
}

/* Looks at the up to four cells that the body touches. False if one of them blocks it. */
static bool inspect_cells(const struct world *world, const struct body *body,
                          struct headroom *room) {
    bool is_clear = true;
    *room = (struct headroom){-SKY_Z, SKY_Z};
    int last_x = fixed_floor(body->x + body->radius - 1);
    int last_y = fixed_floor(body->y + body->radius - 1);
    for (int y = fixed_floor(body->y - body->radius); y <= last_y; y++) {
        for (int x = fixed_floor(body->x - body->radius); x <= last_x; x++) {
            const struct cell_kind *kind = world_kind_at(world, x, y);
            is_clear = is_clear && !cell_blocks(world, x, y, body);
            if (kind->shape != CELL_WALL) {
                room->floor_z = int_max(room->floor_z, kind->floor_z);
                room->ceiling_z = int_min(room->ceiling_z, cell_kind_ceiling_z(kind));
            }
        }
    }
    if (room->floor_z == -SKY_Z) {
        room->floor_z = 0; /* wholly inside walls, where only a camera can be put */
    }
    return is_clear;
}

struct headroom body_headroom(const struct world *world, const struct body *body) {
    struct headroom room;
    inspect_cells(world, body, &room);
    return room;
}

bool body_fits(const struct world *world, const struct body *body) {
    struct headroom room;
    return inspect_cells(world, body, &room) && body->z >= room.floor_z &&
           body->z + body->height <= room.ceiling_z;
}

struct move {
    const struct world *world;
    struct body *body;
    fixed highest_floor; /* that it may step onto */
};

static fixed *coordinate(struct body *body, enum axis axis) {
    return axis == AXIS_X ? &body->x : &body->y;
}

/* Raises `body` onto the floor where it now is; false if it cannot be there. */
static bool settle(const struct move *move, struct body *body) {
    struct headroom room;
    bool is_clear = inspect_cells(move->world, body, &room);
    body->z = int_max(body->z, room.floor_z);
    return is_clear && room.floor_z <= move->highest_floor &&
           body->z + body->height <= room.ceiling_z;
}

static bool try_shift(const struct move *move, enum axis axis, fixed distance) {
    struct body shifted = *move->body;
    *coordinate(&shifted, axis) += distance;
    if (!settle(move, &shifted)) {
        return false;
    }
    *move->body = shifted;
    return true;
}

/* Goes all the way, or else closes in by halves until it touches what stopped it. */
static bool advance(const struct move *move, enum axis axis, fixed distance) {
    if (distance == 0 || try_shift(move, axis, distance)) {
        return true;
    }
    fixed sign = distance > 0 ? 1 : -1;
    /* A body that already touches the obstacle is the usual case. */
    if (try_shift(move, axis, sign)) {
        for (fixed step = 1 << int_log2(abs(distance)), left = abs(distance) - 1; step > 0;
             step /= 2) {
            if (step <= left && try_shift(move, axis, sign * step)) {
                left -= step;
            }
        }
    }
    return false;
}

/* The shift that would bring the body wholly inside the cell of its centre. */
static fixed shift_into_cell(struct body body, enum axis axis) {
    fixed within = *coordinate(&body, axis) & FIXED_FRACTION_MASK;
    return int_clamp(within, body.radius, FIXED_ONE - body.radius) - within;
}

/* A reload or a chosen pose can leave a body overlapping a wall, where it could never move. */
static void escape_overlap(const struct move *move) {
    struct body body = *move->body;
    if (settle(move, &body)) {
        return;
    }
    body = *move->body;
    body.x += shift_into_cell(body, AXIS_X);
    body.y += shift_into_cell(body, AXIS_Y);
    if (settle(move, &body)) {
        *move->body = body;
    }
}

/* A body stopped only by a corner that its edge overhangs is eased sideways past it, unless it is
 * being steered the other way. */
static bool round_corner(const struct move *move, enum axis axis, fixed distance, fixed steering) {
    enum axis across = axis == AXIS_X ? AXIS_Y : AXIS_X;
    struct body clear = *move->body;
    fixed sidestep = shift_into_cell(clear, across);
    bool is_steered_away = (int64_t)sidestep * steering < 0 && abs(steering) > abs(distance) / 2;
    if (sidestep == 0 || is_steered_away || abs(steering) > abs(distance)) {
        return false;
    }
    *coordinate(&clear, across) += sidestep;
    *coordinate(&clear, axis) += distance > 0 ? 1 : -1;
    return settle(move, &clear) &&
           try_shift(move, across, int_clamp(sidestep, -abs(distance), abs(distance)));
}

unsigned body_move(const struct world *world, struct body *body, fixed dx, fixed dy,
                   fixed step_up) {
    struct move move = {world, body, body->z + step_up};
    escape_overlap(&move);
    /* No stride is longer than the radius, so not even a leaf can be passed unseen. */
    int strides = int_max(abs(dx), abs(dy)) / body->radius + 1;
    fixed left[] = {[AXIS_X] = dx, [AXIS_Y] = dy};
    unsigned blocked = 0;
    for (; strides > 0; strides--) {
        fixed stride[] = {[AXIS_X] = left[AXIS_X] / strides, [AXIS_Y] = left[AXIS_Y] / strides};
        left[AXIS_X] -= stride[AXIS_X];
        left[AXIS_Y] -= stride[AXIS_Y];
        for (enum axis axis = AXIS_X; axis <= AXIS_Y; axis++) {
            if (advance(&move, axis, stride[axis])) {
                continue;
            }
            if (round_corner(&move, axis, stride[axis], stride[1 - axis])) {
                stride[1 - axis] = 0;
            } else {
                blocked |= 1U << axis;
            }
        }
    }
    return blocked;
}
