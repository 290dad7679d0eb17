/* The robots that are known by what they carry: the shielder and the sniper. */
#include "actors.h"

#include "limbs.h"
#include "paint/maths.h"
#include "wreck.h"

static const struct material shielder_brown = {BRICK, 6.6, ENAMEL};

/* Stands on the joint. Its rim glows only in front, so that a flank shows in the dark. */
static void shield(struct joint foot) {
    struct material rim = material(CYAN, 10.5, GLOWING);
    model_start_piece(foot);
    add_box(foot, material(TEAL, 9.6, ENAMEL), vec(0, 18, 0), vec(13, 36, 2.4), 0.8);
    add_box(foot, black, vec(0, 31, 1), vec(10.5, 3.2, 1), 0);
    add_box(foot, material(RED, 9, GLOWING), vec(0, 31, 1.3), vec(7, 1.4, 1), 0);
    add_box(foot, hazard, vec(0, 3.6, 0.8), vec(12, 5, 2), 0.3);
    for (int side = -1; side <= 1; side += 2) {
        struct joint half = joint_side(foot, side);
        struct joint wing = joint_yaw(joint_move(half, vec(6.3, 18, 0)), 20);
        for (int y = 13; y < 21; y += 7) {
            add_beam(half, white, vec(-0.4, y, 1.2), vec(5.4, y + 4.5, 1.2), 2.4, 2.4);
        }
        add_box(wing, material(TEAL, 7, ENAMEL), vec(3, 0, 0), vec(6.6, 32, 2.4), 0.8);
        add_box(wing, rim, vec(4.8, 0, 1.1), vec(1.6, 28, 1), 0);
        add_box(half, iron, vec(3, 18, -1.6), vec(2, 30, 1.4), 0.3);
    }
}

static void shielder_body(struct joint root, struct pose pose) {
    struct joint trunk = pose_trunk(joint_move(root, vec(0, 0, -2.5)), pose, 19);
    add_box(trunk, shielder_brown, vec(0, 10, 0), vec(13, 11, 8), 2)->taper = 0.15;
    add_box(trunk, iron, vec(0, 2, 0), vec(9, 7, 6), 1.2);
    /* The bare power pack is what to shoot at. */
    add_cylinder(trunk, material(YELLOW, 12, GLOWING), vec(0, 5, -5.5), vec(0, 15, -5.5), 3.4);
    for (int y = 4; y < 17; y += 4) {
        add_cylinder(trunk, iron, vec(0, y - 0.6, -5.3), vec(0, y + 0.6, -5.3), 4);
    }
    model_start_piece(trunk);
    add_egg(trunk, shielder_brown, vec(0, 19.5, 1), vec(10, 9.5, 10));
    add_box(trunk, white, vec(0, 22.8, 0.6), vec(2, 3.4, 9), 0.7);
    add_box(trunk, black, vec(0, 19.8, 4), vec(8, 3, 4), 0.6);
    add_box(trunk, pose_light(pose, RED), vec(0, 20, 4.8), vec(5.6, 1.5, 3), 0.2);
    for (int side = -1; side <= 1; side += 2) {
        struct joint half = joint_side(trunk, side);
        model_start_piece(trunk);
        add_ball(half, white, vec(8.2, 13, 0), 3.6);
        add_arm(half, shielder_brown, vec(8, 12, 0), vec(5, 5, 8.5), 6, 3.6);
    }
    add_legs(joint_move(root, vec(0, 0, -2.5)), pose,
             (struct legs){shielder_brown, white, iron, 19, 6, 4.5, 5.6});
}

void build_shielder(struct joint root, struct pose pose) {
    bool is_aiming = pose.action == WINDING_UP || pose.action == ATTACKING;
    struct joint foot = joint_move(root, vec(0, is_aiming ? 1.5 : 3 + pose.step % 2, 10));
    shielder_body(root, pose);
    shield(joint_pitch(foot, pose.action == FLINCHING ? 7 : 2));
    if (is_aiming) {
        struct joint gun = joint_move(root, vec(8, 38, 0));
        model_start_piece(root);
        add_capsule(gun, iron, vec(0, -5, -2), vec(0, 0, 0), 1.4);
        add_box(gun, rubber, vec(0, 0, 3), vec(3.6, 4, 10), 0.7);
        add_cylinder(gun, chrome, vec(0, 0, 7), vec(0, 0, 11), 1.4);
        pose_muzzle(gun, pose, RED, vec(0, 0, 12), 6);
    }
}

/* Its pack shorts out, it crumples, and its shield falls back on top of it. */
void destroy_shielder(struct joint root, double time) {
    double fall = pow(clamp(1.5 * time - 0.25, 0, 1), 2);
    shielder_body(joint_yaw(root, 170), (struct pose){FLINCHING, 0});
    wreck_collapse(root.model, clamp(1.5 * time, 0, 1), 14);
    struct joint foot = joint_yaw(joint_move(root, vec(-2 * fall, 1, -42)), 180 + 9 * fall);
    shield(joint_pitch(foot, 69 * fall));
    wreck_scorch(root.model, 0.6 * time);
    if (time < 0.9) {
        wreck_arcs(joint_move(root, vec(0, 28 - 18 * fall, -60)), CYAN, 17 - 9 * time,
                   (int)(7 * time));
    }
    if (time < 0.4) {
        add_flare(root, CYAN, vec(0, 30, -70), 12 - 20 * time);
    }
}

static const struct material sniper_tan = {SAND, 10.4, ENAMEL};

static void sniper_rifle(struct joint gun, struct pose pose) {
    model_start_piece(gun);
    add_box(gun, iron, vec(0, 0, -4), vec(2.4, 3.4, 13), 0.5);
    add_box(gun, material(RUST, 7, ENAMEL), vec(0, -0.8, -12), vec(2.2, 4.4, 6), 0.6);
    add_cylinder(gun, chrome, vec(0, 0.4, 2), vec(0, 0.4, 18), 0.85);
    add_box(gun, iron, vec(0, 0.4, 18), vec(2.6, 2.2, 2.6), 0.4);
    add_box(gun, pose_light(pose, RED), vec(0, 0.3, -2), vec(2.8, 1, 6), 0);
    if (pose.action == ATTACKING) {
        add_flare(gun, FIRE, vec(0, 0.4, 18.5), 7);
    }
}

static void sniper_head(struct joint head, struct pose pose) {
    model_start_piece(head);
    add_egg(head, sniper_tan, vec(0, 0, -0.5), vec(7, 7, 10));
    add_cone(head, sniper_tan, vec(0, 2, 0), vec(0, 4.4, 0), 6.4, 1.6);
    add_cylinder(head, black, vec(0, -0.8, 2), vec(0, -0.8, 6), 3);
    add_ball(head, material(RED, pose.action == WINDING_UP ? 13 : 9.5, GLOWING), vec(0, -0.8, 5.8),
             2.3);
    if (pose.action == WINDING_UP) {
        add_flare(head, RED, vec(0, -0.8, 8.5), 5.5);
    }
}

/* Returns the joint that its hands hold. */
static struct joint sniper_body(struct joint root, struct pose pose) {
    bool is_aiming = pose.action == WINDING_UP || pose.action == ATTACKING;
    struct joint feet = joint_move(root, vec(0, 0, is_aiming ? -4 : 0));
    struct joint trunk = pose_trunk(feet, pose, is_aiming ? 29 : 31);
    struct joint gun = is_aiming
                           ? joint_move(trunk, vec(2.8, 12.5, 3))
                           : joint_pitch(joint_yaw(joint_move(trunk, vec(-1, 7, 5)), -75), 50);
    add_box(trunk, sniper_tan, vec(0, 10.5, 0), vec(6.5, 8, 5), 1.2)->taper = 0.3;
    add_cylinder(trunk, material(STEEL, 6, RIBBED), vec(0, 0, 0), vec(0, 18, 0), 1.5);
    add_box(trunk, sniper_tan, vec(0, 0, 0), vec(6, 3, 4), 0.8);
    add_box(joint_pitch(trunk, -8), material(BRICK, 6, CLOTH), vec(0, 6, -2), vec(8, 17, 1.4), 0.4)
        ->taper = -0.15;
    sniper_head(joint_move(trunk, vec(0, 18.6, 0.5)), pose);
    for (int side = -1; side <= 1; side += 2) {
        struct joint half = joint_side(trunk, side);
        struct vec grip = joint_point(gun, vec(0, -2, side > 0 ? -5 : 4));
        model_start_piece(trunk);
        add_arm(half, sniper_tan, vec(5, 13, 0), joint_local(&half, grip), 7, 2.2);
        add_ball(half, sniper_tan, vec(5, 13.4, 0), 2);
    }
    add_legs(
        feet, pose,
        (struct legs){sniper_tan, iron, iron, is_aiming ? 29 : 31, is_aiming ? 6 : 3.6, 7, 2.7});
    return gun;
}

void build_sniper(struct joint root, struct pose pose) {
    sniper_rifle(sniper_body(root, pose), pose);
}

/* Its lens bursts and it folds up, leaving its rifle stuck in the floor. */
void destroy_sniper(struct joint root, double time) {
    double fall = clamp(1.4 * time - 0.2, 0, 1);
    sniper_body(joint_yaw(root, 165), (struct pose){FLINCHING, 0});
    wreck_collapse(root.model, fall, 16);
    struct joint gun = joint_move(root, vec(mix(2, -8, fall), mix(37, 7, fall * fall), -8));
    sniper_rifle(joint_pitch(joint_yaw(gun, 90), mix(50, -62, fall)), (struct pose){FLINCHING, 0});
    wreck_scorch(root.model, 0.5 * time);
    struct joint lens = joint_move(root, vec(0, 47 - 38 * fall * fall, -60));
    if (time < 0.3) {
        add_flare(lens, RED, vec(0, 0, 0), 10 - 12 * time);
    }
    if (time < 0.9) {
        wreck_sparks(lens, time, 9 + 8 * time);
    }
}
