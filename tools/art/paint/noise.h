/* Repeatable randomness: the same arguments always give the same value. */
#pragma once

/* From 0 to 1, unrelated to its neighbours. */
double noise_white(int x, int y, int seed);

/* From -1 to 1, three octaves. It repeats when `u` or `v` grows by 1, and has about `across` by
 * `down` blotches in that square. */
double noise_clouds(double u, double v, int across, int down, int seed);

/* From -1 to 1, with blotches about one unit wide. */
double noise_solid(double x, double y, double z);

/* Where a point lies in a mosaic of irregular stones. Distances are in stones. */
struct stone {
    double x, y;   /* from the stone's middle */
    double margin; /* from the nearest joint */
    double tag;    /* 0 to 1, the same all over one stone */
};

/* Repeats as noise_clouds() does. */
struct stone noise_stones(double u, double v, int across, int down, int seed);
