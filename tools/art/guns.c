/* Holds each weapon in front of the eye, at the hip and in the sights. */
#include "guns.h"

#include "base/array.h"
#include "bitmap.h"
#include "hands.h"
#include "sprite.h"

enum {
    WIDTH = 128,
    HEIGHT = 96,
    FRAMES = 4,
    FOCAL = 260,    /* texels */
    HIP_SHIFT = 40, /* texels by which the game moves a hip frame to the right */
};

/* Where in the frame a point of the gun is, how far away, and how the gun is turned about it. */
struct hold {
    double x, y, distance;
    double yaw, pitch, roll;
};

static const struct gun {
    const char *name;
    void (*build)(struct joint gun, double cycle);
    struct hold hip;              /* of the muzzle */
    double sights_distance, tilt; /* of the front sight, and about it */
    struct vec sight, grip, fore; /* the front sight's tip and where the hands go */
    double fore_radius;           /* 0 where there is no fore-end */
    double flash, kick;           /* a radius in texels, and a distance in centimetres */
} guns[] = {
    {.name = "pistol",
     .build = build_pistol,
     .hip = {48, 26, 70, -15, 8, 2},
     .sights_distance = 66,
     .tilt = 8,
     .sight = {0, 2.8, -1.2},
     .grip = {0, -3, -16.5},
     .flash = 25,
     .kick = 3},
    {.name = "shotgun",
     .build = build_shotgun,
     .hip = {39, 24, 104, -8.5, 7, 4},
     .sights_distance = 98,
     .tilt = 9,
     .sight = {0, 3.2, -1.2},
     .grip = {0, -5, -58},
     .fore = {0, -4.6, -24},
     .fore_radius = 2.8,
     .flash = 32,
     .kick = 4},
    {.name = "rifle",
     .build = build_rifle,
     .hip = {37, 27, 106, -8.5, 6, 4},
     .sights_distance = 92,
     .tilt = 8,
     .sight = {0, 5.6, -10.2},
     .grip = {0, -5, -53},
     .fore = {0, -3.8, -24},
     .fore_radius = 2.6,
     .flash = 27,
     .kick = 2},
    {.name = "breacher",
     .build = build_breacher,
     .hip = {42, 30, 116, -9, 5, 3},
     .sights_distance = 112,
     .tilt = 7,
     .sight = {0, 6.6, -1.2},
     .grip = {0, -8, -52},
     .fore = {0, -4, -19},
     .fore_radius = 4.2,
     .flash = 36,
     .kick = 4},
};

static struct joint held(struct model *model, const struct camera *camera, struct hold hold) {
    struct vec way = vec(hold.x - camera->axis_x, camera->axis_y - hold.y, FOCAL);
    struct joint joint = joint_move(joint_root(model), vec_times(way, hold.distance / FOCAL));
    return joint_roll(joint_pitch(joint_yaw(joint, hold.yaw), hold.pitch), hold.roll);
}

/* Flattened where it would otherwise be cut off by the top of the frame. */
static void add_flash(struct joint muzzle, double texels) {
    struct vec at = muzzle.origin;
    struct part *flash = add_flare(muzzle, FIRE, vec(0, 0, 1), texels * at.z / FOCAL);
    flash->half.y = fmin(flash->half.y, -0.95 * at.y);
}

static void draw_frame(struct canvas *sheet, const struct gun *gun, int frame) {
    bool is_aiming = frame >= 2;
    bool is_firing = frame % 2;
    struct hold hold = gun->hip;
    if (is_aiming) {
        hold =
            (struct hold){WIDTH / 2.0, is_firing ? 11 : 2, gun->sights_distance, 0, gun->tilt, 0};
    }
    if (is_firing) {
        hold.distance -= gun->kick;
        hold.pitch += is_aiming ? 0 : 0.6 * gun->kick;
    }
    struct camera camera = {WIDTH, HEIGHT, WIDTH / 2.0 - (is_aiming ? 0 : HIP_SHIFT),
                            0,     FOCAL,  0.72 * gun->hip.distance};
    struct model model = {0};
    struct joint muzzle =
        joint_move(held(&model, &camera, hold), vec_times(gun->sight, -is_aiming));
    gun->build(muzzle, is_firing);
    build_trigger_hand(joint_move(muzzle, gun->grip));
    if (gun->fore_radius > 0) {
        build_fore_hand(joint_move(muzzle, gun->fore), gun->fore_radius);
    } else if (is_aiming) {
        build_steadying_hand(joint_move(muzzle, gun->grip));
    }
    if (is_firing) {
        add_flash(muzzle, is_aiming ? 1.3 * gun->flash : gun->flash);
    }
    sprite_draw(sheet, frame, 0, &model, &camera);
}

void guns_save(const char *folder) {
    for (const struct gun *gun = guns; gun < guns + ARRAY_LENGTH(guns); gun++) {
        struct canvas sheet = canvas_create(FRAMES * WIDTH, HEIGHT);
        for (int frame = 0; frame < FRAMES; frame++) {
            draw_frame(&sheet, gun, frame);
        }
        bitmap_save(&sheet, folder, gun->name);
        canvas_destroy(&sheet);
    }
}
