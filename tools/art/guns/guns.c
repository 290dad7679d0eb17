/* Holds each weapon in front of the eye, at the hip and in the sights. */
#include "guns.h"

#include "base/array.h"
#include "hands.h"
#include "paint/bitmap.h"
#include "solids/sprite.h"

enum {
    WIDTH = 128,
    HEIGHT = 96,

    FOCAL = 260,    /* texels */
    HIP_SHIFT = 40, /* texels by which the game moves a hip frame to the right */
};

static const struct gun guns[] = {
    {.name = "pistol",
     .build = build_pistol,
     .hip = {48, 26, 70, -15, 8, 2},
     .sights_distance = 66,
     .tilt = 8,
     .sight = {0, 2.8, -1.2},
     .grip = {0, -3, -16.5},
     .flash = 25,
     .kick = 3,
     .cycles = {0, 0.45, 0, 0.45, 1, 0.8, 0.3, 0.8},
     .opened = {2, -5, 0, -3, 6, 4},
     .flash_ramp = FIRE},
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
     .kick = 4,
     .cycles = {0, 0, 0, 0, 0, 1, 0.4, 0},
     .pump_travel = PUMP_TRAVEL,
     .opened = {-15, -12, -2, -9, 10, 15},
     .flash_ramp = FIRE},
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
     .kick = 2,
     .cycles = {0, 1, 0, 1, 1, 0.7, 0.3, 0.7},
     .opened = {0, -3, -1, -1, 1.5, 4},
     .flash_ramp = FIRE},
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
     .kick = 4,
     .cycles = {0, 0.33, 0, 0.33, 0.4, 1, 0.7, 0.4},
     .opened = {0, -8, 0, -5, 5, 14},
     .flash_ramp = FIRE},
    {.name = "raygun",
     .build = build_raygun,
     .hip = {40, 28, 104, -11, 6, 3},
     .sights_distance = 98,
     .tilt = 8,
     .sight = {0, 6.2, -1.2},
     .grip = {0, -6, -47},
     .fore = {0, -5.6, -22},
     .fore_radius = 2.2,
     .flash = 28,
     .kick = 2.5,
     .cycles = {0, -0.4, 0, -0.4, 1, 0.8, 0.4, 1},
     .opened = {-3, -3, 0, -4, 2, 9},
     .flash_ramp = CYAN},
};

static struct joint held(struct model *model, const struct camera *camera, struct hold hold) {
    struct vec way = vec(hold.x - camera->axis_x, camera->axis_y - hold.y, FOCAL);
    struct joint joint = joint_move(joint_root(model), vec_times(way, hold.distance / FOCAL));
    return joint_roll(joint_pitch(joint_yaw(joint, hold.yaw), hold.pitch), hold.roll);
}

/* Flattened where it would otherwise be cut off by the top of the frame. */
static void add_flash(struct joint muzzle, enum ramp ramp, double texels) {
    struct vec at = muzzle.origin;
    struct part *flash = add_flare(muzzle, ramp, vec(0, 0, 1), texels * at.z / FOCAL);
    flash->half.y = fmin(flash->half.y, -0.95 * at.y);
}

static bool is_sighted(enum frame frame) {
    return frame == SIGHTS || frame == SIGHTS_FIRING || frame == SIGHTS_RECOIL;
}

static struct camera camera_for(enum frame frame, double distance) {
    return (struct camera){
        WIDTH, HEIGHT, WIDTH / 2.0 - (is_sighted(frame) ? 0 : HIP_SHIFT), 0, FOCAL, distance, 0};
}

static struct hold moved(struct hold hold, struct hold by, double times) {
    return (struct hold){hold.x + times * by.x,
                         hold.y + times * by.y,
                         hold.distance + times * by.distance,
                         hold.yaw + times * by.yaw,
                         hold.pitch + times * by.pitch,
                         hold.roll + times * by.roll};
}

static struct hold gun_hold(const struct gun *gun, enum frame frame) {
    struct hold sights = {WIDTH / 2.0, 2, gun->sights_distance, 0, gun->tilt, 0};
    switch (frame) {
    case HIP_FIRING:
        return moved(gun->hip, (struct hold){.distance = -1, .pitch = 0.6}, gun->kick);
    case HIP_RECOIL:
        return moved(gun->hip, (struct hold){1.5, -3.2, -1.8, 0, 2.2, 1.5}, gun->kick);
    case HIP_OPENING:
        return moved(gun->hip, gun->opened, 1);
    case HIP_CLOSING:
        return moved(gun->hip, gun->opened, 0.5);
    case SIGHTS:
        return sights;
    case SIGHTS_FIRING:
        return moved(sights, (struct hold){.y = 9, .distance = -gun->kick}, 1);
    case SIGHTS_RECOIL:
        return moved(sights, (struct hold){0, 0.3, -1.8, 0, 0.9, 0.8}, gun->kick);
    default:
        return gun->hip;
    }
}

static void draw_frame(struct canvas *sheet, const struct gun *gun, enum frame frame) {
    bool is_aiming = is_sighted(frame);
    struct camera camera = camera_for(frame, 0.72 * gun->hip.distance);
    struct model model = {0};
    struct joint muzzle =
        joint_move(held(&model, &camera, gun_hold(gun, frame)), vec_times(gun->sight, -is_aiming));
    gun->build(muzzle, gun->cycles[frame]);
    build_trigger_hand(joint_move(muzzle, gun->grip));
    if (gun->fore_radius > 0) {
        struct vec fore = vec_along(gun->fore, vec(0, 0, -gun->pump_travel), gun->cycles[frame]);
        build_fore_hand(joint_move(muzzle, fore), gun->fore_radius);
    } else if (is_aiming) {
        build_steadying_hand(joint_move(muzzle, gun->grip));
    }
    if (gun->flash > 0 && (frame == HIP_FIRING || frame == SIGHTS_FIRING)) {
        add_flash(muzzle, gun->flash_ramp, is_aiming ? 1.3 * gun->flash : gun->flash);
    }
    sprite_draw(sheet, frame, 0, &model, &camera);
}

/* The holds are of the fist. The wrench stands up from it, with its jaws to the left. */
static void draw_wrench_frame(struct canvas *sheet, enum frame frame) {
    static const struct hold holds[FRAMES] = {
        [HIP] = {80, 91, 88, 0, -26, -6},          [HIP_FIRING] = {82, 70, 90, 0, -38, -30},
        [SIGHTS] = {95, 58, 94, 0, -8, -68},       [SIGHTS_FIRING] = {88, 56, 100, 0, -40, -54},
        [HIP_RECOIL] = {94, 66, 94, 18, -24, -84}, [HIP_OPENING] = {88, 86, 90, 0, -30, -52},
        [HIP_CLOSING] = {84, 90, 88, 0, -28, -24}, [SIGHTS_RECOIL] = {94, 70, 88, 0, -8, -60},
    };
    struct camera camera = camera_for(frame, 90);
    struct model model = {0};
    struct joint fist = joint_yaw(held(&model, &camera, holds[frame]), -68);
    build_wrench(joint_move(joint_roll(joint_pitch(fist, 90), 180), vec(0, 0, 31)), 0);
    build_fist(fist, is_sighted(frame) ? vec(0, -1, -0.3) : vec(-0.05, -1, -0.25));
    sprite_draw(sheet, frame, 0, &model, &camera);
}

void gun_save(const struct gun *gun, const char *folder) {
    struct canvas sheet = canvas_create(FRAMES * WIDTH, HEIGHT);
    for (enum frame frame = HIP; frame < FRAMES; frame++) {
        draw_frame(&sheet, gun, frame);
    }
    bitmap_save(&sheet, folder, gun->name);
    canvas_destroy(&sheet);
}

void guns_save(const char *folder) {
    for (int i = 0; i < ARRAY_LENGTH(guns); i++) {
        gun_save(&guns[i], folder);
    }
    struct canvas sheet = canvas_create(FRAMES * WIDTH, HEIGHT);
    for (enum frame frame = HIP; frame < FRAMES; frame++) {
        draw_wrench_frame(&sheet, frame);
    }
    bitmap_save(&sheet, folder, "wrench");
    canvas_destroy(&sheet);
}
