#include "app/store/level_layout.h"

#include "base/array.h"
#include "base/hash.h"

/* Of the eight levels of the first campaign. */
static const uint32_t first_hashes[] = {0xa127dad8, 0xcef559df, 0xbe5a6381, 0x11c86150,
                                        0x49b1e411, 0x6be2931d, 0x85fac678, 0x86ac9bf8};

/* Stored files hold its results, so what goes into it must never change. */
static uint32_t hash_plan(const struct level *level) {
    uint32_t hash = hash_add(hash_add(HASH_START, level->start_x), level->start_y);
    for (int y = 0; y < level->grid.height; y++) {
        for (int x = 0; x < level->grid.width; x++) {
            const struct cell_kind *kind = level_kind_at(level, x, y);
            if (kind->shape != CELL_WALL && kind->shape != CELL_OUTSIDE) {
                hash = hash_add(hash_add(hash_add(hash, x), y), kind->floor_z);
                hash ^= hash >> 15; /* so that a height's high bits reach the low ones */
            }
        }
    }
    return hash;
}

uint32_t layout_of(const struct level *level, int number) {
    uint32_t hash = hash_plan(level);
    bool is_first = number <= ARRAY_LENGTH(first_hashes) && hash == first_hashes[number - 1];
    return is_first ? FIRST_LAYOUT : hash;
}
