/* Each step draws the test card on its map, and the game draws it on the same map as a level. Wall
 * edges, texture coordinates, floor points, sprites and steps must agree to within one pixel. */
#include "base/array.h"
#include "pictures.h"
#include "support/scratch.h"
#include "support/suite.h"

enum {
    RANDOM_POSES = 3,
    /* Of 230,400. A ray that all but touches a corner may pass it on either side. */
    MOST_WRONG = 10,
    MOST_BLURRED = PICTURE_WIDTH * PICTURE_HEIGHT / 100,
};

/* Each step's main(). */
typedef int step_main(int argc, char **argv);
step_main step_1, step_2, step_3, step_4, step_5, step_6;

static const struct step {
    step_main *run;
    const char *level;
    bool has_sprites, is_fixed;
} steps[] = {
    {step_1, .level = "room.level"},    {step_2, .level = "room.level"},
    {step_3, .level = "room.level"},    {step_4, .level = "room.level", .has_sprites = true},
    {step_5, .level = "heights.level"}, {step_6, .level = "heights.level", .is_fixed = true},
};

struct pose {
    fixed x, y;
    int degrees;
};

static const struct pose first_pose = {FIXED(5, 2), FIXED(7, 2), 80};

static const struct cell_kind *kind_under(const struct test_scene *set, struct pose pose) {
    return world_kind_at(&set->world, fixed_floor(pose.x), fixed_floor(pose.y));
}

static struct pose pick_pose(const struct test_scene *set, struct random *random) {
    struct pose pose = {.degrees = random_between(random, 0, 359)};
    do {
        pose.x = random_between(random, 0, fixed_from_int(set->level.grid.width) - 1);
        pose.y = random_between(random, 0, fixed_from_int(set->level.grid.height) - 1);
    } while (kind_under(set, pose)->shape == CELL_WALL);
    return pose;
}

static void aim_game(struct test_scene *set, const struct step *step, struct pose pose) {
    set->scene.caster = step->is_fixed ? &caster_fixed : &caster_float;
    set->scene.camera = (struct camera){pose.x, pose.y, kind_under(set, pose)->floor_z + FIXED_HALF,
                                        ANGLE_DEGREES(pose.degrees), .fov = ANGLE_DEGREES(90)};
}

static struct comparison compare(const struct test_scene *set, const struct step *step,
                                 struct pose pose) {
    char text[64];
    snprintf(text, sizeof text, "%.16f,%.16f,%d", (double)pose.x / FIXED_ONE,
             (double)pose.y / FIXED_ONE, pose.degrees);
    ck_assert_int_eq(step->run(2, (char *[]){"step", text, NULL}), 0);
    struct surface picture = picture_load();
    struct surface game = set_draw(set, PICTURE_WIDTH, PICTURE_HEIGHT, 1, "auto");
    struct comparison result = pictures_compare(&picture, &game);
    surface_destroy(&picture);
    surface_destroy(&game);
    return result;
}

START_TEST(a_step_draws_what_the_game_does) {
    const struct step *step = &steps[_i];
    struct test_scene *set = card_scene_create(step->level, step->has_sprites);
    struct random random = {_i};
    for (int i = 0; i <= RANDOM_POSES; i++) {
        struct pose pose = i == 0 ? first_pose : pick_pose(set, &random);
        aim_game(set, step, pose);
        struct comparison result = compare(set, step, pose);
        ck_assert_int_le(result.blurred, MOST_BLURRED);
        for (enum part part = PART_WALL; part < PART_COUNT; part++) {
            ck_assert_msg(result.wrong[part] <= MOST_WRONG, "pose %d: %d pixels of part %d differ",
                          i, result.wrong[part], part);
            if (i == 0) {
                ck_assert_int_eq(result.shown[part] > 0, part != PART_SPRITE || step->has_sprites);
            }
        }
    }
    set_destroy(set);
}

static void turn_half_a_degree(struct test_scene *set) {
    set->scene.camera.heading += ANGLE_DEGREES(1) / 2;
}

static void raise_the_eye(struct test_scene *set) {
    set->scene.camera.z += FIXED(1, 100);
}

static void move_a_sprite(struct test_scene *set) {
    set->sprites[set->scene.sprite_count - 1].y += FIXED(1, 50);
}

static void raise_a_step(struct test_scene *set) {
    set->world.kinds[*grid_cell(&set->world.grid, 4, 2)].floor_z += FIXED(1, 50);
}

static const struct {
    void (*spoil)(struct test_scene *set);
    int step;
    enum part part;
} faults[] = {
    {turn_half_a_degree, 1, PART_WALL},
    {raise_the_eye, 3, PART_FLOOR},
    {move_a_sprite, 4, PART_SPRITE},
    {raise_a_step, 5, PART_FLOOR},
};

START_TEST(the_comparison_notices_a_small_fault) {
    const struct step *step = &steps[faults[_i].step - 1];
    struct test_scene *set = card_scene_create(step->level, step->has_sprites);
    aim_game(set, step, first_pose);
    faults[_i].spoil(set);
    ck_assert_int_gt(compare(set, step, first_pose).wrong[faults[_i].part], MOST_WRONG);
    set_destroy(set);
}

void add_tests(TCase *tests) {
    scratch_use(tests);
    tcase_add_loop_test(tests, a_step_draws_what_the_game_does, 0, ARRAY_LENGTH(steps));
    tcase_add_loop_test(tests, the_comparison_notices_a_small_fault, 0, ARRAY_LENGTH(faults));
}
