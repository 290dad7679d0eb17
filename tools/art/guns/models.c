#include "guns.h"

static const struct material gunmetal = {STEEL, 3.4, METAL};

static const struct material polymer = {STEEL, 2.6, ENAMEL};
static const struct material walnut = {RUST, 5.6, WOOD};
static const struct material sight_dot = {GREEN, 12, GLOWING};

/* A post whose glowing tip is `top` above the bore. */
static void front_sight(struct joint gun, double base, double top, double width) {
    add_box(gun, gunmetal, vec(0, (base + top) / 2, -1.2), vec(width, top - base, 1.4), 0.1);
    add_ball(gun, material(FIRE, 10, GLOWING), vec(0, top - 0.45 * width, -1.9), 0.48 * width);
}

/* A notch between two dots; `at` is the middle of its base. */
static void rear_sight(struct joint gun, struct vec at, double width) {
    struct joint sight = joint_scale(joint_move(gun, at), width);
    add_box(sight, polymer, vec(0, 0.16, 0), vec(1, 0.42, 0.4), 0.07);
    cut(add_box(sight, black, vec(0, 0.36, 0), vec(0.32, 0.5, 1), 0));
    add_ball(sight, sight_dot, vec(-0.31, 0.2, -0.19), 0.085);
    add_ball(sight, sight_dot, vec(0.31, 0.2, -0.19), 0.085);
}

/* Right through the gun, so that a head shows on each side. */
static void pin(struct joint gun, double y, double z, double half_width) {
    add_cylinder(gun, chrome, vec(-half_width, y, z), vec(half_width, y, z), 0.36);
}

static void grip_and_trigger(struct joint gun, struct vec at) {
    struct joint grip = joint_move(gun, at);
    add_box(joint_pitch(grip, -14), polymer, vec(0, -5, 0), vec(3, 11, 5), 0.8);
    add_box(grip, gunmetal, vec(0, -1.2, 4.6), vec(1.2, 3.6, 5.4), 0.4);
    cut(add_box(grip, black, vec(0, -1, 4.5), vec(3, 2.4, 4), 0.6));
}

static void bore(struct joint gun, double radius) {
    cut(add_cylinder(gun, black, vec(0, 0, -3), vec(0, 0, 1), radius));
}

static void pistol_slide(struct joint slide) {
    add_box(slide, material(STEEL, 7, METAL), vec(0, 0, -10), vec(3.7, 3.4, 20), 0.75);
    for (int side = -1; side <= 1; side += 2) {
        for (int i = 0; i < 4; i++) {
            cut(add_box(slide, rubber, vec(1.9 * side, -0.3, -18.6 + 1.2 * i), vec(0.5, 2.4, 0.55),
                        0));
        }
        cut(add_box(slide, iron, vec(1.9 * side, -0.1, -7), vec(0.5, 1.1, 10), 0));
    }
    cut(add_box(slide, iron, vec(0.6, 1.6, -11.5), vec(2.4, 1, 3.6), 0));
    cut(add_box(slide, rubber, vec(0, -0.6, -20), vec(1.5, 2.6, 1), 0));
    add_box(slide, material(STEEL, 5, RIBBED), vec(0, 1.65, -5.4), vec(1.2, 0.4, 7.4), 0.1);
    add_box(slide, material(CYAN, 12, GLOWING), vec(0, -0.1, -7), vec(3.5, 0.45, 8), 0);
    front_sight(slide, 1.6, 2.8, 0.7);
    rear_sight(slide, vec(0, 1.7, -18.8), 2.7);
}

void build_pistol(struct joint gun, double cycle) {
    pistol_slide(joint_move(gun, vec(0, 0, -4.5 * cycle)));
    model_start_piece(gun);
    add_cylinder(gun, iron, vec(0, 0, -8), vec(0, 0, 0.4), 1);
    add_box(gun, polymer, vec(0, -2.3, -10.4), vec(3.5, 1.9, 19.6), 0.45);
    add_box(gun, gunmetal, vec(0, -3.7, -4), vec(2.9, 1.9, 5.6), 0.5);
    add_box(gun, polymer, vec(0, -2.6, -20.4), vec(2.4, 0.9, 2.6), 0.35);
    add_beam(gun, steel, vec(0, -1.8, -19.8), vec(0, -0.1 - cycle, -21 - 2 * cycle), 0.9, 1);
    add_box(gun, steel, vec(0, -2, -13), vec(4.1, 0.6, 2.6), 0.2);
    pin(gun, -2.3, -9, 1.9);
    grip_and_trigger(gun, vec(0, -3, -16.5));
}

static void shell_holder(struct joint gun) {
    for (int i = 0; i < 4; i++) {
        double z = -40 - 2.5 * i;
        model_start_piece(gun);
        add_cylinder(gun, material(RED, 6.5, ENAMEL), vec(-3.3, -5.4, z), vec(-3.3, -0.9, z), 1.05);
        add_cylinder(gun, material(YELLOW, 6.6, METAL), vec(-3.3, -1, z), vec(-3.3, 0.2, z), 1.1);
        add_ball(gun, iron, vec(-3.3, 0, z), 0.45);
    }
    add_box(gun, polymer, vec(-3.3, -3.4, -43.8), vec(2.5, 1.4, 10.6), 0.3);
}

static void shotgun_receiver(struct joint gun) {
    model_start_piece(gun);
    add_box(gun, gunmetal, vec(0, -1.6, -46), vec(5, 7.2, 20), 1.2);
    cut(add_box(gun, black, vec(0, 2, -44), vec(1.4, 0.7, 9), 0));
    cut(add_box(joint_pitch(joint_move(gun, vec(0, 2.6, -55)), 24), gunmetal, vec(0, 0, 0),
                vec(6, 3, 12), 0));
    add_box(gun, steel, vec(0, -1.5, -36.6), vec(5.3, 7.5, 2.2), 1);
    add_box(gun, material(RED, 5, MATT), vec(0, 1.2, -53), vec(1.2, 1, 1.8), 0.3);
    pin(gun, -2, -52, 2.7);
    rear_sight(gun, vec(0, 2, -48.5), 3.2);
    shell_holder(gun);
}

void build_shotgun(struct joint gun, double cycle) {
    struct joint pump = joint_move(gun, vec(0, 0, -PUMP_TRAVEL * cycle));
    add_cylinder(gun, steel, vec(0, 0, -38), vec(0, 0, 0), 1.5);
    bore(gun, 1);
    add_cylinder(gun, gunmetal, vec(0, -3.2, -38), vec(0, -3.2, -2), 1.4);
    add_box(gun, gunmetal, vec(0, -1.5, -3.5), vec(3.7, 6.8, 2.6), 1);
    add_cylinder(gun, material(STEEL, 6, METAL), vec(0, 0, -36), vec(0, 0, -9), 2.05);
    for (int i = 0; i < 18; i++) {
        int along = i / 3;
        cut(add_capsule(joint_roll(gun, 58 * (i % 3 - 1)), black, vec(0, 2.1, -12 - 4.2 * along),
                        vec(0, 2.1, -13.2 - 4.2 * along), 0.55));
    }
    add_cylinder(pump, walnut, vec(0, -3.3, -30), vec(0, -3.3, -10), 2.7);
    for (int z = -28; z < -11; z += 3) {
        add_cylinder(pump, walnut, vec(0, -3.3, z - 0.9), vec(0, -3.3, z + 0.9), 3.05);
    }
    front_sight(gun, 1.2, 3.2, 1.1);
    shotgun_receiver(gun);
    add_beam(gun, walnut, vec(0, -2, -56), vec(0, -5, -68), 4, 5);
    add_beam(gun, walnut, vec(0, -5.5, -66), vec(0, -7, -82), 4, 9);
    grip_and_trigger(gun, vec(0, -5, -58));
}

static const struct material rifle_shell = {TEAL, 5.4, ENAMEL};

static void rifle_handguard(struct joint gun) {
    add_box(gun, rifle_shell, vec(0, -0.8, -22), vec(5.2, 6, 24), 1.4);
    for (int i = 0; i < 10; i++) {
        int along = i / 2;
        cut(add_box(joint_side(gun, i % 2 * 2 - 1), black, vec(2.5, 0.5, -13.5 - 4.2 * along),
                    vec(1.2, 1.3, 2.8), 0.2));
    }
    add_box(gun, material(CYAN, 11.5, GLOWING), vec(0, 0.5, -22), vec(4.3, 0.9, 21), 0);
    add_box(gun, gunmetal, vec(0, 2.4, -30), vec(1.8, 0.8, 38), 0.1);
    for (int z = -12; z > -48; z -= 3) {
        add_box(gun, iron, vec(0, 2.85, z), vec(2.3, 0.6, 1.5), 0.15);
    }
}

static void rifle_receiver(struct joint gun, double cycle) {
    model_start_piece(gun);
    add_box(gun, gunmetal, vec(0, -1.5, -45), vec(5, 7.6, 23), 1.1);
    cut(add_box(gun, black, vec(0, 2.3, -50), vec(6, 1, 0.5), 0));
    cut(add_box(gun, black, vec(-2.5, 0.4, -42), vec(0.8, 0.8, 11), 0));
    add_capsule(gun, steel, vec(-2, 0.4, -38 - 6 * cycle), vec(-3.6, 0.6, -38 - 6 * cycle), 0.6);
    model_start_piece(gun);
    add_box(gun, rifle_shell, vec(0, -2.8, -45), vec(5.7, 4, 19), 0.6);
    for (int i = 0; i < 4; i++) {
        add_box(gun, material(i ? CYAN : FIRE, 11.5, GLOWING), vec(0, -2, -47 + 1.9 * i),
                vec(5.9, 1, 1.1), 0);
    }
    pin(gun, -2.2, -51, 3.05);
    add_beam(gun, material(STEEL, 5, RIBBED), vec(0, -5, -40), vec(0, -18, -37), 3, 6.5);
}

void build_rifle(struct joint gun, double cycle) {
    add_cylinder(gun, steel, vec(0, 0, -12), vec(0, 0, -3), 1);
    add_cylinder(gun, material(STEEL, 6, RIBBED), vec(0, 0, -5), vec(0, 0, 0), 1.6);
    bore(gun, 0.8);
    rifle_handguard(gun);
    rifle_receiver(gun, cycle);
    front_sight(joint_move(gun, vec(0, 0, -9)), 2, 5.6, 0.9);
    for (int side = -1; side <= 1; side += 2) {
        add_beam(gun, gunmetal, vec(0.9 * side, 2.4, -10), vec(1.9 * side, 5, -10), 0.6, 1.4);
    }
    model_start_piece(gun);
    add_box(gun, rifle_shell, vec(0, 3, -47), vec(4.2, 2.6, 5), 0.6);
    cut(add_box(gun, material(CYAN, 3, GLOWING), vec(0, 3.1, -49.5), vec(3, 1.4, 0.6), 0));
    for (int i = -1; i <= 1; i++) {
        add_box(gun, material(CYAN, 12, GLOWING), vec(0.9 * i, 3.1, -49.3), vec(0.5, 0.8, 0.3), 0);
    }
    rear_sight(gun, vec(0, 4.3, -46.5), 3);
    add_beam(gun, polymer, vec(0, -1.5, -56), vec(0, -1.5, -72), 3.6, 4);
    add_box(gun, rifle_shell, vec(0, -4, -74), vec(4, 11, 8), 1.2);
    grip_and_trigger(gun, vec(0, -5, -53));
}

static const struct material breacher_paint = {YELLOW, 7, ENAMEL};

static void breacher_drum(struct joint drum) {
    add_cylinder(drum, gunmetal, vec(0, 0, -6), vec(0, 0, 6), 5.6);
    for (int i = 0; i < 6; i++) {
        struct joint chamber = joint_move(joint_roll(drum, 60 * i), vec(0, 4.5, 0));
        model_start_piece(drum);
        add_cylinder(chamber, iron, vec(0, 0, -6.4), vec(0, 0, 6.4), 2.35);
        add_cylinder(chamber, material(RED, 5.6, ENAMEL), vec(0, 0, -1.5), vec(0, 0, 1.5), 2.5);
        add_cylinder(chamber, material(RUST, 8, METAL), vec(0, 0, -7), vec(0, 0, -6), 1.8);
        add_ball(chamber, material(FIRE, 10, GLOWING), vec(0, 0, -6.8), 0.7);
    }
}

static void breacher_frame(struct joint gun) {
    model_start_piece(gun);
    add_box(gun, gunmetal, vec(0, 3.8, -32), vec(3, 1.6, 30), 0.4);
    for (int z = -21; z > -44; z -= 5) {
        cut(add_box(gun, black, vec(0, 4.6, z), vec(1.3, 0.8, 3), 0));
    }
    model_start_piece(gun);
    add_box(gun, breacher_paint, vec(0, -2, -48), vec(5.4, 11.5, 6.5), 1.2);
    cut(add_box(gun, black, vec(0, 0.4, -51.3), vec(3.2, 3.6, 0.8), 0.2));
    for (int i = -1; i <= 1; i++) {
        add_box(gun, material(FIRE, 9 - i, GLOWING), vec(0, 0.4 + i, -51), vec(2.2, 0.55, 0.5), 0);
    }
    add_box(gun, gunmetal, vec(0, -5.4, -48), vec(5.8, 5.4, 7), 1.2);
    pin(gun, 0.8, -48, 2.95);
}

void build_breacher(struct joint gun, double cycle) {
    add_cylinder(gun, iron, vec(0, 0, -30), vec(0, 0, -4), 3.3);
    add_cylinder(gun, gunmetal, vec(0, 0, -6), vec(0, 0, 0), 4.4);
    bore(gun, 3);
    add_cylinder(gun, material(RED, 6, ENAMEL), vec(0, 0, -14), vec(0, 0, -7.5), 3.9);
    add_box(gun, breacher_paint, vec(0, -1, -22.5), vec(8.6, 9.6, 14), 2.2);
    for (int i = 0; i < 4; i++) {
        cut(add_box(gun, black, vec(-4.3, 0.3, -18 - 2.8 * i), vec(1.2, 2.6, 1.4), 0));
    }
    /* The drum turns, and late in its travel swings out to be loaded. */
    double swing = fmax(0, 2 * cycle - 1);
    breacher_drum(joint_roll(joint_move(gun, vec(-6 * swing, -4 + swing, -37)), 90 * cycle));
    breacher_frame(gun);
    front_sight(gun, 4, 6.6, 1.1);
    rear_sight(gun, vec(0, 4.4, -45), 3.4);
    add_beam(gun, polymer, vec(0, -5, -53), vec(0, -6, -66), 4, 6);
    grip_and_trigger(gun, vec(0, -8, -52));
}
