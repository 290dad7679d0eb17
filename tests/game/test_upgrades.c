/* Each built-in upgrade, against the same game without it. */
#include "arena.h"
#include "base/array.h"
#include "game/combat/blast.h"
#include "game/player/upgrades.h"

enum {
    SECOND = TICKS_PER_SECOND
};

static const struct upgrade_def *find_upgrade(const struct game *game, const char *name) {
    const struct upgrade_def *upgrade = defs_find(game_defs(game), DEF_UPGRADE, span_of(name));
    ck_assert_msg(upgrade != NULL, "no upgrade is called %s", name);
    return upgrade;
}

static struct game *give(struct game *game, const char *name) {
    ck_assert(upgrade_add(&game->player.inventory.upgrades, find_upgrade(game, name)));
    return game;
}

static int damage_to(const struct entity *entity) {
    return entity->def->health - entity->health;
}

static void destroy(struct game *game, struct entity *entity) {
    entity_hurt(game, entity, entity->health, true);
}

/* Each of these plays a little, and measures the result. */

static int damage_of_a_shot(struct game *game) {
    game->player.gun.spread = 0;
    run(game, FIRE, 1);
    return damage_to(game->entities);
}

static int robots_woken_by_a_shot(struct game *game) {
    run(game, FIRE, 1);
    return game->entities->state != ENTITY_UNAWARE;
}

static int bullets_spent_in_ten_seconds(struct game *game) {
    int before = game->player.inventory.ammo[AMMO_BULLETS];
    run(game, FIRE, 10 * SECOND);
    return before - game->player.inventory.ammo[AMMO_BULLETS];
}

static int stuns_in_a_burst(struct game *game) {
    int stuns = 0;
    for (int tick = 0; tick < SECOND; tick++) {
        run(game, FIRE, 1);
        stuns |= game->entities->state == ENTITY_FLINCHING && game->entities->timer > SECOND / 2;
    }
    return stuns;
}

static int sights_show_xray_unassisted(struct game *game) {
    run(game, PRESS(COMMAND_RAISE), SECOND / 2);
    return game_shows_xray(game) && !game->tally.is_assisted;
}

static int health_after_a_kill(struct game *game) {
    game->player.inventory.health = 50;
    destroy(game, game->entities);
    return game->player.inventory.health;
}

static int armour_after_a_kill(struct game *game) {
    destroy(game, game->entities);
    return game->player.inventory.armour;
}

static int overdrive_after_a_kill(struct game *game) {
    destroy(game, game->entities);
    return game->player.inventory.power_ticks[POWER_OVERDRIVE];
}

static int cloak_after_a_kill(struct game *game) {
    destroy(game, game->entities);
    return game->player.inventory.power_ticks[POWER_CLOAK];
}

static int kills_from_one_wreck(struct game *game) {
    game->entities[1].health = 10;
    destroy(game, game->entities);
    run(game, IDLE, 10);
    ck_assert_int_eq(game->player.inventory.health, MAX_HEALTH);
    return game->tally.kills;
}

static int health_after_a_rest(struct game *game) {
    game->player.inventory.health = 20;
    run(game, IDLE, 20 * SECOND);
    return game->player.inventory.health;
}

static int health_after_two_hits(struct game *game) {
    player_hurt(game, MAX_HEALTH - LOW_HEALTH_FOR_BARRIER, NULL);
    player_hurt(game, 20, NULL);
    return game->player.inventory.health;
}

static int damage_from_a_hit(struct game *game) {
    player_hurt(game, 40, NULL);
    return MAX_HEALTH - game->player.inventory.health;
}

static int damage_from_a_blast(struct game *game) {
    blast_set_off(game, &(struct blast){FIXED(2, 1), .player_damage = 40},
                  player_eye(&game->player), BY_PLAYER);
    return MAX_HEALTH - game->player.inventory.health;
}

static int damage_from_a_floor(struct game *game) {
    game_place_player(game, cell_centre(2), game->player.pose.y, 0);
    run(game, IDLE, 4 * SECOND);
    return MAX_HEALTH - game->player.inventory.health;
}

static int percent_of_a_bolts_speed(struct game *game) {
    const struct projectile_def *bolt = defs_find(game_defs(game), DEF_PROJECTILE, span_of("bolt"));
    fixed speed = projectile_speed(game, bolt, (struct shooter){.is_hostile = true});
    return (100 * speed + bolt->speed / 2) / bolt->speed;
}

static int percent_of_walking_speed(struct game *game) {
    run(game, FORWARD, SECOND);
    return (100 * player_speed(&game->player) + WALK_SPEED / 2) / WALK_SPEED;
}

static const struct {
    const char *upgrade, *map;
    int (*measure)(struct game *game);
    int without, with;
} trials[] = {
    {"point-blank", "#@..V#", damage_of_a_shot, 12, 19},
    {"point-blank", "#@.....V#", damage_of_a_shot, 12, 12},
    {"marksman", "#@.....V#", damage_of_a_shot, 12, 12},
    {"marksman", "#@........V#", damage_of_a_shot, 12, 19},
    {"silencer", "#@..V#", damage_of_a_shot, 12, 36},
    {"silencer", "#n....@.#\n#.......#", robots_woken_by_a_shot, 1, 0},
    {"twin-barrels", "#@..V#", damage_of_a_shot, 12, 24},
    {"twin-barrels", "#@..#", bullets_spent_in_ten_seconds, 100, 67},
    {"hair-trigger", "#@..#", bullets_spent_in_ten_seconds, 100, 150},
    {"shock-rounds", "#@..V#", stuns_in_a_burst, 0, 1},
    {"hard-rounds", "#@..D#", damage_of_a_shot, 0, 13},
    {"xray-sights", "#@..#", sights_show_xray_unassisted, 0, 1},
    {"salvage", "#@..V#", health_after_a_kill, 50, 53},
    {"scrap-plating", "#@..V#", armour_after_a_kill, 0, 4},
    {"rampage", "#@..V#", overdrive_after_a_kill, 0, 3 * SECOND},
    {"smoke-screen", "#@..V#", cloak_after_a_kill, 0, 4 * SECOND},
    {"short-circuit", "#@nV#", kills_from_one_wreck, 1, 2},
    {"nanobots", "#@..#", health_after_a_rest, 20, 35},
    {"failsafe", "#@..#", health_after_two_hits, 10, 30},
    {"hazard-suit", "#@..#", damage_from_a_blast, 40, 10},
    {"hazard-suit", "#@~#", damage_from_a_floor, 40, 10},
    {"hazard-suit", "#@..#", damage_from_a_hit, 40, 40},
    {"jammer", "#@..#", percent_of_a_bolts_speed, 100, 65},
    {"servo-legs", "#@.........#", percent_of_walking_speed, 100, 120},
    {"glass-cannon", "#@..V#", damage_of_a_shot, 12, 20},
    {"glass-cannon", "#@..#", damage_from_a_hit, 40, 54},
    {"heavy-plate", "#@..#", damage_from_a_hit, 40, 28},
    {"bounty", "#@..#", damage_from_a_hit, 40, 50},
};

START_TEST(an_upgrade_does_what_its_summary_says) {
    const char *map = trials[_i].map;
    ck_assert_int_eq(trials[_i].measure(arena_armed(map, WEAPON_RIFLE)), trials[_i].without);
    ck_assert_int_eq(trials[_i].measure(give(arena_armed(map, WEAPON_RIFLE), trials[_i].upgrade)),
                     trials[_i].with);
}

START_TEST(about_one_recycled_shot_in_three_is_free) {
    int spent = bullets_spent_in_ten_seconds(give(arena_armed("#@..#", WEAPON_RIFLE), "recycler"));
    ck_assert(spent > 50 && spent < 85);
}

START_TEST(no_upgrade_revives_the_player) {
    struct game *game = give(give(give(arena("#@..V#"), "salvage"), "nanobots"), "failsafe");
    player_hurt(game, MAX_HEALTH, NULL);
    destroy(game, game->entities);
    run(game, IDLE, 3 * SECOND);
    ck_assert(game->outcome == OUTCOME_DEAD && game->player.inventory.health == 0);
}

START_TEST(a_pickup_gives_an_upgrade_up_to_its_limit_and_the_total_is_capped) {
    const char *defs = "[upgrade skates]\nspeed = 40\nlimit = 2\n"
                       "[shells]\nammo = none\nupgrade = skates\n";
    struct game *game =
        arena_start(arena_level_with_defs(defs, "#@sss.#"), (struct game_options){0});
    run(game, FORWARD, 2 * SECOND);
    ck_assert_int_eq(game->player.inventory.upgrades.of[find_upgrade(game, "skates")->base.index],
                     2);
    ck_assert(entity_is_pickup(&game->entities[2]));
    ck_assert_int_eq(game_bonus(game, BONUS_SPEED), 50);
}

START_TEST(any_mix_of_upgrades_is_saved_and_plays_on_the_same) {
    struct random random = {_i};
    struct game *game = arena_armed(arena_everything, WEAPON_RIFLE);
    const struct defs *defs = game_defs(game);
    for (int i = 0; i < 10 * (_i + 1); i++) {
        upgrade_add(&game->player.inventory.upgrades,
                    &defs->upgrades[random_between(&random, 0, defs->counts[DEF_UPGRADE] - 1)]);
    }
    struct game *loaded = arena_load(arena_save(game), NULL);
    ck_assert_mem_eq(&loaded->player.inventory.upgrades, &game->player.inventory.upgrades,
                     sizeof(struct upgrade_counts));
    struct command command = {0};
    for (int tick = 0; tick < 20 * SECOND; tick++) {
        mash(&command, &random);
        game_tick(game, &command);
        game_tick(loaded, &command);
    }
    ck_assert_uint_eq(state_hash(loaded), state_hash(game));
}

void add_tests(TCase *tests) {
    arena_add_fixture(tests);
    tcase_add_loop_test(tests, an_upgrade_does_what_its_summary_says, 0, ARRAY_LENGTH(trials));
    tcase_add_loop_test(tests, any_mix_of_upgrades_is_saved_and_plays_on_the_same, 0, 4);
    tcase_add_test(tests, about_one_recycled_shot_in_three_is_free);
    tcase_add_test(tests, no_upgrade_revives_the_player);
    tcase_add_test(tests, a_pickup_gives_an_upgrade_up_to_its_limit_and_the_total_is_capped);
}
