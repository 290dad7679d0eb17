#include "arena.h"

#include "base/text_buffer.h"
#include "level/campaign.h"

#include <stdio.h>
#include <string.h>

enum {
    MAX_KEPT = 64
};

static const char legend[] = "raybreach level 1\n"
                             "[legend]\n"
                             "# wall=brick\n"
                             "% wall=cracked cracked=yes\n"
                             "$ wall=brick secret=yes\n"
                             ". top=3\n"
                             "? like=. secret=yes\n"
                             "* like=. light=20\n"
                             "1 like=. z=0.25\n"
                             "2 like=. z=0.5\n"
                             "3 like=. z=0.75\n"
                             "4 like=. z=1\n"
                             "_ like=. z=-1\n"
                             "~ like=. damage=10\n"
                             "^ top=0.5\n"
                             "c like=. z=0.42\n"
                             "| door=yes\n"
                             "R door=yes key=red\n"
                             "B door=yes key=blue\n"
                             "E like=. exit=yes\n"
                             "@ like=. start=east\n"
                             "A like=4 start=east\n"
                             "& like=* start=east\n"
                             "g like=. thing=guard facing=west\n"
                             "n like=. thing=guard facing=north\n"
                             "G like=. thing=guard facing=west difficulty=hard\n"
                             "u like=. thing=rusher facing=west\n"
                             "U like=. thing=rusher facing=east\n"
                             "d like=. thing=drone facing=west\n"
                             "t like=. thing=turret facing=west\n"
                             "T like=4 thing=turret facing=west\n"
                             "v like=. thing=heavy facing=west\n"
                             "X like=. thing=custodian facing=west\n"
                             "D like=. thing=shielder facing=west\n"
                             "O like=. thing=bomber facing=west\n"
                             "N like=. thing=sniper facing=west\n"
                             "e like=. thing=mender facing=west\n"
                             "Y like=. thing=overseer facing=west\n"
                             "V like=. thing=heavy facing=east\n"
                             "w like=. thing=overdrive\n"
                             "i like=. thing=barrier\n"
                             "k like=. thing=cloak\n"
                             "r like=. thing=key-red\n"
                             "K like=4 thing=key-red\n"
                             "b like=. thing=key-blue\n"
                             "h like=. thing=health-small\n"
                             "H like=. thing=health-large\n"
                             "! like=_ thing=armour\n"
                             "a like=. thing=armour\n"
                             "s like=. thing=shells\n"
                             "m like=. thing=bullets\n"
                             "S like=. thing=shotgun\n"
                             "M like=. thing=rifle\n"
                             "Q like=. thing=breacher\n"
                             "o like=. thing=barrel\n"
                             "l like=. thing=lamp\n"
                             "[map]\n";

const char arena_everything[] = "########################\n"
                                "#@SMQ.a..|...g....1234K#\n"
                                "#..m.s...#..o...d...44T#\n"
                                "#H..l....^.....u....~~.#\n"
                                "##$###%###..n......o~~.#\n"
                                "#...#.h..######R########\n"
                                "#?.?#..g.#....v......H##\n"
                                "#?.a#..b.#..........X.BE\n"
                                "##########.m.H...t....##\n"
                                "         ##############\n";

static struct level *levels[MAX_KEPT];
static struct game *games[MAX_KEPT];
static char *texts[MAX_KEPT];
static int level_count, game_count, text_count;

static void free_everything(void) {
    while (text_count > 0) {
        free(texts[--text_count]);
    }
    while (game_count > 0) {
        game_destroy(games[--game_count]);
    }
    while (level_count > 0) {
        level_destroy(levels[--level_count]);
        free(levels[level_count]);
    }
}

void arena_add_fixture(TCase *tests) {
    tcase_add_checked_fixture(tests, NULL, free_everything);
}

static struct level *new_level(void) {
    ck_assert_int_lt(level_count, MAX_KEPT);
    struct level *level = levels[level_count++] = calloc(1, sizeof *level);
    ck_assert_ptr_nonnull(level);
    return level;
}

static const struct level *parse(const char *defs_text, const char *text) {
    struct level *level = new_level();
    struct report report = {0};
    struct error error = {""};
    struct defs *defs = defs_create(&report);
    ck_assert_ptr_nonnull(defs);
    defs_read(defs, defs_text, &report);
    level_parse_with_defs(level, defs, text, strlen(text), &report);
    ck_assert_msg(report.error_count == 0 || report_to_error(&report, "level", &error), "%s",
                  error.text);
    report_destroy(&report);
    return level;
}

const struct level *arena_level_with_defs(const char *defs_text, const char *map) {
    char *text;
    ck_assert_int_ge(asprintf(&text, "%s%s", legend, map), 0);
    const struct level *level = parse(defs_text, text);
    free(text);
    return level;
}

const struct level *arena_level(const char *map) {
    return arena_level_with_defs("", map);
}

const struct level *arena_campaign_level(int index) {
    return parse("", campaign_levels[index].text);
}

struct game *arena_keep(struct game *game) {
    ck_assert_ptr_nonnull(game);
    ck_assert_int_lt(game_count, MAX_KEPT);
    return games[game_count++] = game;
}

struct game *arena_start(const struct level *level, struct game_options options) {
    struct error error;
    return arena_keep(game_create(level, &options, &error));
}

struct game *arena(const char *map) {
    return arena_start(arena_level(map), (struct game_options){.difficulty = DIFFICULTY_NORMAL});
}

struct inventory arena_full_kit(int weapon) {
    return (struct inventory){.health = MAX_HEALTH,
                              .ammo = {40, 200, 10, 30},
                              .has_weapon = {true, true, true, true, true, true},
                              .weapon = weapon};
}

struct game *arena_armed(const char *map, int weapon) {
    struct inventory kit = arena_full_kit(weapon);
    return arena_start(arena_level(map),
                       (struct game_options){.difficulty = DIFFICULTY_NORMAL, .carried = &kit});
}

struct span arena_save_with(struct save_header header, const struct game *game) {
    struct text_buffer buffer;
    ck_assert(text_buffer_open(&buffer) && save_print(header, game, buffer.stream));
    ck_assert(text_buffer_close(&buffer) && text_count < MAX_KEPT);
    texts[text_count++] = buffer.text;
    return span_of_file(buffer.text, buffer.length);
}

struct span arena_save(const struct game *game) {
    return arena_save_with((struct save_header){.origin = ORIGIN_FILE}, game);
}

struct game *arena_load(struct span text, struct report *report) {
    struct report unwanted = {0};
    struct save_header header;
    struct game *game = save_load(text, &header, new_level(), report ? report : &unwanted);
    ck_assert_msg(unwanted.count == 0, "%s", unwanted.entries[0].text);
    return arena_keep(game);
}

void run(struct game *game, struct command command, int ticks) {
    for (int i = 0; i < ticks; i++) {
        game_tick(game, &command);
    }
}

int run_until_sound(struct game *game, struct command command, enum sound sound, int max_ticks) {
    for (int ticks = 1; ticks <= max_ticks; ticks++) {
        game_tick(game, &command);
        for (int i = 0; i < game->output.sound_count; i++) {
            if (game->output.sounds[i].sound == sound) {
                return ticks;
            }
        }
    }
    return 0;
}

struct entity *find_thing(const struct game *game, const char *name) {
    int index = 0;
    while (index < game->entity_count && strcmp(game->entities[index].def->base.name, name) != 0) {
        index++;
    }
    ck_assert_int_lt(index, game->entity_count);
    return &game->entities[index];
}

/* Now and then, far out of range. */
static int32_t random_value(struct random *random, int low, int high) {
    return random_between(random, 0, 40) == 0 ? (int32_t)random_next(random)
                                              : random_between(random, low, high);
}

void mash(struct command *command, struct random *random) {
    command->turn_by = command->look_by = command->weapon_slot = command->weapon_step = 0;
    switch (random_between(random, 0, 60)) {
    case 0:
        command->forward = random_value(random, -FIXED_HALF, 2 * FIXED_ONE);
        command->strafe = random_value(random, -FIXED_HALF, FIXED_HALF);
        break;
    case 1:
        command->turn = random_value(random, -FIXED_HALF, FIXED_HALF);
        command->look = random_value(random, -FIXED_HALF, FIXED_HALF);
        break;
    case 2:
        command->turn_by = (int32_t)random_next(random);
        command->look_by = random_value(random, -FIXED_HALF, FIXED_HALF);
        break;
    case 3:
        command->weapon_slot = random_value(random, 0, WEAPON_COUNT);
        command->weapon_step = random_value(random, -1, 1);
        break;
    case 4:
    case 5:
        command->buttons = random_next(random);
        command->buttons &= random_next(random) | COMMAND_FIRE | COMMAND_RUN;
        break;
    default:
        command->buttons ^= random_between(random, 0, 9) == 0 ? COMMAND_USE : 0;
    }
}

int arena_effort(int usual) {
    const char *effort = getenv("RAYBREACH_TEST_EFFORT");
    return effort ? (int)strtol(effort, NULL, 10) : usual;
}
