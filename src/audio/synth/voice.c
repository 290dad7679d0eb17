#include "audio/synth/voice.h"

enum {
    MAX_HZ = AUDIO_RATE / 3,
    MAX_CUTOFF_HZ = AUDIO_RATE / 6, /* the filter is stable up to here */
    INAUDIBLE = FIXED_ONE / 512,
};

#define BUTTERWORTH_DAMPING FIXED(141, 100)

static fixed sine(angle phase) {
    return angle_sin_q30(phase) >> (30 - FIXED_BITS);
}

/* The phase that a frame adds. */
static angle step_of(fixed hz, fixed factor, int max_hz) {
    int64_t scaled = ((int64_t)hz * factor) >> FIXED_BITS;
    int64_t limited = scaled < fixed_from_int(max_hz) ? scaled : fixed_from_int(max_hz);
    return (angle)((limited * (((int64_t)1 << 32) / AUDIO_RATE)) >> FIXED_BITS);
}

/* A bare ramp's jump would alias, so the frame on either side of it is rounded off (PolyBLEP). */
static fixed saw(angle phase, angle step) {
    fixed ramp = (fixed)(phase >> (31 - FIXED_BITS)) - FIXED_ONE;
    angle to_jump = ramp < 0 ? phase : ~phase;
    if (to_jump >= step) {
        return ramp;
    }
    fixed nearness = FIXED_ONE - (fixed)(((uint64_t)to_jump << FIXED_BITS) / step);
    fixed rounding = fixed_mul(nearness, nearness);
    return ramp < 0 ? ramp + rounding : ramp - rounding;
}

static void add_saw(fixed *samples, angle phase, angle step, fixed gain) {
    for (int i = 0; i < BLOCK_FRAMES; i++, phase += step) {
        samples[i] += fixed_mul(saw(phase, step), gain);
    }
}

/* A square is the difference of two saws, half a turn apart. */
static void add_edged_wave(fixed *samples, enum wave wave, angle phase, angle step, fixed gain) {
    add_saw(samples, phase, step, gain);
    if (wave == WAVE_SQUARE) {
        add_saw(samples, phase + ANGLE_HALF_TURN, step, -gain);
    }
}

static void make_sine(const struct voice *voice, fixed *samples, angle step, angle partner_step) {
    fixed depth = fixed_mul(fixed_from_percent(voice->tone->modulation), voice->level);
    for (angle i = 0; i < BLOCK_FRAMES; i++) {
        fixed bend = depth != 0 ? sine(voice->partner_phase + i * partner_step) : 0;
        samples[i] = sine(voice->phase + i * step + (angle)bend * (angle)depth);
    }
}

static void make_noise(struct voice *voice, fixed *samples, angle step) {
    for (angle i = 0; i < BLOCK_FRAMES; i++) {
        if (step == 0 || voice->phase + i * step < step) {
            voice->held_noise = (int32_t)random_next(&voice->noise) >> (31 - FIXED_BITS);
        }
        samples[i] = voice->held_noise;
    }
}

static void oscillate(struct voice *voice, fixed *samples, fixed bend) {
    const struct tone *tone = voice->tone;
    angle step = step_of(voice->hz, fixed_mul(voice->pitch, bend), MAX_HZ);
    angle partner_step = step / 1000 * tone->partner;
    if (tone->wave == WAVE_SINE) {
        make_sine(voice, samples, step, partner_step);
    } else if (tone->wave == WAVE_NOISE) {
        make_noise(voice, samples, step);
    } else if (tone->partner == 0) {
        add_edged_wave(samples, tone->wave, voice->phase, step, FIXED_ONE);
    } else {
        add_edged_wave(samples, tone->wave, voice->phase, step, FIXED(3, 5));
        add_edged_wave(samples, tone->wave, voice->partner_phase, partner_step, FIXED(2, 5));
    }
    voice->phase += step * BLOCK_FRAMES;
    voice->partner_phase += partner_step * BLOCK_FRAMES;
}

/* Chamberlin's state-variable filter. */
static void filter(struct voice *voice, fixed *samples) {
    enum filter kind = voice->tone->filter;
    fixed brightness = fixed_mul(voice->brightness, voice->variation.cutoff);
    fixed rate = 2 * sine(step_of(voice->cutoff_hz, brightness, MAX_CUTOFF_HZ) / 2);
    fixed damping = BUTTERWORTH_DAMPING * (100 - voice->tone->resonance) / 100;
    fixed low = voice->low;
    fixed band = voice->band;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        low += fixed_mul(rate, band);
        fixed high = samples[i] - low - fixed_mul(damping, band);
        band += fixed_mul(rate, high);
        /* The high output has a gain of up to 3 near half the rate. */
        samples[i] = kind == FILTER_LOW ? low : kind == FILTER_BAND ? band : high / 3;
    }
    voice->low = low;
    voice->band = band;
}

/* Along (3x - x^3) / 2, which meets full scale with no corner. */
static void overdrive(fixed *samples, int drive) {
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        fixed x = int_clamp(samples[i] * drive, -FIXED_ONE, FIXED_ONE);
        samples[i] = (3 * x - fixed_mul(x, fixed_mul(x, x))) / 2;
    }
}

static fixed envelope_level(const struct voice *voice) {
    if (voice->age < voice->attack_end) {
        return voice->age * FIXED_ONE / voice->attack_end;
    }
    if (voice->age <= voice->hold_end) {
        return FIXED_ONE;
    }
    fixed left = (voice->end - voice->age) * FIXED_ONE / (voice->end - voice->hold_end);
    return fixed_mul(left, fixed_mul(left, left));
}

static int32_t product_q30(fixed a, fixed b) {
    return (int32_t)(((int64_t)a * b) >> 2);
}

/* The top word of a product, which 32-bit ARM gives in one instruction. */
static fixed scale_q30(fixed sample, int32_t gain) {
    fixed raised = sample * 4;
    return (fixed)(((int64_t)raised * gain) >> 32);
}

/* Ramps across the block, since a stepped level would buzz. */
static void amplify(struct voice *voice, const fixed *samples, fixed target, struct block *out) {
    int32_t left = product_q30(voice->level, voice->gain.left);
    int32_t right = product_q30(voice->level, voice->gain.right);
    int32_t left_slope = (product_q30(target, voice->gain.left) - left) / BLOCK_FRAMES;
    int32_t right_slope = (product_q30(target, voice->gain.right) - right) / BLOCK_FRAMES;
    for (int i = 0; i < BLOCK_FRAMES; i++, left += left_slope, right += right_slope) {
        out->frames[i].left += scale_q30(samples[i], left);
        out->frames[i].right += scale_q30(samples[i], right);
    }
    voice->level = target;
}

static fixed follow(struct sweep sweep, fixed now) {
    return sweep.ms == 0 ? now
                         : now + (fixed_from_int(sweep.to) - now) / (blocks_from_ms(sweep.ms) + 1);
}

static fixed vary(struct random *random, int percent) {
    fixed most = fixed_from_percent(percent);
    return FIXED_ONE + random_between(random, -most, most);
}

static void begin_repeat(struct voice *voice) {
    const struct tone *tone = voice->tone;
    const struct repeat *repeat = &tone->repeat;
    struct variation *next = &voice->next_variation;
    voice->blocks_to_repeat =
        fixed_mul(blocks_from_ms(repeat->ms), vary(&voice->repeats, repeat->unevenness));
    /* The first is at full strength, so that a sound is never late. */
    fixed most_loss = voice->age > 1 ? fixed_from_percent(repeat->unevenness) : 0;
    next->level = FIXED_ONE - random_between(&voice->repeats, 0, most_loss);
    next->pitch = vary(&voice->repeats, repeat->pitch);
    next->cutoff = vary(&voice->noise, repeat->cutoff);
    if (repeat->fade_ms != 0) {
        voice->variation = *next;
        voice->hz = fixed_from_int(tone->hz.from);
        voice->cutoff_hz = fixed_from_int(tone->cutoff_hz.from);
    }
}

static void follow_repeat(struct voice *voice) {
    struct variation *now = &voice->variation;
    int fade_ms = voice->tone->repeat.fade_ms;
    if (--voice->blocks_to_repeat <= 0) {
        begin_repeat(voice);
    } else if (fade_ms != 0) {
        int blocks = blocks_from_ms(fade_ms);
        now->level = now->level > INAUDIBLE ? now->level * blocks / (blocks + 1) : 0;
    } else {
        const struct variation *next = &voice->next_variation;
        now->level += (next->level - now->level) / voice->blocks_to_repeat;
        now->pitch += (next->pitch - now->pitch) / voice->blocks_to_repeat;
        now->cutoff += (next->cutoff - now->cutoff) / voice->blocks_to_repeat;
    }
}

void voice_start(struct voice *voice, const struct tone *tone, const struct note *note,
                 uint32_t seed) {
    /* Equal power at every pan. */
    angle side = (angle)(note->pan + FIXED_ONE) * (ANGLE_QUARTER_TURN / (2 * FIXED_ONE));
    fixed gain = fixed_mul(fixed_from_percent(tone->level), note->gain);
    int attack_end = blocks_from_ms(tone->envelope.attack_ms);
    int hold_end =
        int_max(attack_end + blocks_from_ms(tone->envelope.hold_ms), blocks_from_ms(note->hold_ms));
    *voice = (struct voice){
        .tone = tone,
        .age = -blocks_from_ms(tone->delay_ms),
        .attack_end = attack_end,
        .hold_end = hold_end,
        .end = hold_end + blocks_from_ms(tone->envelope.decay_ms),
        .gain = {fixed_mul(gain, sine(ANGLE_QUARTER_TURN - side)), fixed_mul(gain, sine(side))},
        .pitch = note->pitch,
        .brightness = note->brightness,
        .hz = fixed_from_int(tone->hz.from),
        .cutoff_hz = fixed_from_int(tone->cutoff_hz.from),
        .noise = {seed},
        .repeats = {note->seed},
        .variation = {FIXED_ONE, FIXED_ONE, FIXED_ONE},
    };
}

void voice_mix(struct voice *voice, struct block *out) {
    const struct tone *tone = voice->tone;
    if (++voice->age <= 0) {
        return;
    }
    if (tone->repeat.ms != 0) {
        follow_repeat(voice);
    }
    if (voice->variation.level == 0 && voice->level == 0) {
        return; /* between sparse repeats, which then cost nothing */
    }
    angle wobble_step = step_of(fixed_from_int(tone->wobble.hz), FIXED_ONE, MAX_HZ);
    fixed wobble = sine(wobble_step * BLOCK_FRAMES * voice->age);
    fixed samples[BLOCK_FRAMES] = {0};
    oscillate(voice, samples, voice->variation.pitch + wobble * tone->wobble.pitch / 1000);
    if (tone->filter != FILTER_NONE) {
        filter(voice, samples);
    }
    if (tone->drive != 0) {
        overdrive(samples, tone->drive);
    }
    fixed tremolo = FIXED_ONE - (FIXED_ONE - wobble) * tone->wobble.level / 200;
    fixed level = fixed_mul(envelope_level(voice), voice->variation.level);
    amplify(voice, samples, fixed_mul(level, tremolo), out);
    voice->hz = follow(tone->hz, voice->hz);
    voice->cutoff_hz = follow(tone->cutoff_hz, voice->cutoff_hz);
}
