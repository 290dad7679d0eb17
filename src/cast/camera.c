#include "cast/camera.h"

struct projection projection_make(const struct camera *camera, int width, int height) {
    angle half_fov = camera->fov / 2;
    fixed focal =
        (fixed)((int64_t)width * FIXED_HALF * angle_cos_q30(half_fov) / angle_sin_q30(half_fov));
    int pitch_rows = (int)(((int64_t)focal * camera->pitch + (1LL << 31)) >> 32);
    int horizon = height * SUBPIXEL_ONE / 2 + pitch_rows * SUBPIXEL_ONE;
    return (struct projection){*camera, width, height, focal, horizon};
}

angle camera_default_fov(int width, int height) {
    const angle classic = ANGLE_DEGREES(66);
    const angle widest = ANGLE_DEGREES(120);
    if (3 * width <= 4 * height) {
        return classic;
    }
    /* The camera plane is 4:3 at the classic angle, and widens with the frame. */
    angle fov = 2 * angle_of(angle_dx(classic / 2) * 3 / 4 * width, angle_dy(classic / 2) * height);
    return fov < widest ? fov : widest;
}
