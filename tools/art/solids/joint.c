#include "joint.h"

#include "paint/maths.h"

struct joint joint_root(struct model *model) {
    return (struct joint){model, {0, 0, 0}, {1, 0, 0}, {0, 1, 0}, {0, 0, 1}, 1};
}

struct vec joint_point(struct joint joint, struct vec local) {
    struct vec point = vec_along(joint.origin, joint.right, local.x * joint.scale);
    point = vec_along(point, joint.up, local.y * joint.scale);
    return vec_along(point, joint.forward, local.z * joint.scale);
}

struct joint joint_move(struct joint joint, struct vec offset) {
    joint.origin = joint_point(joint, offset);
    return joint;
}

struct joint joint_scale(struct joint joint, double scale) {
    joint.scale *= scale;
    return joint;
}

/* Turns `a` towards `b`. */
static void turn(struct vec *a, struct vec *b, double degrees) {
    double cosine = cos(radians(degrees));
    double sine = sin(radians(degrees));
    struct vec turned = vec_along(vec_times(*a, cosine), *b, sine);
    *b = vec_along(vec_times(*b, cosine), *a, -sine);
    *a = turned;
}

struct joint joint_yaw(struct joint joint, double to_the_right) {
    turn(&joint.forward, &joint.right, to_the_right);
    return joint;
}

struct joint joint_pitch(struct joint joint, double nose_up) {
    turn(&joint.forward, &joint.up, nose_up);
    return joint;
}

struct joint joint_roll(struct joint joint, double clockwise) {
    turn(&joint.up, &joint.right, clockwise);
    return joint;
}

struct joint joint_side(struct joint joint, int side) {
    joint.right = vec_times(joint.right, side);
    return joint;
}

struct joint joint_between(struct joint joint, struct vec from, struct vec to) {
    struct vec way = vec_unit(vec_minus(to, from));
    joint = joint_move(joint, vec_mix(from, to, 0.5));
    joint = joint_pitch(joint, atan2(way.y, way.z) * 180 / M_PI);
    return joint_yaw(joint, asin(way.x) * 180 / M_PI);
}

struct vec joint_elbow(struct vec from, struct vec to, double length, struct vec bend) {
    struct vec span = vec_minus(to, from);
    struct vec way = vec_unit(span);
    struct vec aside = vec_unit(vec_along(bend, way, -vec_dot(bend, way)));
    double offset = sqrt(fmax(0, length * length - vec_dot(span, span) / 4));
    return vec_along(vec_mix(from, to, 0.5), aside, offset);
}
