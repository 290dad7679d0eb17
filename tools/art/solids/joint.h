/* A place and a bearing in a model, to hang parts from. Angles are in degrees. */
#pragma once

#include "vector.h"

struct model;

struct joint {
    struct model *model;
    struct vec origin;
    struct vec right, up, forward; /* unit vectors */
    double scale;
};

struct joint joint_root(struct model *model);

/* From the joint's own space to the model's, and back. */
struct vec joint_point(struct joint joint, struct vec local);

static inline struct vec joint_local(const struct joint *joint, struct vec point) {
    struct vec offset = vec_times(vec_minus(point, joint->origin), 1 / joint->scale);
    return vec(vec_dot(offset, joint->right), vec_dot(offset, joint->up),
               vec_dot(offset, joint->forward));
}

struct joint joint_move(struct joint joint, struct vec offset);
struct joint joint_scale(struct joint joint, double scale);

struct joint joint_yaw(struct joint joint, double to_the_right);
struct joint joint_pitch(struct joint joint, double nose_up);
struct joint joint_roll(struct joint joint, double clockwise);

/* The same for a `side` of 1, and its mirror image for -1. */
struct joint joint_side(struct joint joint, int side);

/* Stands halfway between two points and faces the second. */
struct joint joint_between(struct joint joint, struct vec from, struct vec to);

/* Where two bones of `length` that link `from` and `to` meet, when they bend towards `bend`. */
struct vec joint_elbow(struct vec from, struct vec to, double length, struct vec bend);
