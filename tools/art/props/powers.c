/* Power-ups. Each floats in a ring of lights, and has the shape of its icon. */
#include "props.h"

#include <stddef.h>

static struct joint floating(struct joint root, enum ramp ramp, double time) {
    for (int i = 0; i < 8; i++) {
        add_ball(joint_roll(root, 45 * (i + time)), material(ramp, 12, GLOWING), vec(0, 11.6, 4),
                 1);
    }
    return joint_yaw(root, 24 * sin(2 * M_PI * time));
}

static void overdrive(struct joint root, double time) {
    struct joint bolt = floating(root, FIRE, time);
    struct material light = material(YELLOW, 12, GLOWING);
    add_cylinder(bolt, material(RED, 6.5, GLOWING), vec(0, 0, 1), vec(0, 0, 3), 8.6);
    add_cone(bolt, light, vec(-2.4, -0.6, -1), vec(3.4, 9.6, -1), 2.5, 0.4);
    add_cone(bolt, light, vec(2.4, 0.6, -1), vec(-3.4, -9.6, -1), 2.5, 0.4);
    add_capsule(bolt, light, vec(-3, 0, -1), vec(3, 0, -1), 1.4);
}

static void barrier(struct joint root, double time) {
    struct joint plate = floating(root, BLUE, time);
    for (int i = 0; i < 6; i++) {
        struct joint side = joint_roll(plate, 60 * i + 30);
        add_capsule(side, material(BLUE, 13, GLOWING), vec(-4.4, 7.6, 0), vec(4.4, 7.6, 0), 1.1);
        add_box(side, material(BLUE, 6.5, GLOWING), vec(0, 3.6, 0.5), vec(8.6, 7.2, 1), 0);
    }
    add_ball(plate, material(SKY, 14, GLOWING), vec(0, 0, 0), 3.4);
}

static void cloak(struct joint root, double time) {
    struct joint eye = floating(root, GREEN, time);
    add_ball(eye, material(VIOLET, 6, ENAMEL), vec(0, 0, 8), 8.6);
    add_egg(eye, material(SKY, 13, GLOWING), vec(0, 0, -1), vec(17, 9, 3));
    add_egg(eye, material(GREEN, 7, GLOWING), vec(0, 0, -2.4), vec(7, 7, 2));
    add_ball(eye, black, vec(0, 0, -2.6), 1.7);
    add_capsule(eye, material(VIOLET, 10, ENAMEL), vec(-6.4, -6.4, -4), vec(6.4, 6.4, -4), 1.1);
}

const struct prop power_props[] = {
    {"overdrive", overdrive, 26, 4, 13, 0},
    {"barrier", barrier, 26, 4, 13, 0},
    {"cloak", cloak, 26, 4, 13, 0},
    {NULL, NULL, 0, 0, 0, 0},
};
