#include "game/appearance.h"

#define AROUND_REACH FIXED(3, 4)

/* It is asked again for each frame, since walls are breached and floors move. */
static bool has_surface(const struct world *world, const struct game_mark *mark) {
    struct point3 at = mark->at;
    if (mark->is_on_floor) {
        const struct cell_kind *kind = kind_under(world, at);
        return kind->shape != CELL_WALL && kind->floor_z == at.z;
    }
    const struct cell_kind *behind =
        world_kind_at(world, fixed_floor(at.x - direction_dx(mark->facing)),
                      fixed_floor(at.y - direction_dy(mark->facing)));
    return behind->shape == CELL_WALL
               ? !behind->is_push_wall
               : at.z < behind->floor_z || at.z > cell_kind_ceiling_z(behind);
}

/* The hit stops just short of its cell, on the side that it came from. */
static void move_to_face(struct game_mark *mark, const struct sight_hit *hit) {
    fixed west = fixed_from_int(hit->cell_x), north = fixed_from_int(hit->cell_y);
    mark->facing = face_hit(hit);
    if (direction_axis(mark->facing) == AXIS_X) {
        mark->at.x = mark->facing == EAST ? west + FIXED_ONE : west;
        mark->at.y = int_clamp(hit->point.y, north, north + FIXED_FRACTION_MASK);
    } else {
        mark->at.x = int_clamp(hit->point.x, west, west + FIXED_FRACTION_MASK);
        mark->at.y = mark->facing == SOUTH ? north + FIXED_ONE : north;
    }
}

void marks_add(struct game *game, const struct mark_def *def, const struct sight_hit *hit) {
    if (!def) {
        return;
    }
    struct game_mark mark = {
        def->base.sheet, random_between(&game->visuals.random, 0, FIXED_ONE - 1), .at = hit->point};
    const struct cell_kind *kind = world_kind_at(&game->world, hit->cell_x, hit->cell_y);
    if (hit->surface == SIGHT_HIT_WALL || hit->surface == SIGHT_HIT_RISER) {
        move_to_face(&mark, hit);
    } else if (hit->surface == SIGHT_HIT_FLOOR && def->marks_floors &&
               hit->point.z <= cell_kind_ceiling_z(kind)) {
        mark.is_on_floor = true;
        mark.at.z = kind->floor_z;
    } else {
        return;
    }
    if (has_surface(&game->world, &mark)) {
        struct marks *marks = &game->visuals.marks;
        marks->ring[marks->next] = mark;
        marks->next = (marks->next + 1) % MAX_MARKS;
        marks->count = int_min(marks->count + 1, MAX_MARKS);
    }
}

void marks_add_around(struct game *game, const struct mark_def *def, struct point3 at) {
    /* The four directions, and then down. */
    for (enum direction way = 0; way <= DIRECTION_COUNT; way++) {
        struct point3 end = {at.x + direction_dx(way) * AROUND_REACH,
                             at.y + direction_dy(way) * AROUND_REACH,
                             way == DIRECTION_COUNT ? at.z - AROUND_REACH : at.z};
        struct sight_hit hit;
        if (sight_find_hit(&game->world, at, end, &hit)) {
            marks_add(game, def, &hit);
        }
    }
}

int game_list_marks(const struct game *game, struct game_mark *marks) {
    const struct marks *kept = &game->visuals.marks;
    int count = 0;
    for (int age = kept->count; age > 0; age--) {
        const struct game_mark *mark = &kept->ring[(kept->next + MAX_MARKS - age) % MAX_MARKS];
        if (has_surface(&game->world, mark)) {
            marks[count++] = *mark;
        }
    }
    return count;
}
