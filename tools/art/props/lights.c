/* Scenery that gives light, and the same put out. */
#include "props.h"

#include "paint/maths.h"
#include "paint/noise.h"

#include <stddef.h>

static void lamp_post(struct joint root) {
    add_cone(root, steel, vec(0, 0, 0), vec(0, 4, 0), 7, 4.5);
    add_drum(root, chrome, 4, 29, 1.5);
    add_drum(root, hazard, 5, 13, 2.4);
    add_cone(root, steel, vec(0, 26, 0), vec(0, 30, 0), 2, 5);
}

static void whole_lamp(struct joint root, struct material glass) {
    lamp_post(root);
    add_drum(root, glass, 30, 41, 4.4);
    for (int x = -1; x <= 1; x += 2) {
        add_capsule(root, iron, vec(4.6 * x, 30, -1), vec(4.6 * x, 41, -1), 0.6);
    }
    add_cone(root, steel, vec(0, 41, 0), vec(0, 44, 0), 6.6, 3);
}

static const struct material dead_glass = {TEAL, 7, ENAMEL};

static void lamp(struct joint root, double time) {
    (void)time;
    whole_lamp(root, material(FIRE, 13.6, GLOWING));
}

static void lamp_off(struct joint root, double time) {
    (void)time;
    whole_lamp(root, dead_glass);
}

/* The cap hangs from the one bar that is left. */
static void lamp_broken(struct joint root, double time) {
    (void)time;
    lamp_post(root);
    add_cone(root, dead_glass, vec(-2.4, 30, -2), vec(-3, 36, -2), 2, 0.2);
    add_cone(root, dead_glass, vec(2.4, 30, -2), vec(2.6, 34, -2), 2, 0.2);
    add_drum(root, black, 30, 32.5, 1.4);
    add_capsule(root, steel, vec(-4.6, 30, -1), vec(-5.2, 42, -1), 0.7);
    add_capsule(root, steel, vec(4.6, 30, -1), vec(7.4, 33.5, -1), 0.7);
    struct joint cap = joint_roll(joint_move(root, vec(0.4, 40.4, 0)), 20);
    add_cone(cap, material(STEEL, 7.2, SCORCHED), vec(0, 0, 0), vec(0, 3, 0), 6.6, 3);
    for (int side = -1; side <= 1; side += 2) {
        add_box(joint_roll(joint_move(root, vec(10 * side, 0.6, -3)), 25 * side), dead_glass,
                vec(0, 0, 0), vec(2.6, 1.2, 2), 0);
    }
}

static void beacon_with(struct joint root, struct material glass) {
    add_drum(root, iron, 0, 2, 7.6);
    add_drum(root, material(YELLOW, 8.6, ENAMEL), 2, 6.5, 6.6);
    for (int i = -2; i <= 2; i++) {
        add_box(joint_yaw(root, 36 * i), rubber, vec(0, 4.2, -6.2), vec(1.8, 4.4, 1.2), 0);
    }
    add_drum(root, steel, 6.5, 8, 7);
    add_capsule(root, glass, vec(0, 9, 0), vec(0, 13.5, 0), 5.2);
}

static void beacon(struct joint root, double time) {
    (void)time;
    beacon_with(root, material(FIRE, 7.6, GLOWING));
    add_egg(root, material(FIRE, 10.4, GLOWING), vec(0, 12.6, -4.4), vec(6.6, 8, 3));
    add_egg(root, material(FIRE, 13.4, GLOWING), vec(0, 12.6, -5.6), vec(3.4, 4.6, 2));
}

static void beacon_off(struct joint root, double time) {
    (void)time;
    beacon_with(root, material(RUST, 5.4, ENAMEL));
}

/* Three layers of tongues, the hotter ones smaller and in front. */
void add_flames(struct joint hearth, double time) {
    for (int layer = 0; layer < 3; layer++) {
        struct material fire = material(FIRE, 7 + 3 * layer, GLOWING);
        int count = 5 - layer;
        for (int i = 0; i < count; i++) {
            double x = (i - (count - 1) / 2.0) * (2.7 - 0.35 * layer);
            double z = -1.7 * layer;
            double phase = 2 * M_PI * (time + 0.4 * i + 0.15 * layer);
            double height = (15.5 - 3.6 * layer) * (1 - 0.06 * fabs(x)) * (1 + 0.2 * sin(phase));
            struct vec waist = vec(x + 0.8 * cos(phase), 0.45 * height, z);
            double girth = 2.6 - 0.35 * layer;
            add_cone(hearth, fire, vec(x, -1, z), vec_along(waist, vec(0, 1, 0), 0.5), girth,
                     0.85 * girth);
            add_cone(hearth, fire, waist, vec(0.8 * x - cos(phase), height, z), 0.85 * girth, 0.2);
        }
    }
    add_ball(hearth, material(FIRE, 10, GLOWING),
             vec(10 * noise_white((int)(4 * time), 0, 1) - 5, 15 + 4 * time, 0), 0.8);
}

static void brazier(struct joint root, double time) {
    for (int i = 0; i < 3; i++) {
        struct joint leg = joint_yaw(root, 120 * i);
        add_capsule(leg, iron, vec(0, 14, 2), vec(0, 6, 3.4), 1);
        add_capsule(leg, iron, vec(0, 6, 3.4), vec(0, 0.8, 8), 1);
    }
    add_drum(root, iron, 6, 7.4, 4);
    add_drum(root, iron, 13, 15, 5.6);
    add_cone(root, material(FIRE, 7, GLOWING), vec(0, 15, 0), vec(0, 22, 0), 4.4, 7.4);
    for (int i = 0; i < 12; i++) {
        struct joint bar = joint_yaw(root, 30 * i + 15);
        add_capsule(bar, rubber, vec(0, 15, 5), vec(0, 24, 9.4), 0.75);
        add_capsule(bar, iron, vec(-2.3, 21.5, 8.4), vec(2.3, 21.5, 8.4), 0.85);
    }
    add_flames(joint_move(root, vec(0, 22, 0)), time);
}

const struct prop light_props[] = {
    {"lamp", lamp, 48, 1, 1.5, 4},
    {"lamp-off", lamp_off, 48, 1, 1.5, 4},
    {"lamp-broken", lamp_broken, 48, 1, 1.5, 4},
    {"beacon", beacon, 24, 1, 2, 8},
    {"beacon-off", beacon_off, 24, 1, 2, 8},
    {"brazier", brazier, 44, 4, 1.5, 7},
    {NULL, NULL, 0, 0, 0, 0},
};
