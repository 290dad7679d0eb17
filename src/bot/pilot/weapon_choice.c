#include "bot/pilot/weapon_choice.h"

#include "bot/pilot/terrain.h"
#include "bot/pilot/traits.h"
#include "game/actors/actor.h"

#define SNEAK_RANGE FIXED(5, 1)

enum {
    TOUGH_HEALTH = 80, /* worth a rare round */
    SWITCH_RELUCTANCE = 2,
};

static bool is_tough(const struct entity *target) {
    return target->health * 100 / target->def->damage_percent >= TOUGH_HEALTH;
}

static bool can_walk_up_to(const struct game *game, const struct entity *target, fixed distance,
                           fixed reach) {
    struct point3 eye = player_eye(&game->player);
    struct aim towards = {point_bearing(eye, target->at), 0};
    return abs(target->at.z - game->player.feet_z) <= STEP_JUMPED &&
           (distance < reach ||
            terrain_is_plain_line(game, point_along(eye, towards, distance - reach)));
}

static int melee_merit(const struct game *game, const struct weapon_def *weapon,
                       const struct entity *target, fixed distance) {
    if (target->def->blast.radius > 0 || target->def->is_boss || distance > SNEAK_RANGE ||
        !can_walk_up_to(game, target, distance, weapon->reach)) {
        return 0;
    }
    angle from_front =
        angle_apart(target->facing, point_bearing(target->at, player_eye(&game->player)));
    if (actor_is_off_guard(game, target) &&
        (target->state != ENTITY_UNAWARE || from_front > ANGLE_DEGREES(120))) {
        return 13;
    }
    return distance > 2 * weapon->reach ? 0 : target->def->shield_degrees > 0 ? 9 : 5;
}

bool weapon_has_room_for_blast(const struct game *game, struct aim aim) {
    struct point3 eye = player_eye(&game->player);
    for (int side = -1; side <= 1; side++) {
        struct aim stray = {aim.heading + side * ANGLE_DEGREES(5), aim.slope};
        if (!sight_is_clear(&game->world, eye, point_along(eye, stray, BLAST_RANGE))) {
            return false;
        }
    }
    return true;
}

static int weapon_merit(const struct game *game, const struct weapon_def *weapon,
                        const struct entity *target, fixed distance) {
    const struct inventory *inventory = &game->player.inventory;
    if (!inventory_can_fire(inventory, weapon)) {
        return 0;
    }
    if (weapon_is_melee(weapon)) {
        return melee_merit(game, weapon, target, distance);
    }
    if (weapon_is_explosive(weapon)) {
        bool has_spare = !weapon->ammo || inventory->ammo[weapon->ammo->base.index] > 1;
        bool is_in_range = distance > FIXED(4, 1) && distance < FIXED(10, 1);
        struct aim aim = aim_between(player_eye(&game->player), entity_middle(target));
        return has_spare && is_tough(target) && is_in_range && weapon_has_room_for_blast(game, aim)
                   ? 10
                   : 0;
    }
    if (weapon->pierces) {
        bool is_worth_it = target->def->shield_degrees > 0 || target->def->beam ||
                           (is_tough(target) && distance > FIXED(5, 1));
        return is_worth_it ? 10 : 4;
    }
    if (weapon->pellets > 1) {
        return distance < FIXED(4, 1) ? 8 : distance < FIXED(8, 1) || target->def->is_boss ? 6 : 1;
    }
    return weapon->ammo ? 7 : 3;
}

const struct weapon_def *weapon_choose(const struct game *game, const struct entity *target) {
    const struct defs *defs = game_defs(game);
    fixed distance = point_distance(player_eye(&game->player), target->at);
    int best = FIRST_WEAPON, best_merit = 0;
    for (int i = 0; i < defs->counts[DEF_WEAPON]; i++) {
        int merit = weapon_merit(game, &defs->weapons[i], target, distance);
        merit += merit > 0 && i == game->player.gun.wanted ? SWITCH_RELUCTANCE : 0;
        if (merit > best_merit) {
            best = i;
            best_merit = merit;
        }
    }
    return &defs->weapons[best];
}
