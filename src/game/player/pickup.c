#include "game/player/pickup.h"

#include "game/actors/actor.h"
#include "game/emit.h"
#include "game/lamps.h"
#include "game/mechanisms/events.h"

#define PICKUP_REACH FIXED(65, 100)

static enum sound sound_of(const struct contents *contents) {
    return contents->key != KEY_COLOUR_NONE                     ? SOUND_PICKUP_KEY
           : contents->power != POWER_NONE || contents->upgrade ? SOUND_POWER_UP
           : contents->weapon                                   ? SOUND_PICKUP_WEAPON
           : contents->ammo                                     ? SOUND_PICKUP_AMMO
                                                                : SOUND_PICKUP_HEALTH;
}

/* A weapon's message is a tip, which is news only once. NULL for none. */
static const char *message_of(const struct contents *contents, const struct inventory *before) {
    const char *message = contents->message;
    if (contents->weapon && before->has_weapon[contents->weapon->base.index]) {
        message = contents->ammo ? contents->ammo->label : "";
    }
    return message[0] != '\0' ? message : NULL;
}

void pickup_offer(struct game *game, struct entity *pickup) {
    struct player *player = &game->player;
    const struct contents *contents = &pickup->def->contents;
    if (!point_is_within(pickup->at, player_eye(player), PICKUP_REACH) ||
        abs(pickup->at.z - player->feet_z) > STEP_JUMPED || game->outcome != OUTCOME_PLAYING) {
        return;
    }
    struct inventory before = player->inventory;
    const struct placed_thing *placing = entity_placing(game, pickup);
    event_id event = placing ? placing->event : EVENT_NONE;
    /* One that fires an event is taken even if it is of no use, as the way on may depend on it. */
    if (!inventory_take(&player->inventory, contents, pickup->is_dropped) && event == EVENT_NONE) {
        return;
    }
    event_fire(game, event);
    pickup->state = ENTITY_ABSENT;
    lamp_put_out(game, pickup);
    const char *message = message_of(contents, &before);
    if (message) {
        game->output.message = message;
    }
    emit_player_sound(game, sound_of(contents));
    player->pickup_ticks = PICKUP_FLASH_TICKS;
    game->visuals.pickup_ticks = GENTLE_TICKS;
    /* Nobody who walks over a melee weapon wants to go on with it in place of a gun. */
    if (contents->weapon && !before.has_weapon[contents->weapon->base.index] &&
        !weapon_is_melee(contents->weapon)) {
        player->gun.wanted = contents->weapon->base.index;
    }
    if (inventory_keys(&player->inventory) != inventory_keys(&before)) {
        actors_forget_paths(game);
    }
}

void powers_tick(struct game *game) {
    for (int power = 0; power < POWER_COUNT; power++) {
        int *ticks = &game->player.inventory.power_ticks[power];
        if (*ticks > 0 && --*ticks == 0) {
            emit_player_sound(game, SOUND_POWER_DOWN);
        }
    }
}
