#include "editor/tools/neighbours.h"

#include "editor/text/kind_text.h"
#include "level/dimensions.h"
#include "ui/draw/box.h"

#include <stdlib.h>

enum {
    UNFIT = INT32_MAX,
    ODDITY = 4, /* counts as this many cells further away */
};

static int distance_to(struct rect area, int x, int y) {
    return abs(x - int_clamp(x, area.x, area.x + area.width - 1)) +
           abs(y - int_clamp(y, area.y, area.y + area.height - 1));
}

static bool shines(const struct level *level, texture_id id) {
    const char *name = id != TEXTURE_SKY ? level->textures[id].name : NULL;
    const struct def *def = name != NULL ? defs_find_texture(level->defs, name) : NULL;
    return def != NULL && glow_shines(def->glow);
}

static int oddity_as_floor(const struct level *level, const struct cell_kind *kind) {
    if (kind->shape != CELL_OPEN) {
        return UNFIT;
    }
    return ODDITY * (kind->is_exit + kind->is_lift + (kind->teleport != TAG_NONE) +
                     (kind->damage > 0) + shines(level, kind->ceiling) +
                     (cell_kind_ceiling_z(kind) - kind->floor_z < PLAYER_HEIGHT));
}

static int oddity_as_wall(const struct level *level, const struct cell_kind *kind) {
    return kind->shape != CELL_WALL
               ? UNFIT
               : ODDITY * (cell_kind_can_open(kind) + shines(level, kind->faces[NORTH]));
}

static int oddity_as_door(const struct level *level, const struct cell_kind *kind) {
    (void)level;
    return kind->shape == CELL_DOOR ? 0 : UNFIT;
}

/* Gives `found` back if there is none. */
static struct description nearest(struct draft *draft, struct rect area, struct description found,
                                  int (*oddity)(const struct level *, const struct cell_kind *)) {
    const struct level *level = draft_level(draft);
    const struct cell_kind *best = NULL;
    int least = UNFIT;
    for (int y = 0; y < level->grid.height; y++) {
        for (int x = 0; x < level->grid.width; x++) {
            int distance = distance_to(area, x, y);
            int odd = distance < least ? oddity(level, level_kind_at(level, x, y)) : UNFIT;
            if (odd != UNFIT && distance + odd < least) {
                least = distance + odd;
                best = level_kind_at(level, x, y);
            }
        }
    }
    if (best != NULL) {
        kind_describe(level, best, &draft->strings, &found);
    }
    return found;
}

static struct description bare(struct description cell) {
    description_remove(&cell, ~(ATTRIBUTES_OF_GROUND | ATTRIBUTE_BIT(ATTRIBUTE_WALL) |
                                ATTRIBUTE_BIT(ATTRIBUTE_TOP)));
    return cell;
}

struct description nearest_floor(struct draft *draft, struct rect area) {
    return bare(nearest(draft, area, (struct description){0}, oddity_as_floor));
}

struct description nearest_wall(struct draft *draft, struct rect area) {
    return bare(nearest(draft, area, (struct description){.values[ATTRIBUTE_WALL] = "brick"},
                        oddity_as_wall));
}

const char *nearest_jamb(struct draft *draft, struct rect area) {
    struct description door = nearest(draft, area, (struct description){0}, oddity_as_door);
    return description_value(&door, &draft->strings, ATTRIBUTE_JAMB);
}

int heights_beside(const struct draft *draft, struct rect area, fixed z,
                   fixed heights[MAX_HEIGHTS_BESIDE]) {
    struct rect around = box_inset(area, -1, -1);
    int count = 0;
    for (int i = 0; i < area_size(around); i++) {
        const struct cell_kind *kind = draft_kind(draft, area_x(around, i), area_y(around, i));
        fixed height = kind->floor_z;
        bool is_new = distance_to(area, area_x(around, i), area_y(around, i)) == 1 &&
                      !is_solid(kind) && height != z;
        for (int j = 0; j < count; j++) {
            is_new &= heights[j] != height;
        }
        /* Sorts it in; the nearest falls off the end. */
        for (int j = 0; is_new && j < count; j++) {
            if (abs(height - z) > abs(heights[j] - z)) {
                fixed nearer = heights[j];
                heights[j] = height;
                height = nearer;
            }
        }
        if (is_new && count < MAX_HEIGHTS_BESIDE) {
            heights[count++] = height;
        }
    }
    return count;
}

static struct rect with_cell(struct rect area, int x, int y) {
    int left = int_min(area.x, x), top = int_min(area.y, y);
    return (struct rect){left, top, int_max(area.x + area.width, x + 1) - left,
                         int_max(area.y + area.height, y + 1) - top};
}

struct rect room_around(const struct draft *draft, const struct target *target) {
    const struct grid *grid = &draft_level(draft)->grid;
    struct rect map = {0, 0, grid->width, grid->height}, room = target->area;
    size_t cell_count = (size_t)grid->width * grid->height;
    struct cell_position *queue = calloc(cell_count + 1, sizeof *queue);
    bool *is_met = calloc(cell_count, sizeof *is_met);
    int count = queue != NULL && is_met != NULL;
    if (count > 0) {
        int step = target->has_face;
        *queue = (struct cell_position){target->x + step * direction_dx(target->face),
                                        target->y + step * direction_dy(target->face)};
    }
    for (int head = 0; head < count; head++) {
        /* Its corners too, so that the corner of a room's wall will do to begin with. */
        for (int i = 0; i < 9; i++) {
            int x = queue[head].x + i % 3 - 1, y = queue[head].y + i / 3 - 1;
            if (draft_kind(draft, x, y)->shape == CELL_OPEN && !is_met[y * map.width + x]) {
                is_met[y * map.width + x] = true;
                queue[count++] = (struct cell_position){x, y};
                room = with_cell(with_cell(room, x - 1, y - 1), x + 1, y + 1);
            }
        }
    }
    free(queue);
    free(is_met);
    return room;
}

static bool can_stand_at(const struct level *level, int x, int y) {
    const struct cell_kind *kind = level_kind_at(level, x, y);
    bool is_free = kind->shape == CELL_OPEN && !kind->is_exit &&
                   cell_kind_ceiling_z(kind) - kind->floor_z >= PLAYER_HEIGHT;
    for (int i = 0; is_free && i < level->thing_count; i++) {
        const struct placed_thing *thing = &level->things[i];
        is_free = thing->x != x || thing->y != y || thing->def->radius == 0;
    }
    return is_free;
}

struct cell_position standing_place_near(const struct level *level, int x, int y) {
    struct cell_position best = {level->start_x, level->start_y};
    struct rect from = {x, y, 1, 1}, map = {0, 0, level->grid.width, level->grid.height};
    for (int reach = 0; reach <= MAX_MAP_SIDE; reach = 2 * reach + 1) {
        struct rect near = box_intersect(box_inset(from, -reach, -reach), map);
        for (int i = 0; i < area_size(near); i++) {
            int at_x = area_x(near, i), at_y = area_y(near, i);
            if (distance_to(from, at_x, at_y) < distance_to(from, best.x, best.y) &&
                can_stand_at(level, at_x, at_y)) {
                best = (struct cell_position){at_x, at_y};
            }
        }
        if (distance_to(from, best.x, best.y) <= reach) {
            break;
        }
    }
    return best;
}
