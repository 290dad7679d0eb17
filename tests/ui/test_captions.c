#include "fixture.h"
#include "support/pixels.h"
#include "support/suite.h"
#include "ui/hud/captions.h"

/* One tick, with a sound that many tiles east and south of the player. */
static void hear(struct caption_log *log, struct game *game, enum sound sound, int east,
                 int south) {
    const struct pose *pose = &game->player.pose;
    game->clock++;
    game->output.sound_count = 1;
    game->output.sounds[0] =
        (struct game_sound){sound, pose->x + east * FIXED_ONE, pose->y + south * FIXED_ONE};
    caption_log_observe(log, game);
}

START_TEST(captions_point_to_their_side_merge_and_expire) {
    struct fixture *fixture = fixture_create(fixture_level);
    struct game *game = fixture->game;
    struct caption_log log = {0};
    hear(&log, game, SOUND_PISTOL, 0, 0);
    hear(&log, game, SOUND_ENEMY_SHOT, 0, -3);
    hear(&log, game, SOUND_ENEMY_SHOT, 1, 3);
    hear(&log, game, SOUND_DOOR_OPEN, -3, 1);
    hear(&log, game, SOUND_ALARM, 0, 0);
    hear(&log, game, SOUND_ENEMY_SHOT, 1, -4);
    const enum sound_side sides[] = {SIDE_LEFT, SIDE_RIGHT, SIDE_BEHIND, SIDE_AHEAD};
    ck_assert_int_eq(log.count, 4);
    for (int i = 0; i < log.count; i++) {
        ck_assert_int_eq(caption_side(&log.entries[i], &game->player.pose), sides[i]);
    }
    game->player.pose.heading += ANGLE_HALF_TURN;
    ck_assert_int_eq(caption_side(&log.entries[0], &game->player.pose), SIDE_RIGHT);
    hear(&log, game, SOUND_EXPLOSION, 2, 0);
    ck_assert(log.count == 4 && log.entries[1].heard.sound == SOUND_DOOR_OPEN);
    for (int tick = 1; tick < CAPTION_TICKS; tick++) {
        hear(&log, game, SOUND_FOOTSTEP, 0, 0);
    }
    ck_assert(log.count == 1 && log.entries[0].heard.sound == SOUND_EXPLOSION);
    fixture_destroy(fixture);
}

START_TEST(captions_are_drawn_only_when_asked_for) {
    struct fixture *fixture = fixture_create(fixture_level);
    struct view_request request = fixture_request(fixture);
    hear(&(struct caption_log){0}, fixture->game, SOUND_DOOR_OPEN, -3, 0);
    struct surface before = fixture_draw(fixture, &request, 320, 200);
    view_observe_tick(fixture->view, fixture->game);
    for (int is_on = 0; is_on < 2; is_on++) {
        request.captions = is_on;
        struct surface after = fixture_draw(fixture, &request, 320, 200);
        ck_assert_int_eq(count_differences(&before, &after) > 0, is_on);
        surface_destroy(&after);
    }
    surface_destroy(&before);
    fixture_destroy(fixture);
}

void add_tests(TCase *tests) {
    tcase_add_test(tests, captions_point_to_their_side_merge_and_expire);
    tcase_add_test(tests, captions_are_drawn_only_when_asked_for);
}
