#include "palette.h"

#include "base/image.h"
#include "maths.h"

enum {
    KEY_COUNT = 5
};

/* Evenly spaced along each ramp. */
static const uint32_t keys[RAMP_COUNT][KEY_COUNT] = {
    [STEEL] = {0x080a12, 0x2e3442, 0x606a7a, 0xa0aab4, 0xf0f6f8},
    [CONCRETE] = {0x0c0c12, 0x3a3836, 0x7a7369, 0xb0a89a, 0xf4eedc},
    [BRICK] = {0x140810, 0x4c2024, 0x8c4030, 0xc07450, 0xf0c498},
    [RUST] = {0x100808, 0x40241c, 0x7c4624, 0xb87434, 0xf0c880},
    [SAND] = {0x14100c, 0x48382a, 0x8a7048, 0xc4a870, 0xf8ecc0},
    [OLIVE] = {0x080e0c, 0x24341e, 0x4c642c, 0x889844, 0xe0e498},
    [GREEN] = {0x04140c, 0x0c4c20, 0x20982c, 0x78e038, 0xf0ffb0},
    [TEAL] = {0x061014, 0x1c3c44, 0x407878, 0x88b8b0, 0xe8fff4},
    [CYAN] = {0x04101c, 0x084468, 0x1090b8, 0x48dcf0, 0xf0ffff},
    [BLUE] = {0x060818, 0x182860, 0x2c54b8, 0x6498f0, 0xd8ecff},
    [SLATE] = {0x080a18, 0x222c4c, 0x425a84, 0x7c98bc, 0xdce8f4},
    [RED] = {0x140410, 0x580c1c, 0xb01c20, 0xf05838, 0xffd8b8},
    [FIRE] = {0x200408, 0x881808, 0xe85808, 0xffb828, 0xffffe0},
    [YELLOW] = {0x180e08, 0x604010, 0xb88814, 0xf0cc30, 0xfffcc0},
    [VIOLET] = {0x0c0618, 0x381858, 0x7830a8, 0xc870e8, 0xffe8ff},
    [DUSK] = {0x181030, 0x50285c, 0xb04860, 0xf08c50, 0xffe8a0},
    [SKY] = {0x2850a8, 0x4078cc, 0x70a4e0, 0xb0d0ec, 0xfcfcf8},
};

uint8_t palette_index(enum ramp ramp, double shade) {
    if (ramp == CLEAR) {
        return 0;
    }
    return (uint8_t)(1 + (ramp - 1) * SHADE_COUNT + lround(clamp(shade, 0, SHADE_COUNT - 1)));
}

/* From 0 to 31, unrounded. */
static double channel(int index, int shift) {
    const uint32_t *key = keys[1 + (index - 1) / SHADE_COUNT];
    double along = (index - 1) % SHADE_COUNT * (KEY_COUNT - 1.0) / (SHADE_COUNT - 1);
    int first = (int)fmin(along, KEY_COUNT - 2);
    return mix(key[first] >> shift & 255, key[first + 1] >> shift & 255, along - first) * 31 / 255;
}

uint32_t palette_rgb(int index) {
    if (index == 0) {
        return 0xff00ff;
    }
    /* Red and blue are rounded as differences from green, or greys would waver in hue. */
    double green = channel(index, 8);
    uint16_t texel = 0;
    for (int shift = 16; shift >= 0; shift -= 8) {
        double level = round(green) + round(channel(index, shift) - green);
        texel = (uint16_t)(texel << 5 | (int)clamp(level, 0, 31));
    }
    return texel_to_rgb(texel);
}
