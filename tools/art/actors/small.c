/* The small robots with one errand each: the bomber and the mender. */
#include "actors.h"

#include "paint/maths.h"
#include "wreck.h"

static const struct material bomber_shell = {STEEL, 4, ENAMEL};

static void bomber_leg(struct joint half, struct vec hip, struct vec foot) {
    struct vec knee = joint_elbow(hip, foot, 3.4, vec(0.4, 0, -1));
    add_capsule(half, chrome, hip, knee, 0.9);
    add_capsule(half, chrome, knee, foot, 0.7);
    for (int toe = -1; toe <= 1; toe++) {
        add_cone(half, steel, foot, vec_along(foot, vec(1.8 * toe, -0.6, toe ? 2.6 : -2.4), 1), 1,
                 0.4);
    }
}

/* Its plates part as it swells, and show the fire inside. */
void build_bomber(struct joint root, struct pose pose) {
    double swell = pose.action == WINDING_UP ? 1 : pose.action == ATTACKING ? 1.3 : 0;
    double radius = 6.8 + 1.8 * swell, gap = 1.9 + 1.1 * swell;
    struct joint trunk = pose_trunk(root, pose, 10.6);
    add_ball(trunk, swell > 0 ? material(RED, 7, GLOWING) : bomber_shell, vec(0, 0, 0), radius);
    cut(add_box(trunk, black, vec(0, -1.8, 0), vec(24, gap, 24), 0));
    cut(add_box(trunk, black, vec(0, swell > 0 ? 0 : -8, 0),
                vec(0.7 * gap, swell > 0 ? 24 : 12, 24), 0));
    cut(add_box(trunk, black, vec(0, 0, 0), vec(24, 24, 0.7 * gap), 0));
    add_ball(trunk, material(FIRE, 9 + 3 * swell, GLOWING), vec(0, 0, 0), radius - 0.25);
    add_drum(trunk, steel, radius - 1, radius + 1.2, 2.2);
    struct vec tip = vec(0, radius + 3 - 1.3 * swell, -1.2);
    add_capsule(trunk, material(FIRE, 13, GLOWING), vec(0, radius, 0), tip, 0.7);
    root.model->piece += pose.step;
    add_flare(trunk, FIRE, vec_along(tip, vec(0, 1, 0), 0.3), 3.6 - 0.6 * (pose.step % 2));
    add_cylinder(trunk, chrome, vec(0, 1.4, radius - 2), vec(0, 1.4, radius + 0.4), 3.2);
    add_ball(trunk, pose_light(pose, RED), vec(0, 1.4, radius - 0.6), 2.4);
    for (int side = -1; side <= 1; side += 2) {
        bomber_leg(joint_side(root, side), vec(3, 6, 0),
                   vec_along(vec(4.4, 1, 0), pose_foot(pose, side, 4, 2.5), 1));
    }
    if (pose.action == ATTACKING) {
        add_flare(joint_root(root.model), FIRE, vec(0, 11, -20), 10);
    }
}

/* Nothing is left but its feet and the bottom of its shell. */
void destroy_bomber(struct joint root, double time) {
    struct joint bowl = joint_roll(joint_pitch(joint_move(root, vec(-1, 5, 0)), 28), -14);
    add_ball(bowl, material(STEEL, 6, ENAMEL), vec(0, 0, 0), 6.4);
    cut(add_ball(bowl, material(RUST, 5, MATT), vec(0, 0.4, 0), 5.6));
    cut(add_box(bowl, steel, vec(0, 6, 0), vec(16, 10, 16), 0));
    for (int i = 0; i < 3; i++) {
        cut(add_box(joint_roll(joint_yaw(joint_move(bowl, vec(0, 2, 0)), 60 * i + 10), 45), steel,
                    vec(0, 0, 0), vec(4.4, 4.4, 16), 0));
    }
    bomber_leg(joint_yaw(root, 100), vec(4, 4.5, 2), vec(5, 1, 5));
    bomber_leg(joint_yaw(root, -120), vec(-3, 1.5, 3), vec(-2, 1, 6));
    wreck_scorch(root.model, 1);
    if (time < 0.9) {
        struct joint blast = joint_move(root, vec(0, 11.5, -40));
        wreck_explosion(blast, 1.1 * time, 10.5);
        wreck_sparks(joint_move(blast, vec(0, 0, -20)), time, 11);
    }
}

static const struct material mender_green = {GREEN, 7.4, ENAMEL};

static void mender_torch(struct joint trunk, struct pose pose) {
    static const struct vec tips[] = {
        [WALKING] = {6, -8, 7},
        [WINDING_UP] = {8, 3, 8},
        [ATTACKING] = {3, -11, 10},
        [FLINCHING] = {10, -5, 4},
    };
    struct vec tip = tips[pose.action], shoulder = vec(6, -1, 0);
    struct vec elbow = joint_elbow(shoulder, tip, 7.6, vec(1, 0.3, 0));
    model_start_piece(trunk);
    add_beam(trunk, material(YELLOW, 10, ENAMEL), shoulder, elbow, 2.4, 2.4);
    add_ball(trunk, iron, elbow, 1.7);
    add_cone(trunk, chrome, elbow, tip, 1.5, 0.7);
    add_ball(trunk, material(GREEN, 13, GLOWING), tip, 1.3 + 0.3 * (pose.step % 2));
    if (pose.action == WINDING_UP || pose.action == ATTACKING) {
        add_flare(trunk, GREEN, vec_along(tip, vec(0, 0, 1), 1), pose.action == ATTACKING ? 6 : 4);
    }
    if (pose.action == ATTACKING) {
        wreck_sparks(joint_move(joint_root(trunk.model), joint_point(trunk, tip)), 0.6, 6);
    }
}

void build_mender(struct joint root, struct pose pose) {
    struct joint trunk = pose_trunk(root, pose, 15.5);
    trunk = joint_pitch(trunk, pose.action == ATTACKING ? -12 : 0);
    add_cone(trunk, mender_green, vec(0, -6.5, 0), vec(0, 2, 0), 3.6, 6.4);
    add_drum(trunk, iron, -8.4, -6, 2.8);
    add_cone(trunk, material(GREEN, 11.5, GLOWING), vec(0, -8.4, 0),
             vec(0, -13 - 1.5 * (pose.step % 2), 0), 2.2, 0.3);
    add_box(trunk, white, vec(0, -2, 4.8), vec(4.6, 1.6, 1.6), 0);
    add_box(trunk, white, vec(0, -2, 4.8), vec(1.6, 4.6, 1.6), 0);
    model_start_piece(trunk);
    add_egg(trunk, white, vec(0, 4.4, 0), vec(13, 10, 12));
    add_drum(trunk, mender_green, 1, 2.8, 7.6);
    add_box(trunk, black, vec(0, 5.4, 4), vec(9, 3.8, 4), 0.8);
    add_box(trunk, pose_light(pose, GREEN), vec(0, 5.5, 4.8), vec(6.6, 1.9, 3), 0.2);
    add_capsule(trunk, material(GREEN, pose.step < 2 ? 12 : 8, GLOWING), vec(0, 9, 0),
                vec(0, 10.4, 0), 1.5);
    mender_torch(trunk, pose);
    for (int side = -1; side <= 1; side += 2) {
        model_start_piece(trunk);
        add_capsule(trunk, side > 0 ? material(RED, 7, ENAMEL) : chrome, vec(2.6 * side, -3, -7),
                    vec(2.6 * side, 5, -7), 2.3);
    }
    model_start_piece(trunk);
    add_capsule(trunk, steel, vec(-6, -1, 0), vec(-9, -5, 2), 1);
    for (int side = -1; side <= 1; side += 2) {
        add_cone(trunk, chrome, vec(-9, -5, 2), vec(-9 + 1.8 * side, -9.5, 4), 1.2, 0.5);
    }
}

/* It spins out of control in its own arcs, then drops. */
void destroy_mender(struct joint root, double time) {
    double fall = clamp(2.2 * time - 1, 0, 1);
    build_mender(joint_yaw(root, 165 + 630 * lesser(time, 4 / 7.0)), (struct pose){FLINCHING, 0});
    wreck_collapse(root.model, fall, 13);
    if (time < 0.9) {
        wreck_arcs(joint_move(root, vec(0, 15 - 8 * fall, -50)), GREEN, 13.5 - 6 * fall,
                   (int)(7 * time));
    }
}
