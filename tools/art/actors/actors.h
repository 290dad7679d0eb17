/* The robots. Each is built facing along z with its feet on y = 0, in 64ths of a tile. Its first
 * piece is its body, and its second the one that shows best in its wreck, such as its head. */
#pragma once

#include "solids/model.h"

enum action {
    WALKING,
    WINDING_UP,
    ATTACKING,
    FLINCHING,
};

struct pose {
    enum action action;
    int step; /* of the walk, 0 to 3; 0 in other actions */
};

struct actor {
    const char *name;
    void (*build)(struct joint root, struct pose pose);
    int width, height; /* of a frame, in texels */
    int texels_per_tile;
    void (*destroy)(struct joint root, double time); /* NULL for the common explosion */
};

void build_guard(struct joint root, struct pose pose);
void build_heavy(struct joint root, struct pose pose);
void build_boss(struct joint root, struct pose pose);
void build_rusher(struct joint root, struct pose pose);
void build_drone(struct joint root, struct pose pose);
void build_turret(struct joint root, struct pose pose);
void build_shielder(struct joint root, struct pose pose);
void build_sniper(struct joint root, struct pose pose);
void build_bomber(struct joint root, struct pose pose);
void build_mender(struct joint root, struct pose pose);
void build_overseer(struct joint root, struct pose pose);

/* Deaths other than the common explosion. `time` is 0 in the first frame and 1 in the wreck. */
void destroy_shielder(struct joint root, double time);
void destroy_sniper(struct joint root, double time);
void destroy_bomber(struct joint root, double time);
void destroy_mender(struct joint root, double time);
void destroy_overseer(struct joint root, double time);

/* Where a foot is in its stride, from where it rests. Those with `side` 1 and -1 alternate. */
struct vec pose_foot(struct pose pose, int side, double stride, double lift);

/* The upper body's joint, `height` up: it bobs with the walk and reels when hit. */
struct joint pose_trunk(struct joint root, struct pose pose, double height);

/* An eye or lamp, which flares white-hot before and during an attack. */
struct material pose_light(struct pose pose, enum ramp ramp);

/* A muzzle's flare: small while it charges, `radius` when it fires, and otherwise none. */
void pose_muzzle(struct joint joint, struct pose pose, enum ramp ramp, struct vec at,
                 double radius);

void actor_save(const struct actor *actor, const char *folder);

/* Draws every robot's sheet into `folder`. */
void actors_save(const char *folder);
