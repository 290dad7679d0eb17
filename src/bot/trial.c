#include "bot/trial.h"

#include "game/combat/shot.h"
#include "game/player/explored.h"

enum {
    CLUMSY_CYCLE_TICKS = 80,
    TIME_LIMIT_TICKS = 60 * 60 * TICKS_PER_SECOND,
    STUCK_TICKS = 120 * TICKS_PER_SECOND,
};

static bool has_seen_more(const struct game *game, int *seen_before) {
    int seen = 0;
    for (int i = 0; i < explored_word_count(&game->world.grid); i++) {
        seen += __builtin_popcount(game->seen[i]);
    }
    bool is_more = seen > *seen_before;
    *seen_before = seen;
    return is_more;
}

/* `aiming_ticks` counts how long an enemy has been in line. */
static void play_clumsily(struct command *command, const struct game *game, int *aiming_ticks) {
    const struct entity *target = shot_assist(game).target;
    bool is_aiming = target && entity_is_enemy(target);
    *aiming_ticks = is_aiming ? *aiming_ticks + 1 : 0;
    if (is_aiming && command->buttons & COMMAND_FIRE && game->player.air_ticks == 0 &&
        game->player.damage_ticks == 0) {
        command->forward = command->strafe = 0;
    }
    if (is_aiming && *aiming_ticks % CLUMSY_CYCLE_TICKS < CLUMSY_CYCLE_TICKS / 2) {
        command->buttons &= ~(uint32_t)COMMAND_FIRE;
    }
}

bool trial_run(struct trial *result, struct game *game, bool is_clumsy, struct error *error) {
    struct autopilot *autopilot = autopilot_create(game, error);
    if (!autopilot) {
        return false;
    }
    const struct player *player = &game->player;
    int idle_ticks = 0, seen = 0, aiming_ticks = 0, lowest_health = player->inventory.health;
    int boss_ticks = 0;
    for (int tick = 1;
         game->outcome == OUTCOME_PLAYING && tick <= TIME_LIMIT_TICKS && idle_ticks < STUCK_TICKS;
         tick++) {
        struct command command = autopilot_command(autopilot);
        if (is_clumsy) {
            play_clumsily(&command, game, &aiming_ticks);
        }
        game_tick(game, &command);
        lowest_health = int_min(lowest_health, player->inventory.health);
        boss_ticks += entities_awake_boss(game) != NULL;
        bool has_progressed = player->hit_ticks > 0 || player->pickup_ticks > 0 ||
                              (tick % TICKS_PER_SECOND == 0 && has_seen_more(game, &seen));
        idle_ticks = has_progressed ? 0 : idle_ticks + 1;
    }
    enum verdict verdict = game->outcome == OUTCOME_FINISHED ? VERDICT_FINISHED
                           : game->outcome == OUTCOME_DEAD   ? VERDICT_DIED
                                                             : VERDICT_STUCK;
    *result = (struct trial){verdict, autopilot_intention(autopilot), lowest_health, boss_ticks};
    autopilot_destroy(autopilot);
    return true;
}
