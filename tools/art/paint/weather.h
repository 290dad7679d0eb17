/* Wear and dirt for textures. Each spares flat paint; `seed` picks one of many patterns. */
#pragma once

#include "canvas.h"

/* noise_clouds() over the whole canvas. */
double weather_clouds(const struct canvas *canvas, int x, int y, int across, int down, int seed);

/* Blotches and per-texel grain, each of about that many shades. */
void weather_mottle(struct canvas *canvas, double blotches, double grain, int seed);

/* Dents the surface by about `depth` texels. */
void weather_roughen(struct canvas *canvas, double depth, int seed);

/* Dark runs that start under ledges. */
void weather_streak(struct canvas *canvas, double shades, int seed);

/* Turns about `share` of the surface, low places first, to rust, moss or the like. */
void weather_stain(struct canvas *canvas, enum ramp ramp, double share, int seed);

/* Wears about `share` of what is in `ramp` through to `under`. */
void weather_chip(struct canvas *canvas, enum ramp ramp, enum ramp under, double share, int seed);

void weather_scratch(struct canvas *canvas, int count, int seed);
void weather_pit(struct canvas *canvas, int count, int seed);

/* A jagged split that sets off `heading` degrees clockwise from the right, and tapers away. */
void weather_crack(struct canvas *canvas, double x, double y, double heading, int length,
                   double width);
