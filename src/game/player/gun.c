#include "game/player/gun.h"

#include "game/actors/actor.h"
#include "game/combat/shot.h"
#include "game/emit.h"

#define RAISE_RATE FIXED(1, 9)
#define SWITCH_RATE FIXED(1, 8)
#define MAX_SPREAD FIXED(1, 5)

enum {
    DRY_FIRE_TICKS = 15
};

/* Spreads are tangents, in thousandths. */
static const struct weapon_traits {
    int cycle_ticks;
    int pellets, damage; /* no pellets: it launches a charge */
    int hip_spread, raised_spread;
    int kick; /* added to the spread by a shot */
    enum sound sound;
} weapons[WEAPON_COUNT] = {
    [WEAPON_PISTOL] = {18, 1, 16, 16, 3, 18, SOUND_PISTOL},
    [WEAPON_SHOTGUN] = {54, 9, 10, 90, 60, 40, SOUND_SHOTGUN},
    [WEAPON_RIFLE] = {6, 1, 12, 22, 6, 15, SOUND_RIFLE},
    [WEAPON_BREACHER] = {60, 0, 0, 20, 5, 50, SOUND_BREACHER},
};

struct gun gun_new(const struct inventory *inventory) {
    return (struct gun){.wanted = inventory->weapon,
                        .spread = FIXED(weapons[inventory->weapon].hip_spread, 1000),
                        .ticks_since_shot = LONG_AGO_TICKS};
}

static void choose_weapon(struct player *player, const struct command *command) {
    const bool *owned = player->inventory.has_weapon;
    int slot = command->weapon_slot;
    if (slot >= 1 && slot <= WEAPON_COUNT && owned[slot - 1]) {
        player->gun.wanted = slot - 1;
    }
    int step = int_clamp(command->weapon_step, -1, 1);
    for (int i = 1; step != 0 && i < WEAPON_COUNT; i++) {
        int weapon = ((int)player->gun.wanted + WEAPON_COUNT + i * step) % WEAPON_COUNT;
        if (owned[weapon]) {
            player->gun.wanted = weapon;
            break;
        }
    }
}

static void handle(struct game *game, bool wants_sights) {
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

static void settle_spread(struct player *player) {
    const struct weapon_traits *weapon = &weapons[player->inventory.weapon];
    struct gun *gun = &player->gun;
    fixed unrest = player->air_ticks > 0 ? FIXED_ONE : player->walk.bob;
    fixed hip = FIXED(weapon->hip_spread, 1000) + fixed_mul(unrest, FIXED(35, 1000));
    fixed raised = FIXED(weapon->raised_spread, 1000) + fixed_mul(unrest, FIXED(12, 1000));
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

static void fire(struct game *game) {
    struct player *player = &game->player;
    const struct weapon_traits *weapon = &weapons[player->inventory.weapon];
    emit_player_sound(game, weapon->sound);
    struct aim aim = shot_assist(game).aim;
    for (int i = 0; i < weapon->pellets; i++) {
        shot_fire(game, scatter(game, aim), weapon->damage);
    }
    if (weapon->pellets == 0) {
        projectile_launch(game, PROJECTILE_CHARGE, player_eye(player), scatter(game, aim));
    }
    actors_hear(game, player_eye(player));

    count_down(&player->inventory.ammo[weapon_ammo(player->inventory.weapon)]);
    struct gun *gun = &player->gun;
    fixed kick = fixed_mul(FIXED(weapon->kick, 1000), FIXED_ONE - gun->raised / 2);
    gun->spread = int_min(gun->spread + kick, MAX_SPREAD);
    gun->cooldown_ticks = weapon->cycle_ticks;
    gun->ticks_since_shot = 0;
}

/* Falls back on the best weapon that cannot hurt its owner. */
static void fire_dry(struct game *game) {
    struct player *player = &game->player;
    emit_player_sound(game, SOUND_DRY_FIRE);
    if (player->inventory.weapon == WEAPON_BREACHER) {
        game->output.message = "The breacher is making a new charge";
    }
    player->gun.cooldown_ticks = DRY_FIRE_TICKS;
    enum weapon best = WEAPON_RIFLE;
    while (best != WEAPON_PISTOL && !inventory_can_fire(&player->inventory, best)) {
        best--;
    }
    player->gun.wanted = best;
}

static void make_charge(struct game *game) {
    struct inventory *inventory = &game->player.inventory;
    int *ticks = &game->player.gun.charge_ticks;
    bool is_empty = inventory->has_weapon[WEAPON_BREACHER] && inventory->ammo[AMMO_CHARGES] == 0;
    *ticks = is_empty ? *ticks + 1 : 0;
    if (*ticks >= CHARGE_MAKING_TICKS) {
        *ticks = 0;
        inventory->ammo[AMMO_CHARGES] = 1;
        emit_player_sound(game, SOUND_PICKUP_AMMO);
    }
}

void gun_tick(struct game *game, const struct command *command) {
    struct player *player = &game->player;
    struct gun *gun = &player->gun;
    count_down(&gun->cooldown_ticks);
    gun->ticks_since_shot = int_min(gun->ticks_since_shot + 1, LONG_AGO_TICKS);
    choose_weapon(player, command);
    handle(game, command->buttons & COMMAND_RAISE);
    settle_spread(player);
    make_charge(game);
    if (command->buttons & COMMAND_FIRE && gun->cooldown_ticks == 0 && gun->lowered == 0) {
        if (inventory_can_fire(&player->inventory, player->inventory.weapon)) {
            fire(game);
        } else {
            fire_dry(game);
        }
    }
}
