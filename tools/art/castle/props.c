/* The castle's lights, furniture, food and bats. */
#include "props/props.h"

#include "base/array.h"
#include "castle.h"
#include "paint/maths.h"
#include "paint/noise.h"

static void torch(struct joint root, double time) {
    for (int i = 0; i < 3; i++) {
        add_capsule(joint_yaw(root, 120 * i), iron, vec(0, 7, 0), vec(0, 0.8, 6), 0.9);
    }
    add_drum(root, iron, 5, 36, 1.2);
    add_ball(root, brass, vec(0, 20, 0), 2.2);
    add_cone(root, iron, vec(0, 34, 0), vec(0, 41, 0), 1.6, 5.4);
    add_drum(root, brass, 40, 41.4, 5.8);
    add_flames(joint_scale(joint_move(root, vec(0, 42, 0)), 0.85), time);
}

static void candle(struct joint foot, double height, double time) {
    add_drum(foot, material(SAND, 12.6, MATT), 0, height, 1.1);
    add_cone(foot, material(FIRE, 12.6, GLOWING), vec(0, height, 0),
             vec(0.5 * sin(2 * M_PI * time), height + 4.4, 0), 1.3, 0.3);
}

static void chandelier(struct joint root, double time) {
    for (int i = 0; i < 8; i++) {
        struct joint spoke = joint_yaw(root, 45 * i + 10);
        add_capsule(spoke, iron, vec(-7.4, 4, 18), vec(7.4, 4, 18), 1.2);
        candle(joint_move(spoke, vec(0, 5, 18)), 5, time + 0.37 * i);
        if (i % 2) {
            add_capsule(spoke, iron, vec(0, 4, 18), vec(0, 26, 0), 0.6);
        }
    }
    add_cylinder(root, material(STEEL, 5, RIBBED), vec(0, 25, 0), vec(0, 62, 0), 1);
}

static void loaf(struct joint root, double time) {
    (void)time;
    add_drum(root, chrome, 0, 1, 8);
    add_egg(root, material(RUST, 10, MATT), vec(0, 3.6, 0), vec(14, 7, 8));
    for (int x = -3; x <= 3; x += 3) {
        add_capsule(root, material(SAND, 12.6, MATT), vec(x - 0.6, 5, -3), vec(x + 0.6, 6.6, 0),
                    0.6);
    }
}

static void potion(struct joint root, double time) {
    add_ball(root, material(RED, 8.6 + sin(2 * M_PI * time), GLOWING), vec(0, 5.4, 0), 5.4);
    add_ball(root, material(RED, 13, GLOWING), vec(-1.6, 7.4, -4), 1.2);
    add_drum(root, material(TEAL, 10, ENAMEL), 10, 14, 1.9);
    add_drum(root, oak, 14, 16, 1.5);
}

static void quiver(struct joint root, double time) {
    struct joint leaning = joint_roll(root, 12);
    add_cone(leaning, material(RUST, 7.4, MATT), vec(0, 0, 0), vec(0, 14, 0), 3, 4.4);
    add_drum(leaning, brass, 12, 14, 4.8);
    for (int i = -1; i <= 1; i++) {
        add_capsule(leaning, material(SAND, 11, WOOD), vec(2 * i, 13, 0), vec(3.4 * i, 20, 0), 0.6);
        add_egg(leaning, material(CYAN, 11 + sin(2 * M_PI * time + 2 * i), GLOWING),
                vec(3.6 * i, 21, 0), vec(2.6, 5, 2.6));
    }
}

static void table(struct joint root, double time) {
    add_box(root, oak, vec(0, 17, 0), vec(40, 2.6, 22), 0.5);
    for (int i = 0; i < 4; i++) {
        add_box(root, oak, vec(i % 2 ? 16 : -16, 8, i < 2 ? 8 : -8), vec(3, 16, 3), 0.4);
    }
    loaf(joint_scale(joint_move(root, vec(-11, 18.4, 0)), 0.7), 0);
    add_cone(root, brass, vec(13, 18, 0), vec(13, 21, 0), 2, 0.5);
    add_cone(root, brass, vec(13, 21, 0), vec(13, 25, 0), 0.8, 2.4);
    candle(joint_move(root, vec(3, 18, 2)), 9, time);
}

static void keg(struct joint root, double time) {
    (void)time;
    add_cone(root, oak, vec(0, 0, 0), vec(0, 14, 0), 9, 11.4);
    add_cone(root, oak, vec(0, 14, 0), vec(0, 28, 0), 11.4, 9);
    for (int side = -1; side <= 1; side += 2) {
        add_drum(root, iron, 13 + 11 * side, 15 + 11 * side, 10);
        add_drum(root, iron, 13 + 5.6 * side, 15 + 5.6 * side, 11);
    }
    add_box(joint_roll(joint_move(root, vec(0, 14, -11)), 45), material(RED, 8, ENAMEL),
            vec(0, 0, 0), vec(5, 5, 1.6), 0.2);
}

static void throne(struct joint root, double time) {
    (void)time;
    struct material velvet = material(RED, 6, CLOTH);
    add_box(root, oak, vec(0, 7, 0), vec(24, 14, 18), 0.8);
    add_box(root, velvet, vec(0, 15, -1), vec(19, 4, 18), 1.6);
    add_box(root, brass, vec(0, 32, 8), vec(22, 38, 3), 1);
    add_box(root, velvet, vec(0, 32, 6), vec(16, 32, 3), 1.4);
    add_cone(root, brass, vec(0, 50, 8), vec(0, 60, 8), 5, 0.4);
    for (int side = -1; side <= 1; side += 2) {
        add_box(root, oak, vec(12 * side, 12, 0), vec(4, 24, 19), 0.8);
        add_ball(root, brass, vec(12 * side, 25, -8), 2.6);
        add_cone(root, brass, vec(10 * side, 50, 8), vec(11 * side, 56, 8), 2.4, 0.4);
    }
}

/* Where the waterfall lands. */
static void spray(struct joint root, double time) {
    for (int i = 0; i < 16; i++) {
        double age = fmod(time + noise_white(i, 0, 5), 1);
        double x = 3.2 * (i - 7.5);
        add_puff(root, material(SLATE, 13.4 - 2 * age, HAZY),
                 vec(x, 2 + 16 * age * noise_white(i, 1, 5), -i % 3), 6 * (1 - 0.7 * age));
        add_ball(root, material(SLATE, 14, HAZY), vec(1.1 * x, 10 + 22 * sin(M_PI * age), 0), 0.7);
    }
}

static void bat(struct joint root, double time) {
    struct material fur = material(RUST, 4.4, CLOTH), skin = material(DUSK, 4.4, MATT);
    struct joint body = joint_move(root, vec(0, 17 - cos(2 * M_PI * time), 0));
    add_egg(body, fur, vec(0, -1, 0), vec(6, 10, 6));
    add_ball(body, fur, vec(0, 4, -2), 3.2);
    for (int side = -1; side <= 1; side += 2) {
        struct joint half = joint_side(body, side);
        struct joint wing = joint_roll(half, -38 * cos(2 * M_PI * time));
        add_cone(half, fur, vec(1.6, 6, -2), vec(3, 10.6, -2), 1.3, 0.2);
        add_ball(half, material(FIRE, 11, GLOWING), vec(1.4, 4.4, -4.8), 0.8);
        add_capsule(wing, fur, vec(2, 1, -1), vec(9, 4, -1), 0.9);
        for (int i = 0; i < 3; i++) {
            struct vec tip = vec(7 + 5 * i, -5 + 2.4 * i, 0);
            add_cone(wing, skin, vec(5 + 2.4 * i, 1 + 0.6 * i, 2), tip, 3.4 - 0.5 * i, 0.5);
            add_capsule(wing, fur, vec(9, 4, -1), tip, 0.5);
        }
    }
}

static void fireball(struct joint root, double time) {
    add_puff(joint_roll(root, 360 * time), material(FIRE, 11, GLOWING), vec(0, 0, 0), 7);
}

void castle_props_save(const char *folder) {
    static const struct prop props[] = {
        {"torch", torch, 64, 4, 1.5, 4},      {"chandelier", chandelier, 64, 4, 1.5, -8},
        {"loaf", loaf, 20, 1, 3, 16},         {"potion", potion, 20, 4, 1.5, 6},
        {"table", table, 44, 4, 3, 10},       {"keg", keg, 32, 1, 2, 7},
        {"throne", throne, 64, 1, 2, 6},      {"spray", spray, 64, 6, 0, 0},
        {"quiver", quiver, 28, 4, 1.5, 6},    {"bat", bat, 40, 4, 0, 0},
        {"fireball", fireball, 20, 4, 10, 0},
    };
    for (int i = 0; i < ARRAY_LENGTH(props); i++) {
        prop_save(&props[i], folder);
    }
}
