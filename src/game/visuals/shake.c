#include "game/visuals/shake.h"

#include "game/appearance.h"

#define DECAY FIXED(1, 24) /* in a tick */
#define MOST_PITCH FIXED(1, 50)
#define MOST_TURN ((int32_t)ANGLE_DEGREES(1))

enum {
    BLAST_RADII = 4, /* within which it is felt */
    TURN_PERIOD_TICKS = 11,
    PITCH_PERIOD_TICKS = 8,
};

void shake_start(struct game *game, fixed strength) {
    game->visuals.shake = int_max(game->visuals.shake, strength);
}

void shake_from_blast(struct game *game, struct point3 at, fixed radius) {
    fixed distance = point_distance(at, player_eye(&game->player)), reach = BLAST_RADII * radius;
    if (distance < reach) {
        shake_start(game, FIXED_ONE - fixed_div(distance, reach));
    }
}

void shake_tick(struct game *game) {
    game->visuals.shake = approach(game->visuals.shake, 0, DECAY);
}

/* From -1 to 1. */
static fixed swing(uint32_t clock, fixed between, uint32_t period_ticks) {
    angle step = UINT32_MAX / period_ticks;
    return angle_dx(clock * step + (step >> FIXED_BITS) * (angle)between);
}

struct shake game_shake(const struct game *game, fixed between, int percent) {
    fixed strength = game->visuals.shake * percent / 100;
    return (struct shake){
        fixed_mul(MOST_TURN, fixed_mul(strength, swing(game->clock, between, TURN_PERIOD_TICKS))),
        fixed_mul(MOST_PITCH,
                  fixed_mul(strength, swing(game->clock, between, PITCH_PERIOD_TICKS)))};
}
