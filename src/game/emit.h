/* How the parts of the simulation add to a tick's sounds. */
#pragma once

#include "game/game.h"

#define EARSHOT FIXED(28, 1)

static inline void emit_sound(struct game *game, enum sound sound, struct point3 at) {
    struct tick_output *output = &game->output;
    if (output->sound_count < MAX_TICK_SOUNDS &&
        point_is_within(at, player_eye(&game->player), EARSHOT)) {
        output->sounds[output->sound_count++] = (struct game_sound){sound, at.x, at.y};
    }
}

/* Unless this tick has made it already, as another of a shotgun's pellets may have. */
static inline void emit_sound_once(struct game *game, enum sound sound, struct point3 at) {
    for (int i = 0; i < game->output.sound_count; i++) {
        if (game->output.sounds[i].sound == sound) {
            return;
        }
    }
    emit_sound(game, sound, at);
}

static inline void emit_cell_sound(struct game *game, enum sound sound, int x, int y) {
    emit_sound(game, sound, (struct point3){cell_centre(x), cell_centre(y), 0});
}

/* Always finds room, at the cost of another sound. */
static inline void emit_player_sound(struct game *game, enum sound sound) {
    game->output.sound_count = int_min(game->output.sound_count, MAX_TICK_SOUNDS - 1);
    emit_sound(game, sound, player_eye(&game->player));
}
