/* Weapons, explosions and enemies. */
#include "arena.h"
#include "base/array.h"
#include "game/appearance.h"

enum {
    SECOND = TICKS_PER_SECOND
};

static bool is_wall(const struct game *game, int x, int y) {
    return world_kind_at(&game->world, x, y)->shape == CELL_WALL;
}

static struct game_sprite first_sprite(const struct game *game) {
    static struct game_sprite sprites[MAX_GAME_SPRITES];
    ck_assert_int_gt(game_list_sprites(game, FIXED_ONE, sprites), 0);
    return sprites[0];
}

START_TEST(each_weapon_has_its_cycle_and_ammunition) {
    static const int cycles[WEAPON_COUNT] = {18, 54, 6, 60, 30, 54};
    static const int ammo_types[WEAPON_COUNT] = {-1,           AMMO_SHELLS, AMMO_BULLETS,
                                                 AMMO_CHARGES, -1,          AMMO_CELLS};
    static const enum sound sounds[WEAPON_COUNT] = {
        SOUND_PISTOL, SOUND_SHOTGUN, SOUND_RIFLE, SOUND_BREACHER, SOUND_WRENCH_SWING, SOUND_RAYGUN};
    enum sound sound = sounds[_i];
    struct game *game = arena_armed("#@.........#", _i);
    ck_assert_int_eq(run_until_sound(game, FIRE, sound, 1), 1);
    ck_assert(game_appearance(game, 0).is_firing);
    ck_assert_int_eq(run_until_sound(game, FIRE, sound, 100), cycles[_i]);
    for (int ammo = AMMO_SHELLS; ammo <= AMMO_CELLS; ammo++) {
        int spent = arena_full_kit(_i).ammo[ammo] - game->player.inventory.ammo[ammo];
        ck_assert_int_eq(spent, ammo == ammo_types[_i] ? 2 : 0);
    }
}

START_TEST(an_empty_weapon_gives_way_to_the_pistol) {
    struct game *game = arena("#@S......#");
    run(game, FORWARD, 30);
    ck_assert(run_until_sound(game, FIRE, SOUND_DRY_FIRE, 10 * SECOND));
    ck_assert(run_until_sound(game, FIRE, SOUND_PISTOL, SECOND));
}

START_TEST(switching_skips_what_is_not_owned) {
    struct game *game = arena("#@M.#");
    run(game, FORWARD, 60);
    run(game, (struct command){.weapon_slot = 2}, 30);
    ck_assert_int_eq(game_appearance(game, 0).weapon->base.index, WEAPON_RIFLE);
    run(game, (struct command){.weapon_step = _i ? 1 : -1}, 1);
    ck_assert(!run_until_sound(game, FIRE, SOUND_RIFLE, 30));
    ck_assert_int_eq(game_appearance(game, 0).weapon->base.index, WEAPON_PISTOL);
}

/* The widest miss, as a tangent, of shots at a wall ten tiles off. */
static fixed widest_miss(struct game *game, uint32_t buttons) {
    fixed widest = 0;
    for (int shot = 0; shot < 20; shot++) {
        run(game, PRESS(buttons), 2 * SECOND);
        fixed spread = game_appearance(game, FIXED_ONE).spread;
        run(game, PRESS(buttons | COMMAND_FIRE), 1);
        struct point3 at = game->effects[0].at, eye = player_eye(&game->player);
        fixed miss = fixed_div(fixed_hypot(at.y - eye.y, at.z - eye.z), at.x - eye.x);
        ck_assert_int_le(miss, spread + 8);
        widest = int_max(widest, miss);
    }
    return widest;
}

START_TEST(shots_fall_within_the_crosshair_which_the_sights_tighten) {
    struct game *game = arena("#@..........#");
    fixed from_hip = widest_miss(game, 0);
    ck_assert_int_lt(widest_miss(game, COMMAND_RAISE), from_hip / 3);
    ck_assert_int_eq(game_appearance(game, 0).raised, FIXED_ONE);
}

START_TEST(the_shotgun_is_for_close_range) {
    struct game *near = arena_armed("#@.v#", WEAPON_SHOTGUN);
    struct game *far = arena_armed("#@................v#", WEAPON_SHOTGUN);
    run(near, FIRE, 1);
    run(far, FIRE, 1);
    int full = near->entities->def->health;
    ck_assert_int_eq(full - near->entities->health, 90);
    ck_assert_int_le(full - far->entities->health, 50);
    ck_assert_int_eq(game_appearance(near, 0).hit_marker, FIXED_ONE);
}

START_TEST(aim_is_assisted_up_and_down_but_not_through_walls) {
    static const char *const maps[] = {"#@....T#", "#A4....t#", "#@..#.t#"};
    struct game *game = arena(maps[_i]);
    ck_assert_int_eq(game_appearance(game, 0).has_target, _i < 2);
    run(game, FIRE, 2 * SECOND);
    ck_assert_int_eq(game->tally.kills, _i < 2);
}

START_TEST(only_explosions_breach_and_only_cracked_walls) {
    struct game *game = arena_armed("#.....##\n#@....%.\n#.....##", WEAPON_SHOTGUN);
    run(game, FIRE, 2 * SECOND);
    ck_assert(is_wall(game, 6, 1));
    ck_assert(run_until_sound(game, (struct command){COMMAND_FIRE, .weapon_slot = 4},
                              SOUND_WALL_BREACHED, 2 * SECOND));
    ck_assert(!is_wall(game, 6, 1) && is_wall(game, 6, 0));
    ck_assert_int_eq(health_of(game), MAX_HEALTH);
}

START_TEST(an_empty_breacher_makes_one_charge) {
    struct game *game = arena("#@Q..........#");
    run(game, FORWARD, 15);
    ck_assert(run_until_sound(game, FIRE, SOUND_DRY_FIRE, 5 * SECOND));
    ck_assert_int_eq(game->player.inventory.ammo[AMMO_CHARGES], 0);
    run(game, IDLE, 18 * SECOND);
    ck_assert_int_eq(game->player.inventory.ammo[AMMO_CHARGES], 1);
}

START_TEST(barrels_set_each_other_off_kill_and_breach) {
    struct game *game = arena("#######%##\n"
                              "#@...o.ou#\n"
                              "##########\n"
                              "#######o##\n");
    run(game, FIRE, 1);
    ck_assert(run_until_sound(game, IDLE, SOUND_WALL_BREACHED, SECOND));
    ck_assert_int_eq(game->tally.kills, 1);
    run(game, IDLE, SECOND);
    ck_assert_msg(game->entities[3].state == ENTITY_STILL, "a wall shelters the last barrel");
}

START_TEST(a_blast_hurts_whoever_is_close) {
    struct game *game = arena("#@o#");
    ck_assert(run_until_sound(game, FIRE, SOUND_EXPLOSION, SECOND));
    ck_assert_int_eq(health_of(game), 64);
}

static const char *const duels[] = {"#@....g#", "#@....u#", "#@....d#",
                                    "#@....t#", "#@....v#", "#@....X#"};

START_TEST(every_enemy_winds_up_and_then_hurts) {
    struct game *game = arena(duels[_i]);
    ck_assert(run_until_sound(game, IDLE, SOUND_ENEMY_WIND_UP, 3 * SECOND));
    int ticks = 0;
    for (; first_sprite(game).row == ROW_WIND_UP; ticks++) {
        ck_assert(first_sprite(game).is_glowing && health_of(game) == MAX_HEALTH);
        run(game, IDLE, 1);
    }
    ck_assert(ticks >= SECOND * 4 / 10 && ticks <= SECOND * 6 / 10);
    ck_assert(run_until_sound(game, IDLE, SOUND_PLAYER_HURT, 10 * SECOND));
}

START_TEST(standing_still_with_a_pistol_beats_any_one_enemy_but_the_boss) {
    struct game *game = arena(duels[_i]);
    run(game, IDLE, SECOND);
    run(game, FIRE, 30 * SECOND);
    bool is_boss = game->entities->def->is_boss;
    ck_assert_int_eq(game->tally.kills, !is_boss);
    ck_assert(is_boss ? health_of(game) == 0 : health_of(game) >= 40);
}

START_TEST(a_guard_flinches_dies_and_drops_bullets) {
    struct game *game = arena("#@..g.#");
    bool has_flinched = false;
    while (game->tally.kills == 0) {
        run(game, FIRE, 1);
        has_flinched |= first_sprite(game).row == ROW_PAIN;
    }
    ck_assert(has_flinched);
    run(game, IDLE, SECOND);
    ck_assert(first_sprite(game).row == ROW_DEATH && first_sprite(game).phase * 8 >> 16 == 7);
    run(game, FORWARD, 2 * SECOND);
    ck_assert_int_eq(game->player.inventory.ammo[AMMO_BULLETS], 3);
    ck_assert_int_eq(fixed_floor(game->player.pose.x), 5);
}

START_TEST(an_actor_shows_the_side_that_faces_the_viewer) {
    struct game *game = arena("@....\n.....\n..n..\n.....\n.....");
    game_place_player(game, cell_centre(2 + 2 * course_dx(_i)), cell_centre(2 + 2 * course_dy(_i)),
                      0);
    ck_assert_int_eq(first_sprite(game).phase * 8 >> FIXED_BITS, _i);
}

static const struct {
    const char *map;
    uint32_t buttons;
    bool is_alerted;
} senses[] = {
    {"#@.........u#", 0, true},
    {"#############\n#&*........u#\n#############", 0, false}, /* in the dark */
    {"#@....U#", 0, false},                                    /* from behind */
    {"#@..|.u#", 0, false},
    {"#@...\n####.\n#u...", 0, false},
    {"#@...\n####.\n#u...", COMMAND_FIRE, true},
    {"#@..|.u#", COMMAND_FIRE, false},
};

START_TEST(enemies_see_and_hear) {
    struct game *game = arena(senses[_i].map);
    int ticks = run_until_sound(game, PRESS(senses[_i].buttons), SOUND_RUSHER_WAKE, 2 * SECOND);
    ck_assert_int_eq(ticks > 0, senses[_i].is_alerted);
}

START_TEST(a_guard_patrols_near_its_post) {
    struct game *game = arena("#@#........g........#");
    int least = INT32_MAX, most = 0;
    for (int i = 0; i < 30 * SECOND; i++) {
        run(game, IDLE, 1);
        least = int_min(least, game->entities->cell_x);
        most = int_max(most, game->entities->cell_x);
    }
    ck_assert(least == 7 && most == 15);
}

static const struct {
    const char *map;
    bool arrives;
} chases[] = {
    {"#@.#.....#\n#.l#.###.#\n#..|.#u1.#\n##########", true},
    {"#@...12#\n#####o2#\n######1#\n######u#", true},
    {"#@..^.u#", true},
    {"#@..^.g#", false},
    {"#@..R.u#", false},
    {"#@.44....u#", false},
    {"#@.44....d#", true},
};

START_TEST(enemies_find_the_ways_that_suit_them) {
    struct game *game = arena(chases[_i].map);
    struct entity *enemy = &game->entities[game->entity_count - 1];
    entity_hurt(game, enemy, 1, false);
    bool has_arrived = false;
    for (int i = 0; i < 10 * SECOND; i++) {
        run(game, IDLE, 1);
        has_arrived |= enemy->cell_x <= 4;
    }
    ck_assert_int_eq(has_arrived, chases[_i].arrives);
}

START_TEST(a_missile_can_be_sidestepped) {
    struct game *game = arena("#...........#\n#...........#\n#...@......v#\n#...........#");
    ck_assert(run_until_sound(game, IDLE, SOUND_ENEMY_MISSILE, 3 * SECOND));
    struct command command = {.strafe = _i ? -FIXED_ONE : 0};
    ck_assert(run_until_sound(game, command, SOUND_EXPLOSION, 3 * SECOND));
    ck_assert_int_eq(health_of(game) == MAX_HEALTH, _i);
}

START_TEST(crouching_behind_cover_stops_bullets) {
    struct game *game = arena("#@c__.g#");
    ck_assert(run_until_sound(game, IDLE, SOUND_ENEMY_WIND_UP, 3 * SECOND));
    int ticks =
        run_until_sound(game, PRESS(_i ? COMMAND_CROUCH : 0), SOUND_PLAYER_HURT, 20 * SECOND);
    ck_assert_int_eq(ticks == 0, _i);
}

START_TEST(the_boss_has_phases_and_seals_the_exit) {
    struct game *game = arena("#@E#X#");
    struct entity *boss = game->entities;
    run(game, FORWARD, 2 * SECOND);
    ck_assert_int_eq(game->outcome, OUTCOME_PLAYING);
    for (int phase = 1; phase <= 2; phase++) {
        entity_hurt(game, boss, boss->def->health / 3, true);
        ck_assert(boss->phase == phase && boss->state == ENTITY_ROARING);
    }
    assert_near(game_appearance(game, 0).boss_health, 0.33, 1);
    entity_hurt(game, boss, boss->health, true);
    run(game, IDLE, 1);
    ck_assert_int_eq(game->outcome, OUTCOME_FINISHED);
}

START_TEST(difficulty_sets_the_enemies_and_the_damage) {
    static const int enemies[] = {1, 1, 2, 2}, health[] = {90, 80, 72, 68};
    struct game *game = arena_start(arena_level("#@#gG#"), (struct game_options){.difficulty = _i});
    player_hurt(game, 20, NULL);
    ck_assert_int_eq(game->tally.enemies, enemies[_i]);
    ck_assert_int_eq(health_of(game), health[_i]);
}

START_TEST(without_enemies_the_way_is_clear) {
    struct game *game =
        arena_start(arena_level("#@gtXE#"), (struct game_options){.no_enemies = true});
    run(game, FORWARD, 2 * SECOND);
    ck_assert(game->outcome == OUTCOME_FINISHED && game->tally.enemies == 0);
}

void add_tests(TCase *tests) {
    arena_add_fixture(tests);
    tcase_add_loop_test(tests, each_weapon_has_its_cycle_and_ammunition, 0, WEAPON_COUNT);
    tcase_add_loop_test(tests, switching_skips_what_is_not_owned, 0, 2);
    tcase_add_loop_test(tests, aim_is_assisted_up_and_down_but_not_through_walls, 0, 3);
    tcase_add_loop_test(tests, every_enemy_winds_up_and_then_hurts, 0, ARRAY_LENGTH(duels));
    tcase_add_loop_test(tests, standing_still_with_a_pistol_beats_any_one_enemy_but_the_boss, 0,
                        ARRAY_LENGTH(duels));
    tcase_add_loop_test(tests, an_actor_shows_the_side_that_faces_the_viewer, 0, COURSE_COUNT);
    tcase_add_loop_test(tests, enemies_see_and_hear, 0, ARRAY_LENGTH(senses));
    tcase_add_loop_test(tests, enemies_find_the_ways_that_suit_them, 0, ARRAY_LENGTH(chases));
    tcase_add_loop_test(tests, a_missile_can_be_sidestepped, 0, 2);
    tcase_add_loop_test(tests, crouching_behind_cover_stops_bullets, 0, 2);
    tcase_add_loop_test(tests, difficulty_sets_the_enemies_and_the_damage, 0, DIFFICULTY_COUNT);
    tcase_add_test(tests, an_empty_weapon_gives_way_to_the_pistol);
    tcase_add_test(tests, shots_fall_within_the_crosshair_which_the_sights_tighten);
    tcase_add_test(tests, the_shotgun_is_for_close_range);
    tcase_add_test(tests, only_explosions_breach_and_only_cracked_walls);
    tcase_add_test(tests, an_empty_breacher_makes_one_charge);
    tcase_add_test(tests, barrels_set_each_other_off_kill_and_breach);
    tcase_add_test(tests, a_blast_hurts_whoever_is_close);
    tcase_add_test(tests, a_guard_flinches_dies_and_drops_bullets);
    tcase_add_test(tests, a_guard_patrols_near_its_post);
    tcase_add_test(tests, the_boss_has_phases_and_seals_the_exit);
    tcase_add_test(tests, without_enemies_the_way_is_clear);
}
