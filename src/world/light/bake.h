/* Working out samples. Each is the sum of its daylight and of every light's weight times its
 * colour, so that a light can be taken out again exactly. */
#pragma once

#include "world/light/layout.h"

/* Ambient light and the sun, for all the sides of a cell. */
void bake_daylight(struct lightmap *map, const struct world *world, int x, int y);

/* Gives a light that is dark a new source. */
void bake_weights(struct lightmap *map, const struct world *world, struct light_weights *light,
                  struct light_source source);

/* Changes the sums to count the light in this colour. */
void bake_colour(struct lightmap *map, struct light_weights *light, uint32_t rgb);

/* Sets the curve from sums to samples. The samples follow once they are refreshed. */
void bake_tones(struct lightmap *map, int brightness);
void bake_refresh(struct lightmap *map, const struct sample_grid *grid);

/* The means of simple lighting, and the light on rooftops. */
void bake_groups(struct lightmap *map);
void bake_means(struct lightmap *map, const struct world *world);
