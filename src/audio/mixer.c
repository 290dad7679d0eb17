#include "audio/mixer.h"

#include "audio/effects/effects.h"
#include "audio/files/playback.h"
#include "audio/limiter.h"
#include "audio/music/sequencer.h"

#include <stdatomic.h>
#include <stdlib.h>

enum {
    MAX_WAITING_CUES = 64,
    FADE_STEP = FIXED_ONE / 256, /* of the music's gain in a block: a third of a second in all */
    PREVIEW_MS = 1500,
    AMBIENCE_MS = 1000,
};

static const struct echo concrete_room = {.frames = 83 * FRAMES_PER_MS, .amount = FIXED(1, 4)};

struct mixer {
    /* Written by the directing thread. */
    struct cue cues[MAX_WAITING_CUES];
    atomic_uint cues_sent;
    atomic_int wanted_music, effects_volume, music_volume;
    atomic_bool is_music_paused;
    atomic_int ambience_left[AMBIENCE_COUNT], ambience_right[AMBIENCE_COUNT];
    atomic_uint ambiences_sent;
    const struct sound_bank *latest_bank;

    /* A bank goes to the rendering thread by the first, and comes back by the second. Whichever
     * thread takes it out holds the mixer's share of it. */
    struct sound_bank *_Atomic next_bank, *_Atomic spent_bank;

    /* Written by the rendering thread. */
    atomic_uint cues_taken;
    struct sound_bank *bank;
    struct clip_player clips;
    struct track_player track;
    struct synth effects;
    struct ambience_player ambience;
    struct ambience_levels wanted_ambience;
    unsigned ambiences_taken;
    int ambience_blocks; /* until it is too old */
    struct sequencer sequencer;
    enum music music;
    fixed music_gain;
    int heard_music_volume;
    int preview_blocks; /* for which paused music plays, after its volume changed */
    struct limiter limiter;
    struct block block;
    int unread_frames; /* at the end of `block` */
    bool is_audible;
};

struct mixer *mixer_create(void) {
    struct mixer *mixer = calloc(1, sizeof *mixer);
    if (mixer != NULL) {
        mixer->effects.echo = concrete_room;
        mixer->heard_music_volume = 100;
        mixer_set_volumes(mixer, 100, 100);
    }
    return mixer;
}

void mixer_destroy(struct mixer *mixer) {
    if (mixer != NULL) {
        sound_bank_release(mixer->next_bank);
        sound_bank_release(mixer->spent_bank);
        sound_bank_release(mixer->bank);
        free(mixer);
    }
}

void mixer_set_bank(struct mixer *mixer, struct sound_bank *bank) {
    sound_bank_release(atomic_exchange(&mixer->spent_bank, NULL));
    if (bank != NULL && bank != mixer->latest_bank) {
        mixer->latest_bank = bank;
        sound_bank_release(atomic_exchange(&mixer->next_bank, sound_bank_share(bank)));
    }
}

void mixer_play(struct mixer *mixer, struct cue cue) {
    unsigned sent = mixer->cues_sent;
    if (sent - mixer->cues_taken < MAX_WAITING_CUES) {
        mixer->cues[sent % MAX_WAITING_CUES] = cue;
        mixer->cues_sent = sent + 1;
    }
}

void mixer_set_music(struct mixer *mixer, enum music music, bool is_paused) {
    mixer->wanted_music = music;
    mixer->is_music_paused = is_paused;
}

void mixer_set_ambience(struct mixer *mixer, struct ambience_levels levels) {
    ambience_keep_loudest(&levels);
    for (int i = 0; i < AMBIENCE_COUNT; i++) {
        mixer->ambience_left[i] = levels.of[i].left;
        mixer->ambience_right[i] = levels.of[i].right;
    }
    mixer->ambiences_sent++;
}

void mixer_set_volumes(struct mixer *mixer, int effects, int music) {
    mixer->effects_volume = effects;
    mixer->music_volume = music;
}

void mixer_catch_up(struct mixer *mixer) {
    mixer->cues_taken = mixer->cues_sent;
    synth_silence(&mixer->effects);
    mixer->clips = (struct clip_player){0};
    mixer->ambiences_taken = mixer->ambiences_sent;
    mixer->ambience.levels = mixer->wanted_ambience = (struct ambience_levels){0};
    mixer->music_gain = 0;
    mixer->limiter = (struct limiter){0};
    mixer->unread_frames = 0;
}

/* Squared, so that a slider's steps sound about even. */
static fixed gain_of(int volume) {
    return fixed_from_percent(volume) * volume / 100;
}

/* Music from the old bank fades out first. */
static void follow_bank(struct mixer *mixer) {
    bool has_track = mixer->music >= MUSIC_FIRST_FILE;
    if (mixer->next_bank == NULL || mixer->spent_bank != NULL ||
        (has_track && mixer->music_gain > 0)) {
        return;
    }
    mixer->clips = (struct clip_player){0};
    mixer->music = has_track ? MUSIC_NONE : mixer->music;
    mixer->spent_bank = mixer->bank;
    mixer->bank = atomic_exchange(&mixer->next_bank, NULL);
}

static void start_cue(struct mixer *mixer, const struct cue *cue) {
    const struct clip *clip = mixer->bank != NULL ? &mixer->bank->clips[cue->sound] : NULL;
    if (clip != NULL && clip->samples != NULL) {
        clip_player_start(&mixer->clips, clip, effect_gain(cue->distance, cue->bearing));
    } else if (cue->sound < SOUND_COUNT) {
        effect_play(&mixer->effects, cue->sound, cue->distance, cue->bearing);
    }
}

/* Of one sound from many places at once, such as a shotgun's ricochets, only the nearest plays. */
static void start_cues(struct mixer *mixer) {
    const struct cue *nearest[SOUND_LIMIT] = {0};
    unsigned sent = mixer->cues_sent;
    for (unsigned i = mixer->cues_taken; i != sent; i++) {
        const struct cue *cue = &mixer->cues[i % MAX_WAITING_CUES];
        if (nearest[cue->sound] == NULL || cue->distance < nearest[cue->sound]->distance) {
            nearest[cue->sound] = cue;
        }
    }
    for (int sound = 0; sound < SOUND_LIMIT; sound++) {
        if (nearest[sound] != NULL) {
            start_cue(mixer, nearest[sound]);
        }
    }
    mixer->cues_taken = sent;
}

static void start_music(struct mixer *mixer, enum music music) {
    mixer->music = music;
    if (music < MUSIC_FIRST_FILE) {
        sequencer_start(&mixer->sequencer, song_of(music));
    } else {
        track_player_start(&mixer->track, mixer->bank != NULL
                                              ? mixer->bank->tracks[music - MUSIC_FIRST_FILE]
                                              : NULL);
    }
}

static void fade_music(struct mixer *mixer) {
    enum music wanted = mixer->wanted_music;
    if (wanted >= MUSIC_FIRST_FILE && mixer->next_bank != NULL) {
        wanted = MUSIC_NONE; /* It is one of that bank's. */
    }
    int volume = mixer->music_volume;
    if (volume != mixer->heard_music_volume) {
        mixer->heard_music_volume = volume;
        mixer->preview_blocks = blocks_from_ms(PREVIEW_MS);
    }
    mixer->preview_blocks = int_max(mixer->preview_blocks - 1, 0);
    bool is_wanted = wanted != MUSIC_NONE && (!mixer->is_music_paused || mixer->preview_blocks > 0);
    if (wanted != mixer->music && mixer->music_gain == 0) {
        start_music(mixer, wanted);
    }
    fixed target = is_wanted && wanted == mixer->music ? gain_of(volume) : 0;
    mixer->music_gain += int_clamp(target - mixer->music_gain, -FADE_STEP, FADE_STEP);
}

static void follow_ambience(struct mixer *mixer) {
    unsigned sent = mixer->ambiences_sent;
    if (sent != mixer->ambiences_taken) {
        mixer->ambiences_taken = sent;
        mixer->ambience_blocks = blocks_from_ms(AMBIENCE_MS);
        for (int i = 0; i < AMBIENCE_COUNT; i++) {
            mixer->wanted_ambience.of[i] =
                (struct stereo){mixer->ambience_left[i], mixer->ambience_right[i]};
        }
    }
    mixer->ambience_blocks = int_max(mixer->ambience_blocks - 1, 0);
    if (mixer->ambience_blocks == 0 || mixer->is_music_paused) {
        mixer->wanted_ambience = (struct ambience_levels){0};
    }
}

static void mix_block(struct mixer *mixer) {
    follow_bank(mixer);
    start_cues(mixer);
    fade_music(mixer);
    follow_ambience(mixer);
    struct block music = {0};
    if (mixer->music_gain > 0 && mixer->music >= MUSIC_FIRST_FILE) {
        track_player_mix(&mixer->track, &music);
    } else if (mixer->music_gain > 0) {
        sequencer_mix(&mixer->sequencer, &music);
    }
    mixer->block = (struct block){0};
    bool has_ambience = ambience_mix(&mixer->ambience, &mixer->wanted_ambience, &mixer->block);
    mixer->is_audible =
        synth_mix_over(&mixer->effects, &mixer->block, has_ambience) || mixer->music_gain > 0;
    /* After the echo, since a recording has its own. */
    mixer->is_audible |= clip_player_mix(&mixer->clips, &mixer->block);
    fixed effects_gain = gain_of(mixer->effects_volume);
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        struct stereo *frame = &mixer->block.frames[i];
        frame->left = fixed_mul(frame->left, effects_gain) +
                      fixed_mul(music.frames[i].left, mixer->music_gain);
        frame->right = fixed_mul(frame->right, effects_gain) +
                       fixed_mul(music.frames[i].right, mixer->music_gain);
    }
    limiter_apply(&mixer->limiter, &mixer->block);
    mixer->unread_frames = BLOCK_FRAMES;
}

bool mixer_render(struct mixer *mixer, int16_t *samples, int frames) {
    for (int i = 0; i < frames; i++) {
        if (mixer->unread_frames == 0) {
            mix_block(mixer);
        }
        struct stereo frame = mixer->block.frames[BLOCK_FRAMES - mixer->unread_frames--];
        *samples++ = (int16_t)(frame.left / 2);
        *samples++ = (int16_t)(frame.right / 2);
    }
    return mixer->is_audible;
}
