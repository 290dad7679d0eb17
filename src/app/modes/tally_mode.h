/* The figures of a finished level and, after a pack's last, the ending. Nothing moves. */
#pragma once

#include "app/loading/pack_pictures.h"
#include "app/modes/playthrough.h"

struct tally_mode {
    struct playthrough playthrough;
    struct menu_tally tally;
    bool shows_ending;
    struct bitmap ending_picture;
};

static inline bool tally_mode_ends_pack(const struct tally_mode *tally) {
    const struct loaded_level *loaded = tally->playthrough.loaded;
    return loaded_level_pack(loaded) != NULL && loaded_level_next(loaded).number == 0;
}

static inline enum music tally_mode_music(const struct tally_mode *tally) {
    const struct level_sounds *sounds = &tally->playthrough.loaded->sounds;
    return tally->shows_ending ? sounds->ending : sounds->title;
}
