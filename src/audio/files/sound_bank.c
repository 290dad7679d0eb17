#include "audio/files/sound_bank.h"

#include "base/array.h"
#include "base/fixed.h"

#include <stdlib.h>

struct sound_bank *sound_bank_create(void) {
    struct sound_bank *bank = calloc(1, sizeof *bank);
    return bank != NULL ? sound_bank_share(bank) : NULL;
}

struct sound_bank *sound_bank_share(struct sound_bank *bank) {
    bank->users++;
    return bank;
}

void sound_bank_release(struct sound_bank *bank) {
    if (bank == NULL || --bank->users > 0) {
        return;
    }
    for (int i = 0; i < SOUND_LIMIT; i++) {
        free(bank->clips[i].samples);
    }
    for (int i = 0; i < bank->track_count; i++) {
        sound_file_close(bank->tracks[i]);
    }
    free(bank);
}

/* A header's length may be a lie, so it decodes until the sound ends or is too long. */
static bool decode(struct clip *clip, struct sound_file *file, struct error *error) {
    struct sample_pair chunk[256];
    int capacity = 0;
    for (int count; (count = sound_file_read(file, chunk, ARRAY_LENGTH(chunk))) > 0;) {
        if (clip->frames + count > MAX_CLIP_SECONDS * clip->rate) {
            return error_set(error, "it is longer than the limit of %d seconds for a sound",
                             MAX_CLIP_SECONDS);
        }
        if (clip->frames + count > capacity) {
            capacity += capacity / 4 + clip->rate / 8;
            int16_t *larger = realloc(clip->samples, capacity * sizeof *larger);
            if (larger == NULL) {
                return error_set(error, "out of memory");
            }
            clip->samples = larger;
        }
        for (int i = 0; i < count; i++) {
            clip->samples[clip->frames++] = (int16_t)((chunk[i].left + chunk[i].right) / 2);
        }
    }
    return clip->frames > 0 || error_set(error, "it is damaged, or holds no sound");
}

bool sound_bank_add_clip(struct sound_bank *bank, enum sound sound, int volume,
                         struct file_contents contents, struct error *error) {
    bank->clip_bytes += contents.size;
    struct sound_file *file = sound_file_open(contents, error);
    if (file == NULL) {
        return false;
    }
    struct clip *clip = &bank->clips[sound];
    free(clip->samples);
    *clip = (struct clip){.rate = sound_file_rate(file), .volume = volume};
    bool is_decoded = decode(clip, file, error);
    sound_file_close(file);
    bank->frames += clip->frames;
    return is_decoded &&
           ((bank->frames <= MAX_BANK_FRAMES && bank->clip_bytes <= MAX_BANK_CLIP_BYTES) ||
            error_set(error,
                      "with this one the sounds pass the limit of %d MB decoded, or %d MB "
                      "of files",
                      MAX_BANK_FRAMES * (int)sizeof(int16_t) >> 20, MAX_BANK_CLIP_BYTES >> 20));
}

enum music sound_bank_add_track(struct sound_bank *bank, struct file_contents contents,
                                struct error *error) {
    bank->music_bytes += contents.size;
    struct sound_file *file = sound_file_open(contents, error);
    if (file == NULL) {
        return MUSIC_NONE;
    }
    if (bank->music_bytes > MAX_BANK_MUSIC_BYTES || bank->track_count == MAX_MUSIC_FILES) {
        error_set(error, "with this one the music passes the limit of %d MB; save it as Ogg",
                  MAX_BANK_MUSIC_BYTES >> 20);
    } else if (sound_file_read(file, &(struct sample_pair){0}, 1) == 0) {
        error_set(error, "it is damaged, or holds no sound");
    } else {
        bank->tracks[bank->track_count] = file;
        return MUSIC_FIRST_FILE + bank->track_count++;
    }
    sound_file_close(file);
    return MUSIC_NONE;
}
