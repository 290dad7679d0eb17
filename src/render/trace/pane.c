#include "render/trace/pane.h"

static enum direction direction_along(enum axis axis, bool is_rising) {
    if (axis == AXIS_X) {
        return is_rising ? EAST : WEST;
    }
    return is_rising ? SOUTH : NORTH;
}

static enum pane_kind leaf_kind(enum cell_shape shape, const struct texture *texture) {
    if (shape == CELL_GRATE) {
        return PANE_GRATE;
    }
    return texture->has_holes ? PANE_DOOR_WITH_HOLES : PANE_SOLID;
}

static int find_leaf(const struct frame *frame, cell_code cell, const fixed eye[2],
                     const fixed corner[2], struct pane *pane) {
    const struct scene *scene = frame->scene;
    const struct cell_kind *kind = world_kind(scene->world, cell);
    fixed gap = world_door_gap(scene->world, cell);
    fixed middle = corner[kind->axis] + FIXED_HALF;
    fixed from = corner[!kind->axis];
    enum direction direction = direction_along(kind->axis, eye[kind->axis] < middle);
    *pane = (struct pane){
        .plane = {direction, middle},
        .from = from + gap,
        .to = from + FIXED_ONE,
        .slide = gap,
        .base_z = kind->floor_z,
        .top_z = kind->top_z,
        .texture = kind->faces[direction],
        .kind = leaf_kind(kind->shape, frame->textures[kind->faces[direction]]),
    };
    return gap < FIXED_ONE;
}

static int find_wall_faces(const struct world *world, const struct mover *wall, const fixed eye[2],
                           const fixed corner[2], struct pane *panes) {
    const struct cell_kind *kind = world_kind(world, wall->kind);
    fixed slide[2] = {direction_dx(wall->direction) * wall->travelled,
                      direction_dy(wall->direction) * wall->travelled};
    fixed origin[2] = {fixed_from_int(wall->x) + slide[AXIS_X],
                       fixed_from_int(wall->y) + slide[AXIS_Y]};
    fixed low[2];
    fixed high[2];
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++) {
        low[axis] = int_max(origin[axis], corner[axis]);
        high[axis] = int_min(origin[axis], corner[axis]) + FIXED_ONE;
        if (low[axis] >= high[axis]) {
            return 0;
        }
    }
    int count = 0;
    for (int axis = AXIS_X; axis <= AXIS_Y; axis++) {
        bool is_before = eye[axis] <= origin[axis];
        fixed position = origin[axis] + (is_before ? 0 : FIXED_ONE);
        if (is_before ? position == low[axis] : position == high[axis] && eye[axis] >= position) {
            enum direction direction = direction_along(axis, is_before);
            panes[count++] = (struct pane){
                .plane = {direction, position},
                .from = low[!axis],
                .to = high[!axis],
                .slide = slide[!axis],
                .top_z = kind->top_z,
                .texture = kind->faces[direction],
                .kind = PANE_SOLID,
            };
        }
    }
    return count;
}

int panes_in_cell(const struct frame *frame, int x, int y, struct pane panes[MAX_CELL_PANES]) {
    const struct world *world = frame->scene->world;
    const struct camera *camera = frame_camera(frame);
    cell_code cell = *grid_cell(&world->grid, x, y);
    const fixed eye[2] = {camera->x, camera->y};
    const fixed corner[2] = {fixed_from_int(x), fixed_from_int(y)};
    const struct mover *wall = world_mover(world, cell, MOVER_WALL);
    if (wall != NULL) {
        return find_wall_faces(world, wall, eye, corner, panes);
    }
    return find_leaf(frame, cell, eye, corner, panes);
}
