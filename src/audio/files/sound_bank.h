/* The sounds and music that a level has from files. Sounds are decoded when they are added. Music
 * stays as it is in its file, and is decoded as it plays. */
#pragma once

#include "audio/files/sound_file.h"
#include "audio/music/music.h"
#include "base/sound.h"

enum {
    MAX_CLIP_SECONDS = 30,
    MAX_CLIP_FILE_BYTES = 16 << 20,
    MAX_BANK_FRAMES = 16 << 20,      /* of all its clips: nearly six minutes at 48 kHz */
    MAX_BANK_CLIP_BYTES = 128 << 20, /* of their files */
    MAX_BANK_MUSIC_BYTES = 64 << 20,
};

/* A sound in one channel, since the mixer gives it a place. */
struct clip {
    int16_t *samples; /* NULL for none */
    int frames, rate;
    int volume; /* percent */
};

struct sound_bank {
    int users;
    struct clip clips[SOUND_LIMIT];
    struct sound_file *tracks[MAX_MUSIC_FILES];
    int track_count;
    int frames;
    size_t clip_bytes, music_bytes;
};

/* An empty one, with one user. NULL when out of memory. */
struct sound_bank *sound_bank_create(void);

/* One thread at a time may call these. The last user's release frees it, and accepts NULL. */
struct sound_bank *sound_bank_share(struct sound_bank *bank);
void sound_bank_release(struct sound_bank *bank);

/* Both take the bytes, and are for before it is shared. Their errors name no file. */
bool sound_bank_add_clip(struct sound_bank *bank, enum sound sound, int volume,
                         struct file_contents contents, struct error *error);
/* MUSIC_NONE on failure. */
enum music sound_bank_add_track(struct sound_bank *bank, struct file_contents contents,
                                struct error *error);
