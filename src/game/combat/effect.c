#include "game/game.h"

void effect_start(struct game *game, const struct effect_def *def, struct point3 at) {
    struct effect *slot = game->effects;
    for (int i = 1; i < MAX_EFFECTS && slot->ticks_left > 0; i++) {
        if (game->effects[i].ticks_left < slot->ticks_left) {
            slot = &game->effects[i];
        }
    }
    *slot = (struct effect){def->ticks, def, at};
    particles_scatter(game, &def->particles, at);
    flash_start(game, def->base.glow, at, def->ticks);
}

void effect_hit_surface(struct game *game, const struct effect_def *def,
                        const struct sight_hit *hit) {
    particles_scatter(game, &def->wall_particles, hit->point);
    marks_add(game, def->mark, hit);
}

void effects_tick(struct game *game) {
    for (int i = 0; i < MAX_EFFECTS; i++) {
        count_down(&game->effects[i].ticks_left);
    }
}
