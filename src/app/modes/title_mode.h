/* A pack's title, with its first level playing itself behind it. */
#pragma once

#include "app/endless/seed.h"
#include "app/loading/pack_pictures.h"
#include "app/modes/attract.h"
#include "app/services.h"

struct title_mode {
    struct pack *pack; /* NULL only if even the built-in one cannot be opened */
    struct bitmap logo, small_logo;
    struct attract *attract;    /* NULL if it has failed, or if the level is still */
    struct loaded_level *still; /* one that is too large to play itself */
    enum difficulty difficulty; /* offered for a new game */
    struct seed_entry seed_entry;
};

/* Takes the pack. */
struct title_mode title_mode_begin(struct services *services, struct pack *pack,
                                   enum difficulty difficulty);
void title_mode_end(struct title_mode *title);

/* The one behind it; NULL for none. */
const struct loaded_level *title_mode_level(const struct title_mode *title);

/* Needs `attract`. */
void title_mode_tick(struct title_mode *title, struct services *services);
void title_mode_show(const struct title_mode *title, struct view_request *request);
