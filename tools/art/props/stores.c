/* What is stacked in the loading bays and stores. Fronts face the viewer, towards -z. */
#include "props.h"

#include <stddef.h>

static const struct material timber = {SAND, 8, WOOD};

static void bare_pallet(struct joint joint) {
    for (int i = -1; i <= 1; i++) {
        add_box(joint, timber, vec(11.5 * i, 1.7, 0), vec(3.4, 3.4, 20), 0.2);
        add_box(joint, timber, vec(0, 4, 7.5 * i), vec(27, 1.5, 5.4), 0.2);
    }
}

static void carton(struct joint joint, struct vec middle, struct vec size) {
    model_start_piece(joint);
    add_box(joint, material(RUST, 9.4, MATT), middle, size, 0.3);
    add_box(joint, material(SAND, 11.5, ENAMEL), vec_along(middle, vec(0, 0.3, 0), size.y),
            vec(2, 0.45 * size.y, size.z + 0.4), 0);
    add_box(joint, white, vec_along(middle, vec(3, -3, 0), 1), vec(3.4, 2.2, size.z + 0.4), 0);
}

static void pallet(struct joint root, double time) {
    (void)time;
    struct joint base = joint_yaw(root, 18);
    bare_pallet(base);
    carton(base, vec(-6.4, 10.5, 0), vec(12, 11.5, 17));
    carton(base, vec(6.4, 10.5, 0), vec(12, 11.5, 17));
    carton(joint_yaw(base, 14), vec(-2, 21.4, 0), vec(14, 10, 13));
}

static void forklift(struct joint root, double time) {
    (void)time;
    struct material yellow = material(YELLOW, 9.6, ENAMEL);
    struct joint truck = joint_move(joint_yaw(root, -118), vec(0, 0, -4));
    add_box(truck, yellow, vec(0, 11, -3), vec(18, 12, 28), 2);
    add_box(truck, hazard, vec(0, 15, -15), vec(19, 15, 8), 2.4);
    add_box(truck, rubber, vec(0, 22, -8), vec(10, 12, 3), 1);
    add_box(truck, rubber, vec(0, 18, -4), vec(10, 3, 9), 1);
    add_capsule(truck, iron, vec(0, 16, 8), vec(0, 24, 5), 0.9);
    add_cylinder(truck, rubber, vec(0, 24, 5), vec(0, 25, 4.4), 3.6);
    add_box(truck, yellow, vec(0, 39, -3), vec(18, 2, 21), 0.6);
    add_capsule(truck, material(FIRE, 11, GLOWING), vec(0, 40, -8), vec(0, 42, -8), 1.8);
    add_box(truck, steel, vec(0, 44, 13), vec(14, 2.4, 2.6), 0.4);
    add_box(truck, iron, vec(0, 11, 15), vec(17, 9, 1.6), 0.4);
    for (int side = -1; side <= 1; side += 2) {
        struct joint half = joint_side(truck, side);
        add_beam(half, iron, vec(8, 16, 9), vec(8, 39, 6), 1.8, 1.8);
        add_beam(half, iron, vec(8, 20, -12), vec(8, 39, -12), 1.8, 1.8);
        add_box(half, steel, vec(6, 24, 13), vec(2.6, 42, 3), 0.4);
        add_box(half, chrome, vec(5.5, 5, 22), vec(3, 1.6, 15), 0.3);
        for (int z = -11; z < 10; z += 17) {
            add_cylinder(half, rubber, vec(6, 5.5, z), vec(10.6, 5.5, z), 5.5);
            add_cylinder(half, chrome, vec(8, 5.5, z), vec(11, 5.5, z), 2.4);
        }
    }
}

static void tyre(struct joint joint) {
    model_start_piece(joint);
    add_drum(joint, material(STEEL, 4.4, MATT), 0, 6, 9.6)->bevel = 1.8;
    cut(add_drum(joint, black, -1, 7, 5.2));
    for (int i = 0; i < 16; i++) {
        cut(add_box(joint_yaw(joint, 22.5 * i), black, vec(0, 3, 9.6), vec(1, 3.4, 1.6), 0));
    }
}

static void tyres(struct joint root, double time) {
    (void)time;
    for (int i = 0; i < 4; i++) {
        tyre(joint_yaw(joint_move(root, vec(1.5 * sin(2.2 * i), 6.0 * i, 0)), 11 * i));
    }
}

static void gas_bottles(struct joint root, double time) {
    (void)time;
    static const enum ramp ramps[] = {BLUE, OLIVE, TEAL};
    for (int i = 0; i < 3; i++) {
        struct joint foot = joint_move(root, vec(7.4 * (i - 1), 0, i == 1 ? 2 : -1));
        double top = i == 1 ? 27 : 23;
        model_start_piece(root);
        add_drum(foot, material(ramps[i], 7.6, ENAMEL), 0, top, 3.9);
        add_ball(foot, white, vec(0, top, 0), 3.8);
        add_drum(foot, brass, top + 3, top + 6.5, 1.2);
        add_drum(foot, material(RED, 8, ENAMEL), top + 6.2, top + 7.4, 2.4);
        add_box(joint_roll(joint_move(foot, vec(0, 17, -3.6)), 45), material(YELLOW, 11, MATT),
                vec(0, 0, 0), vec(3, 3, 1), 0);
    }
    add_box(root, iron, vec(0, 10, 0), vec(24, 2, 11), 0.5);
}

static void cable_reel(struct joint root, double time) {
    (void)time;
    struct joint axle = joint_yaw(joint_move(root, vec(0, 13, 0)), 52);
    for (int z = -8; z <= 8; z += 16) {
        add_cylinder(axle, timber, vec(0, 0, z - 1), vec(0, 0, z + 1), 13);
        for (int y = -8; y < 10; y += 8) {
            cut(add_box(axle, material(SAND, 3, MATT), vec(0, y, 1.12 * z), vec(28, 0.8, 1), 0));
        }
    }
    add_cylinder(axle, steel, vec(0, 0, -9.6), vec(0, 0, 9.6), 4);
    cut(add_cylinder(axle, black, vec(0, 0, -11), vec(0, 0, 11), 2));
    for (int z = -6; z <= 6; z += 3) {
        model_start_piece(root);
        add_cylinder(axle, material(FIRE, 7, ENAMEL), vec(0, 0, z - 1.4), vec(0, 0, z + 1.4), 10)
            ->bevel = 1;
    }
}

static void sacks(struct joint root, double time) {
    (void)time;
    static const struct vec places[] = {
        {-8, 3.6, 0}, {8, 3.6, 0}, {-5, 10, 1}, {7, 10, 3}, {0, 16, 0}};
    for (int i = 0; i < 5; i++) {
        struct joint sack =
            joint_roll(joint_yaw(joint_move(root, places[i]), 14 * sin(i * 2.0)), 6 * cos(i * 2.0));
        struct material cloth = material(SAND, 9.6 - i % 2, CLOTH);
        model_start_piece(root);
        add_egg(sack, cloth, vec(0, 0, 0), vec(17, 8.4, 14));
        add_box(sack, cloth, vec(0, 0, 0), vec(15.6, 3.6, 11), 1.4);
        add_egg(sack, material(BLUE, 6, CLOTH), vec(0, 0, 0), vec(6, 8.9, 14.6));
    }
}

const struct prop store_props[] = {
    {"pallet", pallet, 36, 1, 3, 12},
    {"forklift", forklift, 56, 1, 3, 8},
    {"tyres", tyres, 32, 1, 3, 16},
    {"gas-bottles", gas_bottles, 38, 1, 1.5, 8},
    {"cable-reel", cable_reel, 32, 1, 2, 8},
    {"sacks", sacks, 36, 1, 2, 14},
    {NULL, NULL, 0, 0, 0, 0},
};
