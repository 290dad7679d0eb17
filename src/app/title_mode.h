/* The title, with a level playing itself behind it. */
#pragma once

#include "app/attract.h"
#include "app/services.h"

struct title_mode {
    struct attract *attract;    /* NULL if it has failed */
    enum difficulty difficulty; /* offered for a new game */
};

struct title_mode title_mode_begin(struct services *services, enum difficulty difficulty);
void title_mode_end(struct title_mode *title);

/* Needs `attract`. */
void title_mode_tick(struct title_mode *title, struct services *services);
void title_mode_show(const struct title_mode *title, struct view_request *request);
