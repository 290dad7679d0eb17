#include "game/appearance.h"

#include "game/combat/shot.h"

#define HEAD_BOB FIXED(1, 50)
#define GENTLE_DAMAGE_GLOW FIXED(3, 5) /* for any hit, so that unequal ones do not pulse */

enum {
    FIRING_TICKS = 4,
    POWER_FADE_TICKS = 2 * TICKS_PER_SECOND,
    RECOIL_TICKS = 14,
    RECOIL_FRAME_TICKS = 10,
    CYCLING_TICKS = 10,            /* for each of its two frames */
    CYCLING_LEAD_TICKS = 4,        /* before its sound */
    GENTLE_DAMAGE_FADE_TICKS = 28, /* which leaves a hold that spans two hits by a floor */
};

static angle angle_lerp(angle from, angle to, fixed amount) {
    return from + (angle)((int64_t)angle_between(from, to) * amount / FIXED_ONE);
}

static struct pose pose_lerp(const struct pose *from, const struct pose *to, fixed amount) {
    return (struct pose){fixed_lerp(from->x, to->x, amount), fixed_lerp(from->y, to->y, amount),
                         fixed_lerp(from->z, to->z, amount),
                         angle_lerp(from->heading, to->heading, amount),
                         fixed_lerp(from->pitch, to->pitch, amount)};
}

/* From 1 down to 0 over the last `duration` ticks of a countdown. */
static fixed fading(int ticks_left, int duration) {
    return FIXED(int_clamp(ticks_left, 0, duration), duration);
}

/* Only a weapon that is slow enough has time to be seen pumped or reloaded. */
static enum gun_frame gun_frame(const struct gun *gun, const struct weapon_def *weapon,
                                bool is_raised) {
    int ticks = gun->ticks_since_shot;
    if (ticks < FIRING_TICKS) {
        return is_raised ? GUN_SIGHTS_FIRING : GUN_HIP_FIRING;
    }
    if (ticks < RECOIL_FRAME_TICKS) {
        return is_raised ? GUN_SIGHTS_RECOIL : GUN_HIP_RECOIL;
    }
    if (is_raised || gun->cooldown_ticks == 0 || gun->lowered > 0) {
        return is_raised ? GUN_SIGHTS : GUN_HIP;
    }
    int cycled = ticks - gun_cycling_tick(weapon) + CYCLING_LEAD_TICKS;
    return cycled < 0 || cycled >= 2 * CYCLING_TICKS ? GUN_HIP
           : cycled < CYCLING_TICKS                  ? GUN_HIP_CYCLING_1
                                                     : GUN_HIP_CYCLING_2;
}

static void describe_gun(const struct player *player, fixed between,
                         struct appearance *appearance) {
    const struct gun *gun = &player->gun, *previous = &player->previous_gun;
    appearance->is_firing = gun->ticks_since_shot < FIRING_TICKS;
    fixed recoil = fading(RECOIL_TICKS - gun->ticks_since_shot, RECOIL_TICKS);
    appearance->recoil = fixed_mul(recoil, recoil);
    appearance->raised = fixed_lerp(previous->raised, gun->raised, between);
    appearance->gun_frame = gun_frame(gun, appearance->weapon, appearance->raised > FIXED_HALF);
    appearance->lowered = fixed_lerp(previous->lowered, gun->lowered, between);
    appearance->spread = fixed_lerp(previous->spread, gun->spread, between);
    int refill_ticks = appearance->weapon->refill_ticks;
    appearance->refill_progress =
        refill_ticks > 0 ? FIXED(int_min(gun->refill_ticks, refill_ticks), refill_ticks) : 0;

    angle stride = angle_lerp(player->previous_walk.stride, player->walk.stride, between);
    fixed bob = fixed_lerp(player->previous_walk.bob, player->walk.bob, between);
    fixed swing = angle_dy(stride);
    appearance->bob_x = fixed_mul(bob, angle_dx(stride));
    appearance->bob_y = fixed_mul(bob, fixed_mul(swing, swing));
    appearance->head_bob = -fixed_mul(appearance->bob_y, HEAD_BOB);
}

static void describe_feedback(const struct player *player, struct appearance *appearance) {
    appearance->damage_bearing = player->damage_heading - appearance->pose.heading;
    appearance->damage_indicator =
        player->damage_has_source ? fading(player->damage_ticks, DAMAGE_INDICATOR_TICKS / 2) : 0;
    for (int power = 0; power < POWER_COUNT; power++) {
        appearance->powers[power] = fading(player->inventory.power_ticks[power], POWER_FADE_TICKS);
    }
    appearance->hit_marker = fading(player->hit_ticks, HIT_MARKER_TICKS);
}

void appearance_set_flashes(struct appearance *appearance, const struct game *game,
                            enum flashes flashes) {
    const struct player *player = &game->player;
    appearance->damage_flash = appearance->pickup_flash = 0;
    if (flashes == FLASHES_GENTLE) {
        appearance->damage_flash =
            fixed_mul(GENTLE_DAMAGE_GLOW, fading(player->damage_ticks, GENTLE_DAMAGE_FADE_TICKS));
        appearance->pickup_flash =
            flash_strength(flashes, GENTLE_TICKS - game->visuals.pickup_ticks, PICKUP_FLASH_TICKS);
    } else if (flashes == FLASHES_FULL) {
        int flash_ticks = player->damage_ticks - (DAMAGE_INDICATOR_TICKS - DAMAGE_FLASH_TICKS);
        appearance->damage_flash =
            fixed_mul(player->damage_strength, fading(flash_ticks, DAMAGE_FLASH_TICKS));
        appearance->pickup_flash = fading(player->pickup_ticks, PICKUP_FLASH_TICKS);
    }
}

static void describe_boss(const struct game *game, struct appearance *appearance) {
    const struct entity *boss = entities_awake_boss(game);
    if (boss != NULL) {
        appearance->boss_health = FIXED(boss->health, boss->def->health);
        appearance->boss_title = boss->def->title[0] != '\0' ? boss->def->title : "Boss";
    }
}

struct appearance game_appearance(const struct game *game, fixed between) {
    const struct player *player = &game->player;
    const struct entity *target = shot_assist(game).target;
    struct appearance appearance = {.pose =
                                        pose_lerp(&player->previous_pose, &player->pose, between),
                                    .weapon = game_weapon_in_hand(game),
                                    .has_target = target && entity_is_enemy(target),
                                    .ticks_since_outcome = game->ticks_since_outcome};
    describe_gun(player, between, &appearance);
    describe_feedback(player, &appearance);
    describe_boss(game, &appearance);
    appearance_set_flashes(&appearance, game, FLASHES_GENTLE);
    return appearance;
}
