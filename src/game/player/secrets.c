#include "game/emit.h"

static bool is_secret(const struct level *level, int x, int y) {
    const struct cell_kind *kind = level_kind_at(level, x, y);
    return kind->is_secret || kind->is_push_wall;
}

static int compare_index(const void *index, const void *cell) {
    return *(const int *)index - ((const struct secret_cell *)cell)->index;
}

/* The entry that stands for the group of a secret cell. */
static int first_of_group(const struct secrets *secrets, int index) {
    struct secret_cell *cells = secrets->cells;
    struct secret_cell *cell =
        bsearch(&index, cells, secrets->cell_count, sizeof *cells, compare_index);
    while (cell != &cells[cell->earlier]) {
        cell->earlier = cells[cell->earlier].earlier; /* shortens the way for next time */
        cell = &cells[cell->earlier];
    }
    return cell->earlier;
}

static void join(struct secrets *secrets, int index, int other_index) {
    int a = first_of_group(secrets, index), b = first_of_group(secrets, other_index);
    secrets->cells[int_max(a, b)].earlier = int_min(a, b);
    secrets->group_count -= a != b;
}

static void add(struct secrets *secrets, const struct level *level, int x, int y) {
    int index = y * level->grid.width + x;
    secrets->cells[secrets->cell_count] = (struct secret_cell){false, index, secrets->cell_count};
    secrets->cell_count++;
    secrets->group_count++;
    if (is_secret(level, x - 1, y)) {
        join(secrets, index, index - 1);
    }
    if (is_secret(level, x, y - 1)) {
        join(secrets, index, index - level->grid.width);
    }
}

bool secrets_create(struct secrets *secrets, const struct level *level) {
    size_t count = 0;
    for (int y = 0; y < level->grid.height; y++) {
        for (int x = 0; x < level->grid.width; x++) {
            count += is_secret(level, x, y);
        }
    }
    *secrets = (struct secrets){.cells = calloc(count + 1, sizeof *secrets->cells)};
    for (int y = 0; secrets->cells && y < level->grid.height; y++) {
        for (int x = 0; x < level->grid.width; x++) {
            if (is_secret(level, x, y)) {
                add(secrets, level, x, y);
            }
        }
    }
    return secrets->cells != NULL;
}

bool secrets_mark_found(struct game *game, int x, int y) {
    const struct level *level = game->world.level;
    if (!is_secret(level, x, y)) {
        return false;
    }
    struct secrets *secrets = &game->secrets;
    struct secret_cell *first = &secrets->cells[first_of_group(secrets, y * level->grid.width + x)];
    bool is_new = !first->is_found;
    first->is_found = true;
    game->tally.secrets_found += is_new;
    return is_new;
}

void secrets_discover(struct game *game, int x, int y) {
    if (secrets_mark_found(game, x, y)) {
        game->output.message = "You found a secret";
        emit_player_sound(game, SOUND_SECRET);
    }
}
