/* A level playing itself for ever, the same way every time: behind the title, in --timedemo and
 * in the benchmarks. */
#pragma once

#include "app/loading/loaded_level.h"
#include "ui/view.h"

enum {
    TIMEDEMO_LEVEL = 4, /* of the campaign */
    TIMEDEMO_FRAMES = 1800,
};

struct attract;

/* Takes the level, even when it fails. A NULL level fails with `error` as it stands, so that the
 * result of loaded_level_open() can be passed straight in. */
struct attract *attract_create(struct loaded_level *loaded, const struct level_start *start,
                               struct error *error);
void attract_destroy(struct attract *attract); /* accepts NULL */

/* One tick. Death or the exit starts the level again, which is all that allocates or can fail. */
bool attract_advance(struct attract *attract, struct view *view, struct error *error);

const struct loaded_level *attract_level(const struct attract *attract);

/* Draws the latest tick as play would. `request` needs a caster, and nothing else. */
struct render_stats attract_draw(const struct attract *attract, struct view *view,
                                 struct view_request request, const struct surface *target);
