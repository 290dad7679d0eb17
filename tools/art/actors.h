/* The robots. Each is built facing along z with its feet on y = 0, in texels. Its first piece is
 * its body, and its second the one that shows best in its wreck, such as its head. */
#pragma once

#include "model.h"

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

void build_guard(struct joint root, struct pose pose);
void build_heavy(struct joint root, struct pose pose);
void build_boss(struct joint root, struct pose pose);
void build_rusher(struct joint root, struct pose pose);
void build_drone(struct joint root, struct pose pose);
void build_turret(struct joint root, struct pose pose);

/* Where a foot is in its stride, from where it rests. Those with `side` 1 and -1 alternate. */
struct vec pose_foot(struct pose pose, int side, double stride, double lift);

/* The upper body's joint, `height` up: it bobs with the walk and reels when hit. */
struct joint pose_trunk(struct joint root, struct pose pose, double height);

/* An eye or lamp, which flares white-hot before and during an attack. */
struct material pose_light(struct pose pose, enum ramp ramp);

/* A muzzle's flare: small while it charges, `radius` when it fires, and otherwise none. */
void pose_muzzle(struct joint joint, struct pose pose, enum ramp ramp, struct vec at,
                 double radius);

/* Draws every robot's sheet into `folder`. */
void actors_save(const char *folder);
