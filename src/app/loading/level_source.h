/* Which level is meant: one of a pack, a level file, text that is in no file, or a floor of an
 * endless run. */
#pragma once

#include "level/files.h"

struct level_source {
    int number;       /* in its pack, from 1; 0 for a level file, or for text alone */
    const char *path; /* of that pack or file; NULL for the built-in pack, and for text alone */
    /* If set, the level's name in its pack. It outranks the number, which an edit may shift. */
    const char *entry;
    /* If set, it is read in place of the level's own file, which need not exist. */
    const char *text;
    size_t text_length;
    /* With a depth, it is the floor that is generated from these, and the rest are not set. */
    uint32_t seed;
    int depth;
};

static inline bool level_source_is_set(struct level_source source) {
    return source.number != 0 || source.path != NULL || source.text != NULL || source.depth != 0;
}

/* Opens the files that the level can name, and corrects `number` by the entry. On failure they are
 * none at all. */
bool level_source_open(struct level_source *source, struct level_files *files, struct error *error);
