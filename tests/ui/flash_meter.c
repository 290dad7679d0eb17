#include "flash_meter.h"

#include "defs/def.h"

#include <math.h>

#define LEAST_CHANGE 0.1F

static float luminance(const struct flash_meter *meter, uint32_t rgb) {
    return 0.2126F * meter->linear[rgb >> 16 & 0xff] + 0.7152F * meter->linear[rgb >> 8 & 0xff] +
           0.0722F * meter->linear[rgb & 0xff];
}

static void follow(struct meter_pixel *pixel, float rise, int tick) {
    pixel->above_low = pixel->above_low + rise > 0 ? pixel->above_low + rise : 0;
    pixel->below_high = pixel->below_high - rise > 0 ? pixel->below_high - rise : 0;
    bool has_risen = pixel->way != 1 && pixel->above_low >= LEAST_CHANGE;
    bool has_fallen = pixel->way != -1 && pixel->below_high >= LEAST_CHANGE;
    if (has_risen || has_fallen) {
        pixel->way = has_risen ? 1 : -1;
        pixel->above_low = pixel->below_high = 0;
        pixel->expiries[pixel->next] = tick + TICKS_PER_SECOND;
        pixel->next = (pixel->next + 1) % TOO_MANY_CHANGES;
    }
}

int flash_meter_add(struct flash_meter *meter, const struct surface *picture,
                    const struct surface *unmoved) {
    for (int i = 0; meter->tick == 0 && i < 256; i++) {
        float value = (float)i / 255;
        meter->linear[i] =
            value <= 0.04045F ? value / 12.92F : powf((value + 0.055F) / 1.055F, 2.4F);
    }
    int flashing = 0;
    for (int y = 0; y < METER_HEIGHT; y++) {
        for (int x = 0; x < METER_WIDTH; x++) {
            struct meter_pixel *pixel = &meter->pixels[y * METER_WIDTH + x];
            if (meter->tick > 0) {
                follow(pixel, luminance(meter, surface_row(unmoved, y)[x]) - pixel->shown,
                       meter->tick);
            }
            pixel->shown = luminance(meter, surface_row(picture, y)[x]);
            flashing += pixel->expiries[pixel->next] > meter->tick;
        }
    }
    meter->tick++;
    return flashing * 100 / METER_PIXELS;
}
