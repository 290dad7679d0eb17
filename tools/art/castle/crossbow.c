/* The player's crossbow. */
#include "castle.h"
#include "guns/guns.h"

/* `cycle` is 0 when it is drawn and loaded, and 1 when the string has been let go. */
static void build_crossbow(struct joint bow, double cycle) {
    add_box(bow, oak, vec(0, -2, -28), vec(4, 4, 56), 0.8);
    add_box(bow, brass, vec(0, -2, -4), vec(4.8, 4.8, 4), 0.5);
    add_box(bow, brass, vec(0, -1.4, -33), vec(4.6, 4.6, 5), 0.5);
    struct vec nock = vec(0, 0.6, -30 + 20 * cycle);
    for (int side = -1; side <= 1; side += 2) {
        struct joint half = joint_side(bow, side);
        struct vec bend = vec(8, -0.6, -5.6 + cycle), tip = vec(14.6 + cycle, 0.4, -13 + 4 * cycle);
        model_start_piece(bow);
        add_beam(half, steel, vec(0, -1, -4), bend, 1.2, 2.6);
        add_beam(half, steel, bend, tip, 1.1, 2);
        add_ball(half, brass, tip, 1.2);
        add_capsule(half, material(SAND, 11.6, MATT), tip, nock, 0.3);
    }
    if (cycle == 0) {
        model_start_piece(bow);
        add_cylinder(bow, material(SAND, 9.4, WOOD), nock, vec(0, 0.6, 1), 0.55);
        add_cone(bow, chrome, vec(0, 0.6, 0), vec(0, 0.6, 5), 1.3, 0.1);
        add_box(bow, material(RED, 8, CLOTH), vec(0, 0.9, -26), vec(2.8, 0.5, 5), 0.1);
        add_box(bow, material(RED, 8, CLOTH), vec(0, 1.5, -26), vec(0.4, 1.8, 5), 0.1);
    }
}

void castle_crossbow_save(const char *folder) {
    static const struct gun crossbow = {
        .name = "crossbow",
        .build = build_crossbow,
        .hip = {50, 34, 100, -9, 10, 3},
        .sights_distance = 96,
        .tilt = 13,
        .sight = {0, 2.4, 3},
        .grip = {0, -4, -46},
        .fore = {0, -2.4, -22},
        .fore_radius = 2.2,
        .kick = 2.5,
        .cycles = {0, 1, 0, 1, 1, 0.7, 0.2, 1},
        .opened = {0, 8, -2, -3, -2, 8},
    };
    gun_save(&crossbow, folder);
}
