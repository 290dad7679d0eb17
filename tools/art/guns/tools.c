/* The weapons that fire no bullet: the wrench and the ray gun. */
#include "guns.h"

/* Its jaws are at the joint and open upwards; its handle runs back along -z. */
void build_wrench(struct joint gun, double cycle) {
    (void)cycle;
    struct material red = material(RED, 6.4, ENAMEL), jaw = material(STEEL, 7.6, METAL);
    add_box(gun, red, vec(0, 0, -23), vec(2.2, 3.8, 26), 0.6);
    for (int x = -1; x <= 1; x += 2) {
        cut(add_box(gun, material(RED, 4, MATT), vec(1.2 * x, 0, -20.5), vec(1, 1.7, 10), 0.3));
    }
    add_box(gun, red, vec(0, -1.6, -11.5), vec(3.2, 7.6, 6), 0.9);
    add_box(gun, rubber, vec(0, 0, -32), vec(2.9, 4.2, 12), 1);
    model_start_piece(gun);
    add_box(gun, material(STEEL, 7, RIBBED), vec(0, -3, -9), vec(2, 2.6, 17), 0.4);
    add_box(gun, jaw, vec(0, 0.6, -1), vec(2.8, 9.8, 3.2), 0.9);
    add_box(gun, jaw, vec(0, 2.4, -8.4), vec(2.8, 5.4, 2.6), 0.5);
    for (int i = 0; i < 4; i++) {
        for (int z = -7; z < 0; z += 4) {
            add_box(joint_pitch(joint_move(gun, vec(0, 0.4 + 1.3 * i, z + (z + 7) * 0.1)), 45),
                    chrome, vec(0, 0, 0), vec(2.6, 0.9, 0.9), 0);
        }
    }
    model_start_piece(gun);
    add_cylinder(gun, brass, vec(0, -3, -12.6), vec(0, -3, -10.4), 2.5);
}

/* Its coils go dark with a shot, and `cycle` brings them back. */
void build_raygun(struct joint gun, double cycle) {
    struct material casing = material(STEEL, 9.4, ENAMEL), trim = material(VIOLET, 5.6, ENAMEL);
    struct material charge = material(CYAN, 11.5 - 7 * cycle, GLOWING);
    add_cylinder(gun, charge, vec(0, 0, -30), vec(0, 0, -2), 2);
    add_ball(gun, material(CYAN, 13, GLOWING), vec(0, 0, -1), 1.7);
    for (int i = 0; i < 4; i++) {
        model_start_piece(gun);
        add_cylinder(gun, material(RUST, 8.6, METAL), vec(0, 0, -7.6 - 6 * i),
                     vec(0, 0, -6.8 - 6 * i), 2.8 + 0.2 * i);
    }
    for (int i = 0; i < 3; i++) {
        add_beam(joint_roll(gun, 120 * i + 60), casing, vec(0, 3.8, -9), vec(0, 2.6 + cycle, 1),
                 1.2, 1.2);
    }
    add_box(gun, trim, vec(0, -4.6, -21), vec(3.6, 2.6, 26), 0.8);
    model_start_piece(gun);
    add_capsule(gun, casing, vec(0, -1.4, -35), vec(0, -1.4, -46), 4.4);
    add_cylinder(gun, trim, vec(0, -1.4, -37), vec(0, -1.4, -34), 4.7);
    add_cylinder(gun, iron, vec(0, -1.4, -51), vec(0, -1.4, -48), 2.8);
    add_ball(gun, charge, vec(0, -1.4, -50), 1.8);
    for (int side = -1; side <= 1; side += 2) {
        struct joint half = joint_side(gun, side);
        model_start_piece(gun);
        add_capsule(half, charge, vec(4.2 + cycle, -1, -39), vec(4.2 + cycle, -1, -45), 1.2);
        add_box(half, trim, vec(3.8 + cycle, -1, -42), vec(3.6, 3, 1.4), 0.4);
    }
    add_box(gun, iron, vec(0, 3.6, -1.2), vec(0.9, 4, 1.2), 0.1);
    add_ball(gun, material(CYAN, 13, GLOWING), vec(0, 5.6, -1.6), 0.6);
    /* The x-ray scope's screen. */
    model_start_piece(gun);
    add_box(gun, trim, vec(0, 4.2, -42), vec(5.6, 3.8, 3.4), 0.7);
    add_box(gun, material(CYAN, 4, GLOWING), vec(0, 4.3, -43.7), vec(4.2, 2.5, 0.3), 0);
    add_box(gun, material(CYAN, 12, GLOWING), vec(0, 4.3, -43.9), vec(3, 0.3, 0.2), 0);
    add_box(gun, material(CYAN, 12, GLOWING), vec(0, 4.3, -43.9), vec(0.3, 1.9, 0.2), 0);
    add_box(joint_pitch(joint_move(gun, vec(0, -6, -47)), -14), rubber, vec(0, -4, 0),
            vec(3, 11, 5), 0.8);
}
