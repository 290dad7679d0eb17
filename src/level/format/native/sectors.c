#include "level/format/native/sectors.h"

#include <stdlib.h>

static bool is_unnumbered_lift(const struct cell_kind *kind) {
    return kind->is_lift && kind->lift == 0;
}

static void number_cell(struct builder *builder, struct cell_position cell, sector_id lift) {
    struct level *level = builder->level;
    struct cell_kind kind = *level_kind_at(level, cell.x, cell.y);
    struct file_position position = level_cell_position(level, cell.x, cell.y);
    if (cell_kind_ceiling_z(&kind) - kind.lift_z < PLAYER_HEIGHT) {
        report_error(builder->report, position,
                     "this lift has no room for the player at its other end; raise its top");
    }
    kind.lift = lift;
    kind.can_move = true;
    *grid_cell(&level->grid, cell.x, cell.y) = builder_kind(builder, &kind, position);
}

/* `queue` holds its first cell. */
static void number_lift(struct builder *builder, struct cell_position *queue, sector_id lift) {
    const struct cell_kind first = *level_kind_at(builder->level, queue->x, queue->y);
    number_cell(builder, queue[0], lift);
    for (int head = 0, count = 1; head < count; head++) {
        for (enum direction side = NORTH; side < DIRECTION_COUNT; side++) {
            struct cell_position next = {queue[head].x + direction_dx(side),
                                         queue[head].y + direction_dy(side)};
            const struct cell_kind *kind = level_kind_at(builder->level, next.x, next.y);
            if (is_unnumbered_lift(kind) && kind->floor_z == first.floor_z &&
                kind->lift_z == first.lift_z) {
                number_cell(builder, next, lift);
                queue[count++] = next;
            }
        }
    }
}

/* Returns how many sectors there are with the lifts; 0 when out of memory. */
static int number_lifts(struct builder *builder) {
    const struct grid *grid = &builder->level->grid;
    int count = builder->level->tag_count;
    struct cell_position *queue = calloc((size_t)grid->width * grid->height, sizeof *queue);
    if (queue == NULL) {
        return 0;
    }
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width && !builder->has_too_many_kinds; x++) {
            if (is_unnumbered_lift(level_kind_at(builder->level, x, y))) {
                queue[0] = (struct cell_position){x, y};
                number_lift(builder, queue, (sector_id)count++);
            }
        }
    }
    free(queue);
    return count;
}

/* The lists are gone through twice: to count, and then, once they have room, to store. */
static void add_to_list(struct cell_list *list, int x, int y) {
    if (list->at != NULL) {
        list->at[list->count] = (struct cell_position){x, y};
    }
    list->count++;
}

static void add_cell(struct sector *sector, int x, int y) {
    bool is_first = sector->cells.count == 0;
    sector->left = is_first ? x : int_min(sector->left, x);
    sector->right = is_first ? x : int_max(sector->right, x);
    sector->top = is_first ? y : sector->top;
    sector->bottom = y;
    add_to_list(&sector->cells, x, y);
}

static void add_kind(struct sector *sector, int kind) {
    if (sector->kinds != NULL) {
        sector->kinds[sector->kind_count] = (kind_id)kind;
    }
    sector->kind_count++;
}

static void add_all(struct level *level) {
    for (int y = 0; y < level->grid.height; y++) {
        for (int x = 0; x < level->grid.width; x++) {
            const struct cell_kind *kind = level_kind_at(level, x, y);
            if (kind->tag != TAG_NONE) {
                add_cell(&level->sectors[kind->tag], x, y);
            }
            if (kind->lift != 0) {
                add_cell(&level->sectors[kind->lift], x, y);
            }
            if (kind->teleport != TAG_NONE) {
                add_to_list(&level->sectors[kind->teleport].pads, x, y);
            }
        }
    }
    for (int id = 0; id < level->kind_count; id++) {
        const struct cell_kind *kind = &level->kinds[id];
        if (kind->tag != TAG_NONE && !is_unnumbered_lift(kind)) {
            add_kind(&level->sectors[kind->tag], id);
        }
        if (kind->lift != 0) {
            add_kind(&level->sectors[kind->lift], id);
        }
    }
}

/* The spare entries keep the sizes above zero. */
static bool make_room(struct sector *sector) {
    sector->cells.at = calloc(sector->cells.count + 1, sizeof *sector->cells.at);
    sector->pads.at = calloc(sector->pads.count + 1, sizeof *sector->pads.at);
    sector->kinds = calloc(sector->kind_count + 1, sizeof *sector->kinds);
    sector->cells.count = sector->pads.count = sector->kind_count = 0;
    return sector->cells.at != NULL && sector->pads.at != NULL && sector->kinds != NULL;
}

bool sectors_list(struct builder *builder) {
    struct level *level = builder->level;
    int count = number_lifts(builder);
    level->sectors = count > 0 ? calloc(count, sizeof *level->sectors) : NULL;
    bool has_memory = level->sectors != NULL;
    if (has_memory) {
        level->sector_count = count;
        add_all(level);
    }
    for (int i = 0; has_memory && i < count; i++) {
        has_memory = make_room(&level->sectors[i]);
    }
    if (has_memory) {
        add_all(level);
    }
    return has_memory || report_error(builder->report, (struct file_position){0}, "out of memory");
}
