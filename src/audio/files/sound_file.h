/* WAV, AIFF, FLAC, Ogg and MP3 files, told apart by content and decoded by libsndfile. */
#pragma once

#include "base/file.h"

#include <stdint.h>

struct sample_pair {
    int16_t left, right;
};

struct sound_file;

/* False in a build without libsndfile, where no file opens. */
bool sound_files_are_supported(void);

/* Takes the bytes, even on failure, which gives NULL. The error names no file. */
struct sound_file *sound_file_open(struct file_contents contents, struct error *error);
void sound_file_close(struct sound_file *file); /* accepts NULL */

int sound_file_rate(const struct sound_file *file); /* frames a second */

/* Decodes up to `count` frames, as stereo whatever the file has. 0 at the end, or at damage. */
int sound_file_read(struct sound_file *file, struct sample_pair *frames, int count);
void sound_file_rewind(struct sound_file *file);
