/* The autopilot on small puzzles and on the campaign, and random input on the campaign. */
#include "base/array.h"
#include "base/text_buffer.h"
#include "bot/autopilot.h"
#include "bot/trial.h"
#include "game/appearance.h"
#include "game/arena.h"
#include "game/save/state.h"
#include "level/campaign.h"

/* The linker sends every call that our code makes to these; see meson.build. */
static int allocation_count;
void *real_calloc(size_t count, size_t size) __asm__("__real_calloc");
void *real_realloc(void *block, size_t size) __asm__("__real_realloc");
void *counted_malloc(size_t size) __asm__("__wrap_malloc");
void *counted_calloc(size_t count, size_t size) __asm__("__wrap_calloc");
void *counted_realloc(void *block, size_t size) __asm__("__wrap_realloc");

void *counted_calloc(size_t count, size_t size) {
    allocation_count++;
    return real_calloc(count, size);
}

void *counted_realloc(void *block, size_t size) {
    allocation_count++;
    return real_realloc(block, size);
}

void *counted_malloc(size_t size) {
    return counted_realloc(NULL, size);
}

static void assert_finishes(struct game *game) {
    struct trial result;
    struct error error;
    ck_assert(trial_run(&result, game, false, &error));
    ck_assert_msg(game->outcome == OUTCOME_FINISHED, "%s: verdict %d in cell %d,%d while %s",
                  game->world.level->name, result.verdict, fixed_floor(game->player.pose.x),
                  fixed_floor(game->player.pose.y), result.intention.text);
}

static const char *const puzzles[] = {
    "#b.R.r.@.|.B.E#",
    "#@.1234.2.^^.~.E#",
    "#@__.._2__1.E#",
    "#@o..t.E#",
    "#Q.@..%%.%E#",
    "#####%#\n#@...o#\n#####%#\n#E....#",
    "###E###\n#@$....\n#######",
    /* The key is further away than the drop, which cannot be climbed again. */
    "#K4444444A....R.E#",
    /* One of the two keys lies beyond a drop, and the armour in a pit with no way out. */
    "#K44444444A....b.R.B.E#\n###############!#######",
    "#M.m.@.H.a.......\n#................\n#E..........X....\n#.m..............\n#.H..............",
    arena_everything,
    /* The awkward moves: round a corner, into a doorway, over a bent pit, and past scenery. */
    "#@._#\n###E#",
    "#######\n#@._|.E\n#######",
    "#@_#\n##_.E",
    "#@.l#\n###.#\n###E#",
    "#@.l.E#\n###.###",
    "#@..l..E#\n###___###",
    /* The barrel can be seen from the start, but a statue is in the line of fire. */
    "#@..o%E#\n#...####\n[places]\n2,0 thing=statue",
};

START_TEST(solves_puzzles) {
    assert_finishes(arena(puzzles[_i]));
}

static const char *const lone_contents[] = {
    "armour = 50", "ammo = shells\nrounds = 4", "weapon = rifle",
    "key = red",   "power = barrier",           "upgrade = quick",
};

START_TEST(fetches_a_pick_up_that_gives_only_one_thing) {
    char defs[200];
    snprintf(defs, sizeof defs, "[upgrade quick]\nfire-rate = 30\n[gift]\nrole = pickup\n%s\n",
             lone_contents[_i]);
    const char *map = "#@....E#\n##.#####\n[places]\n2,1 thing=gift";
    struct game *game = arena_start(arena_level_with_defs(defs, map), (struct game_options){0});
    const struct entity *gift = find_thing(game, "gift");
    assert_finishes(game);
    ck_assert(!entity_is_pickup(gift));
}

START_TEST(gets_away_from_beside_a_prop) {
    struct game *game = arena("#@....#\n#..l..#\n#....E#");
    fixed aside = _i % 2 ? FIXED(1, 4) : FIXED(36, 100);
    game_place_player(game, cell_centre(3) + course_dx(_i) * aside,
                      cell_centre(1) + course_dy(_i) * aside, 0);
    assert_finishes(game);
}

START_TEST(tours_a_level_with_no_exit_turning_smoothly) {
    struct error error;
    struct game *game = arena("@.......#.......#.......\n"
                              "........|.......#.......\n"
                              "..__....#...l...........\n"
                              "..__....#.......#.......\n");
    struct autopilot *autopilot = autopilot_create(game, &error);
    int crossings = 0;
    int32_t previous_turn = 0;
    for (int tick = 0; tick < 120 * TICKS_PER_SECOND; tick++) {
        struct command command = autopilot_command(autopilot);
        game_tick(game, &command);
        int x = fixed_floor(game->player.pose.x);
        crossings += crossings % 2 ? x < 8 : x > 16;
        int32_t turn = angle_between(game->player.previous_pose.heading, game->player.pose.heading);
        if (abs(turn - previous_turn) > (int32_t)ANGLE_DEGREES(1)) {
            ck_abort_msg("the view jerked at tick %d", tick);
        }
        previous_turn = turn;
    }
    autopilot_destroy(autopilot);
    ck_assert_int_ge(crossings, 8);
}

START_TEST(ticks_allocate_nothing) {
    struct error error;
    struct game *game = arena(arena_everything);
    struct autopilot *autopilot = autopilot_create(game, &error);
    int before = allocation_count;
    for (int tick = 0; tick < 30 * TICKS_PER_SECOND; tick++) {
        struct command command = autopilot_command(autopilot);
        game_tick(game, &command);
    }
    int after = allocation_count;
    autopilot_destroy(autopilot);
    ck_assert(before > 0 && game->tally.kills > 0);
    ck_assert_int_eq(after, before);
}

START_TEST(finishes_each_level_from_its_own_start) {
    struct game_options options = {.difficulty = DIFFICULTY_NORMAL, .seed = 1};
    assert_finishes(arena_start(arena_campaign_level(_i), options));
}

START_TEST(nothing_attacks_a_player_who_is_reading_the_briefing) {
    struct game_options options = {.difficulty = DIFFICULTY_HARD, .seed = 1};
    struct game *game = arena_start(arena_campaign_level(_i), options);
    run(game, IDLE, 30 * TICKS_PER_SECOND);
    ck_assert_int_eq(game->player.inventory.health, MAX_HEALTH);
}

START_TEST(finishes_the_campaign) {
    struct game_options options = {.difficulty = DIFFICULTY_NORMAL, .seed = 1};
    for (int i = 0; i < campaign_level_count; i++) {
        struct game *game = arena_start(arena_campaign_level(i), options);
        assert_finishes(game);
        options.carried = &game->player.inventory;
    }
}

/* Starts by a random thing, well armed, so that random input meets all of the level. */
static struct game *drop_in(const struct level *level, struct random *random) {
    struct error error;
    struct inventory kit = arena_full_kit(WEAPON_PISTOL);
    struct game_options options = {.carried = &kit, .seed = random_next(random)};
    options.difficulty = random_between(random, 0, DIFFICULTY_COUNT - 1);
    struct game *game = game_create(level, &options, &error);
    ck_assert_ptr_nonnull(game);
    const struct entity *thing = &game->entities[random_between(random, 0, game->entity_count - 1)];
    if (thing->state != ENTITY_ABSENT && !entity_is_solid(thing)) {
        game_place_player(game, thing->at.x, thing->at.y, random_next(random));
    }
    return game;
}

static void assert_sound_state(const struct game *game) {
    static struct game_sprite sprites[MAX_GAME_SPRITES];
    for (int count = game_list_sprites(game, FIXED_HALF, sprites); count-- > 0;) {
        const struct game_sprite *sprite = &sprites[count];
        if (sprite->phase < 0 || sprite->phase >= FIXED_ONE || sprite->row > ROW_DEATH) {
            ck_abort_msg("no such frame of %s", game_defs(game)->sheets[sprite->sheet].name);
        }
    }
    struct text_buffer records;
    struct report report = {0};
    ck_assert(text_buffer_open(&records));
    state_print(game, records.stream);
    ck_assert(text_buffer_close(&records));
    struct game *loaded = state_read(span_of(records.text), game->world.level, &report);
    ck_assert_ptr_nonnull(loaded);
    ck_assert_uint_eq(state_hash(loaded), state_hash(game));
    game_destroy(loaded);
    free(records.text);
}

START_TEST(random_input_breaks_nothing) {
    const struct level *level = arena_campaign_level(_i);
    struct random random = {(uint32_t)_i};
    struct command command = {0};
    struct game *game = drop_in(level, &random);
    for (int ticks = arena_effort(4000); ticks > 0; ticks--) {
        mash(&command, &random);
        game_tick(game, &command);
        struct body body = player_body(&game->player);
        if (!body_fits(&game->world, &body)) {
            ck_abort_msg("inside something, in cell %d,%d", fixed_floor(body.x),
                         fixed_floor(body.y));
        }
        if (ticks % 250 == 0) {
            assert_sound_state(game);
        }
        if (game->ticks_since_outcome > TICKS_PER_SECOND || ticks % 2000 == 0) {
            game_destroy(game);
            game = drop_in(level, &random);
        }
    }
    game_destroy(game);
}

void add_tests(TCase *tests) {
    arena_add_fixture(tests);
    tcase_add_loop_test(tests, solves_puzzles, 0, ARRAY_LENGTH(puzzles));
    tcase_add_loop_test(tests, finishes_each_level_from_its_own_start, 0, campaign_level_count);
    tcase_add_loop_test(tests, nothing_attacks_a_player_who_is_reading_the_briefing, 0,
                        campaign_level_count);
    tcase_add_loop_test(tests, random_input_breaks_nothing, 0, campaign_level_count);
    tcase_add_loop_test(tests, fetches_a_pick_up_that_gives_only_one_thing, 0,
                        ARRAY_LENGTH(lone_contents));
    tcase_add_test(tests, tours_a_level_with_no_exit_turning_smoothly);
    tcase_add_loop_test(tests, gets_away_from_beside_a_prop, 0, COURSE_COUNT);
    tcase_add_test(tests, ticks_allocate_nothing);
    tcase_add_test(tests, finishes_the_campaign);
}
