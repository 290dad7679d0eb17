/* The floor generator, and the pieces and themes that it is given. */
#include "base/array.h"
#include "base/hash.h"
#include "bot/check.h"
#include "bot/trial.h"
#include "generate/contents/budget.h"
#include "generate/generate.h"
#include "generate/layout/port.h"
#include "generate/pieces/choice.h"
#include "generate/pieces/piece.h"
#include "generate/pieces/theme.h"
#include "generate/pieces/values.h"
#include "support/suite.h"

#include <stdlib.h>
#include <string.h>

static const struct {
    uint32_t seed;
    int depth;
} floors[] = {{1, 1}, {0, 5}, {UINT32_MAX, GENERATE_MAX_DEPTH}};

static char *generate(uint32_t seed, int depth) {
    struct error error = {0};
    size_t length = 0;
    char *text = generate_floor(seed, depth, &length, &error);
    ck_assert_msg(text != NULL, "%s", error.text);
    ck_assert_uint_eq(strlen(text), length);
    return text;
}

static int count_things(const struct level *level, const char *name) {
    int count = 0;
    for (int i = 0; i < level->thing_count; i++) {
        count += strcmp(level->things[i].def->base.name, name) == 0;
    }
    return count;
}

static void expect_contents(const struct level *level, int depth) {
    bool has_sky = false, has_secret = false, has_lock = false, has_crack = false;
    for (int i = 0; i < level->kind_count; i++) {
        const struct cell_kind *kind = &level->kinds[i];
        has_sky |= kind->shape == CELL_OPEN && cell_kind_has_sky(kind);
        has_crack |= kind->is_cracked;
        has_secret |= kind->is_secret;
        has_lock |= cell_kind_keys_needed(kind) != 0;
    }
    ck_assert(has_sky && has_secret && has_lock && has_crack);
    ck_assert_int_eq(count_things(level, budget_boss(depth)), depth % GENERATE_BOSS_INTERVAL == 0);
    for (const struct weapon_budget *weapon = weapon_budgets; weapon->name != NULL; weapon++) {
        ck_assert_int_eq(count_things(level, weapon->name), depth >= weapon->first_depth);
    }
    int points = 0, budget = budget_fight_points(depth);
    for (int i = 0; i < level->thing_count; i++) {
        const struct placed_thing *thing = &level->things[i];
        for (const struct robot_budget *robot = robot_budgets; robot->name != NULL; robot++) {
            if (strcmp(thing->def->base.name, robot->name) == 0) {
                ck_assert_int_ge(depth, robot->first_depth);
                points += thing->min_difficulty <= DIFFICULTY_NORMAL ? robot->points : 0;
            }
        }
    }
    ck_assert_msg(abs(points - budget) <= budget / 4, "%d points for %d", points, budget);
}

START_TEST(a_floor_is_flawless_and_can_be_finished) {
    char *text = generate(floors[_i].seed, floors[_i].depth);
    struct report report = {0};
    struct level level;
    ck_assert(level_parse(&level, text, strlen(text), &report));
    ck_assert(check_level(&level, &report));
    ck_assert_int_eq(report.count, 0);
    expect_contents(&level, floors[_i].depth);

    struct error error;
    struct game_options options = {DIFFICULTY_NORMAL, .no_enemies = true};
    struct game *game = game_create(&level, &options, &error);
    struct trial trial;
    ck_assert(game != NULL && trial_run(&trial, game, false, &error));
    ck_assert_msg(trial.verdict == VERDICT_FINISHED, "%s", trial.intention.text);
    game_destroy(game);
    level_destroy(&level);
    free(text);
}

/* Any change to the generator, a piece or a budget changes this. It must not differ by CPU. */
START_TEST(a_seed_gives_the_same_text_everywhere) {
    uint32_t hash = HASH_START;
    for (int depth = 9; depth <= 10; depth++) {
        char *text = generate(2024, depth);
        hash = hash_add_bytes(hash, text, strlen(text));
        free(text);
    }
    ck_assert_msg(hash == 0x604252b6, "the hash is now 0x%08x", (unsigned)hash);
}

START_TEST(a_depth_out_of_range_is_refused) {
    struct error error;
    size_t length = 0;
    ck_assert_ptr_null(generate_floor(1, _i == 0 ? 0 : GENERATE_MAX_DEPTH + 1, &length, &error));
    ck_assert_ptr_nonnull(strstr(error.text, "from 1 to 9999"));
}

static int count_ports(const struct floor_plan *plan, char glyph) {
    struct port ports[MAX_PORTS];
    int count = ports_list(&plan->piece, 0, glyph, ports);
    return count > 0 && plan->piece.cells[ports[0].at].glyph == glyph ? count : 0;
}

/* Each goes with another theme, so that every theme is read too. */
START_TEST(every_piece_can_be_read_and_joined) {
    struct floor_plan *plan = malloc(sizeof *plan);
    ck_assert_int_ge(piece_file_count, 60);
    for (int i = 0; i < piece_file_count; i++) {
        if (i < theme_file_count || i % 8 == 0) {
            floor_plan_begin(plan, 1, i % 13 + 1, 0);
            theme_choose(plan);
        }
        theme_style_room(plan, 0, &piece_files[i]);
        struct expansion part = room_expand(plan, 0, span_of("$part"));
        struct span parts = span_of(part.text);
        int first = span_find(span_take_word(&parts, ""), part_names);
        ck_assert_msg(first >= 0, "%s has an unknown part", piece_files[i].file_name);
        plan->graph.rooms[0].part = first;
        piece_lay_out(plan, 0);
        ck_assert_msg(!plan->has_fault, "%s", plan->fault.text);
        bool leads_on = first == PART_START || part_leads_on(first);
        bool has_way_in = !part_is_ordinary(first) || first == PART_CORRIDOR;
        ck_assert_msg((has_way_in ? count_ports(plan, GLYPH_WAY_IN) > 0
                                  : count_ports(plan, GLYPH_ANY_OPENING) >= 2) &&
                          leads_on == (count_ports(plan, GLYPH_WAY_OUT) > 0),
                      "%s lacks a place for a doorway", piece_files[i].file_name);
    }
    free(plan);
}

static const struct {
    const char *text, *fault;
} bad_pieces[] = {
    {"[map]\n###\n#?#\n###", "no legend explains '?'"},
    {"[map]\n###\n#.\n###", "a wall is missing beside '.'"},
    {"[legend]\n. floor=$nothing\n[map]\n###\n#.#\n###", "nothing gives a value to 'nothing'"},
    {"floor = $floor\n[map]\n###\n#.#\n###", "there is no end to"},
    {"[legend]\n. like=.\n[map]\n###\n#.#\n###", "no legend explains '.'"},
    {"height = tall\n[map]\n###\n#.#\n###", "cannot read"},
    {"[map]\n###", "the map needs a way in"},
};

START_TEST(a_fault_in_a_piece_is_named) {
    struct floor_plan *plan = malloc(sizeof *plan);
    struct embedded_file file = {"bad.piece", bad_pieces[_i].text, strlen(bad_pieces[_i].text)};
    floor_plan_begin(plan, 1, 1, 0);
    theme_choose(plan);
    theme_style_room(plan, 0, &file);
    piece_lay_out(plan, 0);
    ck_assert(plan->has_fault);
    ck_assert_ptr_nonnull(strstr(plan->fault.text, "bad.piece"));
    ck_assert_msg(strstr(plan->fault.text, bad_pieces[_i].fault), "%s", plan->fault.text);
    free(plan);
}

/* One comes again only where a theme has been left with none of its own. */
START_TEST(a_run_seldom_repeats_a_landmark) {
    const int runs = 20;
    struct floor_plan *plan = malloc(sizeof *plan);
    int repeats = 0;
    for (int seed = 0; seed < runs; seed++) {
        bool *is_seen = calloc(piece_file_count, sizeof *is_seen);
        for (int depth = 1; depth <= theme_file_count; depth++) {
            floor_plan_begin(plan, seed, depth, 0);
            theme_choose(plan);
            plan->graph.rooms[0].part = PART_LANDMARK;
            ptrdiff_t piece = piece_choose(plan, 0) - piece_files;
            repeats += is_seen[piece];
            is_seen[piece] = true;
        }
        free(is_seen);
    }
    ck_assert_int_le(repeats, runs / 4);
    free(plan);
}

START_TEST(every_lock_comes_after_what_opens_it) {
    struct random random = {15};
    for (int i = 0; i < 2000; i++) {
        int depth = i % 20 + 1, counts[PART_COUNT] = {0};
        struct graph graph = graph_make(&random, depth);
        unsigned held = 1U << LOCK_NONE | 1U << LOCK_CRACKED_WALL, used = held;
        bool is_sound = true;
        for (int room = 0; room < graph.count; room++) {
            const struct graph_node *node = &graph.rooms[room];
            is_sound &=
                node->parent < room && (held >> node->lock & 1) != 0 &&
                (node->loops_to == NO_ROOM || graph_is_open_by(&graph, node->loops_to, room));
            is_sound &= !part_leads_on(node->part) || node[1].parent == room;
            held |= 1U << node->opens;
            used |= 1U << node->lock;
            counts[node->part]++;
        }
        ck_assert(is_sound && held == used && counts[PART_VAULT] >= 1 &&
                  counts[PART_SET_PIECE] >= 1 && counts[PART_YARD] == 1 && counts[PART_EXIT] == 1 &&
                  counts[PART_ARENA] == (depth % GENERATE_BOSS_INTERVAL == 0));
    }
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, a_floor_is_flawless_and_can_be_finished, 0, ARRAY_LENGTH(floors));
    tcase_add_test(tests, a_seed_gives_the_same_text_everywhere);
    tcase_add_loop_test(tests, a_depth_out_of_range_is_refused, 0, 2);
    tcase_add_test(tests, every_piece_can_be_read_and_joined);
    tcase_add_loop_test(tests, a_fault_in_a_piece_is_named, 0, ARRAY_LENGTH(bad_pieces));
    tcase_add_test(tests, a_run_seldom_repeats_a_landmark);
    tcase_add_test(tests, every_lock_comes_after_what_opens_it);
}
