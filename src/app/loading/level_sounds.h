/* The sounds and music of a level, its definitions and its pack. */
#pragma once

#include "audio/files/sound_bank.h"
#include "level/files.h"

/* All zero is silence. */
struct level_sounds {
    struct sound_bank *bank;
    enum music title, ending, boss;
    enum music files[MAX_LEVEL_MUSIC_FILES]; /* as the level lists them */
};

/* Adds every problem to `report`: as an error, or for a saved game, which must open whatever has
 * become of its files, as a note. Destroy them whatever happens. */
void level_sounds_load(struct level_sounds *sounds, const struct level *level,
                       const struct level_files *files, bool is_saved_game, struct report *report);
void level_sounds_destroy(struct level_sounds *sounds);

/* For a track that the level names. */
enum music level_sounds_track(const struct level_sounds *sounds, int track);

/* Calls `visit` with the name of each file that they are read from. False as soon as that is. */
bool level_visit_sound_files(const struct level *level, const struct level_files *files,
                             bool (*visit)(void *context, const char *name), void *context);
