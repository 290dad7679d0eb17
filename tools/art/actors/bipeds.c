/* The robots that walk upright: the guard, the heavy and the boss. */
#include "actors.h"

#include "limbs.h"

static const struct material guard_blue = {BLUE, 8, ENAMEL};

static void guard_head(struct joint neck, struct pose pose) {
    model_start_piece(neck);
    add_box(neck, white, vec(0, 4.4, 0.3), vec(8.4, 8.4, 8), 1.7);
    add_box(neck, black, vec(0, 4.9, 2.6), vec(8, 4.4, 4.4), 0.5);
    add_box(neck, pose_light(pose, RED), vec(0, 5, 3.1), vec(6.2, 2.3, 4.2), 0.3);
    add_box(neck, iron, vec(0, 1.6, 3), vec(2.2, 2.6, 3.2), 0.3);
    add_cylinder(neck, guard_blue, vec(-5.2, 4.4, -0.4), vec(5.2, 4.4, -0.4), 2);
    add_capsule(neck, steel, vec(-4.6, 4, -1), vec(-4.6, 8.8, -2), 0.5);
}

static void guard_carbine(struct joint trunk, struct pose pose) {
    bool is_aiming = pose.action == WINDING_UP || pose.action == ATTACKING;
    struct joint gun = is_aiming
                           ? joint_yaw(joint_move(trunk, vec(3.5, 9.5, 4.5)), -8)
                           : joint_pitch(joint_yaw(joint_move(trunk, vec(3, 4.5, 6.5)), -66), 16);
    model_start_piece(trunk);
    add_box(gun, rubber, vec(0, 0, 0.5), vec(2.8, 4, 10), 0.6);
    add_box(gun, material(FIRE, 8, ENAMEL), vec(0, 0.8, 2), vec(3.6, 2.6, 5.4), 0.4);
    add_box(gun, rubber, vec(0, -2.6, 1.5), vec(1.8, 3.5, 2.2), 0.3);
    add_cylinder(gun, chrome, vec(0, 0.4, 5), vec(0, 0.4, 8.5), 1.1);
    pose_muzzle(gun, pose, RED, vec(0, 0.4, 9), 7.5);
    for (int side = -1; side <= 1; side += 2) {
        struct joint half = joint_side(trunk, side);
        struct vec grip = joint_point(gun, side > 0 ? vec(0, -2.4, -1) : vec(0, -2, 5));
        model_start_piece(trunk);
        add_arm(half, white, vec(8, 10.5, 0), joint_local(&half, grip), 6.4, 3.3);
        add_box(joint_roll(joint_move(half, vec(8.6, 12, 0)), 22), guard_blue, vec(0, 0, 0),
                vec(6.6, 5.6, 7), 1.5);
    }
}

void build_guard(struct joint root, struct pose pose) {
    struct joint trunk = pose_trunk(root, pose, 21);
    add_box(trunk, guard_blue, vec(0, 9.3, 0), vec(11.5, 9, 7.5), 1.6)->taper = 0.14;
    add_box(trunk, white, vec(0, 10, 3.2), vec(8, 5.5, 3), 0.6)->taper = 0.2;
    add_box(trunk, material(CYAN, 7.5, GLOWING), vec(0, 10.8, 4.4), vec(2.2, 2.2, 1.6), 0.3);
    add_cylinder(trunk, material(STEEL, 5, RIBBED), vec(0, 0, 0), vec(0, 6, 0), 3);
    add_box(trunk, steel, vec(0, 0.4, 0), vec(8, 3.6, 6), 1)->taper = 0.15;
    add_box(trunk, steel, vec(0, 9.5, -5), vec(8, 9, 3.6), 1);
    add_box(trunk, pose_light(pose, CYAN), vec(0, 9.5, -6.4), vec(2, 5, 1.4), 0.3);
    add_cylinder(trunk, iron, vec(0, 12, 0), vec(0, 16, 0), 3);
    guard_head(joint_move(trunk, vec(0, 13.7, 0.3)), pose);
    guard_carbine(trunk, pose);
    add_legs(root, pose, (struct legs){guard_blue, white, steel, 20, 5, 5.5, 5.1});
}

static const struct material heavy_green = {OLIVE, 9.6, ENAMEL};

/* Four missiles whose noses light up before they fly. */
static void missile_pod(struct joint pod, struct pose pose, struct material armour) {
    bool is_armed = pose.action == WINDING_UP;
    model_start_piece(pod);
    add_box(pod, armour, vec(0, 0, 0), vec(11, 11, 14), 1.6);
    cut(add_box(pod, black, vec(0, 0, 7), vec(8.6, 8.6, 3), 0.8));
    add_box(pod, material(YELLOW, 8.6, ENAMEL), vec(0, 0, 1), vec(11.8, 11.8, 4.4), 1.2);
    add_box(pod, iron, vec(0, 0, -7), vec(8, 8, 4), 1);
    for (int i = 0; i < 4; i++) {
        add_ball(pod, is_armed ? pose_light(pose, FIRE) : material(RED, 8.5, ENAMEL),
                 vec(i & 1 ? 2.1 : -2.1, i & 2 ? 2.1 : -2.1, is_armed ? 8 : 6),
                 is_armed ? 2.3 : 1.8);
    }
    if (pose.action == ATTACKING) {
        add_flare(pod, FIRE, vec(0, -1, 10), 8.5);
    }
}

static void heavy_arm(struct joint half, struct pose pose, int side) {
    struct vec elbow = vec(16, 3, -1);
    struct vec fist = vec_along(vec(16, -4.5, 5), pose_foot(pose, -side, 3, 0), 1);
    model_start_piece(half);
    add_beam(half, heavy_green, elbow, vec_mix(elbow, fist, 0.8), 7, 7);
    add_capsule(half, iron, vec(13, 12, 0), elbow, 2.6);
    add_ball(half, steel, vec(13, 11, 0), 4);
    add_box(half, steel, fist, vec(6, 5.5, 6), 1.5);
}

void build_heavy(struct joint root, struct pose pose) {
    struct joint trunk = pose_trunk(root, pose, 23);
    add_box(trunk, heavy_green, vec(0, 12, 0), vec(21, 16, 15), 3.4)->taper = 0.14;
    add_box(trunk, iron, vec(0, 1.5, 0), vec(13, 8, 10), 2);
    add_box(trunk, heavy_green, vec(0, 0, 4.4), vec(7, 6, 3), 0.8)->taper = 0.2;
    add_box(trunk, iron, vec(0, 9.5, 6.6), vec(12, 7, 3), 1)->taper = 0.15;
    for (int x = -3; x <= 3; x += 3) {
        add_box(trunk, pose_light(pose, FIRE), vec(x, 9.5, 7.8), vec(1.2, 4, 1.6), 0);
        add_cylinder(trunk, material(STEEL, 7, RIBBED), vec(1.4 * x, 5, -9), vec(1.4 * x, 22, -9),
                     2);
    }
    model_start_piece(trunk);
    add_box(trunk, chrome, vec(0, 19.5, 4.5), vec(10, 8.5, 10), 2.4);
    add_box(trunk, black, vec(0, 19.3, 8), vec(8.4, 4, 3.6), 0.8);
    add_box(trunk, pose_light(pose, RED), vec(0, 19.5, 8.6), vec(6.4, 2.2, 3.2), 0.4);
    for (int side = -1; side <= 1; side += 2) {
        struct joint half = joint_side(trunk, side);
        missile_pod(joint_move(half, vec(12.8, 22, -0.5)), pose, heavy_green);
        heavy_arm(half, pose, side);
    }
    add_legs(root, pose,
             (struct legs){heavy_green, material(YELLOW, 9, ENAMEL), steel, 22, 8.5, 5.5, 7.8});
}

static const struct material boss_violet = {VIOLET, 6.6, METAL};

static void boss_head(struct joint neck, struct pose pose) {
    model_start_piece(neck);
    add_box(neck, white, vec(0, 6, 1), vec(11.5, 12, 12), 2.8)->taper = 0.16;
    add_box(neck, black, vec(0, 6.6, 5.5), vec(10.5, 4.6, 5), 1);
    add_box(neck, brass, vec(0, 11, 4), vec(2.6, 7, 9), 0.9);
    for (int side = -1; side <= 1; side += 2) {
        struct joint half = joint_side(neck, side);
        add_beam(half, pose_light(pose, RED), vec(1.1, 6, 7.8), vec(4.8, 7.6, 7.6), 2, 2.5);
        add_box(half, black, vec(1.3, 2.3, 6), vec(1.1, 3, 1.6), 0);
        add_cone(half, brass, vec(5, 8.5, 0), vec(11, 11.5, 0), 2.6, 1.9);
        add_cone(half, brass, vec(10.2, 10.5, 0), vec(11.5, 18.5, 2), 2, 0.3);
    }
}

static void boss_cannon(struct joint half, struct pose pose) {
    bool is_aiming = pose.action == WINDING_UP || pose.action == ATTACKING;
    struct joint gun = joint_pitch(joint_move(half, vec(21, 7, -3)), is_aiming ? 0 : -32);
    model_start_piece(half);
    add_box(gun, boss_violet, vec(0, 0, 2), vec(11, 11, 14), 2.6);
    add_capsule(half, iron, vec(19, 21, -1), vec(21, 7, -3), 3.6);
    add_cylinder(gun, brass, vec(0, 0, 9), vec(0, 0, 11), 5.4);
    add_cylinder(gun, iron, vec(0, 0, 15), vec(0, 0, 17), 5);
    add_cylinder(gun, pose_light(pose, CYAN), vec(0, 0, 10), vec(0, 0, 17.5), 1.8);
    for (int i = 0; i < 6; i++) {
        add_cylinder(joint_roll(gun, 60 * i), chrome, vec(0, 3.3, 10), vec(0, 3.3, 18.5), 1.25);
    }
    pose_muzzle(gun, pose, CYAN, vec(0, 0, 19), 9.5);
}

static void boss_shoulder(struct joint half, struct pose pose) {
    struct joint pad = joint_roll(joint_move(half, vec(19, 24, -1)), 18);
    model_start_piece(half);
    add_box(pad, boss_violet, vec(0, 1, 0), vec(14.5, 10, 17), 3)->taper = -0.12;
    add_box(pad, brass, vec(0, -3.6, 0), vec(16.5, 2.4, 19), 1);
    add_box(pad, pose_light(pose, CYAN), vec(0, 0.8, 0), vec(7, 1.6, 17.8), 0.3);
    add_cone(pad, chrome, vec(1, 5, 0), vec(2, 13, 0), 2.6, 0.3);
    add_cylinder(half, material(STEEL, 6, RIBBED), vec(7, 8, -13), vec(7, 32, -13), 4);
    add_ball(half, pose_light(pose, CYAN), vec(7, 32, -13), 2.8);
}

void build_boss(struct joint root, struct pose pose) {
    struct joint trunk = pose_trunk(root, pose, 35);
    add_box(trunk, boss_violet, vec(0, 18, 0), vec(26, 20, 19), 4.2)->taper = 0.18;
    add_cylinder(trunk, material(STEEL, 5.5, RIBBED), vec(0, 0, 0), vec(0, 10, 0), 7);
    add_box(trunk, iron, vec(0, 0, 0), vec(18, 7, 13), 2);
    add_box(trunk, brass, vec(0, -2, 6), vec(6, 9, 3.5), 1)->taper = 0.3;
    add_cylinder(trunk, brass, vec(0, 17.5, 6), vec(0, 17.5, 11.5), 7.4);
    cut(add_cylinder(trunk, black, vec(0, 17.5, 9.5), vec(0, 17.5, 13), 5.6));
    add_ball(trunk, pose_light(pose, CYAN), vec(0, 17.5, 8.5), 4.8);
    add_ball(trunk, material(CYAN, 14, GLOWING), vec(0, 17.5, 11.6), 2.4);
    boss_head(joint_move(trunk, vec(0, 26.5, 2.5)), pose);
    for (int side = -1; side <= 1; side += 2) {
        boss_shoulder(joint_side(trunk, side), pose);
        boss_cannon(joint_side(trunk, side), pose);
    }
    add_legs(root, pose, (struct legs){boss_violet, brass, steel, 34, 12, 8, 10.6});
}
