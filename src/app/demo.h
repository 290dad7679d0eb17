/* A level playing itself for ever, the same way every time: behind the title, in --timedemo and
 * in the benchmarks. */
#pragma once

#include "app/stage.h"
#include "ui/view.h"

enum {
    DEMO_TYPICAL_LEVEL = 4, /* of the campaign */
    DEMO_TIMED_FRAMES = 1800,
};

struct demo;

/* Takes the stage, even when it fails. A NULL stage fails with `error` as it stands, so that the
 * result of stage_load() can be passed straight in. */
struct demo *demo_create(struct stage *stage, const struct stage_start *start, struct error *error);
void demo_destroy(struct demo *demo); /* accepts NULL */

/* One tick. Death or the exit starts the level again, which is all that allocates or can fail. */
bool demo_advance(struct demo *demo, struct view *view, struct error *error);

const struct stage *demo_stage(const struct demo *demo);

/* Draws the latest tick as play would. `request` needs a caster, and nothing else. */
struct render_stats demo_draw(const struct demo *demo, struct view *view,
                              struct view_request request, const struct surface *target);
