#include "noise.h"

#include "base/random.h"
#include "maths.h"

double noise_white(int x, int y, int seed) {
    struct random random = {(uint32_t)x * 73856093U ^ (uint32_t)y * 19349663U ^
                            (uint32_t)seed * 83492791U};
    return random_next(&random) / (double)UINT32_MAX;
}

static double lattice(double x, double y, int across, int down, int seed) {
    int left = (int)floor(x);
    int top = (int)floor(y);
    double rows[2];
    for (int i = 0; i < 2; i++) {
        int row = wrap(top + i, down);
        rows[i] = mix(noise_white(wrap(left, across), row, seed),
                      noise_white(wrap(left + 1, across), row, seed), smooth_step(0, 1, x - left));
    }
    return mix(rows[0], rows[1], smooth_step(0, 1, y - top)) * 2 - 1;
}

double noise_clouds(double u, double v, int across, int down, int seed) {
    double sum = 0;
    for (int scale = 1; scale <= 4; scale *= 2) {
        int columns = across * scale;
        int rows = down * scale;
        sum += lattice(u * columns + 0.37, v * rows + 0.61, columns, rows, seed + scale) / scale;
    }
    return sum / 1.75;
}

double noise_solid(double x, double y, double z) {
    enum {
        PERIOD = 256
    };
    int layer = (int)floor(z);
    return mix(lattice(x, y, PERIOD, PERIOD, layer), lattice(x, y, PERIOD, PERIOD, layer + 1),
               smooth_step(0, 1, z - layer));
}

struct stone noise_stones(double u, double v, int across, int down, int seed) {
    struct stone stone = {0};
    double nearest = INFINITY;
    double second = INFINITY;
    for (int i = 0; i < 25; i++) {
        int column = (int)floor(u * across) + i % 5 - 2;
        int row = (int)floor(v * down) + i / 5 - 2;
        int id = wrap(row, down) * across + wrap(column, across);
        double x = u * across - column - mix(0.1, 0.9, noise_white(id, 0, seed));
        double y = v * down - row - mix(0.1, 0.9, noise_white(id, 1, seed));
        double distance = hypot(x, y);
        second = fmin(second, fmax(distance, nearest));
        if (distance < nearest) {
            nearest = distance;
            stone = (struct stone){x, y, 0, noise_white(id, 2, seed)};
        }
    }
    stone.margin = (second - nearest) / 2;
    return stone;
}
