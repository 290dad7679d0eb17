/* What stands about in the facility. Fronts face the viewer, towards -z. */
#include "props.h"

#include "paint/noise.h"

#include <stddef.h>

static void barrel(struct joint root, double time) {
    struct material red = material(RED, 7.2, ENAMEL);
    add_drum(root, red, 0, 26, 10);
    for (int y = 0; y < 26; y += 8) {
        add_drum(root, y % 24 ? red : steel, y + 0.2, y + 2, 10.7);
    }
    add_drum(root, black, 26, 26.3, 8.8);
    add_cylinder(root, material(FIRE, 11 + 3 * time, GLOWING), vec(3, 26, 0), vec(3, 27.4, 0), 2.6);
    struct joint sign = joint_move(root, vec(0, 14, -10.4));
    add_box(joint_roll(sign, 45), material(YELLOW, 11, ENAMEL), vec(0, 0, 0), vec(9, 9, 1.4), 0);
    add_ball(sign, black, vec(0, -1.2, 0), 2.2);
    add_cone(sign, black, vec(0, -1, -0.6), vec(0.6, 4, -0.6), 2, 0.2);
}

static void terminal(struct joint root, double time) {
    struct material casing = material(CONCRETE, 9.6, ENAMEL);
    struct joint desk = joint_yaw(root, 14);
    add_box(desk, iron, vec(0, 1, 0), vec(18, 2, 12), 0.6);
    add_box(desk, casing, vec(0, 9, 0), vec(13, 15, 9), 1);
    for (int y = 5; y < 12; y += 2) {
        cut(add_box(desk, black, vec(0, y, -4.5), vec(8, 1, 2), 0));
    }
    struct joint keys = joint_pitch(joint_move(desk, vec(0, 16.5, -4)), 28);
    add_box(keys, steel, vec(0, 0, 0), vec(21, 2.4, 9), 0.6);
    for (int i = 0; i < 12; i++) {
        add_box(keys, i == 5 ? material(RED, 10, GLOWING) : white,
                vec(3 * (i % 6) - 7.5, 1.3, i < 6 ? 1.4 : -2), vec(2, 1, 2), 0);
    }
    add_box(desk, casing, vec(0, 26, 1.5), vec(19, 15, 10), 1.4);
    cut(add_box(desk, material(GREEN, 2.4, GLOWING), vec(0, 26.3, -3.5), vec(15, 11, 2), 0.4));
    for (int line = 0; line < 4; line++) {
        double length = 3 + 8 * noise_white(line + (int)(2 * time), 0, 3);
        add_box(desk, material(GREEN, 10.5, GLOWING),
                vec(length / 2 - 5.5, 29.6 - 2.02 * line, -2.6), vec(length, 0.9, 0.6), 0);
    }
}

static void plant(struct joint root, double time) {
    (void)time;
    add_cone(root, white, vec(0, 0, 0), vec(0, 10, 0), 4.4, 6);
    add_drum(root, material(RUST, 3, MATT), 10, 10.4, 5);
    for (int i = 0; i < 17; i++) {
        struct material green = material(i % 3 ? GREEN : OLIVE, 6 + i % 4 * 0.6, ENAMEL);
        struct joint leaf = joint_yaw(joint_move(root, vec(0, 10 + 0.4 * i, 0)), 137.5 * i);
        leaf = joint_pitch(leaf, 48 + 2.5 * i);
        add_capsule(leaf, green, vec(0, 0, 0), vec(0, 0, 8), 0.6);
        leaf = joint_pitch(joint_move(leaf, vec(0, 0, 7 + 0.1 * i)), 3 * i - 58);
        add_egg(joint_roll(leaf, 35), green, vec(0, 0, 4.6), vec(5, 1.6, 11));
    }
}

static void cone(struct joint root, double time) {
    (void)time;
    add_box(joint_yaw(root, 25), rubber, vec(0, 0.8, 0), vec(11, 1.6, 11), 0.4);
    add_cone(root, material(FIRE, 7.8, ENAMEL), vec(0, 1, 0), vec(0, 16, 0), 4.6, 1);
    add_cone(root, white, vec(0, 7.5, 0), vec(0, 11, 0), 3.3, 2.45);
}

static void debris(struct joint root, double time) {
    (void)time;
    for (int i = 0; i < 15; i++) {
        double x = (i * 7 % 15 - 7) * 1.8;
        double size = 7.4 - 0.3 * fabs(x) - 0.1 * i;
        struct joint lump =
            joint_move(root, vec(x, 1 + (15 - i) * (0.36 - 0.03 * fabs(x)), 6 - 0.8 * i));
        model_start_piece(root);
        add_box(joint_roll(joint_yaw(lump, 53 * i), 37 * i), material(CONCRETE, 7.5 + i % 3, CLOTH),
                vec(0, 0, 0), vec(size, 0.6 * size, 0.8 * size), 0.4);
    }
    add_beam(root, material(RUST, 7.5, METAL), vec(1, 2, 3), vec(12, 10, 3), 2.6, 2.6);
}

/* A robot's head and spine, grown in glowing brine. */
static void tank(struct joint root, double time) {
    struct material shadow = material(TEAL, 2.4, HAZY);
    add_drum(root, steel, 0, 9, 12);
    add_drum(root, hazard, 2, 6, 12.4);
    add_drum(root, material(GREEN, 9.6, GLOWING), 9, 41, 10);
    add_drum(root, steel, 41, 46, 12);
    add_cone(root, iron, vec(0, 46, 0), vec(0, 49, 0), 9, 5);
    struct joint glass = joint_move(root, vec(0, sin(2 * M_PI * time), -10));
    add_egg(glass, shadow, vec(0, 33, 0), vec(8, 9, 2));
    add_capsule(glass, shadow, vec(0, 30, 0), vec(1, 15, 0), 0.9);
    for (int i = 0; i < 3; i++) {
        add_capsule(glass, shadow, vec(i - 4, 26 - 3 * i, 0), vec(4.6 - i, 26 - 3 * i, 0), 0.7);
        add_ball(root, material(GREEN, 13, GLOWING),
                 vec(6 * (i % 2 * 2 - 1), 12 + 9 * (i + time), -8.6), 1);
    }
    for (int side = -1; side <= 1; side += 2) {
        add_ball(glass, material(RED, 10, GLOWING), vec(1.8 * side, 33, -1), 0.9);
        add_capsule(root, chrome, vec(10.8 * side, 9, -2), vec(10.8 * side, 41, -2), 1.2);
    }
}

const struct prop furniture_props[] = {
    {"barrel", barrel, 32, 2, 2, 9},    {"terminal", terminal, 38, 2, 2, 8},
    {"plant", plant, 38, 1, 1.5, 8},    {"cone", cone, 20, 1, 2.5, 14},
    {"debris", debris, 32, 1, 2.5, 16}, {"tank", tank, 52, 2, 1.5, 3},
    {NULL, NULL, 0, 0, 0, 0},
};
