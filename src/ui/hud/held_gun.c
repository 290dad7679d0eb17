#include "ui/hud/held_gun.h"

#include "world/light/lookup.h"

#include <stdlib.h>

/* Distances are in texels of the gun's frame. */
enum {
    GUN_WIDTH = 128,
    GUN_HEIGHT = 96,
    HIP_SHIFT = 40,
    RAISING_DIP = 14, /* halfway up, where it hides the change of frame */
    BOB_WIDTH = 9,
    BOB_DEPTH = 7,
    RECOIL_DROP = 7,
    RECOIL_SHIFT = 5,
    DARKEST_LIGHT = LIGHT_ONE / 5, /* keeps the gun's shape readable in an unlit room */
};

struct rect gun_area(const struct appearance *appearance, int width, int height) {
    fixed at_hip = FIXED_ONE - appearance->raised;
    fixed midway = FIXED_ONE - abs(2 * appearance->raised - FIXED_ONE);
    fixed right = at_hip * HIP_SHIFT + appearance->bob_x * BOB_WIDTH +
                  fixed_mul(appearance->recoil, at_hip) * RECOIL_SHIFT;
    fixed down = midway * RAISING_DIP + appearance->bob_y * BOB_DEPTH +
                 appearance->recoil * RECOIL_DROP + appearance->lowered * GUN_HEIGHT;

    int rows = height - height / 2;
    int columns = rows * GUN_WIDTH / GUN_HEIGHT;
    return (struct rect){(width - columns) / 2 + fixed_mul(right, rows) / GUN_HEIGHT,
                         height / 2 + fixed_mul(down, rows) / GUN_HEIGHT, columns, rows};
}

struct held_picture gun_picture(const struct canvas *canvas, const struct scene *scene,
                                const struct appearance *appearance) {
    struct sheet_frame frame = {&scene->textures->sheets[appearance->weapon->base.sheet],
                                .column = (int)appearance->gun_frame};
    struct light light =
        lightmap_at(scene->lightmap, appearance->pose.x, appearance->pose.y, CLARITY_FULL);
    for (int i = 0; i < COLOUR_COUNT; i++) {
        light.channels[i] =
            (int16_t)(DARKEST_LIGHT + light.channels[i] * (LIGHT_ONE - DARKEST_LIGHT) / LIGHT_ONE);
    }
    struct rect area = gun_area(appearance, canvas->frame.width, canvas->frame.height);
    return (struct held_picture){frame, area.x, area.y, area.height, light};
}
