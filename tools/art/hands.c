#include "hands.h"

static const struct material leather = {SAND, 6.4, CLOTH};
static const struct material padding = {STEEL, 3.8, ENAMEL};
static const struct material sleeve = {OLIVE, 5.4, CLOTH};

/* From knuckle to tip, with a pad on its first bone. */
static void add_finger(struct joint hand, struct vec knuckle, struct vec middle, struct vec tip,
                       double radius) {
    add_capsule(hand, leather, knuckle, middle, radius);
    add_capsule(hand, leather, middle, tip, 0.9 * radius);
    add_capsule(hand, padding, vec_mix(knuckle, middle, 0.45), vec_mix(knuckle, middle, 0.55),
                1.06 * radius);
}

static void add_forearm(struct joint hand, struct vec wrist, struct vec way) {
    way = vec_unit(way);
    add_capsule(hand, leather, wrist, vec_along(wrist, way, 4), 2.7);
    add_cylinder(hand, padding, vec_along(wrist, way, 1.6), vec_along(wrist, way, 3.8), 3.1);
    add_cone(hand, sleeve, vec_along(wrist, way, 4.4), vec_along(wrist, way, 32), 3.4, 4.8);
    for (int i = 0; i < 5; i++) {
        struct joint fold = joint_between(hand, wrist, vec_along(wrist, way, 11 + 6.5 * i));
        add_egg(joint_yaw(fold, i % 2 ? 14 : -10), sleeve, vec(0, 0, 0),
                vec(8 + 0.3 * i, 8 + 0.3 * i, 3.4));
    }
}

void build_trigger_hand(struct joint grip) {
    add_egg(grip, leather, vec(1.7, -4.4, -2.2), vec(5.4, 9.4, 10));
    add_capsule(grip, leather, vec(2, -1.3, -2.6), vec(-1.2, -1.4, -3.2), 1.5);
    add_capsule(grip, leather, vec(0, -5.4, -5), vec(-1.7, -2.4, -3), 2);
    add_finger(grip, vec(-2, -1.7, -2.4), vec(-2.7, -0.9, 1), vec(-2.3, -1.2, 3.8), 1.2);
    add_finger(grip, vec(2.8, -1.6, 0), vec(2.4, -0.9, 4.4), vec(0.4, -1.2, 5.2), 1.1);
    for (int i = 0; i < 3; i++) {
        struct joint row = joint_move(grip, vec(0, -3.9 - 2.1 * i, -0.5 * i));
        add_capsule(row, leather, vec(2.6, 0, 1), vec(0.6, 0, 3), 1.1);
        add_finger(row, vec(0.6, 0, 3), vec(-2, 0, 2.4), vec(-2.4, 0, 0), 1.1);
    }
    add_box(joint_yaw(grip, 18), padding, vec(4.3, -4, -1), vec(1.4, 5.4, 4.6), 0.6);
    add_forearm(grip, vec(1, -5.8, -5.6), vec(0.3, -0.6, -1));
}

void build_steadying_hand(struct joint grip) {
    add_egg(grip, leather, vec(-3, -5.6, -0.4), vec(5, 8.8, 10));
    add_capsule(grip, leather, vec(-3, -6.4, -3.6), vec(-3.2, -3.4, -0.4), 2);
    add_finger(grip, vec(-3.4, -3, 0), vec(-3.3, -2, 3.6), vec(-2.4, -1.6, 6.6), 1.2);
    add_box(joint_yaw(grip, -18), padding, vec(-5, -5.4, 1), vec(1.4, 5.4, 4.6), 0.6);
    add_forearm(grip, vec(-3.4, -7.4, -4), vec(-0.6, -0.6, -1));
}

void build_fore_hand(struct joint fore_end, double radius) {
    struct joint hand = joint_move(fore_end, vec(-radius, 0, 0));
    add_egg(hand, leather, vec(-0.2, -3.8, -0.8), vec(5.6, 7.4, 11));
    for (int i = 0; i < 4; i++) {
        struct joint row = joint_move(hand, vec(0, -0.25 * (i - 1) * (i - 1), 2.4 * i - 2.6));
        add_finger(row, vec(-1.7, -2.4, 0), vec(-1.4, 0.7, 1), vec(0.2, 2.4, 1.6), 1.15);
        add_ball(row, padding, vec(-2, -2.5, -0.1), 1.25);
    }
    add_finger(hand, vec(0.6, -4.6, -4), vec(2 * radius, -2.6, -2), vec(2 * radius + 0.6, 1, 1),
               1.3);
    add_forearm(hand, vec(-0.8, -6, -4.4), vec(-0.55, -0.62, -0.8));
}
