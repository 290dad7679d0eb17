#include "audio/effects/effects.h"

#include "audio/effects/tables.h"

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

/* What is within a tile surrounds the listener. */
static fixed directness(fixed distance) {
    return int_min(distance, FIXED_ONE);
}

static fixed pan_of(fixed distance, angle bearing) {
    return fixed_mul(fixed_mul(angle_dx(bearing), directness(distance)), WIDEST_PAN);
}

static fixed gain_at(fixed distance) {
    return falloff(distance - FULL_GAIN_DISTANCE, HALF_GAIN_DISTANCE);
}

struct stereo effect_gain(fixed distance, angle bearing) {
    fixed gain = gain_at(distance);
    fixed pan = pan_of(distance, bearing);
    return (struct stereo){fixed_mul(gain, FIXED_ONE - int_max(pan, 0)),
                           fixed_mul(gain, FIXED_ONE + int_min(pan, 0))};
}

void effect_play(struct synth *synth, enum sound sound, fixed distance, angle bearing) {
    const struct sound_effect *effect = effect_of(sound);
    fixed jitter = fixed_from_percent(effect->jitter);
    fixed pitch = FIXED_ONE + random_between(&synth->random, -jitter, jitter);
    fixed behind = int_max(fixed_mul(angle_dy(bearing), directness(distance)), 0);
    fixed clarity = fixed_mul(falloff(distance, HALF_CUTOFF_DISTANCE),
                              FIXED_ONE - fixed_mul(behind, MOST_DULLING_BEHIND));
    struct note note = {
        .pitch = pitch,
        .brightness = fixed_mul(pitch, clarity),
        .gain = gain_at(distance),
        .pan = pan_of(distance, bearing),
        .seed = random_next(&synth->random),
    };
    synth_play(synth, &effect->timbre, &note);
}
