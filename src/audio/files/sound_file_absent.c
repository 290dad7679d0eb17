/* Takes the place of sound_file.c in a build without libsndfile. */
#include "audio/files/sound_file.h"

#include <stdlib.h>

bool sound_files_are_supported(void) {
    return false;
}

struct sound_file *sound_file_open(struct file_contents contents, struct error *error) {
    free(contents.bytes);
    error_set(error, "this raybreach was built without libsndfile");
    return NULL;
}

void sound_file_close(struct sound_file *file) {
    (void)file;
}

int sound_file_rate(const struct sound_file *file) {
    (void)file;
    return 0;
}

int sound_file_read(struct sound_file *file, struct sample_pair *frames, int count) {
    (void)file;
    (void)frames;
    (void)count;
    return 0;
}

void sound_file_rewind(struct sound_file *file) {
    (void)file;
}
