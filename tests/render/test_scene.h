/* A scene for tests, from a level's text. Each texture tells where it is being looked at: red and
 * green name the texture, and blue names the texel. One of its texels glows. */
#pragma once

#include "base/random.h"
#include "render/renderer.h"

enum {
    SET_TEXTURE_SIDE = 4,
    SET_SPRITE_SIDE = 32,
    SET_SPRITES = 12,
    SET_MARKS = 40,
    SET_FRAMES = 2, /* of each texture; the second is a little redder */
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
    struct lightmap *lightmap;
    int sheet_count; /* of `textures` that set_add_picture() has used */
    struct decal marks[SET_MARKS];
    struct moving_light moving_light; /* if it has a colour */
    struct sprite sprites[SET_SPRITES];
    struct scene scene;
};

struct test_scene *set_create(const char *level_text);

/* A sheet of one frame, which lasts as long as the scene. */
struct sheet_frame set_add_picture(struct test_scene *set, const uint16_t *texels, int width,
                                   int height);

/* Heights, skies, roofs, half-open doors, grates, a moving wall, sprites, lights, marks and
 * textures that move, all at random. */
struct test_scene *set_create_random(struct random *random);
/* A long view through dozens of roofs or grates, with more patches than a panel's lists hold. */
struct test_scene *set_create_deep(struct random *random, enum deep_world world);
void set_place_camera(struct test_scene *set, struct random *random);
void set_destroy(struct test_scene *set);

/* The caller destroys the result. */
struct surface set_draw(const struct test_scene *set, int width, int height, int threads,
                        const char *simd);

const struct caster *caster_number(int index); /* float, then fixed */
