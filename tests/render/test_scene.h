/* A scene for tests, from a level's text. Each texture tells where it is being looked at: red and
 * green name the texture, and blue names the texel. */
#pragma once

#include "base/random.h"
#include "render/renderer.h"

enum {
    SET_TEXTURE_SIDE = 4,
    SET_SPRITE_SIDE = 32,
    SET_SPRITES = 12,
    SET_SKY_WIDTH = 16,
    SET_SKY_HEIGHT = 4,
    /* A texture that the level writes as #rrggbb with one of these for `rr` has holes. */
    SET_SOME_HOLES = 0xf0,
    SET_MOSTLY_HOLES = 0xf8,
};

enum deep_world {
    DEEP_ROOFS,
    DEEP_MIXED_GRATES,
    DEEP_RANKS_OF_GRATES,
    DEEP_WORLD_COUNT,
};

struct test_scene {
    struct level level;
    struct world world;
    struct texture_set textures;
    uint16_t sky[SET_SKY_WIDTH * SET_SKY_HEIGHT];
    uint16_t sprite_texels[SET_SPRITES][SET_SPRITE_SIDE * SET_SPRITE_SIDE];
    struct sprite sprites[SET_SPRITES];
    struct scene scene;
};

struct test_scene *set_create(const char *level_text);

/* Heights, skies, roofs, half-open doors, grates, a moving wall and sprites, all at random. */
struct test_scene *set_create_random(struct random *random);
/* A long view through dozens of roofs or grates, with more patches than a panel's lists hold. */
struct test_scene *set_create_deep(struct random *random, enum deep_world world);
void set_place_camera(struct test_scene *set, struct random *random);
void set_destroy(struct test_scene *set);

/* The caller destroys the result. */
struct surface set_draw(const struct test_scene *set, int width, int height, int threads,
                        const char *simd);

const struct caster *caster_number(int index); /* float, then fixed */
int count_differences(const struct surface *a, const struct surface *b);
