#include "actors.h"

#include "base/array.h"
#include "paint/bitmap.h"
#include "paint/maths.h"
#include "solids/sprite.h"
#include "wreck.h"

#include <stddef.h>

enum {
    VIEWS = 8,
    WALK_ROWS = 4,
    DEATH_ROW = 7,
    TILT = 7, /* degrees: the player's eye is above most of a robot */
};

static const struct actor actors[] = {
    {"guard", build_guard, 36, 48, 64, NULL},
    {"rusher", build_rusher, 62, 47, 96, NULL},
    {"drone", build_drone, 34, 26, 64, NULL},
    {"turret", build_turret, 36, 35, 64, NULL},
    {"heavy", build_heavy, 46, 56, 64, NULL},
    {"boss", build_boss, 64, 84, 64, NULL},
    {"shielder", build_shielder, 34, 48, 64, destroy_shielder},
    {"bomber", build_bomber, 34, 38, 96, destroy_bomber},
    {"sniper", build_sniper, 40, 58, 64, destroy_sniper},
    {"mender", build_mender, 32, 30, 64, destroy_mender},
    {"overseer", build_overseer, 66, 73, 48, destroy_overseer},
};

static double zoom(const struct actor *actor) {
    return actor->texels_per_tile / 64.0;
}

/* In the model's units. */
static struct vec frame_size(const struct actor *actor) {
    return vec(actor->width / zoom(actor), actor->height / zoom(actor), 0);
}

struct vec pose_foot(struct pose pose, int side, double stride, double lift) {
    double phase = pose.step * M_PI / 2;
    double reach = pose.action == WALKING ? stride : 0.6 * stride;
    return vec(0, lift * greater(0, -side * sin(phase)), side * reach * cos(phase));
}

struct joint pose_trunk(struct joint root, struct pose pose, double height) {
    struct joint trunk = joint_move(root, vec(0, height + 0.7 * (pose.step % 2), 0));
    if (pose.action == FLINCHING) {
        return joint_roll(joint_pitch(joint_move(trunk, vec(0, -1, 0)), 11), 5);
    }
    return pose.action == ATTACKING ? joint_pitch(trunk, 3) : trunk;
}

struct material pose_light(struct pose pose, enum ramp ramp) {
    bool is_hostile = pose.action == WINDING_UP || pose.action == ATTACKING;
    return is_hostile ? material(ramp == RED ? FIRE : ramp, 12.5, GLOWING)
                      : material(ramp, 9, GLOWING);
}

void pose_muzzle(struct joint joint, struct pose pose, enum ramp ramp, struct vec at,
                 double radius) {
    if (pose.action == WINDING_UP) {
        add_flare(joint, ramp, at, 0.7 * radius);
    } else if (pose.action == ATTACKING) {
        add_flare(joint, FIRE, at, radius);
    }
}

static void build_living(struct model *model, const struct actor *actor, int view, int row) {
    struct pose pose = {WALKING, row};
    if (row >= WALK_ROWS) {
        pose = (struct pose){(enum action)(WINDING_UP + row - WALK_ROWS), 0};
    }
    struct joint root = joint_root(model);
    actor->build(joint_yaw(joint_pitch(root, TILT), 180 - 45 * view), pose);
    if (pose.action == FLINCHING) {
        for (int i = 0; i < model->part_count; i++) {
            model->parts[i].material.shade += 1.5;
        }
        struct vec size = frame_size(actor);
        wreck_sparks(joint_move(root, vec(1, 0.6 * size.y, -50)), 0.2, 0.3 * size.x);
    }
}

static void build_dying(struct model *model, const struct actor *actor, int frame) {
    struct joint root = joint_root(model);
    if (actor->destroy) {
        actor->destroy(root, frame / (VIEWS - 1.0));
        return;
    }
    struct vec size = frame_size(actor);
    actor->build(joint_yaw(root, 165), (struct pose){FLINCHING, 0});
    wreck_collapse(model, clamp((frame - 0.6) / 5, 0, 1), size.x / 2 - 3.5);
    if (frame < VIEWS - 1) {
        double radius = 0.44 * lesser(size.x, size.y);
        struct joint blast = joint_move(root, vec(0, 0.54 * size.y, -60));
        wreck_explosion(blast, frame / (VIEWS - 2.0), radius);
    }
}

void actor_save(const struct actor *actor, const char *folder) {
    struct camera camera = {
        actor->width, actor->height, actor->width / 2.0, actor->height - 1.5, 0, 0, zoom(actor)};
    struct canvas sheet = canvas_create(VIEWS * actor->width, (DEATH_ROW + 1) * actor->height);
    for (int row = 0; row <= DEATH_ROW; row++) {
        for (int column = 0; column < VIEWS; column++) {
            struct model model = {0};
            if (row == DEATH_ROW) {
                build_dying(&model, actor, column);
            } else {
                build_living(&model, actor, column, row);
            }
            sprite_draw(&sheet, column, row, &model, &camera);
        }
    }
    bitmap_save(&sheet, folder, actor->name);
    canvas_destroy(&sheet);
}

void actors_save(const char *folder) {
    for (int i = 0; i < ARRAY_LENGTH(actors); i++) {
        actor_save(&actors[i], folder);
    }
}
