/* By default, nothing flashes over a quarter of the picture more than three times a second. */
#include "base/array.h"
#include "bot/autopilot.h"
#include "fixture.h"
#include "flash_meter.h"
#include "level/campaign.h"
#include "support/suite.h"
#include "world/light/upkeep.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LIMIT_PERCENT = 25,
    DEFAULT_SHAKE = 50,
    MAX_LEVEL_TICKS = 10 * 60 * TICKS_PER_SECOND,
    RIFLE = 2,
};

struct viewer {
    struct fixture *fixture;
    struct view_request request;
    struct flash_meter meter;
    int worst_percent, worst_tick;
};

static uint32_t pixels[2][METER_PIXELS];
static const struct surface picture = {
    .pixels = pixels[0], .width = METER_WIDTH, .height = METER_HEIGHT, .stride = METER_WIDTH};
static const struct surface unmoved = {
    .pixels = pixels[1], .width = METER_WIDTH, .height = METER_HEIGHT, .stride = METER_WIDTH};

/* The linker sends updates here. Baking is most of the work, and as in play, once a tick will do.
 */
void update_light(struct lightmap *map,
                  const struct light_request *request) __asm__("__wrap_lightmap_update");
void real_update_light(struct lightmap *map,
                       const struct light_request *request) __asm__("__real_lightmap_update");
static bool is_light_held;

void update_light(struct lightmap *map, const struct light_request *request) {
    if (!is_light_held) {
        real_update_light(map, request);
    }
}

static struct viewer *viewer_create(const char *level_text, const struct inventory *carried) {
    struct viewer *viewer = calloc(1, sizeof *viewer);
    ck_assert_ptr_nonnull(viewer);
    struct fixture *fixture = viewer->fixture = fixture_create(level_text);
    struct error error;
    game_destroy(fixture->game);
    fixture->game = game_create(
        &fixture->level, &(struct game_options){DIFFICULTY_NORMAL, .carried = carried}, &error);
    ck_assert_ptr_nonnull(fixture->game);
    viewer->request = fixture_request(fixture);
    viewer->request.shake = DEFAULT_SHAKE;
    return viewer;
}

static void viewer_destroy(struct viewer *viewer) {
    fixture_destroy(viewer->fixture);
    free(viewer);
}

/* Text is kept out of the picture, as for a terminal: at this size it would hide the world. */
static void draw(struct viewer *viewer, const struct surface *target) {
    static struct labels labels;
    view_draw(viewer->fixture->view, &viewer->request, target, &labels);
}

static void draw_unmoved(struct viewer *viewer, struct pose pose_before) {
    struct player *player = &viewer->fixture->game->player, moved = *player;
    player->pose = pose_before;
    player->walk = moved.previous_walk;
    player->gun.raised = moved.previous_gun.raised;
    is_light_held = true;
    draw(viewer, &unmoved);
    is_light_held = false;
    *player = moved;
}

static void watch_tick(struct viewer *viewer, struct command command) {
    /* Not the player's `previous_pose`, which a lift carries along. */
    struct pose pose_before = viewer->fixture->game->player.pose;
    fixture_run(viewer->fixture, command, 1);
    draw(viewer, &picture);
    draw_unmoved(viewer, pose_before);
    int percent = flash_meter_add(&viewer->meter, &picture, &unmoved);
    if (percent > viewer->worst_percent) {
        viewer->worst_percent = percent;
        viewer->worst_tick = viewer->meter.tick;
    }
}

START_TEST(the_campaign_does_not_strobe) {
    struct inventory carried = inventory_new();
    for (int level = 0; level < campaign_level_count; level++) {
        struct viewer *viewer = viewer_create(campaign_levels[level].text, &carried);
        const struct game *game = viewer->fixture->game;
        struct error error;
        struct autopilot *autopilot = autopilot_create(game, &error);
        ck_assert_ptr_nonnull(autopilot);
        while (game->outcome == OUTCOME_PLAYING && game->clock < MAX_LEVEL_TICKS) {
            watch_tick(viewer, autopilot_command(autopilot));
        }
        printf("level %d: at worst %d%% of the picture flashes, at tick %d of %d\n", level + 1,
               viewer->worst_percent, viewer->worst_tick, viewer->meter.tick);
        fflush(stdout);
        ck_assert_int_eq(game->outcome, OUTCOME_FINISHED);
        ck_assert_int_lt(viewer->worst_percent, LIMIT_PERCENT);
        carried = game->player.inventory;
        autopilot_destroy(autopilot);
        viewer_destroy(viewer);
    }
}

static int measure_rifle(enum flashes flashes) {
    static const char pale_room[] = "raybreach level 1\n[legend]\n# wall=lab\n"
                                    ". floor=tile ceiling=ceiling light=60\n@ like=. start=east\n"
                                    "[map]\n####\n#..#\n#@.#\n#..#\n####\n";
    struct inventory carried = inventory_new();
    carried.weapon = RIFLE;
    carried.has_weapon[RIFLE] = true;
    for (int i = 0; i < MAX_AMMO_TYPES; i++) {
        carried.ammo[i] = 100;
    }
    struct viewer *viewer = viewer_create(pale_room, &carried);
    viewer->request.flashes = flashes;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        watch_tick(viewer, (struct command){.buttons = COMMAND_FIRE});
    }
    int percent = viewer->worst_percent;
    printf("the rifle, with flashes at %d: %d%%\n", flashes, percent);
    viewer_destroy(viewer);
    return percent;
}

START_TEST(the_rifle_strobes_only_with_full_flashes) {
    ck_assert_int_lt(measure_rifle(FLASHES_GENTLE), LIMIT_PERCENT);
    ck_assert_int_gt(measure_rifle(FLASHES_FULL), LIMIT_PERCENT);
}

/* What the campaign keeps in motion, as fast as it has them and in full light. The autopilot
 * hurries past these, but a player may stop and stare. */
static const char *const moving_walls[] = {
    "M like=. side=piston top=1.75 tag=ram\n[events]\nstart = crush ram",
    "M like=. side=piston top=4 tag=ram\n[events]\nstart = crush ram 3",
    "M wall=molten top=4 scroll-y=0.375",
};

START_TEST(a_moving_wall_does_not_strobe_from_close_up) {
    char text[400];
    snprintf(text, sizeof text,
             "raybreach level 1\n[legend]\n# wall=steel top=4\n. floor=plate top=4 light=100\n"
             "@ like=. start=east\n%s\n[map]\n####\n#.M#\n#.M#\n#@M#\n#.M#\n#.M#\n####\n",
             moving_walls[_i]);
    struct inventory carried = inventory_new();
    struct viewer *viewer = viewer_create(text, &carried);
    for (int tick = 0; tick < 6 * TICKS_PER_SECOND; tick++) {
        watch_tick(viewer, (struct command){0});
    }
    printf("moving wall %d: %d%%\n", _i, viewer->worst_percent);
    ck_assert_int_lt(viewer->worst_percent, LIMIT_PERCENT);
    viewer_destroy(viewer);
}

/* The top third of the picture goes from black to a grey and back. */
static const struct {
    int period_ticks, grey, percent;
} blinks[] = {{20, 0xff, 0}, {18, 0xff, 33}, {6, 0x58, 0}, {6, 0x5a, 33}};

START_TEST(the_meter_draws_the_line_at_three_a_second_and_a_tenth_of_white) {
    struct flash_meter meter = {0};
    int worst = 0, period = blinks[_i].period_ticks;
    for (int tick = 0; tick < 2 * TICKS_PER_SECOND; tick++) {
        memset(pixels[0], tick % period < period / 2 ? blinks[_i].grey : 0, sizeof pixels[0] / 3);
        worst = int_max(worst, flash_meter_add(&meter, &picture, &picture));
    }
    ck_assert_int_eq(worst, blinks[_i].percent);
}

void add_tests(TCase *tests) {
    tcase_add_loop_test(tests, the_meter_draws_the_line_at_three_a_second_and_a_tenth_of_white, 0,
                        4);
    tcase_add_test(tests, the_rifle_strobes_only_with_full_flashes);
    tcase_add_loop_test(tests, a_moving_wall_does_not_strobe_from_close_up, 0,
                        ARRAY_LENGTH(moving_walls));
    tcase_add_test(tests, the_campaign_does_not_strobe);
}
