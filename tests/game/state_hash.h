#pragma once

#include "base/hash.h"
#include "base/text_buffer.h"
#include "game/save/state.h"

#include <check.h>

/* Of everything that a save holds of the game. */
static inline uint32_t state_hash(const struct game *game) {
    struct text_buffer buffer;
    ck_assert(text_buffer_open(&buffer));
    state_print(game, buffer.stream);
    ck_assert(text_buffer_close(&buffer));
    uint32_t hash = hash_add_bytes(HASH_START, buffer.text, buffer.length);
    free(buffer.text);
    return hash;
}
