/* Feeds the reader of sound files, and plays what it accepts both as a sound and as music. */
#include "audio/files/playback.h"
#include "require.h"

#include <stdlib.h>
#include <string.h>

enum {
    BLOCKS = 200
};

/* libsndfile 1.2 loses a few KB when it refuses a damaged Ogg file. */
const char *leaks_to_ignore(void) __asm__("__lsan_default_suppressions");

const char *leaks_to_ignore(void) {
    return "leak:libvorbis\nleak:libogg\n";
}

static struct file_contents copy_of(const uint8_t *data, size_t size) {
    char *bytes = calloc(size + 1, 1);
    require(bytes != NULL);
    return (struct file_contents){memcpy(bytes, data, size), size};
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    struct sound_bank *bank = sound_bank_create();
    struct clip_player clips = {0};
    struct track_player track;
    struct error error;
    if (sound_bank_add_clip(bank, SOUND_PISTOL, 400, copy_of(data, size), &error)) {
        clip_player_start(&clips, &bank->clips[SOUND_PISTOL], (struct stereo){FIXED_ONE, 0});
    }
    sound_bank_add_track(bank, copy_of(data, size), &error);
    track_player_start(&track, bank->tracks[0]);
    for (int i = 0; i < BLOCKS && bank->track_count > 0; i++) {
        struct block block;
        track_player_mix(&track, &block);
        clip_player_mix(&clips, &block);
    }
    sound_bank_release(bank);
    return 0;
}
