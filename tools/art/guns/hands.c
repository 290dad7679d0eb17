#include "hands.h"

static const struct material leather = {SAND, 5.6, CLOTH};
static const struct material padding = {STEEL, 3.4, ENAMEL};
static const struct material sleeve = {OLIVE, 4.8, CLOTH};

/* Three bones between four points, each tapering a little. */
static void add_finger(struct joint hand, const struct vec points[4], double radius) {
    model_start_piece(hand);
    for (int i = 0; i < 3; i++) {
        add_capsule(hand, leather, points[i], points[i + 1], radius * (1 - 0.07 * i));
    }
}

static void add_pad(struct joint hand, struct vec from, struct vec to, double width) {
    model_start_piece(hand);
    add_beam(hand, padding, from, to, width, width);
}

static void add_forearm(struct joint hand, struct vec wrist, struct vec way) {
    struct joint arm = joint_between(hand, vec_minus(wrist, way), vec_along(wrist, way, 1));
    add_capsule(arm, leather, vec(0, 0, 0), vec(0, 0, 4), 2.6);
    model_start_piece(arm);
    add_cylinder(arm, padding, vec(0, 0, 1.4), vec(0, 0, 3.8), 3.05);
    add_box(arm, steel, vec(0, 2.9, 2.6), vec(2.2, 0.8, 2), 0.25);
    add_cone(arm, sleeve, vec(0, 0, 4.4), vec(0, 0, 32), 3.4, 4.8);
    for (int i = 0; i < 5; i++) {
        struct joint fold = joint_yaw(joint_move(arm, vec(0, 0, 5.5 + 3.4 * i)), i % 2 ? 16 : -10);
        add_egg(fold, sleeve, vec(0, 0, 0), vec(8 + 0.3 * i, 8 + 0.3 * i, 3.4));
    }
}

void build_trigger_hand(struct joint grip) {
    for (int i = 0; i < 3; i++) {
        add_finger(joint_move(grip, vec(0, -3.9 - 2.1 * i, -0.5 * i)),
                   (struct vec[]){{2.6, 0, 1}, {0.6, 0, 3.2}, {-2, 0, 2.8}, {-2.5, -0.3, 0.4}},
                   1.15);
    }
    add_finger(
        grip, (struct vec[]){{2.8, -1.6, 0}, {2.6, -0.9, 3.6}, {1, -1, 5.4}, {-0.9, -1.2, 5}}, 1.1);
    add_finger(grip,
               (struct vec[]){{-1, -3, -4}, {-2.3, -1.7, -2}, {-2.6, -0.8, 0.6}, {-2.3, -1.1, 2.8}},
               1.3);
    add_egg(grip, leather, vec(1.5, -4.2, -2), vec(5.2, 9, 9));
    add_capsule(grip, leather, vec(2, -1.3, -2.4), vec(-1, -1.5, -3), 1.4);
    add_capsule(grip, leather, vec(0, -5, -4.4), vec(-1.4, -2.8, -3), 1.9);
    add_forearm(grip, vec(1, -5.2, -5), vec(0.25, -0.55, -1));
    add_pad(grip, vec(-2.3, -1.6, -2.6), vec(-2.8, -0.7, -0.4), 2.1);
    add_pad(grip, vec(2.7, -1.9, -3.8), vec(3.1, -1.2, 0.4), 2.6);
}

void build_fist(struct joint grip, struct vec way) {
    for (int i = 0; i < 4; i++) {
        add_finger(joint_move(grip, vec(0, 3.3 - 2.2 * i, 0)),
                   (struct vec[]){{2.8, 0, 1}, {0.8, 0, 3.2}, {-2, 0, 2.8}, {-2.5, -0.3, -0.2}},
                   1.25);
    }
    add_finger(grip,
               (struct vec[]){{-0.4, 0.6, -4}, {-2, 2.8, -2.8}, {-2.6, 4.2, -0.6}, {-2.4, 4, 1.8}},
               1.4);
    add_egg(grip, leather, vec(1.4, -0.2, -1.8), vec(6, 10, 8.6));
    add_forearm(joint_root(grip.model), joint_point(grip, vec(0.6, -1.6, -4)), way);
    add_pad(grip, vec(-2.2, 2.6, -3.2), vec(-2.9, 4, -1), 2.1);
}

void build_steadying_hand(struct joint grip) {
    add_finger(grip,
               (struct vec[]){{-3.4, -5, -2.6}, {-3.9, -3, 0}, {-3.5, -1.9, 3.4}, {-2.5, -1.3, 6}},
               1.3);
    add_egg(grip, leather, vec(-3.2, -5.8, 0), vec(5, 8, 9));
    add_forearm(grip, vec(-3.8, -7, -3.2), vec(-0.7, -0.6, -1));
    add_pad(grip, vec(-4.3, -3.8, -2.2), vec(-4.3, -2.6, 1), 2.3);
}

void build_fore_hand(struct joint fore_end, double radius) {
    struct joint hand = joint_move(fore_end, vec(-radius, 0, 0));
    for (int i = 0; i < 4; i++) {
        struct joint row = joint_move(hand, vec(0, -0.2 * (i - 1) * (i - 1), 2.9 * i - 3.6));
        add_finger(
            row,
            (struct vec[]){{-1.6, -2.8, 0}, {-1.6, -0.2, 0.6}, {-0.7, 1.6, 1}, {0.5, 2.5, 1.2}},
            1.15);
        add_pad(row, vec(-2.1, -3.4, -0.2), vec(-2.1, -1.5, 0.2), 2);
    }
    add_finger(hand,
               (struct vec[]){{0.6, -4.6, -4},
                              {radius, -4, -3},
                              {2 * radius + 0.4, -1.6, -1},
                              {2 * radius + 0.4, 1, 1}},
               1.4);
    add_egg(hand, leather, vec(-0.4, -4.4, -0.6), vec(5.6, 6.4, 12.5));
    add_forearm(hand, vec(-1, -6.2, -4.4), vec(-0.45, -0.62, -0.8));
}
