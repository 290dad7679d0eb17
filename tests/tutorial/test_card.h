/* Textures that tell where they are being looked at, in place of a step's own `art` and `palette`.
 * Each quarter of each has its own hue, which light and fog do not change. */
#pragma once

#include <stdint.h>

enum {
    CARD_SIDE = 8
};

/* A wall, a floor, a ceiling, and a sprite with a hole. */
static const unsigned char art[CARD_SIDE][40] = {
    "aaaabbbb|eeeeffff|iiiijjjj|mmmm    ", "aaaabbbb|eeeeffff|iiiijjjj|mmmm    ",
    "aaaabbbb|eeeeffff|iiiijjjj|mmmm    ", "aaaabbbb|eeeeffff|iiiijjjj|mmmm    ",
    "ccccdddd|gggghhhh|kkkkllll|nnnnoooo", "ccccdddd|gggghhhh|kkkkllll|nnnnoooo",
    "ccccdddd|gggghhhh|kkkkllll|nnnnoooo", "ccccdddd|gggghhhh|kkkkllll|nnnnoooo",
};

/* Every channel is off, half or full. */
static const uint32_t palette[256] = {
    ['a'] = 0xff0000, ['b'] = 0xff8000, ['c'] = 0xff0080, ['d'] = 0xffff00, ['e'] = 0x00ff00,
    ['f'] = 0x80ff00, ['g'] = 0x00ff80, ['h'] = 0x00ffff, ['i'] = 0x0000ff, ['j'] = 0x8000ff,
    ['k'] = 0x0080ff, ['l'] = 0xff00ff, ['m'] = 0xffffff, ['n'] = 0xffff80, ['o'] = 0x80ffff,
};
