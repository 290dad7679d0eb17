#include "wreck.h"

#include "paint/maths.h"
#include "paint/noise.h"

#include <stddef.h>

enum {
    BODY,
    HEAD,
};

static double jitter(int index, int seed) {
    return 2 * noise_white(index, seed, 77) - 1;
}

/* Re-expresses a direction in the axes of `turn`. */
static struct vec turned(struct joint turn, struct vec direction) {
    return vec_minus(joint_point(turn, direction), turn.origin);
}

/* Half of a part's extent along one of the model's axes. */
static double extent(const struct part *part, struct vec axis) {
    struct vec half = vec_times(part->half, part->joint.scale);
    struct vec spans = vec(half.x * fabs(vec_dot(part->joint.right, axis)),
                           half.y * fabs(vec_dot(part->joint.up, axis)),
                           half.z * fabs(vec_dot(part->joint.forward, axis)));
    return part->shape == SHAPE_BOX ? spans.x + spans.y + spans.z - part->bevel : vec_length(spans);
}

static double farthest(const struct part *parts, int count, struct vec axis) {
    double most = -INFINITY;
    for (const struct part *part = parts; part < parts + count; part++) {
        if (!part->is_cut) {
            most = greater(most, vec_dot(part->joint.origin, axis) + extent(part, axis));
        }
    }
    return most;
}

static void tumble(struct part *parts, int count, double time) {
    int piece = parts->piece;
    bool is_limb = piece > HEAD;
    double roll = (piece % 2 ? 1 : -1) * (is_limb ? 72 + 20 * jitter(piece, 0) : 20);
    struct vec pivot = parts->joint.origin;
    struct joint turn = joint_roll(joint_move(joint_root(NULL), pivot), time * roll);
    turn = joint_pitch(turn, time * (is_limb ? 40 * jitter(piece, 1) : 22));
    for (struct part *part = parts; part < parts + count; part++) {
        struct joint *joint = &part->joint;
        joint->origin = joint_point(turn, vec_minus(joint->origin, pivot));
        joint->right = turned(turn, joint->right);
        joint->up = turned(turn, joint->up);
        joint->forward = turned(turn, joint->forward);
    }
}

static void scorch(struct material *surface, double time) {
    if (surface->finish != GLOWING) {
        surface->shade *= 1 - 0.15 * time;
        surface->finish = time > 0.3 ? SCORCHED : surface->finish;
    } else if (time > 0.3) {
        *surface = black;
    }
}

static void drop_piece(struct part *parts, int count, double time, double spread) {
    int piece = parts->piece;
    tumble(parts, count, time);
    double sideways = time * spread * (piece == HEAD ? 0.4 : 0.6 * jitter(piece, 2));
    double away = time * spread * (piece == HEAD ? -1.6 : jitter(piece, 3));
    sideways = clamp(sideways, farthest(parts, count, vec(-1, 0, 0)) - spread,
                     spread - farthest(parts, count, vec(1, 0, 0)));
    double clearance = -farthest(parts, count, vec(0, -1, 0));
    double drop = clearance + (piece == BODY ? 3 : 1);
    double fall = drop > 0 ? time * time * drop : drop;
    for (struct part *part = parts; part < parts + count; part++) {
        part->joint.origin = vec_along(part->joint.origin, vec(sideways, -fall, away), 1);
        scorch(&part->material, time);
    }
}

void wreck_collapse(struct model *model, double time, double spread) {
    int first = 0;
    for (int i = 1; i <= model->part_count; i++) {
        if (i == model->part_count || model->parts[i].piece != model->parts[first].piece) {
            drop_piece(&model->parts[first], i - first, time, spread);
            first = i;
        }
    }
}

void wreck_explosion(struct joint joint, double time, double radius) {
    if (time < 0.1) {
        add_flare(joint, FIRE, vec(0, 0, 0), 0.9 * radius);
        return;
    }
    double growth = 1 - 0.7 * pow(1 - time, 3);
    for (int i = 0; i < 16; i++) {
        double away = 0.68 * sqrt(i / 15.0);
        double age = time + 0.3 * away + 0.1 * jitter(i, 4);
        struct vec at = vec(away * cos(i * 2.4), away * sin(i * 2.4) * 0.9 + 0.12 * time, away);
        double size = (0.5 - 0.3 * away) * growth *
                      (1 - (0.55 + 0.35 * jitter(i, 6)) * smooth_step(0.5, 1.05, time));
        struct material fire = material(FIRE, 17.5 - 13 * age, GLOWING);
        struct material smoke = material(CONCRETE, 5.5, HAZY);
        add_puff(joint, age < 0.85 ? fire : smoke, vec_times(at, radius * growth), size * radius);
    }
}

void wreck_sparks(struct joint joint, double time, double radius) {
    for (int i = 0; i < 9; i++) {
        struct vec way = vec_times(vec(cos(i * 2.4), sin(i * 2.4), 0), 0.8 + 0.2 * jitter(i, 5));
        struct vec head = vec_times(way, radius * mix(0.55, 1, time));
        head.y -= 0.15 * radius * time * time;
        add_capsule(joint, material(FIRE, 13.5 - 5 * time, GLOWING),
                    vec_mix(vec(0, 0, 0), head, mix(0.55, 0.9, time)), head, 0.55);
    }
}

void wreck_scorch(struct model *model, double time) {
    for (int i = 0; i < model->part_count; i++) {
        scorch(&model->parts[i].material, time);
    }
}

void wreck_arcs(struct joint joint, enum ramp ramp, double radius, int seed) {
    for (int arc = 0; arc < 4; arc++) {
        struct joint way = joint_roll(joint, 90 * arc + 47 * seed + 25 * jitter(arc, seed));
        struct vec from = vec(0, 0.15 * radius, 0);
        for (int i = 1; i <= 4; i++) {
            double aside = (i % 2 - 0.5) * (0.25 + 0.15 * jitter(4 * arc + i, seed));
            struct vec to = vec_times(vec(aside, 0.15 + 0.2 * i, 0), radius);
            add_capsule(way, material(ramp, 14 - 0.7 * i, GLOWING), from, to, 0.4 + radius / 50);
            from = to;
        }
    }
}
