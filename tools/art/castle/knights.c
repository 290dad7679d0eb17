/* Suits of armour with nobody in them: two knights, and the Black Baron who commands them. */
#include "actors/actors.h"
#include "actors/limbs.h"
#include "actors/wreck.h"
#include "base/array.h"
#include "castle.h"
#include "paint/maths.h"

struct livery {
    struct material plate, cloth, blade;
    bool is_crowned;
};

static void helm(struct joint neck, struct pose pose, const struct livery *livery) {
    model_start_piece(neck);
    add_drum(neck, livery->plate, 0, 7, 4);
    add_egg(neck, livery->plate, vec(0, 7, 0), vec(8, 5, 8));
    add_box(neck, black, vec(0, 4.8, 2.6), vec(7, 2, 3.4), 0.2);
    add_box(neck, brass, vec(0, 3.8, 4), vec(1, 7.4, 1), 0.2);
    for (int side = -1; side <= 1; side += 2) {
        add_ball(neck, pose_light(pose, FIRE), vec(1.8 * side, 4.8, 3.9), 0.8);
    }
    if (livery->is_crowned) {
        add_drum(neck, brass, 7, 8.6, 4.4);
        for (int i = 0; i < 6; i++) {
            add_cone(joint_yaw(neck, 60 * i), brass, vec(0, 8, 3.6), vec(0, 12.6, 4.6), 1.3, 0.3);
        }
    } else {
        add_capsule(neck, livery->cloth, vec(0, 10, 0), vec(0, 11.4, -2.6), 1.6);
        add_cone(neck, livery->cloth, vec(0, 11.6, -3), vec(0, 6, -7), 1.8, 0.6);
    }
}

static void sword_arm(struct joint trunk, struct pose pose, const struct livery *livery) {
    static const struct {
        struct vec fist;
        double pitch, roll;
    } grips[] = {
        [WALKING] = {{10, 4, 6}, -22, 6},
        [WINDING_UP] = {{10, 18, 1}, 35, -42},
        [ATTACKING] = {{4, 6, 9}, -38, -112},
        [FLINCHING] = {{11, 6, 3}, -10, 18},
    };
    struct vec fist = vec_along(grips[pose.action].fist, pose_foot(pose, -1, 1.5, 0), 1);
    struct joint hilt = joint_pitch(joint_roll(joint_move(trunk, fist), grips[pose.action].roll),
                                    grips[pose.action].pitch);
    model_start_piece(trunk);
    add_arm(trunk, livery->plate, vec(7.6, 11, 0), fist, 6.2, 3.2);
    add_egg(trunk, livery->plate, vec(7.6, 12, 0), vec(7, 6, 7));
    model_start_piece(trunk);
    add_box(hilt, livery->blade, vec(0, 11, 0), vec(2, 18, 1.4), 0.4)->taper = -0.25;
    add_box(hilt, brass, vec(0, 2.2, 0), vec(7, 1.3, 1.8), 0.3);
    add_ball(hilt, brass, vec(0, -2.6, 0), 1.2);
}

static void shield_arm(struct joint trunk, struct pose pose, const struct livery *livery) {
    struct joint half = joint_side(trunk, -1);
    bool is_lowered = pose.action == ATTACKING;
    struct vec fist = is_lowered ? vec(11, 3, 0) : vec(7, 5, 6);
    struct joint shield = joint_yaw(joint_move(half, fist), is_lowered ? 70 : 25);
    model_start_piece(trunk);
    add_arm(half, livery->plate, vec(7.6, 11, 0), fist, 6.2, 3.2);
    add_egg(half, livery->plate, vec(7.6, 12, 0), vec(7, 6, 7));
    model_start_piece(trunk);
    add_box(shield, livery->cloth, vec(0, 2, 2.4), vec(10, 7, 1.4), 0.4);
    add_box(shield, livery->cloth, vec(0, -4.6, 2.4), vec(6.6, 7, 1.4), 0.4)->taper = 0.5;
    add_box(shield, brass, vec(0, -1, 3), vec(1.8, 12.6, 1), 0.2);
    add_box(shield, brass, vec(0, 1.6, 3), vec(9.6, 1.8, 1), 0.2);
}

static void armour(struct joint root, struct pose pose, const struct livery *livery) {
    struct joint trunk = pose_trunk(root, pose, 21);
    add_box(trunk, livery->plate, vec(0, 8.6, 0), vec(11, 11, 7.6), 2.6)->taper = 0.14;
    add_box(trunk, livery->cloth, vec(0, 6.6, 0), vec(7.4, 12, 8.6), 0.8);
    add_box(trunk, livery->cloth, vec(0, -2.6, 0), vec(10.4, 9, 8.6), 1.4)->taper = -0.14;
    add_box(trunk, material(RUST, 4, MATT), vec(0, 2, 0), vec(10.4, 1.8, 9.2), 0.6);
    add_box(trunk, brass, vec(0, 2, 4.4), vec(2.4, 2.4, 1), 0.2);
    if (livery->is_crowned) {
        add_box(joint_pitch(joint_move(trunk, vec(0, 13, -4)), -10), livery->cloth, vec(0, -14, 0),
                vec(17, 28, 1.4), 0.6)
            ->taper = -0.2;
    }
    helm(joint_move(trunk, vec(0, 14, 0.3)), pose, livery);
    sword_arm(trunk, pose, livery);
    shield_arm(trunk, pose, livery);
    add_legs(root, pose, (struct legs){livery->plate, brass, livery->plate, 20, 4.2, 5.5, 4.4});
}

static void build_knight(struct joint root, struct pose pose) {
    armour(root, pose, &(struct livery){chrome, material(RED, 7, CLOTH), white, false});
}

static void build_fire_knight(struct joint root, struct pose pose) {
    armour(root, pose,
           &(struct livery){brass, material(BLUE, 6, CLOTH), material(FIRE, 10, GLOWING), false});
}

static void build_baron(struct joint root, struct pose pose) {
    armour(joint_scale(root, 1.6), pose,
           &(struct livery){iron, material(VIOLET, 6, CLOTH), material(FIRE, 10, GLOWING), true});
}

/* The spell leaves the armour, which falls apart. */
static void fall_apart(struct joint root, void (*build)(struct joint root, struct pose pose),
                       double scale, double time) {
    struct model *model = root.model;
    build(joint_yaw(root, 165), (struct pose){FLINCHING, 0});
    for (struct part *part = model->parts; part < model->parts + model->part_count; part++) {
        if (part->material.finish == GLOWING && time > 0.3) {
            part->material = iron;
        }
    }
    wreck_collapse(model, smooth_step(0, 0.8, time), 19 * scale);
    if (time > 0 && time < 0.8) {
        struct joint spirit = joint_scale(root, scale);
        add_puff(spirit, material(CYAN, 12 - 6 * time, GLOWING), vec(0, 32 + 22 * time, -30),
                 1 + 4 * sin(M_PI * time / 0.8));
    }
}

static void destroy_knight(struct joint root, double time) {
    fall_apart(root, build_knight, 1, time);
}

static void destroy_fire_knight(struct joint root, double time) {
    fall_apart(root, build_fire_knight, 1, time);
}

static void destroy_baron(struct joint root, double time) {
    fall_apart(root, build_baron, 1.6, time);
}

void castle_knights_save(const char *folder) {
    static const struct actor actors[] = {
        {"knight", build_knight, 72, 88, 96, destroy_knight},
        {"fire-knight", build_fire_knight, 72, 88, 96, destroy_fire_knight},
        {"baron", build_baron, 76, 94, 64, destroy_baron},
    };
    for (int i = 0; i < ARRAY_LENGTH(actors); i++) {
        actor_save(&actors[i], folder);
    }
}
