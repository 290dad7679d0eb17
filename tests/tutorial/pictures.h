/* A step's picture and the game's, both drawn with the test card, and how far apart they are. */
#pragma once

#include "render/test_scene.h"

/* In the order of the test card. */
enum part {
    PART_WALL,
    PART_FLOOR,
    PART_CEILING,
    PART_SPRITE,
    PART_COUNT,
};

enum {
    PICTURE_WIDTH = 640,
    PICTURE_HEIGHT = 360,
};

/* One of the tutorial's levels, wearing the test card. Its things are sprites, if asked for. */
struct test_scene *card_scene_create(const char *level_name, bool has_sprites);

/* The picture.bmp that a step has written. The caller destroys it. */
struct surface picture_load(void);

struct comparison {
    int shown[PART_COUNT]; /* pixels of the step's picture */
    int wrong[PART_COUNT]; /* of those, the ones that the game has nowhere within a pixel */
    int blurred;           /* left out, because a mipmap has blended the card's colours there */
};

/* Where the step has a plain colour, only the part is compared; elsewhere, the card's quarter. */
struct comparison pictures_compare(const struct surface *step, const struct surface *game);
