/* Step 1: walls. `cc 1-walls.c -lm && ./a.out` writes picture.bmp. */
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

static void draw_column(uint32_t picture[HEIGHT][WIDTH], struct camera eye, int column) {
    struct ray ray = aim(eye, column);
    do {
        advance(&ray);
    } while (cell_at(ray.cell_x, ray.cell_y) != '#');
    int top = row_of(eye, 1, ray.depth), bottom = row_of(eye, 0, ray.depth);
    for (int row = 0; row < HEIGHT; row++) {
        if (row < top) {
            picture[row][column] = 0x304060;
        } else if (row < bottom) {
            picture[row][column] = ray.is_x_line ? 0xc8683c : 0x8c482a;
        } else {
            picture[row][column] = 0x908870;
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
    struct camera eye = {x, y, 0.5, sin(radians), -cos(radians)};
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
