#include "game/game.h"

#include "game/combat/breach.h"
#include "game/lamps.h"
#include "game/mechanisms/arrivals.h"
#include "game/mechanisms/events.h"
#include "game/player/explored.h"
#include "game/player/pickup.h"
#include "game/player/upgrades.h"
#include "game/player/use.h"
#include "game/visuals/shake.h"

static struct game *allocate(const struct level *level, struct error *error) {
    struct game *game = calloc(1, sizeof *game);
    if (game) {
        game->entity_capacity = 2 * level->thing_count + SPARE_ENTITIES;
        game->entities = calloc(game->entity_capacity, sizeof *game->entities);
        game->seen = calloc(explored_word_count(&level->grid), sizeof *game->seen);
        game->occupants =
            calloc((size_t)level->grid.width * level->grid.height, sizeof *game->occupants);
    }
    if (!game || !game->entities || !game->seen || !game->occupants || !lamps_create(game, level) ||
        !secrets_create(&game->secrets, level) || !mechanisms_create(&game->mechanisms, level) ||
        !world_create(&game->world, level, error)) {
        error_set(error, "out of memory for the level");
        game_destroy(game);
        return NULL;
    }
    return game;
}

static void give_inventory(struct game *game, const struct inventory *inventory) {
    struct player *player = &game->player;
    player->inventory = inventory_fit(inventory, game_defs(game));
    player->gun = player->previous_gun = gun_new(game_weapon_in_hand(game));
}

struct game *game_create(const struct level *level, const struct game_options *options,
                         struct error *error) {
    struct game *game = allocate(level, error);
    if (!game) {
        return NULL;
    }
    game->difficulty = options->difficulty;
    game->no_enemies = options->no_enemies;
    game->random.state = options->seed;
    game->start_inventory =
        options->carried ? inventory_carry_over(options->carried) : inventory_new();
    game->start_inventory = inventory_fit(&game->start_inventory, level->defs);
    game->tally.secrets = game->secrets.group_count;
    give_inventory(game, &game->start_inventory);
    entities_start(game);
    lamps_put_out_absent(game);
    events_start(game);
    game_place_player(game, cell_centre(level->start_x), cell_centre(level->start_y),
                      level->start_facing * ANGLE_QUARTER_TURN);
    return game;
}

void game_destroy(struct game *game) {
    if (game) {
        world_destroy(&game->world);
        mechanisms_destroy(&game->mechanisms);
        free(game->entities);
        free(game->seen);
        free(game->secrets.cells);
        free(game->occupants);
        free(game->thing_lights);
        free(game);
    }
}

bool game_place_player(struct game *game, fixed x, fixed y, angle heading) {
    if (!grid_contains(&game->world.grid, fixed_floor(x), fixed_floor(y))) {
        return false;
    }
    player_place(game, x, y, heading);
    for (uint32_t tick = 0; tick < EXPLORE_SWEEP_TICKS; tick++) {
        explored_look(game, tick);
    }
    return true;
}

void game_set_xray(struct game *game, bool xray) {
    game->xray = xray;
    game->tally.is_assisted |= xray && game->outcome == OUTCOME_PLAYING;
}

static bool player_fits(const struct game *game, const struct pose *pose) {
    struct body body = {pose->x, pose->y, 0, PLAYER_RADIUS, PLAYER_CROUCHED_HEIGHT};
    body.z = body_headroom(&game->world, &body).floor_z;
    return body_fits(&game->world, &body);
}

struct game *game_reload(const struct game *old, const struct level *level, struct error *error) {
    struct game_options options = {old->difficulty, old->no_enemies, old->random.state,
                                   &old->start_inventory};
    struct game *game = game_create(level, &options, error);
    if (!game) {
        return NULL;
    }
    game_set_xray(game, old->xray);
    const struct pose *pose = &old->player.pose;
    if (old->outcome == OUTCOME_PLAYING) {
        give_inventory(game, &old->player.inventory);
        game->tally.ticks = old->tally.ticks;
        game->tally.is_assisted = old->tally.is_assisted;
        if (player_fits(game, pose) && game_place_player(game, pose->x, pose->y, pose->heading)) {
            game->player.pose.pitch = game->player.previous_pose.pitch = pose->pitch;
        }
    }
    return game;
}

static void tick_player(struct game *game, const struct command *command) {
    struct player *player = &game->player;
    player->previous_pose = player->pose;
    player->previous_walk = player->walk;
    player->previous_gun = player->gun;
    count_down(&player->damage_ticks);
    count_down(&player->pickup_ticks);
    count_down(&player->hit_ticks);

    uint32_t pressed = command->buttons & ~player->held_buttons;
    player->held_buttons = command->buttons;
    if (pressed & COMMAND_XRAY) {
        game_set_xray(game, !game->xray);
    }
    player_look(player, command);
    player_move(game, command);
    gun_tick(game, command, pressed & COMMAND_FIRE);
    powers_tick(game);
    upgrades_tick(game);
    if (pressed & COMMAND_USE && game->outcome == OUTCOME_PLAYING) {
        use_ahead(game);
    }
}

void game_tick(struct game *game, const struct command *command) {
    static const struct command nothing;
    bool is_playing = game->outcome == OUTCOME_PLAYING;
    int *ticks = is_playing ? &game->tally.ticks : &game->ticks_since_outcome;
    *ticks += *ticks < INT32_MAX;
    game->clock++;
    count_down(&game->attack_gap_ticks);
    game->output.sound_count = 0;
    game->output.message = NULL;
    game->output.speaker = SPEAKER_NONE;

    count_down(&game->visuals.pickup_ticks);
    count_down(&game->visuals.beam.ticks_left);
    breach_tick(game);
    shake_tick(game);
    particles_tick(game);
    effects_tick(game);
    tick_player(game, is_playing ? command : &nothing);
    mechanisms_tick(game);
    entities_tick(game);
    projectiles_tick(game);
    events_tick(game); /* last, so that what an event says is not overwritten */
    arrivals_tick(game);
    explored_look(game, game->clock);
}
