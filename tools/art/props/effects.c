/* Blasts and projectiles, each centred in its frame. */
#include "props.h"

#include "actors/wreck.h"

#include <stddef.h>

static void explosion(struct joint root, double time) {
    wreck_explosion(root, 1.15 * time, 27);
}

static void spark(struct joint root, double time) {
    wreck_sparks(root, time, 6.5);
    if (time < 0.5) {
        add_flare(root, FIRE, vec(0, 0, -2), 7 - 10 * time);
    }
}

static void smoke(struct joint root, double time) {
    for (int i = 0; i < 4; i++) {
        double away = 1.4 + 3.2 * time;
        add_puff(root, material(CONCRETE, 10.5 - 3 * time, HAZY),
                 vec(away * cos(i * 1.8), away * sin(i * 1.8) + time, i),
                 3.8 - 0.3 * i - 3.4 * time * time);
    }
}

static void bolt(struct joint root, double time) {
    root.model->piece = (int)(2 * time);
    add_ball(root, material(CYAN, 12.5, GLOWING), vec(0, 0, 3), 3.6);
    add_flare(root, CYAN, vec(0, 0, 0), 7.5);
}

/* Nose on, as its target sees it, against its own flame. */
static void missile(struct joint root, double time) {
    root.model->piece = (int)(2 * time);
    add_flare(root, FIRE, vec(0, 0, 30), 10.5);
    add_ball(root, white, vec(0, 0, 0), 3.6);
    add_ball(root, material(RED, 8, ENAMEL), vec(0, 0, -2.4), 2.3);
    for (int i = 0; i < 2; i++) {
        add_box(joint_roll(root, 90 * (i + time)), steel, vec(0, 0, 3), vec(12, 1.4, 2), 0);
    }
}

static void charge(struct joint root, double time) {
    struct joint tumbling = joint_roll(root, 360 * time + 30);
    add_capsule(tumbling, steel, vec(0, -1.2, 0), vec(0, 1.2, 0), 2.7);
    add_cylinder(tumbling, material(RED, 8, ENAMEL), vec(0, -1, 0), vec(0, 1, 0), 2.9);
    add_ball(tumbling, material(FIRE, 12, GLOWING), vec(0, 3.6, -1), 1.6);
}

static void plasma(struct joint root, double time) {
    root.model->piece = (int)(4 * time);
    add_flare(root, RED, vec(0, 0, 8), 10);
    add_ball(root, material(RED, 9, GLOWING), vec(0, 0, 3), 5.8);
    add_ball(root, material(FIRE, 14.5, GLOWING), vec(0, 0, -2), 3.4 + 0.6 * sin(2 * M_PI * time));
}

/* A column of light that thins as its rings spread apart. */
static void teleport_flash(struct joint root, double time) {
    if (time < 0.6) {
        add_egg(root, material(BLUE, 14.5, GLOWING), vec(0, 0, 0),
                vec(17 - 27 * time, 38 + 16 * time, 17 - 27 * time));
    }
    if (time < 0.3) {
        add_flare(root, BLUE, vec(0, 0, 12), 22 - 30 * time);
    }
    for (int i = 0; i < 42; i++) {
        struct joint ring = joint_yaw(joint_pitch(root, 14), 360.0 * i / 14 + 60 * time);
        struct vec at = vec(0, (i % 3 - 1) * (7 + 14 * time), 10 + 9 * time);
        add_capsule(ring, material(CYAN, 14 - 5 * time, GLOWING), at,
                    vec_along(at, vec(1 - time, time / 2, 0), 4.5), 1 - 0.4 * time);
    }
}

static void repair_sparks(struct joint root, double time) {
    wreck_arcs(root, GREEN, 9.5, (int)(4 * time));
    wreck_sparks(root, time, 9);
    add_flare(root, GREEN, vec(0, 0, -2), 5 + sin(4 * M_PI * time + 1));
}

static void brick(struct joint root, double time) {
    struct joint tumbling = joint_yaw(joint_pitch(joint_roll(root, 360 * time + 20), 25), 30);
    add_box(tumbling, material(BRICK, 7.6, CLOTH), vec(0, -0.6, 0), vec(8, 3.8, 4.4), 0.3);
    cut(add_ball(tumbling, material(BRICK, 9, CLOTH), vec(4, -2.4, -1), 2));
    add_box(tumbling, material(CONCRETE, 9.6, CLOTH), vec(-1, 1.8, 0), vec(5.4, 1.8, 4), 0.5);
}

const struct prop effect_props[] = {
    {"explosion", explosion, 56, 7, 28, 0},
    {"spark", spark, 14, 4, 7, 0},
    {"smoke", smoke, 16, 4, 8, 0},
    {"bolt", bolt, 14, 2, 7, 0},
    {"missile", missile, 20, 2, 10, 0},
    {"charge", charge, 12, 4, 6, 0},
    {"plasma", plasma, 22, 4, 11, 0},
    {"teleport-flash", teleport_flash, 52, 5, 26, 0},
    {"repair-sparks", repair_sparks, 20, 4, 10, 0},
    {"brick", brick, 12, 4, 6, 0},
    {NULL, NULL, 0, 0, 0, 0},
};
