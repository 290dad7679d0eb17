/* How the automap shows mechanisms, and its legend for them. */
#pragma once

#include "game/game.h"
#include "ui/draw/plan.h"

void map_mark_draw(const struct plan *plan, struct rect cell, enum map_feature feature);

/* `features` has a bit for each kind to explain. Cuts its lines off the bottom of `space`. */
void map_legend_draw(const struct canvas *canvas, struct rect *space, unsigned features);
