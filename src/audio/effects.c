#include "audio/effects.h"

#include "audio/effect_tables.h"

#include <stddef.h>

#define FULL_GAIN_DISTANCE FIXED(2, 1)
#define HALF_GAIN_DISTANCE FIXED(8, 1)    /* beyond the full one */
#define HALF_CUTOFF_DISTANCE FIXED(16, 1) /* air takes the treble first */
#define WIDEST_PAN FIXED(4, 5)            /* a sound in one ear alone is unpleasant */
#define MOST_DULLING_BEHIND FIXED(3, 10)

static fixed falloff(fixed distance, fixed half_distance) {
    return fixed_div(half_distance, half_distance + int_max(distance, 0));
}

static const struct sound_effect *effect_of(enum sound sound) {
    return player_effects[sound] != NULL  ? player_effects[sound]
           : robot_effects[sound] != NULL ? robot_effects[sound]
                                          : world_effects[sound];
}

void effect_play(struct synth *synth, enum sound sound, fixed distance, angle bearing) {
    const struct sound_effect *effect = effect_of(sound);
    fixed jitter = fixed_from_percent(effect->jitter);
    fixed pitch = FIXED_ONE + random_between(&synth->random, -jitter, jitter);
    /* What is within a tile surrounds the listener. */
    fixed direction = int_min(distance, FIXED_ONE);
    fixed rightwards = fixed_mul(angle_dx(bearing), direction);
    fixed behind = int_max(fixed_mul(angle_dy(bearing), direction), 0);
    fixed clarity = fixed_mul(falloff(distance, HALF_CUTOFF_DISTANCE),
                              FIXED_ONE - fixed_mul(behind, MOST_DULLING_BEHIND));
    struct note note = {
        .pitch = pitch,
        .brightness = fixed_mul(pitch, clarity),
        .gain = falloff(distance - FULL_GAIN_DISTANCE, HALF_GAIN_DISTANCE),
        .pan = fixed_mul(rightwards, WIDEST_PAN),
        .seed = random_next(&synth->random),
    };
    synth_play(synth, &effect->timbre, &note);
}
