#include "game/player/gun.h"

#include "game/actors/actor.h"
#include "game/combat/melee.h"
#include "game/combat/piercing.h"
#include "game/combat/shot.h"
#include "game/emit.h"
#include "game/player/upgrades.h"

#define RAISE_RATE FIXED(1, 9)
#define SWITCH_RATE FIXED(1, 8)
#define MAX_SPREAD FIXED(1, 5)
#define EJECT_DISTANCE FIXED(3, 5)
#define EJECT_SPEED SPEED(16)

enum {
    DRY_FIRE_TICKS = 15
};

struct gun gun_new(const struct weapon_def *weapon) {
    return (struct gun){
        .wanted = weapon->base.index, .spread = weapon->spread, .ticks_since_shot = LONG_AGO_TICKS};
}

static void choose_weapon(struct player *player, const struct command *command) {
    const bool *owned = player->inventory.has_weapon;
    int slot = command->weapon_slot;
    if (slot >= 1 && slot <= MAX_WEAPONS && owned[slot - 1]) {
        player->gun.wanted = slot - 1;
    }
    int step = int_clamp(command->weapon_step, -1, 1);
    for (int i = 1; step != 0 && i < MAX_WEAPONS; i++) {
        int weapon = (player->gun.wanted + MAX_WEAPONS + i * step) % MAX_WEAPONS;
        if (owned[weapon]) {
            player->gun.wanted = weapon;
            break;
        }
    }
}

static void raise_or_lower(struct game *game, bool wants_sights) {
    struct gun *gun = &game->player.gun;
    struct inventory *inventory = &game->player.inventory;
    bool is_dead = inventory->health == 0;
    bool is_going_down = gun->wanted != inventory->weapon || is_dead;
    gun->lowered = approach(gun->lowered, is_going_down ? FIXED_ONE : 0, SWITCH_RATE);
    gun->raised = approach(gun->raised, wants_sights && !is_going_down ? FIXED_ONE : 0, RAISE_RATE);
    if (gun->lowered == FIXED_ONE && is_going_down && !is_dead) {
        inventory->weapon = gun->wanted;
        emit_player_sound(game, SOUND_WEAPON_SWITCH);
    }
}

static void settle_spread(struct player *player, const struct weapon_def *weapon) {
    struct gun *gun = &player->gun;
    fixed unsteadiness = player->air_ticks > 0 ? FIXED_ONE : player->walk.bob;
    fixed hip = weapon->spread + fixed_mul(unsteadiness, FIXED(35, 1000));
    fixed raised = weapon->raised_spread + fixed_mul(unsteadiness, FIXED(12, 1000));
    fixed goal = fixed_lerp(hip, raised, gun->raised);
    if (player->is_crouched) {
        goal -= goal / 5;
    }
    gun->spread = approach(gun->spread, goal, abs(goal - gun->spread) / 14 + 8);
}

static struct aim scatter(struct game *game, struct aim aim) {
    fixed spread = game->player.gun.spread;
    angle around = random_next(&game->random);
    fixed miss = random_between(&game->random, 0, spread);
    aim.heading += angle_of(fixed_mul(angle_dx(around), miss), -FIXED_ONE);
    aim.slope += fixed_mul(angle_dy(around), miss);
    return aim;
}

/* From beside the gun, and forwards enough to be seen. */
static void eject_particles(struct game *game, const struct weapon_def *weapon) {
    const struct player *player = &game->player;
    struct aim aim = {player->pose.heading + ANGLE_DEGREES(12), player->pose.pitch - FIXED(1, 4)};
    struct aim away = {player->pose.heading + ANGLE_DEGREES(55), 0};
    struct point3 moving = {player->velocity.x, player->velocity.y, 0};
    particles_throw(game, &weapon->particles,
                    point_short_of_walls(&game->world, player_eye(player), aim, EJECT_DISTANCE),
                    point_along(moving, away, EJECT_SPEED));
}

static void fire(struct game *game, const struct weapon_def *weapon) {
    struct player *player = &game->player;
    emit_player_sound(game, weapon->sound);
    struct aim aim = shot_assist(game).aim;
    if (weapon_is_melee(weapon)) {
        melee_swing(game, weapon);
    }
    int bullets = weapon->pellets * (1 + game_bonus(game, BONUS_EXTRA_BULLETS));
    for (int i = 0; i < bullets; i++) {
        (weapon->pierces ? piercing_shot_fire : shot_fire)(game, scatter(game, aim), weapon);
    }
    if (weapon->projectile) {
        projectile_launch(game, weapon->projectile, BY_PLAYER, player_eye(player),
                          scatter(game, aim));
    }
    eject_particles(game, weapon);
    if (!game_weapon_is_silent(game)) {
        actors_hear(game, player_eye(player));
    }

    if (weapon->ammo && !upgrades_roll(game, BONUS_FREE_SHOT)) {
        count_down(&player->inventory.ammo[weapon->ammo->base.index]);
    }
    struct gun *gun = &player->gun;
    fixed kick = fixed_mul(weapon->kick, FIXED_ONE - gun->raised / 2);
    gun->spread = int_min(gun->spread + kick, MAX_SPREAD);
    int rate_percent = game_apply_bonus(game, BONUS_FIRE_RATE, 100);
    gun->cooldown_ticks =
        int_clamp((weapon->cycle_ticks * 100 + rate_percent / 2) / rate_percent, 1, INT16_MAX);
    gun->ticks_since_shot = 0;
}

/* Falls back on the best plain gun: one that cannot hurt its owner, nor waste rare rounds. */
static void fire_dry(struct game *game, const struct weapon_def *empty) {
    struct player *player = &game->player;
    const struct defs *defs = game_defs(game);
    emit_player_sound(game, SOUND_DRY_FIRE);
    if (empty->empty_message[0] != '\0') {
        game->output.message = empty->empty_message;
    }
    player->gun.cooldown_ticks = DRY_FIRE_TICKS;
    int best = defs->counts[DEF_WEAPON] - 1;
    while (best != FIRST_WEAPON &&
           (weapon_is_explosive(&defs->weapons[best]) || weapon_is_melee(&defs->weapons[best]) ||
            defs->weapons[best].pierces ||
            !inventory_can_fire(&player->inventory, &defs->weapons[best]))) {
        best--;
    }
    player->gun.wanted = best;
}

/* One at a time, should there be several. NULL for none. */
static const struct weapon_def *find_weapon_to_refill(const struct game *game) {
    const struct inventory *inventory = &game->player.inventory;
    for (int i = 0; i < game_defs(game)->counts[DEF_WEAPON]; i++) {
        const struct weapon_def *weapon = &game_defs(game)->weapons[i];
        if (weapon->refill_ticks > 0 && inventory->has_weapon[i] &&
            !inventory_can_fire(inventory, weapon)) {
            return weapon;
        }
    }
    return NULL;
}

static void refill(struct game *game) {
    const struct weapon_def *weapon = find_weapon_to_refill(game);
    int *ticks = &game->player.gun.refill_ticks;
    *ticks = weapon ? *ticks + 1 : 0;
    if (weapon && *ticks >= weapon->refill_ticks) {
        *ticks = 0;
        game->player.inventory.ammo[weapon->ammo->base.index] = 1;
        emit_player_sound(game, SOUND_PICKUP_AMMO);
    }
}

void gun_tick(struct game *game, const struct command *command, bool is_new_pull) {
    struct player *player = &game->player;
    struct gun *gun = &player->gun;
    count_down(&gun->cooldown_ticks);
    gun->ticks_since_shot = int_min(gun->ticks_since_shot + 1, LONG_AGO_TICKS);
    choose_weapon(player, command);
    raise_or_lower(game, command->buttons & COMMAND_RAISE);
    const struct weapon_def *weapon = game_weapon_in_hand(game);
    settle_spread(player, weapon);
    refill(game);
    if (weapon->cycle_sound != SOUND_COUNT && gun->lowered == 0 &&
        gun->ticks_since_shot == gun_cycling_tick(weapon) && gun->cooldown_ticks > 0) {
        emit_player_sound(game, weapon->cycle_sound);
    }
    gun->is_shot_queued = (gun->is_shot_queued || is_new_pull) && gun->lowered == 0;
    if ((command->buttons & COMMAND_FIRE || gun->is_shot_queued) && gun->cooldown_ticks == 0 &&
        gun->lowered == 0) {
        gun->is_shot_queued = false;
        if (inventory_can_fire(&player->inventory, weapon)) {
            fire(game, weapon);
        } else {
            fire_dry(game, weapon);
        }
    }
}
