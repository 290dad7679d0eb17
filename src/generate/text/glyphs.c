#include "generate/text/glyphs.h"

#include <limits.h>
#include <string.h>

enum {
    MAX_THING_GLYPHS = 24,
};

/* Each sort of cell looks through its own characters first, so that the map can be read. */
enum sort {
    SORT_WALL,
    SORT_FLOOR,
    SORT_DOOR,
    SORT_THING,
    SORT_COUNT,
};

static const char *const characters[SORT_COUNT] = {
    [SORT_WALL] = "#HMWXNBKOZQRUVYAFGIJCPST",
    [SORT_FLOOR] = ".,:_'`-~=\"^*!/\\()<>{}&%?1234567890]$",
    [SORT_DOOR] = "+DL|",
    [SORT_THING] = "abcdefghijklmnopqrstuvwxyz",
};

static enum sort sort_of(const struct spec *spec) {
    return (spec->given & (BIT(THING) | BIT(START))) != 0  ? SORT_THING
           : (spec->given & (BIT(DOOR) | BIT(GRATE))) != 0 ? SORT_DOOR
           : spec_has(spec, ATTRIBUTE_WALL)                ? SORT_WALL
                                                           : SORT_FLOOR;
}

static bool take(struct glyphs *glyphs, spec_id id, const char *choices) {
    for (; *choices != '\0'; choices++) {
        bool is_taken = false;
        for (int i = 0; i < glyphs->count; i++) {
            is_taken |= glyphs->of[glyphs->listed[i]] == *choices;
        }
        if (!is_taken) {
            glyphs->of[id] = *choices;
            glyphs->listed[glyphs->count++] = id;
            return true;
        }
    }
    return false;
}

static bool give_glyph(struct glyphs *glyphs, const struct spec_pool *pool, spec_id id) {
    const struct spec *spec = &pool->specs[id];
    char favourite[] = {spec_word(pool, spec, ATTRIBUTE_THING)[0], '\0'};
    if (spec_has(spec, ATTRIBUTE_START) || spec_has(spec, ATTRIBUTE_EXIT)) {
        favourite[0] = spec_has(spec, ATTRIBUTE_START) ? '@' : 'E';
    }
    return take(glyphs, id, favourite) || take(glyphs, id, characters[sort_of(spec)]) ||
           take(glyphs, id, characters[SORT_THING]) || take(glyphs, id, characters[SORT_WALL]);
}

spec_id glyphs_find_base(const struct glyphs *glyphs, int count, const struct spec_pool *pool,
                         spec_id id) {
    const attribute_set shaping = BIT(WALL) | BIT(CRACKED) | BIT(EXIT) | BIT(THING) | BIT(START);
    const struct spec *spec = &pool->specs[id];
    spec_id best = SPEC_NONE;
    int fewest = INT_MAX;
    for (int i = 0; i < count; i++) {
        const struct spec *base = &pool->specs[glyphs->listed[i]];
        /* A wall that has a floor is one that opens. */
        if ((base->given & ~spec->given) != 0 ||
            ((base->given ^ spec->given) & (shaping | BIT(FLOOR))) != 0) {
            continue;
        }
        int changes = __builtin_popcountll(spec_difference(spec, base));
        if (changes < fewest) {
            fewest = changes;
            best = glyphs->listed[i];
        }
    }
    return best;
}

/* Counts runs along rows, which is about how many lines of [places] a glyph would save. */
static void count_uses(const struct tilemap *tilemap, int uses[MAX_SPECS]) {
    const attribute_set personal = BIT(TAG) | BIT(FACING) | BIT(EVENT) | BIT(SWITCH) | BIT(READ);
    for (int at = 1; at < TILEMAP_CELLS; at++) {
        const struct tilemap_cell *cell = &tilemap->cells[at];
        const struct spec *spec = tilemap_spec(tilemap, at),
                          *thing = &tilemap->pool->specs[cell->thing];
        bool is_landmark = (spec->given & (BIT(DOOR) | BIT(LIFT))) != 0;
        uses[cell->spec] += cell->spec != cell[-1].spec ? 4 + 12 * is_landmark : 1;
        if ((thing->given & personal) == 0) {
            uses[cell->thing] += spec_has(thing, ATTRIBUTE_START) ? TILEMAP_CELLS : 4;
        }
    }
    uses[SPEC_NONE] = 0;
}

/* Lists the specs that are used, the commonest first. */
static int rank(const struct tilemap *tilemap, spec_id ranked[MAX_SPECS]) {
    int uses[MAX_SPECS] = {0}, count = 0;
    count_uses(tilemap, uses);
    for (int id = 0; id < MAX_SPECS; id++) {
        if (uses[id] > 0) {
            int place = count++;
            for (; place > 0 && uses[ranked[place - 1]] < uses[id]; place--) {
                ranked[place] = ranked[place - 1];
            }
            ranked[place] = (spec_id)id;
        }
    }
    return count;
}

static void group_by_room(struct glyphs *glyphs, const struct tilemap *tilemap) {
    memset(glyphs->room_of, MAX_ROOMS, sizeof glyphs->room_of);
    for (int at = 0; at < TILEMAP_CELLS; at++) {
        uint8_t *room = &glyphs->room_of[tilemap->cells[at].spec];
        *room = (uint8_t)int_min(*room, tilemap->cells[at].room);
    }
    spec_id grouped[MAX_GLYPHS] = {0};
    for (int room = 0, count = 0; room <= MAX_ROOMS; room++) {
        for (int i = 0; i < glyphs->count; i++) {
            if (glyphs->room_of[glyphs->listed[i]] == room) {
                grouped[count++] = glyphs->listed[i];
            }
        }
    }
    memcpy(glyphs->listed, grouped, sizeof grouped);
}

bool glyphs_assign(struct glyphs *glyphs, const struct tilemap *tilemap) {
    const struct spec_pool *pool = tilemap->pool;
    spec_id ranked[MAX_SPECS];
    int count = rank(tilemap, ranked), things = 0;
    memset(glyphs, 0, sizeof *glyphs);
    for (int i = 0; i < count; i++) {
        bool is_thing = sort_of(&pool->specs[ranked[i]]) == SORT_THING;
        bool needs_glyph = is_thing ? things++ < MAX_THING_GLYPHS
                                    : !glyphs_find_base(glyphs, glyphs->count, pool, ranked[i]);
        if (needs_glyph && !give_glyph(glyphs, pool, ranked[i])) {
            return false;
        }
    }
    for (int i = 0; i < count; i++) {
        const struct spec *spec = &pool->specs[ranked[i]];
        if (glyphs->of[ranked[i]] == 0 && sort_of(spec) != SORT_THING &&
            !spec_has(spec, ATTRIBUTE_PICTURE)) {
            take(glyphs, ranked[i], characters[sort_of(spec)]);
        }
    }
    group_by_room(glyphs, tilemap);
    for (int i = 0; i < count; i++) {
        glyphs->drawn_as[ranked[i]] = glyphs_find_base(glyphs, glyphs->count, pool, ranked[i]);
    }
    return true;
}
