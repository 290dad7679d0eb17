/* Step 4: sprites. `cc 4-sprites.c -lm && ./a.out` writes picture.bmp. */
#include <math.h>
#include <stdbool.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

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
#define SPRITE 3
#define SPRITE_COUNT 3

/* # is a wall. x runs east along a row, and y south. */
static const char map[MAP_HEIGHT][MAP_WIDTH + 1] = {
    "############", /* 0 */
    "#....#.....#", /* 1 */
    "#..........#", /* 2 */
    "#.......#..#", /* 3 */
    "#..........#", /* 4 */
    "#.....##...#", /* 5 */
    "############", /* 6 */
};

/* The textures side by side, with a letter for each texel: WALL|FLOOR|CEILING|SPRITE. */
static const unsigned char art[TEXELS][80] = {
    "--------|-SSSSSSS|bbbbbbbb|        ", /* 0 */
    "RRRRRRR-|-Sssssss|bBBBBBBB|   Gg   ", /* 1 */
    "Rrrrrrr-|-Sssssss|bBBBBBBB| G Gg   ", /* 2 */
    "Rrrrrrr-|-Sssssss|bBBYYBBB| G Gg g ", /* 3 */
    "--------|-Sssssss|bBBYYBBB| GGGg g ", /* 4 */
    "RRR-RRRR|-Sssssss|bBBBBBBB|   Gggg ", /* 5 */
    "rrr-Rrrr|-Sssssss|bBBBBBBB|  YYYS  ", /* 6 */
    "rrr-Rrrr|--------|bBBBBBBB|  YYSS  ", /* 7 */
};
static const uint32_t palette[256] = {
    ['R'] = 0xc8683c, ['r'] = 0xa84c30, ['-'] = 0x484040, ['S'] = 0xb0a890, ['s'] = 0x908870,
    ['B'] = 0x48608c, ['b'] = 0x304060, ['Y'] = 0xfff0a0, ['G'] = 0x68c848, ['g'] = 0x308838};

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

struct sprite {
    double x, y;          /* on the map */
    double depth, across; /* from the eye: how far ahead, and how far to the right */
};

static int cell_at(double x, double y) {
    return x >= 0 && x < MAP_WIDTH && y >= 0 && y < MAP_HEIGHT ? map[(int)y][(int)x] : '#';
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

/* Returns the wall's depth. */
static double draw_column(uint32_t picture[HEIGHT][WIDTH], struct camera eye, int column) {
    struct ray ray = aim(eye, column);
    do {
        advance(&ray);
    } while (cell_at(ray.cell_x, ray.cell_y) != '#');
    int top = row_of(eye, 1, ray.depth), bottom = row_of(eye, 0, ray.depth);
    for (int row = 0; row < HEIGHT; row++) {
        if (row < top) {
            picture[row][column] = flat_colour(ray, row, CEILING, 1);
        } else if (row < bottom) {
            picture[row][column] = wall_colour(ray, row);
        } else {
            picture[row][column] = flat_colour(ray, row, FLOOR, 0);
        }
    }
    return ray.depth;
}

static void draw_sprite(uint32_t picture[HEIGHT][WIDTH], const double wall_depths[WIDTH],
                        struct camera eye, struct sprite sprite) {
    double scale = FOCAL / sprite.depth;
    double left = WIDTH / 2.0 + (sprite.across - 0.5) * scale;
    int top = row_of(eye, 1, sprite.depth), bottom = row_of(eye, 0, sprite.depth);
    for (int column = 0; column < WIDTH; column++) {
        double u = (column + 0.5 - left) / scale;
        bool is_seen = u >= 0 && u < 1 && sprite.depth < wall_depths[column];
        for (int row = top; is_seen && row < bottom; row++) {
            uint32_t colour = texel(SPRITE, u, -(eye.z + (HORIZON - (row + 0.5)) / scale));
            if (colour != 0) { /* a space in the art is a hole */
                picture[row][column] = shade(colour, 1, sprite.depth);
            }
        }
    }
}

static int farthest_first(const void *first, const void *second) {
    const struct sprite *a = first, *b = second;
    return (a->depth < b->depth) - (a->depth > b->depth);
}

static void draw_sprites(uint32_t picture[HEIGHT][WIDTH], const double wall_depths[WIDTH],
                         struct camera eye) {
    struct sprite sprites[SPRITE_COUNT] = {{4.5, 4.5, 0, 0}, {5.5, 3.5, 0, 0}, {7.5, 1.5, 0, 0}};
    for (int i = 0; i < SPRITE_COUNT; i++) {
        double dx = sprites[i].x - eye.x, dy = sprites[i].y - eye.y;
        sprites[i].depth = dx * eye.heading_x + dy * eye.heading_y;
        sprites[i].across = dx * -eye.heading_y + dy * eye.heading_x;
    }
    qsort(sprites, SPRITE_COUNT, sizeof sprites[0], farthest_first);
    for (int i = 0; i < SPRITE_COUNT && sprites[i].depth >= 1.0 / 8; i++) {
        draw_sprite(picture, wall_depths, eye, sprites[i]);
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
    struct camera eye = {x, y, 0.5, sin(radians), -cos(radians)};
    static uint32_t picture[HEIGHT][WIDTH];
    double wall_depths[WIDTH];
    for (int column = 0; column < WIDTH; column++) {
        wall_depths[column] = draw_column(picture, eye, column);
    }
    draw_sprites(picture, wall_depths, eye);
    if (!save(picture, "picture.bmp")) {
        perror("picture.bmp");
        return 1;
    }
    return 0;
}
