/* The Overseer: one great eye in a white shell, inside a ring of guns, trailing cables. */
#include "actors.h"

#include "paint/maths.h"
#include "wreck.h"

enum {
    EYE_HEIGHT = 52,
};

static const struct material shell = {STEEL, 10.6, ENAMEL};

/* Its lids are `opening` apart. */
static void eyeball(struct joint eye, struct pose pose, double opening) {
    bool is_hostile = pose.action == WINDING_UP || pose.action == ATTACKING;
    add_ball(eye, shell, vec(0, 0, 0), 27);
    cut(add_egg(eye, black, vec(0, 0, 22), vec(46, opening, 34)));
    for (int i = 0; i < 4; i++) {
        cut(add_box(joint_roll(eye, 45 * i + 22.5), iron, vec(0, 0, 0), vec(1.5, 60, 60), 0));
    }
    add_ball(eye, material(STEEL, 2.4, METAL), vec(0, 0, 0), 24.6);
    add_egg(eye, material(RED, is_hostile ? 9.5 : 7.5, GLOWING), vec(0, 0, 19),
            vec(29, opening - 2, 15));
    add_egg(eye, material(FIRE, is_hostile ? 13.5 : 10, GLOWING), vec(0, 0, 23),
            vec(17, 0.6 * opening, 10));
    add_egg(eye, material(RED, 0, HAZY), vec(0, 0, 26.4),
            vec(is_hostile ? 8 : 4.4, 0.55 * opening, 5));
    add_cylinder(eye, iron, vec(0, 0, -20), vec(0, 0, -30), 11);
    add_ball(eye, pose_light(pose, RED), vec(0, 0, -26), 6.4);
}

static void gun_ring(struct joint eye, struct pose pose) {
    for (int i = 0; i < 6; i++) {
        struct joint spoke = joint_roll(joint_move(eye, vec(0, 0, -4)), 60 * i + 15 * pose.step);
        model_start_piece(eye);
        add_beam(spoke, brass, vec(-17, 30, 0), vec(17, 30, 0), 6, 3.4);
        add_box(joint_roll(spoke, 30), iron, vec(0, 30, 0), vec(5, 12, 7), 1);
        struct joint pod = joint_move(joint_roll(spoke, 30), vec(0, 35.5, 0));
        add_box(pod, shell, vec(0, 0, 0), vec(10, 10, 16), 2.4)->taper = -0.25;
        add_cylinder(pod, black, vec(0, -0.6, 6), vec(0, -0.6, 11), 3.6);
        add_ball(pod, pose_light(pose, RED), vec(0, -0.6, 10.4), 2.7);
        if (pose.action == WINDING_UP) {
            add_flare(pod, RED, vec(0, 0, 14), 7);
        }
    }
}

static void cables(struct joint eye, struct pose pose) {
    for (int i = 0; i < 5; i++) {
        struct joint way = joint_yaw(eye, 72 * i);
        struct vec from = vec(0, -22, 10);
        model_start_piece(eye);
        for (int link = 1; link <= 4; link++) {
            double sway = sin(1.3 * link + 2 * i - pose.step * M_PI / 2) * link;
            struct vec to = vec(sway, -22 - (6.4 - 0.5 * (i % 2)) * link, 10 + 1.8 * link);
            add_capsule(way, material(STEEL, 6, RIBBED), from, to, 3.4 - 0.4 * link);
            from = to;
        }
        add_ball(way, pose_light(pose, RED), from, 2.2);
    }
}

void build_overseer(struct joint root, struct pose pose) {
    static const double openings[] = {
        [WALKING] = 29, [WINDING_UP] = 37, [ATTACKING] = 35, [FLINCHING] = 15};
    struct joint eye = pose_trunk(root, pose, EYE_HEIGHT);
    eyeball(eye, pose, openings[pose.action]);
    gun_ring(eye, pose);
    cables(eye, pose);
    if (pose.action == ATTACKING) {
        add_flare(eye, FIRE, vec(0, 0, 31), 17);
    }
}

/* Blasts walk across its shell, its eye bursts, and it comes down blind among its guns. */
void destroy_overseer(struct joint root, double time) {
    double fall = clamp(2.2 * time - 0.9, 0, 1);
    struct joint eye = joint_yaw(joint_move(root, vec(0, EYE_HEIGHT, 0)), 172);
    struct pose pose = {time < 0.2 ? FLINCHING : ATTACKING, 0};
    eyeball(joint_pitch(eye, 26 * fall), pose, time < 0.2 ? 15 : 36 - 10 * fall);
    gun_ring(eye, pose);
    cables(eye, pose);
    wreck_collapse(root.model, fall, 39);
    for (int i = 0; i < 3; i++) {
        double age = 2.2 * time - 0.3 * i;
        struct vec at = vec(24 * cos(2.3 * i + 0.6), EYE_HEIGHT + 22 * sin(2.3 * i + 0.6), -80);
        if (age >= 0 && age < 1) {
            wreck_explosion(joint_move(root, at), age, 18);
        }
    }
    if (time < 0.4) {
        wreck_arcs(joint_move(root, vec(0, EYE_HEIGHT, -70)), RED, 42, (int)(7 * time));
    } else if (time < 0.9) {
        wreck_explosion(joint_move(root, vec(0, 48, -110)), 2.3 * (time - 0.42), 42);
    }
}
