/* Step 5: heights. `cc 5-heights.c -lm && ./a.out` writes picture.bmp. */
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>

#define WIDTH 640
#define HEIGHT 360
#define HORIZON (HEIGHT / 2.0)
#define FOCAL (WIDTH / 2.0) /* (WIDTH / 2) / tan(fov / 2), for a fov of 90 degrees */
#define MAP_WIDTH 12
#define MAP_HEIGHT 7
#define TEXELS 8 /* along each side of a texture; a power of two */
#define WALL 0
#define FLOOR 1
#define CEILING 2

/* # is a wall, a digit a floor that many eighths of a tile high, and = a low ceiling. */
static const char map[MAP_HEIGHT][MAP_WIDTH + 1] = {
    "############", /* 0 */
    "#...1234...#", /* 1 */
    "#...1234...#", /* 2 */
    "#......=...#", /* 3 */
    "#......=...#", /* 4 */
    "#...1..#...#", /* 5 */
    "############", /* 6 */
};

/* The textures side by side, with a letter for each texel: WALL|FLOOR|CEILING. */
static const unsigned char art[TEXELS][80] = {
    "--------|-SSSSSSS|bbbbbbbb", /* 0 */
    "RRRRRRR-|-Sssssss|bBBBBBBB", /* 1 */
    "Rrrrrrr-|-Sssssss|bBBBBBBB", /* 2 */
    "Rrrrrrr-|-Sssssss|bBBYYBBB", /* 3 */
    "--------|-Sssssss|bBBYYBBB", /* 4 */
    "RRR-RRRR|-Sssssss|bBBBBBBB", /* 5 */
    "rrr-Rrrr|-Sssssss|bBBBBBBB", /* 6 */
    "rrr-Rrrr|--------|bBBBBBBB", /* 7 */
};
static const uint32_t palette[256] = {
    ['R'] = 0xc8683c, ['r'] = 0xa84c30, ['-'] = 0x484040, ['S'] = 0xb0a890,
    ['s'] = 0x908870, ['B'] = 0x48608c, ['b'] = 0x304060, ['Y'] = 0xfff0a0};

struct camera {
    double x, y, z;              /* the eye, in tiles */
    double heading_x, heading_y; /* the way that it looks, one tile long */
};

struct ray {
    struct camera eye;
    double along_x, along_y; /* how far it moves for each tile of depth */
    int cell_x, cell_y;      /* the cell that it has entered, */
    double depth;            /* at this depth, */
    bool is_x_line;          /* over a line of constant x, or else of constant y */
};

static int cell_at(double x, double y) {
    return x >= 0 && x < MAP_WIDTH && y >= 0 && y < MAP_HEIGHT ? map[(int)y][(int)x] : '#';
}

static double floor_z(int cell) {
    return cell >= '1' && cell <= '9' ? (cell - '0') / 8.0 : 0;
}

static double ceiling_z(int cell) {
    return cell == '#' ? 0 : cell == '=' ? 1 : 2; /* a wall's ceiling lies on its floor */
}

static struct ray aim(struct camera eye, int column) {
    double right_x = -eye.heading_y, right_y = eye.heading_x;
    double offset = (column + 0.5 - WIDTH / 2.0) / FOCAL;
    struct ray ray = {.eye = eye, .cell_x = (int)eye.x, .cell_y = (int)eye.y};
    ray.along_x = eye.heading_x + right_x * offset;
    ray.along_y = eye.heading_y + right_y * offset;
    return ray;
}

/* Along one axis: the depth of the grid line by which a ray leaves its cell. */
static double depth_to_leave(int cell, double eye, double along) {
    int line = along > 0 ? cell + 1 : cell;
    return along == 0 ? INFINITY : (line - eye) / along;
}

/* Takes the ray over the nearest grid line, into the next cell. */
static void advance(struct ray *ray) {
    double next_x = depth_to_leave(ray->cell_x, ray->eye.x, ray->along_x);
    double next_y = depth_to_leave(ray->cell_y, ray->eye.y, ray->along_y);
    ray->is_x_line = next_x < next_y;
    if (ray->is_x_line) {
        ray->cell_x += ray->along_x > 0 ? 1 : -1;
    } else {
        ray->cell_y += ray->along_y > 0 ? 1 : -1;
    }
    ray->depth = fmax(fmin(next_x, next_y), 1.0 / 256); /* never 0, for we divide by it */
}

/* The first row whose centre is below a point at this height and depth, from 0 to HEIGHT. */
static int row_of(struct camera eye, double z, double depth) {
    double row = HORIZON - (z - eye.z) * FOCAL / depth;
    return (int)fmin(fmax(row + 0.5, 0), HEIGHT);
}

/* u runs across the texture and v down it, and it repeats at every whole number. */
static uint32_t texel(int texture, double u, double v) {
    int x = (int)floor(u * TEXELS) & (TEXELS - 1), y = (int)floor(v * TEXELS) & (TEXELS - 1);
    return palette[art[y][texture * (TEXELS + 1) + x]];
}

/* Multiplies red, green and blue by the light, and by what 20 tiles of black fog leave. */
static uint32_t shade(uint32_t colour, double light, double depth) {
    double share = light * fmax(1 - depth / 20, 0);
    uint32_t red = (colour >> 16) * share, green = (colour >> 8 & 255) * share;
    return red << 16 | green << 8 | (uint32_t)((colour & 255) * share);
}

static uint32_t wall_colour(struct ray ray, int row) {
    double x = ray.eye.x + ray.depth * ray.along_x, y = ray.eye.y + ray.depth * ray.along_y;
    double z = ray.eye.z + (HORIZON - (row + 0.5)) * ray.depth / FOCAL;
    double u = ray.is_x_line ? (ray.along_x > 0 ? y : -y) : (ray.along_y > 0 ? -x : x);
    return shade(texel(WALL, u, -z), ray.is_x_line ? 1 : 0.7, ray.depth);
}

/* A flat is a floor or a ceiling. This one is at height z. */
static uint32_t flat_colour(struct ray ray, int row, int texture, double z) {
    double depth = (z - ray.eye.z) * FOCAL / (HORIZON - (row + 0.5));
    double x = ray.eye.x + depth * ray.along_x, y = ray.eye.y + depth * ray.along_y;
    return shade(texel(texture, x, y), 1, depth);
}

/* The rows from `top` up to `bottom` are the window: those that are still empty. */
static void draw_column(uint32_t picture[HEIGHT][WIDTH], struct camera eye, int column) {
    struct ray ray = aim(eye, column);
    int top = 0, bottom = HEIGHT;
    while (top < bottom) {
        int here = cell_at(ray.cell_x, ray.cell_y);
        advance(&ray);
        int next = cell_at(ray.cell_x, ray.cell_y);
        for (; top < bottom && top < row_of(eye, ceiling_z(here), ray.depth); top++) {
            picture[top][column] = flat_colour(ray, top, CEILING, ceiling_z(here));
        }
        for (; top < bottom && bottom > row_of(eye, floor_z(here), ray.depth); bottom--) {
            picture[bottom - 1][column] = flat_colour(ray, bottom - 1, FLOOR, floor_z(here));
        }
        for (; top < bottom && top < row_of(eye, ceiling_z(next), ray.depth); top++) {
            picture[top][column] = wall_colour(ray, top);
        }
        for (; top < bottom && bottom > row_of(eye, floor_z(next), ray.depth); bottom--) {
            picture[bottom - 1][column] = wall_colour(ray, bottom - 1);
        }
    }
}

/* A BMP file is "BM", 13 numbers that give its size and format, and the pixels as 0xRRGGBB. */
static bool save(uint32_t picture[HEIGHT][WIDTH], const char *name) {
    int32_t header[13] = {54 + 4 * WIDTH * HEIGHT, 0, 54, 40, WIDTH, -HEIGHT, 1 | 32 << 16};
    FILE *file = fopen(name, "wb");
    return file && fputs("BM", file) >= 0 && fwrite(header, sizeof header, 1, file) == 1 &&
           fwrite(picture, sizeof picture[0], HEIGHT, file) == HEIGHT && fclose(file) == 0;
}

int main(int argc, char **argv) {
    double x, y, degrees;
    if (sscanf(argc > 1 ? argv[1] : "2.5,3.5,80", "%lf,%lf,%lf", &x, &y, &degrees) != 3 ||
        cell_at(x, y) == '#' || !isfinite(degrees)) {
        fprintf(stderr, "Give X,Y,DEGREES for a place that is not in a wall, as in 2.5,3.5,80\n");
        return 1;
    }
    double radians = degrees / 180 * 3.14159265358979; /* clockwise from north */
    struct camera eye = {x, y, floor_z(cell_at(x, y)) + 0.5, sin(radians), -cos(radians)};
    static uint32_t picture[HEIGHT][WIDTH];
    for (int column = 0; column < WIDTH; column++) {
        draw_column(picture, eye, column);
    }
    if (!save(picture, "picture.bmp")) {
        perror("picture.bmp");
        return 1;
    }
    return 0;
}
