#include "audio/synth/synth.h"

#include <string.h>

enum {
    AUDIBLE_REPEATS = 6,
    /* Divisors of one-pole filters, which keep the echo between about 240 and 2,200 Hz. */
    RUMBLE_SLOWNESS = 32,
    DULLING_SLOWNESS = 4,
};

static int64_t loudness(const struct voice *voice) {
    fixed level = voice->age <= voice->hold_end ? FIXED_ONE : voice->level;
    return voice_is_sounding(voice) ? (int64_t)level * (voice->gain.left + voice->gain.right) : -1;
}

static struct voice *find_quietest(struct synth *synth) {
    struct voice *least = &synth->voices[0];
    for (int i = 1; i < SYNTH_VOICES; i++) {
        if (loudness(&synth->voices[i]) < loudness(least)) {
            least = &synth->voices[i];
        }
    }
    return least;
}

void synth_play(struct synth *synth, const struct timbre *timbre, const struct note *note) {
    for (int i = 0; i < MAX_TIMBRE_TONES && timbre->tones[i].level != 0; i++) {
        voice_start(find_quietest(synth), &timbre->tones[i], note, random_next(&synth->random));
    }
}

static void add_echo(struct synth *synth, struct block *block) {
    unsigned right_delay = synth->echo.frames;
    unsigned left_delay = right_delay * 2 / 3;
    for (int i = 0; i < BLOCK_FRAMES; i++, synth->position++) {
        struct stereo *frame = &block->frames[i];
        frame->left += synth->line[(synth->position - left_delay) % MAX_ECHO_FRAMES];
        frame->right += synth->line[(synth->position - right_delay) % MAX_ECHO_FRAMES];
        fixed middle = (frame->left + frame->right) / 2;
        synth->rumble += (middle - synth->rumble) / RUMBLE_SLOWNESS;
        synth->dulled += (middle - synth->rumble - synth->dulled) / DULLING_SLOWNESS;
        synth->line[synth->position % MAX_ECHO_FRAMES] =
            fixed_mul(synth->dulled, synth->echo.amount);
    }
}

bool synth_mix(struct synth *synth, struct block *out) {
    *out = (struct block){0};
    return synth_mix_over(synth, out, false);
}

bool synth_mix_over(struct synth *synth, struct block *out, bool has_sound) {
    for (int i = 0; i < SYNTH_VOICES; i++) {
        if (voice_is_sounding(&synth->voices[i])) {
            voice_mix(&synth->voices[i], out);
            has_sound = true;
        }
    }
    if (has_sound) {
        synth->tail_frames = BLOCK_FRAMES + AUDIBLE_REPEATS * synth->echo.frames;
    }
    if (synth->tail_frames <= 0) {
        return false;
    }
    add_echo(synth, out);
    synth->tail_frames -= BLOCK_FRAMES;
    return true;
}

void synth_silence(struct synth *synth) {
    memset(synth->voices, 0, sizeof synth->voices);
    memset(synth->line, 0, sizeof synth->line);
    synth->tail_frames = synth->rumble = synth->dulled = 0;
}
