#include "textbook.h"

#include "hall.h"
#include "image/builtin.h"

#include <stdlib.h>

enum {
    TEXTURE_SIDE = 64,
    CEILING = 0, /* textures: this, one for each kind of wall, and two floors */
    FLOOR = HALL_WALL_KINDS + 1,
};

struct textbook {
    int map[HALL_SIDE][HALL_SIDE];
    uint32_t textures[FLOOR + 2][TEXTURE_SIDE][TEXTURE_SIDE];
    int frame;
};

struct vector {
    double x, y;
};

struct eye {
    struct vector position, forward;
    double focal; /* pixels */
};

struct wall_hit {
    int kind;
    double depth;
    double along; /* the wall, in tiles */
    bool is_shaded;
};

static struct vector ray_through(const struct eye *eye, int column, int width) {
    double offset = (column + 0.5 - width / 2.0) / eye->focal;
    return (struct vector){eye->forward.x - eye->forward.y * offset,
                           eye->forward.y + eye->forward.x * offset};
}

static int texel_index(double tiles) {
    return (int)(tiles * TEXTURE_SIDE) & (TEXTURE_SIDE - 1);
}

static uint32_t darken(uint32_t colour) {
    return colour >> 1 & 0x7f7f7f;
}

/* Every row is at one depth, and the ceiling mirrors the floor, which is chequered. */
static void draw_floor_and_ceiling(const struct textbook *book, const struct eye *eye,
                                   struct surface target) {
    struct vector left = ray_through(eye, 0, target.width);
    for (int y = target.height / 2; y < target.height; y++) {
        double depth = eye->focal * 0.5 / (y + 0.5 - target.height / 2.0);
        struct vector point = {eye->position.x + left.x * depth, eye->position.y + left.y * depth};
        struct vector step = {-eye->forward.y * depth / eye->focal,
                              eye->forward.x * depth / eye->focal};
        uint32_t *floor_row = surface_row(&target, y);
        uint32_t *ceiling_row = surface_row(&target, target.height - 1 - y);
        for (int x = 0; x < target.width; x++) {
            int square = FLOOR + (((int)point.x + (int)point.y) & 1);
            int u = texel_index(point.x), v = texel_index(point.y);
            floor_row[x] = darken(book->textures[square][v][u]);
            ceiling_row[x] = darken(book->textures[CEILING][v][u]);
            point.x += step.x;
            point.y += step.y;
        }
    }
}

/* Steps from one grid line to the next until a cell holds a wall. */
static struct wall_hit cast(const struct textbook *book, struct vector from, struct vector ray) {
    int x = (int)from.x, y = (int)from.y;
    struct vector per_tile = {fabs(1 / ray.x), fabs(1 / ray.y)};
    struct vector next = {(ray.x < 0 ? from.x - x : x + 1 - from.x) * per_tile.x,
                          (ray.y < 0 ? from.y - y : y + 1 - from.y) * per_tile.y};
    struct wall_hit hit = {0};
    while (hit.kind == 0) {
        hit.is_shaded = next.x < next.y;
        if (hit.is_shaded) {
            hit.depth = next.x;
            next.x += per_tile.x;
            x += ray.x < 0 ? -1 : 1;
        } else {
            hit.depth = next.y;
            next.y += per_tile.y;
            y += ray.y < 0 ? -1 : 1;
        }
        hit.kind = book->map[y][x];
    }
    hit.along = hit.is_shaded ? from.y + ray.y * hit.depth : from.x + ray.x * hit.depth;
    return hit;
}

static void draw_walls(const struct textbook *book, const struct eye *eye, struct surface target) {
    for (int x = 0; x < target.width; x++) {
        struct wall_hit hit = cast(book, eye->position, ray_through(eye, x, target.width));
        double height = eye->focal / hit.depth;
        double top = (target.height - height) / 2;
        int first = top > 0 ? (int)ceil(top) : 0;
        int u = texel_index(hit.along);
        double down = (first - top) / height, step = 1 / height;
        for (int y = first; y < target.height - first; y++) {
            uint32_t colour = book->textures[hit.kind][texel_index(down)][u];
            surface_row(&target, y)[x] = hit.is_shaded ? darken(colour) : colour;
            down += step;
        }
    }
}

static int textbook_draw(void *state, const struct surface *target) {
    const struct textbook *book = state;
    struct hall_pose pose = hall_pose(HALL_SIDE, book->frame);
    struct eye eye = {{pose.x, pose.y}, {cos(pose.heading), sin(pose.heading)}, target->height};
    draw_floor_and_ceiling(book, &eye, *target);
    draw_walls(book, &eye, *target);
    return 0;
}

static bool textbook_advance(void *state, struct error *error) {
    (void)error;
    ((struct textbook *)state)->frame++;
    return true;
}

static void load_texture(struct textbook *book, int index, const char *name) {
    const struct image *image = builtin_image_find("textures", name);
    for (int v = 0; v < TEXTURE_SIDE; v++) {
        for (int u = 0; u < TEXTURE_SIDE; u++) {
            book->textures[index][v][u] = texel_to_rgb(image_row(image, v)[u]);
        }
    }
}

struct workload textbook_workload(struct error *error) {
    struct textbook *book = calloc(1, sizeof *book);
    if (book == NULL) {
        error_set(error, "out of memory");
        return (struct workload){0};
    }
    for (int y = 0; y < HALL_SIDE; y++) {
        for (int x = 0; x < HALL_SIDE; x++) {
            book->map[y][x] = hall_cell(HALL_SIDE, x, y);
        }
    }
    load_texture(book, FLOOR, "tile");
    load_texture(book, FLOOR + 1, "plate");
    load_texture(book, CEILING, "ceiling");
    for (int kind = 1; kind <= HALL_WALL_KINDS; kind++) {
        load_texture(book, kind, hall_wall_texture(kind));
    }
    return (struct workload){
        .state = book, .advance = textbook_advance, .draw = textbook_draw, .destroy = free};
}
