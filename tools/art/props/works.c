/* Plant from the sewers, foundry, assembly line and cold store. Fronts face towards -z. */
#include "props.h"

#include "actors/limbs.h"
#include "paint/noise.h"

#include <stddef.h>

static void valve(struct joint root, double time) {
    (void)time;
    struct material pipe = material(TEAL, 6.6, METAL), red = material(RED, 7.6, ENAMEL);
    for (int x = -8; x <= 8; x += 16) {
        add_capsule(root, pipe, vec(x, 2, 0), vec(x, 19, 0), 3.6);
        add_drum(joint_move(root, vec(x, 0, 0)), steel, 0, 2.4, 5.6);
        add_drum(joint_move(root, vec(x, 0, 0)), material(RUST, 7, METAL), 8, 10, 4.8);
    }
    add_capsule(root, pipe, vec(-8, 19, 0), vec(8, 19, 0), 3.6);
    add_capsule(root, brass, vec(8, 20, 0), vec(8, 27, 0), 0.9);
    add_cylinder(root, brass, vec(8, 29, 1), vec(8, 29, -1), 3.8);
    add_cylinder(root, white, vec(8, 29, 0), vec(8, 29, -1.4), 2.8);
    add_capsule(root, black, vec(8, 29, -1.4), vec(9.6, 30.6, -1.4), 0.5);
    struct joint wheel = joint_move(root, vec(-2, 19, -7));
    model_start_piece(root);
    add_cylinder(wheel, red, vec(0, 0, -1), vec(0, 0, 1), 8);
    cut(add_cylinder(wheel, red, vec(0, 0, -2), vec(0, 0, 2), 6));
    for (int i = 0; i < 5; i++) {
        add_capsule(joint_roll(wheel, 72 * i), red, vec(0, 0, 0), vec(0, 6.6, 0), 0.8);
    }
    add_capsule(wheel, brass, vec(0, 0, -0.6), vec(0, 0, 5), 1.7);
}

static void ingots(struct joint root, double time) {
    (void)time;
    for (int layer = 0; layer < 4; layer++) {
        for (int i = 0; i < 4 - layer; i++) {
            model_start_piece(root);
            add_box(joint_yaw(root, 24), material(RUST, 9.6 + (i + layer) % 2, METAL),
                    vec(6.8 * (i + 0.5 * layer - 1.5), 2 + 4 * layer, 0), vec(5.8, 4, 16), 0.3)
                ->taper = -0.14;
        }
    }
}

static void crucible(struct joint root, double time) {
    struct material pot = material(CONCRETE, 6, SCORCHED);
    add_cone(root, pot, vec(0, 6, 0), vec(0, 28, 0), 8.5, 13);
    add_drum(root, steel, 26, 29, 14);
    cut(add_drum(root, material(FIRE, 6, GLOWING), 20, 31, 11.6));
    add_drum(root, material(FIRE, 13 + 2 * time, GLOWING), 27, 28.6, 11.6);
    add_ball(root, material(FIRE, 14, GLOWING), vec(4 - 16 * time, 28.4, 0), 2.2);
    add_capsule(root, material(FIRE, 11, GLOWING), vec(3, 28.4, -13.4), vec(3, 21, -11.4), 1.1);
    add_drum(root, iron, 16, 19, 12);
    for (int side = -1; side <= 1; side += 2) {
        struct joint half = joint_side(root, side);
        add_box(half, hazard, vec(16, 11, 0), vec(3.6, 22, 9), 0.6)->taper = -0.2;
        add_cylinder(half, chrome, vec(11, 19, 0), vec(19, 19, 0), 2.4);
    }
    add_box(root, iron, vec(0, 1, 0), vec(37, 2, 11), 0.5);
}

static void robot_arm(struct joint root, double time) {
    struct material orange = material(FIRE, 7.8, ENAMEL);
    struct vec shoulder = vec(-6, 13, 0),
               wrist = vec(12 + 2 * cos(2 * M_PI * time), 32 + 2 * sin(2 * M_PI * time), 0);
    struct vec elbow = joint_elbow(shoulder, wrist, 23, vec(-1, 1, 0));
    add_drum(joint_move(root, vec(-3, 0, 0)), hazard, 0, 4, 12);
    add_cone(root, orange, vec(-4, 4, 0), shoulder, 8, 5);
    add_beam(root, orange, shoulder, elbow, 6.4, 6.4);
    add_beam(root, orange, elbow, wrist, 5, 5);
    add_capsule(root, chrome, vec(0, 8, -2), vec_mix(elbow, wrist, 0.3), 0.9);
    for (int i = 0; i < 3; i++) {
        struct joint hinge = joint_move(root, (struct vec[]){shoulder, elbow, wrist}[i]);
        add_cylinder(hinge, iron, vec(0, 0, -4), vec(0, 0, 4), 5 - 0.8 * i);
        add_ball(hinge, chrome, vec(0, 0, -3.6), 1.7);
    }
    for (int side = -1; side <= 1; side += 2) {
        struct joint claw = joint_side(joint_move(root, wrist), side);
        add_beam(claw, chrome, vec(0, -2, 0), vec(4, -7, 0), 2, 2);
        add_beam(claw, chrome, vec(4, -6.4, 0), vec(1.6, -12, 0), 1.7, 1.7);
    }
}

/* Bare, unlit and hung in a jig, so that nobody takes it for an enemy. */
static void robot_frame(struct joint root, double time) {
    (void)time;
    struct material jig = material(YELLOW, 8.6, ENAMEL);
    add_box(root, hazard, vec(0, 1.5, 2), vec(32, 3, 12), 0.5);
    add_box(root, jig, vec(0, 51, 2), vec(32, 3, 4), 0.5);
    add_capsule(root, iron, vec(0, 50, 2), vec(0, 42, 0), 0.7);
    add_egg(root, chrome, vec(0, 41.5, 0), vec(7.4, 8, 7));
    cut(add_box(root, black, vec(0, 42, -3.4), vec(5.4, 2.6, 3), 0));
    add_cylinder(root, material(STEEL, 7, RIBBED), vec(0, 21, 0), vec(0, 38, 0), 1.4);
    add_box(root, steel, vec(0, 21, 0), vec(8, 3, 4), 0.8);
    for (int side = -1; side <= 1; side += 2) {
        struct joint half = joint_side(root, side);
        add_box(half, jig, vec(14.5, 26, 2), vec(3, 50, 4), 0.5);
        for (int i = 0; i < 3; i++) {
            add_capsule(half, chrome, vec(0, 34.4 - 3 * i, -2), vec(6 - i, 35.4 - 3 * i, 0), 0.8);
        }
        add_ball(half, steel, vec(7.4, 35, 0), 2.2);
        add_capsule(half, steel, vec(3, 20, 0), vec(4, 13, -1), 1.3);
        add_ball(half, iron, vec(4, 12.4, -1), 1.9);
    }
    add_arm(root, steel, vec(7.4, 35, 0), vec(8.6, 21, -2), 7.2, 2.6);
    add_capsule(root, steel, vec(-4, 12, -1), vec(-4, 6, 0), 1.1);
    add_capsule(root, material(RED, 8, MATT), vec(-8, 34, -1), vec(-10, 26, -1), 0.6);
    add_capsule(root, material(BLUE, 9, MATT), vec(-7, 34, -1), vec(-7.4, 24, -1), 0.6);
}

static void cryo_pod(struct joint root, double time) {
    (void)time;
    struct material shadow = material(BLUE, 5, HAZY);
    add_box(root, material(SLATE, 6, ENAMEL), vec(0, 4, 0), vec(26, 8, 18), 1.6);
    add_box(root, white, vec(0, 29, 0), vec(23, 46, 15), 5);
    cut(add_box(root, material(SKY, 8, GLOWING), vec(0, 32, -8), vec(15, 31, 7), 3));
    add_egg(root, shadow, vec(0, 40, -5), vec(6, 7, 1.6));
    add_box(root, shadow, vec(0, 31.5, -5), vec(7.4, 10, 1), 0.4)->taper = 0.3;
    for (int side = -1; side <= 1; side += 2) {
        struct joint half = joint_side(root, side);
        add_capsule(half, shadow, vec(1.8, 27, -4.6), vec(1.8, 18, -4.6), 1.4);
        add_cylinder(half, material(SLATE, 7, RIBBED), vec(12.6, 7, 1), vec(12.6, 42, 1), 2);
        add_box(half, material(side > 0 ? GREEN : CYAN, 11, GLOWING), vec(2.6, 12, -7.5),
                vec(3, 2, 1), 0);
    }
    for (int i = 0; i < 7; i++) {
        add_puff(root, material(SKY, 12, MATT), vec(2.2 * (i - 3), 17.4 + i % 2, -6), 1.9);
    }
}

/* They grow from the floor, since a prop stands on its bottom edge. */
static void icicles(struct joint root, double time) {
    (void)time;
    for (int i = 0; i < 11; i++) {
        double x = (i * 4 % 11 - 5) * 2.2;
        double height = (33 - 1.8 * fabs(x)) * (1 - 0.05 * i);
        struct vec foot = vec(x, 0, 5 - i);
        model_start_piece(root);
        add_cone(root, material(SKY, 7.6 + i % 3, METAL), foot, vec(1.25 * x, height, foot.z),
                 1.8 + height / 14, 0.2);
        add_egg(root, material(SKY, 12, CLOTH), foot, vec(8, 4, 7));
    }
}

static void rubble(struct joint root, double time) {
    (void)time;
    add_egg(root, material(CONCRETE, 6, CLOTH), vec(0, 0, 2), vec(44, 11, 20));
    for (int i = 0; i < 44; i++) {
        double x = (i * 17 % 44 - 21.5) * 0.92, z = 8 - 0.42 * i;
        double size = 4 + 4.5 * noise_white(i, 0, 9) - 0.07 * fabs(x);
        struct joint lump =
            joint_move(root, vec(x, 1 + 6.5 * fmax(0, 1 - x * x / 400 - z * z / 130), z));
        model_start_piece(root);
        add_box(joint_roll(joint_yaw(lump, 53 * i), 40 * sin(i)),
                material(i % 3 ? CONCRETE : BRICK, 7 + i % 4 * 0.7, CLOTH), vec(0, 0, 0),
                vec(size, 0.5 * size, 0.65 * size), 0.3);
    }
}

const struct prop works_props[] = {
    {"valve", valve, 36, 1, 1.5, 8},
    {"ingots", ingots, 34, 1, 4, 16},
    {"crucible", crucible, 40, 2, 2, 18},
    {"robot-arm", robot_arm, 46, 4, 2, 8},
    {"robot-frame", robot_frame, 56, 1, 1, 5},
    {"cryo-pod", cryo_pod, 56, 1, 1.5, 4},
    {"icicles", icicles, 38, 1, 2, 8},
    {"rubble", rubble, 50, 1, 3.5, 16},
    {NULL, NULL, 0, 0, 0, 0},
};
