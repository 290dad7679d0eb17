/* The seam between floating and fixed point. A caster turns a camera and a column into the grid
 * crossings along that column's ray, as integers. It never sees a pixel. */
#pragma once

#include "base/grid.h"
#include "base/limits.h"
#include "cast/camera.h"

enum {
    CASTER_MIN_FRACTION_BITS = 8,
    CASTER_MAX_FRACTION_BITS = 16,
    CASTER_MIN_ANGLE_BITS = 10,
    CASTER_MAX_ANGLE_BITS = 32,

    SKIP_NO_CELL = -1,
    SKIP_NO_HEIGHT = INT32_MIN,

    HIT_MIN_DEPTH = FIXED_ONE / 256, /* nearer planes count as this far, so scales stay finite */
    HIT_MAX_DEPTH = 2047 * FIXED_ONE,
};

struct precision {
    int fraction_bits; /* of positions, directions and depths */
    int angle_bits;    /* of the heading: a turn has 2^angle_bits steps */
};

/* What all the rays of a frame share. */
struct cast_view {
    struct projection projection;
    struct grid grid;
    fixed view_distance;
    struct precision precision;    /* for caster_coarse only */
    fixed heights[MAX_CELL_KINDS]; /* by kind: the highest point of such a cell */
};

/* The cells that a ray passes without stopping. */
struct skip {
    int cell;     /* those with this code, */
    fixed height; /* and those without a mover that reach no higher than this */
};

/* Both kinds of ray run along `heading + camera plane * offset`. That is longer than a unit
 * vector towards the screen's edges, and so multiples of it measure depth, not distance. */
struct float_ray {
    float along[2];          /* by axis */
    float depth_per_tile[2]; /* 1 / |along| */
};

struct fixed_ray {
    int32_t along[2];          /* by axis, in 4.28 */
    int64_t depth_per_tile[2]; /* 1 / |along|, with 22 fraction bits */
};

/* How far a ray has come. Nothing else in a ray changes, so a caller who knows that one ray goes
 * where another went may copy this over. */
struct crossing {
    int x, y;                 /* the cell that it is in */
    int cell;                 /* what that cell holds; GRID_EDGE at the view distance too */
    enum direction direction; /* of the step into it */
    int from;                 /* what the cell before it holds */
};

struct ray {
    struct crossing at;
    int step_limit; /* grid lines from the camera to the view distance */
    union {
        struct float_ray real;
        struct fixed_ray integer;
    };
};

/* An upright plane along the grid: a grid line, a door's leaf or a push wall's face. */
struct plane {
    enum direction direction; /* in which rays pass through it */
    fixed position;           /* its x when that is east or west, else its y */
};

struct hit {
    fixed depth;   /* along the heading; HIT_MAX_DEPTH if the ray runs away from the plane */
    int scale;     /* subpixels that one tile of height takes at that depth */
    fixed lateral; /* where on the plane: the coordinate that `position` is not */
};

struct caster {
    /* Starts the rays of `count` columns from `first_column`, in the camera's cell. */
    void (*aim)(const struct cast_view *view, int first_column, struct ray *rays, int count);

    /* Takes a ray over one grid line, and on for as long as the cells are to be skipped. */
    void (*advance)(const struct cast_view *view, struct skip skip, struct ray *ray);

    /* Where each ray meets `plane`, which is not behind the camera. */
    void (*measure)(const struct cast_view *view, struct plane plane, const struct ray *rays,
                    struct hit *hits, int count);

    /* Optional: moves the camera to the nearest pose that the caster can tell apart. */
    void (*round_camera)(struct camera *camera, struct precision precision);
};

extern const struct caster caster_float;
extern const struct caster caster_fixed;
/* The fixed caster with its numbers cut short, as `struct precision` says. */
extern const struct caster caster_coarse;

/* +1 for the directions in which x or y grows, else -1. */
static inline int direction_sign(enum direction direction) {
    return direction == EAST || direction == SOUTH ? 1 : -1;
}

/* The grid line that was crossed. */
static inline struct plane crossing_line(struct crossing at) {
    int cell = direction_axis(at.direction) == AXIS_X ? at.x : at.y;
    return (struct plane){at.direction, fixed_from_int(cell + (direction_sign(at.direction) < 0))};
}

/* From the camera to the plane, at right angles; negative when the plane is behind. */
static inline fixed plane_distance(struct plane plane, const struct camera *camera) {
    fixed eye = direction_axis(plane.direction) == AXIS_X ? camera->x : camera->y;
    return (plane.position - eye) * direction_sign(plane.direction);
}

/* A hit's lateral position, counted so that it grows to the viewer's right on all four faces.
 * Its fraction is the offset into the texture. */
static inline fixed plane_rightwards(struct plane plane, fixed lateral) {
    return plane.direction == NORTH || plane.direction == EAST ? lateral : ~lateral;
}
