#include "limbs.h"

void add_legs(struct joint root, struct pose pose, struct legs legs) {
    double girth = legs.girth;
    for (int side = -1; side <= 1; side += 2) {
        struct joint half = joint_side(root, side);
        struct vec hip = vec(0.7 * legs.stance, legs.hip_height + pose.step % 2, 0);
        struct vec ankle = vec_along(vec(legs.stance, 0.6 * girth, 0),
                                     pose_foot(pose, side, legs.stride, 2 + 0.25 * girth), 1);
        struct vec knee =
            joint_elbow(hip, ankle, 0.54 * (legs.hip_height - 0.4 * girth), vec(0.2, 0, 1));
        model_start_piece(root);
        add_capsule(half, iron, hip, knee, 0.36 * girth);
        add_beam(half, legs.armour, vec_mix(hip, knee, 0.05), vec_mix(hip, knee, 0.72), girth,
                 1.05 * girth);
        model_start_piece(root);
        add_beam(half, legs.armour, vec_mix(knee, ankle, 0.15), vec_mix(knee, ankle, 0.85),
                 1.02 * girth, 1.15 * girth);
        add_capsule(half, iron, knee, ankle, 0.34 * girth);
        add_box(half, legs.trim, vec_along(knee, vec(0, -0.05, 0.34), girth),
                vec_times(vec(0.85, 0.8, 0.7), girth), 0.2 * girth);
        add_box(half, legs.boot, vec_along(ankle, vec(0, -0.3, 0.25), girth),
                vec_times(vec(1.15, 0.65, 1.8), girth), 0.15 * girth)
            ->taper = -0.12;
    }
}

void add_arm(struct joint trunk, struct material armour, struct vec shoulder, struct vec hand,
             double length, double girth) {
    struct vec elbow = joint_elbow(shoulder, hand, length, vec(0.6, -1, -0.4));
    add_capsule(trunk, iron, shoulder, elbow, 0.45 * girth);
    add_beam(trunk, armour, elbow, vec_mix(elbow, hand, 0.8), girth, girth);
    add_ball(trunk, rubber, hand, 0.52 * girth);
}
