#include "model.h"

#include "paint/maths.h"
#include "paint/noise.h"

#include <err.h>
#include <stdlib.h>

void model_start_piece(struct joint joint) {
    joint.model->piece++;
}

static struct part *add_part(struct joint joint, enum shape shape, struct material material,
                             struct vec half) {
    struct model *model = joint.model;
    if (model->part_count == MODEL_MAX_PARTS) {
        errx(EXIT_FAILURE, "a model has more than %d parts", MODEL_MAX_PARTS);
    }
    struct part *part = &model->parts[model->part_count++];
    *part = (struct part){.shape = shape,
                          .joint = joint,
                          .half = half,
                          .reach = 1.15 * vec_length(half) * joint.scale,
                          .material = material,
                          .piece = model->piece};
    return part;
}

struct part *add_box(struct joint joint, struct material material, struct vec middle,
                     struct vec size, double bevel) {
    struct part *part =
        add_part(joint_move(joint, middle), SHAPE_BOX, material, vec_times(size, 0.5));
    part->bevel = bevel;
    return part;
}

static struct part *add_rod(struct joint joint, enum shape shape, struct material material,
                            struct vec from, struct vec to, struct vec half) {
    half.z += vec_length(vec_minus(to, from)) / 2;
    return add_part(joint_between(joint, from, to), shape, material, half);
}

struct part *add_beam(struct joint joint, struct material material, struct vec from, struct vec to,
                      double width, double height) {
    struct part *part =
        add_rod(joint, SHAPE_BOX, material, from, to, vec(width / 2, height / 2, 0));
    part->bevel = 0.22 * lesser(width, height);
    return part;
}

struct part *add_cone(struct joint joint, struct material material, struct vec from, struct vec to,
                      double from_radius, double to_radius) {
    double radius = (from_radius + to_radius) / 2;
    struct part *part = add_rod(joint, SHAPE_CYLINDER, material, from, to, vec(radius, radius, 0));
    part->taper = to_radius / radius - 1;
    part->bevel = lesser(0.15 * radius, 0.5 * part->half.z);
    part->reach *= 1 + fabs(part->taper) / 2;
    return part;
}

struct part *add_cylinder(struct joint joint, struct material material, struct vec from,
                          struct vec to, double radius) {
    return add_cone(joint, material, from, to, radius, radius);
}

struct part *add_drum(struct joint joint, struct material material, double bottom, double top,
                      double radius) {
    return add_cylinder(joint, material, vec(0, bottom, 0), vec(0, top, 0), radius);
}

struct part *add_capsule(struct joint joint, struct material material, struct vec from,
                         struct vec to, double radius) {
    return add_rod(joint, SHAPE_CAPSULE, material, from, to, vec(radius, radius, radius));
}

struct part *add_egg(struct joint joint, struct material material, struct vec middle,
                     struct vec size) {
    return add_part(joint_move(joint, middle), SHAPE_BALL, material, vec_times(size, 0.5));
}

struct part *add_ball(struct joint joint, struct material material, struct vec middle,
                      double radius) {
    return add_egg(joint, material, middle, vec(2 * radius, 2 * radius, 2 * radius));
}

struct part *add_puff(struct joint joint, struct material material, struct vec middle,
                      double radius) {
    return add_part(joint_move(joint, middle), SHAPE_PUFF, material, vec(radius, radius, radius));
}

struct part *add_flare(struct joint joint, enum ramp ramp, struct vec middle, double radius) {
    return add_part(joint_move(joint, middle), SHAPE_FLARE, material(ramp, 14, GLOWING),
                    vec(radius, radius, radius));
}

/* The corner between two faces that are `a` and `b` away, with its edge cut off. */
static double bevelled(double a, double b, double bevel) {
    return greater(greater(a, b), (a + b + bevel) * M_SQRT1_2);
}

static double box_distance(const struct part *part, struct vec at) {
    double widening = 1 + part->taper * clamp(at.y / part->half.y, -1, 1);
    double x = fabs(at.x) - part->half.x * widening;
    double y = fabs(at.y) - part->half.y;
    double z = fabs(at.z) - part->half.z * widening;
    return greater(bevelled(x, y, part->bevel),
                   greater(bevelled(y, z, part->bevel), bevelled(x, z, part->bevel)));
}

static double cylinder_distance(const struct part *part, struct vec at) {
    double slope = part->half.x * part->taper / part->half.z;
    double radius = part->half.x + slope * at.z;
    double side = (sqrt(at.x * at.x + at.y * at.y) - radius) / sqrt(1 + slope * slope);
    return bevelled(side, fabs(at.z) - part->half.z, part->bevel);
}

static double local_distance(const struct part *part, struct vec at) {
    struct vec half = part->half;
    switch (part->shape) {
    case SHAPE_BOX:
        return box_distance(part, at);
    case SHAPE_CYLINDER:
        return cylinder_distance(part, at);
    case SHAPE_CAPSULE:
        return vec_length(vec(at.x, at.y, greater(fabs(at.z) - half.z + half.x, 0))) - half.x;
    case SHAPE_BALL:
        return (vec_length(vec(at.x / half.x, at.y / half.y, at.z / half.z)) - 1) *
               lesser(half.x, lesser(half.y, half.z));
    case SHAPE_PUFF: {
        struct vec lump = vec_along(part->joint.origin, at, 2 / half.x);
        return 0.6 *
               (vec_length(at) - half.x * (0.8 + 0.4 * fabs(noise_solid(lump.x, lump.y, lump.z))));
    }
    case SHAPE_FLARE:
        break;
    }
    return INFINITY;
}

double part_distance(const struct part *part, struct vec point) {
    return local_distance(part, joint_local(&part->joint, point)) * part->joint.scale;
}
