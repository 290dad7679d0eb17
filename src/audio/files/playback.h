/* Plays a sound bank's clips and tracks at AUDIO_RATE, whatever their own rates. */
#pragma once

#include "audio/files/sound_bank.h"
#include "audio/format.h"

enum {
    CLIP_VOICES = 16,
    TRACK_CHUNK_FRAMES = 256,
};

/* All zeros is silent, as is the next. */
struct clip_player {
    struct clip_voice {
        const struct clip *clip; /* NULL when it is free */
        int64_t position;        /* 16.16 frames */
        struct stereo gain;
    } voices[CLIP_VOICES];
};

/* With no voice free, it takes the one that has played longest. */
void clip_player_start(struct clip_player *player, const struct clip *clip, struct stereo gain);

/* Adds the next block. False if there was nothing to add. */
bool clip_player_mix(struct clip_player *player, struct block *out);

struct track_player {
    struct sound_file *file;
    struct sample_pair chunk[TRACK_CHUNK_FRAMES];
    int count, taken; /* of its frames */
    int pass_frames;  /* since the track last began */
    struct sample_pair previous, next;
    fixed between; /* those two */
};

/* From its beginning, and round for ever. NULL is silence. */
void track_player_start(struct track_player *player, struct sound_file *file);

/* Writes the next block. */
void track_player_mix(struct track_player *player, struct block *out);
