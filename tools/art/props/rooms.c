/* What people left in the offices, laboratories and courtyard. Fronts face towards -z. */
#include "props.h"

#include "actors/actors.h"
#include "paint/noise.h"

#include <stddef.h>

static void chair(struct joint root, double time) {
    (void)time;
    struct material fabric = material(RED, 5.8, CLOTH);
    struct joint seat = joint_yaw(joint_move(root, vec(0, 11, 0)), 32);
    for (int i = 0; i < 5; i++) {
        struct joint leg = joint_yaw(root, 72 * i + 10);
        add_capsule(leg, steel, vec(0, 3.4, 0), vec(0, 2.4, 7), 0.9);
        add_ball(leg, rubber, vec(0, 1.1, 7), 1.3);
    }
    add_drum(root, chrome, 3, 10, 1.1);
    add_box(seat, fabric, vec(0, 0, 0), vec(12, 3, 12), 1.2);
    add_box(joint_pitch(seat, -8), fabric, vec(0, 9, 5), vec(11, 12, 2.6), 1.2);
    for (int x = -7; x <= 7; x += 14) {
        add_capsule(seat, steel, vec(0.9 * x, 0, 1), vec(x, 5, 1), 0.7);
        add_box(seat, rubber, vec(x, 5.4, 0), vec(2, 1.4, 8), 0.4);
    }
}

static void water_cooler(struct joint root, double time) {
    (void)time;
    struct material water = material(SKY, 5.5, ENAMEL);
    struct joint stand = joint_yaw(root, 16);
    add_box(stand, white, vec(0, 10, 0), vec(11, 20, 10), 1);
    cut(add_box(stand, iron, vec(0, 14, -5), vec(7.4, 7, 4), 0.4));
    add_box(stand, material(RED, 8, ENAMEL), vec(-1.8, 16, -4.4), vec(1.8, 2.4, 2), 0);
    add_box(stand, material(BLUE, 8, ENAMEL), vec(1.8, 16, -4.4), vec(1.8, 2.4, 2), 0);
    add_box(stand, rubber, vec(0, 1, 0), vec(11.4, 2, 10.4), 0.4);
    add_cone(stand, water, vec(0, 20, 0), vec(0, 23, 0), 2, 4.8);
    add_drum(stand, water, 23, 29.4, 5);
    add_drum(stand, water, 25.4, 26.8, 5.4);
    add_drum(stand, material(SKY, 10, ENAMEL), 29, 33, 5)->bevel = 1.6;
}

static void filing_cabinet(struct joint root, double time) {
    (void)time;
    struct material enamel = material(OLIVE, 8, ENAMEL);
    struct joint body = joint_yaw(root, 22);
    add_box(body, enamel, vec(0, 15.5, 0), vec(14, 31, 13), 0.5);
    for (int i = 0; i < 3; i++) {
        struct joint drawer = joint_move(body, vec(0, 6 + 9.6 * i, i == 1 ? -11 : -7));
        model_start_piece(root);
        add_box(drawer, enamel, vec(0, 0, 3), vec(11.6, 8, 6.6), 0.3);
        add_box(drawer, chrome, vec(0, -1.4, -0.8), vec(5.4, 1.3, 1.4), 0.2);
        add_box(drawer, white, vec(0, 1.6, -0.2), vec(3.6, 1.8, 0.6), 0);
    }
    add_box(joint_roll(body, 8), white, vec(-3, 20, -8.6), vec(8, 4, 1.6), 0);
    add_box(joint_yaw(body, 25), material(SAND, 11, MATT), vec(0, 31.8, 0), vec(8, 1.8, 9), 0);
}

static void microscope_bench(struct joint root, double time) {
    (void)time;
    struct joint bench = joint_yaw(root, 12);
    add_box(bench, material(TEAL, 6, ENAMEL), vec(0, 18, 0), vec(34, 2, 15), 0.4);
    for (int x = -8; x <= 8; x += 16) {
        model_start_piece(root);
        add_box(bench, white, vec(x, 8.5, 0), vec(15.4, 17, 12), 0.6);
        add_box(bench, iron, vec(x / 3.0, 11, -6.2), vec(1.2, 5, 1), 0);
    }
    struct joint top = joint_move(bench, vec(-7, 19, 0));
    add_box(top, iron, vec(0, 1, 0), vec(10, 2, 7), 0.5);
    add_beam(top, white, vec(-3.6, 1, 0), vec(-4.4, 8, 0), 3, 3);
    add_beam(top, white, vec(-4.6, 7.4, 0), vec(0, 12, 0), 3, 3);
    add_box(top, rubber, vec(1, 5, 0), vec(8, 1.2, 6), 0);
    add_cylinder(top, chrome, vec(2.4, 7, 0), vec(0, 13, 0), 1.6);
    add_cylinder(top, rubber, vec(0, 13, 0), vec(-2, 17, 0), 1.3);
    add_ball(top, material(CYAN, 13, GLOWING), vec(2, 3, -1), 1.1);
    add_cone(top, material(GREEN, 9.5, GLOWING), vec(12, 0, -2), vec(12, 5, -2), 3.4, 1.2);
    add_cylinder(top, material(SKY, 11, ENAMEL), vec(12, 5, -2), vec(12, 8.5, -2), 1.2);
    for (int x = 18; x < 22; x += 3) {
        add_capsule(top, material(x % 2 ? RED : YELLOW, 9, ENAMEL), vec(x, 1, 0), vec(x, 6, 0), 1);
    }
}

static void tree(struct joint root, double time) {
    (void)time;
    struct material bark = material(RUST, 5.4, WOOD);
    add_cone(root, bark, vec(0, 0, 0), vec(0, 6, 0), 6.4, 3.8);
    add_cone(root, bark, vec(0, 5, 0), vec(1.5, 40, 0), 4, 2.8);
    for (int i = 0; i < 5; i++) {
        add_cone(joint_yaw(root, 72 * i + 20), bark, vec(0, 26 + 2 * i, 0), vec(0, 54, 18), 2.4, 1);
    }
    for (int i = 0; i < 170; i++) {
        double up = 1 - 1.55 * i / 170, out = sqrt(1 - up * up);
        double reach = 0.75 + 0.3 * noise_white(i, 0, 8);
        struct vec at = vec(30 * out * cos(2.4 * i), 27 * up, 24 * out * sin(2.4 * i));
        add_puff(root, material(OLIVE, 7.4 + 2 * up + i % 3 * 0.5, CLOTH),
                 vec_along(vec(0, 59, 0), at, reach), 4.6 + i % 4 * 0.7);
    }
}

/* A guard, posed and cast in one material. */
static void guard_copy(struct joint joint, struct pose pose, struct material cast) {
    int first = joint.model->part_count;
    build_guard(joint, pose);
    for (int i = first; i < joint.model->part_count; i++) {
        joint.model->parts[i].material.ramp = cast.ramp;
        joint.model->parts[i].material.finish = cast.finish;
        joint.model->parts[i].material.shade += cast.shade;
        joint.model->parts[i].material.shade /= 2;
    }
}

static void statue(struct joint root, double time) {
    (void)time;
    struct material stone = material(CONCRETE, 9, CLOTH);
    struct joint plinth = joint_yaw(root, 14);
    add_box(plinth, stone, vec(0, 2, 0), vec(27, 4, 24), 0.8);
    add_box(plinth, stone, vec(0, 10, 0), vec(21, 14, 18), 0.4);
    add_box(plinth, stone, vec(0, 18, 0), vec(25, 3, 22), 0.8);
    add_box(plinth, brass, vec(0, 10.5, -9), vec(12, 6, 1), 0.3);
    guard_copy(joint_yaw(joint_move(root, vec(0, 19.5, 0)), 200), (struct pose){WALKING, 0},
               material(TEAL, 7, CLOTH));
}

static void display_stand(struct joint root, double time) {
    (void)time;
    add_drum(root, brass, 0, 2.4, 11);
    add_cone(root, white, vec(0, 2, 0), vec(0, 15, 0), 9, 7);
    add_drum(root, material(SKY, 13.5, GLOWING), 15, 17, 9.6);
    add_drum(root, material(VIOLET, 6, CLOTH), 17, 19, 10.6);
    add_box(root, material(RED, 7, ENAMEL), vec(0, 9, -8), vec(8, 5, 1.4), 0.3);
    add_box(root, white, vec(0, 9, -8.6), vec(5, 1.2, 1), 0);
    guard_copy(joint_scale(joint_yaw(joint_move(root, vec(0, 19, 0)), 165), 0.6),
               (struct pose){WALKING, 0}, material(YELLOW, 10, METAL));
}

static void console(struct joint root, double time) {
    struct material casing = material(SLATE, 6.4, ENAMEL);
    struct joint desk = joint_pitch(joint_move(root, vec(0, 16, -3)), 30);
    add_box(root, casing, vec(0, 7, 1), vec(26, 14, 11), 1);
    for (int y = 4; y < 11; y += 3) {
        cut(add_box(root, black, vec(0, y, -4.5), vec(18, 1.2, 2), 0));
    }
    add_box(desk, steel, vec(0, 0, 0), vec(34, 3, 12), 0.8);
    for (int i = 0; i < 16; i++) {
        static const enum ramp ramps[] = {GREEN, YELLOW, CYAN, RED, GREEN};
        add_box(desk,
                material(ramps[i % 5], noise_white(i, (int)(2 * time), 4) < 0.6 ? 11 : 5, GLOWING),
                vec(4 * (i % 8) - 14, 1.6, i < 8 ? 2.4 : -2.4), vec(2, 1, 2.4), 0);
    }
    for (int side = -1; side <= 1; side += 2) {
        struct joint screen = joint_yaw(joint_move(joint_side(root, side), vec(8.4, 27, 3)), 14);
        model_start_piece(root);
        add_box(screen, casing, vec(0, -1, 0), vec(16.4, 15, 4), 1);
        add_box(screen, material(CYAN, 3, GLOWING), vec(0, 0, -2), vec(13, 9.6, 0.6), 0);
        for (int x = -5; x < 6; x += 2) {
            double height = 2 + 6 * noise_white(x, side + (int)(2 * time), 5);
            add_box(screen, material(CYAN, 11, GLOWING), vec(x, height / 2 - 4, -2.3),
                    vec(1, height, 0.6), 0);
        }
    }
}

const struct prop room_props[] = {
    {"chair", chair, 30, 1, 2, 12},
    {"water-cooler", water_cooler, 36, 1, 1.5, 8},
    {"filing-cabinet", filing_cabinet, 38, 1, 2, 10},
    {"microscope-bench", microscope_bench, 40, 1, 1.5, 10},
    {"tree", tree, 96, 1, 1, 0},
    {"statue", statue, 68, 1, 1.5, 5},
    {"display-stand", display_stand, 50, 1, 2, 8},
    {"console", console, 38, 2, 1.5, 8},
    {NULL, NULL, 0, 0, 0, 0},
};
