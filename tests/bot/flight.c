#include "flight.h"

#include "bot/autopilot.h"
#include "game/combat/shot.h"
#include "game/player/explored.h"

enum {
    CLUMSY_CYCLE_TICKS = 80,
    TIME_LIMIT_TICKS = 20 * 60 * TICKS_PER_SECOND,
    STUCK_TICKS = 120 * TICKS_PER_SECOND, /* with no new cell seen, and nothing hurt or taken */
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

static void log_second(FILE *log, const struct game *game, struct autopilot *autopilot) {
    const struct player *player = &game->player;
    fprintf(log, "%4ds at %.1f,%.1f z %.2f health %d %s: %s\n",
            game->tally.ticks / TICKS_PER_SECOND, (double)player->pose.x / FIXED_ONE,
            (double)player->pose.y / FIXED_ONE, (double)player->feet_z / FIXED_ONE,
            player->inventory.health, weapon_name(player->inventory.weapon),
            autopilot_describe(autopilot));
}

/* `aiming_ticks` counts how long an enemy has been in line. */
static void fumble(struct command *command, const struct game *game, int *aiming_ticks) {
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

struct flight flight_run(struct game *game, struct flight_options options) {
    struct error error;
    struct autopilot *autopilot = autopilot_create(game, &error);
    if (!autopilot) {
        return (struct flight){.verdict = "out of memory"};
    }
    const struct player *player = &game->player;
    struct flight flight = {.lowest_health = player->inventory.health};
    int idle_ticks = 0, seen = 0, aiming_ticks = 0;
    while (game->outcome == OUTCOME_PLAYING && game->tally.ticks < TIME_LIMIT_TICKS &&
           idle_ticks < STUCK_TICKS) {
        int health = player->inventory.health;
        struct command command = autopilot_command(autopilot);
        if (options.is_clumsy) {
            fumble(&command, game, &aiming_ticks);
        }
        game_tick(game, &command);
        flight.damage_taken += int_max(health - player->inventory.health, 0);
        flight.lowest_health = int_min(flight.lowest_health, player->inventory.health);
        bool is_new_second = game->tally.ticks % TICKS_PER_SECOND == 0;
        bool has_progressed = player->hit_ticks > 0 || player->pickup_ticks > 0 ||
                              (is_new_second && has_seen_more(game, &seen));
        idle_ticks = has_progressed ? 0 : idle_ticks + 1;
        if (options.log && is_new_second) {
            log_second(options.log, game, autopilot);
        }
    }
    flight.verdict = game->outcome == OUTCOME_FINISHED ? "finished"
                     : game->outcome == OUTCOME_DEAD   ? "died"
                     : idle_ticks >= STUCK_TICKS       ? "stuck"
                                                       : "out of time";
    snprintf(flight.doing, sizeof flight.doing, "%s", autopilot_describe(autopilot));
    autopilot_destroy(autopilot);
    return flight;
}
