#include "test_scene.h"

#include "world/mover.h"

#include <check.h>
#include <stdlib.h>
#include <string.h>

enum {
    RANDOM_SIDE = 12,
    RANDOM_GLYPHS = 15,
    FIRST_OPEN_GLYPH = 5,
    DEEP_LENGTH = 72,
    DEEP_BREADTH = 24,
    DEEP_PORCH = 3, /* columns of plain ground at the west end */
    ROOF_GLYPHS = 24,
    GLOWING_TEXEL = 10,
    DISTINCT_TEXTURES = 64,
};

static bool is_hole(const struct texture_reference *texture, int texel) {
    int red = (int)(texture->rgb >> 16);
    return (red == SET_SOME_HOLES && texel % 3 == 0) || (red == SET_MOSTLY_HOLES && texel != 6);
}

static void make_texture(struct texture *texture, const struct texture_reference *reference, int id,
                         int frame) {
    uint16_t texels[SET_TEXTURE_SIDE * SET_TEXTURE_SIDE];
    for (int i = 0; i < SET_TEXTURE_SIDE * SET_TEXTURE_SIDE; i++) {
        texels[i] = (1 + id % 8 * 4 + 2 * frame) << 10 | (3 + id / 8 % 8 * 4) << 5 | 2 * i |
                    (is_hole(reference, i) ? TEXEL_TRANSPARENT : 0);
    }
    struct error error;
    struct glow_colours glow;
    glow_colours_read(&glow, &(struct image){texels + GLOWING_TEXEL, 1, 1, 1});
    struct image image = {texels, SET_TEXTURE_SIDE, SET_TEXTURE_SIDE, SET_TEXTURE_SIDE};
    ck_assert(texture_create(texture, &image, &glow, TEXTURE_MAX_LOG2, &error));
}

/* Hundreds of scenes use the same few textures, so each is made once, and scenes do not own it. */
static struct texture borrow_texture(const struct texture_reference *reference, int id, int frame) {
    static struct texture made[DISTINCT_TEXTURES][SET_FRAMES][3];
    int red = (int)(reference->rgb >> 16);
    int holes = red == SET_SOME_HOLES ? 1 : red == SET_MOSTLY_HOLES ? 2 : 0;
    struct texture *texture = &made[id % DISTINCT_TEXTURES][frame][holes];
    if (texture->storage == NULL) {
        make_texture(texture, reference, id, frame);
    }
    struct texture borrowed = *texture;
    borrowed.storage = NULL;
    return borrowed;
}

static void make_sheet(struct sprite_sheet *sheet, const uint16_t *texels, int width, int height) {
    static const struct glow_colours none;
    struct error error;
    ck_assert(sprite_sheet_create(sheet, &(struct image){texels, width, height, width}, &none, 1, 1,
                                  &error));
}

static void make_textures(struct test_scene *set) {
    struct texture_set *textures = &set->textures;
    textures->count = set->level.texture_count;
    textures->animations = calloc(textures->count, sizeof *textures->animations);
    for (int id = 0; id < textures->count; id++) {
        struct texture *frames = calloc(SET_FRAMES, sizeof *frames);
        textures->animations[id] = (struct animation){SET_FRAMES, .textures = frames};
        for (int frame = 0; frame < SET_FRAMES; frame++) {
            frames[frame] = borrow_texture(&set->level.textures[id], id, frame);
        }
    }
    uint16_t sky[SET_SKY_WIDTH * SET_SKY_HEIGHT];
    for (int i = 0; i < SET_SKY_WIDTH * SET_SKY_HEIGHT; i++) {
        sky[i] = (i / SET_SKY_WIDTH * 8) << 5 | i % SET_SKY_WIDTH * 2;
    }
    make_sheet(&textures->sky, sky, SET_SKY_WIDTH, SET_SKY_HEIGHT);
}

struct sheet_frame set_add_picture(struct test_scene *set, const uint16_t *texels, int width,
                                   int height) {
    struct sprite_sheet *sheet = &set->textures.sheets[set->sheet_count++];
    make_sheet(sheet, texels, width, height);
    return (struct sheet_frame){.sheet = sheet};
}

struct test_scene *set_create(const char *level_text) {
    struct test_scene *set = calloc(1, sizeof *set);
    struct report *report = calloc(1, sizeof *report);
    struct error error = {""};
    if (!level_parse(&set->level, level_text, strlen(level_text), report)) {
        report_to_error(report, "level", &error);
        ck_abort_msg("%s", error.text);
    }
    report_destroy(report);
    free(report);
    ck_assert(world_create(&set->world, &set->level, &error));
    make_textures(set);
    set->lightmap = lightmap_create(&set->level, &error);
    ck_assert_ptr_nonnull(set->lightmap);
    set->scene = (struct scene){
        .world = &set->world,
        .textures = &set->textures,
        .lightmap = set->lightmap,
        .marks = set->marks,
        .camera = {fixed_from_int(set->level.start_x) + FIXED_HALF,
                   fixed_from_int(set->level.start_y) + FIXED_HALF, FIXED_HALF,
                   set->level.start_facing * ANGLE_QUARTER_TURN, ANGLE_DEGREES(90), 0},
        .caster = &caster_float,
        .sprites = set->sprites,
    };
    return set;
}

static void write_glyph(FILE *text, struct random *random, int glyph, int sky_percent) {
    static const char *const shapes[] = {"wall", "wall", "door", "door", "grate"};
    double floor = random_between(random, -3, 5) / 8.0;
    double top = floor + random_between(random, 3, 20) / 8.0;
    bool is_wall = glyph < 2;
    fprintf(text, "%c", 'a' + glyph);
    if (glyph < FIRST_OPEN_GLYPH) {
        fprintf(text, " %s=#%02x00%02x", shapes[glyph], glyph < 3 ? 0 : SET_SOME_HOLES, 8 * glyph);
    }
    if (glyph % 5 == 1) {
        fprintf(text, " glow=#%06x", random_next(random) & 0x3f3f3f);
        fprintf(text, " radius=%d", random_between(random, 2, 4));
    }
    if (glyph % 6 == 0) {
        fprintf(text, " scroll-x=%g", random_between(random, -8, 8) * 15 / 32.0);
        fprintf(text, " scroll-y=%g", random_between(random, -8, 8) * 15 / 32.0);
    }
    if (is_wall) {
        fprintf(text, " top=%g\n", top + 0.5);
        return;
    }
    fprintf(text, " z=%g top=%g light=%d floor=#08%02x00 side=#10%02x00", floor, top,
            random_between(random, 3, 10) * 10, 8 * glyph, 8 * glyph);
    if (random_between(random, 1, 100) <= sky_percent) {
        fprintf(text, " ceiling=sky\n");
    } else {
        fprintf(text, " ceiling=#18%02x00\n", 8 * glyph);
    }
}

static char *write_random_level(struct random *random) {
    char *level = NULL;
    size_t length = 0;
    FILE *text = open_memstream(&level, &length);
    const char *fog = random_between(random, 0, 1) ? "none" : "40";
    fprintf(text,
            "raybreach level 1\nfog = %s\nfog-colour = #%06x\n[legend]\n@ start=north z=0 top=1\n",
            fog, random_next(random) & 0xffffff);
    int sky_percent = random_between(random, 0, 3) * 30;
    for (int glyph = 0; glyph < RANDOM_GLYPHS; glyph++) {
        write_glyph(text, random, glyph, sky_percent);
    }
    fprintf(text, "[map]\n@");
    for (int i = 1, glyph = FIRST_OPEN_GLYPH; i < RANDOM_SIDE * RANDOM_SIDE; i++) {
        if (glyph < FIRST_OPEN_GLYPH || random_between(random, 0, 2) == 0) {
            glyph = random_between(random, 0, RANDOM_GLYPHS - 1);
        }
        fprintf(text, "%s%c", i % RANDOM_SIDE == 0 ? "\n" : "", 'a' + glyph);
    }
    fclose(text);
    return level;
}

static const struct cell_kind *kind_at(const struct test_scene *set, int x, int y) {
    return world_kind(&set->world, *grid_cell(&set->world.grid, x, y));
}

static struct sprite pick_spot(const struct test_scene *set, struct random *random) {
    for (;;) {
        fixed x = random_between(random, 0, fixed_from_int(set->level.grid.width) - 1);
        fixed y = random_between(random, 0, fixed_from_int(set->level.grid.height) - 1);
        cell_code cell = *grid_cell(&set->world.grid, fixed_floor(x), fixed_floor(y));
        const struct cell_kind *kind = world_kind(&set->world, cell);
        if (kind->shape != CELL_WALL && world_mover(&set->world, cell, MOVER_WALL) == NULL) {
            return (struct sprite){.x = x, .y = y, .z = kind->floor_z};
        }
    }
}

/* At any point of its travel, not only those that ticks reach, and whatever the level allows. */
static void add_mover(struct test_scene *set, struct mover mover, fixed travelled) {
    struct world *world = &set->world;
    world->mover_capacity = world->mover_count + 1;
    world->movers = reallocarray(world->movers, world->mover_capacity, sizeof mover);
    ck_assert(world->movers != NULL && world_add_mover(world, mover));
    world->movers[world->mover_count - 1].travelled = travelled;
}

static void open_doors(struct test_scene *set, struct random *random) {
    for (int i = 0; i < RANDOM_SIDE * RANDOM_SIDE; i++) {
        struct mover door = {MOVER_DOOR, .x = i % RANDOM_SIDE, .y = i / RANDOM_SIDE};
        if (kind_at(set, door.x, door.y)->shape == CELL_DOOR) {
            fixed gap = int_clamp(random_between(random, -60, 300), 0, 255) * FIXED_ONE / 255;
            add_mover(set, door, gap);
        }
    }
}

static void push_a_wall(struct test_scene *set, struct random *random) {
    struct mover wall = {MOVER_WALL, .cells_left = 1};
    wall.x = random_between(random, 1, RANDOM_SIDE - 2);
    wall.y = random_between(random, 1, RANDOM_SIDE - 2);
    wall.direction = random_between(random, NORTH, WEST);
    fixed travelled = random_between(random, 0, FIXED_ONE - 1);
    while (wall.kind < set->level.kind_count && set->level.kinds[wall.kind].shape != CELL_WALL) {
        wall.kind++;
    }
    const int x[2] = {wall.x, wall.x + direction_dx(wall.direction)};
    const int y[2] = {wall.y, wall.y + direction_dy(wall.direction)};
    for (int i = 0; i < 2; i++) {
        const struct cell_kind *kind = kind_at(set, x[i], y[i]);
        if (kind->shape != CELL_OPEN || cell_kind_has_sky(kind)) {
            return;
        }
    }
    add_mover(set, wall, travelled);
}

/* Blocks of 8x8 texels, some of them holes. Green tells which picture it is. */
static struct sheet_frame add_chequered_picture(struct test_scene *set, int green) {
    uint16_t texels[SET_SPRITE_SIDE * SET_SPRITE_SIDE];
    for (int at = 0; at < SET_SPRITE_SIDE * SET_SPRITE_SIDE; at++) {
        int block = at / SET_SPRITE_SIDE / 8 * 4 + at % SET_SPRITE_SIDE / 8;
        texels[at] = 2 << 10 | green << 5 | 2 * block | (block % 5 == 0 ? TEXEL_TRANSPARENT : 0);
    }
    return set_add_picture(set, texels, SET_SPRITE_SIDE, SET_SPRITE_SIDE);
}

static void place_sprites(struct test_scene *set, struct random *random) {
    for (int i = 0; i < SET_SPRITES; i++) {
        struct sprite *sprite = &set->sprites[i];
        *sprite = pick_spot(set, random);
        sprite->z += random_between(random, 0, 2) * FIXED(1, 5);
        sprite->is_glowing = i % 4 == 0;
        sprite->frame = add_chequered_picture(set, 2 * i + 5);
    }
    set->scene.sprite_count = SET_SPRITES;
}

/* On any grid line, whether or not there is a wall to show them. */
static void place_marks(struct test_scene *set, struct random *random) {
    const struct sheet_frame pictures[] = {add_chequered_picture(set, 29),
                                           add_chequered_picture(set, 31)};
    for (int i = 0; i < SET_MARKS; i++) {
        struct sprite spot = pick_spot(set, random);
        struct decal *mark = &set->marks[i];
        *mark = (struct decal){
            pictures[i % 2], {spot.x, spot.y, spot.z + FIXED_HALF}, .facing = i % DIRECTION_COUNT};
        mark->width = random_between(random, FIXED(1, 4), FIXED(2, 1));
        *(direction_axis(mark->facing) == AXIS_X ? &mark->at.x : &mark->at.y) &=
            ~FIXED_FRACTION_MASK;
    }
    set->scene.mark_count = SET_MARKS;
}

struct test_scene *set_create_random(struct random *random) {
    char *text = write_random_level(random);
    struct test_scene *set = set_create(text);
    free(text);
    open_doors(set, random);
    push_a_wall(set, random);
    place_sprites(set, random);
    place_marks(set, random);
    struct sprite spot = pick_spot(set, random);
    set->moving_light =
        (struct moving_light){{spot.x, spot.y, spot.z + FIXED(1, 4)}, 0x604020, FIXED(4, 1)};
    set->scene.ticks = random_next(random) >> 16;
    set->scene.tick_fraction = random_between(random, 0, FIXED_ONE);
    set_place_camera(set, random);
    return set;
}

/* The roofs rise towards the east, so that each shows above the one before. */
static void write_deep_legend(FILE *text, struct random *random) {
    fprintf(text, "raybreach level 1\nfog = none\n[legend]\n# wall=#000008 top=40\n"
                  "@ start=east floor=#080000 ceiling=sky\n. floor=#080000 ceiling=sky\n"
                  ", floor=#080800 ceiling=sky\n");
    for (int i = 0; i < 2; i++) {
        fprintf(text, "%d grate=#%02x00%02x z=0 top=%d floor=#08%02x00 ceiling=sky\n", i,
                SET_MOSTLY_HOLES, 8 * i, random_between(random, 2, 9), 8 * i);
    }
    for (int i = 0; i < ROOF_GLYPHS; i++) {
        double top = 0.8 + i * (i + 3) / 24.0 + random_between(random, 0, 3) / 64.0;
        fprintf(text, "%c z=0 top=%g roof=%g floor=#080000 ceiling=#18%02x00 side=#10%02x00\n",
                'a' + i, top, top + 0.125, i % 4 * 8, i % 4 * 8);
    }
}

static int pick_deep_glyph(struct random *random, enum deep_world world, int x) {
    if (x < DEEP_PORCH || x == DEEP_LENGTH - 1) {
        return x < DEEP_PORCH ? '.' : '#';
    }
    if (world == DEEP_RANKS_OF_GRATES) {
        return random_between(random, 0, 40) == 0 ? ",1#"[random_between(random, 0, 2)] : '0';
    }
    if (world == DEEP_MIXED_GRATES) {
        return (x % 3 == 0 ? ".," : "01")[random_between(random, 0, 1)];
    }
    bool is_roofed = x % 3 == 0 && random_between(random, 0, 9) > 0;
    return is_roofed ? 'a' + x / 3 : ".,"[random_between(random, 0, 1)];
}

struct test_scene *set_create_deep(struct random *random, enum deep_world world) {
    char *level = NULL;
    size_t length = 0;
    FILE *text = open_memstream(&level, &length);
    write_deep_legend(text, random);
    fprintf(text, "[map]");
    for (int y = 0; y < DEEP_BREADTH; y++) {
        fputc('\n', text);
        for (int x = 0; x < DEEP_LENGTH; x++) {
            fputc(x == 0 && y == DEEP_BREADTH / 2 ? '@' : pick_deep_glyph(random, world, x), text);
        }
    }
    fclose(text);
    struct test_scene *set = set_create(level);
    free(level);
    place_sprites(set, random);
    struct camera *camera = &set->scene.camera;
    camera->y += random_between(random, -FIXED_HALF, FIXED_HALF);
    camera->z = random_between(random, FIXED(1, 4), FIXED(3, 4));
    camera->heading += (angle)random_between(random, -(1 << 26), 1 << 26);
    camera->fov = ANGLE_DEGREES(random_between(random, 30, 40));
    camera->pitch = random_between(random, 0, FIXED(1, 6));
    return set;
}

void set_place_camera(struct test_scene *set, struct random *random) {
    struct sprite spot = pick_spot(set, random);
    const struct cell_kind *kind = kind_at(set, fixed_floor(spot.x), fixed_floor(spot.y));
    fixed top = cell_kind_has_sky(kind) ? kind->floor_z + FIXED(3, 1) : kind->top_z;
    struct camera *camera = &set->scene.camera;
    camera->x = spot.x;
    camera->y = spot.y;
    camera->z = random_between(random, kind->floor_z + FIXED(1, 10), top - FIXED(1, 10));
    camera->heading = random_next(random);
    camera->fov = ANGLE_DEGREES(random_between(random, 30, 140));
    camera->pitch = random_between(random, -FIXED(1, 4), FIXED(1, 4));
}

void set_destroy(struct test_scene *set) {
    lightmap_destroy(set->lightmap);
    texture_set_destroy(&set->textures);
    world_destroy(&set->world);
    level_destroy(&set->level);
    free(set);
}

struct surface set_draw(const struct test_scene *set, int width, int height, int threads,
                        const char *simd) {
    struct error error;
    struct surface picture;
    struct renderer *renderer = renderer_create(threads, simd, &error);
    ck_assert_ptr_nonnull(renderer);
    ck_assert(surface_create(&picture, width, height, &error));
    const struct scene *scene = &set->scene;
    lightmap_update(set->lightmap, &(struct light_request){
                                       &set->world, scene->camera.x, scene->camera.y, scene->ticks,
                                       &set->moving_light, set->moving_light.rgb != 0, 100,
                                       .is_simple = scene->is_simply_lit});
    renderer_draw(renderer, scene, NULL, &picture);
    renderer_destroy(renderer);
    return picture;
}

const struct caster *caster_number(int index) {
    return index == 0 ? &caster_float : &caster_fixed;
}
