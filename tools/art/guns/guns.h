/* The player's weapons, in centimetres. The muzzle is at the joint, and fires along z. */
#pragma once

#include "solids/model.h"

enum {
    PUMP_TRAVEL = 9 /* of the shotgun's fore-end */
};

enum frame {
    HIP,
    HIP_FIRING,
    SIGHTS,
    SIGHTS_FIRING,
    HIP_RECOIL,
    HIP_OPENING,
    HIP_CLOSING,
    SIGHTS_RECOIL,
    FRAMES,
};

/* Where in the frame a point of the gun is, how far away, and how the gun is turned about it. */
struct hold {
    double x, y, distance;
    double yaw, pitch, roll;
};

struct gun {
    const char *name;
    void (*build)(struct joint gun, double cycle);
    struct hold hip;              /* of the muzzle */
    double sights_distance, tilt; /* of the front sight, and about it */
    struct vec sight, grip, fore; /* the front sight's tip and where the hands go */
    double fore_radius;           /* 0 where there is no fore-end */
    double flash, kick;           /* a radius in texels, and a distance in centimetres */
    double cycles[FRAMES];
    double pump_travel; /* of the fore hand */
    struct hold opened; /* added to `hip` while it is cycled */
    enum ramp flash_ramp;
};

/* `cycle` is 0 at rest, and 1 with the slide, pump or drum at the end of its travel. */
void build_pistol(struct joint gun, double cycle);
void build_shotgun(struct joint gun, double cycle);
void build_rifle(struct joint gun, double cycle);
void build_breacher(struct joint gun, double cycle);
void build_wrench(struct joint gun, double cycle);
void build_raygun(struct joint gun, double cycle);

void gun_save(const struct gun *gun, const char *folder);

/* Draws every weapon in the player's hands into `folder`. */
void guns_save(const char *folder);
