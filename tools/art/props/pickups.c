/* What the player picks up. Fronts face the viewer, towards -z. */
#include "props.h"

#include "guns/guns.h"

#include <stddef.h>

/* Floats and sways. Its bow has the shape of the emblem on its doors: `sides` bars in a ring. */
static void key(struct joint root, double time, enum ramp ramp, int sides) {
    struct material metal = material(ramp, ramp == YELLOW ? 9.6 : 8, ENAMEL);
    struct joint key = joint_yaw(root, 35 * sin(2 * M_PI * time));
    struct joint bow = joint_move(key, vec(0, sides == 3 ? 15 : 16.5, 0));
    double inner = sides == 3 ? 2.6 : 3.8;
    double half = inner * tan(M_PI / sides);
    for (int i = 0; i < sides; i++) {
        add_capsule(joint_roll(bow, 360.0 * i / sides), metal, vec(-half, -inner, 0),
                    vec(half, -inner, 0), 1.5);
    }
    add_ball(bow, material(ramp, 13.5, GLOWING), vec(0, 0, 0), 2.4);
    add_box(key, metal, vec(0, 7, 0), vec(3.6, 11, 2.6), 0.7);
    add_box(key, metal, vec(3, 3, 0), vec(5, 2, 2), 0.3);
    add_box(key, metal, vec(3, 7, 0), vec(4, 2, 2), 0.3);
}

static void key_red(struct joint root, double time) {
    key(root, time, RED, 3);
}

static void key_blue(struct joint root, double time) {
    key(root, time, BLUE, 12);
}

static void key_yellow(struct joint root, double time) {
    key(root, time, YELLOW, 4);
}

static void green_cross(struct joint joint, struct vec at, double size, double time) {
    struct material light = material(GREEN, time < 0.5 ? 7 : 9, GLOWING);
    add_box(joint, light, at, vec(size, size / 3, 1), 0);
    add_box(joint, light, at, vec(size / 3, size, 1), 0);
}

static void health_small(struct joint root, double time) {
    add_cylinder(root, white, vec(0, 0, 0), vec(0, 9, 0), 4.6);
    add_cylinder(root, material(GREEN, 8, ENAMEL), vec(0, 9, 0), vec(0, 11.5, 0), 3);
    green_cross(root, vec(0, 5.2, -4.3), 6, time);
}

static void health_large(struct joint root, double time) {
    struct joint kit = joint_yaw(root, 16);
    add_box(kit, white, vec(0, 6, 0), vec(18, 12, 7), 1.2);
    add_box(kit, rubber, vec(0, 13, 0), vec(8, 4, 1.6), 0.5);
    cut(add_box(kit, black, vec(0, 12.6, 0), vec(5, 2, 4), 0));
    for (int x = -7; x <= 7; x += 14) {
        add_box(kit, material(GREEN, 6, ENAMEL), vec(x, 6, 0), vec(2, 12.6, 7.6), 0.6);
    }
    green_cross(kit, vec(-0.4, 6.2, -3.4), 8.6, time);
}

static void armour(struct joint root, double time) {
    struct material plate = material(CYAN, 6.6, ENAMEL);
    add_box(root, plate, vec(0, 11, 0), vec(13, 11, 7), 2)->taper = 0.12;
    cut(add_ball(root, black, vec(0, 17, -1.5), 4));
    for (int side = -1; side <= 1; side += 2) {
        struct joint half = joint_side(root, side);
        add_box(joint_roll(joint_move(half, vec(7.4, 15, 0)), 25), chrome, vec(0, 0, 0),
                vec(5.4, 3.6, 7), 1.2);
        add_box(half, plate, vec(3.2, 10.5, -3.4), vec(5.4, 4.6, 2), 0.9);
    }
    add_box(root, steel, vec(0, 4.6, 0), vec(10.5, 2.6, 6.4), 0.8);
    add_box(root, plate, vec(0, 1.6, 0), vec(11.5, 3, 7), 0.8);
    add_ball(root, material(YELLOW, 10 + 6 * time, GLOWING), vec(0, 7.4, -3.8), 1.5);
}

/* A box with a row of `count` rounds standing in it. */
static void ammunition(struct joint root, struct material box, struct material round,
                       struct material tip, int count) {
    struct joint crate = joint_yaw(root, 12);
    double pitch = 12.0 / count;
    add_box(crate, box, vec(0, 3, 0), vec(14, 6, 6), 0.6);
    add_box(crate, material(YELLOW, 12, MATT), vec(0, 3, -2.8), vec(7, 2, 1), 0);
    for (int i = 0; i < count; i++) {
        double x = pitch * (i + 0.5) - 6;
        add_cylinder(crate, round, vec(x, 5, 0), vec(x, 10.5, 0), 0.42 * pitch);
        add_cone(crate, tip, vec(x, 10.3, 0), vec(x, 12.6, 0), 0.42 * pitch,
                 tip.ramp == RUST ? 0.3 : 0.42 * pitch);
    }
}

static void bullets(struct joint root, double time) {
    (void)time;
    ammunition(root, material(OLIVE, 7.5, ENAMEL), material(YELLOW, 10, METAL),
               material(RUST, 10, METAL), 4);
}

static void shells(struct joint root, double time) {
    (void)time;
    ammunition(root, material(RED, 6, ENAMEL), material(RED, 8.5, ENAMEL), brass, 3);
}

static void charges(struct joint root, double time) {
    for (int x = -4; x <= 4; x += 8) {
        add_capsule(root, steel, vec(x, 4, 0), vec(x, 10, 0), 3.3);
        add_cylinder(root, material(RED, 8, ENAMEL), vec(x, 7, 0), vec(x, 10, 0), 3.5);
        add_ball(root, material(FIRE, 8 + 8 * time, GLOWING), vec(x, 13.4, 0), 1.4);
    }
    add_box(root, hazard, vec(0, 2.4, 0), vec(16.5, 4.8, 8), 0.7);
}

/* Lying on its side to the viewer, fatter and brighter than life so that it shows from afar. */
static void weapon(struct joint root, void (*build)(struct joint gun, double cycle),
                   double length) {
    struct joint muzzle = joint_pitch(joint_yaw(joint_move(root, vec(-19.5, 16, 0)), -90), 8);
    build(joint_scale(muzzle, 39 / length), 0);
    for (int i = 0; i < root.model->part_count; i++) {
        struct part *part = &root.model->parts[i];
        part->material.shade += 2.6;
        part->half = vec(1.25 * part->half.x, 1.25 * part->half.y, part->half.z);
        part->reach *= 1.25;
    }
}

static void shotgun(struct joint root, double time) {
    (void)time;
    weapon(root, build_shotgun, 82);
}

static void rifle(struct joint root, double time) {
    (void)time;
    weapon(root, build_rifle, 78);
}

static void breacher(struct joint root, double time) {
    (void)time;
    weapon(root, build_breacher, 66);
}

static void wrench(struct joint root, double time) {
    (void)time;
    weapon(root, build_wrench, 42);
}

static void raygun(struct joint root, double time) {
    (void)time;
    weapon(root, build_raygun, 54);
    /* It is pale already, and its coils would burn out to white. */
    for (int i = 0; i < root.model->part_count; i++) {
        root.model->parts[i].material.shade -= 3;
    }
}

static void cells(struct joint root, double time) {
    add_box(root, material(VIOLET, 6, ENAMEL), vec(0, 1.8, 0), vec(15, 3.6, 7), 0.7);
    for (int side = -1; side <= 1; side += 2) {
        struct joint cell = joint_move(root, vec(3.7 * side, 0, 0));
        add_drum(cell, material(CYAN, 10.5 + 3 * time, GLOWING), 3, 11, 2.7);
        add_drum(cell, white, 10.5, 12.6, 3.1);
        add_drum(cell, brass, 12.6, 14, 1.2);
    }
}

const struct prop pickup_props[] = {
    {"key-red", key_red, 24, 4, 0, 0},
    {"key-blue", key_blue, 24, 4, 0, 0},
    {"key-yellow", key_yellow, 24, 4, 0, 0},
    {"health-small", health_small, 16, 2, 2, 14},
    {"health-large", health_large, 22, 2, 2, 14},
    {"armour", armour, 24, 2, 2, 10},
    {"bullets", bullets, 18, 1, 2, 16},
    {"shells", shells, 18, 1, 2, 16},
    {"charges", charges, 20, 2, 2, 14},
    {"shotgun", shotgun, 44, 1, 0, 0},
    {"rifle", rifle, 44, 1, 0, 0},
    {"breacher", breacher, 44, 1, 0, 0},
    {"wrench", wrench, 44, 1, 0, 0},
    {"raygun", raygun, 44, 1, 0, 0},
    {"cells", cells, 18, 2, 1.5, 14},
    {NULL, NULL, 0, 0, 0, 0},
};
