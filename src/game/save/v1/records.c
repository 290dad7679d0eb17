#include "game/save/v1/records.h"

#include "base/array.h"
#include "game/save/record.h"

#include <inttypes.h>
#include <string.h>

enum {
    MAX_NUMBERS = 32,
    /* Where some of them stand in their lines. The first is always an index. */
    START_FINGERPRINT = 1,
    START_DIFFICULTY,
    START_NO_ENEMIES,
    START_INVENTORY,
    INVENTORY_NUMBERS = 9,
    THING_STATE = 1,
    THING_Z = 4,
    THING_HAS_LOOT = 14,
    WALL_TICKS_PER_CELL = 64,
};

struct numbers {
    int32_t at[MAX_NUMBERS]; /* 0 past the end of the line */
};

struct converter {
    const struct level *level;
    FILE *stream;
    int free_slot;                 /* for loot, which was part of a wreck */
    int secret_index, secret_cell; /* how far the search for secret cells has come */
};

static struct numbers read_numbers(struct span line) {
    struct numbers numbers = {0};
    int64_t number;
    for (int i = 0; i < MAX_NUMBERS && span_to_integer(span_take_word(&line, ""), &number); i++) {
        numbers.at[i] = (int32_t)number;
    }
    return numbers;
}

/* The word at `index` in a list with spaces between; "?" if there is none. */
static struct span pick(const char *list, int32_t index) {
    struct span rest = span_of(list), word = span_take_word(&rest, "");
    for (; index > 0 && word.length > 0; index--) {
        word = span_take_word(&rest, "");
    }
    return index == 0 && word.length > 0 ? word : span_of("?");
}

static void print_choice(FILE *stream, const char *name, const char *list, int32_t index) {
    struct span word = pick(list, index);
    fprintf(stream, " %s=%.*s", name, word.length, word.text);
}

/* `layout` names the numbers in turn. A name that ends in . is of a `fixed`, and one that ends in
 * ? of a flag; a lone - skips a number. */
static void print_pairs(FILE *stream, const char *layout, const int32_t *number) {
    for (struct span rest = span_of(layout); rest.length > 0; number++) {
        struct span word = span_take_word(&rest, ".?");
        char name[32];
        snprintf(name, sizeof name, "%.*s", word.length, word.text);
        if (span_take_character(&rest, '.')) {
            record_print_fixed(stream, name, *number);
        } else if (span_take_character(&rest, '?')) {
            print_choice(stream, name, "no yes", *number);
        } else if (!span_is(word, "-")) {
            fprintf(stream, " %s=%" PRId32, name, *number);
        }
    }
}

static const char weapons[] = "pistol shotgun rifle breacher";

static void print_inventory(FILE *stream, const char *word, const int32_t *numbers) {
    fprintf(stream, "\n%s", word);
    print_pairs(stream, "health armour", numbers);
    fprintf(stream, " ammo=shells:%" PRId32 " ammo=bullets:%" PRId32 " ammo=charges:%" PRId32,
            numbers[2], numbers[3], numbers[4]);
    for (int weapon = 1; weapon <= 3; weapon++) {
        if (numbers[4 + weapon]) {
            print_choice(stream, "weapon", weapons, weapon);
        }
    }
    print_choice(stream, "in-hand", weapons, numbers[8]);
}

uint32_t v1_read_fingerprint(struct span text) {
    return (uint32_t)read_numbers(record_find(text, "start")).at[START_FINGERPRINT];
}

/* Each of these is false for numbers that do not fit the level. */

static bool print_start(struct converter *converter, const int32_t *numbers) {
    fputs("\noptions", converter->stream);
    print_choice(converter->stream, "difficulty", "easy normal hard", numbers[START_DIFFICULTY]);
    print_pairs(converter->stream, "no-enemies?", &numbers[START_NO_ENEMIES]);
    print_inventory(converter->stream, "brought", &numbers[START_INVENTORY]);
    return true;
}

static bool print_game(struct converter *converter, const int32_t *numbers) {
    fputs("\ngame", converter->stream);
    print_choice(converter->stream, "outcome", "playing dead finished", numbers[2]);
    print_pairs(converter->stream,
                "- xray? - clock ticks-since-outcome attack-gap random ticks kills - assisted?",
                numbers);
    return true;
}

static bool print_player(struct converter *converter, const int32_t *numbers) {
    if (!grid_contains(&converter->level->grid, fixed_floor(numbers[1]), fixed_floor(numbers[2]))) {
        return false;
    }
    fputs("\nplayer", converter->stream);
    print_pairs(converter->stream,
                "- x. y. eye-z. heading pitch. stride bob. buttons feet-z. ground-z. velocity-x. "
                "velocity-y. velocity-z. air-ticks crouched? eye-height. eye-lag. dip-depth. "
                "dip-ticks turn-ticks levels-view? damage-ticks pickup-ticks hit-ticks "
                "damage-strength. damage-has-source? damage-heading",
                numbers);
    return true;
}

static bool print_kit(struct converter *converter, const int32_t *numbers) {
    const int32_t *keys = numbers + 1 + INVENTORY_NUMBERS, *gun = keys + 3;
    print_inventory(converter->stream, "inventory", numbers + 1);
    print_pairs(converter->stream, "key-red? key-blue? key-yellow?", keys);
    fputs("\ngun", converter->stream);
    print_choice(converter->stream, "wanted", weapons, gun[0]);
    print_pairs(converter->stream, "- raised. lowered. spread. cooldown since-shot refill", gun);
    return true;
}

static void print_loot(struct converter *converter, const char *owner, const int32_t *numbers) {
    const char *loot = strcmp(owner, "guard") == 0    ? "bullets"
                       : strcmp(owner, "turret") == 0 ? "shells"
                                                      : "charges";
    fprintf(converter->stream, "\nthing slot=%d is=%s dropped=yes", converter->free_slot++, loot);
    print_pairs(converter->stream, "z. x y course progress.", &numbers[THING_Z]);
}

static bool print_thing(struct converter *converter, const int32_t *numbers) {
    FILE *stream = converter->stream;
    if (numbers[0] < 0 || numbers[0] >= converter->level->thing_count) {
        return false;
    }
    const struct placed_thing *placed = &converter->level->things[numbers[0]];
    fprintf(stream, "\nthing is=%s post-x=%d post-y=%d", placed->def->base.name, placed->x,
            placed->y);
    print_choice(stream, "state",
                 "absent still fused unaware chasing attacking flinching roaring dying wrecked",
                 numbers[THING_STATE]);
    print_pairs(stream,
                "slot - timer health z. x y course progress. facing phase attack-step rest "
                "sees-player?",
                numbers);
    if (numbers[THING_HAS_LOOT]) {
        print_loot(converter, placed->def->base.name, numbers);
    }
    return true;
}

static bool print_shot(struct converter *converter, const int32_t *numbers) {
    fputs("\nprojectile", converter->stream);
    print_choice(converter->stream, "is", "bolt missile charge", numbers[2]);
    print_choice(converter->stream, "hostile", "yes yes no", numbers[2]);
    print_pairs(converter->stream, "slot ticks-left - x. y. z. velocity-x. velocity-y. velocity-z.",
                numbers);
    return true;
}

static bool print_effect(struct converter *converter, const int32_t *numbers) {
    fputs("\neffect", converter->stream);
    print_choice(converter->stream, "is", "explosion spark smoke", numbers[2]);
    print_pairs(converter->stream, "slot ticks-left - x. y. z.", numbers);
    return true;
}

/* The index counts secret floors and push walls, row by row, and rises from line to line. */
static bool print_secret(struct converter *converter, const int32_t *numbers) {
    const struct grid *grid = &converter->level->grid;
    while (converter->secret_cell < grid->width * grid->height) {
        int x = converter->secret_cell % grid->width, y = converter->secret_cell++ / grid->width;
        const struct cell_kind *kind = level_kind_at(converter->level, x, y);
        if ((kind->is_secret || kind->is_push_wall) && converter->secret_index++ == numbers[0]) {
            fprintf(converter->stream, "\nsecret x=%d y=%d", x, y);
            return true;
        }
    }
    return false;
}

static bool print_seen(struct converter *converter, const int32_t *numbers) {
    fputs("\nseen", converter->stream);
    print_pairs(converter->stream, "word bits", numbers);
    return true;
}

/* A push wall went by the number of its kind, and has come no further than two cells. */
static bool print_wall_kind(const struct converter *converter, int x, int y, int32_t kind) {
    const struct grid *grid = &converter->level->grid;
    for (int like_y = y - 2; grid_contains(grid, x, y) && like_y <= y + 2; like_y++) {
        for (int like_x = x - 2; like_x <= x + 2; like_x++) {
            if (*grid_cell(grid, like_x, like_y) == (cell_code)kind) {
                fprintf(converter->stream, " like-x=%d like-y=%d", like_x, like_y);
                return true;
            }
        }
    }
    return false;
}

static bool print_change(struct converter *converter, const int32_t *numbers) {
    enum {
        GONE,
        SETTLED,
        MOVING,
        DOOR
    };
    FILE *stream = converter->stream;
    int32_t type = numbers[1], x = int_clamp(numbers[2], -1, MAX_MAP_SIDE),
            y = int_clamp(numbers[3], -1, MAX_MAP_SIDE);
    const int32_t *values = numbers + 4;
    fprintf(stream, "\nchange x=%" PRId32 " y=%" PRId32, x, y);
    print_choice(stream, "type", "wall-gone wall-settled wall-moving door-moving", type);
    if (type == DOOR) {
        print_pairs(stream, "ticks", values);
    } else if (type == MOVING) {
        print_choice(stream, "direction", "north east south west", values[1]);
        fprintf(stream, " ticks=%" PRId32, values[2] / (FIXED_ONE / WALL_TICKS_PER_CELL));
        print_pairs(stream, "cells-left", values + 3);
    }
    return (type != SETTLED && type != MOVING) || print_wall_kind(converter, x, y, values[0]);
}

bool v1_print_records(struct span text, const struct level *level, bool is_same_level,
                      FILE *stream) {
    static const struct {
        const char *word;
        bool (*print)(struct converter *converter, const int32_t *numbers);
        bool is_of_player;
    } lines[] = {
        {"start", print_start, true},    {"game", print_game, true},
        {"player", print_player, true},  {"kit", print_kit, true},
        {"thing", print_thing, false},   {"shot", print_shot, false},
        {"effect", print_effect, false}, {"secret", print_secret, false},
        {"seen", print_seen, false},     {"world", print_change, false},
    };
    struct converter converter = {level, stream, .free_slot = level->thing_count};
    bool fits = true;
    while (text.length > 0) {
        struct span line = span_take_line(&text), word = span_take_word(&line, "");
        for (int i = 0; i < ARRAY_LENGTH(lines); i++) {
            if (span_is(word, lines[i].word) && (is_same_level || lines[i].is_of_player)) {
                fits &= lines[i].print(&converter, read_numbers(line).at);
            }
        }
    }
    return fits || !is_same_level;
}
