/* Doors, push walls and cracked walls, tagged floors, and the changes that save them. */
#include "base/array.h"
#include "level/dimensions.h"
#include "level/fixture.h"
#include "support/suite.h"
#include "world/change.h"

#include <stdlib.h>
#include <string.h>

struct bystander {
    int x; /* on the first row */
    int closings_heard;
};

static bool bystander_is_there(void *bystander, int x, int y) {
    return x == ((struct bystander *)bystander)->x && y == 0;
}

static void bystander_hears(void *bystander, int x, int y) {
    (void)x, (void)y;
    ((struct bystander *)bystander)->closings_heard++;
}

static void wait_ticks(struct world *world, struct bystander *bystander, int ticks) {
    for (int i = 0; i < ticks; i++) {
        world_tick(world, &(struct world_observer){bystander_is_there, bystander_hears,
                                                   empty_observer.wall_comes_to_rest, bystander});
    }
}

static fixed gap_at(const struct world *world, int x) {
    return world_door_gap(world, world_cell(world, x, 0));
}

START_TEST(a_door_opens_in_half_a_second_waits_four_and_closes) {
    struct fixture fixture;
    fixture_create(&fixture, FIXTURE_HEAD "@R.");
    struct world *world = &fixture.world;
    struct bystander bystander = {0};
    ck_assert_int_eq(world_open_door(world, 1, 0, key_bit(KEY_COLOUR_BLUE)), DOOR_IS_LOCKED);
    ck_assert_int_eq(world_open_door(world, -9, 99, 0), DOOR_NO_CHANGE);
    ck_assert_int_eq(world_open_door(world, 1, 0, key_bit(KEY_COLOUR_RED)), DOOR_STARTS_OPENING);
    wait_ticks(world, &bystander, 14);
    ck_assert_int_le(abs(gap_at(world, 1) - FIXED_HALF), FIXED(1, 255));
    wait_ticks(world, &bystander, 15 + 240);
    ck_assert(gap_at(world, 1) == FIXED_ONE && bystander.closings_heard == 0);
    wait_ticks(world, &bystander, 30);
    ck_assert(gap_at(world, 1) == 0 && bystander.closings_heard == 1);
    ck_assert_int_eq(world->mover_count, 0);
    fixture_destroy(&fixture);
}

START_TEST(a_door_never_closes_on_anyone) {
    struct fixture fixture;
    fixture_create(&fixture, FIXTURE_HEAD "@D.");
    struct world *world = &fixture.world;
    struct bystander bystander = {.x = 1};
    world_open_door(world, 1, 0, 0);
    wait_ticks(world, &bystander, 1000);
    ck_assert_int_eq(gap_at(world, 1), FIXED_ONE);
    bystander.x = 2;
    wait_ticks(world, &bystander, 10);
    int closing = gap_at(world, 1);
    ck_assert_int_lt(closing, FIXED_ONE);
    bystander.x = 1;
    wait_ticks(world, &bystander, 1);
    ck_assert_int_gt(gap_at(world, 1), closing);
    fixture_destroy(&fixture);
}

static const struct {
    const char *text;
    int bystander_x, rests_at;
} pushes[] = {
    {FIXTURE_HEAD "@S....", 0, 3},
    {FIXTURE_HEAD "@S.#", 0, 2},
    {FIXTURE_HEAD "@S.1", 0, 2},
    {FIXTURE_HEAD "@S....", 3, 2},
    {FIXTURE_HEAD "@S..", 2, 1},
    {FIXTURE_HEAD "@SE.", 0, 1},
    {FIXTURE_HEAD "@S", 0, 1},
    {"raybreach level 1\n[legend]\n. top=1\nS secret=yes\n@ start=east\ng thing=guard tag=late\n"
     "[map]\n@S...\n[things]\n...g\n[events]\nstart = wait 9, spawn late",
     0, 2},
};

START_TEST(a_push_wall_moves_once_while_the_way_is_clear) {
    struct fixture fixture;
    fixture_create(&fixture, pushes[_i].text);
    struct world *world = &fixture.world;
    struct bystander bystander = {.x = pushes[_i].bystander_x};
    struct world_observer observer = {bystander_is_there, bystander_hears,
                                      empty_observer.wall_comes_to_rest, &bystander};
    int rests_at = pushes[_i].rests_at;
    ck_assert_int_eq(world_push_wall(world, 1, 0, EAST, &observer), rests_at > 1);
    wait_ticks(world, &bystander, PUSH_WALL_CELLS * PUSH_WALL_TICKS_PER_CELL);
    for (int x = 0; x <= rests_at; x++) {
        ck_assert_int_eq(world_kind_at(world, x, 0)->shape, x == rests_at ? CELL_WALL : CELL_OPEN);
        ck_assert_int_eq(cell_mover_number(world_cell(world, x, 0)), 0);
    }
    ck_assert(!world_push_wall(world, rests_at, 0, EAST, &observer));
    fixture_destroy(&fixture);
}

START_TEST(only_cracked_walls_are_breached) {
    struct fixture fixture;
    fixture_create(&fixture, FIXTURE_HEAD "@%#");
    ck_assert(world_breach_wall(&fixture.world, 1, 0));
    ck_assert_int_eq(world_kind_at(&fixture.world, 1, 0)->shape, CELL_OPEN);
    ck_assert_int_eq(level_kind_at(&fixture.level, 1, 0)->shape, CELL_WALL);
    ck_assert(!world_breach_wall(&fixture.world, 1, 0) && !world_breach_wall(&fixture.world, 2, 0));
    fixture_destroy(&fixture);
}

static void meddle(struct world *world, struct random random, int ticks) {
    for (int tick = 0; tick < ticks; tick++) {
        int x = random_between(&random, 0, 11);
        int y = random_between(&random, 0, 11);
        world_open_door(world, x, y, ~0U);
        world_push_wall(world, x, y, random_between(&random, NORTH, WEST), &empty_observer);
        world_breach_wall(world, x, y);
        world_tick(world, &empty_observer);
    }
}

static void apply_to(void *world, const struct world_change *change) {
    ck_assert(world_apply_change(world, change));
}

static bool grids_match(const struct grid *a, const struct grid *b) {
    return memcmp(a->cells, b->cells, sizeof *a->cells * a->stride * a->height) == 0;
}

START_TEST(a_restored_world_carries_on_like_the_original) {
    struct random random = {_i};
    struct fixture fixture;
    fixture_create_random(&fixture, &random, 12);
    meddle(&fixture.world, random, 50 + 25 * _i);
    ck_assert(!grids_match(&fixture.world.grid, &fixture.level.grid));
    struct world restored;
    struct error error;
    ck_assert(world_create(&restored, &fixture.level, &error));
    world_list_changes(&fixture.world, apply_to, &restored);
    for (int round = 0; round < 10; round++) {
        ck_assert(grids_match(&fixture.world.grid, &restored.grid));
        random.state = random_next(&random);
        meddle(&fixture.world, random, 40);
        meddle(&restored, random, 40);
    }
    world_destroy(&restored);
    fixture_destroy(&fixture);
}

START_TEST(impossible_changes_are_refused) {
    struct fixture fixture;
    fixture_create(&fixture, FIXTURE_HEAD "@S..D.#");
    const struct world_change changes[] = {
        {CHANGE_DOOR_MOVING, 7, 0, .ticks = 1},
        {CHANGE_DOOR_MOVING, 3, 0, .ticks = 1},
        {CHANGE_DOOR_MOVING, 4, 0, .ticks = 300},
        {CHANGE_WALL_GONE, .x = 6},
        {CHANGE_WALL_SETTLED, 2, 0, .like_x = 6},
        {CHANGE_WALL_SETTLED, 4, 0, .like_x = 1},
        {CHANGE_WALL_SETTLED, 2, 0, .like_x = -1},
        {CHANGE_WALL_MOVING, 2, 0, .like_x = 1, .direction = NORTH, .cells_left = 1},
        {CHANGE_WALL_MOVING, 2, 0, .like_x = 1, .direction = EAST, .cells_left = 1, .ticks = 64},
        {CHANGE_WALL_MOVING, 2, 0, .like_x = 1, .direction = EAST, .cells_left = 3},
        {CHANGE_HEIGHTS, 2, 0, .top_z = FIXED_HALF, .roof_z = FIXED_ONE},
    };
    for (int i = 0; i < ARRAY_LENGTH(changes); i++) {
        ck_assert_msg(!world_apply_change(&fixture.world, &changes[i]), "change %d", i);
    }
    ck_assert(grids_match(&fixture.world.grid, &fixture.level.grid));
    const struct world_change door = {CHANGE_DOOR_MOVING, 4, 0, .ticks = 1};
    ck_assert(world_apply_change(&fixture.world, &door));
    ck_assert(!world_apply_change(&fixture.world, &door));
    fixture_destroy(&fixture);
}

START_TEST(any_number_of_doors_and_walls_move_at_once) {
    struct fixture fixture;
    fixture_create(&fixture, FIXTURE_HEAD "@...........\nSSSSSSSSSSSS\n............\nDDDDDDDDDDDD");
    struct world *world = &fixture.world;
    for (int x = 0; x < 12; x++) {
        ck_assert(world_push_wall(world, x, 1, SOUTH, &empty_observer));
        ck_assert_int_eq(world_open_door(world, x, 3, 0), DOOR_STARTS_OPENING);
        world_tick(world, &empty_observer);
    }
    ck_assert_int_eq(world->mover_count, 24);
    wait_ticks(world, &(struct bystander){0}, PUSH_WALL_TICKS_PER_CELL);
    ck_assert_int_eq(world->mover_count, 12);
    for (int x = 0; x < 12; x++) {
        ck_assert(world_kind_at(world, x, 2)->is_push_wall);
        ck_assert_int_eq(world_mover(world, world_cell(world, x, 3), MOVER_DOOR)->x, x);
    }
    fixture_destroy(&fixture);
}

START_TEST(tagged_cells_change_alone_and_are_restored) {
    struct fixture fixture;
    fixture_create(&fixture, FIXTURE_HEAD "@TTT,\n[places]\n2,0..4,0 tag=Pit\n");
    struct world *world = &fixture.world;
    tag_id pit = level_find_tag(&fixture.level, span_of("pit"));
    ck_assert_int_eq(world_cell(world, 2, 0), world_cell(world, 3, 0));
    world_set_floor(world, pit, FIXED(5, 1));
    ck_assert_int_eq(world_kind_at(world, 2, 0)->floor_z, FIXED(3, 1));
    ck_assert_int_eq(world_kind_at(world, 4, 0)->floor_z, FIXED(5, 1));
    world_set_floor(world, pit, -FIXED_ONE);
    world_set_ceiling(world, pit, FIXED_HALF);
    ck_assert_int_eq(world_kind_at(world, 1, 0)->floor_z, 0);
    ck_assert_int_eq(level_kind_at(&fixture.level, 2, 0)->floor_z, 0);

    struct world restored;
    struct error error;
    ck_assert(world_create(&restored, &fixture.level, &error));
    world_list_changes(world, apply_to, &restored);
    const struct cell_kind *kind = world_kind_at(&restored, 3, 0);
    ck_assert(kind->floor_z == -FIXED_ONE && kind->top_z == FIXED_HALF);
    ck_assert_int_eq(kind->roof_z, FIXED(13, 4));
    ck_assert_int_eq(world_kind_at(&restored, 4, 0)->floor_z, -FIXED_ONE);
    world_destroy(&restored);
    fixture_destroy(&fixture);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, any_number_of_doors_and_walls_move_at_once);
    tcase_add_test(tests, tagged_cells_change_alone_and_are_restored);
    tcase_add_test(tests, a_door_opens_in_half_a_second_waits_four_and_closes);
    tcase_add_test(tests, a_door_never_closes_on_anyone);
    tcase_add_loop_test(tests, a_push_wall_moves_once_while_the_way_is_clear, 0,
                        ARRAY_LENGTH(pushes));
    tcase_add_test(tests, only_cracked_walls_are_breached);
    tcase_add_loop_test(tests, a_restored_world_carries_on_like_the_original, 0, 20);
    tcase_add_test(tests, impossible_changes_are_refused);
}
