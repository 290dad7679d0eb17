/* A game's state as a series of records, each a word and some numbers. One table of fields for
 * each kind of record serves saving, loading and hashing alike. */
#pragma once

#include "game/game.h"

enum {
    MAX_RECORD_VALUES = 32
};

struct record {
    char tag[16];
    int32_t values[MAX_RECORD_VALUES];
    int count;
};

/* The first is the one that record_read_start reads. */
void records_list(const struct game *game, void (*visit)(void *context, const struct record *),
                  void *context);

/* What a game was started from. */
struct game_start {
    uint32_t fingerprint;
    struct game_options options;
    struct inventory inventory;
};

/* Each is false for a record of the wrong kind or length, or with a value out of range. */
bool record_read_start(const struct record *record, struct game_start *start);
bool record_apply(const struct record *record, struct game *game);
