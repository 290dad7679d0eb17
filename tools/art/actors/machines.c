/* The robots that do not walk upright: the rusher, the drone and the turret. */
#include "actors.h"

static const struct material rusher_red = {RED, 7.4, ENAMEL};

static void rusher_leg(struct joint half, struct vec hip, struct vec foot) {
    struct vec knee = joint_elbow(hip, foot, 10.4, vec(0.5, 1.2, 0.02 * foot.z));
    model_start_piece(half);
    add_beam(half, rusher_red, knee, vec_mix(knee, foot, 0.5), 3.8, 3.8);
    add_cone(half, chrome, vec_mix(knee, foot, 0.4), foot, 1.7, 0.5);
    add_capsule(half, iron, hip, knee, 1.5);
    add_ball(half, steel, knee, 2.2);
}

static void rusher_saw(struct joint half, struct pose pose) {
    static const struct vec hubs[] = {
        [WALKING] = {6, -3.5, 10.5},
        [WINDING_UP] = {10, 7, 8},
        [ATTACKING] = {4, -1, 11},
        [FLINCHING] = {9, 0, 8},
    };
    bool is_hot = pose.action == WINDING_UP || pose.action == ATTACKING;
    struct material edge = is_hot ? material(FIRE, 11, GLOWING) : material(STEEL, 11, METAL);
    struct joint saw = joint_pitch(joint_yaw(joint_move(half, hubs[pose.action]), 38), 15);
    model_start_piece(half);
    add_cylinder(saw, is_hot ? edge : chrome, vec(0, 0, -0.5), vec(0, 0, 0.5), 4);
    add_cylinder(saw, iron, vec(0, 0, -1.3), vec(0, 0, 1.3), 1.8);
    for (int i = 0; i < 8; i++) {
        add_cone(joint_roll(saw, 45 * i + 22 * pose.step), edge, vec(0, 3.2, 0), vec(1.2, 5.8, 0),
                 1.1, 0.2);
    }
    add_capsule(half, iron, vec(4, -1, 3), hubs[pose.action], 1.3);
}

static void rusher_body(struct joint trunk, struct pose pose) {
    add_egg(trunk, rusher_red, vec(0, 3, -1), vec(17, 13, 21));
    add_egg(trunk, iron, vec(0, 0, -1), vec(14, 9, 18));
    add_box(trunk, rusher_red, vec(0, 4.5, 7.5), vec(12, 6, 8), 2)->taper = -0.12;
    add_box(trunk, black, vec(0, 3, 9.5), vec(10, 4.4, 5), 1);
    for (int side = -1; side <= 1; side += 2) {
        struct joint half = joint_side(trunk, side);
        add_beam(half, pose_light(pose, YELLOW), vec(0.9, 3, 11.8), vec(4.4, 4.2, 11.4), 1.8, 1.8);
        add_cone(half, white, vec(1.6, 1.2, 11), vec(1.2, -2.4, 12), 1, 0.3);
        add_cone(half, chrome, vec(4.5, 7, 0), vec(7.5, 12, -3), 1.7, 0.2);
        add_ball(half, pose_light(pose, FIRE), vec(2.6, 3, -10), 1.7);
    }
    for (int z = -6; z <= 4; z += 5) {
        add_cone(trunk, chrome, vec(0, 7, z), vec(0, 14.5 - 0.05 * z * z, z - 3), 2, 0.2);
    }
}

void build_rusher(struct joint root, struct pose pose) {
    struct joint trunk = pose_trunk(root, pose, 13);
    trunk = joint_pitch(trunk, pose.action == WINDING_UP ? 14 : -4);
    rusher_body(trunk, pose);
    if (pose.action == ATTACKING) {
        add_flare(trunk, FIRE, vec(0, -3, 15), 6.5);
    }
    for (int side = -1; side <= 1; side += 2) {
        rusher_saw(joint_side(trunk, side), pose);
        for (int end = -1; end <= 1; end += 2) {
            struct vec foot =
                vec_along(vec(13, 0.5, 6.5 * end - 1.5), pose_foot(pose, side * end, 3.5, 4), 1);
            rusher_leg(joint_side(root, side), vec(5, 12, 4 * end - 2), foot);
        }
    }
}

static const struct material drone_orange = {FIRE, 7.8, ENAMEL};

static void drone_rotor(struct joint half, struct pose pose) {
    struct joint duct = joint_pitch(joint_roll(joint_move(half, vec(10.4, 4.5, -1)), -12), -16);
    model_start_piece(half);
    add_cylinder(duct, white, vec(0, -1.6, 0), vec(0, 1.6, 0), 5);
    cut(add_cylinder(duct, iron, vec(0, -3, 0), vec(0, 3, 0), 3.8));
    add_box(joint_yaw(duct, 45 * pose.step), chrome, vec(0, 2.2, 0), vec(9, 0.9, 1.6), 0);
    add_cylinder(duct, iron, vec(0, -2, 0), vec(0, 3, 0), 1.2);
    add_cone(duct, material(CYAN, 11.5, GLOWING), vec(0, -1.8, 0),
             vec(0, -6.5 - 1.5 * (pose.step % 2), 0), 2.3, 0.3);
    add_beam(half, iron, vec(3, 2, -1), vec(7, 3.5, -1), 2.4, 2.4);
}

void build_drone(struct joint root, struct pose pose) {
    struct joint trunk = pose_trunk(root, (struct pose){pose.action, 0}, 12.5);
    add_ball(trunk, drone_orange, vec(0, 0, 0), 7.2);
    cut(add_box(trunk, black, vec(0, -1, 0), vec(20, 0.9, 20), 0));
    add_ball(trunk, iron, vec(0, 0, 0), 6.4);
    add_cylinder(trunk, white, vec(0, 0.4, 3), vec(0, 0.4, 7.3), 4.6);
    cut(add_cylinder(trunk, black, vec(0, 0.4, 6), vec(0, 0.4, 9), 3.5));
    add_ball(trunk, pose_light(pose, CYAN), vec(0, 0.4, 5.8), 2.8);
    add_ball(trunk, material(CYAN, 14, GLOWING), vec(0, 0.4, 7.8), 1.1);
    add_beam(trunk, white, vec(0, 4, -3), vec(0, 8.5, -9), 1.6, 4);
    add_ball(trunk, material(RED, 10, GLOWING), vec(0, 9.4, -9), 1.1);
    model_start_piece(trunk);
    add_box(trunk, iron, vec(0, -7.6, 1), vec(5, 3.6, 6), 1);
    for (int side = -1; side <= 1; side += 2) {
        add_cylinder(trunk, chrome, vec(1.3 * side, -8, 3), vec(1.3 * side, -8, 9), 0.9);
    }
    pose_muzzle(trunk, pose, CYAN, vec(0, pose.action == ATTACKING ? -6 : 0.4, 10), 7);
    drone_rotor(trunk, pose);
    drone_rotor(joint_side(trunk, -1), pose);
}

static const struct material turret_yellow = {YELLOW, 9.8, ENAMEL};

static void turret_base(struct joint root) {
    add_cone(root, steel, vec(0, 0, 0), vec(0, 4, 0), 12, 10);
    add_cone(root, hazard, vec(0, 4, 0), vec(0, 10, 0), 8.6, 7);
    add_cone(root, steel, vec(0, 10, 0), vec(0, 13, 0), 7.4, 5);
    add_cylinder(root, material(STEEL, 8, RIBBED), vec(0, 12, 0), vec(0, 19, 0), 3);
}

static void turret_barrel(struct joint half, struct pose pose) {
    double recoil = pose.action == ATTACKING ? -2 : 0;
    model_start_piece(half);
    add_box(half, turret_yellow, vec(8.6, -0.5, -1.5), vec(6, 7.4, 9), 1.4);
    add_cylinder(half, material(STEEL, 7, RIBBED), vec(8.2, 0, 2), vec(8.2, 0, 11 + recoil), 1.8);
    add_cylinder(half, chrome, vec(8.2, 0, 10 + recoil), vec(8.2, 0, 13 + recoil), 2.3);
    cut(add_cylinder(half, black, vec(8.2, 0, 11 + recoil), vec(8.2, 0, 15), 1.3));
    pose_muzzle(half, pose, RED, vec(8.2, 0, 13.5 + recoil), 6);
}

void build_turret(struct joint root, struct pose pose) {
    struct joint head = pose_trunk(root, (struct pose){pose.action, 0}, 23.5);
    turret_base(root);
    model_start_piece(root);
    add_box(head, turret_yellow, vec(0, 0.5, 0), vec(12, 12, 14), 2.4)->taper = -0.12;
    add_cylinder(head, black, vec(0, 0.5, 5), vec(0, 0.5, 7.8), 3.6);
    add_ball(head, pose_light(pose, RED), vec(0, 0.5, 6.8), 2.5);
    add_box(head, turret_yellow, vec(0, 4.6, 6), vec(9, 1.6, 6), 0.5);
    add_cylinder(head, material(OLIVE, 7, ENAMEL), vec(-5, -1, -8.5), vec(5, -1, -8.5), 4);
    add_capsule(head, material(RED, pose.step < 2 ? 11 : 6, GLOWING), vec(0, 6.5, -2),
                vec(0, 8, -2), 1.5);
    turret_barrel(head, pose);
    turret_barrel(joint_side(head, -1), pose);
}
