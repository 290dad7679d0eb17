/* The behaviours that definitions switch on, and what enemies do to each other. */
#include "arena.h"
#include "game/actors/actor.h"
#include "game/appearance.h"

enum {
    SECOND = TICKS_PER_SECOND
};

static bool is_hurt(const struct entity *entity) {
    return entity->health < entity->def->health;
}

static struct game *invulnerable(struct game *game) {
    game->player.inventory.power_ticks[POWER_BARRIER] = INT16_MAX;
    return game;
}

static int count_sprites_of(const struct game *game, const struct effect_def *effect) {
    static struct game_sprite sprites[MAX_GAME_SPRITES];
    int count = 0;
    for (int i = game_list_sprites(game, FIXED_ONE, sprites) - 1; i >= 0; i--) {
        count += sprites[i].sheet == effect->base.sheet;
    }
    return count;
}

START_TEST(a_shield_stops_only_bullets) {
    struct game *game = arena_armed(_i == WEAPON_WRENCH ? "#@D#" : "#@..D#", _i);
    bool is_blocked = run_until_sound(game, FIRE, SOUND_SHIELD_BLOCK, 1);
    run(game, IDLE, 14);
    ck_assert_int_eq(is_blocked, _i <= WEAPON_RIFLE);
    ck_assert_int_eq(is_hurt(game->entities), !is_blocked);
}

START_TEST(a_shield_is_down_while_it_attacks) {
    struct game *game = arena("#@...D#");
    ck_assert(run_until_sound(game, IDLE, SOUND_ENEMY_WIND_UP, 3 * SECOND));
    run(game, FIRE, 1);
    ck_assert(is_hurt(game->entities));
}

START_TEST(a_shielder_turns_slowly_enough_to_be_flanked) {
    struct game *game = arena("@..D...");
    actor_wake(game, game->entities);
    game_place_player(game, cell_centre(6), FIXED_HALF, ANGLE_DEGREES(270));
    run(game, IDLE, SECOND);
    ck_assert(!entity_is_shielded_from(game->entities, player_eye(&game->player)));
    run(game, IDLE, SECOND);
    ck_assert(entity_is_shielded_from(game->entities, player_eye(&game->player)));
}

START_TEST(a_bomber_can_be_backed_away_from) {
    struct game *game = arena("#......@.....O#");
    ck_assert(run_until_sound(game, IDLE, SOUND_BOMBER_FUSE, 3 * SECOND));
    struct command command = {.forward = _i ? -FIXED_ONE : 0};
    ck_assert_int_ge(run_until_sound(game, command, SOUND_EXPLOSION, SECOND), SECOND / 2);
    ck_assert(_i ? health_of(game) == MAX_HEALTH : health_of(game) < 70);
    ck_assert_int_eq(game->tally.kills, 1);
}

START_TEST(a_bomber_that_is_shot_explodes_among_its_friends) {
    struct game *game = arena_armed("#@.......OgO#", WEAPON_RIFLE);
    entity_hurt(game, game->entities, game->entities->health, true);
    run(game, IDLE, SECOND / 3);
    ck_assert_int_eq(game->tally.kills, 3);
}

START_TEST(a_snipers_beam_shows_first_and_cover_saves) {
    struct game *game = arena("#@......................N#\n#.########################");
    ck_assert(run_until_sound(game, IDLE, SOUND_SNIPER_AIM, 2 * SECOND));
    run(game, IDLE, SECOND / 2);
    ck_assert_int_gt(count_sprites_of(game, game->entities->def->beam), 20);
    int ticks = run_until_sound(game, (struct command){.strafe = _i * FIXED_ONE}, SOUND_SNIPER_SHOT,
                                2 * SECOND);
    ck_assert(_i ? ticks == 0 : ticks > SECOND / 2);
    ck_assert_int_eq(health_of(game), _i ? MAX_HEALTH : MAX_HEALTH - game->entities->def->damage);
    ck_assert_int_eq(count_sprites_of(game, game->entities->def->beam), 0);
}

START_TEST(a_wreck_is_raised_twice_but_counts_and_drops_loot_once) {
    struct game *game = invulnerable(arena("#@.t.......e#\n#...........#"));
    struct entity *turret = game->entities;
    for (int deaths = 1; deaths <= MAX_REPAIRS + 1; deaths++) {
        entity_hurt(game, turret, turret->health, true);
        run(game, IDLE, 8 * SECOND);
        ck_assert_int_eq(entity_is_live_enemy(turret), deaths <= MAX_REPAIRS);
    }
    ck_assert(game->tally.kills == 1 && game->tally.enemies == 2 && game->entity_count == 3);
}

START_TEST(a_wreck_whose_death_fired_an_event_stays_down) {
    struct game *game =
        invulnerable(arena("#@.t...e#\n[places]\n3,0 event=done\n[events]\ndone = say \"Done\""));
    entity_hurt(game, game->entities, game->entities->health, true);
    run(game, IDLE, 8 * SECOND);
    ck_assert_int_eq(game->entities->state, ENTITY_WRECKED);
}

START_TEST(a_led_shot_hits_one_who_keeps_running) {
    static const char *const defs[] = {"[turret]\nlead = 0\nattack = fire 9 bolt",
                                       "[turret]\nlead = 100\nattack = fire 9 bolt"};
    struct game *game = arena_start(
        arena_level_with_defs(defs[_i], "@..............\n...............\n...............\n......."
                                        "........\n...............\n......t........"),
        (struct game_options){.difficulty = DIFFICULTY_NORMAL});
    actor_wake(game, game->entities);
    game->entities->rest_ticks = 70;
    run(game, FORWARD, 125);
    ck_assert_int_eq(health_of(game) < MAX_HEALTH, _i);
}

START_TEST(stray_shots_start_fights_only_between_kinds) {
    struct game *game = invulnerable(
        arena_start(arena_level_with_defs("[heavy]\nspeed = 0", _i ? "#@....v..t#" : "#@....t..t#"),
                    (struct game_options){.difficulty = DIFFICULTY_NORMAL}));
    struct entity *front = game->entities, *back = front + 1;
    run(game, IDLE, 6 * SECOND);
    ck_assert_int_eq(is_hurt(front), _i);
    ck_assert_int_eq(is_hurt(back), _i);
}

START_TEST(what_is_shot_from_far_off_replies_and_wakes_its_neighbour) {
    struct game *game = arena("#@......................t..d#");
    while (!is_hurt(game->entities)) {
        run(game, PRESS(COMMAND_FIRE | COMMAND_RAISE), 1);
    }
    ck_assert_int_ne(game->entities[1].state, ENTITY_UNAWARE);
    run(game, IDLE, SECOND);
    ck_assert_int_eq(game->entities->state, ENTITY_ATTACKING);
}

START_TEST(each_has_its_own_death_sound) {
    struct game *game = arena("#@gudtvDONeY.#\n[places]\n12,0 thing=boss");
    for (int i = 0; i < game->entity_count; i++) {
        game->output.sound_count = 0;
        entity_hurt(game, &game->entities[i], INT16_MAX, true);
        const char *name = game->entities[i].def->base.name;
        ck_assert_mem_eq(sound_names[game->output.sounds->sound], name, strlen(name));
    }
}

START_TEST(a_teleport_never_leaves_the_arena) {
    struct game *game = arena("#.........R......#\n#@.......Y#......#\n#.........#......#");
    struct entity *overseer = game->entities;
    int moves = 0;
    for (int i = 0; i < 200; i++) {
        int before = overseer->cell_x;
        actor_teleport(game, overseer);
        moves += overseer->cell_x != before;
        ck_assert(overseer->cell_x >= 6 && overseer->cell_x <= 9);
        ck_assert_ptr_eq(entity_in_cell(game, overseer->cell_x, overseer->cell_y), overseer);
    }
    ck_assert_int_gt(moves, 20);
}

START_TEST(on_lethal_enemies_are_faster) {
    int ticks[2];
    for (int i = 0; i < 2; i++) {
        struct game *game = arena_start(arena_level("#@..............u#"),
                                        (struct game_options){.difficulty = DIFFICULTY_HARD + i});
        ticks[i] = run_until_sound(game, IDLE, SOUND_ENEMY_WIND_UP, 10 * SECOND);
    }
    ck_assert(ticks[1] > 0 && ticks[1] < ticks[0] * 9 / 10);
}

/* Solid enemies hold their cells throughout, and a save at any moment goes on just the same. */
START_TEST(a_brawl_survives_saving) {
    struct inventory kit = arena_full_kit(WEAPON_RAYGUN);
    struct game *game = invulnerable(arena_start(
        arena_level("#@wk..g..D...e.#\n#...#..u..O..N.#\n#.S.%.g..t..e..#\n#......d..v..Y.#"),
        (struct game_options){DIFFICULTY_LETHAL, .seed = _i, .carried = &kit}));
    struct random random = {_i + 1};
    struct command command = {0};
    entity_hurt(game, find_thing(game, "overseer"), 800 * (_i % 3), true);
    for (int round = 0; round < 3; round++) {
        struct game *twin = arena_load(arena_save(game), NULL);
        for (int tick = 0; tick < 500; tick++) {
            mash(&command, &random);
            game_tick(game, &command);
            game_tick(twin, &command);
        }
        ck_assert_uint_eq(state_hash(twin), state_hash(game));
        for (int i = 0; i < game->entity_count; i++) {
            const struct entity *entity = &game->entities[i];
            ck_assert(!entity_is_live_enemy(entity) ||
                      entity_in_cell(game, entity->cell_x, entity->cell_y) == entity);
        }
    }
}

void add_tests(TCase *tests) {
    arena_add_fixture(tests);
    tcase_add_loop_test(tests, a_shield_stops_only_bullets, 0, WEAPON_COUNT);
    tcase_add_loop_test(tests, a_bomber_can_be_backed_away_from, 0, 2);
    tcase_add_loop_test(tests, a_snipers_beam_shows_first_and_cover_saves, 0, 2);
    tcase_add_loop_test(tests, a_led_shot_hits_one_who_keeps_running, 0, 2);
    tcase_add_loop_test(tests, stray_shots_start_fights_only_between_kinds, 0, 2);
    tcase_add_loop_test(tests, a_brawl_survives_saving, 0, 12);
    tcase_add_test(tests, a_shield_is_down_while_it_attacks);
    tcase_add_test(tests, a_shielder_turns_slowly_enough_to_be_flanked);
    tcase_add_test(tests, a_bomber_that_is_shot_explodes_among_its_friends);
    tcase_add_test(tests, a_wreck_is_raised_twice_but_counts_and_drops_loot_once);
    tcase_add_test(tests, a_wreck_whose_death_fired_an_event_stays_down);
    tcase_add_test(tests, what_is_shot_from_far_off_replies_and_wakes_its_neighbour);
    tcase_add_test(tests, each_has_its_own_death_sound);
    tcase_add_test(tests, a_teleport_never_leaves_the_arena);
    tcase_add_test(tests, on_lethal_enemies_are_faster);
}
