/* A sprite's subject: a list of simple solids. Positions and sizes are in the joint's space. */
#pragma once

#include "joint.h"
#include "paint/palette.h"

#include <stdbool.h>

enum finish {
    MATT,
    ENAMEL, /* glossy, and a little worn */
    METAL,
    STRIPED, /* enamel in hazard stripes */
    RIBBED,  /* metal, grooved across its length */
    CLOTH,
    WOOD,
    SCORCHED,
    HAZY,    /* brightest where it faces the viewer; takes no shadow or outline */
    GLOWING, /* the same, and gives off light */
};

struct material {
    enum ramp ramp;
    double shade; /* in even light */
    enum finish finish;
};

static inline struct material material(enum ramp ramp, double shade, enum finish finish) {
    return (struct material){ramp, shade, finish};
}

static const struct material black = {STEEL, 1.5, MATT};
static const struct material rubber = {STEEL, 3.6, MATT};
static const struct material iron = {STEEL, 4.6, METAL};
static const struct material steel = {STEEL, 7.2, METAL};
static const struct material chrome = {STEEL, 9.6, METAL};
static const struct material white = {STEEL, 11.2, ENAMEL};
static const struct material brass = {YELLOW, 8, METAL};
static const struct material hazard = {YELLOW, 9.6, STRIPED};

enum shape {
    SHAPE_BOX,
    SHAPE_CYLINDER,
    SHAPE_CAPSULE,
    SHAPE_BALL,
    SHAPE_PUFF,
    SHAPE_FLARE,
};

struct part {
    enum shape shape;
    struct joint joint; /* at its middle */
    struct vec half;    /* of its size */
    double bevel;
    double taper; /* how much wider than its middle a box's top or a cylinder's far end is */
    double reach; /* the radius of a ball round it, in the model's space */
    struct material material;
    bool is_cut; /* hollows out the last solid before it, and lines the hollow */
    int piece;
};

enum {
    MODEL_MAX_PARTS = 400
};

struct model {
    struct part parts[MODEL_MAX_PARTS];
    int part_count;
    int piece; /* the one that new parts belong to */
};

/* The parts added from now on are drawn without seams between them, and stay together when the
 * model is wrecked. */
void model_start_piece(struct joint joint);

struct part *add_box(struct joint joint, struct material material, struct vec middle,
                     struct vec size, double bevel);
/* A bevelled box between two points. */
struct part *add_beam(struct joint joint, struct material material, struct vec from, struct vec to,
                      double width, double height);
struct part *add_cylinder(struct joint joint, struct material material, struct vec from,
                          struct vec to, double radius);
/* An upright cylinder on the joint. */
struct part *add_drum(struct joint joint, struct material material, double bottom, double top,
                      double radius);
struct part *add_cone(struct joint joint, struct material material, struct vec from, struct vec to,
                      double from_radius, double to_radius);
struct part *add_capsule(struct joint joint, struct material material, struct vec from,
                         struct vec to, double radius);
struct part *add_egg(struct joint joint, struct material material, struct vec middle,
                     struct vec size);
struct part *add_ball(struct joint joint, struct material material, struct vec middle,
                      double radius);
/* A billowing ball of smoke or, if it glows, of fire. */
struct part *add_puff(struct joint joint, struct material material, struct vec middle,
                      double radius);
/* A flat star that faces the viewer and lights the parts round it. Its outline differs
 * from piece to piece. */
struct part *add_flare(struct joint joint, enum ramp ramp, struct vec middle, double radius);

static inline void cut(struct part *part) {
    part->is_cut = true;
}

/* No more than the distance from `point` to the part's surface; negative inside it. */
double part_distance(const struct part *part, struct vec point);
